//! A picture to a reading: what `vision` saw, and what the user should know of it.

use super::Reading;
use crate::board::{Error, ErrorKind};

/// The most that a picture's file may take: 50 megapixels, uncompressed.
pub(crate) const MAX_PICTURE: usize = 256 << 20;

pub(super) const FORM: &str = "screenshot";

const SAVE_AS: &str = "save it as PNG, JPEG, WebP, GIF or BMP";

/// How the files that we read begin. A `?` stands for any byte.
const READ: [&[u8]; 6] = [b"\x89PNG", b"\xff\xd8\xff", b"RIFF????WEBP", b"GIF87a", b"GIF89a", b"BM?????????????\0\0\0"];
/// How other pictures begin, and their names.
const NAMED: [(&[u8], &str); 7] = [
    (b"\0???ftyphei", "HEIC"),
    (b"\0???ftyphev", "HEIC"),
    (b"\0???ftypavi", "AVIF"),
    (b"\0???ftypmif1", "HEIC or AVIF"),
    (b"\0???ftypmsf1", "HEIC or AVIF"),
    (b"II*\0", "TIFF"),
    (b"MM\0*", "TIFF"),
];

fn begins(bytes: &[u8], start: &[u8]) -> bool {
    bytes.len() >= start.len() && start.iter().zip(bytes).all(|(wanted, byte)| *wanted == b'?' || wanted == byte)
}

/// The name of a format that we know and do not read.
fn unread_format(bytes: &[u8]) -> Option<&'static str> {
    NAMED.iter().find(|(start, _)| begins(bytes, start)).map(|&(_, name)| name)
}

/// Whether the first bytes are those of a picture, even of one that we cannot read.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    READ.iter().any(|start| begins(bytes, start)) || unread_format(bytes).is_some()
}

pub(crate) fn picture(bytes: &[u8]) -> Result<Reading, Error> {
    if bytes.len() > MAX_PICTURE {
        return Err(Error::new(ErrorKind::TooLarge, "the picture's file is over 256 MiB").help("crop it to the board"));
    }
    if !is_picture(bytes) {
        return Err(Error::unreadable("this is not a picture that we know").help(SAVE_AS));
    }
    if let Some(format) = unread_format(bytes) {
        return Err(Error::unreadable(format!("the picture is in {format} format, which we cannot read")).help(SAVE_AS));
    }
    #[cfg(feature = "vision")]
    return crate::vision::read(bytes).map(reading);
    #[cfg(not(feature = "vision"))]
    Err(Error::unreadable("this build cannot read pictures")
        .help("build it with the vision feature, or type the board in"))
}

#[cfg(feature = "vision")]
fn loss(board: &crate::board::Board, losing: crate::vision::Losing, is_whole: bool) -> super::Loss {
    let mine = crate::wording::listed(losing.hits.iter().chain(&losing.other_mines).take(1));
    let error = Error::new(ErrorKind::GameOver, format!("the game is lost: the picture shows a mine at {mine}"))
        .help("mine-hint review shows this on the board; for a hint, take a screenshot before the last click");
    let loss = super::Loss::new(board, &losing.hits, &losing.other_mines, losing.wrong_flags, error);
    super::Loss { all_mines: loss.all_mines.filter(|_| is_whole && !losing.is_unsure), ..loss }
}

#[cfg(feature = "vision")]
fn reading(shot: crate::vision::Screenshot) -> Reading {
    let seen = shot.seen;
    let size = crate::wording::with_article(seen.board.size());
    let another = shot.has_another_board.then(|| "the picture holds a second board; crop it to read that one".into());
    let is_whole = !seen.cropped.any() && seen.unseen.is_empty();
    Reading {
        loss: shot.losing.map(|losing| loss(&seen.board, losing, is_whole)),
        placement: Some(shot.placement),
        note: Some(format!("read {size} board from the picture; check it against the game").into()),
        warnings: another.into_iter().collect(),
        ..Reading::of(seen, FORM)
    }
}
