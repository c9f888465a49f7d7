//! The program: the only code that does I/O.

mod args;
mod attempts;
mod autoplay;
mod bot_process;
mod console;
mod entries;
mod exports;
mod files;
mod follow;
mod game_files;
mod games;
mod generate;
mod hint;
mod meter;
mod output;
mod play;
mod practice;
mod progress;
mod review;
mod saves;
mod serve;
mod signals;
mod terminal;

use std::error::Error as _;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Advised, Arguments, Command, ServeArgs};
use self::console::{Console, Exit, Halt};
use crate::board::Error;
use crate::message::message;
use crate::show::json::schema;
use crate::show::printable;
use crate::words::Front;

/// Runs the program. This is not a supported part of the library.
pub fn run() -> ExitCode {
    // No shell of Windows expands `*.avf`.
    let words: Vec<OsString> = wild::args_os().collect();
    let files: Vec<PathBuf> = words.iter().skip(1).map(PathBuf::from).collect();
    if is_double_clicked() && files.iter().all(|file| file.is_file()) {
        return open_the_page(files);
    }
    let wants_json = words.iter().any(|word| word == "--json" || word == "--jsonl");
    let arguments = match Arguments::try_parse_from(args::command_first(words)) {
        Ok(arguments) => arguments,
        Err(fault) if wants_json && fault.use_stderr() => {
            return Console::new(clap::ColorChoice::Never, false, true, Front::Program, None)
                .finish(Err(usage_error(&fault).into()));
        }
        Err(fault) => fault.exit(),
    };
    let front = match arguments.command {
        None | Some(Command::Follow(_)) => Front::Program,
        Some(Command::Review(_)) => Front::Review,
        Some(Command::Play(_) | Command::Autoplay(_) | Command::Generate(_)) => Front::Games,
        Some(_) => Front::Bare,
    };
    let console = Console::new(arguments.color, arguments.ascii, wants_json, front, arguments.lang);
    let outcome = match &arguments.command {
        None => hint::run(&arguments.hint, &console),
        Some(Command::Follow(args)) => follow::run(args, &console),
        Some(Command::Review(args)) => review::run(args, &console),
        Some(Command::Progress(args)) => progress::run(args, &console),
        Some(Command::Practice(args)) => practice::run(args, &console),
        Some(Command::Serve(args)) => serve::run(args, &console),
        Some(Command::Play(args)) => play::run(args, &console),
        Some(Command::Autoplay(args)) => autoplay::run(args, &console),
        Some(Command::Generate(args)) => generate::run(args, &console),
        Some(Command::Completions { shell }) => print(&console, |out| {
            clap_complete::generate(*shell, &mut Arguments::command(), "mine-hint", out);
            Ok(())
        }),
        Some(Command::Man) => print(&console, manual),
        Some(Command::Schema) => console.print(schema::text()).map(|()| Exit::Answered),
    };
    console.finish(outcome)
}

/// Whether Windows' Explorer has started the program, so that its console closes when it ends.
fn is_double_clicked() -> bool {
    #[cfg(windows)]
    return std::io::IsTerminal::is_terminal(&std::io::stdin()) && mousetrap::started_by_explorer();
    #[cfg(not(windows))]
    false
}

fn open_the_page(files: Vec<PathBuf>) -> ExitCode {
    let console = Console::new(clap::ColorChoice::Auto, false, false, Front::Bare, None);
    let exit = console.finish(serve::run(&ServeArgs { files, ..ServeArgs::default() }, &console));
    console.note(message!(PressEnterToClose));
    _ = std::io::stdin().read_line(&mut String::new());
    exit
}

fn print(console: &Console, write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<Exit, Halt> {
    let mut out = Vec::new();
    write(&mut out)?;
    console.print(out).map(|()| Exit::Answered)
}

/// One page, with a section for the options of each subcommand that has some.
fn manual(out: &mut Vec<u8>) -> std::io::Result<()> {
    let mut command = Arguments::command();
    command.build();
    clap_mangen::Man::new(command.clone()).render(out)?;
    for subcommand in command
        .get_subcommands()
        .filter(|sub| sub.get_arguments().any(|arg| ["seed", "json", "port"].contains(&arg.get_id().as_str())))
    {
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone().mut_args(|arg| arg.help_heading(None)))
            .render_options_section(&mut options)?;
        let title = format!(".SH \"OPTIONS OF {}\"", subcommand.get_name().to_uppercase());
        out.extend(String::from_utf8_lossy(&options).replacen(".SH OPTIONS", &title, 1).bytes());
    }
    Ok(())
}

fn usage_error(fault: &clap::Error) -> Error {
    if let Some(Advised(error)) = fault.source().and_then(|source| source.downcast_ref()) {
        return error.clone();
    }
    let text = fault.render().to_string();
    let message = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    Error::usage(message!(BadArguments {
        detail: printable(&message.split_whitespace().collect::<Vec<&str>>().join(" "))
    }))
}
