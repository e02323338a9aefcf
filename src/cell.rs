//! Cells and edges as games name them, and how many a grid may have.

use std::fmt;

use bytemuck::{Pod, Zeroable};

/// The most cells that an agent, a wall run or sight may span along one axis.
pub const MAX_SIDE: u32 = 32_768;
/// The most cells that a grid may have.
pub const MAX_CELLS: u32 = 1 << 26;
/// The most chunks that a grid's cells may lie in. A chunk is 32 by 32 cells, from multiples of 32.
pub const MAX_CHUNKS: u32 = 1 << 17;
/// The longest side of an object that may lie partly on cells that are not there, as it does
/// across the edge of a box that was saved or taken out.
pub const MAX_OVERHANG: u32 = 64;

/// A cell's coordinates, laid out as Unity's `Vector3Int`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    /// The first axis of either plane.
    pub x: i32,
    /// The second axis of the XY plane.
    pub y: i32,
    /// The second axis of the XZ plane.
    pub z: i32,
}

impl Cell {
    /// The cell at the given coordinates.
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {}, {})", self.x, self.y, self.z)
    }
}

/// The edge between two cells that are side by side, in either order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Edge {
    /// The cell on one side.
    pub cell: Cell,
    /// The cell on the other.
    pub neighbour: Cell,
}
