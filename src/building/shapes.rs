//! Which prefab a road cell or a wall corner needs, and how to turn it.

use rustc_hash::FxHashSet;

use super::corners::{Corner, yaw_toward};
use super::joining::{Joining, sides_where};
use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves, Plane};
use crate::grid::Grid;

/// A pattern of connections, each described at a yaw of 0. On the XY plane, read y for z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShapeKind {
    /// None.
    #[default]
    Isolated,
    /// +x.
    End,
    /// +x and -x.
    Straight,
    /// +x and +z.
    Corner,
    /// +x, +z and -x.
    Tee,
    /// All four.
    Cross,
}

/// How a road cell or a wall corner connects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PieceShape {
    /// A bit for each connection: 1 is +x, 2 is +z (or +y), 4 is -x and 8 is -z (or -y).
    pub connections: u8,
    /// Their pattern.
    pub kind: ShapeKind,
    /// What turns the pattern onto the connections, as [`Plane::yaw`] gives it.
    pub yaw: i32,
}

/// For each set of sides: its pattern, and where the least turn that fits takes the pattern's +x.
const PATTERNS: [(ShapeKind, Direction); 16] = {
    use ShapeKind::{Corner, Cross, End, Straight, Tee};
    let unturned = [(End, 0b1), (Straight, 0b101), (Corner, 0b11), (Tee, 0b111), (Cross, 0b1111)];
    let mut patterns = [(ShapeKind::Isolated, Direction::East); 16];
    let mut left = unturned.len() * 4;
    while left > 0 {
        left -= 1;
        let ((kind, sides), quarters) = (unturned[left / 4], left % 4);
        let turned: usize = sides << quarters;
        patterns[(turned | turned >> 4) & 15] = (kind, Direction::SIDES[quarters]);
    }
    patterns
};

impl PieceShape {
    fn of(sides: Moves, plane: Plane) -> Self {
        let (kind, facing) = PATTERNS[usize::from(sides.0)];
        Self { connections: sides.0, kind, yaw: yaw_toward(facing, plane) }
    }
}

impl Plane {
    /// Tells `report` how each of `cells` connects to the others, with its place among them.
    pub fn shapes_among(
        self,
        cells: &[Cell],
        mut report: impl FnMut(usize, PieceShape),
    ) -> Result<()> {
        let points = cells.iter().map(|&cell| self.point(cell));
        let mut members = FxHashSet::default();
        members.try_reserve(cells.len())?;
        members.extend(points.clone());
        for (place, point) in points.enumerate() {
            let is_member = |side| point.neighbour(side).is_some_and(|far| members.contains(&far));
            report(place, PieceShape::of(sides_where(is_member), self));
        }
        Ok(())
    }
}

/// Reports the shape that walls of any kind make at each corner.
pub(crate) fn wall_shapes(
    grid: &Grid,
    corners: &[Cell],
    mut report: impl FnMut(usize, PieceShape),
) -> Result<()> {
    let plane = grid.plane();
    let corners = corners.iter().map(|&corner| Corner::new(plane.point(corner)));
    corners.clone().try_for_each(|corner| corner.map(drop))?;
    for (place, corner) in corners.flatten().enumerate() {
        let sides = grid.walls_from_corner(corner.point());
        report(place, PieceShape::of(sides, plane));
    }
    Ok(())
}

/// The shape that a cell makes with the neighbours joined to it. An unregistered one has none.
pub(crate) fn cell_shape(grid: &Grid, cell: Cell, joining: Joining) -> PieceShape {
    let cell = grid.cells().cell(grid.plane().point(cell));
    PieceShape::of(joining.sides(grid.cells(), cell).when(cell.is_registered()), grid.plane())
}
