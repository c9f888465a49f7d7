//! What is new on the clipboard. This is the only code that touches it, and it only reads.

use std::time::{Duration, Instant};

use super::{Arrival, Source, digest};
use crate::board::Error;
use crate::message::{Message, message};
use crate::read::is_link;

/// The clipboard tells nobody when it changes, so it is looked at this often.
const SHORTEST_REST: Duration = Duration::from_millis(200);
/// A large picture is slow to fetch, so the rest is this many times as long as the last look, up to a limit.
const REST_PER_LOOK: u32 = 20;
const LONGEST_REST: Duration = Duration::from_secs(1);

pub(super) struct Clipboard {
    system: arboard::Clipboard,
    rest: Duration,
    /// The digest of what it held at the last look.
    latest: Option<u64>,
}

impl Clipboard {
    pub fn open() -> Result<Self, Error> {
        let system = arboard::Clipboard::new()
            .map_err(|fault| Error::usage(message!(CannotReadClipboard { cause: fault.to_string() })))?;
        Ok(Self { system, rest: Duration::ZERO, latest: None })
    }

    fn is_new(&mut self, digest: u64) -> bool {
        self.latest.replace(digest) != Some(digest)
    }

    /// New contents, as a file would hold them.
    fn look(&mut self) -> Option<Vec<u8>> {
        let text = self.system.get_text().ok();
        // A spreadsheet puts a picture of its cells beside their text.
        #[cfg(feature = "vision")]
        if text.as_ref().is_none_or(|text| !text.contains('\t'))
            && let Ok(picture) = self.system.get_image()
        {
            return self.is_new(digest(&picture.bytes)).then(|| png(&picture))?;
        }
        let text = text?;
        // One line of digits would pass for a board, but is far more likely to be a number or a password.
        let line = text.trim();
        let may_be_a_board = line.contains('\n') || line.starts_with(['{', '[']) || is_link(line);
        (self.is_new(digest(&text)) && may_be_a_board).then(|| text.into_bytes())
    }
}

impl Source for Clipboard {
    fn describe(&self) -> Message {
        message!(TheClipboard)
    }

    fn next(&mut self) -> Result<Option<Arrival>, Error> {
        std::thread::sleep(self.rest);
        let start = Instant::now();
        let bytes = self.look();
        self.rest = (start.elapsed() * REST_PER_LOOK).clamp(SHORTEST_REST, LONGEST_REST);
        Ok(bytes.map(|bytes| Arrival { name: self.describe(), is_private: !crate::read::is_picture(&bytes), bytes }))
    }
}

#[cfg(feature = "vision")]
fn png(picture: &arboard::ImageData<'_>) -> Option<Vec<u8>> {
    use image::codecs::png::{CompressionType, FilterType, PngEncoder};

    let image = image::RgbaImage::from_raw(picture.width as u32, picture.height as u32, picture.bytes.to_vec())?;
    let mut file = Vec::new();
    image.write_with_encoder(PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Up)).ok()?;
    Some(file)
}
