//! The grade of a click, which depends on a few numbers and nothing else.

use schemars::JsonSchema;
use serde::Serialize;

/// A forced guess is poor if it gives up more than this much of the chance of winning.
const POOR_LOSS: f64 = 0.02;
/// In a game that is nearly lost anyway, it is poor if it gives up more than this share of what chance there is.
const POOR_SHARE: f64 = 0.2;
/// Where that chance is not known, it is poor if it is this much riskier than the best guess.
const POOR_RISK: f64 = 0.05;

/// How good a click was, by what the player could see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Grade {
    /// The first click of the game.
    First,
    /// It could not hit a mine.
    Safe,
    /// No cell was safe, and this was about as good as any.
    GoodGuess,
    /// No cell was safe, but another guess was clearly better.
    PoorGuess,
    /// A risk that could never be avoided. It is no mistake, whenever it is taken.
    FiftyFifty,
    /// Any other risk while a cell was safe.
    NeedlessGuess,
    /// It had to hit a mine.
    CertainMine,
}

/// What is known of a click after the first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Figures {
    pub risk: f64,
    pub safe_cell_existed: bool,
    pub is_unavoidable: bool,
    pub best_risk: f64,
    /// The chances of winning after the best move and after this one.
    pub wins: Option<[f64; 2]>,
}

impl Grade {
    pub(super) fn of(figures: Figures) -> Self {
        let is_poor = figures.wins.map_or(figures.risk - figures.best_risk > POOR_RISK, |[best, own]| {
            best - own > POOR_LOSS.min(POOR_SHARE * best)
        });
        match figures {
            Figures { risk: 0.0, .. } => Self::Safe,
            Figures { risk: 1.0, .. } => Self::CertainMine,
            Figures { is_unavoidable: true, .. } => Self::FiftyFifty,
            Figures { safe_cell_existed: true, .. } => Self::NeedlessGuess,
            _ if is_poor => Self::PoorGuess,
            _ => Self::GoodGuess,
        }
    }

    /// Whether the player could have done better.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::PoorGuess | Self::NeedlessGuess | Self::CertainMine)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grade_follows_from_its_numbers() {
        let guess = Figures { risk: 0.2, best_risk: 0.1, ..Figures::default() };
        let cases = [
            (Figures { risk: 0.0, safe_cell_existed: true, ..guess }, Grade::Safe),
            (Figures { risk: 1.0, is_unavoidable: true, ..guess }, Grade::CertainMine),
            (Figures { risk: 0.5, is_unavoidable: true, safe_cell_existed: true, ..guess }, Grade::FiftyFifty),
            (Figures { safe_cell_existed: true, wins: Some([0.5, 0.5]), ..guess }, Grade::NeedlessGuess),
            (Figures { wins: Some([0.5, 0.481]), ..guess }, Grade::GoodGuess),
            (Figures { wins: Some([0.5, 0.479]), ..guess }, Grade::PoorGuess),
            (Figures { wins: Some([0.02, 0.005]), ..guess }, Grade::PoorGuess),
            (guess, Grade::PoorGuess),
            (Figures { best_risk: 0.18, ..guess }, Grade::GoodGuess),
        ];
        for (figures, grade) in cases {
            assert_eq!(Grade::of(figures), grade, "{figures:?}");
        }
    }
}
