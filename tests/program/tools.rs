//! What other programs read.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{Scratch, command, json_lines, project_file, run};

#[test]
fn an_answer_has_the_documented_shape() {
    assert_snapshot!(
        run(
            "--json --strategy safest",
            r#"{"id": 12345678901234567890123, "board": ["F.", "11"], "mines_left": 0, "hue": 1}"#
        )
        .out
    );
}

#[test]
fn a_bot_can_converse_line_by_line() {
    let mut child = command("--jsonl").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |request: &str| -> Value {
        writeln!(input, "{request}").unwrap();
        serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(ask(r#"{"board": ["...", "121"]}"#)["status"], "move");
    assert_eq!(ask("{oops")["error"]["line"], 2);
    let bad = ask(r#"{"id": [1], "board": ["..", "1z"]}"#);
    assert_eq!((&bad["id"], &bad["error"]["column"]), (&json!([1]), &json!(31)));
    assert_eq!(ask(r#"{"board": [".."], "mines": 1, "mines": 2}"#)["error"]["kind"], "unreadable");
    assert_eq!(ask(r#"{"board": ["3."]}"#)["error"]["kind"], "contradiction");
    assert_eq!(ask(r#"{"board": ["..", "11"], "mines": null}"#)["status"], "guess");
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

/// Fails unless each value fits the schema's definition of that name, and has no key that the schema lacks.
pub fn assert_fits_schema(name: &str, values: &[Value]) {
    let mut schema = run("schema", "").json();
    let whole = jsonschema::validator_for(&schema).unwrap();
    values.iter().for_each(|value| assert!(whole.is_valid(value), "not valid: {value}"));
    schema["anyOf"] = json!([{"$ref": format!("#/$defs/{name}")}]);
    for definition in
        schema["$defs"].as_object_mut().unwrap().values_mut().filter(|definition| definition["type"] == "object")
    {
        definition["unevaluatedProperties"] = json!(false);
    }
    let validator = jsonschema::validator_for(&schema).unwrap();
    assert!(!values.is_empty() && !validator.is_valid(&json!({"version": "one"})));
    values.iter().for_each(|value| assert!(validator.is_valid(value), "not a valid {name}: {value}"));
}

#[test]
fn real_output_fits_the_schema() {
    assert_eq!(run("schema", "").out, project_file("docs/schema.json"), "regenerate it with `mine-hint schema`");
    let requests = r#"{"id": "a", "board": ["F.", "11"], "mines": 1}
        {"board": ["...", "121"], "cropped": ["top"], "trust_flags": true}
        {"board": ["1."]}"#;
    assert_fits_schema("Request", &json_lines(requests));
    assert_fits_schema("Answer", &run("--jsonl", requests).json_lines());
    assert_fits_schema("Failure", &run("--jsonl", "[\n{\"board\": [\"1.\"], \"mines\": 0}").json_lines());
    assert_fits_schema("LayoutLine", &run("generate --json", "").json_lines());
    let scratch = Scratch::new("schema");
    assert_fits_schema("Summary", &scratch.run("autoplay --json --games 3 --log log", "").json_lines());
    assert_fits_schema("LogLine", &json_lines(&scratch.read("log")));
    assert_fits_schema("Progress", &scratch.run("progress --json log", "").json_lines());
}

#[test]
fn the_schema_rejects_what_is_wrong_in_shape() {
    let validator = jsonschema::validator_for(&run("schema", "").json()).unwrap();
    let answer = run("--json", "mines: 1\n..\n11").json();
    let log = run("autoplay --json --level beginner --log -", "").json_lines();
    let failure = run("--json", "3.").json();
    for (real, pointer, wrong) in [
        (&answer, "/version", json!(2)),
        (&answer, "/status", json!("maybe")),
        (&answer, "/width", json!("2")),
        (&answer, "/board", json!(["..", "1?"])),
        (&answer, "/cropped", json!(["north"])),
        (&answer, "/forced_safe", json!("r1c1")),
        (&answer, "/forced_safe", json!([[0, 0]])),
        (&answer, "/forced_mines", json!([{"row": -1, "col": 0}])),
        (&answer, "/mine_probability", json!([0.5, 0.5])),
        (&answer, "/mine_probability/0/0", json!(50)),
        (&answer, "/guess", json!({"row": 0})),
        (&failure, "/error", json!("impossible")),
        (&failure, "/error/kind", json!(1)),
        (&log[0], "/won", json!("yes")),
        (&log[0], "/guesses", json!(3)),
        (&log[1], "/interval95", json!([0.5])),
    ] {
        let mut value = real.clone();
        *value.pointer_mut(pointer).unwrap() = wrong;
        assert!(validator.is_valid(real) && !validator.is_valid(&value), "{value}");
    }
    for real in [&answer, &failure, &log[1], &run("--json --nudge", "...\n121").json()] {
        for key in real.as_object().unwrap().keys().filter(|key| *key != "verified") {
            let mut value = real.clone();
            value.as_object_mut().unwrap().remove(key);
            assert!(!validator.is_valid(&value), "valid without {key}: {value}");
        }
    }
}

#[test]
fn a_whole_number_may_be_written_as_a_float() {
    let ask = |keys: &str| run("--jsonl", format!(r#"{{"board": ["..", "11"], {keys}}}"#)).json();
    for keys in [r#""mines": 1.0"#, r#""mines": 10e-1"#, r#""mines_left": 1.00"#] {
        assert_eq!(ask(keys), ask(r#""mines": 1"#), "{keys}");
    }
    for keys in [r#""mines": 1.5"#, r#""mines": -1.0"#, r#""mines_left": 1e30"#, r#""trust_flags": 1.0"#] {
        assert_eq!(ask(keys)["error"]["kind"], "unreadable", "{keys}");
    }
    let log = run("autoplay --layouts - --log -", r#"{"layout": ["*.."], "first": {"row": 0.0, "col": 1.0}}"#);
    assert_eq!(log.json()["first"], json!({"row": 0, "col": 1}));
}

#[test]
fn no_id_splits_an_answer() {
    for (option, id) in [("--jsonl", "[1,\r2]"), ("--jsonl", "\"a\\r \u{2028}é\""), ("--json", "{\"a\":\r\n [1,\n2]}")]
    {
        for board in ["1.", "3."] {
            let result = run(option, format!(r#"{{"id": {id}, "board": ["{board}"]}}"#));
            assert_eq!(result.out.matches(['\r', '\n', '\u{2028}']).count(), 1, "{:?}", result.out);
            assert_eq!(result.json()["id"], serde_json::from_str::<Value>(id).unwrap());
        }
    }
}

#[test]
fn pictures_and_formulas_are_written_beside_the_answer() {
    let scratch = Scratch::new("exports");
    let result = scratch.run("--odds --strategy safest --svg a.svg --dimacs a.cnf", "mines: 2\nFF..\n11..\n");
    assert_eq!(result.code, 0);
    assert_snapshot!("svg", scratch.read("a.svg"));
    assert!(scratch.read("a.cnf").contains("c var 2 r1c2\n"));
}

#[test]
fn a_control_character_from_a_user_is_escaped_in_json() {
    let result = run("--json", "{\"id\": \"\u{9b}\", \"board\": [\"1.\"], \"\u{9b}2J\": 1}");
    assert!(!result.out.contains('\u{9b}'), "{}", result.out);
    assert_eq!(result.json()["id"], "\u{9b}");
}
