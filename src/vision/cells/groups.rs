//! Sorts the cells that may have a glyph into look-alike groups, so that the rules can judge them together.

use crate::board::{Board, Tile};
use crate::vision::classify::label::{Chances, Label};
use crate::vision::classify::patch::{Look, Patch, SURE, inside};
use crate::vision::classify::window::Window;
use crate::vision::pixels::picture::{Colour, contrast, dot, median_colour};

/// Cells of one group have grounds this close. The views of unsure digits, and of icons, are this alike too.
const SAME_GROUND: f32 = 45.0;
const SAME_VIEW: (f32, f32) = (0.92, 0.8);
/// A picture with more groups than this is no board.
pub(super) const MOST_GROUPS: usize = 200;
/// A label with these odds against the likeliest may stand in for it, if that one is impossible.
pub(super) const STAND_IN: f32 = 0.01;
/// A glyph lies on one kind of ground if the other is this many times as far from it, and this much more.
const PLAINLY_NEARER: (f32, f32) = (2.0, 4.0);
/// What the chance of a label is multiplied by on the wrong kind of ground.
const WRONG_GROUND: f32 = 0.01;
/// Few games give a digit a ground this far from that of most opened cells. There its chance is multiplied by this.
const OWN_GROUND: (f32, f32) = (60.0, 0.03);
/// A game tints the ground by the digit if those of its ones and twos are this far apart.
const TINTED: f32 = 10.0;
/// This many cells show a digit's colour. Where the cosine to that is less than this, its chance is multiplied by this.
const OTHER_INK: (usize, f32, f32) = (3, 0.7, 0.03);
/// Ink is at least this far from its ground, and two pixels are the same within this share of the ink's contrast.
const INK: f32 = 50.0;
const SAME_PIXEL: f32 = 0.25;
/// A pixel this close to the ground has nothing on it.
const BARE: f32 = 15.0;
/// A half-hidden glyph is taken for a known one if this share of that shows, and this many times as much as of any
/// other.
const SHOWS: (f32, f32) = (0.2, 1.5);
/// What the chance of its label is then multiplied by.
const MATCHED: f32 = 1000.0;

#[derive(Clone)]
pub(super) struct Group {
    /// Indices in row order.
    pub cells: Vec<usize>,
    pub chances: Chances,
    pub look: Look,
}

impl Group {
    pub fn label(&self) -> Label {
        self.chances.best().0
    }

    /// The chance of a label over that of the likeliest.
    pub fn odds(&self, label: Label) -> f32 {
        self.chances.of(label) / self.chances.of(self.label())
    }
}

/// A game draws a digit in one colour, so a glyph of another is seldom that digit.
pub(super) fn weigh_inks(patches: &mut [Patch]) {
    let usual: [Option<Colour>; 9] = std::array::from_fn(|digit| {
        let sure =
            patches.iter().filter(|patch| patch.label() == Label::Digit(digit as u8) && patch.has_a_sure_glyph());
        (sure.clone().count() >= OTHER_INK.0).then(|| median_colour(sure.map(|patch| patch.ink)))
    });
    let is_like = |ink: Colour, usual: Colour| dot(ink, usual) > OTHER_INK.1 * dot(usual, usual).sqrt();
    for patch in patches.iter_mut().filter(|patch| !patch.is_blank()) {
        patch.chances = patch.chances.weighed(|label| match label {
            Label::Digit(digit) if usual[usize::from(digit)].is_some_and(|usual| !is_like(patch.ink, usual)) => {
                OTHER_INK.2
            }
            _ => 1.0,
        });
    }
}

pub(super) fn sort(patches: &[Patch]) -> Option<Vec<Group>> {
    let is_sure = |patch: &Patch| patch.chances.of(patch.label()) > SURE;
    let are_alike = |one: &Patch, other: &Patch| {
        let is_digit = matches!(one.label(), Label::Digit(_));
        one.label() == other.label()
            && (!is_digit || is_sure(one) == is_sure(other))
            && contrast(one.look.ground, other.look.ground) < SAME_GROUND
            && (is_digit && is_sure(one)
                || one.view.likeness(&other.view) > if is_digit { SAME_VIEW.0 } else { SAME_VIEW.1 })
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (cell, patch) in patches.iter().enumerate().filter(|(_, patch)| !(patch.is_blank() && is_sure(patch))) {
        match groups.iter_mut().find(|group| are_alike(&patches[group[0]], patch)) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
        if groups.len() > MOST_GROUPS {
            return None;
        }
    }
    let group = |cells: Vec<usize>| Group {
        chances: Chances::mean(cells.iter().map(|&cell| &patches[cell].chances)),
        look: patches[cells[0]].look,
        cells,
    };
    Some(groups.into_iter().map(group).collect())
}

/// A glyph under the pointer has lost its shape, but what shows of it matches its fellows pixel for pixel.
pub(super) fn match_the_half_hidden(groups: &mut [Group], patches: &[Patch], window: impl Fn(usize) -> Window) {
    let is_known = |group: &&Group| group.cells.len() > 1 && patches[group.cells[0]].has_a_sure_glyph();
    let known: Vec<(Label, Look, Window)> = groups
        .iter()
        .filter(is_known)
        .map(|group| (group.label(), group.look, inside(&window(group.cells[0]))))
        .collect();
    for group in groups.iter_mut().filter(|group| group.cells.len() == 1 && group.chances.of(group.label()) < SURE) {
        let ours = inside(&window(group.cells[0]));
        let shares = || known.iter().map(|(label, look, theirs)| (*label, showing(theirs, look, &ours)));
        let Some((best, share)) = shares().max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
        if share > SHOWS.0 && shares().all(|(label, other)| label == best || share > SHOWS.1 * other) {
            group.chances = group.chances.weighed(|label: Label| if label == best { MATCHED } else { 1.0 });
        }
    }
}

/// How much of a known glyph shows in another cell, less the parts that are missing with nothing over them, and less
/// the ink of its colour that lies elsewhere.
fn showing(known: &Window, look: &Look, other: &Window) -> f32 {
    let pairs = known.0.iter().copied().zip(other.0.iter().copied());
    let (ink, ground): (Vec<_>, Vec<_>) = pairs.partition(|&(pixel, _)| contrast(pixel, look.ground) > INK);
    let strength = |colour: &Colour| contrast(*colour, look.ground);
    let Some(colour) = ink.iter().map(|pair| pair.0).max_by(|a, b| strength(a).total_cmp(&strength(b))) else {
        return 0.0;
    };
    let is_like = |pixel: Colour, wanted: Colour, ink: Colour| contrast(pixel, wanted) < SAME_PIXEL * strength(&ink);
    let shown = ink.iter().filter(|&&(ink, pixel)| is_like(pixel, ink, ink)).count();
    let missing = ink.iter().filter(|&&(_, pixel)| contrast(pixel, look.ground) < BARE).count();
    let astray = ground.iter().filter(|&&(_, pixel)| is_like(pixel, colour, colour)).count();
    (shown as f32 - (missing + astray) as f32) / ink.len() as f32
}

/// Numbers lie on opened cells, and flags and question marks on hidden ones. `board` is the best reading so far.
pub(super) fn weigh_grounds(groups: &mut [Group], patches: &[Patch], board: &Board) {
    let looks = |is_wanted: fn(&Patch, Tile) -> bool| {
        let cells = patches.iter().zip(board.tiles()).filter(|&(patch, &tile)| is_wanted(patch, tile));
        cells.map(|(patch, _)| patch.look).collect::<Vec<Look>>()
    };
    let opened = looks(|patch, tile| tile.is_open() && (patch.is_blank() || patch.has_a_sure_glyph()));
    let hidden = looks(|patch, tile| tile == Tile::Hidden && patch.is_blank());
    if hidden.is_empty() || opened.is_empty() {
        return;
    }
    let is_nearer = |near: f32, far: f32| PLAINLY_NEARER.0 * near + PLAINLY_NEARER.1 < far;
    let ground = |digit: u8| {
        let commonest = groups.iter().filter(|group| group.label() == Label::Digit(digit));
        commonest.max_by_key(|group| group.cells.len()).map(|group| group.look.ground)
    };
    let is_tinted = ground(1).zip(ground(2)).is_some_and(|(ones, twos)| contrast(ones, twos) > TINTED);
    for group in groups {
        let (to_hidden, to_opened) = (distance(&group.look, &hidden), distance(&group.look, &opened));
        group.chances = group.chances.weighed(|label| match label {
            Label::Digit(_) if is_nearer(to_hidden, to_opened) => WRONG_GROUND,
            Label::Digit(_) if to_opened > OWN_GROUND.0 && !is_tinted => OWN_GROUND.1,
            Label::Flag | Label::Question if is_nearer(to_opened, to_hidden) => WRONG_GROUND,
            _ => 1.0,
        });
    }
}

/// The lower quartile of the distances, since some of the cells may have been put on the wrong side.
fn distance(look: &Look, others: &[Look]) -> f32 {
    let mut distances: Vec<f32> = others.iter().map(|other| other.distance(look)).collect();
    *distances.select_nth_unstable_by(others.len() / 4, f32::total_cmp).1
}
