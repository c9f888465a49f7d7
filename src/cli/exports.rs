//! The files that are written beside a hint: `--annotate`, `--svg` and `--dimacs`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::args::HintArgs;
use super::console::Halt;
use super::files::{Input, is_dash};
use super::output::{Output, Target};
use crate::board::{Error, ErrorKind};
use crate::engine::{Answer, Request};
use crate::message::{Message, message};
use crate::show::{dimacs, svg};
use crate::words::Words;

/// Endings that promise a kind of picture.
const PICTURES: [&str; 12] = ["avif", "bmp", "eps", "gif", "jpeg", "jpg", "pdf", "png", "svg", "tif", "tiff", "webp"];

/// Writes one file's contents.
type Contents<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// The files that are asked for, each with its option.
fn named(args: &HintArgs) -> impl Iterator<Item = (&'static str, &Path)> {
    let all = [("--annotate", &args.annotate), ("--svg", &args.svg), ("--dimacs", &args.dimacs)];
    all.into_iter().filter_map(|(option, name)| Some((option, name.as_deref()?)))
}

/// Whether one of the files takes the answer's place on standard output.
pub(super) fn take_stdout(args: &HintArgs) -> bool {
    named(args).any(|(_, name)| is_dash(name))
}

/// Refuses files that would replace the input or cannot be written.
pub(super) fn check(args: &HintArgs, input: &Input) -> Result<(), Error> {
    named(args).try_for_each(|(option, name)| input.protect(option, name))?;
    targets(args).map(drop)
}

/// Where the files go. Those that would run into each other or into the answer are refused.
pub(super) fn targets(args: &HintArgs) -> Result<Vec<Target>, Error> {
    if args.annotate.is_some() && !cfg!(feature = "vision") {
        return Err(Error::usage(message!(BuildCannotAnnotate)));
    }
    let mut targets = Vec::new();
    for (option, name) in named(args) {
        let target = Target::of(name)?;
        if let Some(((other, _), _)) = named(args).zip(&targets).find(|(_, earlier)| **earlier == target) {
            return Err(Error::usage(message!(OutputsShareAFile { other, option })));
        }
        targets.push(target);
    }
    if args.json && take_stdout(args) {
        return Err(Error::usage(message!(JsonAndFileOnStdout)));
    }
    if args.annotate.as_deref().is_some_and(is_dash) && io::stdout().is_terminal() {
        return Err(Error::usage(message!(PngOnTerminal)));
    }
    Ok(targets)
}

/// A warning for each picture whose name promises what it will not be.
pub(super) fn misnamed(args: &HintArgs) -> impl Iterator<Item = Message> {
    [(&args.annotate, "png"), (&args.svg, "svg")].into_iter().filter_map(|(name, kind)| {
        let name = name.as_deref()?;
        let ending = name.extension()?.to_str()?.to_ascii_lowercase();
        (ending != kind && PICTURES.contains(&ending.as_str())).then(|| {
            message!(PictureIsMisnamed {
                name,
                holds: kind.to_ascii_uppercase(),
                named: ending.to_ascii_uppercase(),
                kind
            })
        })
    })
}

/// What becomes of an old annotated picture when an error leaves nothing to draw.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OldMarks {
    Keep,
    /// Someone is watching the file, and would take them for the new board's.
    Clear,
}

/// Writes the files that the outcome allows. None replaces an old one until all are written.
pub(super) fn write(
    args: &HintArgs,
    request: &Request,
    outcome: Result<&Answer, &Error>,
    old: OldMarks,
    words: Words,
) -> Result<(), Halt> {
    let mut files: Vec<(Output, Contents<'_>)> = Vec::new();
    // The constraints are worth having for a board that is impossible, too.
    let position = outcome.map_or_else(
        |error| error.details.position.as_ref().filter(|_| error.kind() == ErrorKind::Contradiction),
        |answer| Some(answer.position()),
    );
    if let (Some(name), Some(position)) = (&args.dimacs, position) {
        files.push((Output::open(name)?, Box::new(|out| dimacs::write(position, out))));
    }
    if let (Some(name), Ok(answer)) = (&args.svg, outcome) {
        files.push((
            Output::open(name)?,
            Box::new(move |out| svg::marked(answer, args.odds, words.speaking(answer.language), out)),
        ));
    }
    if let Some(name) = &args.annotate
        && let Some(png) = annotated(request, outcome, args.odds, old)
    {
        files.push((Output::open(name)?, Box::new(move |out| out.write_all(&png))));
    }
    let mut written = Vec::new();
    for (mut output, contents) in files {
        match output.write(|out| contents(out)) {
            // A reader that leaves early is no failure, and the other files are still wanted.
            Ok(()) | Err(Halt::PipeClosed) => written.push(output),
            failure => return failure,
        }
    }
    Ok(written.iter_mut().try_for_each(Output::place)?)
}

/// The picture with its marks, or with its cells in doubt.
#[cfg(feature = "vision")]
fn annotated(request: &Request, outcome: Result<&Answer, &Error>, with_odds: bool, old: OldMarks) -> Option<Vec<u8>> {
    use crate::show::annotate::{doubts, unmarked};
    match outcome {
        Ok(answer) => Some(answer.to_png(with_odds)),
        Err(error) => {
            doubts(error, request.file()).or_else(|| (old == OldMarks::Clear).then(|| unmarked(request.file())))
        }
    }
}

#[cfg(not(feature = "vision"))]
fn annotated(_: &Request, _: Result<&Answer, &Error>, _: bool, _: OldMarks) -> Option<Vec<u8>> {
    None
}
