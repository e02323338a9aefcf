//! Grid corners, and the edges that run between them. Corner (x, z) is the least of cell (x, z).

use crate::error::{Result, check_range};
use crate::geometry::{Cell, Direction, Plane, Point};
use crate::grid::Edge;

/// A corner whose four cells all have coordinates that fit `i32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Corner(Point);

impl Corner {
    pub fn new(point: Point) -> Result<Self> {
        check_range("a corner's coordinate", point.x.min(point.y), i32::MIN + 1, i32::MAX)?;
        Ok(Self(point))
    }

    pub fn point(self) -> Point {
        self.0
    }

    /// The corner at the other end of an edge.
    #[inline]
    pub fn next(self, side: Direction) -> Option<Self> {
        Self::new(self.0.neighbour(side)?).ok()
    }

    /// The edge that leaves this corner, with the cell on its left first.
    #[inline]
    pub fn edge(self, side: Direction, plane: Plane, level: Cell) -> Edge {
        let Point { x, y } = self.0;
        let around = [(x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)];
        let [cell, neighbour] = [side, side.turned(3)].map(|side| {
            let (x, y) = around[side as usize];
            plane.cell(Point::new(x, y), level)
        });
        Edge { cell, neighbour }
    }
}

/// The yaw of a piece that runs toward `side`.
pub(super) fn yaw_toward(side: Direction, plane: Plane) -> i32 {
    plane.yaw(Cell::default(), plane.cell(side.step(), Cell::default()))
}
