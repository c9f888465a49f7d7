//! Plays a game and says what each of its positions turned out to be worth.
//!
//! A win or a loss is a very noisy measure. So a position's worth is taken to be its guess's score, which averages
//! over everything that the guess could show, corrected by how much better or worse than expected the game went on.

use std::sync::Arc;

use rand_chacha::ChaCha8Rng;

use crate::board::Site;
use crate::game::{Game, Layout, State, below};
use crate::guess::network::{Networks, VALUE_INPUTS};
use crate::guess::{Guesser, Settings, Summary, Traits};
use crate::solve::Analyst;
use crate::work::Effort;

/// How much of the correction is applied. Less than all trades a little bias for less noise.
const TRUST_IN_PLAY: f64 = 0.7;
/// Beside the most promising cells, this many others are scored, so that the prior learns from its oversights.
const OUTSIDERS: usize = 2;
/// Each score is raised by a random share up to this before the best is played, so that near misses are seen too.
const EXPLORATION: f64 = 0.02;

/// The best cells are also tried on the side, each up to the next guess. That is far cheaper than scoring.
const SIDE_CELLS: usize = 5;

pub(super) struct PositionSample {
    pub inputs: [f32; VALUE_INPUTS],
    pub ceiling: f32,
    pub worth: f32,
    /// How far on in the list another cell's sample from the same position and layout is, or 0 if there is none.
    pub sibling: i8,
}

#[derive(Default)]
pub(super) struct Samples {
    pub positions: Vec<PositionSample>,
    /// A cell, and its score as a share of the best.
    pub cells: Vec<(Traits, f32)>,
}

/// A guess that was played.
struct Step {
    before: Summary,
    score: f64,
    /// None if it was a mine, or the rest was worked out exactly.
    after: Option<Summary>,
}

pub(super) struct SelfPlay {
    analyst: Analyst,
    side_line: Analyst,
    guesser: Guesser,
    effort: Effort,
}

impl SelfPlay {
    pub fn new(networks: &Arc<Networks>, settings: Settings) -> Self {
        let mut guesser = Guesser::default();
        (guesser.settings, guesser.lookahead.networks) = (settings, Arc::clone(networks));
        Self { analyst: Analyst::default(), side_line: Analyst::default(), guesser, effort: Effort::default() }
    }

    pub fn play(&mut self, layout: &Layout, rng: &mut ChaCha8Rng, samples: &mut Samples) {
        let (mut game, mut steps) = (Game::new(layout), Vec::new());
        game.open(layout.first());
        self.analyst.load(&game.visible());
        self.side_line.counter.clear();
        while crate::bot::play_safe_cells(&mut self.analyst, &mut game).is_some() {
            let before = self.guesser.lookahead.summary(&self.analyst);
            let forced = self.guesser.provably_best(&self.analyst, &self.effort);
            if let Some(win) = forced.and_then(|choice| choice.win) {
                steps.push(Step { before, score: win, after: None });
                break;
            }
            let Some((site, score)) = self.pick(&game, forced.map(|choice| choice.site), rng, samples) else {
                return;
            };
            let progress = game.progress();
            game.open_site(site);
            let shown = game.opened_since(progress).next();
            let after = shown.and_then(|(_, number)| {
                self.guesser.lookahead.summary_after(&self.analyst, site, number, &self.guesser.settings)
            });
            steps.push(Step { before, score, after });
            game.opened_since(progress).for_each(|(site, number)| self.analyst.field.open(site, number));
        }
        self.learn(steps, game.state() != State::Lost, samples);
    }

    /// A cell to play, and the best score.
    fn pick(
        &mut self,
        game: &Game,
        forced: Option<Site>,
        rng: &mut ChaCha8Rng,
        samples: &mut Samples,
    ) -> Option<(Site, f64)> {
        let Guesser { lookahead, settings, .. } = &mut self.guesser;
        let mut cells: Vec<(Site, Traits)> = Vec::new();
        if forced.is_none() {
            cells.extend(lookahead.candidates(&self.analyst, settings).iter().map(|cell| (cell.site, cell.traits)));
        }
        for place in settings.breadth..cells.len().min(settings.breadth + OUTSIDERS) {
            let outsider = place + below(rng, cells.len() - place);
            cells.swap(place, outsider);
        }
        cells.truncate(settings.breadth + OUTSIDERS);
        let sites: Vec<Site> = cells.iter().map(|&(site, _)| site).chain(forced).collect();
        let scores = lookahead.scores(&self.analyst, &sites, settings, &self.effort);
        let best = scores.first()?.value;
        if below(rng, 4) == 0 {
            let share = |site: Site| Some((scores.iter().find(|score| score.site == site)?.value / best) as f32);
            samples.cells.extend(cells.iter().filter_map(|&(site, traits)| Some((traits, share(site)?))));
        }
        if settings.fitted {
            let mut tried: Vec<PositionSample> = scores
                .iter()
                .take(SIDE_CELLS)
                .filter_map(|score| self.try_on_the_side(game.clone(), score.site))
                .collect();
            let count = tried.len();
            (0..count)
                .filter(|_| count > 1)
                .for_each(|place| tried[place].sibling = ((place + 1) % count) as i8 - place as i8);
            samples.positions.append(&mut tried);
        }
        let raised = scores
            .iter()
            .map(|score| (score.value * (1.0 + EXPLORATION * below(rng, 1000) as f64 / 1000.0), score.site));
        Some((raised.max_by(|a, b| a.0.total_cmp(&b.0))?.1, best))
    }

    /// If opening a cell frees others: the position after it, worth what the network makes of the next guess's.
    fn try_on_the_side(&mut self, mut game: Game, site: Site) -> Option<PositionSample> {
        let (Guesser { lookahead, settings, .. }, progress) = (&mut self.guesser, game.progress());
        game.open_site(site);
        let (_, number) = game.opened_since(progress).next()?;
        let after = lookahead
            .summary_after(&self.analyst, site, number, settings)
            .filter(|after| after.frees_any && !after.solved)?;
        self.side_line.field.copy_from(&self.analyst.field);
        game.opened_since(progress).for_each(|(site, number)| self.side_line.field.open(site, number));
        let stuck = crate::bot::play_safe_cells(&mut self.side_line, &mut game);
        let worth = stuck.map_or(1.0, |_| lookahead.summary(&self.side_line).value(Some(&lookahead.networks)));
        Some(PositionSample { inputs: after.inputs, ceiling: after.ceiling, worth: worth as f32, sibling: 0 })
    }

    /// Works back from the end of the game. Before there are networks, a position is worth the game's result.
    fn learn(&self, steps: Vec<Step>, survived: bool, samples: &mut Samples) {
        let networks = self.guesser.settings.fitted.then_some(&*self.guesser.lookahead.networks);
        let mut worth = f64::from(survived);
        let mut record = |summary: &Summary, worth: f64| {
            samples.positions.push(PositionSample {
                inputs: summary.inputs,
                ceiling: summary.ceiling,
                worth: worth as f32,
                sibling: 0,
            });
        };
        for step in steps.iter().rev() {
            if let Some(after) = step.after.as_ref().filter(|after| !after.solved) {
                record(after, worth);
            }
            worth = match (&step.after, networks) {
                (None, None) => f64::from(survived) * step.score,
                (Some(_), None) => worth,
                (None, Some(_)) => step.score,
                (Some(after), Some(_)) => step.score + TRUST_IN_PLAY * (worth - after.value(networks)),
            };
            record(&step.before, worth);
        }
    }
}
