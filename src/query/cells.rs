//! Questions about cells that need no search.

use crate::derived::sites_of;
use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves, Rect};
use crate::grid::CellState;
use crate::rules::is_open;
use crate::search::{Nearest, Terrain};

/// The legal steps out of any cell.
#[inline]
pub(crate) fn steps(terrain: &Terrain, cell: Cell) -> Moves {
    let index = terrain.frame.locate(terrain.grid.plane().point(cell));
    index.map_or(Moves::NONE, |index| terrain.tables.moves[index])
}

/// The cells one legal step from `cell`.
pub(crate) fn neighbours(
    terrain: &Terrain,
    cell: Cell,
) -> impl Iterator<Item = Cell> + Clone + use<> {
    let plane = terrain.grid.plane();
    let point = plane.point(cell);
    let moves = steps(terrain, cell);
    let steps = Direction::LISTED.into_iter().filter(move |&direction| moves.has(direction));
    steps.map(move |direction| plane.cell(point.moved(direction, 1), cell))
}

/// A number above 0 that two open cells share exactly when a route joins them; 0 if not open.
pub(crate) fn area(terrain: &Terrain, cell: Cell) -> u32 {
    let Some(site) = terrain.open_site(terrain.grid.plane().point(cell)) else { return 0 };
    // A cell with no step out is an area of its own, numbered above all the others.
    let alone = (1 << 30) + terrain.frame.index(site) as u32;
    terrain.tables.areas.at(terrain.frame, site).map_or(alone, |area| area + 1)
}

/// The open cell nearest `cell` by open-ground distance; on a tie, the first row by row.
pub(crate) fn nearest_open(terrain: &Terrain, cell: Cell) -> Result<Option<Cell>> {
    let (plane, frame) = (terrain.grid.plane(), terrain.frame);
    let (point, mut nearest) = (plane.point(cell), Nearest::within(u64::MAX));
    if terrain.open_site(point).is_some() {
        return Ok(Some(cell));
    }
    let may_hold =
        |tile| terrain.grid.has_any(sites_of(frame, Rect::at(tile)), |it| it == CellState::Open);
    nearest.look(terrain, (point, frame.all_sites()), may_hold, |site| {
        is_open(terrain.grid, frame.index(site))
    })?;
    let first = nearest.sites.into_iter().min_by_key(|site| (site.y, site.x));
    Ok(first.map(|site| plane.cell(frame.point(site), cell)))
}
