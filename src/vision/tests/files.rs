//! The files that pictures come in.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};

use super::encoded;
use crate::read::{is_picture, picture};
use crate::vision::pixels::file::decode;

/// EXIF data that asks for a quarter turn clockwise.
const TURNED: &[u8] = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

/// White, with a black top left corner.
fn card() -> RgbImage {
    RgbImage::from_fn(48, 32, |x, y| Rgb([if x < 16 && y < 16 { 0 } else { 255 }; 3]))
}

/// A JPEG with a segment put in at its start.
fn with_segment(jpeg: &[u8], marker: u8, data: &[u8]) -> Vec<u8> {
    [&jpeg[..2], &[0xff, marker], &(data.len() as u16 + 2).to_be_bytes(), data, &jpeg[2..]].concat()
}

#[test]
fn bitmaps_and_gifs_are_pictures() {
    for format in [ImageFormat::Bmp, ImageFormat::Gif] {
        let bytes = encoded(&card(), format);
        assert!(is_picture(&bytes) && decode(&bytes).unwrap() == card(), "{format:?}");
        assert!(decode(&bytes[..bytes.len() / 2]).unwrap_err().to_string().contains("damaged"), "{format:?}");
    }
    assert!(!is_picture(b"BM, my board from today:\n1.\n..\n"));
}

#[test]
fn a_picture_is_turned_as_its_exif_says() {
    let on_its_side = encoded(&imageops::rotate270(&card()), ImageFormat::Jpeg);
    let upright = decode(&with_segment(&on_its_side, 0xe1, TURNED)).unwrap();
    assert!(upright.dimensions() == (48, 32) && upright[(8, 8)][0] < 20 && upright[(40, 24)][0] > 235);
}

#[test]
fn a_pngs_exif_may_follow_its_pixels() {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_exif_metadata(TURNED[6..].to_vec()).unwrap();
    imageops::rotate270(&card()).write_with_encoder(encoder).unwrap();
    // The chunk goes from its place to just before the last, which has 12 bytes.
    let (start, end) = (bytes.windows(4).position(|name| name == b"eXIf").unwrap() - 4, bytes.len() - 12);
    bytes[start..end].rotate_left(12 + TURNED[6..].len());
    assert_eq!(decode(&bytes).unwrap(), card());
}

#[test]
fn what_is_transparent_is_white() {
    let ink = RgbaImage::from_fn(48, 32, |x, y| Rgba([0, 0, 0, 255 - card()[(x, y)][0]]));
    let mut bytes = Vec::new();
    ink.write_with_encoder(PngEncoder::new(&mut bytes)).unwrap();
    assert_eq!(decode(&bytes).unwrap(), card());
}

#[test]
fn a_jpeg_may_go_on_after_its_end_but_not_stop_short_of_it() {
    let mut jpeg = Vec::new();
    card().write_with_encoder(JpegEncoder::new(&mut jpeg)).unwrap();
    assert_eq!(decode(&[&jpeg[..], b"\xff\xda and a film"].concat()).unwrap(), decode(&jpeg).unwrap());
    let with_thumbnail = with_segment(&jpeg, 0xef, &jpeg);
    assert!(decode(&with_thumbnail[..with_thumbnail.len() - 4]).unwrap_err().to_string().contains("ends too soon"));
}

#[test]
fn a_colour_profile_over_the_limit_does_not_stop_the_picture() {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(vec![0; 17 << 20]).unwrap();
    card().write_with_encoder(encoder).unwrap();
    assert_eq!(decode(&bytes).unwrap(), card());
}

#[test]
fn formats_that_are_not_read_are_named() {
    let starts: [(&[u8], &str); 4] =
        [(b"\0\0\0\x18ftypheic", "HEIC"), (b"\0\0\0\x1cftypavif", "AVIF"), (b"II*\0\x08", "TIFF"), (b"MM\0*", "TIFF")];
    for (bytes, name) in starts {
        let error = picture(bytes).unwrap_err();
        assert!(is_picture(bytes) && error.to_string().contains(name) && error.advice().unwrap().contains("PNG"));
    }
}
