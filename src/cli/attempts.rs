//! The file of practice among the saved games. Lines are only added to it, each in one write, so several runs can share it.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use crate::board::Error;
use crate::message::message;
use crate::read;

pub(super) const NAME: &str = "practice.jsonl";

pub(super) fn load(folder: &Path) -> Result<Vec<String>, Error> {
    match fs::read(folder.join(NAME)) {
        Err(fault) if fault.kind() != io::ErrorKind::NotFound => {
            Err(Error::unreadable(message!(CannotReadFile { path: &*folder.join(NAME), cause: fault.to_string() })))
        }
        bytes => Ok(read::attempts(&bytes.unwrap_or_default())),
    }
}

pub(super) fn add(folder: &Path, lines: &[String]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = OpenOptions::new().create(true).append(true).open(folder.join(NAME))?;
    // A line begins with its break, so that one which was cut short spoils no other.
    file.write_all(lines.iter().fold(String::new(), |all, line| all + "\n" + line).as_bytes())?;
    file.sync_data()
}
