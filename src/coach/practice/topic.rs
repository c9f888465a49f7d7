//! What a puzzle is about.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::board::Error;
use crate::coach::{Cause, Logic};
use crate::explain::Pattern;
use crate::message::{Value, message};

/// A kind of puzzle, or one named pattern. It is written as the name of either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub(crate) enum Topic {
    OneNumber,
    /// Any two numbers together, or a shape that has a name.
    Pattern,
    Named(Pattern),
    Chain,
    Counting,
    Guess,
}

impl Topic {
    /// The easiest first.
    pub const KINDS: [Self; 5] = [Self::OneNumber, Self::Pattern, Self::Chain, Self::Counting, Self::Guess];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::KINDS.into_iter().chain(Pattern::ALL.map(Self::Named))
    }

    /// Its name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::Pattern => "pattern",
            Self::Named(pattern) => pattern.name(),
            Self::Chain => "chain",
            Self::Counting => "counting",
            Self::Guess => "guess",
        }
    }

    pub fn kind(self) -> Self {
        if self.pattern().is_some() { Self::Pattern } else { self }
    }

    pub fn pattern(self) -> Option<Pattern> {
        if let Self::Named(pattern) = self { Some(pattern) } else { None }
    }

    pub fn covers(self, other: Self) -> bool {
        self == other || self == other.kind()
    }

    /// What there is to practise against a cause of mistakes, unless that is a matter of the hand.
    pub fn against(cause: Cause) -> Option<Self> {
        match cause {
            Cause::Missed(logic) => Some(logic.into()),
            Cause::PoorGuess => Some(Self::Guess),
            Cause::OpeningGamble | Cause::Slip | Cause::WrongFlag => None,
        }
    }
}

impl From<Logic> for Topic {
    fn from(logic: Logic) -> Self {
        match logic {
            Logic::OneNumber => Self::OneNumber,
            Logic::TwoNumbers => Self::Pattern,
            Logic::Pattern(pattern) => Self::Named(pattern),
            Logic::Chain => Self::Chain,
            Logic::Counting => Self::Counting,
        }
    }
}

/// A heading, such as "Mine counting".
impl From<Topic> for Value {
    fn from(topic: Topic) -> Self {
        match topic.pattern() {
            Some(pattern) => message!(StepTitlePattern { pattern }),
            None => message!(KindName { kind: topic.name() }),
        }
        .into()
    }
}

impl From<Topic> for &'static str {
    fn from(topic: Topic) -> Self {
        topic.name()
    }
}

impl FromStr for Topic {
    type Err = Error;

    /// Letter case, spaces, hyphens and the word "corner" do not matter.
    fn from_str(text: &str) -> Result<Self, Error> {
        let bare = |name: &str| name.to_lowercase().replace("corner", "").replace([' ', '-', '_'], "");
        let unknown = || {
            Error::usage(message!(NoSuchTopic {
                text,
                names: Self::all().map(Self::name).collect::<Vec<_>>().join(", ")
            }))
        };
        Self::all().find(|topic| bare(topic.name()) == bare(text)).ok_or_else(unknown)
    }
}

impl TryFrom<String> for Topic {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}
