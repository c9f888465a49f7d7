//! A made-up look for a game: its tiles, its digits and its icons.

use tiny_skia::Transform;

use super::canvas::{Bounds, Canvas, Part, middle, placed, polygon, rounded};
use super::dice::{BLACK, Dice, RED, WHITE, legible, lighter, mix};
use super::fonts::{Fonts, centred};
use super::icons;
use mine_hint::tuning::sight::{Class, Colour, Label, brightness, contrast};

/// The colours that most games give 1 to 8.
const USUAL_INKS: [Colour; 8] = [
    [0.0, 0.0, 255.0],
    [0.0, 128.0, 0.0],
    [255.0, 0.0, 0.0],
    [0.0, 0.0, 128.0],
    [128.0, 0.0, 0.0],
    [0.0, 128.0, 128.0],
    BLACK,
    [128.0; 3],
];

/// A dimmed number keeps this much contrast.
const FAINTEST: f32 = 14.0;

/// How a tile is drawn. Lengths are shares of a cell.
#[derive(Clone, Copy)]
struct Face {
    fill: Colour,
    gap: f32,
    radius: f32,
    /// Its width, and how much lighter its top left is.
    bevel: (f32, f32),
    outline: (f32, Colour),
    /// How much lighter the top is than the middle.
    sheen: f32,
}

pub(super) struct Skin {
    /// What shows between the tiles.
    pub gaps: Colour,
    pub open: Colour,
    /// Whether the gap lies all on the top and left of a tile.
    is_lopsided: bool,
    /// How much darker every other tile is, if it is hidden and if it is opened.
    chequer: [f32; 2],
    /// Whether its zeros run together.
    pub is_seamless: bool,
    /// How far a block of hidden cells stops short of its edge.
    pub inset: f32,
    /// A line that some games draw where hidden cells meet opened ones.
    pub shore: Option<Colour>,
    /// The width and opacity of the shadow that hidden cells cast on opened ones, down and to the right.
    pub shadow: Option<(f32, f32)>,
    /// Whether a flag is only a colour of the tile.
    pub has_plain_flags: bool,
    /// 1 to 8 as some games draw a number that has all its flags.
    dimmed: Vec<Vec<Part>>,
    hidden: Face,
    zero: Face,
    /// On hidden tiles, and on opened ones.
    gloss: [Vec<Part>; 2],
    /// For each label: its tile, its drawing, and where that lies in a cell of side 1.
    glyphs: Vec<(Face, Vec<Part>, Transform)>,
}

/// The hidden tile, the opened one, and the colour between them.
fn faces(dice: &Dice) -> (Face, Face, Colour) {
    let (fill, is_bevelled) = (dice.ground(), dice.chance(0.35));
    let apart = dice.between(18.0, 90.0)
        * if brightness(fill) < 60.0 || dice.chance(0.5) && brightness(fill) < 220.0 { 1.0 } else { -1.0 };
    let other = *dice.pick(&[lighter(fill, apart), dice.ground(), dice.colour()]);
    let other = if contrast(other, fill) < 18.0 { lighter(fill, apart) } else { other };
    let gap = if dice.chance(0.15) { 0.0 } else { 0.03 + dice.near(0.17).abs() };
    let radius =
        *dice.pick(&[0.0, 0.0, 0.0, dice.between(0.04, 0.15), dice.between(0.04, 0.3), dice.maybe(0.3, 0.5, 0.5)]);
    let outline = |fill: Colour| (dice.maybe(0.25, 0.02, 0.07), lighter(fill, dice.between(-110.0, 60.0)));
    let mut open =
        Face { fill, gap, radius, bevel: (0.0, 0.0), outline: outline(fill), sheen: dice.maybe(0.15, -25.0, 25.0) };
    let mut hidden = Face { fill: other, outline: outline(other), sheen: dice.maybe(0.35, -20.0, 50.0), ..open };
    let mut gaps = *dice.pick(&[
        lighter(fill, -dice.between(20.0, 90.0)),
        lighter(fill, dice.between(15.0, 60.0)),
        dice.ground(),
        fill,
    ]);
    if is_bevelled {
        let bevel = (dice.between(0.05, 0.17), dice.between(25.0, 85.0));
        hidden = Face {
            fill: *dice.pick(&[fill, fill, other]),
            gap: dice.maybe(0.3, 0.02, 0.07),
            radius: 0.0,
            bevel,
            ..hidden
        };
        (open.gap, open.radius, gaps) = (dice.between(0.03, 0.08), 0.0, lighter(fill, -dice.between(20.0, 80.0)));
    }
    match dice.below(16) {
        0 if !is_bevelled => (hidden.gap, hidden.radius, hidden.sheen, hidden.outline.0) = (0.0, 0.0, 0.0, 0.0),
        1 if !is_bevelled => (gaps, open.sheen, open.outline.0) = (fill, 0.0, 0.0),
        2 => hidden.bevel = (dice.between(0.05, 0.14), -dice.between(25.0, 70.0)),
        _ => {}
    }
    if dice.chance(0.15) {
        open.bevel = (dice.between(0.04, 0.12), -dice.between(10.0, 50.0));
    }
    (hidden, open, gaps)
}

/// Tiles in one of the styles that most players' games have.
fn common_faces(dice: &Dice) -> (Face, Face, Colour) {
    let flat =
        |fill: Colour, gap: f32| Face { fill, gap, radius: 0.0, bevel: (0.0, 0.0), outline: (0.0, fill), sheen: 0.0 };
    match dice.below(12) {
        // Raised buttons on a ruled ground of the same grey.
        0..=4 => {
            let grey = if dice.chance(0.8) {
                [dice.between(170.0, 210.0); 3]
            } else {
                dice.vary([dice.between(55.0, 100.0); 3], 9.0)
            };
            let bevel = (dice.between(0.08, 0.15), dice.between(0.25, 0.4) * grey[1]);
            let hidden =
                Face { bevel, ..flat(lighter(grey, dice.maybe(0.3, 0.0, 20.0)), dice.maybe(0.25, 0.03, 0.06)) };
            (hidden, flat(grey, dice.between(0.03, 0.07)), lighter(grey, -dice.between(0.2, 0.45) * grey[1]))
        }
        // Shiny coloured tiles and pale ones, with dark lines between them.
        5..=7 => {
            let colour =
                dice.vary(*dice.pick(&[[75.0, 115.0, 220.0], [110.0, 180.0, 240.0], [80.0, 180.0, 70.0]]), 30.0);
            let open = Face {
                radius: dice.maybe(0.5, 0.03, 0.12),
                ..flat(mix([dice.between(190.0, 255.0); 3], colour, dice.between(0.0, 0.25)), dice.between(0.04, 0.12))
            };
            let bevel = (dice.maybe(0.7, 0.04, 0.12), dice.between(15.0, 60.0));
            (
                Face { fill: colour, sheen: dice.between(0.0, 35.0), bevel, ..open },
                open,
                mix(colour, BLACK, dice.between(0.6, 0.9)),
            )
        }
        // Coloured tiles, discs or one block on a page, with nothing between the opened cells.
        8 | 9 => {
            let page = dice.ground();
            let colour = legible(*dice.pick(&[dice.ground(), dice.colour()]), page, dice.between(20.0, 90.0));
            let gap = dice.maybe(0.55, 0.03, 0.16);
            (
                Face { radius: if gap > 0.0 { *dice.pick(&[0.0, 0.1, 0.2, 0.5]) } else { 0.0 }, ..flat(colour, gap) },
                flat(page, 0.0),
                page,
            )
        }
        // A chequer of two colours, with no lines.
        _ => {
            let (hidden, open) = (dice.vary([150.0, 205.0, 80.0], 35.0), dice.vary([225.0, 195.0, 160.0], 25.0));
            (flat(hidden, 0.0), flat(open, 0.0), open)
        }
    }
}

/// A drawing that has faded into its ground by this share.
fn faded(parts: &[Part], ground: Colour, share: f32) -> Vec<Part> {
    let fade = |part: &Part| match part.clone() {
        Part::Fill(path, ink) => Some(Part::Fill(path, mix(ink, ground, share))),
        Part::Stroke(path, ink, width) => Some(Part::Stroke(path, mix(ink, ground, share), width)),
        _ => None,
    };
    parts.iter().filter_map(fade).collect()
}

/// The drawings of 1 to 8, of a question mark and of 0.
fn characters(fonts: &Fonts, dice: &Dice, inks: [Colour; 10], is_pixelated: bool, has_pips: bool) -> Vec<Vec<Part>> {
    let font = fonts.any(dice);
    let is_blocky = dice.chance(if is_pixelated { 0.6 } else { 0.12 });
    let (pen, width, bold) = (dice.between(0.12, 0.29), dice.between(0.62, 1.08), dice.maybe(0.3, 0.02, 0.11));
    let (edge, shadow) = (dice.chance(0.06).then(|| *dice.pick(&[BLACK, WHITE])), dice.maybe(0.08, 0.04, 0.1));
    let character = |(digit, ink): (u8, Colour)| {
        if digit < 9 && has_pips {
            return icons::pips(dice, digit, ink);
        } else if digit != 9 && is_blocky {
            return icons::blocky_digit(dice, digit % 10, ink, pen, width);
        }
        let character = if digit != 9 { char::from(b'0' + digit % 10) } else { '?' };
        let path = centred(font[&character].0.clone()).expect("a character has an outline");
        let shifted = path.clone().transform(Transform::from_translate(shadow, shadow)).filter(|_| shadow > 0.0);
        let mut parts: Vec<Part> = shifted.map(|path| Part::Veil(path, BLACK, 0.4)).into_iter().collect();
        parts.extend(edge.map(|edge| Part::Stroke(path.clone(), edge, bold + 0.12)));
        parts.extend((bold > 0.0).then(|| Part::Stroke(path.clone(), ink, bold)));
        parts.push(Part::Fill(path, ink));
        parts
    };
    (1..).zip(inks).map(character).collect()
}

impl Skin {
    /// `pitch` is a cell's side in pixels, which limits how small its glyphs may be.
    pub fn new(fonts: &Fonts, dice: &Dice, pitch: f32, is_pixelated: bool) -> Self {
        let is_common = dice.chance(0.35);
        let (hidden, zero, gaps) = if is_common { common_faces(dice) } else { faces(dice) };
        let tinted = |face: Face, chance: f32, tint: Colour| Face {
            fill: mix(face.fill, tint, dice.maybe(chance, 0.2, 1.0)),
            ..face
        };
        let has_own_grounds = !is_common && dice.chance(0.18);
        let pale = |colour: Colour| mix(colour, zero.fill, dice.maybe(0.6, 0.3, 0.7));
        let mut tiles: [Face; 10] =
            std::array::from_fn(|_| tinted(zero, f32::from(has_own_grounds), pale(dice.colour())));
        (tiles[8], tiles[9]) = (hidden, zero);
        let (scheme, plain, least) =
            (dice.below(if is_common { 5 } else { 10 }), dice.ground(), dice.between(30.0, 110.0));
        let inks = std::array::from_fn(|index| {
            let ink = match scheme {
                0..=3 if index < 8 => dice.vary(USUAL_INKS[index], 15.0 + 20.0 * scheme as f32),
                4..=6 => dice.colour(),
                7 => plain,
                _ => {
                    if brightness(tiles[index].fill) > 115.0 {
                        BLACK
                    } else {
                        WHITE
                    }
                }
            };
            legible(ink, tiles[index].fill, least)
        });
        let room = 1.0 - zero.gap;
        let height = (room * (dice.between(0.22, 0.85) + dice.between(0.22, 0.85)) / 2.0 + dice.near(0.14))
            .max(6.5 / pitch)
            .max(0.22);
        let has_pips = dice.chance(0.04);
        let height = if has_pips {
            dice.between(0.65, 0.9)
        } else if is_pixelated || is_common && dice.chance(0.7) {
            dice.between(0.5, 0.8)
        } else {
            height.min(0.88)
        };
        let at = |height: f32, stretch: f32| placed([dice.near(0.06), dice.near(0.08)], height).pre_scale(stretch, 1.0);
        let text = at(height, 1.0 + dice.maybe(0.45, -0.35, if height < 0.7 { 0.45 } else { 0.1 }));
        let icon = || at(dice.between(0.38, 0.85).max(8.0 / pitch).min(0.85), 1.0 + dice.near(0.2));
        let mut characters = tiles.into_iter().zip(characters(fonts, dice, inks, is_pixelated, has_pips));
        let mut glyphs = vec![(hidden, Vec::new(), text)];
        glyphs.extend(characters.by_ref().take(8).map(|(face, parts)| (face, parts, text)));
        let has_plain_flags = dice.chance(0.03);
        let flagged = tinted(hidden, 0.25, dice.colour());
        glyphs.push(match has_plain_flags {
            true => (Face { fill: *dice.pick(&[RED, [255.0, 170.0, 0.0], dice.colour()]), ..hidden }, Vec::new(), text),
            false => (flagged, icons::flag(fonts, dice, flagged.fill), icon()),
        });
        glyphs.extend(characters.next().map(|(face, parts)| (face, parts, text)));
        let mined = tinted(*dice.pick(&[zero, zero, hidden]), 0.4, *dice.pick(&[RED, dice.colour()]));
        glyphs.push((mined, icons::mine(fonts, dice, mined.fill), icon()));
        let (face, mut parts, at) = glyphs[dice.pick(&[Label::Flag, Label::Mine, Label::Blank]).index()].clone();
        parts.extend(icons::cross(dice, face.fill));
        glyphs.push((face, parts, at));
        glyphs.extend(characters.map(|(face, parts)| (face, parts, text)));
        let fading = dice.between(0.45, 0.95);
        let dimmed = glyphs[1..=8].iter().zip(inks).map(|((face, parts, _), ink)| {
            faded(parts, face.fill, fading.min(1.0 - FAINTEST / contrast(ink, face.fill)).max(0.0))
        });
        let is_seamless = zero.gap == 0.0;
        let chequer = dice.maybe(if is_seamless { 0.55 } else { 0.05 }, 3.0, 18.0);
        Self {
            gaps,
            open: zero.fill,
            is_lopsided: dice.chance(0.4),
            chequer: [if hidden.gap == 0.0 && dice.chance(0.75) { chequer } else { 0.0 }, chequer],
            shore: (is_seamless && dice.chance(0.3)).then(|| lighter(hidden.fill, -dice.between(20.0, 60.0))),
            inset: dice.maybe(if is_seamless && hidden.gap == 0.0 { 0.35 } else { 0.0 }, 0.03, 0.08),
            is_seamless: (is_seamless || gaps == zero.fill) && chequer < 9.0,
            shadow: (!is_seamless && dice.chance(0.2)).then(|| (dice.between(0.06, 0.2), dice.between(0.1, 0.35))),
            has_plain_flags,
            dimmed: dimmed.collect(),
            hidden,
            zero,
            gloss: [0.35, 0.12].map(|chance| match dice.between(0.0, 1.0) / chance {
                ..0.2 if !is_common => icons::texture(dice),
                ..1.0 => icons::gloss(dice),
                _ => Vec::new(),
            }),
            glyphs,
        }
    }

    /// Draws a tile, lighter by `light`.
    pub fn tile(&self, canvas: &mut Canvas, cell: Bounds, (label, is_open): (Label, bool), is_odd: bool, light: f32) {
        let face = match label {
            Label::Blank => {
                if is_open {
                    self.zero
                } else {
                    self.hidden
                }
            }
            _ => self.glyphs[label.index()].0,
        };
        let (pitch, fill) =
            (cell[2] - cell[0], lighter(face.fill, light - self.chequer[usize::from(is_open)] * f32::from(is_odd)));
        let pixels = |share: f32| if share > 0.0 { (share * pitch).round().max(1.0) } else { 0.0 };
        let after = if self.is_lopsided && face.gap < 0.09 { 0.0 } else { (pixels(face.gap) / 2.0).floor() };
        let before = pixels(face.gap) - after;
        let bounds @ [left, top, right, bottom] =
            [cell[0] + before, cell[1] + before, cell[2] - after, cell[3] - after];
        let (path, mut parts) = (rounded(bounds, face.radius * pitch), Vec::new());
        if face.sheen != 0.0 {
            parts.push(Part::Shaded(path, lighter(fill, face.sheen), lighter(fill, -face.sheen)));
        } else if face.radius > 0.0 {
            parts.push(Part::Fill(path, fill));
        } else {
            canvas.rectangle(bounds, fill);
        }
        let (width, relief) = (pixels(face.bevel.0), face.bevel.1);
        if width > 0.0 && face.radius < 0.15 {
            for ((x, y), step, relief) in [((left, top), width, relief), ((right, bottom), -width, -relief)] {
                let inner = [(right - width, top + width), (x + step, y + step), (left + width, bottom - width)];
                let edge = polygon(&[[(left, bottom), (x, y), (right, top)], inner].concat());
                parts.push(Part::Fill(edge, lighter(fill, relief)));
            }
        }
        if face.outline.0 > 0.0 {
            let half = pixels(face.outline.0) / 2.0;
            let path = rounded([left + half, top + half, right - half, bottom - half], face.radius * pitch);
            parts.push(Part::Stroke(path, face.outline.1, 2.0 * half));
        }
        canvas.draw(&parts, Transform::identity());
        canvas.draw(
            &self.gloss[usize::from(is_open)],
            placed([(left + right) / 2.0, (top + bottom) / 2.0], right - left),
        );
    }

    pub fn glyph(&self, canvas: &mut Canvas, cell: Bounds, label: Label, is_dimmed: bool) {
        let (_, parts, at) = &self.glyphs[label.index()];
        let parts = match label {
            Label::Digit(digit @ 1..) if is_dimmed => &self.dimmed[usize::from(digit) - 1],
            _ => parts,
        };
        canvas.draw(parts, placed(middle(cell), cell[2] - cell[0]).pre_concat(*at));
    }

    /// The colour of a hidden tile.
    pub fn closed(&self) -> Colour {
        self.hidden.fill
    }
}
