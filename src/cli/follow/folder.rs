//! The files that change in a folder, each once it has been written to its end.
//!
//! One file is followed through its folder too, because many programs save by putting a new file in its place.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant, SystemTime};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::{Arrival, Source, digest};
use crate::board::Error;
use crate::cli::files::Input;
use crate::cli::output::Target;
use crate::message::{Message, message};

/// A file is read after this pause, once its writer has closed it or has moved it into place.
const AFTER_CLOSING: Duration = Duration::from_millis(20);
/// Otherwise it must rest this long, since the first rows of a board look like a whole one. Only Linux tells when a
/// file is closed, so elsewhere every hint waits for this.
const AFTER_WRITING: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 2000 } else { 250 });
/// The longest wait before Ctrl-C is looked for.
const NAP: Duration = Duration::from_millis(200);

pub(super) struct Folder {
    path: PathBuf,
    /// The one file that is followed, if not all are.
    only: Option<PathBuf>,
    /// The files that we write ourselves.
    outputs: Vec<Target>,
    events: Receiver<notify::Result<Event>>,
    /// The files that have changed, and when to read each.
    due: BTreeMap<PathBuf, Instant>,
    /// When the following began.
    since: SystemTime,
    /// The digest of the last arrival.
    latest: Option<u64>,
    _watcher: RecommendedWatcher,
}

impl Folder {
    /// Follows a folder's new files, or one file from its present contents on.
    pub fn watch(name: &Path, outputs: Vec<Target>) -> Result<Self, Error> {
        let refuse = |fault: &dyn ToString| cannot_follow(name, Message::plain(fault.to_string()));
        let (path, only) = if name.is_dir() {
            (name.canonicalize().map_err(|fault| refuse(&fault))?, None)
        } else {
            let Ok(Target::File(file)) = Target::of(name) else {
                return Err(cannot_follow(name, message!(NoSuchFolderToFollow)));
            };
            if outputs.contains(&Target::File(file.clone())) {
                return Err(Error::usage(message!(OutputIsFollowed { name })));
            }
            (file.parent().unwrap_or(&file).to_owned(), Some(file))
        };
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(|fault| refuse(&fault))?;
        watcher.watch(&path, RecursiveMode::NonRecursive).map_err(|fault| refuse(&fault))?;
        let due = only.iter().map(|file| (file.clone(), Instant::now())).collect();
        Ok(Self { path, only, outputs, events, due, since: SystemTime::now(), latest: None, _watcher: watcher })
    }

    fn notice(&mut self, event: Event) {
        let pause = match event.kind {
            EventKind::Access(AccessKind::Close(AccessMode::Write)) | EventKind::Modify(ModifyKind::Name(_)) => {
                AFTER_CLOSING
            }
            EventKind::Access(_) | EventKind::Remove(_) => return,
            // Tools set a file's times and permissions after closing it, which must not hold it up.
            EventKind::Modify(ModifyKind::Metadata(_)) => return,
            _ => AFTER_WRITING,
        };
        // Windows tells of new contents and of new attributes alike.
        let is_vague = event.kind == EventKind::Modify(ModifyKind::Any);
        let is_old = |file: &Path| file.metadata().and_then(|file| file.modified()).is_ok_and(|time| time < self.since);
        for file in event.paths {
            if self.is_followed(&file) && !(is_vague && self.only.is_none() && is_old(&file)) {
                self.due.insert(file, Instant::now() + pause);
            }
        }
    }

    fn is_followed(&self, file: &Path) -> bool {
        // Editors, browsers and we ourselves give names like these to backups and to files that are not ready.
        let is_draft =
            |name: &str| name.starts_with('.') || ["~", ".tmp", ".part"].iter().any(|end| name.ends_with(end));
        match &self.only {
            // Some file systems ignore the case of a name.
            Some(only) => {
                only == file || file.canonicalize().is_ok_and(|file| only.canonicalize().is_ok_and(|only| only == file))
            }
            None => {
                file.file_name().is_some_and(|name| !is_draft(&name.to_string_lossy()))
                    && !self.outputs.contains(&Target::File(file.to_owned()))
            }
        }
    }

    /// The file's contents, unless it has gone, is empty or is the last arrival over again.
    fn read(&mut self, file: &Path) -> Option<Arrival> {
        // Opening a pipe could block.
        let bytes = file.is_file().then(|| Input::open(Some(file))?.read_board())?.ok()?;
        let name = file.file_name()?.display().to_string();
        let digest = Some(digest((file, &bytes)));
        let is_new = !bytes.is_empty() && std::mem::replace(&mut self.latest, digest) != digest;
        is_new.then_some(Arrival { name: Message::plain(name), bytes, is_private: false })
    }
}

impl Source for Folder {
    fn describe(&self) -> Message {
        match &self.only {
            Some(file) if file.exists() => Message::plain(file.display()),
            Some(file) => message!(FileYetToExist { file: file.as_path() }),
            None => message!(FilesArrivingIn { folder: self.path.as_path() }),
        }
    }

    fn next(&mut self) -> Result<Option<Arrival>, Error> {
        let first = self.due.iter().min_by_key(|(_, due)| **due).map(|(file, due)| (file.clone(), *due));
        let wait = first.as_ref().map_or(NAP, |(_, due)| due.saturating_duration_since(Instant::now()).min(NAP));
        // Events go first, since one may tell that the file is being written again.
        match (self.events.recv_timeout(wait), first) {
            (Ok(event), _) => self.notice(event.map_err(|fault| cannot_follow(&self.path, Message::plain(fault)))?),
            (Err(_), Some((file, due))) if due <= Instant::now() => {
                self.due.remove(&file);
                return Ok(self.read(&file));
            }
            _ if !self.path.is_dir() => return Err(cannot_follow(&self.path, message!(FollowedFolderGone))),
            _ => {}
        }
        Ok(None)
    }
}

fn cannot_follow(name: &Path, cause: Message) -> Error {
    Error::usage(message!(CannotFollow { name, cause }))
}
