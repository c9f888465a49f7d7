//! The connected patches of light and of dark around a board, some of which are characters.

use crate::vision::lattice::{Axis, Lattice};
use crate::vision::pixels::picture::Picture;

/// The picture is parted into light and dark at each of these levels. At one of them a character stands by itself.
const LEVELS: [u8; 5] = [50, 92, 134, 176, 214];
/// Boxes are about the same if their sides are this close, as a share of their height.
const ABOUT: f32 = 0.13;

#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Bounds {
    pub fn of(lattice: &Lattice) -> Self {
        let [across, down] = lattice.axes.map(Axis::span);
        Self { left: across.start, top: down.start, right: across.end, bottom: down.end }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> [f32; 2] {
        [(self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0]
    }

    pub fn holds(self, [x, y]: [f32; 2]) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    /// The gap across and the gap down, added.
    pub fn distance(self, other: Self) -> f32 {
        (self.left - other.right).max(other.left - self.right).max(0.0)
            + (self.top - other.bottom).max(other.top - self.bottom).max(0.0)
    }

    pub fn is_about(self, other: Self) -> bool {
        let gaps = [self.left - other.left, self.top - other.top, self.right - other.right, self.bottom - other.bottom];
        gaps.iter().all(|gap| gap.abs() <= (ABOUT * self.height()).max(1.0))
    }

    fn with(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }
}

/// The blobs within `reach` of a board and not on it, from every `step`th pixel.
pub(super) fn around(picture: &Picture, board: Bounds, reach: f32, step: usize) -> Vec<Bounds> {
    let (left, top) = ((board.left - reach) as usize, (board.top - reach) as usize);
    let (right, bottom) =
        (((board.right + reach) as usize).min(picture.width), ((board.bottom + reach) as usize).min(picture.height));
    let bands: [u8; 256] =
        std::array::from_fn(|grey| LEVELS.iter().filter(|&&level| usize::from(level) < grey).count() as u8);
    let band = |&[r, g, b]: &[u8; 3]| bands[(5 * usize::from(r) + 9 * usize::from(g) + 2 * usize::from(b)) / 16];
    let stretches = |y: usize| {
        let pixels = &picture.row(y)[left..right];
        let mut row: Vec<u8> = (0..pixels.len() / step).map(|x| band(&pixels[x * step])).collect();
        if (board.top..board.bottom).contains(&(y as f32)) {
            let [from, to] = [board.left, board.right].map(|x| ((x as usize).clamp(left, right) - left) / step);
            row[from..to].fill(0);
        }
        row.chunk_by(u8::eq).map(|pixels| (pixels[0], pixels.len())).collect()
    };
    let rows: Vec<Stretches> = (top..bottom).step_by(step).map(stretches).collect();
    let in_picture = |blob: Bounds| {
        let (x, y) = (|x: f32| left as f32 + x * step as f32, |y: f32| top as f32 + y * step as f32);
        Bounds { left: x(blob.left), top: y(blob.top), right: x(blob.right), bottom: y(blob.bottom) }
    };
    (0..LEVELS.len() as u8).flat_map(|level| blobs(&rows, level)).map(in_picture).collect()
}

/// A row's stretches: how many of the levels each is lighter than, and its length.
type Stretches = Vec<(u8, usize)>;

/// A stretch of one row that is all light or all dark.
struct Run {
    start: usize,
    end: usize,
    is_light: bool,
    blob: usize,
}

/// Joins each run to those of its kind that it touches in the row above.
fn blobs(rows: &[Stretches], level: u8) -> Vec<Bounds> {
    // Each blob's bounds, and the blob that it has been joined to or else itself.
    let mut blobs: Vec<(Bounds, usize)> = Vec::new();
    let mut above: Vec<Run> = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let (mut runs, mut start, mut passed) = (Vec::new(), 0, 0);
        for stretches in row.chunk_by(|a, b| (a.0 > level) == (b.0 > level)) {
            let (end, is_light) =
                (start + stretches.iter().map(|stretch| stretch.1).sum::<usize>(), stretches[0].0 > level);
            let bounds = Bounds { left: start as f32, top: y as f32, right: end as f32, bottom: y as f32 + 1.0 };
            passed += above[passed..].iter().take_while(|run| run.end < start).count();
            let mut own = None;
            for run in above[passed..].iter().take_while(|run| run.start <= end).filter(|run| run.is_light == is_light)
            {
                let mut root = run.blob;
                while blobs[root].1 != root {
                    root = blobs[root].1;
                }
                let own = *own.get_or_insert(root);
                blobs[own].0 = blobs[own].0.with(blobs[root].0).with(bounds);
                (blobs[root].1, blobs[run.blob].1) = (own, own);
            }
            let blob = own.unwrap_or_else(|| {
                blobs.push((bounds, blobs.len()));
                blobs.len() - 1
            });
            runs.push(Run { start, end, is_light, blob });
            start = end;
        }
        above = runs;
    }
    blobs.iter().enumerate().filter(|(index, blob)| blob.1 == *index).map(|(_, blob)| blob.0).collect()
}
