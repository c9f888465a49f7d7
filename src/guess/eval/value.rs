//! What a position is worth.

use crate::board::Site;

#[derive(Clone, Copy, Debug)]
pub struct Value {
    /// The network's is the chance of winning. The blend's only compares positions that are as many reveals on.
    pub score: f64,
    /// The root mean square by which a look one move ahead will correct the network's score.
    pub error: f64,
    /// A live cell that costs nothing to open next: it is safe, or one of a 50/50 that is sure to come.
    pub free_cell: Option<Site>,
}
