//! The JSON Schema of everything that is read or written, generated from the types.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::games::{LogLine, Summary};
use super::{answer, failure, progress, puzzle, review};
use crate::engine::json as request;
use crate::game::LayoutLine;

/// Keys that only the program's output has. Other keys are free, so without these a broken answer would pass for a
/// request, as it has a board, and a broken line of a log would pass for a layout.
const OUTPUT_KEYS: [&str; 7] = ["version", "read_as", "status", "warnings", "error", "won", "guesses"];

fn any_output_key() -> Value {
    json!({"anyOf": OUTPUT_KEYS.map(|key| json!({"required": [key]}))})
}

/// Any JSON value that mine-hint reads or writes. Keys and enum values may be added in later releases.
#[derive(JsonSchema)]
#[schemars(untagged, title = "mine-hint")]
#[expect(dead_code, reason = "only its shape is used")]
enum Document<'a> {
    Answer(Box<answer::AnswerJson<'a>>),
    Failure(failure::ErrorJson<'a>),
    Review(Box<review::ReviewJson<'a>>),
    Progress(progress::ProgressJson<'a>),
    Puzzle(puzzle::PuzzleJson),
    Summary(Summary),
    LogLine(LogLine<'a>),
    #[schemars(extend("not" = any_output_key()))]
    Layout(LayoutLine),
    #[schemars(extend("not" = any_output_key()))]
    Request(Box<request::RequestKeys<'a>>),
}

pub(crate) fn text() -> String {
    let schema = SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<Document<'_>>();
    format!("{:#}\n", schema.as_value())
}
