//! What is asked: a board in whatever form, what else is known of it, and how much to say.

use super::fault::RequestFault;
use crate::board::{Advice, Board, Cell, Count, Error, Flags, Level, Observation, Position, Sides, Size, Tile};
use crate::clicks::Goal;
use crate::explain::{NudgeLevel, Question};
use crate::guess::Strategy;
use crate::message::{Language, Message};
use crate::read::{self, Dialect, Input, Numbers, Reading};
use crate::work::Effort;

#[derive(Clone, Debug)]
pub(super) enum Source {
    Observed(Observation),
    /// The rows of a JSON request.
    Rows(Board),
    File(Input),
}

/// A board, and what is wanted for it. Start from the board, and chain the rest.
///
/// What is set here overrides what the text or the picture itself says. Messages name these settings in backticks.
///
/// ```
/// use mine_hint::{Engine, Request, Strategy};
///
/// let request = Request::text("..\n11").mines(1).strategy(Strategy::Safest);
/// let answer = Engine::new().answer(&request)?;
/// assert_eq!(answer.hint().guess().map(|guess| guess.mine_probability), Some(0.5));
/// # Ok::<(), mine_hint::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Request {
    /// A JSON request's id, as it was written.
    pub(super) id: Option<String>,
    pub(super) source: Source,
    pub(super) dialect: Dialect,
    pub(super) count: Option<Count>,
    pub(super) level: Option<Level>,
    pub(super) cropped: Option<Sides>,
    pub(super) unseen: Vec<Cell>,
    pub(super) numbers: Option<Numbers>,
    pub(super) flags: Option<Flags>,
    pub(super) strategy: Strategy,
    pub(super) goal: Goal,
    pub(crate) language: Option<Language>,
    pub(super) effort: f64,
    pub(super) question: Option<Question>,
    /// Whether a question that does not fit the board gets a warning, as a JSON request's does, and not an error.
    pub(super) is_lenient: bool,
    /// How many of the best moves to list.
    pub(super) moves: Option<usize>,
    pub(super) tried: Vec<Cell>,
    /// Whether those came from JSON, so that one that does not fit the board gets only a warning.
    pub(super) tries_are_lenient: bool,
    pub(crate) verify: Option<bool>,
    /// Whether to work out what only the summary says: the easiest safe cell, and whether the marks need the edges.
    pub(super) is_for_a_person: bool,
    pub(super) warnings: Vec<Message>,
}

impl Request {
    pub(super) fn with_source(source: Source) -> Self {
        Self {
            id: None,
            source,
            dialect: Dialect::default(),
            count: None,
            level: None,
            cropped: None,
            unseen: Vec::new(),
            numbers: None,
            flags: None,
            strategy: Strategy::default(),
            goal: Goal::default(),
            language: None,
            effort: 1.0,
            question: None,
            is_lenient: false,
            moves: None,
            tried: Vec::new(),
            tries_are_lenient: false,
            verify: None,
            is_for_a_person: false,
            warnings: Vec::new(),
        }
    }

    /// Asks about a position.
    pub fn new(position: Position) -> Self {
        Self::observed(position.into())
    }

    pub(crate) fn observed(seen: Observation) -> Self {
        Self::with_source(Source::Observed(seen))
    }

    /// Asks about a board in any text form, a link or a game ID.
    pub fn text(text: impl Into<String>) -> Self {
        Self::with_source(Source::File(Input::identify(text.into(), None)))
    }

    /// Asks about the board in a picture's file. That needs the feature `vision`.
    ///
    /// ```no_run
    /// use mine_hint::{Engine, Request};
    ///
    /// let answer = Engine::new().answer(&Request::picture(std::fs::read("shot.png")?))?;
    /// println!("{}", answer.position());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn picture(bytes: impl Into<Vec<u8>>) -> Self {
        Self::with_source(Source::File(Input::Picture(bytes.into())))
    }

    /// Takes a file of any kind that the program does: text, a picture, a saved game or a JSON request.
    ///
    /// # Errors
    /// If it is a JSON request, and a faulty one. Other faults are found when it is answered.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        match Input::identify(bytes, None) {
            Input::Request(json) => Self::from_json(&json),
            input => Ok(Self::with_source(Source::File(input))),
        }
    }

    /// The total number of mines, flagged ones included.
    pub fn mines(self, total: usize) -> Self {
        Self { count: Some(Count::Total(total)), level: None, ..self }
    }

    /// The game's counter: the total less the flags.
    pub fn mines_left(self, left: i64) -> Self {
        Self { count: Some(Count::Left(left)), level: None, ..self }
    }

    /// Takes a level's total. The board must have its size.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self.mines(level.mines()) }
    }

    /// Whether to take flags as mines, rather than judging them.
    pub fn trust_flags(self, trust: bool) -> Self {
        Self { flags: Some(if trust { Flags::Trust } else { Flags::Judge }), ..self }
    }

    /// The sides past which the board goes on. [`Sides::NONE`] says that it ends on all four, whatever a picture shows.
    pub fn cropped(mut self, sides: Sides) -> Self {
        (self.cropped, self.dialect.cropped) = (Some(sides), sides);
        self
    }

    /// Adds to the cells that are covered or in doubt. See [`Position::unseen`].
    pub fn unseen(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.unseen.extend(cells);
        self
    }

    /// Says what the game's numbers count. Without this they are taken as full, unless that makes the flags wrong.
    pub fn numbers(self, numbers: Numbers) -> Self {
        Self { numbers: Some(numbers), ..self }
    }

    /// Names the form that a text is in, such as `"codewars"`.
    ///
    /// # Errors
    /// If no form has that name.
    pub fn form(mut self, name: &str) -> Result<Self, Error> {
        self.dialect.form = Some(read::Form::named(name)?);
        Ok(self)
    }

    /// Names a text's symbols for a hidden cell, and its symbol for a 0. An empty string stands for a space or an
    /// empty field, and codes such as `-1` go between commas.
    ///
    /// # Errors
    /// If they include a clue, if `zero` is more than one, or if they overlap.
    pub fn symbols(mut self, hidden: Option<&str>, zero: Option<&str>) -> Result<Self, Error> {
        self.dialect.name_symbols(hidden, zero)?;
        Ok(self)
    }

    /// The board's size, where a text could be read as more than one.
    pub fn size(mut self, size: Size) -> Self {
        self.dialect.size = Some(size);
        self
    }

    /// How the guess is chosen. The default is the strongest way.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// With [`Goal::Clicks`], the answer has [the next clicks](crate::Answer::clicks).
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The language of the answer's sentences: `en`, `ja`, `ru` or `zh`. All but the first need the feature `languages`.
    ///
    /// # Errors
    /// If there is no such language.
    pub fn lang(self, name: &str) -> Result<Self, Error> {
        Ok(Self { language: Some(name.parse()?), ..self })
    }

    /// Multiplies the work budgets. The default is 1. A factor that is negative or not a number is ignored.
    pub fn effort(self, factor: f64) -> Self {
        Self { effort: Effort::checked(factor).unwrap_or(self.effort), ..self }
    }

    /// Whether to give the steps that prove every mark. Of this, [`why`](Self::why) and [`nudge`](Self::nudge), the
    /// last one counts.
    pub fn explain(self, explain: bool) -> Self {
        let other = self.question.filter(|&question| question != Question::All);
        Self { question: explain.then_some(Question::All).or(other), ..self }
    }

    /// Asks for only the steps that this cell needs, or why it cannot be known.
    pub fn why(self, cell: Cell) -> Self {
        Self { question: Some(Question::Why(cell)), is_lenient: false, ..self }
    }

    /// Asks for one graded hint.
    pub fn nudge(self, level: NudgeLevel) -> Self {
        Self { question: Some(Question::Nudge(level)), ..self }
    }

    pub(crate) fn question(self, question: Option<Question>) -> Self {
        Self { question, ..self }
    }

    /// Asks for this many of the best cells to open, from 1 to 100. See [`Answer::moves`](crate::Answer::moves).
    pub fn moves(self, count: usize) -> Self {
        Self { moves: Some(count), ..self }
    }

    /// Asks how a hidden cell compares with the best ones, of which there are 5 unless [`moves`](Self::moves) says
    /// otherwise. Call it once for each cell, up to 100. They replace any that a JSON request named.
    pub fn try_cell(mut self, cell: Cell) -> Self {
        if std::mem::take(&mut self.tries_are_lenient) {
            self.tried.clear();
        }
        self.tried.push(cell);
        self
    }

    /// Whether varisat should prove every mark again from the board's own constraints. By default it does.
    pub fn verify(self, verify: bool) -> Self {
        Self { verify: Some(verify), ..self }
    }

    pub(crate) fn for_a_person(self) -> Self {
        Self { is_for_a_person: true, ..self }
    }

    /// The file that the board is read from.
    pub(crate) fn input(&self) -> Option<&Input> {
        if let Source::File(input) = &self.source { Some(input) } else { None }
    }

    /// The same, if it is a picture.
    #[cfg(feature = "vision")]
    pub(crate) fn file(&self) -> Option<&[u8]> {
        if let Input::Picture(bytes) = self.input()? { Some(bytes) } else { None }
    }

    /// Gives an error this request's id and language.
    pub(crate) fn own(&self, mut error: Error) -> Error {
        error.details.id.clone_from(&self.id);
        error.details.language = self.language;
        error
    }

    /// Reads the board, and lets the settings override what it says.
    pub(crate) fn read(&self) -> Result<Reading, Error> {
        let mut reading = match &self.source {
            Source::Observed(seen) => Reading::of(seen.clone(), "plain"),
            Source::Rows(board) => Reading::new(board.clone(), "request"),
            Source::File(input) => input.reading(&self.dialect)?,
        };
        let size = reading.seen.board.size();
        // A board that has all of its level's rows and columns has no more.
        let fills_its_level = reading.seen.may_be_whole && self.level.is_some_and(|level| level.size() == size);
        if let Some(sides) = self.cropped.or(fills_its_level.then_some(Sides::NONE)) {
            reading.seen.set_cropped(sides);
        }
        for &cell in &self.unseen {
            reading.seen.unseen.push(size.check(cell)?);
            reading.seen.board[cell] = Tile::Hidden;
        }
        reading.seen.count = self.count.or(reading.seen.count);
        if let Some(count @ Count::Left(_)) = reading.seen.count.filter(|_| reading.has_marks_for_flags) {
            reading.seen.count = count.total(&reading.seen.board).map(Count::Likely);
        }
        reading.seen.flags = self.flags.unwrap_or(reading.seen.flags);
        reading.warnings.extend(self.warnings.iter().cloned());
        if let Some(level) = self.level.filter(|level| level.size() != size && !reading.seen.cropped.any()) {
            let error = Error::usage(RequestFault::NotTheLevelsSize { size, level_size: level.size() });
            return Err(reading.own(error.help(Advice::GiveTotal)));
        }
        // Our own marked board has judged its flags already, and a link holds a program's own numbers.
        let is_copied = matches!(self.input(), Some(Input::Text(_) | Input::Picture(_))) && reading.form != "marked";
        match self.numbers {
            Some(Numbers::LessFlags) => reading.seen.board = read::flags::with_full_numbers(&reading.seen.board)?,
            None if is_copied && reading.loss.is_none() => {
                read::flags::question(&reading.seen).map_err(|error| reading.own(error))?;
            }
            _ => {}
        }
        Ok(reading)
    }
}
