//! What happens to a screenshot on its way to us: it is cut, scaled, photographed, washed out or compressed.

use std::ops::Range;

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};

use super::canvas::polar;
use super::dice::{BLACK, Dice, WHITE, mix};
use super::scene::Scene;
use mine_hint::tuning::sight::brightness;

/// No cell is made smaller than this, in pixels.
const SMALLEST: f32 = 11.5;

/// A scene's picture as it reaches the reader.
pub(super) struct Posted {
    pub image: RgbImage,
    /// Where the whole board's first cell begins, and the cells' size, in pixels.
    pub corner: [f32; 2],
    pub pitch: [f32; 2],
    /// The columns and the rows that are in view.
    pub shown: [Range<usize>; 2],
}

/// The picture is cut out of the board with the chance `cutting`.
pub(super) fn posted(scene: &Scene, dice: &Dice, cutting: f32) -> Posted {
    let (mut image, mut corner) = (scene.canvas.clone().finish(), [scene.inset; 2]);
    let mut shown = [0..scene.size.width(), 0..scene.size.height()];
    if dice.chance(0.22) {
        light_unevenly(&mut image, dice);
    }
    if dice.chance(cutting) {
        shown = shown.map(|all| {
            let count = 3 + dice.below(all.len() - 2);
            let first = dice.below(all.len() - count + 1);
            first..first + count
        });
        let is_exact = dice.chance(0.5);
        let slack = || if is_exact { 0.0 } else { dice.between(-0.2, 0.7) };
        let from = scene.pixel([0, 1].map(|axis| shown[axis].start as f32 - slack())).map(f32::round);
        let to = scene.pixel([0, 1].map(|axis| shown[axis].end as f32 + slack()));
        let [width, height] = [0, 1].map(|axis| (to[axis] - from[axis]).round() as u32);
        image = imageops::crop_imm(&image, from[0] as u32, from[1] as u32, width, height).to_image();
        corner = [0, 1].map(|axis| corner[axis] - from[axis]);
    }
    let (image, scale) = damage(image, dice, SMALLEST / scene.pitch);
    Posted {
        image,
        corner: [0, 1].map(|axis| corner[axis] * scale[axis]),
        pitch: scale.map(|by| by * scene.pitch),
        shown,
    }
}

/// Glare, a shadow or a game's own glow, and the bands that a camera sees on a screen.
pub(super) fn light_unevenly(image: &mut RgbImage, dice: &Dice) {
    let side = image.width().max(image.height()) as f32;
    let (middle, reach) = (
        [image.width(), image.height()].map(|length| length as f32 * dice.between(-0.1, 1.1)),
        side * dice.between(0.3, 1.2),
    );
    let (light, strength) = (*dice.pick(&[WHITE, WHITE, [200.0, 235.0, 255.0], BLACK]), dice.between(0.1, 0.55));
    let (bands, (across, down)) = (dice.maybe(0.3, 2.0, 12.0), polar(dice.between(0.02, 0.3), dice.between(0.0, 1.0)));
    let (bend, hue) = (dice.around(0.05) / side, dice.maybe(0.6, 0.0, 0.33));
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let (x, y) = (x as f32 - middle[0], y as f32 - middle[1]);
        let glow = strength / (1.0 + 3.0 * (x * x + y * y) / (reach * reach));
        let (colour, turn) = (mix(pixel.0.map(f32::from), light, glow), across * x + down * y + bend * x * y);
        let zigzag = |turn: f32| 4.0 * (turn - turn.round()).abs() - 1.0;
        pixel.0 = [0, 1, 2].map(|channel| (colour[channel] + bands * zigzag(turn + hue * channel as f32)) as u8);
    }
}

/// The damaged picture, and how much larger it has become along each axis. It shrinks by no more than `smallest`.
pub(super) fn damage(mut image: RgbImage, dice: &Dice, smallest: f32) -> (RgbImage, [f32; 2]) {
    let before = [image.width() as f32, image.height() as f32];
    if dice.chance(0.04) {
        stipple(&mut image, dice);
    } else if dice.chance(0.04) {
        dither(&mut image, dice);
    }
    if dice.chance(0.4) {
        let factor = dice.between(smallest.clamp(0.5, 1.0), if smallest > 0.65 { 1.7 } else { 1.0 });
        let filter =
            *dice.pick(&[FilterType::Triangle, FilterType::Triangle, FilterType::CatmullRom, FilterType::Nearest]);
        image = imageops::resize(&image, (factor * before[0]) as u32, (factor * before[1]) as u32, filter);
    } else if dice.chance(0.3) {
        image = imageops::blur(&image, dice.between(0.4, (0.6 / smallest).clamp(0.6, 1.6)));
    }
    let (grey, washed, wash) = (dice.maybe(0.1, 0.4, 2.0).min(1.0), dice.maybe(0.2, 0.1, 0.5), dice.ground());
    let grain = dice.maybe(0.1, 2.0, 12.0);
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

/// Rounds the colours to a small palette, and spreads the error in a pattern or at random.
fn dither(image: &mut RgbImage, dice: &Dice) {
    let (step, is_ordered) = (dice.between(20.0, 64.0), dice.chance(0.6));
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let bayer = |x: u32, y: u32| [0.0, 2.0, 3.0, 1.0][(x % 2 + 2 * (y % 2)) as usize];
        let push = if is_ordered { (4.0 * bayer(x, y) + bayer(x / 2, y / 2)) / 16.0 } else { dice.between(0.0, 1.0) };
        pixel.0 = pixel.0.map(|level| ((f32::from(level) / step + push).floor() * step) as u8);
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
