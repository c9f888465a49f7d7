//! The saved games of Simon Tatham's Mines: lines of `KEY:LENGTH:VALUE`, with a description and then the moves.

use super::record::Record;
use super::{Content, Format, Found, fields, tatham};
use crate::board::{Cell, Error};
use crate::game::Move;
use crate::read::fault::{FileFormat, ReadFault, damage};

const FORMAT: Format = Format { form: "tatham-save", name: FileFormat::FormatTathamSave };
const START: &str = "SAVEFILE:";
/// The keys of the lines that each make a new state of the game.
const STATES: [&str; 3] = ["MOVE", "SOLVE", "RESTART"];

/// A line of the file.
struct Entry<'a> {
    key: &'a str,
    value: String,
    /// Where it starts in the text.
    offset: usize,
}

pub(super) fn find(text: &str) -> Option<Found> {
    let start = text.find(START)?;
    let (end, content) = match entries(text, start) {
        Ok((entries, end)) => (end, Save { text, entries, end }.record().map(Content::Game)),
        Err(error) => (text.len(), Err(error)),
    };
    Some(Found { format: FORMAT, span: start..end, content })
}

/// The entries up to the first line that is not one, and where they end. A value may be wrapped.
fn entries(text: &str, start: usize) -> Result<(Vec<Entry<'_>>, usize), Error> {
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let lines = text[start..].lines().map(|line| line.trim_start_matches(['>', ' ']).trim());
    let mut lines = lines.filter(|line| !line.is_empty()).peekable();
    let (mut entries, mut end) = (Vec::new(), start);
    while let Some(mut line) = lines.next() {
        let mut parts = line.splitn(3, ':');
        let (Some(key), Some(Ok(length)), Some(value)) = (parts.next(), parts.next().map(str::parse), parts.next())
        else {
            break;
        };
        let mut entry = Entry { key: key.trim_end(), value: value.to_owned(), offset: offset(line) };
        while let Some(more) = lines.next_if(|more| entry.value.len() < length && !more.contains(':')) {
            // The title is the one value with spaces, at which it may have been wrapped.
            entry.value += if entries.is_empty() { " " } else { "" };
            entry.value += more;
            line = more;
        }
        let fault = if entry.value.len() != length {
            format!("this value has length {}, and should have {length}", entry.value.len())
        } else if line.starts_with(START) && !entries.is_empty() {
            "a second saved game starts here".to_owned()
        } else {
            end = offset(line) + line.len();
            entries.push(entry);
            continue;
        };
        return Err(super::locate(damage(fault), text, entry.offset));
    }
    Ok((entries, end))
}

struct Save<'a> {
    text: &'a str,
    entries: Vec<Entry<'a>>,
    end: usize,
}

impl Save<'_> {
    fn get(&self, key: &str) -> Result<&Entry<'_>, Error> {
        let missing = || self.at_end(format!("it ends here, with no {key} line"));
        self.entries.iter().find(|entry| entry.key == key).ok_or_else(missing)
    }

    fn at_end(&self, message: String) -> Error {
        super::locate(damage(message), self.text, self.end)
    }

    /// Parses an entry's value, and points any error at its line.
    fn parse<T>(&self, entry: &Entry<'_>, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
        parse(&entry.value).map_err(|error| super::locate(error, self.text, entry.offset))
    }

    /// The states after the first, without those that were undone.
    fn played(&self) -> Result<Vec<&Entry<'_>>, Error> {
        let mut states: Vec<_> = self.entries.iter().filter(|entry| STATES.contains(&entry.key)).collect();
        let (given, stated) = (states.len() + 1, self.parse(self.get("NSTATES")?, |n| fields::number(n, "NSTATES"))?);
        if given != stated {
            return Err(self.at_end(format!("it ends here, at state {given} of {stated}")));
        }
        let current = self.parse(self.get("STATEPOS")?, |text| match fields::number(text, "STATEPOS")? {
            current if (1..=stated).contains(&current) => Ok(current),
            _ => Err(damage(format!("STATEPOS is not from 1 to {stated}"))),
        })?;
        states.truncate(current - 1);
        Ok(states)
    }

    fn record(&self) -> Result<Record, Error> {
        self.parse(self.get("GAME")?, |game| match game {
            "Mines" => Ok(()),
            _ => Err(Error::usage(ReadFault::AnotherPuzzle)),
        })?;
        let size = self.parse(self.get("CPARAMS")?, tatham::size)?;
        let played = self.played()?;

        // A restart begins again from its own description, which has the first click.
        let restart = played.iter().rposition(|state| state.key == "RESTART");
        let description = restart.map_or_else(|| self.get("DESC"), |at| Ok(played[at]))?;
        let mut record = self.parse(description, |text| tatham::record(size, text))?;
        record.chords_may_be_opens = true;
        // PRIVDESC is the description without the first click, which is then among the moves.
        if let (None, Ok(private)) = (restart, self.get("PRIVDESC")) {
            self.parse(private, |text| match description.value.ends_with(text) {
                true => Ok(()),
                false => Err(damage("PRIVDESC does not have the layout of DESC")),
            })?;
            record.replay.truncate(0);
        }
        for state in &played[restart.map_or(0, |at| at + 1)..] {
            if state.key == "SOLVE" {
                record.gave_up = true;
                break;
            }
            self.parse(state, |text| add_clicks(&mut record, text))?;
        }
        Ok(record)
    }
}

/// Adds the clicks of a move, such as `O3,4;O4,4`.
fn add_clicks(record: &mut Record, text: &str) -> Result<(), Error> {
    for item in text.split_terminator(';') {
        let (action, place): (fn(Cell) -> Move, _) = match item.split_at_checked(1) {
            Some(("O", place)) => (Move::Open, place),
            Some(("F", place)) => (Move::Flag, place),
            Some(("C", place)) => (Move::Chord, place),
            _ => return Err(damage("a move does not start with O, F or C")),
        };
        record.replay.push(action(tatham::clicked(place, record.replay.layout().size())?), None)?;
    }
    Ok(())
}
