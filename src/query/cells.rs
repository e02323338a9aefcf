//! Questions about cells that need no search.

use crate::error::Result;
use crate::geometry::{Cell, Direction, Rect};
use crate::search::{Context, Nearest};

/// The cells one legal step from `cell`.
pub(crate) fn neighbours(
    context: &Context,
    cell: Cell,
) -> impl Iterator<Item = Cell> + Clone + use<> {
    let (plane, point) = (context.plane(), context.point(cell));
    let moves = context.moves(point);
    let steps = Direction::LISTED.into_iter().filter(move |&direction| moves.has(direction));
    steps.map(move |direction| plane.cell(point.moved(direction, 1), cell))
}

/// A number above 0 that two open cells share exactly when a route joins them; 0 if not open.
#[inline]
pub(crate) fn area(context: &Context, cell: Cell) -> u32 {
    context.tables.components.at(context.point(cell)).map_or(0, |component| component + 1)
}

/// The open cell nearest `cell` by open-ground distance; on a tie, the first row by row.
pub(crate) fn nearest_open(context: &Context, cell: Cell) -> Result<Option<Cell>> {
    let point = context.point(cell);
    if context.is_open(point) {
        return Ok(Some(cell));
    }
    let mut nearest = Nearest::new(context, (None, |_| true), u64::MAX);
    nearest.look_around(Rect::at(point))?;
    let first = nearest.points.into_iter().min_by_key(|point| point.by_rows());
    Ok(first.map(|point| context.plane().cell(point, cell)))
}
