//! A screenshot to a board, with no rule for any one game.
//!
//! The `lattice` is found from repeating edges. Each cell becomes a `patch`; those with a glyph fall into
//! look-alike `groups`, whose `shapes` are compared with our own drawings. The `blanks` are told apart by their
//! looks and by the rules, and the solver has the `verdict`. A misread is worse than no answer, so doubt refuses.

mod blanks;
mod counter;
mod drawings;
mod edges;
mod groups;
mod lattice;
mod patch;
mod picture;
mod shapes;
#[cfg(test)]
mod tests;
mod verdict;

use self::edges::Edges;
use self::picture::Picture;
use crate::error::{Error, ErrorKind};
use crate::read::{Count, Reading};

/// Reads the board in a PNG, JPEG or WebP file.
pub(crate) fn read(bytes: &[u8]) -> Result<Reading, Error> {
    let picture = Picture::decode(bytes)?;
    let mut refusal: Option<Error> = None;
    for lattice in lattice::find(&Edges::new(&picture)) {
        match verdict::read(&picture, &lattice) {
            Ok(Some(board)) => {
                let mut reading = Reading { cropped: lattice.cut, ..Reading::new(board, "screenshot") };
                reading.note =
                    Some(format!("read a {} board from the picture; check it against the game", lattice.size));
                if lattice.cut.any() {
                    reading.warnings.push("the picture cuts through the board, so it is taken as cropped".to_owned());
                    return Ok(reading);
                }
                if lattice.touches_the_edge {
                    reading
                        .warnings
                        .push("the board reaches the edge of the picture; if it goes on, add --cropped".to_owned());
                }
                reading.count = counter::read(&picture, &lattice)
                    .map(Count::Left)
                    .filter(|&count| verdict::suits(&reading.board, count));
                return Ok(reading);
            }
            Ok(None) => {}
            // A board in doubt is not passed over for some lesser grid.
            Err(error) => {
                refusal = Some(error);
                break;
            }
        }
    }
    let help = "take a screenshot of the whole board with nothing over it, or type the board in";
    Err(refusal.unwrap_or_else(|| {
        Error::new(ErrorKind::Unreadable, "no Minesweeper board was found in the picture").help(help)
    }))
}
