//! The links of minesweepr's analyzer: `w=`, `h=`, `mines=`, and `board=` with the rows, most often joined by colons.

use super::fields::{self, Link};
use super::{Content, Format, LinkFormat};
use crate::board::{Board, Error, Tile};
use crate::read::fault::{FileFormat, ReadFault, damage};

pub(super) const LINK: LinkFormat = LinkFormat {
    format: Format { form: "minesweepr-link", name: FileFormat::FormatMinesweepr },
    claims: |link| link.get("w").is_some() && (link.get("board").is_some() || link.0.contains("minesweepr")),
    parse,
};

fn parse(link: Link<'_>) -> Result<Content, Error> {
    if let Some(topology) = link.get("topo").filter(|&topology| !["grid", ""].contains(&topology)) {
        let shape = match topology {
            "torus" => "wrapping",
            "hex" => "hexagonal",
            _ => "other",
        };
        return Err(Error::usage(ReadFault::OtherRules {
            shape,
            setting: format!("topo={}", topology.escape_debug()),
        }));
    }
    let number = |key: &str| fields::number(link.need(key)?, &format!("{key}="));
    let size = fields::size(number("w")?, number("h")?)?;
    // A density gives no total.
    let is_density = |mines: &str| mines.ends_with('%') || mines.contains('.') && mines.parse::<f64>().is_ok();
    let mines = link.get("mines").filter(|mines| !is_density(mines)).map(|_| number("mines")).transpose()?;
    let data = link.raw("board").ok_or_else(|| damage("it has no board="))?;
    // A dot is a 0, so it is the full stop of a sentence only if the board has no room for it.
    let full_length = size.area() + data.matches(':').count();
    let data = data.strip_suffix('.').filter(|data| data.len() == full_length).unwrap_or(data);

    let mut tiles = Vec::new();
    let rows: Vec<&str> = match data.contains(':') || !data.is_ascii() {
        true => data.split(':').collect(),
        false => (0..data.len()).step_by(size.width()).map(|at| &data[at..data.len().min(at + size.width())]).collect(),
    };
    for (number, row) in (1..).zip(rows) {
        let field = format!("row {number} of board=");
        if number > size.height() || row.len() != size.width() {
            return Err(damage(format!("{field}, of length {}, does not fit a {size} board", row.len())));
        }
        for (index, symbol) in row.chars().enumerate() {
            tiles.push(match symbol {
                // The last two are mines that the analyzer knows of, and the player does not.
                'x' | 'X' | 'm' | 'o' => Tile::Hidden,
                'f' | 'F' | '!' => Tile::Flag,
                '.' => Tile::Clue(0),
                '0'..='8' => Tile::Clue(symbol as u8 - b'0'),
                _ => return Err(fields::stray(symbol, index, &field)),
            });
        }
    }
    if tiles.len() < size.area() {
        return Err(damage(format!("board= ends after row {} of {}", tiles.len() / size.width(), size.height())));
    }
    Ok(Content::Position { board: Board::from_tiles(size, tiles), mines, warning: None })
}
