//! Plays games with a network, and turns them into samples for it by temporal differences (Sutton, 1988).
//!
//! Wherever the next move is one cell, the target averages over all that the cell could show. So neither its luck
//! nor a guess made only to explore reaches the positions before it.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::gradient::{PolicySample, ValueSample};
use mine_hint::tuning::network::{self, Features, PolicyInputs};
use mine_hint::tuning::{Analysis, Effort, Guesser, Power, Settings, Site, draw};
use mine_hint::{Board, Deal, Layout, Level, Position, Size, Start};

/// Where many cells are opened at once, the target has their luck in it. It counts for this much beside one without,
const NOISY_WEIGHT: f32 = 0.15;
/// and takes in this much of the next position's error.
const LAMBDA: f32 = 0.6;
/// No correction counts as less than this. Otherwise won positions would drive the doubt's weights down for ever.
const EXACT: f32 = 0.001;
/// A guess is picked from this many of the best ranked cells, and a few more from those up to the last rank.
const FAVOURITES: usize = 4;
const OUTSIDERS: (usize, usize) = (2, 20);
/// The chance of making any of the guesses that were scored, rather than the best.
const EXPLORATION: f64 = 0.4;
/// A guess that scores less than another by this share of the network's error should be e times less likely to be
/// ranked first.
const TEMPERATURE: f32 = 0.5;
/// That error counts as at least this share of the value.
const LEAST_ERROR: f32 = 2.5e-4;
/// Nothing is divided by less.
const TINY: f32 = 1e-12;
/// Up to this many safe cells are opened one at a time, as the lookahead does. More are, ever more seldom.
const FEW: f64 = 3.0;
/// Positions with more have noisy targets, and are seldom what a guess leads to. This share of them become samples,
const KEPT: f64 = 0.4;
/// and of those with this many safe cells, up to `SKIPPED` in a row are not even valued.
const MANY: usize = 6;
const SKIPPED: usize = 3;

/// Mostly the standard levels, and some of everything that the network is used for.
fn some_deal(rng: &mut ChaCha8Rng) -> Deal {
    let start = if rng.random_bool(0.25) { Start::Opening } else { Start::Safe };
    match rng.random_range(0..100) {
        0..60 => Deal::level(Level::Expert, start),
        60..74 => Deal::level(Level::Intermediate, start),
        74..82 => Deal::level(Level::Beginner, start),
        82..96 => custom_deal(*network::SIDES.start()..=30, start, rng),
        // A side past the longest counts as the longest, so that the largest boards come up often enough.
        _ => custom_deal(14..=64, start, rng),
    }
}

fn custom_deal(sides: RangeInclusive<usize>, start: Start, rng: &mut ChaCha8Rng) -> Deal {
    let [width, height] = [(); 2].map(|()| rng.random_range(sides.clone()).min(*network::SIDES.end()));
    // Sparse boards have little to teach.
    let density = [(); 3].map(|()| rng.random_range(network::DENSITIES)).into_iter().fold(0.0, f64::max);
    let size = Size::new(width, height).expect("these sides are in range");
    let at = |density: f64| density * size.area() as f64;
    let mines = (at(density) as usize).max(at(*network::DENSITIES.start()) as usize + 1);
    Deal::new(size, mines, start, None).expect("these mines fit")
}

/// A position since the last guess.
struct Visited {
    features: Features,
    value: f32,
    error: f32,
    /// The mean value after its next move, if that is one cell.
    backup: Option<f32>,
}

impl Visited {
    fn sample(self, target: f32) -> ValueSample {
        let correction = self.backup.map(|backup| (backup / self.value.max(TINY) - 1.0).abs().clamp(EXACT, 0.9));
        ValueSample {
            features: self.features,
            target,
            weight: if self.backup.is_some() { 1.0 } else { NOISY_WEIGHT },
            correction,
        }
    }
}

#[derive(Default)]
pub(super) struct SelfPlay {
    analysis: Analysis,
    guesser: Guesser,
    trail: Vec<Visited>,
    pub report: Report,
}

#[derive(Default)]
pub(super) struct Report {
    pub value_samples: Vec<ValueSample>,
    pub policy_samples: Vec<PolicySample>,
    /// How far the values were from their backups: before guesses, and before free cells.
    pub errors: [Vec<f32>; 2],
}

impl SelfPlay {
    pub fn play(&mut self, settings: &Settings, rng: &mut ChaCha8Rng) {
        let deal = some_deal(rng);
        let (layout, mines) = draw(&deal, rng);
        self.guesser.set_settings(settings.clone());
        self.analysis.load(&Position::new(Board::hidden(layout.size())).with_mines(mines));
        self.trail.clear();
        let mut next = Some(self.analysis.field.grid().site(layout.first()));
        while next.is_some_and(|site| self.open(&layout, site)) {
            next = self.play_to_a_guess(&layout, rng);
        }
    }

    /// The cell to risk, unless the game has no more to teach.
    fn play_to_a_guess(&mut self, layout: &Layout, rng: &mut ChaCha8Rng) -> Option<Site> {
        let effort = Effort::default();
        loop {
            self.analysis.count(&effort).ok().filter(|&exact| exact)?;
            self.analysis.settle_forced_by_shares();
            if self.analysis.field.unknown() == 0 {
                self.close_trail(1.0, 0.0, rng);
                return None;
            }
            let (features, evaluation) = self.guesser.evaluate(&self.analysis);
            let (value, error) = (evaluation.score as f32, evaluation.error as f32);
            self.trail.push(Visited { features, value, error, backup: None });
            match evaluation.free_cell.filter(|&site| self.analysis.field.state(site).is_safe()) {
                Some(site) if rng.random::<f64>() < (FEW / self.analysis.field.safe.len() as f64).raised(3) => {
                    let backup = self.guesser.score(&self.analysis, site)? as f32;
                    self.trail.last_mut()?.backup = Some(backup);
                    self.report.errors[1].push(backup - value);
                    self.open(layout, site);
                }
                Some(_) => self.open_many(layout),
                None => {
                    self.open_safe_cells(layout);
                    if self.analysis.find_safe(&effort).ok()?.is_some() {
                        break;
                    }
                }
            }
        }
        let last = self.trail.pop()?;
        let (site, backup) = match self.guesser.forced_guess(&self.analysis) {
            Some((_, Some(win))) => (None, win as f32),
            Some((site, None)) => (Some(site), self.guesser.score(&self.analysis, site)? as f32),
            None => self.sample_guesses(last.error.max(LEAST_ERROR * last.value).max(TINY), rng)?,
        };
        let value = last.value;
        self.report.errors[0].extend(site.map(|_| backup - value));
        self.report.value_samples.push(Visited { backup: Some(backup), ..last }.sample(backup));
        self.close_trail(value, LAMBDA * (backup - value), rng);
        site
    }

    /// Scores some guesses. Gives the one to make, and the best score.
    fn sample_guesses(&mut self, error: f32, rng: &mut ChaCha8Rng) -> Option<(Option<Site>, f32)> {
        let mut cells = self.guesser.candidates(&self.analysis);
        cells.truncate(if rng.random_bool(0.8) { OUTSIDERS.1 } else { cells.len() });
        while cells.len() > FAVOURITES + OUTSIDERS.0 {
            cells.swap_remove(rng.random_range(FAVOURITES..cells.len()));
        }
        let score =
            |&(site, inputs): &(Site, PolicyInputs)| Some((inputs, self.guesser.score(&self.analysis, site)? as f32));
        let mut guesses: Vec<(PolicyInputs, f32)> = cells.iter().map(score).collect::<Option<_>>()?;
        let best = (0..guesses.len()).max_by(|&a, &b| guesses[a].1.total_cmp(&guesses[b].1))?;
        let (made, backup) =
            (if rng.random_bool(EXPLORATION) { rng.random_range(0..cells.len()) } else { best }, guesses[best].1);
        guesses.iter_mut().for_each(|guess| guess.1 /= TEMPERATURE * error);
        self.report.policy_samples.push(PolicySample(guesses));
        Some((Some(cells[made].0), backup))
    }

    fn open_many(&mut self, layout: &Layout) {
        for _ in 0..=SKIPPED {
            self.open_safe_cells(layout);
            self.analysis.field.apply_rules().expect("a real game's clues have a layout");
            if self.analysis.field.safe.len() < MANY {
                break;
            }
        }
    }

    fn open_safe_cells(&mut self, layout: &Layout) {
        std::mem::take(&mut self.analysis.field.safe).into_iter().for_each(|site| _ = self.open(layout, site));
    }

    /// Says whether the cell was clear. A 0 does not spread, just as in the lookahead.
    fn open(&mut self, layout: &Layout, site: Site) -> bool {
        let field = &mut self.analysis.field;
        let cell = field.grid().cell(site).expect("the board is not cropped");
        if !layout.is_mine(cell) {
            field.safe.retain(|&other| other != site);
            field.open(site, layout.size().neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8);
        }
        !layout.is_mine(cell)
    }

    /// Makes samples of the trail, given the value of the position after it and what is passed back of its error.
    fn close_trail(&mut self, mut next: f32, mut error: f32, rng: &mut ChaCha8Rng) {
        for visited in self.trail.drain(..).rev() {
            let (value, target) = (visited.value, visited.backup.unwrap_or(next + error));
            if visited.backup.is_some() || rng.random_bool(KEPT) {
                self.report.value_samples.push(visited.sample(target));
            }
            (next, error) = (value, LAMBDA * (target - value));
        }
    }
}
