//! The map from one plane to another that a camera makes. It keeps lines straight.

/// `[x, y]`.
pub type Point = [f32; 2];

/// The rows of a matrix that acts on `[x, y, 1]`.
#[derive(Clone, Copy, Debug)]
pub struct Projection(pub [[f32; 3]; 3]);

/// The corners of a rectangle, clockwise from the top left.
pub fn corners([left, top]: Point, [right, bottom]: Point) -> [Point; 4] {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The least and the greatest coordinates of some points.
pub(crate) fn bounds(points: [Point; 4]) -> [Point; 2] {
    [f32::min, f32::max].map(|pick| points.into_iter().fold(points[0], |[x, y], at| [pick(x, at[0]), pick(y, at[1])]))
}

impl Projection {
    pub const SAME: Self = Self::upright([0.0; 2], [1.0; 2]);

    /// Scales each axis, and then moves the origin to `corner`.
    pub const fn upright(corner: Point, scale: [f32; 2]) -> Self {
        Self([[scale[0], 0.0, corner[0]], [0.0, scale[1], corner[1]], [0.0, 0.0, 1.0]])
    }

    /// Takes the square from 0 to 1 onto these [`corners`].
    pub fn onto([first, second, far, last]: [Point; 4]) -> Self {
        let from_far = |point: Point| [point[0] - far[0], point[1] - far[1]];
        let cross = |one: Point, other: Point| one[0] * other[1] - one[1] * other[0];
        // The far corner is a weighted sum of the other three, and the weights say how each side is foreshortened.
        let [origin, across, down] = [first, second, last].map(from_far);
        let weights = [cross(origin, down), cross(across, origin)].map(|area| area / cross(across, down));
        let row =
            |axis: usize| [weights[0] * second[axis] - first[axis], weights[1] * last[axis] - first[axis], first[axis]];
        Self([row(0), row(1), [weights[0] - 1.0, weights[1] - 1.0, 1.0]])
    }

    pub fn apply(&self, [x, y]: Point) -> Point {
        let [x, y, depth] = self.0.map(|row| row[0] * x + row[1] * y + row[2]);
        [x / depth, y / depth]
    }

    pub fn then(&self, next: &Self) -> Self {
        Self(next.0.map(|row| [0, 1, 2].map(|col| (0..3).map(|at| row[at] * self.0[at][col]).sum())))
    }

    /// The adjugate will do, since a multiple of the matrix is the same map.
    pub fn inverse(&self) -> Self {
        let at = |row: usize, col: usize| self.0[row % 3][col % 3];
        let cofactor = |row: usize, col: usize| {
            at(row + 1, col + 1) * at(row + 2, col + 2) - at(row + 1, col + 2) * at(row + 2, col + 1)
        };
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|col| cofactor(col, row))))
    }
}

#[cfg(test)]
mod tests {
    use super::{Projection, corners};

    #[test]
    fn a_square_goes_onto_any_four_corners_and_back() {
        let wanted = [[30.0, 12.0], [410.0, 55.0], [380.0, 290.0], [8.0, 330.0]];
        let there = Projection::onto(wanted);
        for (from, to) in corners([0.0; 2], [1.0; 2]).into_iter().zip(wanted) {
            let (arrived, back) = (there.apply(from), there.then(&there.inverse()).apply(from));
            assert!((0..2).all(|axis| (arrived[axis] - to[axis]).abs() < 0.01), "{arrived:?} for {to:?}");
            assert!((0..2).all(|axis| (back[axis] - from[axis]).abs() < 0.001), "{back:?} for {from:?}");
        }
    }
}
