//! The board as one flat array with a wall around it, so that neighbours need no bounds arithmetic.

use std::ops::{Index, IndexMut};

use super::{Cell, Sides, Size};

/// An index into a walled array. Sites sort in row order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site(pub u32);

impl Site {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn offset(self, by: i32) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }
}

impl<T> Index<Site> for Vec<T> {
    type Output = T;

    fn index(&self, site: Site) -> &T {
        &self[site.index()]
    }
}

impl<T> IndexMut<Site> for Vec<T> {
    fn index_mut(&mut self, site: Site) -> &mut T {
        &mut self[site.index()]
    }
}

/// A set of the eight directions, a bit each in row order, so that `7 - d` is the opposite of `d`.
/// It iterates over them in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Directions(pub u8);

impl Directions {
    /// The (row, column) step of each direction.
    pub const STEPS: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

    /// How many there are. Plain x86-64 has no instruction that counts bits, so this looks it up.
    pub fn len(self) -> u8 {
        const POPULATION: [u8; 256] = {
            let mut table = [0; 256];
            let mut byte = 0;
            while byte < 256 {
                table[byte] = byte.count_ones() as u8;
                byte += 1;
            }
            table
        };
        POPULATION[usize::from(self.0)]
    }

    /// The directions as cells of a 3x3 picture, eight bits a row, with its top left corner at bit 0.
    /// Shifting such pictures lays them side by side.
    pub fn picture(self) -> u64 {
        let bits = u64::from(self.0);
        (bits & 0x07) | (bits & 0x08) << 5 | (bits & 0x10) << 6 | (bits & 0xe0) << 11
    }

    /// The picture as seen from one step back along `direction`: a 5x5 one around that site.
    pub fn picture_from(self, direction: usize) -> u64 {
        const SHIFTS: [u8; 8] = [0, 1, 2, 8, 10, 16, 17, 18];
        self.picture() << SHIFTS[direction]
    }
}

impl Iterator for Directions {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let direction = self.0.trailing_zeros() as usize;
        self.0 = (self.0 != 0).then(|| self.0 & (self.0 - 1))?;
        Some(direction & 7)
    }
}

/// Maps cells to sites. A cropped side gets one line of sites that stand for the cells beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    cropped: Sides,
    stride: u32,
    steps: [i32; 8],
}

impl Grid {
    pub fn new(size: Size, cropped: Sides) -> Self {
        let stride = size.width() as u32 + 2 + u32::from(cropped.left) + u32::from(cropped.right);
        Self { size, cropped, stride, steps: Directions::STEPS.map(|(down, right)| down * stride as i32 + right) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The distance between two rows.
    pub fn stride(&self) -> usize {
        self.stride as usize
    }

    /// The length of the array, wall included.
    pub fn len(&self) -> usize {
        self.stride() * (self.size.height() + 2 + usize::from(self.cropped.top) + usize::from(self.cropped.bottom))
    }

    /// Whether no side is cropped.
    pub fn is_whole(&self) -> bool {
        !self.cropped.any()
    }

    pub fn site(&self, cell: Cell) -> Site {
        let (row, col) = (cell.row + 1 + usize::from(self.cropped.top), cell.col + 1 + usize::from(self.cropped.left));
        Site((row * self.stride() + col) as u32)
    }

    /// The site's row and column in the array, wall included.
    pub fn coordinates(&self, site: Site) -> (usize, usize) {
        ((site.0 / self.stride) as usize, (site.0 % self.stride) as usize)
    }

    /// The visible cell at a site: none in the wall or beyond a cropped side.
    pub fn cell(&self, site: Site) -> Option<Cell> {
        let (row, col) = self.coordinates(site);
        let row = row.checked_sub(1 + usize::from(self.cropped.top))?;
        let col = col.checked_sub(1 + usize::from(self.cropped.left))?;
        Some(Cell::new(row, col)).filter(|&cell| self.size.contains(cell))
    }

    /// The array's range for each visible row.
    pub fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (first, stride, width) = (self.site(Cell::new(0, 0)).index(), self.stride(), self.size.width());
        (0..self.size.height()).map(move |row| first + row * stride..first + row * stride + width)
    }

    /// The sites of the visible cells, in row order.
    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        self.rows().flatten().map(|index| Site(index as u32))
    }

    pub fn step(&self, site: Site, direction: usize) -> Site {
        site.offset(self.steps[direction])
    }

    /// Whether two sites are the same or touch. One of them must be inside the wall.
    pub fn is_near(&self, one: Site, other: Site) -> bool {
        let apart = one.0.abs_diff(other.0);
        apart <= 1 || apart.abs_diff(self.stride) <= 1
    }

    /// All eight neighbours of a site inside the wall.
    pub fn around(&self, site: Site) -> [Site; 8] {
        self.steps.map(|step| site.offset(step))
    }

    /// What a walled array holds for the eight neighbours of a site inside the wall.
    #[inline(always)]
    pub fn neighbours<T: Copy>(&self, values: &[T], site: Site) -> [T; 8] {
        let stride = self.stride();
        let window = &values[site.index() - stride - 1..][..2 * stride + 3];
        let (middle, below) = (&window[stride..][..3], &window[2 * stride..][..3]);
        [window[0], window[1], window[2], middle[0], middle[2], below[0], below[1], below[2]]
    }

    /// The neighbours in the given directions.
    pub fn towards(&self, site: Site, directions: Directions) -> impl Iterator<Item = Site> + use<> {
        let steps = self.steps;
        directions.map(move |direction| site.offset(steps[direction]))
    }
}
