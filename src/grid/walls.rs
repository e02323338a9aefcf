//! Walls, which stand on the edges between cells.

use super::{CellState, Edge, Grid};
use crate::error::{Error, Result};
use crate::geometry::{Direction, Moves, Point, Rect};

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

/// The walls on the four sides of one cell. Each wall is stored with both of its cells.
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

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn kind(self, side: Direction) -> WallKind {
        match self.0 >> side as u8 & 0x11 {
            0x00 => WallKind::None,
            0x01 => WallKind::Window,
            0x10 => WallKind::Door,
            _ => WallKind::Solid,
        }
    }

    fn with(self, side: Direction, kind: WallKind) -> Self {
        let bits = match kind {
            WallKind::None => 0x00,
            WallKind::Window => 0x01,
            WallKind::Door => 0x10,
            WallKind::Solid => 0x11,
        };
        Self(self.0 & !(0x11 << side as u8) | bits << side as u8)
    }
}

impl Grid {
    /// Puts `kind` on every edge. A wall needs a registered cell on at least one side.
    pub fn set_walls(&mut self, edges: &[Edge], kind: WallKind) -> Result<()> {
        for &edge in edges {
            let place = self.locate_edge(edge)?;
            if kind == WallKind::None {
                continue;
            }
            place.ok_or(Error::Unregistered(edge.cell))?;
            if let Some(id) = self.object_across(edge) {
                return Err(Error::WallCrossesObject { edge, id });
            }
        }
        if kind != WallKind::None && !edges.is_empty() {
            self.walls.allocate(self.frame)?;
        }
        for &edge in edges {
            if let Some((index, side)) = self.locate_edge(edge)?
                && self.write_wall(index, side, kind)
            {
                let [cell, neighbour] =
                    [edge.cell, edge.neighbour].map(|cell| Rect::at(self.plane.point(cell)));
                self.changes.add(cell.union(neighbour));
            }
        }
        Ok(())
    }

    /// What stands on an edge; nothing, where neither cell is registered.
    pub fn wall(&self, edge: Edge) -> Result<WallKind> {
        Ok(self
            .locate_edge(edge)?
            .map_or(WallKind::None, |(index, side)| self.walls.get(index).kind(side)))
    }

    /// The directions in which a wall of any kind leaves the least corner of `point`.
    #[inline]
    pub fn walls_from_corner(&self, point: Point) -> Moves {
        let Rect { min, .. } = self.frame.rect();
        if !(Rect { min, ..self.frame.rect().grown(1) }).contains(point) {
            return Moves::NONE;
        }
        // The two cells that meet only at the corner have its four edges between them.
        let index = self.frame.index(self.frame.site(point));
        let [above, below] = [index, self.frame.beside(index, Direction::SouthWest)]
            .map(|index| !self.walls.get(index).bare());
        Moves::of(Direction::East).when(above.has(Direction::South))
            | Moves::of(Direction::North).when(above.has(Direction::West))
            | Moves::of(Direction::West).when(below.has(Direction::North))
            | Moves::of(Direction::South).when(below.has(Direction::East))
    }

    /// The index of a registered cell of the edge, if it has one, and that cell's side.
    pub fn locate_edge(&self, edge: Edge) -> Result<Option<(usize, Direction)>> {
        let (from, to) = (self.plane.point(edge.cell), self.plane.point(edge.neighbour));
        let side = Direction::SIDES.into_iter().find(|&side| from.neighbour(side) == Some(to));
        let side = side.ok_or(Error::NotNeighbours(edge.cell, edge.neighbour))?;
        let mut ends = [(from, side), (to, side.opposite())].into_iter();
        let registered = ends.find(|&(point, _)| self.state(point) != CellState::Unregistered);
        Ok(registered.map(|(point, side)| (self.frame.index(self.frame.site(point)), side)))
    }

    /// Removes the walls of an unregistered cell that have no cell on either side.
    pub(super) fn drop_lone_walls(&mut self, index: usize) {
        for side in Direction::SIDES {
            if self.states.get(self.frame.beside(index, side)) == CellState::Unregistered {
                self.write_wall(index, side, WallKind::None);
            }
        }
    }

    /// Tells whether that changed anything.
    fn write_wall(&mut self, index: usize, side: Direction, kind: WallKind) -> bool {
        let is_new = self.walls.get(index).kind(side) != kind;
        for (index, side) in [(index, side), (self.frame.beside(index, side), side.opposite())] {
            self.walls.set(index, self.walls.get(index).with(side, kind));
        }
        is_new
    }
}
