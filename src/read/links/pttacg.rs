//! The links of the PTTACG calculator, which LlamaSweeper and JSMinesweeper take too.
//!
//! `b=` is the size and `m=` the mines, five cells to a digit. LlamaSweeper may add the clicks, in `c=`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::fields::{self, Link};
use super::record::{Click, Record};
use super::{Content, Format, LinkFormat};
use crate::board::{Cell, Error, Level, Size};
use crate::game::Move;
use crate::read::fault::{FileFormat, damage};

pub(super) const LINK: LinkFormat = LinkFormat {
    format: Format { form: "llamasweeper-link", name: FileFormat::FormatPttacg },
    claims: |link| link.get("b").is_some() && link.get("m").is_some(),
    parse,
};

const CELLS_PER_DIGIT: u32 = 5;
/// What the two bits before each click stand for. The fourth value ends the list.
const ACTIONS: [fn(Cell) -> Move; 3] = [Move::Open, Move::Flag, Move::Chord];

fn parse(link: Link<'_>) -> Result<Content, Error> {
    let size = size(link.need("b")?)?;
    let digits = fields::cell_digits(link.need("m")?, CELLS_PER_DIGIT, size, "m=")?;
    let mut bits = fields::bits(digits, CELLS_PER_DIGIT);
    let mines = bits.by_ref().take(size.area()).collect();
    if bits.any(|mine| mine) {
        return Err(damage("the last character of m= has a mine outside the board"));
    }
    let clicks = link.get("c").filter(|data| !data.is_empty()).map(|data| clicks(data, size)).transpose()?;
    Record::new(size, mines, clicks.unwrap_or_default()).map(Content::Game)
}

fn size(code: &str) -> Result<Size, Error> {
    match code {
        "1" => Ok(Level::Beginner.size()),
        "2" => Ok(Level::Intermediate.size()),
        "3" => Ok(Level::Expert.size()),
        _ => {
            let (width, height) = code.split_at_checked(code.len() / 2).unwrap_or_default();
            fields::size(fields::number(width, "the width in b=")?, fields::number(height, "the height in b=")?)
        }
    }
}

fn clicks(data: &str, size: Size) -> Result<Vec<Click>, Error> {
    let bytes = URL_SAFE_NO_PAD
        .decode(data.trim_end_matches('='))
        .map_err(|_| damage(format!("c=, of length {}, is cut short or is not base64", data.len())))?;
    let mut bits = fields::bits(bytes, u8::BITS);
    let mut take = |count: u32| (0..count).try_fold(0, |value, _| Some(2 * value + usize::from(bits.next()?)));
    let mut clicks = Vec::new();
    loop {
        let number = clicks.len() + 1;
        let cut = || damage(format!("c= is cut short at click {number}"));
        let Some(&action) = ACTIONS.get(take(2).ok_or_else(cut)?) else { break };
        // Clicks count their cells column by column.
        let index = take(size.area().next_power_of_two().ilog2()).ok_or_else(cut)?;
        if index >= size.area() {
            return Err(damage(format!("click {number} of c= is outside the board")));
        }
        clicks.push((action(Cell::new(index % size.height(), index / size.height())), None));
    }
    match take(u8::BITS) {
        Some(_) => Err(damage(format!("c= goes on after click {}, its last", clicks.len()))),
        None => Ok(clicks),
    }
}
