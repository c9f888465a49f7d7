//! Output files. What is written gathers beside the file and takes its place in one step, so that a run that fails
//! leaves the old file as it was.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::console::Halt;
use super::files::is_dash;
use crate::board::Error;
use crate::message::message;

/// The most symbolic links that are followed in a row, as on Linux.
const MAX_LINKS: usize = 40;
/// The names in these folders stand for files that are already open.
const DESCRIPTORS: [&str; 2] = ["/dev/fd", "/proc"];

/// Where a name leads. Two names for one place give equal values.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Target {
    Stdout,
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Stream(PathBuf),
    /// A plain file, which need not exist yet. The path is absolute and has no links.
    File(PathBuf),
}

impl Target {
    pub fn of(name: &Path) -> Result<Self, Error> {
        Self::find(name).map_err(|fault| cannot_write(name, &fault))
    }

    fn find(name: &Path) -> io::Result<Self> {
        if is_dash(name) {
            return Ok(Self::Stdout);
        }
        let is_file = name.metadata().map(|metadata| metadata.is_file());
        if matches!(is_file, Ok(false)) || name.to_string_lossy().ends_with(std::path::is_separator) {
            return Ok(Self::Stream(name.to_owned()));
        }
        if matches!((Handle::from_path(name), Handle::stdout()), (Ok(ours), Ok(stdout)) if ours == stdout) {
            return Ok(Self::Stdout);
        }
        // `canonicalize` alone would refuse a file that is yet to be made, and a link to one.
        let mut path = std::path::absolute(name)?;
        for _ in 0..MAX_LINKS {
            let (folder, file) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::NotFound)?;
            let folder = folder.canonicalize()?;
            if DESCRIPTORS.iter().any(|descriptors| folder.starts_with(descriptors)) {
                return Ok(Self::Stream(name.to_owned()));
            }
            match path.read_link() {
                Ok(link) => path = folder.join(link),
                Err(_) => return Ok(Self::File(folder.join(file))),
            }
        }
        Err(io::Error::other("its symbolic links go round in a circle"))
    }
}

enum Sink {
    Stream(Box<dyn Write>),
    /// A file without a name, which vanishes however the program ends, and the path that it is meant for.
    Draft(File, PathBuf),
    Placed(File),
}

pub(super) struct Output {
    name: PathBuf,
    sink: Sink,
}

impl Output {
    /// Checks that the file can be written, and leaves it alone until [`Output::place`].
    pub fn open(name: &Path) -> Result<Self, Error> {
        let sink = match Target::of(name)? {
            Target::Stdout => Ok(Sink::Stream(Box::new(io::stdout()))),
            Target::Stream(path) => OpenOptions::new().append(true).open(path).map(|file| Sink::Stream(Box::new(file))),
            Target::File(path) => draft(&path).map(|file| Sink::Draft(file, path)),
        };
        Ok(Self { name: name.to_owned(), sink: sink.map_err(|fault| cannot_write(name, &fault))? })
    }

    /// Whether placing it would take an old file away.
    pub fn would_replace(&self) -> bool {
        matches!(&self.sink, Sink::Draft(_, path) if path.metadata().is_ok_and(|old| old.len() > 0))
    }

    /// Writes, and flushes. A file gets all of it or none.
    pub fn write(&mut self, write: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> io::Result<()>) -> Result<(), Halt> {
        let send = |sink: &mut dyn Write| {
            let mut out = BufWriter::new(sink);
            write(&mut out).and_then(|()| out.flush())
        };
        let outcome = match &mut self.sink {
            Sink::Stream(stream) => send(stream),
            Sink::Draft(file, _) | Sink::Placed(file) => {
                file.stream_position().and_then(|whole| send(file).inspect_err(|_| _ = file.set_len(whole)))
            }
        };
        outcome.map_err(|fault| match fault.kind() {
            io::ErrorKind::BrokenPipe if is_dash(&self.name) => Halt::PipeClosed,
            _ => cannot_write(&self.name, &fault).into(),
        })
    }

    /// Puts what has been written in the old file's place. Later writes go straight there.
    pub fn place(&mut self) -> Result<(), Error> {
        if let Sink::Draft(draft, path) = &mut self.sink {
            self.sink = Sink::Placed(replace(path, draft).map_err(|fault| cannot_write(&self.name, &fault))?);
        }
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn draft(path: &Path) -> io::Result<File> {
    // Renaming would pass over a file's protection against writing.
    if path.try_exists()? {
        OpenOptions::new().write(true).open(path)?;
    }
    tempfile::tempfile_in(folder_of(path))
}

fn replace(path: &Path, draft: &mut File) -> io::Result<File> {
    // Made as any new file is, so that the umask decides who may read it.
    let mut new = tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
    if let Ok(old) = path.metadata() {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only the superuser may give a file away, so the group is set by itself.
            _ = fchown(new.as_file(), None, Some(old.gid()));
            _ = fchown(new.as_file(), Some(old.uid()), None);
        }
        new.as_file().set_permissions(old.permissions())?;
    }
    draft.rewind()?;
    io::copy(draft, new.as_file_mut())?;
    new.as_file().sync_data()?;
    Ok(new.persist(path)?)
}

fn cannot_write(name: &Path, fault: &io::Error) -> Error {
    Error::usage(message!(CannotWriteFile { name, cause: fault.to_string() }))
}
