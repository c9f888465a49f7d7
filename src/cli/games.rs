//! Where the boards of a run come from: a seed, or a file of layouts.

use std::path::Path;

use rand::RngExt;

use super::args::DealArgs;
use super::files::Input;
use crate::board::{Error, Level};
use crate::bot::LayoutSource;
use crate::game::{Deal, Layout, Start};
use crate::message::{Message, message};
use crate::read::{self, LayoutLines};

/// The seed that was given, or a random one that a JSON number holds exactly.
pub(super) fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::rng().random_range(..1 << 53))
}

impl DealArgs {
    pub fn is_no_guess(&self) -> bool {
        self.no_guess || self.needs.is_some()
    }

    pub fn rules(&self, usual_level: Level) -> Result<Deal, Error> {
        let level = self.level.unwrap_or(usual_level);
        let (size, mines) = self.size.zip(self.mines).unwrap_or((level.size(), level.mines()));
        if self.is_no_guess() && self.start == Some(Start::Safe) {
            return Err(Error::usage(message!(NoGuessNeedsOpening)));
        }
        Deal::new(
            size,
            mines,
            if self.is_no_guess() { Start::Opening } else { self.start.unwrap_or_default() },
            self.first,
        )
    }
}

enum Supply {
    Seed(LayoutSource),
    /// Lines of JSON, read as they are needed.
    Lines(Input, LayoutLines),
    /// Any other file of layouts, read at once.
    List(Input, std::vec::IntoIter<Layout>),
    Spent,
}

impl Supply {
    fn open(path: &Path) -> Result<Self, Error> {
        let mut input = Input::open(Some(path))?;
        let start = input.peek()?;
        if !read::starts_like_mbf(start) || encoding_rs::Encoding::for_bom(start).is_some() {
            input.expect_lines()?;
            if input.peek()?.trim_ascii_start().starts_with(b"{") {
                return Ok(Self::Lines(input, LayoutLines::default()));
            }
        }
        let mut bytes = Vec::new();
        input.read_up_to(read::MAX_TEXT, &mut bytes)?;
        Ok(Self::List(input, read::Input::identify(bytes, None).layouts()?.into_iter()))
    }

    fn next(&mut self) -> Result<Option<LayoutSource>, Error> {
        let mut line = Vec::new();
        Ok(match self {
            Self::Seed(source) => Some(source.clone()),
            Self::Lines(input, lines) => match input.read_line(&mut line, || Ok::<(), Error>(()))? {
                true => Some(LayoutSource::Given(lines.read(&line, input.line)?)),
                false => None,
            },
            Self::List(_, layouts) => layouts.next().map(LayoutSource::Given),
            Self::Spent => None,
        })
    }
}

/// The games of a run, each with its number. It ends after the first error.
pub(super) struct Games {
    supply: Supply,
    next: u64,
    skip: u64,
    pub seed: u64,
    /// What is being played, for a person.
    pub description: Message,
}

impl Games {
    pub fn new(args: &DealArgs, layouts: Option<&Path>, usual_level: Level) -> Result<Self, Error> {
        let (seed, skip) = (seed_or_random(args.seed), args.skip);
        if let Some(path) = layouts {
            let description = message!(PlayedLayouts);
            return Ok(Self { supply: Supply::open(path)?, next: 0, skip, seed, description });
        }
        let deal = args.rules(usual_level)?;
        let (board, first) = (message!(MenuOtherBoard { size: deal.size(), mines: deal.mines() }), deal.first());
        let description = match deal.start() {
            Start::Safe => message!(PlayedFromSafeCell { board, first }),
            _ if args.is_no_guess() => message!(PlayedWithoutGuess { board, first }),
            _ => message!(PlayedFromOpening { board, first }),
        };
        let supply = Supply::Seed(LayoutSource::Dealt { deal, no_guess: args.is_no_guess(), needs: args.needs });
        Ok(Self { supply, next: skip, skip, seed, description })
    }

    /// The file of layouts, unless the boards are dealt.
    pub fn input(&self) -> Option<&Input> {
        if let Supply::Lines(input, _) | Supply::List(input, _) = &self.supply { Some(input) } else { None }
    }

    fn next_source(&mut self) -> Result<Option<LayoutSource>, Error> {
        while let Some(source) = self.supply.next()? {
            if self.next >= self.skip {
                return Ok(Some(source));
            }
            self.next += 1;
        }
        match self.next {
            0 => Err(Error::unreadable(message!(NoLayoutToPlay)).help(message!(GenerateLayouts))),
            count if count <= self.skip => Err(Error::usage(message!(SkipPassesAll { count }))),
            _ => Ok(None),
        }
    }
}

impl Iterator for Games {
    type Item = Result<(u64, LayoutSource), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if matches!(self.supply, Supply::Spent) {
            return None;
        }
        let source = self.next_source();
        if !matches!(source, Ok(Some(_))) {
            self.supply = Supply::Spent;
        }
        self.next += 1;
        Some(source.transpose()?.map(|source| (self.next - 1, source)))
    }
}
