//! A picture's file to its pixels, as a viewer would show them: upright, and on white where they are transparent.

use std::fmt::Display;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbImage};

use crate::board::{Error, ErrorKind};
use crate::message::Message;
use crate::vision::fault::SightFault;

const MAX_MEGAPIXELS: u64 = 50;
/// The bytes that a decoder may spend before it comes to the pixels, on colour profiles and the like.
const MAX_METADATA: u64 = 16 << 20;

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The markers that open a JPEG, start its pixels and end it.
const JPEG_START: [u8; 2] = [0xff, 0xd8];
const JPEG_SCAN: u8 = 0xda;
const JPEG_END: [u8; 2] = [0xff, 0xd9];

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbImage, Error> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_METADATA);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)?;
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(refused)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        let fault = SightFault::TooManyPixels { width, height, megapixels: MAX_MEGAPIXELS };
        return Err(Error::new(ErrorKind::TooLarge, fault));
    }
    if width == 0 || height == 0 {
        return Err(damaged("it has no pixels"));
    }
    // The decoder would fill the rest of a cut-off JPEG with grey.
    if bytes.strip_prefix(&JPEG_START).is_some_and(|segments| !has_an_end(segments)) {
        return Err(damaged("it ends too soon"));
    }
    // The decoder looks no further than a PNG's first pixels for this.
    let late = bytes.strip_prefix(PNG_START).and_then(exif).and_then(Orientation::from_exif_chunk);
    let orientation = late.or(decoder.orientation().ok()).unwrap_or(Orientation::NoTransforms);
    decoder.set_limits(Limits::default()).map_err(refused)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(refused)?;
    image.apply_orientation(orientation);
    Ok(on_white(image))
}

fn damaged(fault: impl Display) -> Error {
    let detail = Message::plain(fault.to_string().trim().trim_end_matches('.'));
    Error::unreadable(SightFault::PixelsDamaged { detail })
}

fn refused(fault: ImageError) -> Error {
    match fault {
        ImageError::Limits(_) => Error::new(ErrorKind::TooLarge, SightFault::TooLargeToUnpack),
        _ => damaged(fault),
    }
}

/// Whether a JPEG's pixels are followed by its end. The segments before them may hold a thumbnail, with an end of its
/// own, and phones put all kinds of data after it.
fn has_an_end(mut rest: &[u8]) -> bool {
    while let &[0xff, marker, high, low, ..] = rest
        && marker != JPEG_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == JPEG_END)
}

/// The data of the `eXIf` among a PNG's chunks. Each has a length and a name before its data, and a checksum after it.
fn exif(mut chunks: &[u8]) -> Option<&[u8]> {
    loop {
        let (&[length, name], _) = chunks.split_off(..8)?.as_chunks() else { return None };
        let data = chunks.split_off(..u32::from_be_bytes(length) as usize)?;
        if &name == b"eXIf" {
            return Some(data);
        }
        chunks.split_off(..4)?;
    }
}

fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    let mut flat = RgbImage::new(image.width(), image.height());
    for (flat, &[red, green, blue, alpha]) in flat.as_chunks_mut().0.iter_mut().zip(image.as_chunks().0) {
        let over_white = |level: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
        *flat = if alpha == u8::MAX { [red, green, blue] } else { [red, green, blue].map(over_white) };
    }
    flat
}
