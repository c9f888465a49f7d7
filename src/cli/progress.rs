//! `mine-hint progress [FILE...]`: sums up many games, and moves them in and out of the folder of saved ones.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::args::ProgressArgs;
use super::console::{Console, Exit, Halt};
use super::entries::Cache;
use super::meter::Meter;
use super::output::Output;
use super::saves::Saves;
use super::{attempts, game_files};
use crate::board::Error;
use crate::coach::practice::{Attempt, Skill};
use crate::coach::{Entry, Progress, ReviewFault, game_id, source};
use crate::engine::Engine;
use crate::message::message;
use crate::read::{self, recordings::Recording};
use crate::show::json::progress::{GamePlace, ProgressJson};
use crate::show::{progress, text};

struct Pass<'a> {
    console: &'a Console,
    meter: Meter,
    exit: Exit,
    /// The lines of practice in the files that have been read.
    attempts: Vec<String>,
}

pub(super) fn run(args: &ProgressArgs, console: &Console) -> Result<Exit, Halt> {
    let saves = Saves::new(args.save_dir.as_deref(), false);
    let mut pass = Pass {
        console,
        meter: Meter::for_games(true, console.theme.words),
        exit: Exit::Answered,
        attempts: Vec::new(),
    };
    let saved: Vec<PathBuf> = saves.folder().into_iter().map(Path::to_owned).collect();
    if args.import {
        let folder = saves.folder().ok_or_else(|| Error::usage(message!(NowhereToImport)))?;
        pass.import(&args.files, folder)?;
    }
    let paths = match args.files.is_empty() || args.import {
        true => saved.into_iter().filter(|folder| folder.is_dir()).collect(),
        false => args.files.clone(),
    };
    match &args.export {
        Some(output) => pass.export(&paths, output)?,
        None => pass.sum_up(&paths, saves.folder().map(Cache::open).unwrap_or_default(), args.json)?,
    }
    Ok(pass.exit)
}

impl Pass<'_> {
    /// Takes each file in turn. One that cannot be used is reported, and does not stop the rest.
    fn each<T>(
        &mut self,
        paths: &[PathBuf],
        mut take: impl FnMut(&[u8], Option<&str>) -> Result<T, Error>,
    ) -> Result<Vec<(PathBuf, T)>, Error> {
        let (files, mut taken, mut others) = (game_files::list(paths)?, Vec::new(), 0_usize);
        for (done, path) in files.iter().enumerate() {
            self.meter.show(done as u64, files.len() as u64, || self.console.theme.say(message!(MeterReviewed)));
            let read = game_files::read(path).inspect(|(bytes, _)| self.attempts.extend(read::attempts(bytes)));
            match read.and_then(|(bytes, extension)| take(&bytes, extension.as_deref())) {
                Ok(games) => taken.push((path.clone(), games)),
                Err(error) if error.is(ReviewFault::NoGameToReview) && !paths.contains(path) => others += 1,
                Err(error) => {
                    self.exit = self.exit.max(Exit::of(&error));
                    let error = error.within(|problem| message!(InReviewedFile { file: path.as_path(), problem }));
                    if files.len() == 1 {
                        return Err(error);
                    }
                    self.meter.suspend(|| self.console.report(error));
                }
            }
        }
        self.meter.clear();
        if others > 0 {
            self.console.note(message!(FilesWithoutGames { count: others }));
        }
        Ok(taken)
    }

    /// Each game once.
    fn games(&mut self, paths: &[PathBuf]) -> Result<Vec<(String, Recording)>, Error> {
        let (games, mut seen) =
            (self.each(paths, source::recordings)?.into_iter().flat_map(|file| file.1), FxHashSet::default());
        Ok(games.map(|game| (game_id(&game.replay), game)).filter(|(id, _)| seen.insert(id.clone())).collect())
    }

    fn import(&mut self, paths: &[PathBuf], folder: &Path) -> Result<(), Error> {
        let cannot_save =
            |fault: std::io::Error| Error::usage(message!(CannotImport { folder, cause: fault.kind().to_string() }));
        let mut games = self.games(paths)?;
        fs::create_dir_all(folder).map_err(cannot_save)?;
        let mut practised = std::mem::take(&mut self.attempts);
        let (given, kept) = (games.len(), self.games(&[folder.to_owned()])?);
        let mut known: FxHashSet<String> = self.attempts.drain(..).collect();
        practised.retain(|line| known.insert(line.clone()));
        if !practised.is_empty() {
            attempts::add(folder, &practised).map_err(cannot_save)?;
            self.console.note(message!(AttemptsAdded { count: practised.len() }));
        }
        let kept: FxHashSet<String> = kept.into_iter().map(|game| game.0).collect();
        games.retain(|(id, _)| !kept.contains(id));
        for (place, (id, game)) in games.iter().enumerate() {
            let mut draft = tempfile::NamedTempFile::new_in(folder).map_err(cannot_save)?;
            writeln!(draft, "{}", game.to_line()).map_err(cannot_save)?;
            // The number keeps a retry after the game that it repeats, and the ending keeps `--resume` away.
            draft
                .persist(folder.join(format!("imported-{:06}-{id}.jsonl", kept.len() + place)))
                .map_err(|fault| cannot_save(fault.error))?;
        }
        self.console.note(message!(GamesAdded { count: games.len(), known: given - games.len() }));
        Ok(())
    }

    fn export(&mut self, paths: &[PathBuf], name: &Path) -> Result<(), Halt> {
        let mut output = Output::open(name)?;
        if output.would_replace() {
            return Err(Error::usage(message!(ExportWouldReplace { file: name })).into());
        }
        let games = self.games(paths)?;
        if games.is_empty() && self.attempts.is_empty() {
            return Err(Error::usage(message!(NoGamesKept)).into());
        }
        let mut lines = games.iter().map(|(_, game)| game.to_line()).chain(self.attempts.drain(..));
        output.write(|out| lines.try_for_each(|line| writeln!(out, "{line}")))?;
        Ok(output.place()?)
    }

    fn sum_up(&mut self, paths: &[PathBuf], mut cache: Cache, is_json: bool) -> Result<(), Halt> {
        let (mut engine, meter, theme) = (Engine::new(), self.meter.clone(), self.console.theme);
        let files = self.each(paths, |bytes, extension| {
            cache.entries(bytes, || {
                let games = source::recordings(bytes, extension)?;
                let count = games.len() as u64;
                let entry = |(done, game)| {
                    if count > 1 {
                        meter.show(done, count, || theme.say(message!(MeterReviewed)));
                    }
                    engine.entry(game)
                };
                (0..).zip(games).map(entry).collect()
            })
        })?;
        let (mut entries, mut places) = (Vec::<Entry>::new(), Vec::new());
        for (path, games) in files {
            let place =
                |game: usize| GamePlace { file: path.to_string_lossy().into(), game, is_one_of_many: games.len() > 1 };
            places.extend((1..=games.len()).map(place));
            entries.extend(games);
        }
        let (summed, skills) = (Progress::of(&entries), Skill::all(&Attempt::read_all(&self.attempts).0));
        if is_json {
            return self.console.print_json(&ProgressJson::new(&summed, &places, &skills));
        } else if entries.is_empty() {
            self.console.print(theme.say(message!(NoProgressYet)) + "\n")?;
        } else {
            let columns = self.console.terminal().map_or(usize::MAX, |(columns, _)| columns).min(text::PROSE_COLUMNS);
            self.console.print(progress::text(
                &summed,
                |game| game_files::name(&places[game], theme.words),
                theme,
                columns,
            ))?;
        }
        if !skills.is_empty() {
            self.console.print(format!("\n{}", progress::skills_text(&skills, theme)))?;
        }
        Ok(())
    }
}
