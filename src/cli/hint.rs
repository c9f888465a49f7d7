//! `mine-hint [FILE]`: one board, or a stream of them.

use std::ops::ControlFlow;
use std::path::Path;

use super::args::HintArgs;
use super::console::{Console, Exit, Halt};
use super::exports;
use super::files::Input;
use super::meter::Meter;
use crate::board::Error;
use crate::engine::{Answer, Engine, Request, Status};
use crate::message::{Language, message};
use crate::read;
use crate::show::json::push_line;
use crate::show::text;

/// A stream's answers are written out when they fill this many bytes, or sooner if the input runs dry.
const STREAM_BUFFER: usize = 1 << 16;

pub(super) fn run(args: &HintArgs, console: &Console) -> Result<Exit, Halt> {
    let count = args.file.iter().chain(&args.more_files).find(|name| is_count(name));
    if let (Some(count), Some(_)) = (count, args.moves) {
        return Err(Error::usage(message!(CountIsNoFile { count: count.as_path() })).into());
    }
    if let (Some(first), Some(second)) = (&args.file, args.more_files.first()) {
        return Err(Error::usage(message!(TwoFilesNamed { first: first.as_path(), second: second.as_path() })).into());
    }
    let console = &if exports::take_stdout(args) { console.to_stderr() } else { *console };
    let (input, mut client) = (Input::open(args.file.as_deref())?, Client::new(args, console));
    if args.jsonl { client.stream(input, console) } else { client.single(input, console) }
}

/// Whether a file's name is really the number of `--moves 3`.
fn is_count(name: &Path) -> bool {
    name.to_str().is_some_and(|name| name.parse::<u8>().is_ok()) && !name.exists()
}

/// The program as a client of the engine.
pub(super) struct Client {
    pub args: HintArgs,
    engine: Engine,
    meter: Meter,
    language: Option<Language>,
}

/// A way to put a request to the engine.
pub(super) type Ask<'a> = &'a mut dyn FnMut(&mut Engine, &Request) -> Result<Answer, Error>;

impl Client {
    pub fn new(args: &HintArgs, console: &Console) -> Self {
        let words = console.theme.words;
        let meter = Meter::for_budget(words);
        let hook = meter.clone();
        let engine = Engine::new().on_progress(move |progress| {
            let stage = || words.say(message!(MeterStage { stage: progress.stage.split(' ').next() }));
            hook.show((progress.spent * 1000.0) as u64, 1000, stage);
            ControlFlow::Continue(())
        });
        Self { args: args.clone(), engine, meter, language: console.language }
    }

    /// Has the engine answer a request as the options would have it.
    fn answer(&mut self, mut request: Request, ask: Ask<'_>) -> Result<Answer, Error> {
        request.language = self.language.or(request.language);
        self.meter.clear();
        let answer = ask(&mut self.engine, &with_options(request, &self.args)?);
        self.meter.clear();
        answer
    }

    /// Answers a board that stands alone, and is not one of a stream.
    pub fn answer_one(&mut self, request: Request, ask: Ask<'_>) -> Result<Answer, Error> {
        let mut answer = self.answer(if self.args.json { request } else { request.for_a_person() }, ask)?;
        answer.warnings.extend(exports::misnamed(&self.args));
        Ok(answer)
    }

    fn single(&mut self, mut input: Input, console: &Console) -> Result<Exit, Halt> {
        exports::check(&self.args, &input)?;
        if input.is_typed() && self.args.file.is_none() {
            console.eprint(&(console.theme.say(message!(HowToPaste)) + "\n"));
        }
        let request = Request::from_bytes(input.read_board()?)?;
        let (outcome, args) = (self.answer_one(request.clone(), &mut Engine::answer), &self.args);
        exports::write(args, &request, outcome.as_ref(), exports::OldMarks::Keep, console.theme.words)?;
        let answer = outcome?;
        if args.json {
            console.print_json(&answer)?;
        } else {
            show(&answer, args, console)?;
        }
        Ok(exit_for(&answer))
    }

    fn stream(&mut self, mut input: Input, console: &Console) -> Result<Exit, Halt> {
        input.expect_lines()?;
        let (mut line, mut out, mut exit) = (Vec::new(), Vec::new(), Exit::Answered);
        let flush = |out: &mut Vec<u8>| console.print(&out).map(|()| out.clear());
        while input.read_line(&mut line, || flush(&mut out))? {
            let text = read::decode(&line).map_err(|error| error.at(input.line, 1, ""));
            let mut outcome =
                text.and_then(|text| Request::from_json_at(text.trim_end(), input.line)).and_then(|request| {
                    let verify = request.verify.unwrap_or(false);
                    self.answer(request.verify(verify), &mut Engine::answer)
                });
            if let Err(error) = &mut outcome {
                error.details.language = self.language.or(error.details.language);
            }
            match &outcome {
                Ok(answer) => push_line(&mut out, answer),
                Err(error) => push_line(&mut out, error),
            }
            exit = exit.max(outcome.as_ref().map_or_else(Exit::of, exit_for));
            if out.len() > STREAM_BUFFER {
                flush(&mut out)?;
            }
        }
        flush(&mut out).map(|()| exit)
    }
}

/// Lets the options override what the request says.
fn with_options(request: Request, args: &HintArgs) -> Result<Request, Error> {
    fn set<T>(request: Request, value: Option<T>, setter: fn(Request, T) -> Request) -> Request {
        if let Some(value) = value { setter(request, value) } else { request }
    }
    let mut request = args.from.iter().try_fold(request, |request, form| request.form(form))?;
    request = request.symbols(args.hidden.as_deref(), args.zero.as_deref())?;
    request = set(request, args.size, Request::size);
    request = set(request, args.mines, Request::mines);
    request = set(request, args.mines_left, Request::mines_left);
    request = set(request, args.level, Request::level);
    request = set(request, args.trust_flags.then_some(true), Request::trust_flags);
    request = set(request, args.cropped, Request::cropped);
    request = request.unseen(args.unseen.iter().copied());
    request = set(request, args.numbers, Request::numbers);
    request = set(request, args.strategy, Request::strategy);
    request = set(request, args.goal, Request::goal);
    request = set(request, args.effort, Request::effort);
    request = set(request, args.explain.then_some(true), Request::explain);
    request = set(request, args.moves, Request::moves);
    request = args.tried.iter().copied().fold(request, Request::try_cell);
    request = set(request, args.nudge, Request::nudge);
    Ok(set(request, args.why, Request::why))
}

/// Writes an answer for a person.
pub(super) fn show(answer: &Answer, args: &HintArgs, console: &Console) -> Result<(), Halt> {
    let console = console.speaking(answer.language);
    answer.note.iter().for_each(|note| console.note(note.clone()));
    answer.warnings.iter().for_each(|warning| console.warn(warning.clone()));
    console.print(text::answer(answer, console.theme, args.odds, console.terminal().map(|(columns, _)| columns)))
}

fn exit_for(answer: &Answer) -> Exit {
    if answer.hint().status() == Status::Incomplete { Exit::OverBudget } else { Exit::Answered }
}
