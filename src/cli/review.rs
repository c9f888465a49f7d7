//! `mine-hint review FILE...`: the games in some files or folders, and then the player's habits.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::args::ReviewArgs;
use super::console::{Console, Exit, Halt};
use super::files::Input;
use super::meter::Meter;
use crate::board::{Error, ErrorKind};
use crate::coach::Review;
use crate::coach::source;
use crate::engine::Engine;
use crate::read::MAX_PICTURE;
use crate::show::habits::Habits;
use crate::show::json::{push_line, review::Shape};
use crate::show::{Theme, printable, review, text};
use crate::wording::counted;

/// Up to this many games are shown in full. More get a line each.
const FEW: usize = 5;
/// Folders are searched this many levels deep.
const DEPTH: usize = 8;

struct Reviewer<'a> {
    args: &'a ReviewArgs,
    console: &'a Console,
    engine: Engine,
    meter: Meter,
    habits: Habits,
    exit: Exit,
    /// The first reviews, with their titles, until it is known whether they are few.
    held: Vec<(String, Review)>,
}

pub(super) fn run(args: &ReviewArgs, console: &Console) -> Result<Exit, Halt> {
    let mut files = Vec::new();
    args.files.iter().try_for_each(|path| collect(path, DEPTH, &mut files))?;
    if files.is_empty() {
        return Err(Error::usage("there is no file in that folder")
            .help("name a recording, or a folder of them")
            .into());
    }
    let meter = Meter::for_games(files.len() > 1);
    let mut reviewer = Reviewer {
        args,
        console,
        engine: Engine::new(),
        meter,
        habits: Habits::default(),
        exit: Exit::Answered,
        held: Vec::new(),
    };
    // The files of a folder that hold no game, such as notes.
    let mut others = 0;
    for (done, path) in files.iter().enumerate() {
        let outcome = reviewer.file(path, (files.len() > 1).then_some((done as u64, files.len() as u64)));
        match outcome {
            Err(Halt::Failed(error)) if error == source::no_game() && !args.files.contains(path) => others += 1,
            Err(Halt::Failed(error)) => reviewer.fail(path, error, files.len() > 1)?,
            other => other?,
        }
    }
    if others == files.len() {
        return Err(source::no_game().into());
    } else if others > 0 {
        let note = format!("passed over {} with no game", counted(others, "file"));
        reviewer.meter.aside(|| console.remark("note", &note));
    }
    reviewer.finish()
}

/// A file, or the files in a folder in the order of their names. Hidden ones are left out.
fn collect(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let cannot_read = |fault| {
        Error::unreadable(format!("cannot read {}: {fault}", path.display())).help("check the folder's permissions")
    };
    let mut entries: Vec<_> = path.read_dir().and_then(Iterator::collect).map_err(cannot_read)?;
    entries.retain(|entry: &std::fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(std::fs::DirEntry::file_name);
    // A link to a folder could lead in a circle, and a pipe could block.
    let is_wanted = |entry: &&std::fs::DirEntry| {
        entry.path().is_file() || depth > 0 && entry.file_type().is_ok_and(|kind| kind.is_dir())
    };
    entries.iter().filter(is_wanted).try_for_each(|entry| collect(&entry.path(), depth.saturating_sub(1), files))
}

impl Reviewer<'_> {
    /// `place` is how many of how many files are done, if there are several.
    fn file(&mut self, path: &Path, place: Option<(u64, u64)>) -> Result<(), Halt> {
        let (mut input, mut bytes) = (Input::open(Some(path))?, Vec::new());
        input.read_up_to(MAX_PICTURE, &mut bytes)?;
        if bytes.len() > MAX_PICTURE {
            let error = Error::new(ErrorKind::TooLarge, "the file is over 256 MiB");
            return Err(error.help("check that this is the right file, or split a log into parts").into());
        }
        let extension = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        let mut games = source::games(&bytes, extension.as_deref())?.enumerate().peekable();
        while let Some((index, subject)) = games.next() {
            let (done, all) = place.unwrap_or((self.habits.games as u64, 0));
            self.meter.show(done, all, || "reviewed".to_owned());
            let is_one_of_many = index > 0 || games.peek().is_some();
            match self.args.game.map(|wanted| (index + 1).cmp(&wanted.get())) {
                Some(Ordering::Less) if games.peek().is_none() => {
                    let error = Error::usage(format!("the file holds only {}", counted(index + 1, "game")));
                    return Err(error.help("give --game a number from 1 to that").into());
                }
                Some(Ordering::Less) => continue,
                Some(Ordering::Greater) => break,
                _ => {}
            }
            // Only the JSON has each click's chance of winning.
            let review = if self.args.json { Engine::review_with_chances } else { Engine::review_subject };
            match subject.and_then(|subject| review(&mut self.engine, subject.with_total(self.args.mines))) {
                Ok(review) if is_one_of_many => {
                    self.show(path, format!("{}, game {}", path.display(), index + 1), review)?
                }
                Ok(review) => self.show(path, path.display().to_string(), review)?,
                Err(error) => self.fail(path, error, is_one_of_many || place.is_some())?,
            }
        }
        Ok(())
    }

    fn show(&mut self, path: &Path, title: String, review: Review) -> Result<(), Halt> {
        self.habits.add(&review);
        if self.args.json {
            let name = path.to_string_lossy();
            let mut shape = Shape::new(&review);
            shape.file = Some(&name);
            return self.print_json(&shape);
        }
        self.held.push((title, review));
        if self.habits.games > FEW {
            for (title, review) in std::mem::take(&mut self.held) {
                let line = format!("{}: {} {}\n", printable(&title), review::headline(&review), review::brief(&review));
                self.meter.aside(|| self.console.print(line))?;
            }
        }
        Ok(())
    }

    fn print_json(&self, value: &impl Serialize) -> Result<(), Halt> {
        let mut line = Vec::new();
        push_line(&mut line, value);
        self.meter.aside(|| self.console.print(line))
    }

    /// Reports a bad file or game, which does not stop the rest.
    fn fail(&mut self, path: &Path, mut error: Error, is_one_of_many: bool) -> Result<(), Halt> {
        self.exit = self.exit.max(Exit::of(&error));
        if is_one_of_many {
            error.details.problem = format!("{}: {error}", path.display()).into();
        }
        if self.args.json {
            return self.print_json(&error);
        }
        self.meter.aside(|| self.console.complain(error));
        Ok(())
    }

    fn finish(self) -> Result<Exit, Halt> {
        self.meter.clear();
        let (theme, is_several) = (self.console.theme, self.habits.games > 1);
        let columns = self.console.terminal().map_or(usize::MAX, |(columns, _)| columns).min(text::PROSE_COLUMNS);
        for (title, review) in &self.held {
            if is_several {
                self.console.print(format!("{}\n", theme.paint(Theme::NOTICE, printable(title))))?;
            }
            review.warnings.iter().for_each(|warning| self.console.remark("warning", warning));
            self.console.say(&(review::text(review, theme, columns) + if is_several { "\n" } else { "" }))?;
        }
        if is_several && !self.args.json {
            let gap = if self.held.is_empty() {
                "\nTo see a game's clicks, review its file alone, with --game N if it holds several.\n\n"
            } else {
                ""
            };
            self.console.print(format!("{gap}{}", self.habits.text(theme)))?;
        }
        Ok(self.exit)
    }
}
