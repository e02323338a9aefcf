//! Everything that a call can refuse, each with a message that names the cause.

use crate::cell::{Cell, Edge, MAX_CELLS, MAX_CHUNKS, MAX_OVERHANG};

/// The result of a call that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call was refused. A refused call has changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number lies outside its range.
    #[error("{name} is {value}; it must be from {least} to {most}")]
    OutOfRange {
        /// What the number stands for.
        name: &'static str,
        /// The number given.
        value: i64,
        /// The least that is allowed.
        least: i64,
        /// The most that is allowed.
        most: i64,
    },
    /// A buffer of values does not match the cells that it is for.
    #[error("there are {values} values for {cells} cells; pass exactly one for each cell")]
    ValueCount {
        /// The length of the buffer.
        values: usize,
        /// The number of cells.
        cells: u64,
    },
    /// A box is more than one cell thick, as one made for the other plane is.
    #[error(
        "the box is {thickness} cells thick along {axis}, but cells lie on the {plane} plane; \
         give it a size of 1 along {axis}, or use the other plane"
    )]
    ThickBox {
        /// The name of the plane.
        plane: &'static str,
        /// The axis off that plane.
        axis: char,
        /// The size given along it.
        thickness: i32,
    },
    /// A cell was edited by name, and nothing is there.
    #[error("cell {0} is not registered; register it first")]
    Unregistered(Cell),
    /// An edge was named by two cells that do not share one.
    #[error("cells {0} and {1} are not side by side, so there is no edge between them")]
    NotNeighbours(Cell, Cell),
    /// An object was turned by something other than quarter turns.
    #[error("object {id} has a yaw of {yaw}; it must be a multiple of 90")]
    NotQuarterTurn {
        /// The object.
        id: i32,
        /// The yaw given.
        yaw: i32,
    },
    /// The object with this id would cover nothing.
    #[error("the footprint of object {0} has no cells; it needs at least one")]
    EmptyFootprint(i32),
    /// An object on the grid, or an earlier one of the batch, has this id.
    #[error("the id {0} is already in use; give each object its own")]
    RepeatedId(i32),
    /// Something is in the way of an object.
    #[error("object {id} does not fit: {misfit}")]
    DoesNotFit {
        /// The object.
        id: i32,
        /// What is in its way.
        misfit: Misfit,
    },
    /// A wall would stand between two cells of one object.
    #[error(
        "a wall between {} and {} would cross object {id}; remove that first",
        .edge.cell, .edge.neighbour
    )]
    WallCrossesObject {
        /// Where the wall would stand.
        edge: Edge,
        /// The object.
        id: i32,
    },
    /// A cell would be unregistered from under an object.
    #[error("cell {cell} cannot be unregistered while object {id} is on it; remove that first")]
    Covered {
        /// The cell.
        cell: Cell,
        /// The object.
        id: i32,
    },
    /// The grid would have too many cells, or have them too thinly spread.
    #[error(
        "the grid would be too large; the limit is {MAX_CELLS} cells, \
         in {MAX_CHUNKS} chunks of 32 x 32"
    )]
    GridTooLarge,
    /// A view or an attack would take in too much of the plane.
    #[error(
        "the cells within reach span {width} x {height}; the limit is {MAX_CELLS} in all, so use a \
         shorter radius"
    )]
    ReachTooLong {
        /// The span along x.
        width: u64,
        /// The span along the plane's other axis.
        height: u64,
    },
    /// A large object lies across the edge of a box.
    #[error(
        "object {0} would lie partly outside its grid, which only one of {MAX_OVERHANG} cells \
         a side or fewer may; choose a box that holds all of it"
    )]
    Overhangs(i32),
    /// Some bytes cannot be read as a save.
    #[error("these bytes cannot be opened: {0}")]
    BadSave(SaveFault),
    /// A world position has a coordinate that is NaN or infinite.
    #[error("position {item} is {position:?}; every coordinate must be finite")]
    NotFinite {
        /// Its place in the call's buffer, from 0.
        item: usize,
        /// The position given.
        position: [f32; 3],
    },
    /// A stored route fails its check.
    #[error("the route cannot be walked to its cell {place}, {cell}; find a new one")]
    Unwalkable {
        /// The place in the route of the first cell that cannot be reached, from 0.
        place: usize,
        /// That cell.
        cell: Cell,
    },
    /// An object was named that the index does not hold.
    #[error("no object has the id {0}; add it to the index first")]
    UnknownId(i32),
    /// A length in the world lies outside its range.
    #[error("{name} is {value:?}; it must be {rule}")]
    BadLength {
        /// What the length stands for.
        name: &'static str,
        /// The length given.
        value: f32,
        /// What is allowed.
        rule: &'static str,
    },
    /// The arguments make no sense together; the text says why.
    #[error("{0}")]
    Invalid(&'static str),
    /// An allocation failed.
    #[error("there is not enough memory for this call")]
    OutOfMemory,
    /// The grid that this object belongs to was dropped.
    #[error("the grid that this belongs to has been destroyed")]
    GridGone,
    /// A panic stopped a change to this object, or to its grid, halfway.
    #[error("an earlier internal error left this object or its grid unusable; make a new one")]
    Damaged,
}

/// Why an object does not fit. Of several reasons, the first in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    /// It would cover this cell, which is not registered.
    #[error("cell {0} is outside the grid")]
    Outside(Cell),
    /// It would share this cell with the object of this id, on the same layer.
    #[error("cell {0} is taken by object {1}")]
    Taken(Cell, i32),
    /// A wall, door or window stands between this cell and another that it would cover.
    #[error("it would cross a wall beside cell {0}")]
    CrossesWall(Cell),
    /// It would share this cell with the object of this id, which is earlier in the batch and fits.
    #[error("it would overlap object {1} of the same batch at cell {0}")]
    Overlaps(Cell, i32),
}

/// What is wrong with the bytes of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveFault {
    /// They do not begin as a save does.
    #[error("they are not a Gridwright save")]
    Foreign,
    /// A later version of the library wrote them, in the format of this number.
    #[error("they are in format {0}, which needs a newer Gridwright")]
    Newer(u32),
    /// They end too soon, or have changed since they were written.
    #[error("the save is cut short or corrupt, as its checksum does not match")]
    Checksum,
    /// The checksum matches, but the library did not write them; the text says what is amiss.
    #[error("the save is malformed: {0}")]
    Malformed(&'static str),
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl<Guard> From<std::sync::PoisonError<Guard>> for Error {
    fn from(_: std::sync::PoisonError<Guard>) -> Self {
        Self::Damaged
    }
}

/// Refuses a `value` outside `least..=most`.
pub(crate) fn check_range(
    name: &'static str,
    value: impl Into<i64>,
    least: impl Into<i64>,
    most: impl Into<i64>,
) -> Result<()> {
    let (value, least, most) = (value.into(), least.into(), most.into());
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(Error::OutOfRange { name, value, least, most })
    }
}
