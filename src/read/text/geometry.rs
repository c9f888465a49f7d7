//! Signs that a board is no plain grid of squares. Its numbers count other neighbours, so it is refused by name.

use super::line::Line;
use super::words::{Words, split};
use crate::board::Error;

const HEXAGONAL: &str = "a hexagonal board";
const TRIANGULAR: &str = "a triangular board";
const LAYERED: &str = "a board with more than two dimensions";
pub(in crate::read) const HELP: &str =
    "mine-hint knows only flat grids of squares, where a number counts the eight cells around it";

const KINDS: [(&str, &str); 7] = [
    (
        HEXAGONAL,
        "HEX|HEXES|HEXAGON|HEXAGONS|HEXAGONAL|HEXCELLS|HEXSWEEPER|HEXAMINE|HONEYCOMB|SIX NEIGHBOURS|SIX NEIGHBORS",
    ),
    (TRIANGULAR, "TRIANGULAR|TRIANGLES|TRIANGLE GRID|TRIANGLE BOARD|TRIANGLE CELLS|TRIANGLE MINESWEEPER"),
    (
        "a board that wraps around",
        "TORUS|TOROIDAL|WRAPAROUND|WRAP AROUND|WRAPS|WRAPPED AROUND|WRAPPING AROUND|EDGES WRAP|WRAPPING EDGES|\
         WRAPPING BOARD|WRAP MODE|WRAP ON|WRAP TRUE|CYLINDER|CYLINDRICAL|MOBIUS|KLEIN BOTTLE|SPHERICAL",
    ),
    (LAYERED, "THREE DIMENSIONAL|3 DIMENSIONAL|FOUR DIMENSIONAL|CUBE|LAYER 1|LAYER 2|LAYERS"),
    ("a board whose numbers count a knight's moves", "KNIGHT|KNIGHTS|KNIGHTSWEEPER"),
    (
        "a board with several mines in a cell",
        "MULTIMINE|MULTIMINES|MULTI MINE|MULTI MINES|MINES PER CELL|MINES PER SQUARE",
    ),
    (
        "a board whose numbers follow other rules",
        "LIAR|ORTHOGONAL NEIGHBOURS|ORTHOGONAL NEIGHBORS|NO DIAGONALS|PENTAGONAL",
    ),
];

fn refusal(line: &Line<'_>, sign: &str, kind: &str) -> Error {
    line.blame(Error::unreadable(format!("{sign} {kind}, which is not supported")).help(HELP), line.extent().start)
}

/// Refuses a text in which some line names another kind of board.
pub(super) fn check_words<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> Result<(), Error> {
    for line in lines {
        let text = line.text();
        let words = split(&text);
        let words = Words(&words);
        // On its own, "3D" may be a move.
        let is_layered = words.around("3D|4D").any(|(before, after)| {
            before.ends_with("MINESWEEPER|IS|IN|A|MY") || after.starts_with("MINESWEEPER|MINES|BOARD|GRID|GAME")
        });
        let named = KINDS.iter().find(|(_, phrases)| words.affirms(phrases)).map(|&(kind, _)| kind);
        if let Some(kind) = named.or(is_layered.then_some(LAYERED)) {
            return Err(refusal(line, "this line speaks of", kind));
        }
    }
    Ok(())
}

/// Refuses cells that are drawn in another shape, and rows that are each set off by part of a cell from the last.
pub(super) fn check_rows(block: &[Line<'_>]) -> Result<(), Error> {
    let drawn = |symbols: &str| block.iter().find(|line| line.marks().any(|mark| symbols.contains(mark)));
    let shapes = [(drawn("⬡⬢⬣"), HEXAGONAL), (drawn("△▲").and(drawn("▽▼")), TRIANGULAR)];
    if let Some((line, kind)) = shapes.into_iter().find_map(|(line, kind)| Some((line?, kind))) {
        return Err(refusal(line, "these cells are those of", kind));
    }
    // Each row of single cells, with the place of its last cell and the least distance between two of them.
    let spaced = block.iter().filter(|line| !line.is_listed && line.items().all(|(_, item)| item.len() == 1));
    let rows: Vec<(&Line<'_>, usize, usize)> = spaced
        .filter(|line| !line.chars.iter().any(|symbol| ",;\t".contains(*symbol)))
        .filter_map(|line| {
            let places: Vec<usize> = line.items().map(|(at, _)| at).collect();
            Some((line, *places.last()?, places.windows(2).map(|pair| pair[1] - pair[0]).min()?))
        })
        .collect();
    let pitch = rows.iter().map(|&(.., pitch)| pitch).min().unwrap_or(1);
    let written = block.iter().filter(|line| line.items().nth(1).is_some()).count();
    let mut runs = rows.chunk_by(|one, next| !one.1.abs_diff(next.1).is_multiple_of(pitch));
    match runs.find(|run| run.len() >= 3 && run.len() + 2 >= written) {
        Some(run) => Err(refusal(run[1].0, "the rows are offset like those of", HEXAGONAL)),
        None => Ok(()),
    }
}
