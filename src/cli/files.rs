//! Input files, which an output may never replace.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::board::Error;
use crate::message::{Value, message};
use crate::read::{MAX_PICTURE, MAX_TEXT, is_link, is_picture};

impl From<&Path> for Value {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

/// Whether a name stands for standard input or standard output.
pub(super) fn is_dash(name: &Path) -> bool {
    name.as_os_str() == "-"
}

fn is_file(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// A file, standard input, or a link that is given in place of a name.
pub(super) struct Input {
    path: Option<PathBuf>,
    reader: BufReader<Box<dyn Read>>,
    /// How many lines have been read.
    pub line: usize,
}

impl Input {
    /// Standard input if `path` is absent or `-`. A link or a game ID is its own text, unless a file has that name.
    pub fn open(path: Option<&Path>) -> Result<Self, Error> {
        let path = path.filter(|path| !is_dash(path));
        let source: Box<dyn Read> = match path {
            Some(path) if !path.exists() && is_link(&path.to_string_lossy()) => {
                Box::new(io::Cursor::new(path.to_string_lossy().into_owned()))
            }
            Some(path) => Box::new(File::open(path).map_err(|fault| cannot_read(Some(path), &fault))?),
            None => Box::new(io::stdin()),
        };
        Ok(Self { path: path.map(Path::to_owned), reader: BufReader::with_capacity(1 << 16, source), line: 0 })
    }

    /// Whether a person is typing it.
    pub fn is_typed(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    /// Whether it comes by a way that hides its source, which could then be any file.
    pub fn is_piped(&self) -> bool {
        self.path.as_deref().is_none_or(|path| !is_file(path))
    }

    /// The first bytes, which stay unread.
    pub fn peek(&mut self) -> Result<&[u8], Error> {
        self.reader.fill_buf().map_err(|fault| cannot_read(self.path.as_deref(), &fault))
    }

    /// Prepares to read lines: UTF-16, as PowerShell saves it, becomes UTF-8, and a byte order mark is dropped.
    pub fn expect_lines(&mut self) -> Result<(), Error> {
        if encoding_rs::Encoding::for_bom(self.peek()?).is_some() {
            let marked = std::mem::replace(&mut self.reader, BufReader::new(Box::new(io::empty())));
            self.reader =
                BufReader::new(Box::new(encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(marked)));
        }
        Ok(())
    }

    /// Appends to `bytes` until the input ends or they are one more than `limit`.
    pub fn read_up_to(&mut self, limit: usize, bytes: &mut Vec<u8>) -> Result<(), Error> {
        let wanted = (limit + 1).saturating_sub(bytes.len()) as u64;
        let read = self.reader.by_ref().take(wanted).read_to_end(bytes);
        read.map(drop).map_err(|fault| cannot_read(self.path.as_deref(), &fault))
    }

    /// Reads as much as one board may take, and a byte more if there is one.
    pub fn read_board(&mut self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.read_up_to(MAX_TEXT, &mut bytes)?;
        if is_picture(&bytes) && bytes.len() > MAX_TEXT {
            self.read_up_to(MAX_PICTURE, &mut bytes)?;
        }
        Ok(bytes)
    }

    /// Reads the next line that is not blank, and says whether there was one. A line past the limit is cut
    /// short, which its reader will refuse. `idle` is called before any read that could block.
    pub fn read_line<E: From<Error>>(
        &mut self,
        line: &mut Vec<u8>,
        mut idle: impl FnMut() -> Result<(), E>,
    ) -> Result<bool, E> {
        loop {
            if !self.reader.buffer().contains(&b'\n') {
                idle()?;
            }
            line.clear();
            let mut read = self.reader.by_ref().take(MAX_TEXT as u64 + 1).read_until(b'\n', line);
            if line.len() > MAX_TEXT && !line.ends_with(b"\n") {
                read = self.reader.skip_until(b'\n').map(|rest| rest + 1);
            }
            if read.map_err(|fault| cannot_read(self.path.as_deref(), &fault))? == 0 {
                return Ok(false);
            }
            self.line += 1;
            if !line.trim_ascii().is_empty() {
                return Ok(true);
            }
        }
    }

    /// Refuses an output that is this very file, under whatever name.
    pub fn protect(&self, option: &str, output: &Path) -> Result<(), Error> {
        // Opening anything but a plain file could block, and only a plain file can be lost.
        if is_dash(output) || !is_file(output) || self.path.as_deref().is_some_and(|path| !is_file(path)) {
            return Ok(());
        }
        match (self.path.as_ref().map_or_else(Handle::stdin, Handle::from_path), Handle::from_path(output)) {
            (Ok(ours), Ok(theirs)) if ours == theirs => {
                Err(Error::usage(message!(WouldReplaceInput { option, output })))
            }
            _ => Ok(()),
        }
    }
}

fn cannot_read(path: Option<&Path>, fault: &io::Error) -> Error {
    let cause = fault.to_string();
    Error::unreadable(match path {
        Some(path) => message!(CannotReadFile { path, cause }),
        None => message!(CannotReadStdin { cause }),
    })
}
