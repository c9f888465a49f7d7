//! The cache of what progress needs of each file of games, so that a game is reviewed only once.
//!
//! It is a hidden file among the saved games, with a line for each file's checksum and entries. A line is added as soon
//! as it is known, so a first pass that is stopped loses nothing. Without the cache, progress only takes longer.

use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::path::Path;

use base64::prelude::*;
use rustc_hash::FxHashMap;
use sha1::{Digest, Sha1};

use crate::board::Error;
use crate::coach::Entry;

const NAME: &str = ".progress";

#[derive(Default)]
pub(super) struct Cache {
    known: FxHashMap<String, Vec<Entry>>,
    file: Option<File>,
}

impl Cache {
    /// It is kept only in a folder that exists.
    pub fn open(folder: &Path) -> Self {
        let path = folder.join(NAME);
        let text = fs::read_to_string(&path).unwrap_or_default();
        let known = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        Self { known, file: OpenOptions::new().create(true).append(true).open(path).ok() }
    }

    pub fn entries(
        &mut self,
        bytes: &[u8],
        review: impl FnOnce() -> Result<Vec<Entry>, Error>,
    ) -> Result<Vec<Entry>, Error> {
        let checksum = BASE64_STANDARD.encode(Sha1::digest(bytes));
        if let Some(entries) = self.known.get(&checksum) {
            return Ok(entries.clone());
        }
        let entries = review()?;
        // A line begins with its break, so that one which was cut short spoils no other.
        let line = format!("\n{}", serde_json::json!([checksum, entries]));
        self.file = self.file.take().filter(|mut file| entries.is_empty() || file.write_all(line.as_bytes()).is_ok());
        Ok(entries)
    }
}
