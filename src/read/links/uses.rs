//! A text with links in it, as a board, as games or as layouts.

use std::ops::RangeInclusive;

use super::{Content, Found, find, locate, mbf, replay, tatham_save};
use crate::board::{Advice, Count, Error, ErrorKind, Observation};
use crate::game::Layout;
use crate::message::Message;
use crate::read::fault::{ReadFault, ReadRemark};
use crate::read::reading::Reading;
use crate::read::recordings::{Recording, gather};
use crate::read::text::{self, Dialect};

/// A text that [`is_link`].
#[derive(Clone, Debug)]
pub(crate) struct Links(pub(in crate::read) String);

/// Whether a text is a web address, or holds a link, a game ID, another program's saved game or an MBF file in hex.
pub(crate) fn is_link(text: &str) -> bool {
    find::is_address(text) || find_all(text).next().is_some()
}

/// The one file that a text is, or else each link in it. A link is parsed only when it is asked for.
fn find_all(text: &str) -> impl Iterator<Item = Found> {
    let file = replay::find(text).or_else(|| tatham_save::find(text));
    let mut all = find::links(if file.is_some() { "" } else { text });
    // Hex comes last, since a line of a wrapped link can look like it.
    file.or_else(|| all.next()).or_else(|| mbf::find_hex(text)).into_iter().chain(all)
}

impl Links {
    /// The numbers of the lines that a link is on.
    fn lines(&self, link: &Found) -> RangeInclusive<usize> {
        let line = |offset: usize| 1 + self.0[..offset].matches('\n').count();
        line(link.span.start)..=line(link.span.end)
    }

    /// A grid above or below a link, which then only says where the grid came from.
    fn grid_beside(&self, link: &Found, dialect: &Dialect) -> Option<Reading> {
        let own = self.lines(link);
        let lines = (1..).zip(self.0.split('\n'));
        let rest: String =
            lines.flat_map(|(number, line)| [if own.contains(&number) { "" } else { line }, "\n"]).collect();
        let mut grid = text::read(&rest, dialect).ok()?;
        grid.warnings.push(ReadRemark::GridBesideLink { format: link.format.name, line: *own.start() }.into());
        let size = grid.seen.board.size();
        (size.width().min(size.height()) > 1).then_some(grid)
    }

    pub fn reading(&self, dialect: &Dialect) -> Result<Reading, Error> {
        let (text, mut all) = (&self.0, find_all(&self.0));
        let link = all.next().ok_or_else(|| Error::unreadable(ReadFault::NoBoardInLink))?;
        if let Some(grid) = self.grid_beside(&link, dialect) {
            return Ok(grid);
        }
        let (own, format) = (self.lines(&link), link.format);
        let gap = "\n".repeat(own.end() - own.start());
        text::check_geometry(&[&text[..link.span.start], &gap, &text[link.span.end..]].concat())?;
        if let Some(second) = all.next() {
            return Err(locate(Error::new(ErrorKind::Ambiguous, ReadFault::SecondLink), text, second.span.start));
        }
        let (board, mines, warning) = match link.content(text)? {
            Content::Position { board, mines, warning } => (board, mines, warning),
            Content::Game(record) if record.is_bare() => return Err(ReadFault::layout_for_a_board()),
            Content::Game(record) => (record.visible()?, Some(record.total()), None),
        };
        let others = (1..).zip(text.lines()).filter(|(number, line)| !own.contains(number) && !line.trim().is_empty());
        let unused = others.map(|(number, _)| number).collect();
        Ok(Reading {
            note: Some(ReadRemark::ReadFromLink { size: board.size(), format: format.name, unused }.into()),
            warnings: warning.into_iter().map(Message::from).collect(),
            ..Reading::of(Observation { count: mines.map(Count::Total), ..Observation::new(board) }, format.form)
        })
    }

    /// The game in each link, unless the text holds a position.
    pub fn games(&self) -> Option<Result<Vec<Recording>, Error>> {
        let mut all = find_all(&self.0).peekable();
        let first = all.peek()?;
        if matches!(first.content, Ok(Content::Position { .. }))
            || self.grid_beside(first, &Dialect::default()).is_some()
        {
            return None;
        }
        Some(gather(all.map(|link| {
            let (format, start) = (link.format, link.span.start);
            let error = match link.content(&self.0)? {
                Content::Game(record) if !record.is_bare() => return Ok(record.into_recording(format.form)),
                Content::Game(_) => {
                    Error::usage(ReadFault::LinkWithoutClicks { format: format.name }).help(Advice::PlayLayout)
                }
                Content::Position { .. } => Error::usage(ReadFault::LinkWithoutMines { format: format.name }),
            };
            Err(locate(error, &self.0, start))
        })))
    }

    pub fn layouts(&self) -> Result<Vec<Layout>, Error> {
        let layout = |link: Found| {
            let (format, start) = (link.format.name, link.span.start);
            match link.content(&self.0)? {
                Content::Game(record) => record.into_layout(),
                Content::Position { .. } => {
                    Err(locate(Error::usage(ReadFault::LinkWithoutMines { format }), &self.0, start))
                }
            }
        };
        let layouts: Vec<Layout> = find_all(&self.0).map(layout).collect::<Result<_, _>>()?;
        if layouts.is_empty() { Err(Error::unreadable(ReadFault::NoBoardInLink)) } else { Ok(layouts) }
    }
}
