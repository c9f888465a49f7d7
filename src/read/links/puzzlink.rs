//! The links of puzz.link: `?mines/WIDTH/HEIGHT/CELLS`, where a digit is a clue and a letter a run of hidden cells.

use super::fields::{self, Link};
use super::{Content, Format, LinkFormat};
use crate::board::{Board, Error, Tile};
use crate::read::fault::{FileFormat, ReadFault, ReadRemark, damage};

pub(super) const LINK: LinkFormat = LinkFormat {
    format: Format { form: "puzzlink", name: FileFormat::FormatPuzzLink },
    claims: |link| path(link).is_some(),
    parse,
};

/// What follows the name of the puzzle.
fn path(link: Link<'_>) -> Option<&str> {
    let (_, path) = ["mines/", "mines_edit/", "mines_play/"]
        .iter()
        .find_map(|name| link.0.split_once(&format!("?{name}")).or(link.0.split_once(&format!("&{name}"))))?;
    path.trim_end_matches('.').split(['&', '#']).next()
}

fn parse(link: Link<'_>) -> Result<Content, Error> {
    if path(link).is_some_and(|path| path.starts_with("v:")) {
        return Err(Error::usage(ReadFault::OtherRules { shape: "other", setting: "v:".to_owned() }));
    }
    let mut parts = path(link).unwrap_or_default().split('/');
    let mut next = || parts.next().unwrap_or_default();
    let size = fields::size(fields::number(next(), "the width")?, fields::number(next(), "the height")?)?;
    let mut tiles = Vec::new();
    for (index, symbol) in next().chars().enumerate() {
        let (tile, length) = match symbol {
            '0'..='8' => (Tile::Clue(symbol as u8 - b'0'), 1),
            'g'..='z' => (Tile::Hidden, usize::from(symbol as u8 - b'f')),
            '.' => return Err(Error::usage(ReadFault::ClueWithoutNumber { character: index + 1 })),
            _ => return Err(fields::stray(symbol, index, "the cells")),
        };
        if tiles.len() + length > size.area() {
            return Err(damage(format!("character {} of the cells is past a {size} board", index + 1)));
        }
        tiles.resize(tiles.len() + length, tile);
    }
    let (given, area) = (tiles.len(), size.area());
    let warning = (given < area).then_some(ReadRemark::LinkEndsEarly { given, area });
    tiles.resize(area, Tile::Hidden);
    Ok(Content::Position { board: Board::from_tiles(size, tiles), mines: None, warning })
}
