//! Signs that a board is no plain grid of squares. Its numbers count other neighbours, so it is refused by name.

use super::fault::TextFault;
use super::line::Line;
use super::phrases::{Phrase, split};
use crate::board::Error;

/// Each shape, as the catalogue calls it, and the phrases that name it.
const SHAPES: [(&str, &str); 7] = [
    (
        "hexagonal",
        "HEX|HEXES|HEXAGON|HEXAGONS|HEXAGONAL|HEXCELLS|HEXSWEEPER|HEXAMINE|HONEYCOMB|SIX NEIGHBOURS|SIX NEIGHBORS",
    ),
    ("triangular", "TRIANGULAR|TRIANGLES|TRIANGLE GRID|TRIANGLE BOARD|TRIANGLE CELLS|TRIANGLE MINESWEEPER"),
    (
        "wrapping",
        "TORUS|TOROIDAL|WRAPAROUND|WRAP AROUND|WRAPS|WRAPPED AROUND|WRAPPING AROUND|EDGES WRAP|WRAPPING EDGES|\
         WRAPPING BOARD|WRAP MODE|WRAP ON|WRAP TRUE|CYLINDER|CYLINDRICAL|MOBIUS|KLEIN BOTTLE|SPHERICAL",
    ),
    ("layered", "THREE DIMENSIONAL|3 DIMENSIONAL|FOUR DIMENSIONAL|CUBE|LAYER 1|LAYER 2|LAYERS"),
    ("knight", "KNIGHT|KNIGHTS|KNIGHTSWEEPER"),
    ("multimine", "MULTIMINE|MULTIMINES|MULTI MINE|MULTI MINES|MINES PER CELL|MINES PER SQUARE"),
    ("other", "LIAR|ORTHOGONAL NEIGHBOURS|ORTHOGONAL NEIGHBORS|NO DIAGONALS|PENTAGONAL"),
];

fn refusal(line: &Line<'_>, sign: &'static str, shape: &'static str) -> Error {
    line.refuse(TextFault::OtherGeometry { sign, shape }, line.extent().start)
}

/// Refuses a text in which some line names another kind of board.
pub(super) fn check_words<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> Result<(), Error> {
    for line in lines {
        let text = line.text();
        let words = split(&text);
        let words = Phrase(&words);
        // On its own, "3D" may be a move.
        let is_layered = words.around("3D|4D").any(|(before, after)| {
            before.ends_with("MINESWEEPER|IS|IN|A|MY") || after.starts_with("MINESWEEPER|MINES|BOARD|GRID|GAME")
        });
        let named = SHAPES.iter().find(|(_, phrases)| words.affirms(phrases)).map(|&(shape, _)| shape);
        if let Some(shape) = named.or(is_layered.then_some("layered")) {
            return Err(refusal(line, "words", shape));
        }
    }
    Ok(())
}

/// Refuses cells that are drawn in another shape, and rows that are each set off by part of a cell from the last.
pub(super) fn check_rows(block: &[Line<'_>]) -> Result<(), Error> {
    let drawn = |symbols: &str| block.iter().find(|line| line.marks().any(|mark| symbols.contains(mark)));
    let shapes = [(drawn("⬡⬢⬣"), "hexagonal"), (drawn("△▲").and(drawn("▽▼")), "triangular")];
    if let Some((line, shape)) = shapes.into_iter().find_map(|(line, shape)| Some((line?, shape))) {
        return Err(refusal(line, "cells", shape));
    }
    // Each row of single cells, with the place of its last cell and the least distance between two of them.
    let spaced = block.iter().filter(|line| !line.is_listed && line.items().all(|(_, item)| item.len() == 1));
    let rows: Vec<(&Line<'_>, usize, usize)> = spaced
        .filter(|line| line.delimiters() == 0)
        .filter_map(|line| {
            let places: Vec<usize> = line.items().map(|(at, _)| at).collect();
            Some((line, *places.last()?, places.windows(2).map(|pair| pair[1] - pair[0]).min()?))
        })
        .collect();
    let pitch = rows.iter().map(|&(.., pitch)| pitch).min().unwrap_or(1);
    let written = block.iter().filter(|line| line.items().nth(1).is_some()).count();
    let mut runs = rows.chunk_by(|one, next| !one.1.abs_diff(next.1).is_multiple_of(pitch));
    match runs.find(|run| run.len() >= 3 && run.len() + 2 >= written) {
        Some(run) => Err(refusal(run[1].0, "offsets", "hexagonal")),
        None => Ok(()),
    }
}
