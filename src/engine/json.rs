//! A request in JSON. It is read a key at a time, so that an error can point at its place.

use std::borrow::Cow;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::board::{Cell, Error, Sides, Size};
use crate::engine::Request;
use crate::engine::moves::{MOST_MOVES, USUAL_MOVES};
use crate::engine::request::Source;
use crate::explain::NudgeLevel;
use crate::guess::Strategy;
use crate::read::json::{self, Members};
use crate::read::{Numbers, belongs_in_layouts, plain};
use crate::work::Effort;

const HELP: &str = r#"a request looks like {"board": ["..", "11"], "mines": 1}"#;

/// The keys that say what the board is. A fault in one of them is an error.
const BOARD_KEYS: [&str; 7] = ["id", "board", "mines", "mines_left", "trust_flags", "cropped", "unseen"];

/// Applies a key's value to a request, or gives `None` if the value makes no sense.
type Setter = fn(&Member<'_>, &mut Request) -> Option<()>;

/// The other keys, each with what its value must be. A fault in one of them is only a warning, since a program that
/// was written before the key existed may use the name for something of its own.
const SETTINGS: [(&str, &str, Setter); 14] = [
    ("picture", "a picture in base64, in place of \"board\"", |_, request| {
        matches!(request.source, Source::Picture(_)).then_some(())
    }),
    ("from", "a form's name, for a board that is one string", |member, request| {
        member.for_text(request, |request| request.form(&member.get::<String>()?).ok())
    }),
    ("hidden", "some symbols, for a board that is one string", |member, request| {
        member.for_text(request, |request| request.symbols(Some(&member.get::<String>()?), None).ok())
    }),
    ("zero", "a symbol, for a board that is one string", |member, request| {
        member.for_text(request, |request| request.symbols(None, Some(&member.get::<String>()?)).ok())
    }),
    ("size", "a size such as \"30x16\", for a board that is one string", |member, request| {
        member.for_text(request, |request| Some(request.size(member.get::<String>()?.parse::<Size>().ok()?)))
    }),
    ("numbers", "\"full\" or \"less-flags\"", |member, request| {
        member.word().map(|numbers| request.numbers = Some(numbers))
    }),
    ("strategy", "\"best\" or \"safest\"", |member, request| member.word().map(|strategy| request.strategy = strategy)),
    ("effort", "a number above 0, up to 1000000", |member, request| {
        member.get().filter(|&factor| Effort::is_reasonable(factor)).map(|factor| request.effort = factor)
    }),
    ("explain", "true or false", |member, request| member.get().map(|yes| update(request, |it| it.explain(yes)))),
    ("nudge", "\"whether\", \"where\" or \"why\"", |member, request| {
        member.word().map(|level| update(request, |it| it.nudge(level)))
    }),
    ("why", r#"a cell, such as {"row": 0, "col": 0}"#, |member, request| {
        member.get().map(|cell| update(request, |it| Request { is_lenient: true, ..it.why(cell) }))
    }),
    ("moves", "a whole number from 1 to 100", |member, request| {
        let count = member.get().filter(|count| (1..=MOST_MOVES).contains(count)).map(Some);
        count.or(member.get::<bool>().map(|yes| yes.then_some(USUAL_MOVES))).map(|count| request.moves = count)
    }),
    ("try", r#"a list of up to 100 cells, such as [{"row": 0, "col": 0}]"#, |member, request| {
        let cells = member.get::<Vec<Cell>>().or_else(|| Some(vec![member.get()?]));
        cells
            .filter(|cells| cells.len() <= MOST_MOVES)
            .map(|cells| (request.tried, request.tries_are_lenient) = (cells, true))
    }),
    ("verify", "true or false", |member, request| member.get().map(|verify| request.verify = Some(verify))),
];

fn update(request: &mut Request, change: impl FnOnce(Request) -> Request) {
    *request = change(std::mem::replace(request, Request::text("")));
}

/// A board to answer.
#[derive(JsonSchema)]
#[schemars(rename = "Request", extend("anyOf" = [{"required": ["board"]}, {"required": ["picture"]}]))]
#[expect(dead_code, reason = "only its shape is used")]
pub(crate) struct Shape {
    /// Returned in the answer.
    #[schemars(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[schemars(skip_serializing_if = "Option::is_none")]
    board: Option<BoardShape>,
    /// A picture's file in base64, in place of `board`.
    #[schemars(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    /// The total.
    #[schemars(skip_serializing_if = "Option::is_none")]
    mines: Option<usize>,
    /// The game's counter: the total less the flags. Not with `mines`.
    #[schemars(skip_serializing_if = "Option::is_none")]
    mines_left: Option<i64>,
    #[schemars(skip_serializing_if = "Option::is_none")]
    trust_flags: Option<bool>,
    #[schemars(skip_serializing_if = "Option::is_none")]
    cropped: Option<Cropped>,
    /// Cells that are covered or in doubt.
    #[schemars(skip_serializing_if = "Option::is_none")]
    unseen: Option<Vec<Cell>>,
    /// The name of the form that a board in one string is in.
    #[schemars(skip_serializing_if = "Option::is_none")]
    from: Option<String>,
    /// Its symbols for a hidden cell.
    #[schemars(skip_serializing_if = "Option::is_none")]
    hidden: Option<String>,
    /// Its symbol for a 0.
    #[schemars(skip_serializing_if = "Option::is_none")]
    zero: Option<String>,
    /// Its size, such as `30x16`.
    #[schemars(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
    /// What the game's numbers count.
    #[schemars(skip_serializing_if = "Option::is_none")]
    numbers: Option<Numbers>,
    #[schemars(skip_serializing_if = "Option::is_none")]
    strategy: Option<Strategy>,
    /// Multiplies the work budgets.
    #[schemars(skip_serializing_if = "Option::is_none")]
    effort: Option<f64>,
    #[schemars(skip_serializing_if = "Option::is_none")]
    explain: Option<bool>,
    #[schemars(skip_serializing_if = "Option::is_none")]
    nudge: Option<NudgeLevel>,
    #[schemars(skip_serializing_if = "Option::is_none")]
    why: Option<Cell>,
    /// How many of the best moves to list.
    #[schemars(skip_serializing_if = "Option::is_none", range(min = 1, max = MOST_MOVES))]
    moves: Option<usize>,
    /// Hidden cells to list beside the best moves.
    #[schemars(rename = "try", skip_serializing_if = "Option::is_none", length(max = MOST_MOVES))]
    tried: Option<Vec<Cell>>,
    /// Whether varisat proves the marks again. True by default, but false in a stream.
    #[schemars(skip_serializing_if = "Option::is_none")]
    verify: Option<bool>,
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
        let object = Object { source, members: source.parse::<Members<'_>>(help_for(text))?.0 };
        let id = object.get("id").map(|member| member.value.get().to_owned());
        match object.request() {
            Ok(request) => Ok(Self { id, ..request }),
            Err(mut error) => {
                error.details.id = id;
                Err(error)
            }
        }
    }
}

/// What to say of JSON that does not parse, which may be many objects on a line each.
fn help_for(text: &str) -> &'static str {
    match text.split_once("}\n{") {
        Some((first, _)) if first.contains("\"layout\"") => {
            "these are layouts or a log; play them with `layouts: FILE`"
        }
        Some(_) => "give one request, or answer a request a line with `jsonl`",
        None => HELP,
    }
}

struct Object<'a> {
    source: json::Source<'a>,
    members: Vec<(String, &'a RawValue)>,
}

struct Member<'a> {
    source: json::Source<'a>,
    value: &'a RawValue,
}

impl<'a> Member<'a> {
    fn get<T: Deserialize<'a>>(&self) -> Option<T> {
        self.source.value("", self.value, "").ok()
    }

    /// One of some names, in either case.
    fn word<T: for<'de> Deserialize<'de>>(&self) -> Option<T> {
        T::deserialize(Value::String(self.get::<String>()?.to_lowercase())).ok()
    }

    /// Applies a change that only a board in one string has a use for.
    fn for_text(&self, request: &mut Request, change: impl FnOnce(Request) -> Option<Request>) -> Option<()> {
        matches!(request.source, Source::Bytes(_)).then_some(())?;
        let probe = Request { dialect: request.dialect.clone(), ..Request::text("") };
        change(probe).map(|changed| request.dialect = changed.dialect)
    }
}

impl<'a> Object<'a> {
    /// A key's value, unless it is absent or null.
    fn get(&self, key: &str) -> Option<Member<'a>> {
        let (_, value) =
            self.members.iter().find(|(name, _)| name == key).filter(|(_, value)| value.get() != "null")?;
        Some(Member { source: self.source, value })
    }

    fn optional<T: Deserialize<'a>>(&self, key: &str, expected: &str) -> Result<Option<T>, Error> {
        let parse =
            |member: Member<'a>| self.source.value(key, member.value, expected).map_err(|error| error.help(HELP));
        self.get(key).map(parse).transpose()
    }

    fn request(&self) -> Result<Request, Error> {
        for key in BOARD_KEYS {
            if let Some((_, again)) = self.members.iter().filter(|(name, _)| name == key).nth(1) {
                return Err(self
                    .source
                    .at(Error::unreadable(format!("\"{key}\" is given twice")).help("keep one"), again));
            }
        }
        let mut request = Request::with_source(self.board()?);
        request = match (
            self.optional("mines", "a whole number, 0 or more")?,
            self.optional("mines_left", "a whole number")?,
        ) {
            (Some(_), Some(_)) => {
                return Err(Error::usage("the request has both \"mines\" and \"mines_left\"").help("keep one"));
            }
            (Some(total), None) => request.mines(total),
            (None, Some(left)) => request.mines_left(left),
            (None, None) => request,
        };
        if let Some(trust) = self.optional("trust_flags", "true or false")? {
            request = request.trust_flags(trust);
        }
        request = match self.optional("cropped", "true, false or a list of sides")? {
            None => request,
            Some(Cropped::All(all)) => request.cropped(if all { Sides::ALL } else { Sides::NONE }),
            Some(Cropped::Sides(names)) => request.cropped(names.join(",").parse()?),
        };
        let unseen = self.optional::<Vec<Cell>>("unseen", r#"a list of cells, such as [{"row": 0, "col": 0}]"#)?;
        request = request.unseen(unseen.unwrap_or_default());
        for (key, expected, set) in SETTINGS {
            if self.get(key).is_some_and(|member| set(&member, &mut request).is_none()) {
                request.warnings.push(format!("the request's key {key:?} was ignored: it must be {expected}"));
            }
        }
        let is_known = |name: &str| BOARD_KEYS.contains(&name) || SETTINGS.iter().any(|(key, ..)| *key == name);
        let unknown = self.members.iter().filter(|(name, _)| !is_known(name));
        request
            .warnings
            .extend(unknown.map(|(name, _)| format!("the request's key {name:?} is unknown and was ignored")));
        Ok(request)
    }

    fn board(&self) -> Result<Source, Error> {
        let Some(board) = self.get("board") else {
            return match self.get("picture") {
                Some(picture) => self.picture(&picture),
                None if self.get("layout").is_some() => Err(belongs_in_layouts()),
                None => Err(self.source.locate(Error::unreadable("the request has no \"board\"").help(HELP), 0)),
            };
        };
        let written = board.value.get();
        if written.starts_with('"') {
            let text: String = self.source.value("board", board.value, "text")?;
            return Ok(Source::Bytes(text.into_bytes()));
        }
        if !written.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('[')) {
            return Ok(Source::Rows(self.source.rows("board", board.value, plain::board)?));
        }
        // A matrix in some game's own codes is left to the text reader.
        Ok(match plain_rows(&board) {
            Some(rows) => Source::Rows(plain::board(&rows).map_err(|fault| self.source.at(fault.error, board.value))?),
            None => Source::Bytes(written.into()),
        })
    }

    fn picture(&self, picture: &Member<'a>) -> Result<Source, Error> {
        let text: String = self.source.value("picture", picture.value, "a picture in base64")?;
        // A browser gives `data:image/png;base64,...`, and the `base64` command breaks its lines.
        let data = text.split_once(";base64,").map_or(text.as_str(), |(_, data)| data).replace(['\r', '\n'], "");
        STANDARD_PAD_INDIFFERENT.decode(data).map(Source::Picture).map_err(|fault| {
            let error = Error::unreadable(format!("\"picture\" is not base64: {fault}"));
            self.source.at(error.help("encode the picture's whole file"), picture.value)
        })
    }
}

/// The rows of a matrix that holds only clues, nulls and the plain form's symbols.
fn plain_rows(matrix: &Member<'_>) -> Option<Vec<String>> {
    let symbol = |cell: &&RawValue| match cell.get().trim_end_matches(".0").trim_matches('"') {
        "null" => Some(Cow::from(".")),
        symbol if symbol.len() == 1 && "012345678.Ff".contains(symbol) => Some(symbol.to_owned().into()),
        _ => None,
    };
    matrix.get::<Vec<Vec<&RawValue>>>()?.iter().map(|row| row.iter().map(symbol).collect()).collect()
}
