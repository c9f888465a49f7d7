//! A request in JSON. Each value is parsed on its own, so that an error can point at its place.

use std::borrow::Cow;
use std::collections::HashMap;
use std::marker::PhantomData;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::moves::{MOST_MOVES, USUAL_MOVES};
use super::request::{Request, Source};
use crate::board::{Cell, Count, Error, Flags, Sides};
use crate::clicks::Goal;
use crate::explain::{NudgeLevel, Question};
use crate::guess::Strategy;
use crate::message::{Message, facts, message};
use crate::read::{Form, Input, Numbers, ReadFault, json, plain};
use crate::work::Effort;

facts! {
    enum KeyFault {
        RequestWithoutBoard,
        TotalAndCounter,
        NotBase64 { detail: String },
        UnknownKey { key: String },
        IgnoredKey { key: &'static str },
    }
}

/// A board to answer.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Request", transform = require_a_board)]
pub(crate) struct RequestKeys<'a> {
    /// Returned in the answer.
    #[serde(borrow)]
    id: Key<'a, Value>,
    board: Key<'a, BoardShape>,
    /// A file in base64, such as a picture, in place of `board`.
    picture: Key<'a, String>,
    /// The total.
    mines: Key<'a, usize>,
    /// The game's counter: the total less the flags. Not with `mines`.
    mines_left: Key<'a, i64>,
    trust_flags: Key<'a, bool>,
    cropped: Key<'a, Cropped>,
    /// Cells that are covered or in doubt.
    unseen: Key<'a, Vec<Cell>>,
    /// The name of the form that a board in one string is in.
    from: Key<'a, String>,
    /// Its symbols for a hidden cell.
    hidden: Key<'a, String>,
    /// Its symbol for a 0.
    zero: Key<'a, String>,
    /// Its size, such as `30x16`.
    size: Key<'a, String>,
    /// What the game's numbers count.
    numbers: Key<'a, Numbers>,
    strategy: Key<'a, Strategy>,
    /// `clicks` asks for the next clicks of a game with the fewest.
    goal: Key<'a, Goal>,
    /// The language of the sentences: `en`, `ja`, `ru` or `zh`.
    lang: Key<'a, String>,
    /// Multiplies the work budgets.
    effort: Key<'a, f64>,
    explain: Key<'a, bool>,
    nudge: Key<'a, NudgeLevel>,
    why: Key<'a, Cell>,
    /// How many of the best moves to list.
    #[schemars(range(min = 1, max = MOST_MOVES))]
    moves: Key<'a, usize>,
    /// Hidden cells to list beside the best moves.
    #[serde(rename = "try")]
    #[schemars(length(max = MOST_MOVES))]
    tried: Key<'a, Vec<Cell>>,
    /// Whether varisat proves the marks again. True by default, but false in a stream.
    verify: Key<'a, bool>,
    /// A puzzle's own keys, which ask for nothing.
    #[serde(rename = "kind")]
    #[schemars(skip)]
    _kind: Key<'a, Value>,
    #[serde(rename = "pattern")]
    #[schemars(skip)]
    _pattern: Key<'a, Value>,
    #[serde(rename = "answers")]
    #[schemars(skip)]
    _answers: Key<'a, Value>,
}

fn require_a_board(schema: &mut Schema) {
    schema.remove("required");
    schema.insert("anyOf".to_owned(), serde_json::json!([{"required": ["board"]}, {"required": ["picture"]}]));
}

/// A key, which is absent if it is null.
type Key<'a, T> = Option<Written<'a, T>>;

/// A value as it was written, which should be a `T`.
#[derive(Deserialize)]
#[serde(transparent, bound = "'de: 'a")]
struct Written<'a, T>(&'a RawValue, #[serde(skip)] PhantomData<T>);

impl<T: JsonSchema> JsonSchema for Written<'_, T> {
    fn inline_schema() -> bool {
        T::inline_schema()
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        T::schema_id()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::json_schema(generator)
    }
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "only its shape is used")]
enum BoardShape {
    /// The plain form, a string a row.
    Rows(Vec<String>),
    /// Any text form.
    Text(String),
    /// Numbers, `"F"` for a flag and null for a hidden cell.
    Matrix(Vec<Vec<Value>>),
}

/// The value of `cropped`.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum Cropped {
    /// True for all four sides.
    All(bool),
    /// Any of `top`, `bottom`, `left` and `right`.
    Sides(Vec<String>),
}

impl Request {
    /// Reads a request as the program takes it, such as `{"board": ["..", "11"], "mines": 1}`.
    ///
    /// ```
    /// use mine_hint::{Engine, Request};
    ///
    /// let request = Request::from_json(r#"{"id": 7, "board": [[null, 1], [1, 1]]}"#);
    /// let json = match request.and_then(|request| Engine::new().answer(&request)) {
    ///     Ok(answer) => answer.to_json(),
    ///     Err(error) => error.to_json(),
    /// };
    /// assert!(json.contains(r#""id":7"#) && json.contains(r#""status":"solved""#));
    /// ```
    ///
    /// # Errors
    /// If it is not JSON, or has no usable board.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::from_json_at(text, 1)
    }

    /// The same for a request whose first line has the number `first_line` in the input.
    pub(crate) fn from_json_at(text: &str, first_line: usize) -> Result<Self, Error> {
        let source = json::Source { text, first_line };
        let mut unknown = Vec::new();
        let request = match source.object::<RequestKeys<'_>>(|key| unknown.push(KeyFault::UnknownKey { key }.into())) {
            Ok(keys) => keys.request(Values { source, warnings: Vec::new() }),
            Err(error) if text.contains("}\n{") => Err(error.help(message!(OneRequestALine))),
            Err(error) => Err(error.help(message!(RequestExample))),
        };
        let mut request = request.map_err(|mut error| {
            let keys = source.parse::<HashMap<String, Option<&RawValue>>>().unwrap_or_default();
            error.details.id = keys.get("id").copied().flatten().map(|id| id.get().to_owned());
            error.details.language = keys.get("lang").and_then(|&name| name?.get().trim_matches('"').parse().ok());
            error
        })?;
        request.warnings.append(&mut unknown);
        Ok(request)
    }
}

/// Parses the values of one request.
struct Values<'a> {
    source: json::Source<'a>,
    warnings: Vec<Message>,
}

impl<'a> Values<'a> {
    /// A value that says what the board is. A fault in it is an error.
    fn fact<T: Deserialize<'a>>(&self, key: &'static str, value: Key<'a, T>) -> Result<Option<T>, Error> {
        value.map(|value| self.source.value(key, value.0)).transpose()
    }

    /// Any other value, if `check` takes it. A fault in it is only a warning, since a program that was written before
    /// the key existed may use the name for something of its own.
    fn setting<T: Deserialize<'a>, U>(
        &mut self,
        key: &'static str,
        value: Key<'a, T>,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Option<U> {
        let checked = self.source.value(key, value?.0).ok().and_then(check);
        self.warnings.extend(checked.is_none().then(|| KeyFault::IgnoredKey { key }.into()));
        checked
    }
}

impl<'a> RequestKeys<'a> {
    fn request(self, mut values: Values<'a>) -> Result<Request, Error> {
        let mut request = Request::with_source(self.board(values.source)?);
        request.id = self.id.map(|id| id.0.get().to_owned());
        request.count = match (values.fact("mines", self.mines)?, values.fact("mines_left", self.mines_left)?) {
            (Some(_), Some(_)) => return Err(Error::usage(KeyFault::TotalAndCounter)),
            (total, left) => total.map(Count::Total).or(left.map(Count::Left)),
        };
        request.flags =
            values.fact("trust_flags", self.trust_flags)?.map(|trust| if trust { Flags::Trust } else { Flags::Judge });
        request = match values.fact("cropped", self.cropped)? {
            None => request,
            Some(Cropped::All(all)) => request.cropped(if all { Sides::ALL } else { Sides::NONE }),
            Some(Cropped::Sides(names)) => request.cropped(names.join(",").parse()?),
        };
        request.unseen = values.fact("unseen", self.unseen)?.unwrap_or_default();

        values.setting("picture", self.picture.filter(|_| self.board.is_some()), |_| None::<()>);
        let is_text = !matches!(request.source, Source::Rows(_) | Source::File(Input::Picture(_)));
        let dialect = &mut request.dialect;
        dialect.form = values.setting("from", self.from, |name| Form::named(&name).ok().filter(|_| is_text));
        values.setting("hidden", self.hidden, |symbols| {
            dialect.name_symbols(Some(&symbols), None).ok().filter(|()| is_text)
        });
        values.setting("zero", self.zero, |symbol| dialect.name_symbols(None, Some(&symbol)).ok().filter(|()| is_text));
        dialect.size = values.setting("size", self.size, |size| size.parse().ok().filter(|_| is_text));

        request.numbers = values.setting("numbers", self.numbers, Some);
        request.strategy = values.setting("strategy", self.strategy, Some).unwrap_or(request.strategy);
        request.goal = values.setting("goal", self.goal, Some).unwrap_or(request.goal);
        request.language = values.setting("lang", self.lang, |name| name.parse().ok());
        let effort = values.setting("effort", self.effort, |factor| Effort::is_reasonable(factor).then_some(factor));
        request.effort = effort.unwrap_or(request.effort);
        let explain = values.setting("explain", self.explain, Some).filter(|&yes| yes).map(|_| Question::All);
        let nudge = values.setting("nudge", self.nudge, Some).map(Question::Nudge);
        let why = values.setting("why", self.why, Some).map(Question::Why);
        (request.question, request.is_lenient) = (why.or(nudge).or(explain), why.is_some());
        request.moves = match self.moves.as_ref().and_then(|moves| moves.0.get().parse::<bool>().ok()) {
            Some(yes) => yes.then_some(USUAL_MOVES),
            None => values.setting("moves", self.moves, |count| (1..=MOST_MOVES).contains(&count).then_some(count)),
        };
        let tried = match self
            .tried
            .as_ref()
            .and_then(|one| values.source.value("try", one.0).ok().filter(|_| one.0.get().starts_with('{')))
        {
            Some(cell) => Some(vec![cell]),
            None => values.setting("try", self.tried, |cells| (cells.len() <= MOST_MOVES).then_some(cells)),
        };
        request.tries_are_lenient = tried.is_some();
        request.tried = tried.unwrap_or_default();
        request.verify = values.setting("verify", self.verify, Some);
        Ok(Request { warnings: values.warnings, ..request })
    }

    fn board(&self, source: json::Source<'a>) -> Result<Source, Error> {
        let file = |bytes: Vec<u8>| Source::File(Input::identify(bytes, None));
        let board = match (&self.board, &self.picture) {
            (Some(board), _) => board.0,
            (None, Some(picture)) => return decoded(source, picture.0).map(file),
            (None, None) if source.text.contains("\"layout\"") => return Err(ReadFault::layout_for_a_board()),
            (None, None) => return Err(source.locate(Error::unreadable(KeyFault::RequestWithoutBoard), 0)),
        };
        let written = board.get();
        if written.starts_with('"') {
            return Ok(file(source.value::<String>("board", board)?.into()));
        }
        if !written.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('[')) {
            return Ok(Source::Rows(source.rows("board", board, plain::board)?));
        }
        // A matrix in some game's own codes is left to the text reader.
        Ok(match plain_rows(written) {
            Some(rows) => Source::Rows(plain::board(&rows).map_err(|fault| source.at(fault.error, board))?),
            None => file(written.into()),
        })
    }
}

fn decoded<'a>(source: json::Source<'a>, picture: &'a RawValue) -> Result<Vec<u8>, Error> {
    let text: String = source.value("picture", picture)?;
    // A browser gives `data:image/png;base64,...`, and the `base64` command breaks its lines.
    let data = text.split_once(";base64,").map_or(text.as_str(), |(_, data)| data).replace(['\r', '\n'], "");
    let bytes = STANDARD_PAD_INDIFFERENT.decode(data);
    bytes.map_err(|fault| source.at(Error::unreadable(KeyFault::NotBase64 { detail: fault.to_string() }), picture))
}

/// The rows of a matrix that holds only clues, nulls and the plain form's symbols.
fn plain_rows(matrix: &str) -> Option<Vec<String>> {
    let symbol = |cell: &&RawValue| match cell.get().trim_end_matches(".0").trim_matches('"') {
        "null" => Some('.'),
        symbol => symbol.parse().ok().filter(|&symbol| "012345678.Ff".contains(symbol)),
    };
    serde_json::from_str::<Vec<Vec<&RawValue>>>(matrix)
        .ok()?
        .iter()
        .map(|row| row.iter().map(symbol).collect())
        .collect()
}
