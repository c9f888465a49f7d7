//! The folder of saved games, with one JSON file for each game that `play` has played.
//!
//! A file is a [`Replay`] with the clock beside it. It is replaced whole after every move, so it is sound however the
//! program ends. A save that fails is only a warning, and the next move tries again.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rand::RngExt;
use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::console::Console;
use crate::board::Error;
use crate::game::{Replay, State};
use crate::message::{Message, Value, message};
use crate::session::Play;

/// The environment variable that names the folder, and its value for saving nothing.
const VARIABLE: &str = "MINE_HINT_SAVE_DIR";
const OFF: &str = "off";
/// The largest file that is resumed: over a million moves.
const MAX_BYTES: u64 = 64 << 20;
/// How many of the latest files are searched for an unfinished game to mention.
const RECENT: usize = 20;

/// What a file holds besides the replay.
#[derive(Serialize, Deserialize)]
struct Clock {
    /// The time played, which runs on after the last move.
    #[serde(default)]
    clock_ms: u64,
    /// When it was last played, since 1970.
    #[serde(skip_deserializing)]
    played_ms: u128,
}

#[derive(Serialize)]
struct Contents<'a> {
    #[serde(flatten)]
    replay: &'a Replay,
    #[serde(flatten)]
    clock: Clock,
}

/// A file, and what it held when it was last read or written.
pub(super) struct Known {
    path: PathBuf,
    bytes: Vec<u8>,
}

/// A game that has been read back.
pub(super) struct Saved {
    pub replay: Replay,
    pub clock_ms: u64,
    pub file: Known,
    /// What to say of later files that could not be read, if it was found by a search.
    pub warning: Option<Message>,
}

impl Saved {
    fn read(path: &Path) -> Result<Self, Error> {
        let refuse = |cause: Message| Error::unreadable(message!(CannotResume { path, cause }));
        let bytes = contents(path).map_err(|fault| refuse(Message::plain(fault)))?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if !json.trim_ascii_start().starts_with(b"{") {
            return Err(refuse(message!(NotASavedGame)));
        }
        let replay = serde_json::from_slice(json).map_err(|fault| refuse(Message::plain(fault)))?;
        let Clock { clock_ms, .. } = serde_json::from_slice(json).map_err(|fault| refuse(Message::plain(fault)))?;
        Ok(Self { replay, clock_ms, file: Known { path: path.to_owned(), bytes }, warning: None })
    }
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    // Opening anything but a plain file could block.
    let metadata = path.metadata()?;
    if !metadata.is_file() || metadata.len() > MAX_BYTES {
        return Err(io::Error::other(format!("it is not a file of up to {} MiB", MAX_BYTES >> 20)));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Default)]
pub(super) struct Saves {
    folder: Option<PathBuf>,
    is_on: bool,
    /// A word about saved games, until the next move.
    pub note: Option<Message>,
    /// The session's record and its count of turns, when they were last seen.
    seen: (u64, u64),
    /// The latest file of this run, and the record that it holds.
    latest: Option<(u64, Known)>,
    /// The record that the latest save failed on, which is tried once more at the end, and why.
    fault: Option<(u64, Message)>,
}

impl Saves {
    /// The options come first, then the environment, then the platform's folder for data.
    pub fn new(save_dir: Option<&Path>, no_save: bool) -> Self {
        let variable = std::env::var_os(VARIABLE).filter(|value| !value.is_empty() && save_dir.is_none());
        let is_off = variable.as_ref().is_some_and(|value| value.eq_ignore_ascii_case(OFF));
        let usual = || Some(dirs::data_local_dir()?.join("mine-hint").join("games"));
        let folder = save_dir.map(Path::to_owned).or(variable.filter(|_| !is_off).map(PathBuf::from)).or_else(usual);
        Self { folder, is_on: !no_save && !is_off, ..Self::default() }
    }

    /// Where games go, unless saving is off.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref().filter(|_| self.is_on)
    }

    /// The latest unfinished game among the `count` latest files, and the later files that cannot be read.
    fn unfinished(&self, count: usize) -> (Option<Saved>, Vec<PathBuf>) {
        let entries = self.folder.iter().flat_map(|folder| WalkDir::new(folder).min_depth(1).max_depth(1)).flatten();
        let is_json = |path: &PathBuf| path.extension().is_some_and(|end| end == "json");
        let mut paths: Vec<PathBuf> = entries.map(DirEntry::into_path).filter(is_json).collect();
        paths.sort_by_cached_key(|path| Reverse((path.metadata().and_then(|file| file.modified()).ok(), path.clone())));
        let mut damaged = Vec::new();
        for path in paths.into_iter().take(count) {
            match Saved::read(&path) {
                Ok(saved) if saved.replay.game().state() == State::Playing => return (Some(saved), damaged),
                Ok(_) => {}
                Err(_) => damaged.push(path),
            }
        }
        (None, damaged)
    }

    /// Tells a player who has lately left a game unfinished.
    pub fn remind(&mut self) {
        let saved = self.folder().and_then(|_| self.unfinished(RECENT).0);
        self.note = saved.map(|saved| message!(YouLeftAGame { size: saved.replay.layout().size() }));
    }

    /// The game in this file, or else the latest unfinished one.
    pub fn find(&self, path: Option<&Path>) -> Result<Saved, Error> {
        if let Some(path) = path {
            return Saved::read(path);
        }
        let (saved, damaged) = self.unfinished(usize::MAX);
        let files = Value::list(damaged.iter().map(PathBuf::as_path));
        let Some(saved) = saved else {
            return Err(Error::usage(match self.folder.as_deref() {
                Some(folder) if damaged.is_empty() => message!(NoUnfinishedGame { folder }),
                Some(_) => message!(OnlyDamagedGames { files }),
                None => message!(NoHomeFolder),
            }));
        };
        let warning = (!damaged.is_empty()).then(|| message!(OlderGameResumed { files, older: &*saved.file.path }));
        Ok(Saved { warning, ..saved })
    }

    /// Keeps a resumed game in its file if that is in the folder. A file from elsewhere is never changed.
    pub fn adopt(&mut self, file: Known, play: &Play) {
        let home = std::path::absolute(&file.path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        let is_ours =
            self.folder().zip(home).is_some_and(|(ours, home)| same_file::is_same_file(ours, home).unwrap_or(false));
        self.latest = is_ours.then_some((play.record, file));
    }

    /// Saves the game if the player has changed it. The note then says where a finished game is, or what went wrong.
    pub fn keep(&mut self, play: &Play, time: Duration) {
        let (record, turns) = std::mem::replace(&mut self.seen, (play.record, play.turns));
        if turns != play.turns && play.round.has_begun() && self.is_on {
            self.save(play, time);
            let place = self.latest.as_ref().filter(|_| !play.is_running());
            let saved = place.map(|(_, file)| message!(SavedAs { path: &*file.path }));
            self.note = self.fault.clone().map(|(_, fault)| fault).or(saved);
        } else if (record, turns) != self.seen {
            self.note = None;
        }
    }

    /// Saves the clock of a game that is left, and says where the latest game is.
    pub fn close(&mut self, play: &Play, time: Duration, console: &Console) {
        let is_left = play.is_running() && self.own_file(play).is_some();
        if is_left || self.fault.as_ref().is_some_and(|(record, _)| *record == play.record) {
            self.save(play, time);
        }
        if let Some((_, fault)) = self.fault.take() {
            console.warn(fault);
        } else if let Some((record, file)) = &self.latest {
            let is_unfinished = *record == play.record && play.is_running();
            console.labelled(message!(SavedLabel), message!(SavedForLater { path: &*file.path, is_unfinished }));
        }
    }

    fn save(&mut self, play: &Play, time: Duration) {
        self.fault = self.write(play, time).err().map(|fault| match self.folder.as_deref() {
            Some(folder) => (play.record, message!(CannotSave { folder, cause: fault.kind().to_string() })),
            None => (play.record, message!(NoHomeFolder)),
        });
    }

    /// The file of the game in hand. If another run has resumed it and written there, the file is that run's now.
    fn own_file(&self, play: &Play) -> Option<&Path> {
        let (record, Known { path, bytes }) = self.latest.as_ref()?;
        (*record == play.record && contents(path).is_ok_and(|now| now == *bytes)).then_some(path)
    }

    fn write(&mut self, play: &Play, time: Duration) -> io::Result<()> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let clock = Clock { clock_ms: time.as_millis().try_into().unwrap_or(u64::MAX), played_ms: now_ms() };
        let mut bytes = serde_json::to_vec(&Contents { replay: play.round.replay(), clock })?;
        bytes.push(b'\n');
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(&bytes)?;
        // Without this, a power cut could leave an empty file in place of the last save.
        draft.as_file().sync_data()?;
        // Where a folder can be locked, no other run writes between the look at the file and its replacement.
        let _lock = File::open(folder).and_then(|folder| folder.lock().map(|()| folder));
        let path = self.own_file(play).map_or_else(|| folder.join(new_name()), Path::to_owned);
        draft.persist(&path)?;
        self.latest = Some((play.record, Known { path, bytes }));
        Ok(())
    }
}

/// Names sort by when their games began, and chance keeps two games of the same moment apart.
fn new_name() -> String {
    format!("{}-{:06x}.json", now_ms(), rand::rng().random_range(..1u32 << 24))
}

fn now_ms() -> u128 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis()
}
