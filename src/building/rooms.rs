//! Rooms: the connected components of a walker that only walls and tall cells stop.

use once_cell::sync::OnceCell;

use crate::derived::{Components, Joins};
use crate::error::Result;
use crate::geometry::{Bounds, Cell, Direction, Point, Rect};
use crate::grid::{Cells, Chunk, Follower, Following, Heeds};
use crate::memory::{TryClone, collected, filled, share};
use crate::storage::{Bitmap, CHUNK, ChunkId, Chunks, Offset, set_bits};

/// An area bounded by walls of any kind and by tall blocked cells. All zero where there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// Above 0, and shared by exactly the cells of this room. Any edit may change the numbers.
    pub number: u32,
    /// How many cells it has.
    pub area: u32,
    /// Whether it meets an unregistered cell with no wall between.
    pub is_outdoors: bool,
    /// The least box around its cells.
    pub bounds: Bounds,
}

/// What some cells of one room add up to.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    cells: u32,
    is_exposed: bool,
    rect: Rect,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.cells += other.cells;
        self.is_exposed |= other.is_exposed;
        self.rect = self.rect.union(other.rect);
    }
}

/// A grid's rooms. They are built by the first question, and repaired by the first after an edit.
#[derive(Debug, Default)]
pub(crate) struct Rooms {
    pub following: Following,
    components: Components,
    /// A tally of each part of a chunk.
    by_part: Chunks<Vec<Tally>>,
    /// Summed on demand, as most questions need only a number.
    by_room: OnceCell<Vec<Tally>>,
}

impl Rooms {
    /// The number of the room at any cell, or 0.
    #[inline]
    pub fn number_at(&self, cell: Cell) -> u32 {
        self.components.at(self.following.plane.point(cell)).map_or(0, |component| component + 1)
    }

    pub fn room_at(&self, cell: Cell) -> Result<Room> {
        let (number, tally) = self.tally_at(cell)?;
        let bounds = tally.rect.bounds(self.following.plane);
        Ok(Room { number, area: tally.cells, is_outdoors: tally.is_exposed, bounds })
    }

    /// The cells of the room at `cell`, row by row.
    pub fn cells_at(&self, cell: Cell) -> Result<Vec<Cell>> {
        let ((number, tally), mut cells) = (self.tally_at(cell)?, Vec::new());
        cells.try_reserve_exact(tally.cells as usize)?;
        let inside = |id| (id, self.components.cells_of(id, |component| component + 1 == number));
        let mut chunks = collected(self.by_part.within(tally.rect).map(|(id, _)| inside(id)))?;
        chunks.sort_unstable_by_key(|&(id, _)| id);
        for strip in chunks.chunk_by(|one, next| one.0.key().y == next.0.key().y) {
            for (row, (id, inside)) in
                (0..CHUNK).flat_map(|row| strip.iter().map(move |it| (row, it)))
            {
                let points =
                    set_bits(inside[row]).map(|column| id.point(Offset::new(column as usize, row)));
                points.for_each(|point| cells.push(self.following.plane.cell(point, cell)));
            }
        }
        Ok(cells)
    }

    fn tally_at(&self, cell: Cell) -> Result<(u32, Tally)> {
        Ok(match self.number_at(cell) {
            0 => (0, Tally::default()),
            number => (number, self.by_room.get_or_try_init(|| self.sum())?[number as usize - 1]),
        })
    }

    fn sum(&self) -> Result<Vec<Tally>> {
        let mut by_room = filled(self.components.limit(), Tally::default())?;
        for (id, tallies) in self.by_part.iter() {
            self.components
                .in_chunk(id)
                .zip(tallies)
                .for_each(|(room, &it)| by_room[room as usize].add(it));
        }
        Ok(by_room)
    }

    fn tally(&mut self, id: ChunkId) -> Result<()> {
        let Some(parts) = self.components.parts().get(id) else {
            return self.by_part.replace(id, None).map(drop);
        };
        let exposed =
            open_toward(self.following.cells(), id, Direction::SIDES, |chunk| !chunk.registered);
        let exposed = exposed.into_iter().fold(Bitmap::EMPTY, |all, side| all | side);
        let mut tallies = filled(parts.count.into(), Tally::default())?;
        for (row, (part, run)) in
            (0..CHUNK).flat_map(|row| parts.runs(row).map(move |it| (row, it)))
        {
            let (first, last) = (run.trailing_zeros(), run.ilog2());
            let point = |column: u32| -> Point { id.point(Offset::new(column as usize, row)) };
            let rect = Rect { min: point(first), max: point(last) };
            tallies[usize::from(part)].add(Tally {
                cells: last - first + 1,
                is_exposed: exposed[row] & run != 0,
                rect,
            });
        }
        self.by_part.replace(id, Some(share(tallies)?)).map(drop)
    }
}

/// For each of `sides`, the cells of a chunk that have no wall there, and beyond it a cell that is
/// `wanted`.
fn open_toward<const N: usize>(
    cells: &Cells,
    id: ChunkId,
    sides: [Direction; N],
    wanted: impl Fn(&Chunk) -> Bitmap,
) -> [Bitmap; N] {
    let (walls, own) =
        (cells.walls_by_side(id, |&[walking, sight]| walking | sight), wanted(cells.chunk(id)));
    sides
        .map(|side| own.toward(side, &wanted(cells.chunk(id.beside(side)))) & !walls[side as usize])
}

impl Follower for Rooms {
    const HEEDS: Heeds = Heeds::Walking;

    fn following(&self) -> &Following {
        &self.following
    }

    fn following_mut(&mut self) -> &mut Following {
        &mut self.following
    }

    fn repair(&mut self, changed: &[Rect]) -> Result<()> {
        let parts =
            self.following.by_chunk(&self.by_part, changed.iter().map(|rect| rect.grown(1)))?;
        let (cells, ids) = (self.following.cells(), parts.iter().map(|&(id, _)| id));
        self.by_room.take();
        self.components.repair(ids.clone(), |id| {
            let floor =
                |chunk: &Chunk| Bitmap::from_rows(|row| chunk.registered[row] & !chunk.tall(row));
            let nodes = floor(cells.chunk(id));
            let [west, south] = open_toward(cells, id, [Direction::West, Direction::South], floor);
            Joins { nodes, steps: [west & nodes, south & nodes, Bitmap::EMPTY, Bitmap::EMPTY] }
        })?;
        ids.into_iter().try_for_each(|id| self.tally(id))
    }

    fn emptied(&self) -> Self {
        Self::default()
    }
}

impl TryClone for Rooms {
    fn try_clone(&self) -> Result<Self> {
        let (following, components) = (self.following.try_clone()?, self.components.try_clone()?);
        Ok(Self {
            following,
            components,
            by_part: self.by_part.try_clone()?,
            by_room: OnceCell::new(),
        })
    }
}
