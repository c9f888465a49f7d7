//! Every tunable of the `best` strategy.

/// The defaults are what plays. The tuner changes them to measure what each part is worth.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "tune", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub(crate) struct Settings {
    /// Boards with at most this many layouts are searched exactly before anything else is tried.
    pub small_endgame: u64,
    /// The most layouts that are searched exactly, at effort 1.
    pub endgame: u64,
    /// The layouts that one exact search may visit, at effort 1.
    pub endgame_work: u64,
    /// Whether 50/50s that can never be resolved are taken at once.
    pub traps: bool,
    /// The second best safety's share in a position's value.
    pub second: f32,
    /// What a free cell adds to it.
    pub progress: f32,
    /// How many cells are tried one reveal ahead.
    pub breadth: usize,
    /// How many cells are tried for a guess that follows another.
    pub inner_breadth: usize,
    /// How many of the best cells are looked at more deeply,
    pub finalists: usize,
    /// if their scores are within this share of the best.
    pub margin: f64,
    /// How many reveals ahead the finalists are followed. Each fourfold effort adds one.
    pub depth: usize,
    /// The work that the lookahead may do for one guess, at effort 1. A unit is about 20 ns.
    pub lookahead_work: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            small_endgame: 400,
            endgame: 3000,
            endgame_work: 1_000_000,
            traps: true,
            second: 0.2,
            progress: 0.02,
            breadth: 10,
            inner_breadth: 2,
            finalists: 3,
            margin: 0.015,
            depth: 2,
            lookahead_work: 10_000_000,
        }
    }
}
