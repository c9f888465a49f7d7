//! Answers, reviews and errors in JSON. The doc comments of the types here become the schema's descriptions.

pub(crate) mod answer;
pub(crate) mod failure;
pub(crate) mod games;
mod line;
mod matrix;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod schema;
mod steps;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;

/// Raised only by a change that an older reader would get wrong. Keys and enum values may be added without that.
pub(crate) const VERSION: u32 = 1;

/// A probability.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its shape is used")]
pub(crate) struct Chance(#[schemars(range(min = 0, max = 1))] f64);

/// Appends a value and a newline.
pub(crate) fn push_line(out: &mut Vec<u8>, value: &impl Serialize) {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, line::OneLine::default());
    value.serialize(&mut serializer).expect("these types have only string keys");
    out.push(b'\n');
}

pub(crate) fn to_line(value: &impl Serialize) -> String {
    let mut line = Vec::new();
    push_line(&mut line, value);
    line.pop();
    String::from_utf8(line).expect("JSON is UTF-8")
}

/// A request's id, to be written as it came.
fn raw(id: Option<&str>) -> Option<&RawValue> {
    serde_json::from_str(id?).ok()
}
