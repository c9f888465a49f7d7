//! The command line. Help, completions and the manual page all come from here.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, ColorChoice, CommandFactory, Parser, Subcommand, ValueHint};

use crate::board::{Cell, Error, Level, Sides, Size};
use crate::bot::Style;
use crate::clicks::Goal;
use crate::coach::practice::Topic;
use crate::engine::MOST_MOVES;
use crate::explain::{Difficulty, NudgeLevel};
use crate::game::Start;
use crate::guess::Strategy;
use crate::message::Language;
use crate::read::{FORMS, Numbers, folded};
use crate::words::{Front, Words};
use crate::work::Effort;

const AFTER_HELP: &str = "\
A board has a line for each row: . for a hidden cell, 0 to 8 for an opened one, F for a flag.
An optional first line gives the total, as \"mines: 10\". Most other ways of writing a board are recognised
too, and so is this program's own output. Cells are named from 1, as r3c5.

Examples:
  printf '.....\\n.121.\\n' | mine-hint
  mine-hint --level expert --odds board.txt
  mine-hint --try r3c5 board.txt
  mine-hint --nudge screenshot.png
  mine-hint screenshot.png --annotate marked.png
  mine-hint serve
  mine-hint follow --clipboard
  mine-hint review game.avf
  mine-hint practice
  mine-hint play
  mine-hint autoplay --games 10000

Exit status:
  0 answered, 1 no layout fits the board, 2 bad usage or input, 3 over budget, 4 an internal fault";

/// Marks every certain mine and every certainly safe cell of a Minesweeper board, and picks the best guess.
#[derive(Debug, Parser)]
#[command(name = "mine-hint", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true, max_term_width = 110)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub hint: HintArgs,
    /// Draw with ASCII only: * for a mine, o for a safe cell
    #[arg(long, global = true, help_heading = "Display")]
    pub ascii: bool,
    /// The language: en, ja, ru or zh [default: the locale's; en for JSON]
    #[arg(long, global = true, value_name = "CODE", value_parser = advised::<Language>, help_heading = "Display")]
    pub lang: Option<Language>,
    /// When to use colour. NO_COLOR is honoured
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        ignore_case = true,
        help_heading = "Display"
    )]
    pub color: ColorChoice,
}

/// Moves a command before the options that any command takes, as in `--lang ru review`. After any option, clap would
/// take its name for a board's file.
pub(super) fn command_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let (program, mut at) = (Arguments::command(), 1);
    let length = |word: &OsString| {
        let mut parts = word.to_str()?.strip_prefix("--")?.split('=');
        let name = parts.next();
        let option = program.get_arguments().find(|option| option.is_global_set() && option.get_long() == name)?;
        Some(1 + usize::from(option.get_action().takes_values() && parts.next().is_none()))
    };
    while let Some(length) = words.get(at).and_then(length) {
        at += length;
    }
    if words.get(at).is_some_and(|word| program.find_subcommand(word).is_some() && !Path::new(word).is_file()) {
        words[1..=at].rotate_right(1);
    }
    words
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Open the page in your browser: paste a screenshot, see the marks, ask why, play and review
    Serve(ServeArgs),
    /// Give a new hint whenever a file, a screenshots folder or the clipboard has a new board
    Follow(Box<FollowArgs>),
    /// Go through recorded games or a lost board: was it your fault?
    Review(ReviewArgs),
    /// Sum up your games by level and by week, and say what to work on
    Progress(ProgressArgs),
    /// Find the move in puzzles: your own mistakes until you get them right, and then new ones
    Practice(PracticeArgs),
    /// Play in the terminal, with the assistant beside you
    Play(PlayArgs),
    /// Play whole games and report the win rate
    Autoplay(AutoplayArgs),
    /// Deal boards, as puzzles or as layouts
    Generate(GenerateArgs),
    /// Print completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
    /// Print the JSON Schema of requests, answers, errors, layouts and logs
    Schema,
}

#[derive(Clone, Debug, Args)]
pub(super) struct HintArgs {
    /// The board, as text or a screenshot, or a link or game ID itself. Standard input if absent or -
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Further files, which are taken only to be refused in fitting words.
    #[arg(hide = true)]
    pub more_files: Vec<PathBuf>,

    /// The total number of mines, flagged ones included
    #[arg(long, value_name = "N", group = "count", allow_negative_numbers = true, help_heading = "The board")]
    pub mines: Option<usize>,
    /// The game's counter: the total less the flags
    #[arg(long, value_name = "N", group = "count", allow_negative_numbers = true, help_heading = "The board")]
    pub mines_left: Option<i64>,
    /// Use a level's total. The board must have its size
    #[arg(long, value_name = "NAME", group = "count", ignore_case = true, help_heading = "The board")]
    pub level: Option<Level>,
    /// Take flags as mines, rather than judging them
    #[arg(long, help_heading = "The board")]
    pub trust_flags: bool,
    /// The board goes on past these sides: any of top,bottom,left,right, or all four. With none, it ends on all four
    #[arg(long, value_name = "SIDES", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    #[arg(value_parser = advised::<Sides>, help_heading = "The board")]
    pub cropped: Option<Sides>,
    /// A cell that is covered or in doubt, so that no mark rests on it. May be repeated
    #[arg(long, value_name = "CELL", value_parser = advised::<Cell>, help_heading = "The board")]
    pub unseen: Vec<Cell>,

    /// The form that the text is in, where that cannot be told
    #[arg(long, value_name = "FORM", value_parser = PossibleValuesParser::new(FORMS.map(|form| form.name)), ignore_case = true, help_heading = "The board")]
    pub from: Option<String>,
    /// The symbols for a hidden cell
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = "The board")]
    pub hidden: Option<String>,
    /// The symbol for an opened cell with no mine around it
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true, help_heading = "The board")]
    pub zero: Option<String>,
    /// The board's size, where the text could be read as more than one
    #[arg(long, value_name = "WxH", value_parser = advised::<Size>, help_heading = "The board")]
    pub size: Option<Size>,
    /// What the game's numbers count, where the flags put that in doubt
    #[arg(long, value_name = "KIND", ignore_case = true, help_heading = "The board")]
    pub numbers: Option<Numbers>,

    /// Show each hidden cell's chance of being a mine
    #[arg(long, help_heading = "The answer")]
    pub odds: bool,
    /// List the N best cells to open, each with its risk and its chance of winning [default: 5]
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "5")]
    #[arg(value_parser = moves, conflicts_with = "nudge", help_heading = "The answer")]
    pub moves: Option<usize>,
    /// Compare a cell of your own with the best ones. May be repeated
    #[arg(id = "try", long = "try", value_name = "CELL", value_parser = advised::<Cell>)]
    #[arg(conflicts_with = "nudge", help_heading = "The answer")]
    pub tried: Vec<Cell>,
    /// Give the steps that prove the marks
    #[arg(long, group = "reasons", help_heading = "The answer")]
    pub explain: bool,
    /// Give only the steps that this cell needs, or show why it cannot be known
    #[arg(long, value_name = "CELL", group = "reasons", value_parser = advised::<Cell>, help_heading = "The answer")]
    pub why: Option<Cell>,
    /// Give one graded hint in place of the marked board [default: where]
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, require_equals = true, default_missing_value = "where")]
    #[arg(group = "reasons", conflicts_with = "odds", ignore_case = true, help_heading = "The answer")]
    pub nudge: Option<NudgeLevel>,
    /// Also write a PNG with the marks drawn on your screenshot, or for text on a drawn board
    #[arg(long, value_name = "FILE", conflicts_with = "jsonl", help_heading = "The answer")]
    pub annotate: Option<PathBuf>,
    /// With clicks, give the next clicks of a game that is won with the fewest [default: win]
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with = "nudge", help_heading = "The answer")]
    pub goal: Option<Goal>,
    /// How the guess is chosen [default: best]
    #[arg(long, value_name = "NAME", ignore_case = true, help_heading = "The answer")]
    pub strategy: Option<Strategy>,
    /// Multiply the work budgets [default: 1]
    #[arg(long, value_name = "N", value_parser = effort, help_heading = "The answer")]
    pub effort: Option<f64>,

    /// Write one JSON object
    #[arg(long, help_heading = "For other tools")]
    pub json: bool,
    /// Answer a stream: one JSON request a line, one answer a line
    #[arg(long, conflicts_with_all = ["svg", "dimacs"], help_heading = "For other tools")]
    pub jsonl: bool,
    /// Also write the marked board as an SVG picture; - is standard output
    #[arg(long, value_name = "FILE", help_heading = "For other tools")]
    pub svg: Option<PathBuf>,
    /// Also write the board's constraints as CNF; - is standard output
    #[arg(long, value_name = "FILE", help_heading = "For other tools")]
    pub dimacs: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[command(mut_args(for_following))]
pub(super) struct FollowArgs {
    /// Follow the pictures and the text that you copy, in place of a PATH
    #[arg(long)]
    pub clipboard: bool,
    #[command(flatten)]
    pub hint: HintArgs,
}

/// Rewords the hint options that mean something else when following.
fn for_following(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "file" => {
            arg.value_name("PATH").value_hint(ValueHint::AnyPath).help("A file, or a folder that screenshots go to")
        }
        "mines_left" => arg.help("The game's counter on the first board: the total less the flags"),
        "json" => arg.help("Write a line of JSON for each board"),
        "jsonl" => arg.hide(true),
        _ => arg,
    }
}

#[derive(Debug, Default, Args)]
pub(super) struct ServeArgs {
    /// Screenshots, boards or games for the page to open with
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// The port on 127.0.0.1; 0 takes a free one [default: 8121, or a free one]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Debug, Args)]
pub(super) struct ReviewArgs {
    /// Recordings (AVF, RMV, MVF, EVF, RAWVF), saved games, links, logs, lost boards or folders; - is standard input
    #[arg(value_name = "FILE", default_value = "-", value_hint = ValueHint::AnyPath)]
    pub files: Vec<PathBuf>,
    /// Review only this game of a file that holds several, counting from 1. A log's "game" counts from 0
    #[arg(long, value_name = "N")]
    pub game: Option<std::num::NonZeroUsize>,
    /// The total number of mines of a lost board; a recording has its own
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub mines: Option<usize>,
    /// Write a line of JSON for each game
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub(super) struct ProgressArgs {
    /// Recordings, saved games, logs or folders [default: your saved games]
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub files: Vec<PathBuf>,
    /// Add these files' games to your saved ones, and sum up those
    #[arg(long, requires = "files")]
    pub import: bool,
    /// Write the games to one file, which the program and the page both read
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["import", "json"])]
    pub export: Option<PathBuf>,
    /// The folder of saved games [default: MINE_HINT_SAVE_DIR, or mine-hint/games in your data folder]
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// Write one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub(super) struct PracticeArgs {
    /// Games or folders to take puzzles from, or a puzzle's link [default: your saved games]
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub files: Vec<PathBuf>,
    /// Only puzzles of this kind: one-number, pattern, chain, counting or guess
    #[arg(long, value_name = "KIND", value_parser = advised::<Topic>)]
    pub kind: Option<Topic>,
    /// Only puzzles of this pattern: 1-1, 1-2, 1-2-1, 1-2-2-1, hole, triangle, 1-3-1, 2-2-2 or T
    #[arg(long, value_name = "NAME", value_parser = advised::<Topic>)]
    pub pattern: Option<Topic>,
    /// Take the first course, from one number to guessing
    #[arg(long, conflicts_with_all = ["files", "kind", "pattern"])]
    pub course: bool,
    /// How many puzzles to ask [default: until you quit; 10 with --json]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 63))]
    pub count: Option<u64>,
    /// The same seed gives the same new puzzles, and none from your saved games [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print the puzzles with their answers, a line each, and store nothing
    #[arg(long)]
    pub json: bool,
    /// Answer by typed lines, without the full screen
    #[arg(long)]
    pub plain: bool,
    /// The folder of saved games [default: MINE_HINT_SAVE_DIR, or mine-hint/games in your data folder]
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
}

/// Which boards are dealt. Game number i depends only on these and i.
#[derive(Debug, Args)]
#[command(next_help_heading = "The boards")]
pub(super) struct DealArgs {
    /// A standard size and number of mines [default: expert; beginner for play]
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = ["size", "mines"])]
    pub level: Option<Level>,
    /// Another size, such as 20x12
    #[arg(long, value_name = "WxH", requires = "mines", value_parser = advised::<Size>)]
    pub size: Option<Size>,
    /// The number of mines for --size
    #[arg(long, value_name = "N", requires = "size", allow_negative_numbers = true)]
    pub mines: Option<usize>,
    /// The same seed deals the same boards [default: random, and printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start at this game, counting from 0
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..1 << 63))]
    pub skip: u64,
    /// What the first click is promised [default: safe]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    pub start: Option<Start>,
    /// The first click [default: r1c1; r4c4 for an opening; in play, yours]
    #[arg(long, value_name = "CELL", value_parser = advised::<Cell>)]
    pub first: Option<Cell>,
    /// Deal boards that logic alone solves from the first click. Implies --start opening
    #[arg(long)]
    pub no_guess: bool,
    /// Deal boards that need this kind of logic at least once. Implies --no-guess
    #[arg(long, value_name = "KIND", ignore_case = true)]
    pub needs: Option<Difficulty>,
}

/// The options that a file of layouts leaves no room for.
const DEALING: [&str; 7] = ["level", "size", "mines", "start", "first", "no_guess", "needs"];

#[derive(Debug, Args)]
pub(super) struct AutoplayArgs {
    /// How many games to play. A single game is shown move by move [default: 1; all of --layouts]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 63))]
    pub games: Option<u64>,
    /// How to play
    #[arg(long, value_name = "NAME", default_value = "best", ignore_case = true)]
    pub strategy: Style,
    /// With clicks, flag and chord so as to use the fewest, and report the efficiency
    #[arg(long, value_name = "NAME", default_value = "win", ignore_case = true, conflicts_with = "bot")]
    pub goal: Goal,
    /// Referee your own solver: it reads a request a line, and answers {"open": [{"row": 0, "col": 2}]}
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["strategy", "watch"], value_hint = ValueHint::CommandString)]
    pub bot: Option<String>,
    /// How long the bot may take to start, and for each answer
    #[arg(long, value_name = "SECONDS", default_value_t = 10, requires = "bot", value_parser = clap::value_parser!(u32).range(1..))]
    pub bot_timeout: u32,
    /// Play the same boards with this strategy too, and give the difference
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub against: Option<Style>,
    /// Keep the number of mines from the players
    #[arg(long)]
    pub no_total: bool,
    /// Multiply the work budgets
    #[arg(long, value_name = "N", default_value = "1", value_parser = effort)]
    pub effort: f64,
    /// How many games to play at once, each with a bot of its own [default: one for each core; 1 with --bot]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Play the layouts in this file or link, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = DEALING)]
    pub layouts: Option<PathBuf>,
    /// Animate game after game, until Ctrl-C or --games
    #[arg(long, conflicts_with = "json")]
    pub watch: bool,
    /// The pause after each move of --watch, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 120, requires = "watch")]
    pub delay: u16,
    /// Write a line of JSON for each game, numbered from 0 as --skip counts; - is standard output
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Write the totals as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub deal: DealArgs,
}

#[derive(Debug, Args)]
pub(super) struct PlayArgs {
    /// Start with the certain cells marked
    #[arg(long)]
    pub hints: bool,
    /// With clicks, show the efficiency as you play, and with the marks the next clicks
    #[arg(long, value_name = "NAME", default_value = "win", ignore_case = true)]
    pub goal: Goal,
    /// Have what one number settles played for you, so that play stops only where it takes thought
    #[arg(long)]
    pub skip_routine: bool,
    /// Play by typed lines, without the full screen
    #[arg(long)]
    pub plain: bool,
    /// Play the layouts in this file or link
    #[arg(long, value_name = "FILE", conflicts_with_all = DEALING)]
    pub layouts: Option<PathBuf>,
    /// Go on with the latest unfinished game, or with this saved one
    #[arg(long, value_name = "FILE", conflicts_with = "layouts")]
    pub resume: Option<Option<PathBuf>>,
    /// Keep games in this folder [default: MINE_HINT_SAVE_DIR, or mine-hint/games in your data folder]
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// Save no games, as with MINE_HINT_SAVE_DIR=off
    #[arg(long)]
    pub no_save: bool,
    #[command(flatten)]
    pub deal: DealArgs,
}

#[derive(Debug, Args)]
pub(super) struct GenerateArgs {
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..1 << 63))]
    pub count: u64,
    /// Write layouts, a line each, rather than puzzles
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub deal: DealArgs,
}

/// Parses a value, and keeps the advice of its error.
fn advised<T: FromStr<Err = Error>>(text: &str) -> Result<T, Advised> {
    folded(text).to_lowercase().parse().map_err(Advised)
}

#[derive(Debug, thiserror::Error)]
#[error("{0} {advice}", advice = Words::new(Front::Program).help(.0).unwrap_or_default())]
pub(super) struct Advised(pub Error);

fn moves(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_MOVES).contains(count));
    count.ok_or_else(|| format!("give a whole number from 1 to {MOST_MOVES}"))
}

fn effort(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&factor| Effort::is_reasonable(factor)).ok_or("give a number above 0, up to 1000000")
}
