//! JSON read a piece at a time, so that every error can point at its place.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::fault::ReadFault;
use super::plain::Fault;
use crate::board::Error;

/// Up to here, a float holds every whole number exactly.
const MAX_WHOLE: f64 = (1u64 << 53) as f64;
/// The most bytes of a value that is read leniently. A count, a name or a cell is far shorter.
const MAX_LENIENT: usize = 1 << 10;

/// Some JSON, and the number of its first line in the input.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub text: &'a str,
    pub first_line: usize,
}

impl<'a> Source<'a> {
    /// Parses the whole text.
    pub fn parse<T: Deserialize<'a>>(self) -> Result<T, Error> {
        serde_json::from_str(self.text).map_err(|fault| self.explain(&fault))
    }

    /// Parses an object, and passes on each key that `T` does not have.
    pub fn object<T: Deserialize<'a>>(self, mut unknown: impl FnMut(String)) -> Result<T, Error> {
        if !self.text.trim_start().starts_with('{') {
            // This fails, where a struct would take a list for its fields.
            self.parse::<Map<String, Value>>()?;
        }
        let mut json = serde_json::Deserializer::from_str(self.text);
        let object = serde_ignored::deserialize(&mut json, |key| unknown(key.to_string()));
        object.and_then(|object| json.end().map(|()| object)).map_err(|fault| self.explain(&fault))
    }

    /// An error from the parser of this text, with its place.
    pub fn explain(self, fault: &serde_json::Error) -> Error {
        let place = format!(" at line {} column {}", fault.line(), fault.column());
        let detail = fault.to_string().replace(&place, "");
        let error =
            Error::unreadable(if fault.is_eof() { ReadFault::JsonCutShort } else { ReadFault::BadJson { detail } });
        let line = self.text.split_inclusive('\n').take(fault.line().saturating_sub(1)).map(str::len).sum::<usize>();
        self.locate(error, line + fault.column().saturating_sub(1))
    }

    /// Parses a key's value from this text. As in JSON Schema, `12.0` is a whole number. Names may be in either case.
    pub fn value<T: Deserialize<'a>>(self, key: &'static str, value: &'a RawValue) -> Result<T, Error> {
        let leniently = || {
            let mut tree = serde_json::from_str(Some(value.get()).filter(|text| text.len() <= MAX_LENIENT)?).ok()?;
            normalise(&mut tree);
            T::deserialize(tree).ok()
        };
        serde_json::from_str(value.get())
            .ok()
            .or_else(leniently)
            .ok_or_else(|| self.at(Error::unreadable(ReadFault::BadKey { key }), value))
    }

    /// Reads a list of strings with `read`.
    pub fn rows<T>(
        self,
        key: &'static str,
        value: &'a RawValue,
        read: impl Fn(&[String]) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        let rows: Vec<String> = self.value(key, value)?;
        read(&rows).map_err(|Fault { error, row, column }| {
            let raw: Vec<&RawValue> = serde_json::from_str(value.get()).unwrap_or_default();
            match raw.get(row) {
                Some(raw) => self.locate(error, self.offset(raw) + 1 + column),
                None => self.at(error, value),
            }
        })
    }

    /// Points an error at a value from this text.
    pub fn at(self, error: Error, value: &RawValue) -> Error {
        self.locate(error, self.offset(value))
    }

    fn offset(self, value: &RawValue) -> usize {
        value.get().as_ptr().addr().saturating_sub(self.text.as_ptr().addr())
    }

    pub fn locate(self, error: Error, offset: usize) -> Error {
        let offset = (0..=offset.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0);
        let start = self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.first_line + self.text[..start].matches('\n').count();
        error.at(line, self.text[start..offset].chars().count() + 1, self.text[start..].lines().next().unwrap_or(""))
    }
}

/// Turns floats such as `12.0` and `1e2` into integers, and capitals into small letters.
fn normalise(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(normalise),
        Value::Object(members) => members.values_mut().for_each(normalise),
        Value::String(name) => name.make_ascii_lowercase(),
        _ => {
            if let Some(whole) = value.as_f64().filter(|float| float.fract() == 0.0 && float.abs() <= MAX_WHOLE) {
                *value = (whole as i64).into();
            }
        }
    }
}
