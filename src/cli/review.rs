//! `mine-hint review FILE...`: the games in some files or folders, and then the player's habits.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::args::ReviewArgs;
use super::console::{Console, Exit, Halt};
use super::files::Input;
use super::meter::Meter;
use crate::board::{Error, ErrorKind};
use crate::coach::{Habits, Review, ReviewFault, source};
use crate::engine::Engine;
use crate::message::message;
use crate::read::MAX_PICTURE;
use crate::show::json::review::ReviewJson;
use crate::show::{Theme, habits, printable, review, text};

/// Up to this many games are shown in full. More get a line each.
const FEW: usize = 5;
/// Folders are searched this many levels deep.
const DEPTH: usize = 9;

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
    args.files.iter().try_for_each(|path| collect(path, &mut files))?;
    if files.is_empty() {
        return Err(Error::usage(message!(NoFileToReview)).into());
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
        match reviewer.file(path, (files.len() > 1).then_some((done as u64, files.len() as u64))) {
            Err(Halt::Failed(error)) if error.is(ReviewFault::NoGameToReview) && !args.files.contains(path) => {
                others += 1
            }
            Err(Halt::Failed(error)) => reviewer.fail(path, error, files.len() > 1)?,
            other => other?,
        }
    }
    if others == files.len() {
        return Err(Error::unreadable(ReviewFault::NoGameToReview).into());
    } else if others > 0 {
        reviewer.meter.suspend(|| console.note(message!(FilesWithoutGames { count: others })));
    }
    reviewer.finish()
}

/// A file, or the files in a folder in the order of their names. Hidden ones are left out.
fn collect(path: &Path, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    for entry in WalkDir::new(path).max_depth(DEPTH).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let path = entry.map_err(|fault| Error::unreadable(message!(FolderUnreadable { cause: fault.to_string() })))?;
        // A pipe could block.
        files.extend(Some(path.into_path()).filter(|path| path.is_file()));
    }
    Ok(())
}

impl Reviewer<'_> {
    /// `place` is how many of how many files are done, if there are several.
    fn file(&mut self, path: &Path, place: Option<(u64, u64)>) -> Result<(), Halt> {
        let (mut input, mut bytes) = (Input::open(Some(path))?, Vec::new());
        input.read_up_to(MAX_PICTURE, &mut bytes)?;
        if bytes.len() > MAX_PICTURE {
            return Err(
                Error::new(ErrorKind::TooLarge, message!(TooLargeToReview { mebibytes: MAX_PICTURE >> 20 })).into()
            );
        }
        let extension = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        let mut games = source::games(&bytes, extension.as_deref())?.enumerate().peekable();
        while let Some((index, subject)) = games.next() {
            let (done, all) = place.unwrap_or((self.habits.games as u64, 0));
            self.meter.show(done, all, || self.console.theme.say(message!(MeterReviewed)));
            let is_one_of_many = index > 0 || games.peek().is_some();
            match self.args.game.map(|wanted| (index + 1).cmp(&wanted.get())) {
                Some(Ordering::Less) if games.peek().is_none() => {
                    return Err(Error::usage(message!(FewerGamesInFile { games: index + 1 })).into());
                }
                Some(Ordering::Less) => continue,
                Some(Ordering::Greater) => break,
                _ => {}
            }
            // Only the JSON has each click's chance of winning.
            let review = if self.args.json { Engine::review_with_chances } else { Engine::review_subject };
            match subject.and_then(|subject| review(&mut self.engine, subject.with_total(self.args.mines))) {
                Ok(review) => self.show(path, is_one_of_many.then_some(index + 1), review)?,
                Err(error) => self.fail(path, error, is_one_of_many || place.is_some())?,
            }
        }
        Ok(())
    }

    fn show(&mut self, path: &Path, game: Option<usize>, review: Review) -> Result<(), Halt> {
        let (file, words) = (path.to_string_lossy(), self.console.theme.words);
        self.habits.add(&review);
        if self.args.json {
            let mut shape = ReviewJson::new(&review, words);
            shape.file = Some(&file);
            return self.meter.suspend(|| self.console.print_json(&shape));
        }
        self.held.push((words.say(message!(ReviewedFile { file: printable(&file), game })), review));
        if self.habits.games > FEW {
            for (title, review) in std::mem::take(&mut self.held) {
                let line = format!("{title}: {} {}\n", review::headline(&review, words), review::brief(&review, words));
                self.meter.suspend(|| self.console.print(line))?;
            }
        }
        Ok(())
    }

    /// Reports a bad file or game, which does not stop the rest.
    fn fail(&mut self, path: &Path, mut error: Error, is_one_of_many: bool) -> Result<(), Halt> {
        self.exit = self.exit.max(Exit::of(&error));
        if is_one_of_many {
            error = error.within(|problem| message!(InReviewedFile { file: path, problem }));
        }
        if self.args.json {
            return self.meter.suspend(|| self.console.print_json(&self.console.theme.words.advising(error)));
        }
        self.meter.suspend(|| self.console.report(error));
        Ok(())
    }

    fn finish(self) -> Result<Exit, Halt> {
        self.meter.clear();
        let (theme, is_several) = (self.console.theme, self.habits.games > 1);
        let columns = self.console.terminal().map_or(usize::MAX, |(columns, _)| columns).min(text::PROSE_COLUMNS);
        for (title, review) in &self.held {
            if is_several {
                self.console.print(format!("{}\n", theme.paint(Theme::NOTICE, title)))?;
            }
            review.cautions.iter().for_each(|warning| self.console.warn(warning.clone()));
            self.console.print(review::text(review, theme, columns) + if is_several { "\n" } else { "" })?;
        }
        if is_several && !self.args.json {
            if self.held.is_empty() {
                self.console.print(format!("\n{}\n\n", theme.say(message!(ReviewOneGame))))?;
            }
            self.console.print(habits::text(&self.habits, theme))?;
        }
        Ok(self.exit)
    }
}
