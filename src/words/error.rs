//! An error's sentences.

use std::fmt;

use super::Words;
use crate::board::Error;

impl Words {
    /// What went wrong, and for a lost game whose fault it was.
    pub fn problem(self, error: &Error) -> String {
        self.paragraph([&error.problem].into_iter().chain(&error.details.verdict))
    }

    /// What to do next: the `.help` of the innermost problem that has one, and the advice that this front end can give.
    pub fn help(self, error: &Error) -> Option<String> {
        let mut problems = error.details.inner_problems.iter().chain([&error.problem]);
        let own = problems.find_map(|problem| self.format(problem, Some("help")));
        Some(self.joined(own.into_iter().chain(self.lines(&error.details.advice)).collect()))
            .filter(|help| !help.is_empty())
    }

    /// Makes [`Error::advice`], and so the error's JSON, speak for this front end and in its language.
    pub fn advising(self, mut error: Error) -> Error {
        error.details.language = Some(self.language);
        error.details.worded_advice = self.help(&error).into();
        error
    }
}

impl Error {
    fn words(&self) -> Words {
        Words::default().speaking(self.details.language)
    }

    /// What the user could do about it. It names settings in backticks, by their keys in a JSON request.
    pub fn advice(&self) -> Option<&str> {
        self.details.worded_advice.get_or_init(|| self.words().help(self)).as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words().problem(self))
    }
}

impl std::error::Error for Error {}
