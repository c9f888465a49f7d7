//! `mine-hint practice [FILE...]`: gathers the puzzles, and prints them or hands them to the terminal.

use std::cmp::Reverse;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::args::PracticeArgs;
use super::console::{Console, Exit, Halt};
use super::games::seed_or_random;
use super::saves::Saves;
use super::terminal::quiz::{self, Quiz};
use super::terminal::screen;
use super::{attempts, game_files};
use crate::board::Error;
use crate::coach::ReviewFault;
use crate::coach::practice::{Attempt, Ladder, Puzzle, Schedule};
use crate::coach::source::{self, Subject};
use crate::engine::Engine;
use crate::message::message;
use crate::session::{LATEST_GAMES, Origin, Plan, Practice, PracticeAction};
use crate::show::json::puzzle::PuzzleJson;

/// How many puzzles are printed unless `--count` says.
const PRINTED: u64 = 10;

pub(super) fn run(args: &PracticeArgs, console: &Console) -> Result<Exit, Halt> {
    let plan = match (args.kind, args.pattern) {
        (Some(kind), Some(pattern)) if !kind.covers(pattern) => {
            return Err(Error::usage(message!(PatternIsAKind)).into());
        }
        (_, Some(topic)) | (Some(topic), _) => Plan::Only(topic),
        _ if args.course => Plan::Course,
        _ => Plan::Mixed,
    };
    let (saves, mut engine) = (Saves::new(args.save_dir.as_deref(), false), Engine::new());
    let (earlier, unread) = Attempt::read_all(&saves.folder().map(attempts::load).transpose()?.unwrap_or_default());
    let mut notes = Vec::from_iter((unread > 0).then(|| message!(AttemptsUnread { count: unread })));
    let is_seeded = args.seed.is_some();
    let mut practice = Practice::new(plan, seed_or_random(args.seed), if is_seeded { &[] } else { &earlier });
    if is_seeded {
        practice.ladder = Ladder::TOP;
    }
    let is_link = |path: &&PathBuf| !path.exists() && Puzzle::is_link(&path.to_string_lossy());
    for link in args.files.iter().filter(is_link) {
        practice.add(engine.linked_puzzle(&link.to_string_lossy())?, Origin::Link);
    }
    let named: Vec<PathBuf> = args.files.iter().filter(|path| !is_link(path)).cloned().collect();
    if !named.is_empty() {
        let games = named_games(&named)?;
        if practice.add_mistakes(&mut engine, games.into_iter(), &Schedule::of(&[]), usize::MAX) == 0 {
            notes.push(message!(NoMistakesToPractise));
        }
    } else if !is_seeded {
        let schedule = Schedule::of(&earlier);
        practice.add_due(&schedule, quiz::now());
        practice.add_mistakes(&mut engine, saves.folder().into_iter().flat_map(latest_games), &schedule, LATEST_GAMES);
    }

    if args.json {
        notes.into_iter().for_each(|note| console.note(note));
        let mut left = args.count.unwrap_or(PRINTED);
        while left > 0 {
            practice.apply(&mut engine, PracticeAction::Next, quiz::now())?;
            let Some(posed) = &practice.posed else { break };
            console.print_json(&PuzzleJson::new(&posed.puzzle, &mut engine)?)?;
            left -= 1;
        }
        return Ok(Exit::Answered);
    }
    let mut quiz = Quiz::new(practice, engine, saves.folder().map(Path::to_owned), args.count)?;
    quiz.notes = notes;
    let is_full = !args.plain && screen::can_fill(console) && std::io::stdin().is_terminal();
    let outcome = if is_full { screen::run(&mut quiz, console) } else { quiz.type_answers(console) };
    quiz.close(console)?;
    outcome
}

fn games_in(path: &Path) -> Result<Vec<Subject>, Error> {
    let (bytes, extension) = game_files::read(path)?;
    source::games(&bytes, extension.as_deref())?.collect()
}

/// A file in a folder that holds no game is passed over.
fn named_games(paths: &[PathBuf]) -> Result<Vec<Subject>, Error> {
    let mut games = Vec::new();
    for path in game_files::list(paths)? {
        match games_in(&path) {
            Err(error) if error.is(ReviewFault::NoGameToReview) && !paths.contains(&path) => {}
            read => games.extend(
                read.map_err(|error| error.within(|problem| message!(InReviewedFile { file: &*path, problem })))?,
            ),
        }
    }
    Ok(games)
}

/// The latest first. `progress` names any file that is damaged.
fn latest_games(folder: &Path) -> impl Iterator<Item = Subject> {
    let mut files = game_files::list(&[folder.to_owned()]).unwrap_or_default();
    files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    files.into_iter().flat_map(|path| games_in(&path).unwrap_or_default())
}
