//! All that the tuner in tools/tune may use beyond the public interface. It can change in any release.

use rand_chacha::ChaCha8Rng;

pub use crate::board::Site;
pub use crate::bot::play_safe_cells;
pub use crate::bot::pool::run_in_order;
use crate::game::{Deal, Game, Layout};
pub use crate::game::{Purpose, bbbv, stream};
pub use crate::guess::search::book::{MOST_OPENED, key as book_key};
pub use crate::guess::search::symmetry::Symmetry;
pub use crate::guess::{Choice, Guesser, NetworkSource, Score, Settings, Wanted};
pub use crate::power::Power;
pub use crate::solve::Analysis;
pub use crate::work::Effort;

/// The network that judges positions.
pub mod network {
    pub use crate::guess::eval::network::features::{CellFeatures, Features, Links, Region};
    pub use crate::guess::eval::network::shape::*;
    pub use crate::guess::eval::network::{DENSITIES, Network, SIDES};
}

/// The planner for the fewest clicks.
pub mod clicks {
    pub use crate::clicks::choices::{Choice, INPUTS};
    pub use crate::clicks::network::{HIDDEN, Network};
    pub use crate::clicks::play_through;
}

/// The networks that read screenshots.
pub mod sight {
    use crate::board::{ErrorKind, Position};
    pub use crate::vision::cells::grounds::{Grid, Round, rehearse};
    pub use crate::vision::classify::label::{CLASSES, Chances, Class, Ground, Label, Measures, Symbol};
    pub use crate::vision::classify::network::{LayerShape, Network, Trace, add_product};
    pub use crate::vision::classify::window::{CLOSE_UP, View, Window};
    pub use crate::vision::pixels::picture::{Colour, brightness, contrast};
    pub use crate::vision::pixels::projection::{Point, Projection, corners};

    /// What a picture's file shows of a game that is not lost, without its counter, and the corners of its grid.
    pub fn look(file: &[u8]) -> Result<(Position, [Point; 4]), ErrorKind> {
        let mut shot = crate::vision::read(file).map_err(|error| error.kind())?;
        shot.seen.count = None;
        let position = shot.seen.position().map_err(|error| error.kind())?;
        shot.losing.map_or(Ok((position, shot.placement.corners)), |_| Err(ErrorKind::GameOver))
    }
}

/// Opens a cell, and gives the numbers that come up.
pub fn open(game: &mut Game, site: Site) -> Vec<(Site, u8)> {
    let progress = game.progress();
    game.open_site(site);
    game.opened_since(progress).collect()
}

pub fn cells_opened(game: &Game) -> usize {
    game.progress()
}

/// A layout, and its number of mines.
pub fn draw(deal: &Deal, rng: &mut ChaCha8Rng) -> (Layout, usize) {
    (deal.draw(rng), deal.mines())
}
