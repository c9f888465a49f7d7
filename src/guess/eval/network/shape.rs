//! The network's shape, and its weights as they are fitted and stored.
//!
//! Each cell's inputs are encoded as a *code*, which is then made again from the *messages* of its neighbours' codes.
//! The sums and maxima of a region's codes go to the value head, which gives the chance of clearing the region and how
//! sure that is. The policy head gives each cell a logit, by which the search picks the guesses to try first.

use super::cell_inputs::CELL_INPUTS;
use super::region_inputs::REGION_INPUTS;

/// The numbers in a vector.
pub const LANES: usize = 16;
/// The length of a cell's code,
pub const CODE: usize = 2 * LANES;
/// and how many times it is made again.
pub const ROUNDS: usize = 2;
/// Each vector of a code takes messages from these directions: the first from the sides, the second from all around.
pub const MESSAGE_DIRECTIONS: [&[usize]; CODE / LANES] = [&[1, 3, 4, 6], &[0, 1, 2, 3, 4, 5, 6, 7]];
/// Messages are summed, and scaled by this.
pub const MESSAGE_SCALE: f32 = 0.4;
/// For unknown and then free cells, the sums and the maxima of their codes. Then the region's own inputs.
pub const HEAD_INPUTS: usize = 4 * CODE + REGION_INPUTS;
pub const WIDE: usize = 64;
pub const NARROW: usize = 32;
/// Sums of codes are scaled by this, to be about as large as the other inputs.
pub const SUM_SCALE: f32 = 0.125;
/// The integer network's activations stop here. Only the sums over a large region come near it.
pub const MAX_ACTIVATION: f32 = 32.0;
/// The first sum, times this, is taken straight off the logarithm of the chance: risks that add up cell by cell.
pub const HAZARD: f32 = 0.5;
/// The logarithm of a region's doubt before the layers have their say.
pub const USUAL_DOUBT: f32 = -7.5;
pub const RANKING: usize = 64;
/// What a candidate's first input, its risk, takes from its logit before the layers have their say.
pub const RISK_PENALTY: f32 = 20.0;

/// What a guess is ranked by: the cell's inputs, its code and its messages, its region's inputs, and the least risk
/// on the board.
pub type PolicyInputs = [f32; POLICY_INPUTS];
pub const POLICY_INPUTS: usize = CELL_INPUTS + 2 * CODE + REGION_INPUTS + 1;

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Default for Layer<IN, OUT> {
    fn default() -> Self {
        Self { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] }
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn parts(&mut self) -> [&mut [f32]; 2] {
        [self.weights.as_flattened_mut(), &mut self.biases]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Encoder {
    pub first: Layer<CELL_INPUTS, CODE>,
    pub rounds: [Layer<{ 2 * CODE }, CODE>; ROUNDS],
}

#[derive(Clone, Debug, Default)]
pub struct Weights {
    /// For unknown cells and for free ones.
    pub encoders: [Encoder; 2],
    pub wide: Layer<HEAD_INPUTS, WIDE>,
    pub narrow: Layer<WIDE, NARROW>,
    pub chance: Layer<NARROW, 1>,
    pub doubt: Layer<NARROW, 1>,
    /// Two layers of their own, which rank guesses.
    pub ranking: Layer<POLICY_INPUTS, RANKING>,
    pub rank: Layer<RANKING, 1>,
}

impl Weights {
    pub fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.layers().flatten()
    }

    /// Each layer's weights, and then its biases.
    pub fn layers(&mut self) -> impl Iterator<Item = [&mut [f32]; 2]> {
        let encoders = self.encoders.iter_mut().flat_map(|Encoder { first, rounds }| {
            std::iter::once(first.parts()).chain(rounds.iter_mut().map(Layer::parts))
        });
        let head = [self.wide.parts(), self.narrow.parts(), self.chance.parts(), self.doubt.parts()];
        encoders.chain(head).chain([self.ranking.parts(), self.rank.parts()])
    }
}

/// What the network says of a region.
#[derive(Clone, Copy, Debug, Default)]
pub struct Judgement {
    /// The chance of clearing the region.
    pub chance: f32,
    /// The mean square of the share by which a look one move ahead will correct the chance.
    pub doubt: f32,
}

impl Judgement {
    /// From the outputs of the two last layers, and the first of the head's inputs.
    pub fn new(chance: f32, doubt: f32, hazard: f32) -> Self {
        Self {
            chance: logistic(chance) * libm::expf(-HAZARD * hazard),
            doubt: libm::expf((USUAL_DOUBT + doubt).clamp(-20.0, 0.0)),
        }
    }
}

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}
