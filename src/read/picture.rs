//! A picture to a reading: what `vision` saw, and what the user should know of it.

use super::fault::ReadFault;
use super::reading::Reading;
#[cfg(feature = "vision")]
use super::{fault::ReadRemark, loss::Loss};
use crate::board::{Error, ErrorKind};

/// The most that a picture's file may take: 50 megapixels, uncompressed.
pub(crate) const MAX_PICTURE: usize = 256 << 20;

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
        return Err(Error::new(ErrorKind::TooLarge, ReadFault::PictureFileTooLarge));
    }
    if !is_picture(bytes) {
        return Err(Error::unreadable(ReadFault::NotAPicture));
    }
    if let Some(format) = unread_format(bytes) {
        return Err(Error::unreadable(ReadFault::UnreadPictureFormat { format }));
    }
    #[cfg(feature = "vision")]
    return crate::vision::read(bytes).map(reading);
    #[cfg(not(feature = "vision"))]
    Err(Error::unreadable(ReadFault::BuiltWithoutVision))
}

#[cfg(feature = "vision")]
fn reading(shot: crate::vision::Screenshot) -> Reading {
    let seen = shot.seen;
    let loss = shot.losing.map(|losing| {
        let mine = losing.hits.iter().chain(&losing.other_mines).next().copied();
        let error = Error::new(ErrorKind::GameOver, ReadFault::PictureOfALoss { mine });
        let error = error.help(crate::message::message!(ReviewTheLoss));
        let loss = Loss::new(&seen.board, &losing.hits, &losing.other_mines, losing.wrong_flags, error);
        let shows_all = !seen.cropped.any() && seen.unseen.is_empty() && !losing.is_unsure;
        Loss { all_mines: loss.all_mines.filter(|_| shows_all), ..loss }
    });
    Reading {
        loss,
        placement: Some(shot.placement),
        look_alikes: shot.look_alikes,
        note: Some(ReadRemark::ReadFromPicture { size: seen.board.size() }.into()),
        warnings: shot.has_another_board.then(|| ReadRemark::SecondBoardInPicture.into()).into_iter().collect(),
        ..Reading::of(seen, "screenshot")
    }
}
