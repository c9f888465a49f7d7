//! What happens to a screenshot on its way to us: it is scaled, blurred, washed out, turned grey or compressed.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};

use super::dice::{Dice, mix};
use mine_hint::tuning::sight::brightness;

/// The damaged picture, and how much larger it has become along each axis. It shrinks by no more than `smallest`.
pub(super) fn damage(mut image: RgbImage, dice: &Dice, smallest: f32) -> (RgbImage, [f32; 2]) {
    let before = [image.width() as f32, image.height() as f32];
    if dice.chance(0.05) {
        stipple(&mut image, dice);
    }
    if dice.chance(0.4) {
        let factor = dice.between(smallest.clamp(0.5, 1.0), if smallest > 0.65 { 1.7 } else { 1.0 });
        let filter =
            *dice.pick(&[FilterType::Triangle, FilterType::Triangle, FilterType::CatmullRom, FilterType::Nearest]);
        image = imageops::resize(&image, (factor * before[0]) as u32, (factor * before[1]) as u32, filter);
    } else if dice.chance(0.15) {
        image = imageops::blur(&image, dice.between(0.4, (0.5 / smallest).clamp(0.5, 1.3)));
    }
    let (grey, washed, wash) = (dice.maybe(0.2, 0.4, 2.0).min(1.0), dice.maybe(0.2, 0.1, 0.5), dice.ground());
    let grain = dice.maybe(0.06, 2.0, 9.0);
    if grey + washed + grain > 0.0 {
        for pixel in image.pixels_mut() {
            let (colour, noise) = (pixel.0.map(f32::from), if grain > 0.0 { dice.around(grain) } else { 0.0 });
            pixel.0 = mix(mix(colour, [brightness(colour); 3], grey), wash, washed).map(|level| (level + noise) as u8);
        }
    }
    if dice.chance(0.3) {
        if dice.chance(0.7) {
            halve_the_colours(&mut image);
        }
        let mut file = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut file, dice.between(30.0, 92.0) as u8);
        image = (image.write_with_encoder(encoder).and_then(|()| image::load_from_memory(&file)))
            .expect("a small picture can be compressed")
            .into_rgb8();
    }
    let scale = [image.width() as f32 / before[0], image.height() as f32 / before[1]];
    (image, scale)
}

/// Turns one of the picture's colours into a chequer of two, as old games and GIF files do.
fn stipple(image: &mut RgbImage, dice: &Dice) {
    let (colour, depth) = (image[(image.width() / 2, image.height() / 2)], dice.between(10.0, 90.0));
    for (x, y, pixel) in image.enumerate_pixels_mut().filter(|(.., pixel)| **pixel == colour) {
        pixel.0 = pixel.0.map(|level| (f32::from(level) + if (x + y) % 2 == 0 { depth } else { -depth }) as u8);
    }
}

/// Gives each square of four pixels one hue, as most JPEG encoders do and ours does not.
fn halve_the_colours(image: &mut RgbImage) {
    for y in (0..image.height() - 1).step_by(2) {
        for x in (0..image.width() - 1).step_by(2) {
            let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let colours = square.map(|place| image[place].0.map(f32::from));
            let mean = mix(mix(colours[0], colours[1], 0.5), mix(colours[2], colours[3], 0.5), 0.5);
            for (place, colour) in square.into_iter().zip(colours) {
                image[place].0 = mean.map(|level| (level + brightness(colour) - brightness(mean)) as u8);
            }
        }
    }
}
