//! `mine-hint serve`, over a bare socket. The page itself is tested in `web/tests`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::{command, run};

struct Server {
    process: Child,
    host: String,
}

impl Server {
    fn start() -> Self {
        let mut command = command("serve --port 0 --no-open");
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, host: line.split('/').nth(2).unwrap().to_owned() }
    }

    fn begin(&self, line: &str, headers: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{line} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n").unwrap();
        stream
    }

    fn post(&self, path: &str, body: &str) -> (u16, Value) {
        let mut stream = self.begin(&format!("POST {path}"), &self.with_length(body.len() as u64));
        stream.write_all(body.as_bytes()).unwrap();
        let (status, body) = response(stream);
        (status, serde_json::from_str(&body).unwrap())
    }

    fn with_length(&self, length: u64) -> String {
        format!("Host: {}\r\nContent-Length: {length}", self.host)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn response(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    (text[9..12].parse().unwrap(), text.split_once("\r\n\r\n").unwrap().1.to_owned())
}

#[test]
fn the_routes_answer_as_the_program_does() {
    let server = Server::start();
    for (request, status) in [(r#"{"board": ["..", "11"], "id": 3}"#, 200), (r#"{"board": ["11"]}"#, 422), ("{", 400)] {
        assert_eq!(server.post("/api/hint", request), (status, run("--json", request).json()));
    }
    let (status, games) = server.post("/api/review", "*@.\n221\n000");
    assert_eq!((status, &games[0]["clicks"][0]["grade"]), (200, &Value::from("certain-mine")));
}

#[test]
fn only_its_own_host_and_origin_are_let_in() {
    let server = Server::start();
    let (own, local) = (&server.host, server.host.replace("127.0.0.1", "localhost"));
    for (headers, status) in [
        (format!("Host: {own}"), 200),
        (format!("Host: {local}\r\nOrigin: http://{local}"), 200),
        (format!("Host: {}", own.replace("127.0.0.1", "other.example")), 403),
        ("Host: 127.0.0.1".to_owned(), 403),
        (format!("Host: {own}\r\nOrigin: http://other.example"), 403),
        (format!("Host: {own}\r\nOrigin: null"), 403),
    ] {
        assert_eq!(response(server.begin("GET /", &headers)).0, status, "{headers}");
    }
    assert_eq!(response(server.begin("GET /../Cargo.toml", &format!("Host: {own}"))).0, 404);
}

#[test]
fn a_wrong_method_gets_an_error_object() {
    let server = Server::start();
    for request in ["GET /api/hint", "POST /"] {
        let (status, body) = response(server.begin(request, &server.with_length(0)));
        assert_eq!((status, &serde_json::from_str::<Value>(&body).unwrap()["error"]["kind"]), (405, &"usage".into()));
    }
}

#[test]
fn a_huge_body_is_refused_unread_and_a_stalled_one_holds_up_nobody() {
    let server = Server::start();
    let _stalled = server.begin("POST /api/hint", &server.with_length(100));
    assert_eq!(response(server.begin("POST /api/review", &server.with_length(1 << 60))).0, 413);
    assert_eq!(server.post("/api/hint", "1.").0, 200);
}

#[test]
fn long_reviews_hold_up_no_hint_and_stop_with_their_clients() {
    let (server, game) = (Server::start(), run("autoplay --seed 1 --start opening --log -", "").out);
    // Each would take far longer than any test.
    let log = game.repeat(5000);
    let send = |_| {
        let mut stream = server.begin("POST /api/review", &server.with_length(log.len() as u64));
        stream.write_all(log.as_bytes()).unwrap();
        stream
    };
    let clients: Vec<TcpStream> = (0..17).map(send).collect();
    assert_eq!(server.post("/api/hint", "1.").0, 200);
    drop(clients);
    assert_eq!(server.post("/api/review", "*@.\n221\n000").0, 200);
}

#[test]
fn a_port_in_use_gets_advice() {
    let server = Server::start();
    let second = run(&format!("serve --no-open --port {}", server.host.split(':').nth(1).unwrap()), "");
    assert!(second.code == 2 && second.err.contains("--port 0"), "{}", second.err);
}
