//! `mine-hint autoplay`: plays games in view or on many threads, logs them in order, and reports the totals.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::ValueEnum;

use super::args::AutoplayArgs;
use super::bot_process::BotProcess;
use super::console::{Console, Exit, Halt};
use super::files::{Input, is_dash};
use super::games::Games;
use super::meter::Meter;
use super::output::Output;
use super::signals::Signal;
use super::terminal::spectate::Spectator;
use crate::board::{Error, ErrorKind, Level};
use crate::bot::{self, GameResult, LayoutSource, Pairs, Player, Style, Tally, Turn, guest, pool};
use crate::clicks::{Goal, LARGEST_GAME};
use crate::message::{Message, Value, message};
use crate::show::json::games::{Against, LogLine, Summary};
use crate::show::json::push_line;
use crate::work::Effort;

/// A thread takes games with about this many cells together: 64 expert games.
const BATCH_CELLS: usize = 64 * 480;

type Entry = Result<(u64, LayoutSource), Error>;
/// A finished game, whether the rival won its board, and its line of the log; or why the run ends here.
type Played = Result<(GameResult, bool, Vec<u8>), Halt>;

pub(super) fn run(args: &AutoplayArgs, console: &Console) -> Result<Exit, Halt> {
    let log_on_stdout = args.log.as_deref().is_some_and(is_dash);
    let console = &if log_on_stdout && !args.json { console.to_stderr() } else { *console };
    let games = Games::new(&args.deal, args.layouts.as_deref(), Level::Expert)?;
    if let (Some(input), Some(log)) = (games.input(), &args.log) {
        input.protect("--log", log)?;
    }
    let (seed, description, piped) =
        (games.seed, games.description.clone(), games.input().is_some_and(Input::is_piped));
    let endless = args.layouts.is_some() || (args.watch && console.terminal().is_some());
    let length = args.games.or((!endless).then_some(1));
    let mut games = games.take(length.map_or(usize::MAX, |length| length as usize));
    let first: Vec<Entry> = games.next().transpose()?.map(Ok).into_iter().chain(games.next()).collect();
    let single = first.len() == 1;
    let games = first.into_iter().chain(games);
    let log = args.log.as_deref().map(Output::open).transpose()?;

    let stop = Signal::interruption();
    let started = Instant::now();
    let meter = Meter::for_games(length.is_some(), console.theme.words);
    let mut run = Run { args, seed, length, log, stop, tally: Tally::default(), pairs: Pairs::default(), meter };
    let is_in_view = args.watch || single && !args.json && args.bot.is_none();
    let ending = if is_in_view { run.in_view(games, console) } else { run.in_bulk(games, console) };
    run.meter.clear();
    let interrupted = match ending {
        // Ctrl-C also ends the program that feeds a pipe, which can look like the end of the layouts.
        Ok(()) => piped && run.stop.has_come(),
        Err(Halt::Interrupted) => true,
        Err(halt) => return Err(halt),
    };
    if let Some(log) = &mut run.log {
        // Piped layouts may come from the old log itself, which then has games that the new one lacks.
        if interrupted && log.would_replace() && (piped || run.tally.games == 0) {
            console.note(message!(OldLogIsKept));
        } else {
            log.place()?;
        }
    }

    let (seconds, tally) = (started.elapsed().as_secs_f64(), run.tally);
    if args.json {
        let mut summary = Summary::new(&tally, seconds, seed, args.bot.is_none().then_some(args.strategy), interrupted);
        summary.against = args.against.map(|rival| Against::new(rival, &run.pairs));
        summary.efficiency = (args.goal == Goal::Clicks).then(|| tally.efficiency());
        console.print_json(&summary)?;
    } else {
        let [low, high] = tally.interval95().map(hundredths);
        let (wins, games, rate) = (tally.wins, tally.games, hundredths(tally.win_rate()));
        let (strategy, guesses) =
            (args.bot.is_none().then(|| name(args.strategy)), tally.guesses as f64 / games.max(1) as f64);
        let mut lines = vec![message!(RunTotals { wins, games, rate, low, high, interrupted })];
        lines.extend(tally.efficiency().map(|share| message!(RunEfficiency { percent: hundredths(share) })));
        lines.extend(args.against.into_iter().flat_map(|rival| comparison(&name(rival), &run.pairs)));
        lines.push(message!(RunSetting {
            boards: description,
            strategy,
            no_total: args.no_total,
            seed: seed.to_string()
        }));
        lines.push(message!(RunPace { guesses: Value::Number(guesses, 2), seconds: Value::Number(seconds, 2) }));
        let gap = if interrupted { "\n" } else { "" };
        console.print(format!("{gap}{}\n", console.theme.words.lines(&lines).join("\n")))?;
    }
    Ok(if interrupted { Exit::Interrupted } else { Exit::Answered })
}

fn name(style: Style) -> String {
    style.to_possible_value().expect("no strategy is hidden").get_name().to_owned()
}

/// A share in percent, to two places.
fn hundredths(share: f64) -> Value {
    Value::Number(100.0 * share, 2)
}

/// How the player did beside a strategy on the same boards.
fn comparison(rival: &str, pairs: &Pairs) -> [Message; 2] {
    let [low, high] = pairs.interval95();
    let is_unclear = low <= 0.0 && high >= 0.0;
    let [difference, low, high] = [pairs.difference(), low, high].map(|share| format!("{:+.2}", 100.0 * share));
    [
        message!(RivalTotals { rival, wins: pairs.rival_wins, difference, low, high }),
        message!(RivalBoards { rival, ours: pairs.only_player, theirs: pairs.only_rival, is_unclear }),
    ]
}

struct Run<'a> {
    args: &'a AutoplayArgs,
    seed: u64,
    length: Option<u64>,
    log: Option<Output>,
    stop: Signal,
    tally: Tally,
    pairs: Pairs,
    meter: Meter,
}

/// What one thread needs to play games.
struct Worker<'a> {
    args: &'a AutoplayArgs,
    player: Player,
    rival: Option<Player>,
    /// With `--bot`, once it has been started.
    process: Option<BotProcess>,
    seed: u64,
    stop: Signal,
}

impl<'a> Worker<'a> {
    fn new(args: &'a AutoplayArgs, seed: u64, stop: &Signal) -> Self {
        let seen = stop.clone();
        let effort = Effort {
            factor: args.effort,
            hook: Some(Arc::new(
                move |_| if seen.has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
            )),
        };
        let player = |style: Style| Player::new(style, effort.clone(), !args.no_total);
        let (player, rival) = (player(args.strategy).aiming_at(args.goal), args.against.map(player));
        Self { args, player, rival, process: None, seed, stop: stop.clone() }
    }

    fn play(&mut self, entry: Entry, mut watch: impl FnMut(u64, Turn<'_>) -> Result<(), Halt>) -> Played {
        let (index, source) = entry?;
        let (layout, args, stop) = (source.into_layout(self.seed, index)?, self.args, &self.stop);
        if args.goal == Goal::Clicks && layout.size().area() > LARGEST_GAME {
            return Err(Error::new(ErrorKind::TooLarge, message!(TooLargeForClicks { cells: LARGEST_GAME })).into());
        }
        // Ctrl-C cuts a search short, so the move that follows it must not count.
        let go_on = || if stop.has_come() { Err(Halt::Interrupted) } else { Ok(()) };
        let result = match &args.bot {
            Some(command) => {
                let patience = Duration::from_secs(args.bot_timeout.into());
                let mut process = self.process.take().map_or_else(|| BotProcess::start(command, patience, stop), Ok)?;
                let result = guest::play(&layout, index, !args.no_total, |request| process.exchange(request))?;
                self.process = Some(process);
                result
            }
            None => bot::play(&mut self.player, &layout, (self.seed, index), |turn| {
                go_on().and_then(|()| watch(index, turn))
            })?,
        };
        let rival = self.rival.as_mut().map(|rival| bot::play(rival, &layout, (self.seed, index), |_| go_on()));
        let mut line = Vec::new();
        if args.log.is_some() {
            push_line(&mut line, &LogLine::new(&layout, index, &result));
        }
        Ok((result, rival.transpose()?.is_some_and(|rival| rival.won), line))
    }

    /// Plays games up to the first that does not finish. After that the run ends, so no more are played.
    fn play_batch(&mut self, batch: Vec<Entry>, has_failed: &mut bool) -> Vec<Played> {
        let mut play = |entry: Entry| {
            (!*has_failed).then(|| self.play(entry, |_, _| Ok(()))).inspect(|played| *has_failed = played.is_err())
        };
        batch.into_iter().map_while(&mut play).collect()
    }
}

impl Run<'_> {
    fn in_view(&mut self, games: impl Iterator<Item = Entry>, console: &Console) -> Result<(), Halt> {
        let mut worker = Worker::new(self.args, self.seed, &self.stop);
        let mut spectator = Spectator::new(console, self.args.watch.then_some(self.args.delay));
        for entry in games {
            let played = worker.play(entry, |index, turn| spectator.see(index, &turn, &self.tally));
            self.record(vec![played])?;
        }
        Ok(())
    }

    fn in_bulk(&mut self, mut games: impl Iterator<Item = Entry>, console: &Console) -> Result<(), Halt> {
        let (args, seed, stop) = (self.args, self.seed, self.stop.clone());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = args.threads.map_or(if args.bot.is_some() { 1 } else { cores }, usize::from);
        // A short run is cut finer, so that every thread gets some.
        let most = self.length.map_or(u64::MAX, |length| length.div_ceil(8 * threads as u64)) as usize;
        // A bot may be slow, and its games are logged as they end.
        let most = if args.bot.is_some() { 1 } else { most };
        let batches = std::iter::from_fn(|| {
            let first = games.next()?;
            let more = first
                .as_ref()
                .map_or(0, |(_, source)| (BATCH_CELLS / source.size().area().max(100)).min(most).saturating_sub(1));
            Some([first].into_iter().chain(games.by_ref().take(more)).collect::<Vec<Entry>>())
        });
        let new_worker = || {
            let (mut worker, mut has_failed) = (Worker::new(args, seed, &stop), false);
            move |batch: Vec<Entry>| worker.play_batch(batch, &mut has_failed)
        };
        pool::run_in_order(threads, batches, new_worker, |batch| {
            self.record(batch)?;
            self.meter.show(self.tally.games, self.length.unwrap_or(0), || {
                console.theme.say(message!(MeterWon { rate: hundredths(self.tally.win_rate()) }))
            });
            Ok(())
        })
    }

    /// Counts and logs games up to the first that did not finish. The log gets whole lines only.
    fn record(&mut self, batch: Vec<Played>) -> Result<(), Halt> {
        let mut lines = Vec::new();
        let ending = batch.into_iter().try_for_each(|played| {
            let (result, rival_won, line) = played?;
            self.pairs.add(result.won, rival_won);
            self.tally.add(&result);
            lines.extend(line);
            Ok(())
        });
        if let Some(log) = self.log.as_mut().filter(|_| !lines.is_empty()) {
            log.write(|out| out.write_all(&lines))?;
            // The log can be followed as it grows, except that an old one stays while a layout may yet be refused.
            if self.args.layouts.is_none() || !log.would_replace() {
                log.place()?;
            }
        }
        ending
    }
}
