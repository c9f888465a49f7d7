//! Tells hidden tiles from opened ones, and both from cells that cannot be trusted.
//!
//! No colour means the same in every game, so a cell is described by how it compares with the others of its board: with
//! the numbers, with the flags, and with the blanks that are so far believed to be hidden or zeros. A network turns that
//! description into a new belief, and this is done a few times over.

use super::regions::{self, Region};
use crate::board::{Cell, Size};
use crate::vision::classify::label::{Chances, Class, Ground, Label};
use crate::vision::classify::network::Network;
use crate::vision::classify::patch::{PLAIN, Patch, STRANGE, SURE};
use crate::vision::classify::window::View;
use crate::vision::lattice::{SIDES, Side};
use crate::vision::pixels::picture::{Colour, brightness, contrast, dot};

const ROUNDS: usize = 3;
/// A cell is compared with those up to this far from it, and with this many of each kind from all over the board.
const NEAR: usize = 2;
const EXAMPLES: usize = 16;
/// A blank is an example of its kind from this chance on.
const BELIEVED: f32 = 0.7;
/// Two blanks look just the same if their colours differ by less than this.
const TWINS: f32 = 3.0;

/// What a cell is an example of.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Hidden,
    Zero,
    /// A flag, a question mark or a mine.
    Marked,
    Unclear,
}

/// Each cell's description, in row order, and what the network made of it.
pub struct Round {
    #[cfg_attr(not(feature = "tune"), expect(dead_code))]
    pub views: Vec<View>,
    pub chances: Vec<Chances>,
}

/// For each cell, the chance of each [`Ground`]. `on_trial` is a side whose outer line may be no part of the board.
pub(crate) fn weigh(size: Size, patches: &[Patch], on_trial: Option<Side>) -> Vec<Chances> {
    rounds(Ground::network(), size, patches, on_trial).pop().expect("there are rounds").chances
}

fn rounds(network: &Network, size: Size, patches: &[Patch], on_trial: Option<Side>) -> Vec<Round> {
    // Zeros without borders look like no cell at all.
    let is_strange = |patch: &Patch| patch.no_cell_chance > STRANGE && patch.spread > PLAIN;
    let labels: Vec<Label> =
        patches.iter().map(|patch| if is_strange(patch) { Label::NoCell } else { patch.label() }).collect();
    let tried = on_trial.map_or_else(Vec::new, |side| outer_line(size, side));
    let board = Survey { size, patches, regions: regions::find(size, &labels), labels, tried };
    let alone: Vec<Vec<f32>> = board.by_themselves();
    let mut kinds = board.kinds(|_| Kind::Zero);
    for cell in board.regions.iter().filter(|region| region.needed_by > 0).flat_map(|region| &region.cells) {
        kinds[size.index(*cell)] = Kind::Hidden;
    }
    let mut beliefs = vec![[0.0; 3]; size.area()];
    let round = |_| {
        let compared = board.comparisons(&kinds);
        let of_the_line = board.line_on_trial(&beliefs);
        let describe = |cell: usize| {
            let around = [0, 1, 2].map(|ground| 2.0 * mean(board.neighbours(cell).map(|near| beliefs[near][ground])));
            let line = if board.tried.contains(&cell) { of_the_line } else { Default::default() };
            View::of_numbers([&alone[cell][..], &compared[cell], &around, &line].into_iter().flatten().copied())
        };
        let views: Vec<View> = (0..size.area()).map(describe).collect();
        let chances = network.chances(&views);
        beliefs = chances.iter().map(|chances| [0, 1, 2].map(|ground| chances.0[ground])).collect();
        kinds = board.kinds(|cell| match chances[cell].best() {
            (Ground::Hidden, BELIEVED..) => Kind::Hidden,
            (Ground::Opened, BELIEVED..) => Kind::Zero,
            _ => Kind::Unclear,
        });
        Round { views, chances }
    };
    (0..ROUNDS).map(round).collect()
}

/// A test for plain cells that have the ground of many of these numbers. No game draws its hidden cells so.
pub(crate) fn bare_zeros(patches: &[Patch]) -> impl Fn(&Patch) -> bool + use<> {
    let numbers = patches.iter().filter(|patch| patch.label().is_a_digit() && patch.look.is_flat());
    let all: Vec<Colour> = numbers.map(|patch| patch.look.ground).take(4 * EXAMPLES).collect();
    // A few may have been written on hidden cells.
    let is_common =
        |&ours: &Colour| 4 * all.iter().filter(|&&theirs| contrast(ours, theirs) < TWINS).count() > all.len();
    let grounds: Vec<Colour> = all.iter().copied().filter(is_common).collect();
    move |patch| patch.is_plain() && grounds.iter().any(|&ground| contrast(patch.tone, ground) < TWINS)
}

/// Gives each unsure blank the ground of a sure one that looks just the same and lies in the same region.
pub(super) fn share(size: Size, patches: &[Patch], grounds: &mut [Chances]) {
    let is_zero = bare_zeros(patches);
    for (cell, Chances([hidden, opened, other, ..])) in size.cells().zip(&mut *grounds) {
        if is_zero(&patches[size.index(cell)]) {
            *opened += std::mem::take(hidden);
            // Along the edge it could be the margin, which holds no mine either.
            let around: Vec<&Patch> = size.neighbours(cell).map(|near| &patches[size.index(near)]).collect();
            if around.len() < 8 && around.into_iter().all(|near| is_zero(near) || near.label().is_a_digit()) {
                *opened += std::mem::take(other);
            }
        }
    }
    let labels: Vec<Label> = patches.iter().map(Patch::label).collect();
    for Region { cells, .. } in regions::find(size, &labels) {
        let is_sure = |&cell: &usize| matches!(grounds[cell].best(), (Ground::Hidden | Ground::Opened, SURE..));
        let (sure, unsure): (Vec<usize>, Vec<usize>) =
            cells.into_iter().map(|cell| size.index(cell)).partition(is_sure);
        for cell in unsure.into_iter().filter(|&cell| patches[cell].is_in_plain_view()) {
            let ours = &patches[cell];
            let is_twin = |theirs: &Patch| {
                contrast(ours.tone, theirs.tone).max((ours.spread - theirs.spread).abs()) < TWINS
                    && ours.look.distance(&theirs.look) < 2.0 * TWINS
            };
            if let Some(&twin) = sure.iter().find(|&&other| is_twin(&patches[other])) {
                grounds[cell] = grounds[twin];
            }
        }
    }
}

/// The indices of the cells along a side.
pub(crate) fn outer_line(size: Size, (axis, end): Side) -> Vec<usize> {
    let at = [0, [size.width(), size.height()][axis] - 1][end];
    size.cells().filter(|cell| [cell.col, cell.row][axis] == at).map(|cell| size.index(cell)).collect()
}

/// A count or a difference in colour, as a number that the network takes. Small ones are told apart best.
fn scaled(amount: f32) -> f32 {
    (amount.abs().sqrt() / 3.0).min(5.0).copysign(amount)
}

fn mean(numbers: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = numbers.fold((0.0, 0), |(sum, count), number| (sum + number, count + 1));
    sum / count.max(1) as f32
}

/// How two cells differ in the brightness and hue of their grounds, in their borders, and in their whole insides.
fn differences(ours: &Patch, theirs: &Patch) -> [f32; 4] {
    let (one, other) = (ours.look.ground, theirs.look.ground);
    let lighter = brightness(one) - brightness(other);
    [
        lighter,
        contrast(one, other.map(|level| level + lighter)),
        ours.look.rim_distance(&theirs.look),
        contrast(ours.tone, theirs.tone),
    ]
    .map(scaled)
}

/// One board's cells.
struct Survey<'a> {
    size: Size,
    patches: &'a [Patch],
    labels: Vec<Label>,
    regions: Vec<Region>,
    /// The cells of the line on trial. They are examples of nothing.
    tried: Vec<usize>,
}

impl Survey<'_> {
    fn kinds(&self, of_a_blank: impl Fn(usize) -> Kind) -> Vec<Kind> {
        let kind = |(cell, label): (usize, &Label)| match label {
            Label::Blank => of_a_blank(cell),
            Label::Digit(_) => Kind::Number,
            Label::NoCell => Kind::Unclear,
            _ => Kind::Marked,
        };
        self.labels.iter().enumerate().map(kind).collect()
    }

    /// Some of the cells that pass a test, from all over the board.
    fn examples(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        let all: Vec<usize> = (0..self.size.area()).filter(|&cell| test(cell) && !self.tried.contains(&cell)).collect();
        all.iter().copied().step_by(all.len().div_ceil(EXAMPLES).max(1)).collect()
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.size.neighbours(self.size.cell(cell)).map(|near| self.size.index(near))
    }

    /// How surely the board ends at the side of a cell next to this one, as that cell shows it.
    fn end_beside(&self, cell: usize) -> f32 {
        let Cell { row, col } = self.size.cell(cell);
        let facing = |(axis, end): Side| {
            let mut at = [col, row];
            at[axis] = at[axis].wrapping_add_signed([1, -1][end]);
            let next = Some(Cell::new(at[1], at[0])).filter(|&next| self.size.contains(next))?;
            Some(self.patches[self.size.index(next)].measures.ends[axis][end])
        };
        SIDES.into_iter().filter_map(facing).fold(-1.0, f32::max)
    }

    /// The part of a description that the cells of a line on trial share.
    fn line_on_trial(&self, beliefs: &[[f32; 3]]) -> [f32; 9] {
        let over = |number: &dyn Fn(usize) -> f32| 2.0 * mean(self.tried.iter().map(|&cell| number(cell)));
        [
            2.0,
            scaled(self.tried.len() as f32),
            over(&|cell| self.patches[cell].no_cell_chance),
            over(&|cell| f32::from(self.patches[cell].has_a_sure_glyph())).sqrt(),
            over(&|cell| f32::from(self.labels[cell] == Label::NoCell)).sqrt(),
            over(&|cell| self.end_beside(cell)),
            over(&|cell| beliefs[cell][0]),
            over(&|cell| beliefs[cell][1]),
            over(&|cell| beliefs[cell][2]),
        ]
    }

    /// The part of each cell's description that rests on no belief.
    fn by_themselves(&self) -> Vec<Vec<f32>> {
        let mut fellows: Vec<(Label, Vec<usize>)> = Vec::new();
        let strange = mean(self.patches.iter().map(|patch| patch.no_cell_chance));
        let describe = |(cell, patch): (usize, &Patch)| {
            let label = patch.label();
            let known = fellows.iter().position(|fellows| fellows.0 == label).unwrap_or_else(|| {
                fellows.push((label, self.examples(|other| self.patches[other].label() == label)));
                fellows.len() - 1
            });
            let fellows = || fellows[known].1.iter().filter(|&&other| other != cell).map(|&other| &self.patches[other]);
            let likenesses: Vec<f32> = fellows().map(|other| patch.figure.likeness(&other.figure)).collect();
            let ([red, green, blue], chance) = (patch.look.ground, |label: Label| patch.chances.of(label));
            let around = || self.neighbours(cell).map(|near| &self.patches[near]);
            vec![
                brightness(patch.look.ground) / 64.0 - 2.0,
                scaled(red - green),
                scaled(blue - green),
                scaled(patch.look.relief()),
                scaled(contrast(patch.tone, patch.look.ground)),
                scaled(patch.spread),
                2.0 * patch.measures.opened,
                2.0 * patch.measures.overlaid,
                2.0 * patch.measures.phases[0][0].min(patch.measures.phases[1][0]),
                2.0 * patch.measures.phases[0][0].max(patch.measures.phases[1][0]),
                2.0 * patch.no_cell_chance.sqrt(),
                2.0 * self.end_beside(cell),
                2.0 * (1.0 - chance(label)).max(0.0).sqrt().sqrt(),
                2.0 * chance(Label::Blank),
                2.0 * chance(Label::Flag),
                2.0 * chance(Label::Question),
                2.0 * (chance(Label::Mine) + chance(Label::Crossed)),
                scaled(likenesses.len() as f32),
                2.0 * likenesses.iter().copied().fold(0.0, f32::max),
                2.0 * mean(likenesses.iter().copied()),
                2.0 * mean(fellows().map(|other| dot(patch.ink, other.ink))),
                2.0 * mean(fellows().map(|other| other.measures.overlaid)),
                around().map(|near| near.measures.overlaid).fold(-1.0, f32::max),
                around().map(|near| near.no_cell_chance).fold(0.0, f32::max),
                (8 - around().count()) as f32 / 3.0,
                4.0 * strange,
            ]
        };
        self.patches.iter().enumerate().map(describe).collect()
    }

    /// How many these others are, how the cell differs from the most alike of them, and how from most.
    fn beside(&self, cell: usize, others: impl Iterator<Item = usize>) -> [f32; 8] {
        let (mut count, mut nearest, mut sums) = (0, (f32::MAX, [0.0; 4]), [0.0; 3]);
        for other in others.filter(|&other| other != cell) {
            let apart = differences(&self.patches[cell], &self.patches[other]);
            let distance = apart[0].abs() + apart[1] + apart[2];
            nearest = if distance < nearest.0 { (distance, apart) } else { nearest };
            sums = [0, 1, 2].map(|index| sums[index] + apart[index].abs());
            count += 1;
        }
        let ([light, hue, rim, tone], means) = (nearest.1, sums.map(|sum| sum / count.max(1) as f32));
        [2.0 * scaled(count as f32), light, hue, rim, tone, means[0], means[1], means[2]]
    }

    /// The part of each cell's description that rests on what the others are believed to be.
    fn comparisons(&self, kinds: &[Kind]) -> Vec<Vec<f32>> {
        let size = self.size;
        let examples = [Kind::Number, Kind::Hidden, Kind::Zero, Kind::Marked]
            .map(|kind| self.examples(|cell| kinds[cell] == kind));
        let count = |cell: usize, kind: Kind| self.neighbours(cell).filter(|&near| kinds[near] == kind).count() as f32;
        // For each number: its mines that have no mark, and how many more places than that are believed to be there.
        let needs = |cell: usize| {
            let Label::Digit(number) = self.labels[cell] else { return None };
            let lacking = f32::from(number) - count(cell, Kind::Marked);
            Some([
                lacking,
                count(cell, Kind::Hidden) + count(cell, Kind::Unclear) + (8 - self.neighbours(cell).count()) as f32
                    - lacking,
            ])
        };
        let needs: Vec<Option<[f32; 2]>> = (0..size.area()).map(needs).collect();
        let far: Vec<[[f32; 8]; 4]> = (0..size.area())
            .map(|cell| examples.each_ref().map(|cells| self.beside(cell, cells.iter().copied())))
            .collect();
        let to_numbers =
            |kind: usize| [5, 6, 7].map(|entry| mean(examples[kind].iter().map(|&cell| far[cell][0][entry])));
        let whole_board = [to_numbers(0), to_numbers(1), to_numbers(2)];

        let mut of_regions = vec![[0.0; 12]; size.area()];
        for Region { cells, needed_by } in &self.regions {
            let over = |number: &dyn Fn(usize) -> f32| mean(cells.iter().map(|&cell| number(size.index(cell))));
            let share = |kind: Kind| 2.0 * over(&|cell| f32::from(kinds[cell] == kind));
            let distance = |kind: usize| over(&|cell| far[cell][kind][5..].iter().sum::<f32>() / 2.0);
            let numbers = [
                3.0 * scaled(*needed_by as f32).min(1.0),
                scaled(cells.len() as f32),
                3.0 * scaled(cells.len() as f32 * over(&|cell| count(cell, Kind::Marked))).min(1.0),
                share(Kind::Hidden),
                share(Kind::Zero),
                2.0 * over(&|cell| self.patches[cell].measures.opened),
                over(&|cell| far[cell][0][1]),
                distance(0),
                distance(1),
                distance(2),
                distance(3),
                over(&|cell| count(cell, Kind::Number)) / 2.0,
            ];
            cells.iter().for_each(|&cell| of_regions[size.index(cell)] = numbers);
        }

        let describe = |cell: usize| {
            let Cell { row, col } = size.cell(cell);
            let span = |at: usize, count: usize| at.saturating_sub(NEAR)..(at + NEAR + 1).min(count);
            let near = span(row, size.height())
                .flat_map(|row| span(col, size.width()).map(move |col| size.index(Cell::new(row, col))));
            let near = [Kind::Number, Kind::Hidden, Kind::Zero].map(|kind| {
                self.beside(cell, near.clone().filter(|&other| kinds[other] == kind && !self.tried.contains(&other)))
            });
            let touching =
                [Kind::Number, Kind::Hidden, Kind::Zero, Kind::Marked].map(|kind| 3.0 * scaled(count(cell, kind)));
            let least = |entry: usize| {
                self.neighbours(cell).filter_map(|near| needs[near]).map(|need| need[entry]).fold(3.0, f32::min)
            };
            let rules = [needs[cell].unwrap_or_default(), [least(0), least(1)]]
                .map(|pair| pair.map(|mines| mines.clamp(-2.0, 3.0)));
            [
                far[cell].as_flattened(),
                near.as_flattened(),
                whole_board.as_flattened(),
                &of_regions[cell],
                &touching,
                rules.as_flattened(),
            ]
            .concat()
        };
        (0..size.area()).map(describe).collect()
    }
}

/// For the tuner: some columns and rows, and the side that is on trial.
#[cfg(feature = "tune")]
pub type Grid = ([std::ops::Range<isize>; 2], Option<(usize, usize)>);

/// For the tuner: what each grid's cells are taken for by themselves, and the rounds that this network gives.
#[cfg(feature = "tune")]
pub fn rehearse(
    network: &Network,
    image: image::RgbImage,
    (corner, pitch): ([f32; 2], [f32; 2]),
    grids: &[Grid],
) -> Vec<(Vec<Label>, Vec<Round>)> {
    use crate::vision::classify::patch::CellReader;
    use crate::vision::lattice::{Axis, Lattice};

    let picture = crate::vision::pixels::picture::Picture::new(image);
    let reader = CellReader::new(&picture);
    let rehearsal = |(spans, on_trial): &Grid| {
        let start = |axis: usize| corner[axis] + pitch[axis] * spans[axis].start as f32;
        let axes = [0, 1].map(|axis| Axis { start: start(axis), pitch: pitch[axis], count: spans[axis].len() });
        let lattice = Lattice::new(axes).expect("the grid is small");
        let mut patches = reader.patches(&lattice);
        super::groups::weigh_inks(&mut patches);
        (patches.iter().map(Patch::label).collect(), rounds(network, lattice.size, &patches, *on_trial))
    };
    grids.iter().map(rehearsal).collect()
}
