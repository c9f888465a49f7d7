//! Made-up flags, mines, clocks, pointers and blocky digits. Each fills about the square of side 1 around the origin.

use super::canvas::{Part, disc, line, polar, polygon, rounded};
use super::dice::{BLACK, Dice, RED, WHITE, legible, lighter, mix};
use super::fonts::Fonts;
use mine_hint::tuning::sight::{Colour, Symbol};

/// The ways to draw 0 to 9 with a pen. A point is a column from 0 to 4 and a row from 0 to 8, and a comma lifts the pen.
const STROKES: [&[&str]; 10] = [
    &["10 30 41 47 38 18 07 01 10", "00 40 48 08 00"],
    &["02 20 28,08 48", "11 20 28,08 48", "10 20 28,18 38", "11 20 28", "20 28", "00 20 28,08 48", "12 30 38"],
    &["01 10 30 41 43 06 08 48", "00 40 44 04 08 48", "02 01 10 30 41 42 07 08 48", "00 30 41 43 34 14 05 08 48"],
    &[
        "00 30 41 43 34 24,34 45 47 38 08",
        "00 40 48 08,14 44",
        "01 10 30 41 43 34 24,34 45 47 38 18 07",
        "00 40 23 45 47 38 18 07",
    ],
    &["10 04 44,30 38", "00 04 44,40 48", "38 30 05 06 46", "00 05 45,30 38", "10 03 04 44,30 38"],
    &["40 00 04 34 45 47 38 08", "40 00 04 44 48 08", "40 00 03 33 44 47 38 18 07"],
    &["30 10 01 07 18 38 47 45 34 04", "40 00 08 48 44 04", "30 20 02 07 18 38 47 45 34 04"],
    &["00 40 42 28", "00 40 48", "00 40 41 15 18", "01 00 40 43 25 28"],
    &["10 30 41 43 34 14 03 01 10,14 05 07 18 38 47 45 34", "00 40 48 08 00,04 44"],
    &["18 38 47 41 30 10 01 03 14 44", "08 48 40 00 04 44"],
];
/// The places of the pips of 1 to 8 in a 3x3 square.
const PIPS: [&[&str]; 8] = [
    &["4"],
    &["08", "26", "35", "35", "17"],
    &["048", "246", "027", "027", "168"],
    &["0268"],
    &["02468"],
    &["023568"],
    &["0234568"],
    &["01235678"],
];

pub(super) fn blocky_digit(dice: &Dice, digit: u8, ink: Colour, pen: f32, width: f32) -> Vec<Part> {
    let point = |point: &str| {
        let [x, y] = [0, 1].map(|at| f32::from(point.as_bytes()[at] - b'0'));
        ((x / 4.0 - 0.5) * (width - pen), (y / 8.0 - 0.5) * (1.0 - pen))
    };
    let stroke = |points: &str| Part::Stroke(line(&points.split(' ').map(point).collect::<Vec<_>>()), ink, pen);
    dice.pick(STROKES[usize::from(digit)]).split(',').map(stroke).collect()
}

pub(super) fn pips(dice: &Dice, digit: u8, ink: Colour) -> Vec<Part> {
    // Up to four pips may stand closer together, and be larger.
    let step = dice.between(if digit < 5 { 0.22 } else { 0.3 }, 0.38);
    let radius = dice.between(0.11, if digit < 5 { 0.22 } else { 0.15 });
    let centre = |place: u8| (step * (f32::from(place % 3) - 1.0), step * (f32::from(place / 3) - 1.0));
    dice.pick(PIPS[usize::from(digit) - 1])
        .bytes()
        .map(|pip| Part::Fill(disc(centre(pip - b'0'), radius), ink))
        .collect()
}

/// An icon from a font, if any has one.
pub(super) fn from_a_font(fonts: &Fonts, dice: &Dice, symbol: Symbol, ink: Colour) -> Option<Vec<Part>> {
    let icons: Vec<&Part> = fonts.icons.iter().filter(|icon| icon.0 == symbol).map(|icon| &icon.1).collect();
    (!icons.is_empty()).then(|| match dice.pick(&icons) {
        Part::Fill(path, _) => vec![Part::Fill(path.clone(), ink)],
        other => vec![(*other).clone()],
    })
}

pub(super) fn flag(fonts: &Fonts, dice: &Dice, ground: Colour) -> Vec<Part> {
    let cloth = dice.vary(*dice.pick(&[RED, RED, RED, RED, BLACK, WHITE, dice.colour()]), 30.0);
    let cloth = legible(cloth, ground, if cloth[0] > cloth[1] + 120.0 { 12.0 } else { 45.0 });
    if let Some(icon) =
        from_a_font(fonts, dice, Symbol::Flag, legible(cloth, ground, 35.0)).filter(|_| dice.chance(0.25))
    {
        return icon;
    }
    let pole = legible(*dice.pick(&[cloth, cloth, BLACK, BLACK, WHITE, dice.colour()]), ground, 20.0);
    let (side, lean) = (*dice.pick(&[1.0, -1.0]), dice.maybe(0.2, -0.3, 0.3));
    let (length, drop) = (dice.between(0.45, 0.85), dice.between(0.4, 0.68));
    let mast = -length / 2.0 + dice.maybe(0.5, 0.0, 0.2);
    let place = |&(x, y): &(f32, f32)| (side * (mast + x + lean * y), y);
    let wave = dice.between(0.04, 0.16);
    let outline: &[(f32, f32)] = match dice.below(8) {
        0 => &[(0.0, 0.0), (1.0, 0.0), (1.0, 0.9), (0.0, 0.9)],
        1 => &[(0.0, 0.0), (1.0, 0.0), (0.7, 0.45), (1.0, 0.9), (0.0, 0.9)],
        2 => &[
            (0.0, 0.0),
            (0.5, 0.0),
            (0.6, wave),
            (1.0, wave),
            (1.0, 0.85 + wave),
            (0.5, 0.85 + wave),
            (0.4, 0.85),
            (0.0, 0.85),
        ],
        3 => &[
            (0.0, wave),
            (0.3, 0.0),
            (0.7, wave),
            (1.0, 0.0),
            (1.0, 0.85),
            (0.7, 0.85 + wave),
            (0.3, 0.85),
            (0.0, 0.85 + wave),
        ],
        4 => &[(0.0, 0.0), (0.3, wave), (0.6, 0.4), (1.0, 0.5 + wave), (0.6, 0.8), (0.3, 0.8), (0.0, 1.0)],
        _ => &[(0.0, 0.0), (1.0, dice.between(0.35, 0.75) + dice.maybe(0.15, 0.0, 0.25)), (0.0, 1.0)],
    };
    let outline = polygon(&outline.iter().map(|&(x, y)| place(&(length * x, drop * y - 0.5))).collect::<Vec<_>>());
    let pen = dice.between(0.04, 0.14);
    let mut parts = vec![Part::Stroke(line(&[(0.0, -0.45), (0.0, 0.44)].map(|point| place(&point))), pole, pen)];
    let (foot, half, rise) = (place(&(0.0, 0.5)).0, dice.between(0.13, 0.42), dice.between(0.08, 0.22));
    let foot = if half > 0.3 { foot / 2.0 } else { foot };
    let slab =
        |half: f32, top: f32, radius: f32| Part::Fill(rounded([foot - half, top, foot + half, 0.5], radius), pole);
    match dice.below(6) {
        0 => parts.push(slab(half, 0.5 - rise, dice.maybe(0.5, 0.0, 0.1))),
        1 => parts.extend([slab(half, 0.5 - rise, 0.0), slab(half / 2.0, 0.4 - rise, 0.0)]),
        2 => parts.push(Part::Fill(polygon(&[(foot - half, 0.5), (foot, 0.38 - rise), (foot + half, 0.5)]), pole)),
        _ => {}
    }
    match dice.below(8) {
        0 => parts.push(Part::Stroke(outline, legible(cloth, ground, 40.0), pen)),
        1 => parts.extend([
            Part::Fill(outline.clone(), mix(cloth, ground, dice.maybe(0.5, 0.0, 0.7))),
            Part::Stroke(outline, pole, pen),
        ]),
        2 => parts.push(Part::Shaded(outline, lighter(cloth, 50.0), lighter(cloth, -50.0))),
        _ => parts.push(Part::Fill(outline, cloth)),
    }
    parts
}

pub(super) fn mine(fonts: &Fonts, dice: &Dice, ground: Colour) -> Vec<Part> {
    let ink = *dice.pick(&[BLACK, BLACK, [60.0; 3], WHITE, RED, dice.colour(), mix(ground, BLACK, 0.4)]);
    let ink = legible(ink, ground, 35.0);
    if let Some(icon) = from_a_font(fonts, dice, Symbol::Mine, ink).filter(|_| dice.chance(0.2)) {
        return icon;
    }
    let (mut radius, spikes) = (dice.between(0.27, 0.42), *dice.pick(&[4, 6, 8, 8, 8, 8, 10, 12]));
    let start = dice.maybe(0.3, 0.0, 1.0);
    let spike = |index: usize, reach: f32| polar(reach, start + index as f32 / spikes as f32);
    let (pen, short) = (dice.between(0.05, 0.17), 0.48 - dice.maybe(0.5, 0.0, 0.1));
    let mut parts = Vec::new();
    match dice.below(10) {
        0 | 1 => radius = dice.between(0.36, 0.5),
        2 => parts.extend([
            Part::Stroke(line(&[(0.0, 0.0), (0.26, -0.32), (0.4, -0.4)]), ink, pen),
            Part::Fill(disc((0.42, -0.42), 0.09), *dice.pick(&[ink, RED, [255.0, 200.0, 0.0]])),
        ]),
        3 | 4 => {
            let (points, ragged) = (2 * spikes.max(6), dice.maybe(0.5, 0.0, 0.12));
            let point = |index: usize| {
                polar([0.54, 0.8 * radius][index % 2] + dice.around(ragged), start + index as f32 / points as f32)
            };
            parts.push(Part::Fill(polygon(&(0..points).map(point).collect::<Vec<_>>()), ink));
            radius *= 0.75;
        }
        5 => {
            parts.extend((0..spikes).map(|index| Part::Fill(disc(spike(index, radius + 0.05), 0.04 + pen / 2.0), ink)))
        }
        _ => parts.extend((0..spikes).map(|index| {
            Part::Stroke(line(&[(0.0, 0.0), spike(index, [0.5, short][index % 2] - pen / 2.0)]), ink, pen)
        })),
    }
    let shine = dice.maybe(0.35, 0.2, 0.8);
    parts.push(Part::Shaded(disc((0.0, 0.0), radius), mix(ink, WHITE, shine), ink));
    match dice.below(6) {
        0..=2 => parts
            .push(Part::Fill(disc((-0.33 * radius, -0.33 * radius), dice.between(0.05, 0.12)), mix(ink, WHITE, 0.9))),
        3 => parts.push(Part::Fill(
            disc((0.0, 0.0), dice.between(0.2, 0.6) * radius),
            *dice.pick(&[ground, RED, dice.colour()]),
        )),
        _ => {}
    }
    parts
}

pub(super) fn cross(dice: &Dice, ground: Colour) -> Vec<Part> {
    let ink = legible(*dice.pick(&[RED, RED, RED, BLACK, dice.colour()]), ground, 30.0);
    let (reach, pen) = (dice.between(0.36, 0.52), dice.between(0.08, 0.2));
    [reach, -reach].map(|x| Part::Stroke(line(&[(x, -reach), (-x, reach)]), ink, pen)).into()
}

pub(super) fn clock(fonts: &Fonts, dice: &Dice, ground: Colour) -> Vec<Part> {
    let ink = legible(*dice.pick(&[BLACK, WHITE, dice.colour()]), ground, 50.0);
    if let Some(icon) = from_a_font(fonts, dice, Symbol::Clock, ink).filter(|_| dice.chance(0.5)) {
        return icon;
    }
    let (face, pen, crown) =
        (*dice.pick(&[ground, ground, ink, WHITE]), dice.between(0.05, 0.14), dice.maybe(0.5, 0.06, 0.1));
    let (dial, hand) = (disc((0.0, crown), 0.45 - crown), |reach: f32| polar(reach, dice.between(0.0, 1.0)));
    let hands = line(&[hand(0.27), (0.0, crown), hand(0.2)]);
    let mut parts = vec![Part::Fill(dial.clone(), face), Part::Stroke(dial, ink, pen)];
    parts.push(Part::Stroke(hands, legible(ink, face, 60.0), 0.07));
    parts.extend((crown > 0.0).then(|| Part::Fill(rounded([-0.13, -0.5, 0.13, -0.36], 0.0), ink)));
    parts
}

/// Faint streaks, blots and a glow, such as make a tile look like glass or stone.
pub(super) fn gloss(dice: &Dice) -> Vec<Part> {
    let (point, pale) = (|| (dice.around(0.4), dice.around(0.4)), *dice.pick(&[WHITE, WHITE, BLACK]));
    let blot = |_| match dice.below(5) {
        0 => vec![Part::Veil(polygon(&[point(), point(), point()]), pale, dice.between(0.03, 0.12))],
        1 => vec![Part::Veil(
            polygon(&[
                (-0.45, -0.45),
                (0.45, -0.45),
                (0.45, dice.between(-0.45, 0.1)),
                (-0.45, dice.between(-0.1, 0.45)),
            ]),
            WHITE,
            dice.between(0.05, 0.25),
        )],
        2 => {
            let (inset, slant) = (dice.between(0.3, 0.4), dice.between(0.2, 0.6));
            let streak = [
                (-inset, slant - inset),
                (slant - inset, -inset),
                (slant - inset + 0.1, -inset),
                (-inset, slant - inset + 0.1),
            ];
            vec![Part::Veil(polygon(&streak), WHITE, dice.between(0.05, 0.3))]
        }
        3 => {
            let (inset, pen) = (dice.between(0.32, 0.42), dice.between(0.03, 0.06));
            let corner = [(-inset, inset), (-inset, -inset), (inset, -inset), (pen - inset, pen - inset)];
            vec![Part::Veil(polygon(&corner), pale, dice.between(0.1, 0.6))]
        }
        _ => {
            let (radius, opacity) = (dice.between(0.1, 0.5), dice.between(0.02, 0.08));
            [0.44, 0.39, 0.33, 0.26]
                .map(|half| Part::Veil(rounded([-half, -half, half, half], radius), pale, opacity))
                .into()
        }
    };
    (0..=dice.below(3)).flat_map(blot).collect()
}

/// Specks, stripes, courses or squares, such as make a tile a picture of grass, cloth or brick.
pub(super) fn texture(dice: &Dice) -> Vec<Part> {
    let (ink, opacity, count) =
        (*dice.pick(&[WHITE, BLACK, dice.colour()]), dice.between(0.08, 0.3), 3 + dice.below(4));
    let step = |index: usize| (index as f32 + 0.5) / count as f32 - 0.5;
    let stroke = |points: &[(f32, f32)]| Part::Pen(line(points), ink, 0.05, opacity);
    match dice.below(4) {
        0 => (0..4 * count)
            .map(|_| Part::Veil(disc((dice.around(0.42), dice.around(0.42)), dice.between(0.03, 0.08)), ink, opacity))
            .collect(),
        1 => (0..count)
            .flat_map(|index| {
                [[(step(index), -0.45), (-0.45, step(index))], [(step(index), 0.45), (0.45, step(index))]]
            })
            .map(|points| stroke(&points))
            .collect(),
        2 => (0..count).map(|index| stroke(&[(-0.45, step(index)), (0.45, step(index))])).collect(),
        _ => [0.36, 0.3]
            .map(|half| Part::Pen(rounded([-half, -half, half, half], dice.maybe(0.3, 0.0, 0.3)), ink, 0.05, opacity))
            .into(),
    }
}

/// An arrow or a hand.
pub(super) fn pointer(dice: &Dice) -> Vec<Part> {
    let arrow = [(0, 0), (11, 11), (7, 11), (9, 17), (6, 18), (4, 12), (0, 15)];
    let hand = [(4, 0), (7, 0), (7, 5), (14, 7), (14, 13), (12, 18), (5, 18), (0, 10), (1, 8), (4, 10)];
    let points: &[(i16, i16)] = if dice.chance(0.7) { &arrow } else { &hand };
    let path =
        polygon(&points.iter().map(|&(x, y)| (f32::from(x - 6) / 18.0, f32::from(y - 9) / 18.0)).collect::<Vec<_>>());
    let (body, edge) = *dice.pick(&[(WHITE, BLACK), (WHITE, BLACK), (BLACK, WHITE), (dice.colour(), BLACK)]);
    vec![Part::Fill(path.clone(), body), Part::Stroke(path, edge, dice.between(0.04, 0.07))]
}
