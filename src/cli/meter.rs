//! Progress on standard error: only on a terminal, and only for work that has taken a second.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::message::{Message, message};
use crate::words::Words;

const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug)]
struct Shared {
    since: Instant,
    bar: Option<ProgressBar>,
}

/// Clones share one bar.
#[derive(Clone, Debug)]
pub(super) struct Meter {
    words: Words,
    line: Message,
    shared: Arc<Mutex<Shared>>,
}

impl Meter {
    /// For the stages of one hint.
    pub fn for_budget(words: Words) -> Self {
        Self::new(words, message!(MeterOfBudget { stage: "{msg}", percent: "{percent}", time: "{elapsed}" }))
    }

    /// For a run of games, whose length may be unknown.
    pub fn for_games(known_length: bool, words: Words) -> Self {
        Self::new(
            words,
            match known_length {
                true => {
                    message!(MeterOfGames {
                        bar: "[{bar:30}]",
                        done: "{pos}",
                        all: "{len}",
                        news: "{msg}",
                        time: "{eta}"
                    })
                }
                false => message!(MeterOfEndlessGames { done: "{pos}", news: "{msg}", time: "{elapsed}" }),
            },
        )
    }

    /// The line's variables are indicatif's keys.
    fn new(words: Words, line: Message) -> Self {
        Self { words, line, shared: Arc::new(Mutex::new(Shared { since: Instant::now(), bar: None })) }
    }

    pub fn show(&self, done: u64, length: u64, message: impl FnOnce() -> String) {
        let Ok(mut shared) = self.shared.lock() else { return };
        if shared.since.elapsed() >= PATIENCE {
            let bar = shared.bar.get_or_insert_with(|| {
                let style =
                    ProgressStyle::with_template(&self.words.say(self.line.clone())).expect("the templates are valid");
                let bar = ProgressBar::new(length)
                    .with_style(style.progress_chars("=> "))
                    .with_elapsed(PATIENCE)
                    .with_position(done);
                bar.enable_steady_tick(Duration::from_millis(200));
                bar
            });
            bar.set_message(message());
            bar.set_length(length);
            bar.set_position(done);
        }
    }

    /// Runs `write` with the bar out of its way.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.shared.lock().ok().and_then(|shared| shared.bar.clone()) {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Takes the bar off the screen, and starts the wait afresh.
    pub fn clear(&self) {
        if let Ok(mut shared) = self.shared.lock() {
            shared.since = Instant::now();
            shared.bar.take().inspect(|bar| bar.finish_and_clear());
        }
    }
}
