//! Estimates how likely an unknown cell is to end up in a 50/50, for the network's inputs.
//!
//! Cells are *sealed* when every site that could tell them apart is a mine or the wall.

use crate::board::Site;
use crate::guess::eval::marginals::Marginals;
use crate::solve::Field;

/// A pair that is sealed less often than this is not checked against the clues.
const REMOTE: f32 = 0.002;

/// The chances of a 50/50 with a cell beside it, and of one between the diagonals of a 2x2 square.
#[inline(always)]
pub(super) fn chances(field: &Field, marginals: &Marginals, site: Site) -> (f32, f32) {
    let window = marginals.window(site);
    (pairs(field, marginals, site, window), squares(window))
}

/// A pair is sealed if the three sites off each of its ends are mines.
#[inline(always)]
fn pairs(field: &Field, marginals: &Marginals, site: Site, window: [&[f32; 5]; 5]) -> f32 {
    let column = |col: usize| window[1][col] * window[2][col] * window[3][col];
    let row = |row: usize| window[row][1] * window[row][2] * window[row][3];
    let stride = field.grid().stride() as i32;
    let ways = [
        (1, stride, column(1) * column(4), window[2][3]),
        (-1, stride, column(3) * column(0), window[2][1]),
        (stride, 1, row(1) * row(4), window[3][2]),
        (-stride, 1, row(3) * row(0), window[1][2]),
    ];
    let mut sum = 0.0;
    for (along, across, sealing, other) in ways {
        if (sealing > REMOTE) & (0.0 < other) & (other < 1.0) {
            sum += sealing * chance_of_one(field, marginals, site, along, across);
        }
    }
    sum
}

/// The chance that just one of a cell and the next one `along` is a mine, if they are sealed.
fn chance_of_one(field: &Field, marginals: &Marginals, site: Site, along: i32, across: i32) -> f32 {
    let (one, other) = (marginals.chance(site), marginals.chance(site.offset(along)));
    let mut chance = one + other - 2.0 * one * other;
    let (behind, beyond) = (-along, 2 * along);
    let ends = [behind - across, behind, behind + across, beyond - across, beyond, beyond + across];
    for clue in field.clues_around(site) {
        let shared = |&end: &Site| field.grid().is_near(clue, end) & field.state(end).is_unknown();
        match field.state(clue).need() - ends.iter().map(|&step| site.offset(step)).filter(shared).count() as i32 {
            ..1 => return 0.0,
            1 => chance = (one + other).min(1.0),
            _ => {}
        }
    }
    chance
}

/// A square is sealed if the four sites beyond its corners are mines.
#[inline(always)]
fn squares(window: [&[f32; 5]; 5]) -> f32 {
    let mut sum = 0.0;
    for (top, left) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
        let (above, below) = (window[top - 1], window[top + 2]);
        let sealing = above[left - 1] * above[left + 2] * below[left - 1] * below[left + 2];
        let (a, b, c, d) = (window[top][left], window[top + 1][left + 1], window[top][left + 1], window[top + 1][left]);
        // One of the two is 0 unless all four cells are unknown.
        sum += 4.0 * sealing * (a * b * (1.0 - c) * (1.0 - d)).min(c * d * (1.0 - a) * (1.0 - b));
    }
    sum
}
