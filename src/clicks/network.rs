//! Scores a choice, with one hidden layer. `tune clicks` fits it.

use super::choices::INPUTS;

pub const HIDDEN: usize = 48;
/// The file holds each weight as a little-endian `i16`, in these units.
const UNIT: f32 = 1.0 / 2048.0;

#[derive(Clone, Debug)]
pub struct Network {
    /// A row for each input, and then the row that makes the score.
    pub rows: Vec<[f32; HIDDEN]>,
}

impl Default for Network {
    fn default() -> Self {
        Self::from_bytes(include_bytes!("weights.bin"))
    }
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |place: usize| UNIT * f32::from(i16::from_le_bytes([bytes[2 * place], bytes[2 * place + 1]]));
        Self { rows: (0..=INPUTS).map(|row| std::array::from_fn(|unit| weight(row * HIDDEN + unit))).collect() }
    }

    #[cfg(feature = "tune")]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes()).collect()
    }

    /// The score, and the hidden layer.
    pub fn score(&self, inputs: &[f32; INPUTS]) -> (f32, [f32; HIDDEN]) {
        let mut hidden = [0.0; HIDDEN];
        for (&input, row) in inputs.iter().zip(&self.rows).filter(|(input, _)| **input != 0.0) {
            hidden.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        (hidden.iter().zip(&self.rows[INPUTS]).map(|(unit, weight)| unit * weight).sum(), hidden)
    }

    /// The place of the best of some choices, and of the first among equals.
    pub fn best(&self, choices: &[super::Choice]) -> usize {
        let scores = choices.iter().map(|choice| self.score(&choice.inputs).0).enumerate();
        scores.reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(0, |best| best.0)
    }
}
