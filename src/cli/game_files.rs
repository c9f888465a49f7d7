//! The files of games that a command is given, by name or by their folders.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::files::Input;
use crate::board::{Error, ErrorKind};
use crate::message::message;
use crate::read::MAX_PICTURE;
use crate::show::json::progress::GamePlace;
use crate::show::printable;
use crate::words::Words;

/// Folders are searched this many levels deep.
const DEPTH: usize = 9;

/// Each file, and the files in each folder in the order of their names. Hidden ones are left out.
pub(super) fn list(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(path).max_depth(DEPTH).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let entry =
                entry.map_err(|fault| Error::unreadable(message!(FolderUnreadable { cause: fault.to_string() })))?;
            // A pipe could block.
            files.extend(Some(entry.into_path()).filter(|path| path.is_file()));
        }
    }
    Ok(files)
}

/// A file's bytes, and what its name ends in.
pub(super) fn read(path: &Path) -> Result<(Vec<u8>, Option<String>), Error> {
    let mut bytes = Vec::new();
    Input::open(Some(path))?.read_up_to(MAX_PICTURE, &mut bytes)?;
    if bytes.len() > MAX_PICTURE {
        return Err(Error::new(ErrorKind::TooLarge, message!(TooLargeToReview { mebibytes: MAX_PICTURE >> 20 })));
    }
    Ok((bytes, path.extension().map(|ending| ending.to_string_lossy().to_lowercase())))
}

/// "games.evfs, game 2".
pub(super) fn name(place: &GamePlace, words: Words) -> String {
    words.say(message!(ReviewedFile { file: printable(&place.file), game: place.is_one_of_many.then_some(place.game) }))
}
