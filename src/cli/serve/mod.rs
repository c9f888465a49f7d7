//! `mine-hint serve`: the web page and the engine behind it, for this machine alone.

mod files;
mod routes;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use super::args::ServeArgs;
use super::console::{Console, Exit, Halt};
use super::game_files;
use crate::board::Error;
use crate::message::message;

/// A browser keeps a game for each port, so the port stays the same while it is free.
pub(super) const USUAL_PORT: u16 = 8121;
/// The most requests that are worked on at once.
const MAX_THREADS: usize = 16;

/// The name and the contents of a file for the page to open with.
type Given = (String, Vec<u8>);

pub(super) fn run(args: &ServeArgs, console: &Console) -> Result<Exit, Halt> {
    let read =
        |path: &PathBuf| Ok((path.file_name().unwrap_or_default().display().to_string(), game_files::read(path)?.0));
    let given = args.files.iter().map(read).collect::<Result<Vec<Given>, Error>>()?;
    let bind = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = args.port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind).map_err(|fault| {
        let port = args.port.unwrap_or(USUAL_PORT).to_string();
        Error::usage(message!(CannotListen { port, cause: fault.to_string() }))
    })?;
    let port = listener.local_addr().map_err(stopped)?.port();
    let address = format!("http://127.0.0.1:{port}/{}", if given.is_empty() { "" } else { "#given" });
    console.print(console.theme.say(message!(PageAddress { address: address.as_str() })) + "\n")?;
    if !args.no_open && open::that_detached(&address).is_err() {
        console.note(message!(NoBrowser));
    }
    console.note(message!(CtrlCEnds));
    serve(listener, port, &given).map_err(stopped)?;
    Ok(Exit::Answered)
}

fn serve(listener: TcpListener, port: u16, given: &[Given]) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(MAX_THREADS).build()?;
    runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes::router(port, given)).await
    })
}

fn stopped(fault: io::Error) -> Error {
    Error::usage(message!(CannotServe { cause: fault.to_string() }))
}
