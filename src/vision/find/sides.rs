//! What a picture shows beyond each side of a grid. A side is closed only by a margin that could not be more cells.
//!
//! Places are counted in cells: a *depth* goes outwards from the side, so the grid's own cells have negative ones.

use crate::board::{Board, Cell, Sides};
use crate::vision::cells::grounds::outer_line;
use crate::vision::classify::patch::{CellReader, Patch};
use crate::vision::lattice::{Lattice, SIDES, Side, usual_total};
use crate::vision::pixels::picture::{Colour, Picture, contrast, median, median_colour};

/// A margin that is narrower than the first, in cells, needs an [`end`] of at least the second.
const ENDS: [(f32, f32); 3] = [(0.27, 0.3), (0.5, -0.55), (1.0, -0.8)];
/// The board goes on behind something if, within this many lines beyond a side, this many samples are its cells.
const FURTHER: (usize, usize) = (10, 3);
/// The depth at which a margin's colour is taken: past any bevel, and short of the end of a narrow frame.
const MARGIN: f32 = 0.35;
/// Colours that differ by more than this are of different things.
const UNLIKE: f32 = 30.0;
/// Along a frame, colours that differ by more than this show a seam.
const A_SEAM: f32 = 12.0;
/// The depths that are sampled. Nearer than the first, the grid's own cells may show.
const DEPTHS: [f32; 7] = [0.16, 0.24, 0.32, 0.42, 0.55, 0.7, 0.85];
/// A margin too narrow for those is still sampled if it has this many pixels, and this share of a cell.
const NARROWEST_PIXELS: f32 = 3.0;
const NARROWEST: f32 = 0.08;
/// If there were more cells, their glyphs would show at these depths.
const MIDDLE: [f32; 2] = [0.42, 0.55];
/// Plain ground that is more than this many cells deep is not taken for zeros.
const PAGE: f32 = 2.0;
/// The places in a cell, along a side, that show its borders and its ground but not its glyph.
const BESIDE_THE_GLYPH: [f32; 8] = [0.0, 0.04, 0.09, 0.16, 0.84, 0.91, 0.96, 1.0];
/// A border is looked for this far to each side of its place, in cells, in this many steps.
const AT_A_BORDER: (f32, usize) = (0.2, 8);
/// Borders go on beyond a side if they have this share of their contrast inside, and at least this contrast.
const BORDER_SHARE: f32 = 0.4;
const FAINTEST_BORDER: f32 = 4.0;
/// A strip is like the cells unless it differs from them by this many times as much as they do among themselves, plus
/// this much for noise.
const TOLERANCE: f32 = 1.5;
const NOISE: f32 = 5.0;
/// A side is judged by this many cells along it, which are compared with this many lines inside.
const LOOKED_AT: usize = 24;
const COMPARED: usize = 8;

/// What lies beyond a side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Beyond {
    /// A frame or a page, so the board ends.
    Margin,
    /// Plain ground that some cells have too. What the board holds tells whether it could be more of them.
    Plain,
    /// Too little to tell, or something that may lie over the board.
    Unknown,
    /// Part of a further line of cells.
    Sliver,
    /// Further cells, which the grid could not follow.
    Cells,
}

impl Beyond {
    /// The same once the board's end is in doubt.
    pub fn doubted(self) -> Self {
        if matches!(self, Self::Margin | Self::Plain) { Self::Unknown } else { self }
    }
}

/// What lies beyond each of `SIDES`.
pub(crate) fn beyond(reader: &CellReader, lattice: &Lattice) -> [Beyond; 4] {
    let picture = reader.picture;
    SIDES.map(|side| {
        let (room, end) = (room(picture, lattice, side), end(reader, lattice, side));
        let seen = SideView::new(picture, lattice, side).beyond();
        match seen {
            Beyond::Margin if ENDS.iter().any(|&(narrow, least)| room < narrow && end < least) => Beyond::Unknown,
            Beyond::Margin | Beyond::Plain if has_cells_further_on(reader, lattice, side) => Beyond::Unknown,
            Beyond::Margin if is_overlaid(picture, lattice, side) => Beyond::Unknown,
            Beyond::Cells if end > 0.0 => Beyond::Unknown,
            beyond => beyond,
        }
    })
}

/// Whether cells of the grid show again beyond a side, as they do beside and behind a dialogue.
fn has_cells_further_on(reader: &CellReader, lattice: &Lattice, side @ (axis, end): Side) -> bool {
    let (lines, last) =
        ((room(reader.picture, lattice, side) as usize).min(FURTHER.0), lattice.axes[1 - axis].count - 1);
    let patch = |depth: usize, along: usize| {
        let mut axes = lattice.axes;
        axes[axis].start = axes[axis].at([-1.0 - depth as f32, (axes[axis].count + depth) as f32][end]);
        reader.patch(axes, [Cell::new(along, 0), Cell::new(0, along)][axis])
    };
    let grounds: Vec<Colour> = reader.patches(lattice).iter().map(|patch| patch.look.ground).collect();
    let is_ours =
        |patch: &Patch| patch.is_in_place() && grounds.iter().any(|&ours| contrast(ours, patch.look.ground) < UNLIKE);
    let samples = (0..lines).flat_map(|depth| [0, last / 2, last].map(|along| patch(depth, along)));
    samples.filter(is_ours).nth(FURTHER.1 - 1).is_some()
}

/// What the network makes of the cells along a side: from -1 if the board goes on there, to 1 if it ends.
fn end(reader: &CellReader, lattice: &Lattice, side @ (axis, end): Side) -> f32 {
    let line = outer_line(lattice.size, side);
    let ends = line.iter().map(|&cell| reader.patch(lattice.axes, lattice.size.cell(cell)).measures.ends[axis][end]);
    ends.sum::<f32>() / line.len() as f32
}

/// Decides the [`Beyond::Plain`] sides, now that the cells are read. Plain ground is a margin if it can be neither
/// hidden cells, since it looks unlike them, nor zeros, since it is too deep or touches an unopened cell.
pub(crate) fn settle_plain(
    board: &Board,
    unseen: &[Cell],
    picture: &Picture,
    lattice: &Lattice,
    beyond: [Beyond; 4],
) -> [Beyond; 4] {
    std::array::from_fn(|index| {
        let view = SideView::new(picture, lattice, SIDES[index]);
        if beyond[index] != Beyond::Plain {
            return beyond[index];
        }
        let unopened = lattice.size.cells().filter(|&cell| !board[cell].is_open() && !unseen.contains(&cell));
        let unopened: Vec<(f32, f32)> = unopened.map(|cell| view.place(cell)).collect();
        let is_wide = room(picture, lattice, view.side) > PAGE;
        let is_no_zero = is_wide || unopened.iter().any(|place| place.0 == -1.0);
        let some: Vec<_> = unopened.iter().copied().step_by(unopened.len() / (LOOKED_AT * COMPARED) + 1).collect();
        match view.is_like(&some) {
            false if is_no_zero => Beyond::Margin,
            // The opposite side shows what the page looks like, so these are cells whose borders are blurred.
            true if is_wide && beyond[index ^ 1] == Beyond::Margin => Beyond::Cells,
            _ => Beyond::Unknown,
        }
    })
}

/// The sides on which nothing shows that the board ends.
pub(crate) fn open(beyond: [Beyond; 4]) -> Sides {
    let [left, right, top, bottom] = beyond.map(|beyond| beyond != Beyond::Margin);
    Sides { left, right, top, bottom }
}

/// Whether no more cells would fit beyond the open sides.
pub(crate) fn leave_no_room(picture: &Picture, lattice: &Lattice, open: Sides) -> bool {
    let sides = SIDES.into_iter().zip([open.left, open.right, open.top, open.bottom]);
    sides.filter(|side| side.1).all(|(side, _)| room(picture, lattice, side) < 1.0)
}

/// How many cells would fit between the grid and the edge of the picture.
pub(crate) fn room(picture: &Picture, lattice: &Lattice, (axis, end): Side) -> f32 {
    let corners = lattice.corners();
    let on_the_side = corners.into_iter().filter(|corner| corner[axis] == corners[2 * end][axis]);
    on_the_side.map(|corner| picture.reach(corner, axis, end)).fold(f32::MAX, f32::min) / lattice.axes[axis].pitch
}

/// The colour beside a side, if the picture goes on there.
fn margin(picture: &Picture, lattice: &Lattice, side: Side) -> Option<Colour> {
    let view = SideView::new(picture, lattice, side);
    let colours = view.cells().map(|cell| view.colour(MARGIN, cell + 0.5));
    (room(picture, lattice, side) > MARGIN).then(|| median_colour(colours))
}

/// Whether a window may lie over this side. A frame or a page goes round a board, so a margin is in doubt if it cuts
/// across the frame at the corners, or has a colour that no other side has. At a usual size, and above the board, where
/// many games have a bar of their own, it takes both.
fn is_overlaid(picture: &Picture, lattice: &Lattice, side: Side) -> bool {
    let Some(ours) = margin(picture, lattice, side) else { return false };
    let others = SIDES.into_iter().filter(|&other| other != side);
    let others: Vec<Colour> = others.filter_map(|other| margin(picture, lattice, other)).collect();
    let like = |colour: Colour| others.iter().filter(|&&other| contrast(colour, other) < UNLIKE).count();
    let is_alone = !others.is_empty() && like(ours) == 0;

    let (view, across) = (SideView::new(picture, lattice, side), 1 - side.0);
    let ends = [-MARGIN, lattice.axes[across].count as f32 + MARGIN].into_iter().enumerate();
    let corners: Vec<f32> =
        ends.filter(|&(end, _)| room(picture, lattice, (across, end)) > MARGIN).map(|end| end.1).collect();
    let breaks_the_frame = |along: f32, least: f32| {
        let corner = view.colour(MARGIN, along);
        contrast(corner, ours) < least && contrast(corner, view.colour(-0.5, along)) > least
    };
    let has_a_frame = others.iter().any(|&other| like(other) > 1);
    let is_plainly_over = is_alone && has_a_frame && corners.iter().any(|&along| breaks_the_frame(along, UNLIKE));
    match (side == (1, 0), usual_total(lattice.size).is_some()) {
        (true, true) => false,
        (true, false) | (false, true) => is_plainly_over,
        (false, false) => is_alone || corners.iter().any(|&along| breaks_the_frame(along, A_SEAM)),
    }
}

/// The picture as it is seen from one side of a grid.
struct SideView<'a> {
    picture: &'a Picture,
    lattice: &'a Lattice,
    side: Side,
    /// The depths at which the picture shows what lies beyond it.
    depths: Vec<f32>,
}

impl<'a> SideView<'a> {
    fn new(picture: &'a Picture, lattice: &'a Lattice, side: Side) -> Self {
        let (room, pixel) = (room(picture, lattice, side), 1.0 / lattice.axes[side.0].pitch);
        let mut depths: Vec<f32> = DEPTHS.into_iter().filter(|depth| depth + pixel / 2.0 < room).collect();
        if depths.is_empty() && room >= (NARROWEST_PIXELS * pixel).max(NARROWEST) {
            depths.push(room - pixel);
        }
        Self { picture, lattice, side, depths }
    }

    /// The colour at a place that is counted in cells: outwards from the side, and along it.
    fn colour(&self, depth: f32, along: f32) -> Colour {
        let (axis, end) = self.side;
        let own = self.lattice.axes[axis];
        let (out, along) = (own.at([-depth, own.count as f32 + depth][end]), self.lattice.axes[1 - axis].at(along));
        if axis == 0 { self.picture.at(out, along) } else { self.picture.at(along, out) }
    }

    /// The depth and the place along the side at which a cell begins.
    fn place(&self, cell: Cell) -> (f32, f32) {
        let ((axis, end), at) = (self.side, [cell.col, cell.row]);
        let inset = [at[axis], self.lattice.axes[axis].count - 1 - at[axis]][end];
        (-1.0 - inset as f32, at[1 - axis] as f32)
    }

    /// Where some cells begin, from all along the side.
    fn cells(&self) -> impl Iterator<Item = f32> + Clone + use<> {
        let count = self.lattice.axes[1 - self.side.0].count;
        (0..count).step_by(count.div_ceil(LOOKED_AT)).map(|cell| cell as f32)
    }

    /// The depths at which some lines of the grid begin, the outer one first.
    fn lines(&self) -> impl Iterator<Item = f32> + use<> {
        let count = self.lattice.axes[self.side.0].count;
        (1..=count).step_by(count.div_ceil(COMPARED)).map(|line| -(line as f32))
    }

    /// How much the colour changes across each border between cells, at one depth.
    fn steps(&self, depth: f32) -> impl Iterator<Item = f32> {
        let (reach, steps) = AT_A_BORDER;
        self.cells().skip(1).map(move |border| {
            let places = (0..=2 * steps).map(|step| border - reach + reach * step as f32 / steps as f32);
            let colours: Vec<Colour> = places.map(|along| self.colour(depth, along)).collect();
            let from = |end: Colour| colours.iter().map(|&colour| contrast(colour, end)).fold(0.0, f32::max);
            from(colours[0]).min(from(colours[2 * steps]))
        })
    }

    /// Whether the borders between cells go on at this depth, in colours that the board has.
    fn has_borders(&self, depth: f32) -> bool {
        let mut inside: Vec<f32> = self.lines().flat_map(|line| self.steps(line + depth)).collect();
        inside.sort_by(f32::total_cmp);
        let grounds = |line: f32| self.cells().map(move |cell| self.colour(line + depth, cell + DEPTHS[0]));
        let known: Vec<Colour> = self.lines().flat_map(grounds).collect();
        let novelty = |ours: Colour| known.iter().map(|&theirs| contrast(ours, theirs)).fold(f32::MAX, f32::min);
        median(self.steps(depth).collect()) > (BORDER_SHARE * inside[inside.len() / 4]).max(FAINTEST_BORDER)
            && median(grounds(0.0).map(novelty).collect()) < UNLIKE
    }

    /// The colours of one cell, but only at the depths that can be seen beyond the side, so that the two can be
    /// compared.
    fn sliver(&self, (line, cell): (f32, f32)) -> Vec<Colour> {
        let across = |&depth: &f32| BESIDE_THE_GLYPH.map(|along| self.colour(line + depth, cell + along));
        self.depths.iter().flat_map(across).collect()
    }

    /// How unlike a line is to the cells at these places: the median, over its cells, of the distance to the most
    /// alike.
    fn unlikeness(&self, line: f32, places: impl Iterator<Item = (f32, f32)>) -> f32 {
        let others: Vec<Vec<Colour>> = places.map(|place| self.sliver(place)).collect();
        let apart = |one: &[Colour], other: &[Colour]| {
            let squares = one.iter().zip(other).map(|(&one, &other)| contrast(one, other) * contrast(one, other));
            (squares.sum::<f32>() / one.len() as f32).sqrt()
        };
        let nearest = |ours: Vec<Colour>| others.iter().map(|theirs| apart(&ours, theirs)).fold(f32::MAX, f32::min);
        median(self.cells().map(|cell| nearest(self.sliver((line, cell)))).collect())
    }

    /// Where some cells begin, from all over the grid.
    fn places(&self) -> impl Iterator<Item = (f32, f32)> {
        self.lines().flat_map(|line| self.cells().map(move |cell| (line, cell)))
    }

    /// Whether most of what lies beyond the side looks like the same part of one of the cells at these places.
    fn is_like(&self, places: &[(f32, f32)]) -> bool {
        let among_the_rest = |line: f32| self.unlikeness(line, self.places().filter(|place| place.0 != line));
        let usual = self.lines().take(3).map(among_the_rest).fold(f32::MAX, f32::min);
        // The grid may be a pixel out at its end, which matters where little shows.
        let pixel = 1.0 / self.lattice.axes[self.side.0].pitch;
        let shifts = if self.depths.len() > 2 { &[0.0][..] } else { &[0.0, -pixel, pixel] };
        let shifted = places.iter().flat_map(|&(line, cell)| shifts.iter().map(move |shift| (line + shift, cell)));
        self.unlikeness(0.0, shifted) < TOLERANCE * usual + NOISE
    }

    /// Whether the middles of the cells beyond the side would be in view, and hold nothing.
    fn is_plain(&self) -> bool {
        let is_empty = |cell: f32| {
            let middle = MIDDLE.into_iter().flat_map(|depth| (3..8).map(move |tenths| (depth, tenths as f32 / 10.0)));
            let ground = self.colour(DEPTHS[1], cell + DEPTHS[1]);
            middle
                .map(|(depth, along)| self.colour(depth, cell + along))
                .all(|colour| contrast(colour, ground) < UNLIKE)
        };
        self.depths.contains(&MIDDLE[1]) && self.cells().all(is_empty)
    }

    /// Two signs are weighed: at how many depths the borders go on, and whether the strip looks like the cells.
    fn beyond(&self) -> Beyond {
        let Some(&nearest) = self.depths.first() else { return Beyond::Unknown };
        let shown = self.depths.len();
        let bordered = self.depths.iter().filter(|&&depth| self.has_borders(depth)).count();
        let is_like_cells = self.is_like(&self.places().collect::<Vec<_>>());
        let goes_on = bordered == shown || is_like_cells && 3 * bordered > shown;
        if goes_on && room(self.picture, self.lattice, self.side) > 1.0 {
            Beyond::Cells
        } else if bordered == shown && shown > 1 && is_like_cells {
            Beyond::Sliver
        } else if self.has_borders(nearest) || 2 * bordered > shown {
            Beyond::Unknown
        } else if !is_like_cells {
            Beyond::Margin
        } else if bordered == 0 && self.is_plain() {
            Beyond::Plain
        } else {
            Beyond::Unknown
        }
    }
}
