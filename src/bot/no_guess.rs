//! Boards that logic alone solves from the first click. Each is proved by playing it from the start.
//!
//! Dealing until one turns up makes all of them equally likely, so that is tried first. Where it would take too
//! long, mines are moved wherever play gets stuck, an idea from Simon Tatham's Mines.

use rand_chacha::ChaCha8Rng;

use super::play_safe_cells;
use crate::board::{Cell, Error, ErrorKind, Site};
use crate::coach::practice;
use crate::explain::Difficulty;
use crate::game::{Deal, Game, Layout, Purpose, below, stream};
use crate::message::message;
use crate::solve::Analysis;

/// The cells of all the boards that are played for one deal: a few seconds.
const WORK: usize = 60_000_000;
/// Up to this share of mines, dealing again and again is worth a long try.
const SPARSE: f64 = 0.24;
/// The cells that are played in that long try, before any mine is moved.
const SPARSE_REJECTION: usize = 1_000_000;
/// The same for a denser board.
const DENSE_REJECTION: usize = 20_000;
/// However small a board is, playing it takes as long as this many cells.
const OVERHEAD: usize = 100;
/// Finding the easiest proof takes as long as playing the board this many times.
const PROOF: usize = 30;

struct Dealer<'a> {
    deal: &'a Deal,
    rng: ChaCha8Rng,
    analysis: Analysis,
    spent: usize,
}

impl Deal {
    /// Game number `game` of a seed, among the boards that logic alone solves from the first click.
    ///
    /// ```
    /// use mine_hint::{Deal, Game, Level, Options, Start, State, hint};
    ///
    /// let layout = Deal::level(Level::Beginner, Start::Opening).no_guess_layout(7, 0)?;
    /// let mut game = Game::new(&layout);
    /// game.open(layout.first());
    /// while game.state() == State::Playing {
    ///     let hint = hint(&game.visible(), &Options::default())?;
    ///     game.open(hint.safe_cells().next().expect("no guess is needed"));
    /// }
    /// assert_eq!(game.state(), State::Won);
    /// # Ok::<(), mine_hint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If none is found within a few seconds' work, as happens with too many mines.
    pub fn no_guess_layout(&self, seed: u64, game: u64) -> Result<Layout, Error> {
        self.layout_needing(None, seed, game)
    }

    /// The same, among the boards that need a kind of logic at least once.
    pub(crate) fn layout_needing(&self, logic: Option<Difficulty>, seed: u64, game: u64) -> Result<Layout, Error> {
        let mut dealer =
            Dealer { deal: self, rng: stream(seed, game, Purpose::Dealing), analysis: Analysis::default(), spent: 0 };
        let rejection = if dealer.density() <= SPARSE { SPARSE_REJECTION } else { DENSE_REJECTION };
        while dealer.spent < WORK {
            let mut layout = self.draw(&mut dealer.rng);
            let mut repairs = if dealer.spent < rejection { 0 } else { self.size().area() };
            loop {
                let is_solved = dealer.solves(&layout);
                if is_solved && logic.is_none_or(|logic| dealer.needs(&layout, logic)) {
                    return Ok(layout);
                }
                if is_solved || repairs == 0 || dealer.spent >= WORK {
                    break;
                }
                dealer.repair(&mut layout);
                repairs -= 1;
            }
        }
        let (size, mines) = (self.size(), self.mines());
        Err(Error::new(
            ErrorKind::Budget,
            match logic {
                Some(logic) => message!(NoBoardThatNeeds { size, mines, logic: format!("{logic:?}") }),
                None => message!(NoBoardWithoutGuess { size, mines }),
            },
        ))
    }
}

impl Dealer<'_> {
    fn density(&self) -> f64 {
        self.deal.mines() as f64 / self.deal.size().area() as f64
    }

    /// If it does not, the analysis is left where it got stuck.
    fn solves(&mut self, layout: &Layout) -> bool {
        let mut game = Game::begun(layout);
        self.analysis.load(&game.visible());
        let solved = play_safe_cells(&mut self.analysis, &mut game).is_none();
        self.spent += layout.size().area() + OVERHEAD + self.analysis.counter.work() as usize;
        solved
    }

    fn needs(&mut self, layout: &Layout, logic: Difficulty) -> bool {
        let (is_needed, proofs) = practice::needs(layout, logic, &mut self.analysis);
        self.spent += (1 + PROOF * proofs) * (layout.size().area() + OVERHEAD);
        is_needed
    }

    /// In each stuck component, makes one clue's unknown cells all clear or all mines.
    fn repair(&mut self, layout: &mut Layout) {
        let (Analysis { field, counter, .. }, density) = (&self.analysis, self.density());
        let (rng, cell) =
            (&mut self.rng, |site: Site| field.grid().cell(site).expect("a whole board has no unseen cells"));
        // Indexed by whether they are mines: the cells that can be changed without anyone having seen it.
        let mut unseen: [Vec<Cell>; 2] = Default::default();
        field.interior().map(cell).for_each(|cell| unseen[usize::from(layout.is_mine(cell))].push(cell));

        // Whichever keeps the unseen part as dense as the whole, so that mines do not pile up at the end.
        let crowded = unseen[1].len() as f64 > density * (unseen[0].len() + unseen[1].len()) as f64;
        let fill = if unseen.iter().any(Vec::is_empty) { below(rng, 2) == 0 } else { crowded };
        let changes = |clue: Site| {
            if fill { field.state(clue).unknown_count() - field.state(clue).need() } else { field.state(clue).need() }
        };
        let easiest = counter
            .components()
            .filter_map(|component| component.clues.iter().min_by_key(|&&clue| (changes(clue), below(rng, 1 << 16))));
        let mut wanted: Vec<(Cell, bool)> =
            easiest.flat_map(|&clue| field.unknowns_around(clue)).map(|site| (cell(site), fill)).collect();
        if wanted.is_empty() {
            // The rest is walled in by mines, so make a door.
            let wall: Vec<Site> = field
                .grid()
                .sites()
                .filter(|&site| field.state(site).is_mine() && field.state(site).unknown_count() > 0)
                .collect();
            wanted.extend(wall.get(below(rng, wall.len().max(1))).map(|&site| (cell(site), false)));
        }

        let size = layout.size();
        for (target, mine) in wanted {
            if layout.is_mine(target) == mine {
                continue;
            }
            let pool = &mut unseen[usize::from(mine)];
            let free = |other: &Cell| layout.is_mine(*other) == mine && other.distance(layout.first()) > 1;
            let partner = match pool.len() {
                0 => (0..size.area()).map(|_| size.cell(below(rng, size.area()))).find(free),
                len => Some(pool.swap_remove(below(rng, len))),
            };
            partner.into_iter().for_each(|partner| layout.swap(target, partner));
        }
    }
}
