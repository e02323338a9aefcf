//! Questions about cells and stored routes that need no search.

use super::PathOptions;
use crate::error::Result;
use crate::geometry::{Cell, Direction, Leg, Moves};
use crate::rules::is_open;
use crate::search::{Ground, Marks, Nearest, OCCUPIED, Terrain};

/// What walking a stored route would meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RouteCheck {
    /// The place in the route of the first cell that cannot be reached, if there is one.
    pub first_failure: Option<usize>,
    /// The cost of the route up to the cell before that, or of all of it.
    pub cost: u64,
}

/// The cells one legal step from `cell`.
pub(crate) fn neighbours(
    terrain: &Terrain,
    cell: Cell,
) -> impl Iterator<Item = Cell> + Clone + use<> {
    let plane = terrain.grid.plane();
    let point = plane.point(cell);
    let moves =
        terrain.frame.locate(point).map_or(Moves::NONE, |index| terrain.tables.moves[index]);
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
    nearest.look(terrain, point, |_| true, |site| is_open(terrain.grid, frame.index(site)))?;
    let first = nearest.sites.into_iter().min_by_key(|site| (site.y, site.x));
    Ok(first.map(|site| plane.cell(frame.point(site), cell)))
}

/// Walks a stored route, whose cells may be a straight run apart.
pub(crate) fn check_route(
    terrain: &Terrain,
    marks: &mut Marks,
    cells: &[Cell],
    options: &PathOptions,
) -> Result<RouteCheck> {
    let site = |cell: &Cell| terrain.open_site(terrain.grid.plane().point(*cell));
    let mut check = RouteCheck { first_failure: (!cells.is_empty()).then_some(0), cost: 0 };
    let Some(mut at) = cells.first().and_then(site) else { return Ok(check) };
    // Site (0, 0) is on the border, so naming it spares no cell.
    let spared = |cell: Option<&Cell>, wanted: bool| {
        cell.and_then(site).filter(|_| wanted).unwrap_or_default()
    };
    terrain.mark_occupied(
        marks,
        options.occupied,
        spared(cells.first(), !options.form.omit_start),
    )?;
    let end = spared(cells.last(), options.allow_occupied_goal);
    if marks.has(at, OCCUPIED) && at != end {
        return Ok(check);
    }
    for (place, cell) in cells.iter().enumerate().skip(1) {
        check.first_failure = Some(place);
        let Some(next) = site(cell) else { return Ok(check) };
        if let Some(leg) = Leg::between(at, next) {
            let is_straight = at.moved(leg.direction, leg.steps as i32) == next;
            let (true, Ok(cost)) = (is_straight, terrain.avoiding(marks, end).walk(leg)) else {
                return Ok(check);
            };
            check.cost = check.cost.saturating_add(cost).min(i64::MAX as u64);
        }
        at = next;
    }
    Ok(RouteCheck { first_failure: None, ..check })
}
