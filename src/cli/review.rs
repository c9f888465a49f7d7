//! `mine-hint review FILE...`: the games in some files or folders, and then what they say together.

use std::cmp::Ordering;
use std::path::Path;

use super::args::ReviewArgs;
use super::console::{Console, Exit, Halt};
use super::game_files;
use super::meter::Meter;
use crate::board::Error;
use crate::coach::{Entry, Progress, Review, ReviewFault, source};
use crate::engine::Engine;
use crate::message::message;
use crate::show::json::progress::GamePlace;
use crate::show::json::review::ReviewJson;
use crate::show::{Theme, progress, review, text};

/// Up to this many games are shown in full. More get a line each.
const FEW: usize = 5;
/// Up to this many faults of one file are told.
const FEW_FAULTS: usize = 2;

struct Reviewer<'a> {
    args: &'a ReviewArgs,
    console: &'a Console,
    engine: Engine,
    meter: Meter,
    count: usize,
    /// For each whole game: what progress needs of it, and its title.
    entries: (Vec<Entry>, Vec<String>),
    exit: Exit,
    /// The first reviews, with their titles, until it is known whether they are few.
    held: Vec<(String, Review)>,
}

pub(super) fn run(args: &ReviewArgs, console: &Console) -> Result<Exit, Halt> {
    let files = game_files::list(&args.files)?;
    if files.is_empty() {
        return Err(Error::usage(message!(NoFileToReview)).into());
    }
    let meter = Meter::for_games(files.len() > 1, console.theme.words);
    let mut reviewer = Reviewer {
        args,
        console,
        engine: Engine::new(),
        meter,
        count: 0,
        entries: Default::default(),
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

impl Reviewer<'_> {
    /// `place` is how many of how many files are done, if there are several.
    fn file(&mut self, path: &Path, place: Option<(u64, u64)>) -> Result<(), Halt> {
        let (bytes, extension) = game_files::read(path)?;
        let mut games = source::games(&bytes, extension.as_deref())?.enumerate().peekable();
        let mut faults = 0;
        while let Some((index, subject)) = games.next() {
            let (done, all) = place.unwrap_or((self.count as u64, 0));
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
                Ok(review) => self.show(
                    &GamePlace { file: path.to_string_lossy().into(), game: index + 1, is_one_of_many },
                    review,
                )?,
                Err(error) => {
                    faults += 1;
                    if faults <= FEW_FAULTS || self.args.json {
                        self.fail(path, error, is_one_of_many || place.is_some())?;
                    }
                }
            }
        }
        if faults > FEW_FAULTS && !self.args.json {
            self.meter
                .suspend(|| self.console.note(message!(MoreFaultsInFile { file: path, count: faults - FEW_FAULTS })));
        }
        Ok(())
    }

    fn show(&mut self, place: &GamePlace, review: Review) -> Result<(), Halt> {
        let words = self.console.theme.words;
        self.count += 1;
        if self.args.json {
            let mut shape = ReviewJson::new(&review, words);
            (shape.file, shape.game) = (Some(place.file.as_str()), place.game);
            return self.meter.suspend(|| self.console.print_json(&shape));
        }
        let title = game_files::name(place, words);
        self.entries.extend(Entry::of(&review).map(|entry| (entry, title.clone())));
        self.held.push((title, review));
        if self.count > FEW {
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
        let (theme, is_several) = (self.console.theme, self.count > 1);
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
            let (entries, titles) = &self.entries;
            self.console.print(progress::text(&Progress::of(entries), |game| titles[game].clone(), theme, columns))?;
        }
        Ok(self.exit)
    }
}
