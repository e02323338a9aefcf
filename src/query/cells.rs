//! Questions about cells that need no search.

use crate::error::Result;
use crate::geometry::{Cell, Direction, Rect};
use crate::search::{Nearest, Terrain};

/// The cells one legal step from `cell`.
pub(crate) fn neighbours(
    terrain: &Terrain,
    cell: Cell,
) -> impl Iterator<Item = Cell> + Clone + use<> {
    let (plane, point) = (terrain.plane(), terrain.point(cell));
    let moves = terrain.moves(point);
    let steps = Direction::LISTED.into_iter().filter(move |&direction| moves.has(direction));
    steps.map(move |direction| plane.cell(point.moved(direction, 1), cell))
}

/// A number above 0 that two open cells share exactly when a route joins them; 0 if not open.
#[inline]
pub(crate) fn area(terrain: &Terrain, cell: Cell) -> u32 {
    terrain.tables.components.at(terrain.point(cell)).map_or(0, |component| component + 1)
}

/// The open cell nearest `cell` by open-ground distance; on a tie, the first row by row.
pub(crate) fn nearest_open(terrain: &Terrain, cell: Cell) -> Result<Option<Cell>> {
    let point = terrain.point(cell);
    if terrain.is_open(point) {
        return Ok(Some(cell));
    }
    let mut nearest = Nearest::new(terrain, (None, |_| true), u64::MAX);
    nearest.look_around(Rect::at(point))?;
    let first = nearest.sites.into_iter().min_by_key(|point| point.by_rows());
    Ok(first.map(|point| terrain.plane().cell(point, cell)))
}
