//! Sorts the cells that may have a glyph into look-alike groups, so that the rules can judge them together.

use crate::vision::classify::label::{Chances, Label};
use crate::vision::classify::patch::{Patch, SURE};
use crate::vision::pixels::picture::{Colour, contrast, dot, median_colour};

/// Cells of one group have grounds this close. The views of unsure digits, and of icons, are this alike too.
const SAME_GROUND: f32 = 45.0;
const SAME_VIEW: (f32, f32) = (0.92, 0.8);
/// Two glyphs are just the same from this likeness on.
const TWINS: f32 = 0.975;
/// A picture with more groups than this is no board.
pub(super) const MOST_GROUPS: usize = 200;
/// A label with these odds against the likeliest may stand in for it, if that one is impossible.
pub(super) const STAND_IN: f32 = 0.005;
/// This many cells show a digit's colour. Where the cosine to that is less than this, its chance is multiplied by this.
const OTHER_INK: (usize, f32, f32) = (3, 0.7, 0.03);
/// Two hues are opposed if their product is less than this.
const OPPOSED: f32 = -0.025;

#[derive(Clone)]
pub(super) struct Group {
    /// Indices in row order.
    pub cells: Vec<usize>,
    pub chances: Chances,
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
    // On a dark ground all inks point much the same way, so their hues are compared too.
    let hue = |ink: Colour| ink.map(|level| level - (ink[0] + ink[1] + ink[2]) / 3.0);
    let is_like = |ink: Colour, usual: Colour| {
        dot(ink, usual) > OTHER_INK.1 * dot(usual, usual).sqrt() && dot(hue(ink), hue(usual)) > OPPOSED
    };
    for patch in patches.iter_mut().filter(|patch| !patch.is_blank()) {
        patch.chances = patch.chances.weighed(|label| match label {
            Label::Digit(digit) if usual[usize::from(digit)].is_some_and(|usual| !is_like(patch.ink, usual)) => {
                OTHER_INK.2
            }
            _ => 1.0,
        });
    }
}

/// An unsure glyph takes the label of a sure one that looks just the same.
pub(super) fn share(patches: &mut [Patch]) {
    let (sure, unsure): (Vec<usize>, Vec<usize>) = (0..patches.len())
        .filter(|&cell| !patches[cell].is_blank())
        .partition(|&cell| patches[cell].has_a_sure_glyph());
    for cell in unsure.into_iter().take(MOST_GROUPS) {
        let likeness = |other: &usize| patches[cell].figure.likeness(&patches[*other].figure);
        let twin = sure
            .iter()
            .take(MOST_GROUPS)
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
            .filter(|other| likeness(other) > TWINS);
        if let Some(&twin) = twin {
            patches[cell].chances = patches[twin].chances;
        }
    }
}

pub(super) fn sort(patches: &[Patch]) -> Option<Vec<Group>> {
    let is_sure = |patch: &Patch| patch.chances.of(patch.label()) > SURE;
    let are_alike = |one: &Patch, other: &Patch| {
        let is_digit = one.label().is_a_digit();
        one.label() == other.label()
            && (!is_digit || is_sure(one) == is_sure(other))
            && contrast(one.look.ground, other.look.ground) < SAME_GROUND
            && (is_digit && is_sure(one)
                || one.figure.likeness(&other.figure) > if is_digit { SAME_VIEW.0 } else { SAME_VIEW.1 })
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
    let group =
        |cells: Vec<usize>| Group { chances: Chances::mean(cells.iter().map(|&cell| &patches[cell].chances)), cells };
    Some(groups.into_iter().map(group).collect())
}
