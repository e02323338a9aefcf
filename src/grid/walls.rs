//! Walls, which stand on the edges between cells.

use super::{CellRef, Cells, Chunk, Edge, Grid, Heeds};
use crate::error::{Error, Result};
use crate::geometry::Direction::{East, North, South, West};
use crate::geometry::{Cell, Direction, Moves, Plane, Point, Rect};
use crate::memory::{TryGrow, clones_in_place, share, unshare};
use crate::storage::{Bitmap, ChunkId, Offset};

/// What stands on an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WallKind {
    /// Nothing.
    #[default]
    None,
    /// Stops walking and sight.
    Solid,
    /// Stops only sight.
    Door,
    /// Stops only walking.
    Window,
}

impl WallKind {
    #[inline]
    pub(crate) fn stops_walking(self) -> bool {
        matches!(self, Self::Solid | Self::Window)
    }

    /// Whether it stops walking, and sight.
    #[inline]
    fn stops(self) -> [bool; 2] {
        [self.stops_walking(), matches!(self, Self::Solid | Self::Door)]
    }
}

/// The walls of a chunk. Each is stored once, with the cell to its east or north: for west sides
/// and then south sides, those that stop walking and those that stop sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChunkWalls(pub [[Bitmap; 2]; 2]);

clones_in_place!(ChunkWalls);

impl ChunkWalls {
    pub const NONE: Self = Self([[Bitmap::EMPTY; 2]; 2]);

    pub fn bitmaps(&self) -> &[Bitmap] {
        self.0.as_flattened()
    }

    /// Those on some edges of each axis.
    pub fn among(self, edges: [Bitmap; 2]) -> Self {
        Self([0, 1].map(|axis| self.0[axis].map(|bits| bits & edges[axis])))
    }

    /// What stands on a cell's west side for the axis 0, or its south side for 1.
    #[inline]
    fn kind(&self, axis: usize, at: Offset) -> WallKind {
        match self.0[axis].each_ref().map(|bits| bits.get(at)) {
            [false, false] => WallKind::None,
            [true, false] => WallKind::Window,
            [false, true] => WallKind::Door,
            [true, true] => WallKind::Solid,
        }
    }
}

/// The walls on the four sides of one cell.
///
/// The low four bits are the sides that stop walking, and the high four those that stop sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walls(u8);

impl Walls {
    /// The sides that can be walked across.
    #[inline]
    pub fn walkable(self) -> Moves {
        Moves(!self.0) & Moves::SIDES
    }

    /// The sides that cannot be seen across.
    #[inline]
    pub fn opaque(self) -> Moves {
        Moves(self.0 >> 4)
    }

    /// The sides with no wall of any kind.
    #[inline]
    pub fn bare(self) -> Moves {
        Moves(!(self.0 | self.0 >> 4)) & Moves::SIDES
    }
}

impl Cells {
    /// What stands on one side of a cell.
    #[inline(always)]
    pub fn wall(&self, cell: CellRef, side: Direction) -> WallKind {
        let keeper = if is_kept_beyond(side) { self.beside(cell, side) } else { cell };
        keeper
            .chunk
            .walls
            .as_ref()
            .map_or(WallKind::None, |walls| walls.kind(side as usize % 2, keeper.at))
    }

    #[inline(always)]
    pub fn walls(&self, cell: CellRef) -> Walls {
        #[inline(always)]
        fn on(side: Direction, keeper: CellRef) -> u8 {
            let Some(walls) = &keeper.chunk.walls else { return 0 };
            let [walking, sight] = &walls.0[side as usize % 2];
            (u8::from(walking.get(keeper.at)) | u8::from(sight.get(keeper.at)) << 4) << side as u8
        }
        let (east, north) = (self.beside(cell, East), self.beside(cell, North));
        Walls(on(East, east) | on(North, north) | on(West, cell) | on(South, cell))
    }

    /// For each axis, the cells of a chunk whose stored edge has a cell among `wanted` on either side.
    pub fn edges_beside(
        &self,
        id: ChunkId,
        wanted: impl Fn(ChunkId, &Chunk) -> Bitmap,
    ) -> [Bitmap; 2] {
        let [own, west, south] = [id, id.beside(West), id.beside(South)]
            .map(|id| self.get(id).map_or(Bitmap::EMPTY, |chunk| wanted(id, chunk)));
        [own | own.toward(West, &west), own | own.toward(South, &south)]
    }

    /// For each side, the cells of a chunk that have a wall there. `pick` takes those that stop
    /// walking and those that stop sight, and gives the ones that count.
    pub fn walls_by_side(&self, id: ChunkId, pick: impl Fn(&[Bitmap; 2]) -> Bitmap) -> [Bitmap; 4] {
        let stored = |id, axis: usize| pick(&self.chunk(id).walls().0[axis]);
        let (west, south) = (stored(id, 0), stored(id, 1));
        [
            west.toward(East, &stored(id.beside(East), 0)),
            south.toward(North, &stored(id.beside(North), 1)),
            west,
            south,
        ]
    }
}

impl Grid {
    /// Puts `kind` on every edge. A wall needs a registered cell on at least one side.
    pub fn set_walls(&mut self, edges: &[Edge], kind: WallKind) -> Result<()> {
        let mut changed = Vec::new();
        for &edge in edges {
            let (point, side) = edge.on(self.plane)?;
            let cell = self.cells.cell(point);
            if kind != WallKind::None {
                if !(cell.is_registered() || self.cells.beside(cell, side).is_registered()) {
                    return Err(Error::Unregistered(edge.cell));
                } else if let Some(id) = self.object_across(edge) {
                    return Err(Error::WallCrossesObject { edge, id });
                }
            }
            if self.cells.wall(cell, side) != kind {
                changed.try_push((
                    point.moved(side, is_kept_beyond(side).into()),
                    side as usize % 2,
                ))?;
            }
        }
        let reserved =
            changed.iter().try_for_each(|&(point, _)| self.walls_mut(ChunkId::of(point)).map(drop));
        for &(point, axis) in changed.iter().filter(|_| reserved.is_ok()) {
            let bitmaps = &mut self.walls_mut(ChunkId::of(point))?.0[axis];
            bitmaps
                .iter_mut()
                .zip(kind.stops())
                .for_each(|(bits, stops)| bits.set(Offset::of(point), stops));
            self.note_change(Heeds::Walking);
        }
        if reserved.is_err() || kind == WallKind::None {
            changed.dedup_by_key(|(point, _)| ChunkId::of(*point));
            changed.into_iter().try_for_each(|(point, _)| self.tidy(ChunkId::of(point)))?;
        }
        reserved
    }

    /// What stands on an edge.
    pub fn wall(&self, edge: Edge) -> Result<WallKind> {
        edge.on(self.plane).map(|(point, side)| self.cells.wall(self.cells.cell(point), side))
    }

    /// Each wall on a side of a cell of `rect`, row by row, with the lesser cell of its edge first.
    pub fn walls_in(&self, rect: Rect) -> Result<Vec<(Edge, WallKind)>> {
        let mut found = Vec::new();
        for (id, chunk) in self.cells.within(rect.grown(1)) {
            for (axis, side) in [West, South].into_iter().enumerate() {
                let [walking, sight] = chunk.walls().0[axis];
                for at in (walking | sight).offsets() {
                    let ends = [id.point(at).moved(side, 1), id.point(at)];
                    if ends.iter().any(|&end| rect.contains(end)) {
                        let [cell, neighbour] =
                            ends.map(|end| self.plane.cell(end, Cell::default()));
                        found.try_push((Edge { cell, neighbour }, chunk.walls().kind(axis, at)))?;
                    }
                }
            }
        }
        found.sort_unstable_by_key(|(edge, _)| {
            [edge.cell, edge.neighbour].map(|it| self.plane.point(it).by_rows())
        });
        Ok(found)
    }

    /// The directions in which a wall of any kind leaves the least corner of `point`.
    #[inline]
    pub fn walls_from_corner(&self, point: Point) -> Moves {
        let (cells, cell) = (&self.cells, self.cells.cell(point));
        let leaves =
            |way, cell, side| Moves::of(way).when(cells.wall(cell, side) != WallKind::None);
        leaves(East, cell, South)
            | leaves(North, cell, West)
            | leaves(West, cells.beside(cell, West), South)
            | leaves(South, cells.beside(cell, South), West)
    }

    pub(super) fn walls_mut(&mut self, id: ChunkId) -> Result<&mut ChunkWalls> {
        match &mut self.add_chunk(id)?.walls {
            Some(walls) => unshare(walls),
            none => unshare(none.insert(share(ChunkWalls::NONE)?)),
        }
    }

    /// Removes the walls of a chunk that have no registered cell on either side.
    pub(super) fn drop_lone_walls(&mut self, id: ChunkId) -> Result<()> {
        let Some(&old) = self.cells.chunk(id).walls.as_deref() else { return Ok(()) };
        let kept = old.among(self.cells.edges_beside(id, |_, chunk| chunk.registered));
        if kept == ChunkWalls::NONE {
            self.add_chunk(id)?.walls = None;
        } else if kept != old {
            *self.walls_mut(id)? = kept;
        }
        Ok(())
    }
}

impl Edge {
    /// Its first cell's point, and the side of that where it lies.
    pub(crate) fn on(self, plane: Plane) -> Result<(Point, Direction)> {
        let (from, to) = (plane.point(self.cell), plane.point(self.neighbour));
        let side = Direction::SIDES.into_iter().find(|&side| from.neighbour(side) == Some(to));
        side.map(|side| (from, side)).ok_or(Error::NotNeighbours(self.cell, self.neighbour))
    }
}

/// Whether the wall on this side of a cell is stored with the cell beyond it.
#[inline(always)]
fn is_kept_beyond(side: Direction) -> bool {
    matches!(side, East | North)
}
