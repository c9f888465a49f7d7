//! One cell as the reader sees it: what the network takes it for, and the colours of its background and border.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::figure::Figure;
use super::label::{Chances, Class, Label, Measures};
use super::window::{CELL_SIDE as SIDE, CLOSE_UP, View, Window};
use crate::board::Cell;
use crate::vision::lattice::{Axis, Lattice};
use crate::vision::pixels::picture::{Colour, Picture, brightness, contrast, dot, median, median_colour};

/// The pixels at each edge of a window that belong to the next cell, and then those that belong to the border.
const BEYOND: usize = 5;
const RIM: usize = 3;
/// A border is at least this much lighter or darker than the ground.
const BORDER: f32 = 6.0;
/// By the network's chance of "no cell", a place is strange above the first, and an ordinary cell below the second.
pub(crate) const STRANGE: f32 = 0.8;
pub(crate) const ORDINARY: f32 = 0.5;
/// A cell has no glyph to see if its levels spread less than this.
pub(crate) const PLAIN: f32 = 4.0;
/// A cell is in place with less than this chance of being none, if the cosines of its phases are more than this.
const IN_PLACE: (f32, f32) = (0.1, 0.6);
/// A window is one colour if its levels spread less than this.
const FEATURELESS: f32 = 2.0;
/// A label is sure from this chance on.
pub(crate) const SURE: f32 = 0.9;
/// From this chance on, what the network says of a view holds for its copies. This many views are kept for that.
const BEYOND_DOUBT: f32 = 0.97;
const REMEMBERED: usize = 48;
/// A cell's place is rounded to this many pixels, so that cells which are drawn alike are judged only once.
const SNAP: f32 = 0.5;

/// What a cell looks like apart from its glyph.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    /// Its background: the colour just inside the border.
    pub ground: Colour,
    /// On each side, at each depth: how much brighter than the ground it is.
    rim: [f32; 4 * RIM],
}

impl Look {
    fn new(Window(pixels): &Window) -> Self {
        let line = |side: usize, depth: usize| {
            let inset = [BEYOND + depth, SIDE - 1 - BEYOND - depth][side % 2];
            let along = BEYOND + RIM + 1..SIDE - BEYOND - RIM - 1;
            along.map(move |along| pixels[if side < 2 { inset * SIDE + along } else { along * SIDE + inset }])
        };
        let ground = median_colour((0..4).flat_map(|side| line(side, RIM)).collect::<Vec<Colour>>().into_iter());
        let step = |entry: usize| median(line(entry / RIM, entry % RIM).map(brightness).collect()) - brightness(ground);
        Self { ground, rim: std::array::from_fn(step) }
    }

    /// How much its border stands out.
    pub fn relief(&self) -> f32 {
        self.rim.iter().map(|step| step.abs()).sum::<f32>() / self.rim.len() as f32
    }

    /// Whether it has a border on one side at most, as a cell without borders has at the edge of its region.
    pub fn is_flat(&self) -> bool {
        self.rim.chunks(RIM).filter(|side| side.iter().any(|step| step.abs() > BORDER)).count() <= 1
    }

    pub fn rim_distance(&self, other: &Self) -> f32 {
        self.rim.iter().zip(&other.rim).map(|(a, b)| (a - b).abs()).sum::<f32>() / self.rim.len() as f32
    }

    pub fn distance(&self, other: &Self) -> f32 {
        contrast(self.ground, other.ground) + self.rim_distance(other)
    }
}

#[derive(Clone)]
pub(crate) struct Patch {
    pub look: Look,
    /// The mean colour within the border, glyph and ground together.
    pub tone: Colour,
    /// The standard deviation of the levels there.
    pub spread: f32,
    /// The direction from the ground's colour to the glyph's, of length 1.
    pub ink: Colour,
    pub figure: Rc<Figure>,
    /// Each label's chance, if it is a cell at all.
    pub chances: Chances,
    /// The chance that it is no cell: a margin, or something over the board.
    pub no_cell_chance: f32,
    pub measures: Measures,
    /// Whether its whole window is one colour, so that it could be anywhere.
    is_featureless: bool,
}

impl Patch {
    pub fn label(&self) -> Label {
        self.chances.best().0
    }

    pub fn is_blank(&self) -> bool {
        self.label() == Label::Blank
    }

    /// Whether it is surely a cell, with its middle where it was looked for.
    pub fn is_in_place(&self) -> bool {
        !self.is_featureless
            && self.no_cell_chance < IN_PLACE.0
            && self.measures.phases.iter().all(|phase| phase[0] > IN_PLACE.1)
    }

    /// Whether it has neither a glyph nor borders.
    pub fn is_plain(&self) -> bool {
        self.spread < PLAIN && self.look.is_flat()
    }

    /// Whether it is an ordinary cell with nothing over it.
    pub fn is_in_plain_view(&self) -> bool {
        self.no_cell_chance < ORDINARY && self.measures.overlaid < 0.0
    }

    pub fn has_a_sure_number(&self) -> bool {
        self.label().is_a_digit() && self.chances.of(self.label()) > SURE && self.no_cell_chance < ORDINARY
    }

    /// Whether it is surely a cell, and surely has a certain glyph.
    pub fn has_a_sure_glyph(&self) -> bool {
        !self.is_blank() && self.chances.of(self.label()) * (1.0 - self.no_cell_chance) > SURE
    }
}

fn centre([across, down]: [Axis; 2], cell: Cell) -> [f32; 2] {
    [(across, cell.col), (down, cell.row)].map(|(axis, at)| (axis.at(at as f32 + 0.5) / SNAP).round() * SNAP)
}

/// The strongest pixels count by far the most.
fn ink(inside: &Window, ground: Colour) -> Colour {
    let mut sum = [0.0; 3];
    for pixel in &inside.0 {
        let step = [pixel[0] - ground[0], pixel[1] - ground[1], pixel[2] - ground[2]];
        let weight = dot(step, step);
        sum.iter_mut().zip(step).for_each(|(sum, step)| *sum += weight * step);
    }
    let length = dot(sum, sum).sqrt().max(f32::EPSILON);
    sum.map(|level| level / length)
}

/// Looks at the cells of a picture, and remembers what the network said of them.
pub(crate) struct CellReader<'a> {
    pub picture: &'a Picture,
    by_place: RefCell<FxHashMap<[u32; 4], Patch>>,
    /// The views that were last judged or copied, the latest first.
    by_view: RefCell<VecDeque<(Rc<View>, Chances, Measures)>>,
}

impl<'a> CellReader<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self { picture, by_place: RefCell::default(), by_view: RefCell::default() }
    }

    pub fn patch(&self, axes: [Axis; 2], cell: Cell) -> Patch {
        let [x, y] = centre(axes, cell);
        let place = [x, y, axes[0].pitch, axes[1].pitch].map(f32::to_bits);
        self.by_place
            .borrow_mut()
            .entry(place)
            .or_insert_with(|| self.judge([x, y], axes.map(|axis| axis.pitch)))
            .clone()
    }

    /// In row order.
    pub fn patches(&self, lattice: &Lattice) -> Vec<Patch> {
        lattice.size.cells().map(|cell| self.patch(lattice.axes, cell)).collect()
    }

    /// An unsure glyph gets a second and closer look.
    fn ask(&self, view: &View, centre: [f32; 2], pitch: [f32; 2]) -> (Chances, Measures) {
        let mut traces = Vec::new();
        let outputs = Label::network().run(&[view], &mut traces);
        let (first, measures) = (Chances::from_outputs(outputs), Measures::from_outputs(outputs));
        if !matches!(first.best(), (Label::Digit(_) | Label::Flag | Label::Question, ..BEYOND_DOUBT)) {
            return (first, measures);
        }
        let close = Window::of_cell(&self.picture.image, centre, pitch.map(|pitch| CLOSE_UP * pitch));
        let second = Chances::new::<Label>(&close.view());
        (first.weighed(|label: Label| (second.of(label) / first.of(label)).sqrt()), measures)
    }

    fn judge(&self, centre: [f32; 2], pitch: [f32; 2]) -> Patch {
        let window = &Window::of_cell(&self.picture.image, centre, pitch);
        let view = Rc::new(window.view());
        let (mut judged, is_a_copy) = (self.by_view.borrow_mut(), view.copies());
        let stands_for_it = |(other, chances, _): &(Rc<View>, Chances, Measures)| {
            if chances.best::<Label>().1 > BEYOND_DOUBT { is_a_copy(other) } else { *other == view }
        };
        let known = judged.iter().position(stands_for_it).and_then(|index| judged.remove(index));
        let (original, chances, measures) = known.unwrap_or_else(|| {
            let (chances, measures) = self.ask(&view, centre, pitch);
            (view.clone(), chances, measures)
        });
        judged.truncate(REMEMBERED);
        judged.push_front((original, chances, measures));
        let (look, inside) = (Look::new(window), window.within(BEYOND + RIM));
        Patch {
            look,
            tone: inside.mean(),
            spread: inside.spread(),
            ink: ink(&inside, look.ground),
            figure: Rc::new(Figure::new(&inside, &view)),
            chances: chances.weighed(Label::commonness),
            no_cell_chance: chances.of(Label::NoCell),
            measures,
            is_featureless: window.spread() < FEATURELESS,
        }
    }
}
