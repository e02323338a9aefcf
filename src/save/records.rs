//! The sections of a save, in their order, and the records that they hold.

use serde::{Deserialize, Serialize};

use super::container::Tag;
use crate::grid::Property;
use crate::storage::{Bitmap, Row};

/// One [`Head`].
pub(super) const HEAD: Tag = *b"HEAD";
/// [`Bits`] for the registered cells and the blocked.
pub(super) const CELLS: Tag = *b"CELL";
/// [`Bits`] for the low cells and the opaque.
pub(super) const MARKS: Tag = *b"MARK";
/// For each chunk, its column and row, and then a [`Run`] after another until its cells are covered.
/// The last number is the default, which a cell that is not in the save has too.
pub(super) const VALUES: [(Tag, Property, i32); 3] = [
    (*b"COST", Property::Cost, 1),
    (*b"ZONE", Property::Zone, 1),
    (*b"TERR", Property::Terrain, 0),
];
/// [`Bits`] in the order of a chunk's walls.
pub(super) const WALLS: Tag = *b"WALL";
/// For each object an [`Object`], and then its offsets.
pub(super) const OBJECTS: Tag = *b"OBJS";

#[derive(Serialize, Deserialize)]
pub(super) struct Head {
    pub is_xy: bool,
    /// The least and the greatest cell of the box, unless it is empty.
    pub corners: Option<[[i32; 2]; 2]>,
}

/// A chunk's column and row, and some bitmaps.
pub(super) type Bits<B> = ([i32; 2], B);
pub(super) type Rows = Row<[u8; 4]>;

/// A number of cells, and their value.
pub(super) type Run = (u16, i32);

#[derive(Serialize, Deserialize)]
pub(super) struct Object {
    pub id: i32,
    pub anchor: [i32; 3],
    pub yaw: i32,
    pub layer: u8,
    pub blocks: bool,
    pub footprint: Footprint,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Footprint {
    /// Its position and its size.
    Box([[i32; 3]; 2]),
    /// The number of its offsets.
    Cells(u32),
}

pub(super) fn to_rows(bits: Bitmap) -> Rows {
    bits.0.map(u32::to_le_bytes)
}

pub(super) fn from_rows(rows: Rows) -> Bitmap {
    Bitmap(rows.map(u32::from_le_bytes))
}
