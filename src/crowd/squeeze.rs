//! Units that rounding has left beside a *squeeze*: a legal diagonal with no legal way round.

use super::field::Field;
use crate::geometry::{Cell, Direction, Point};
use crate::search::Context;

/// For a unit on the corner between two `sides` of `cell`: the side to leave by, if the field leads
/// through a squeeze between those two neighbours and the cell's own steps would not do.
pub(super) fn way_from_squeeze(
    field: &Field,
    context: &Context,
    cell: Point,
    sides: [Direction; 2],
) -> Option<Direction> {
    let cost = |point| field.cost_from(field.plane.cell(point, Cell::default()));
    let moves = |point| context.moves(point);
    [sides, [sides[1], sides[0]]].into_iter().find_map(|[back, onward]| {
        let (before, ahead) = (cell.neighbour(back)?, back.opposite());
        let cheapest = field.steps(field.paging.find(before));
        let goes_round =
            |first, then| moves(before).has(first) && moves(before.moved(first, 1)).has(then);
        let is_squeeze = (cheapest & moves(before)).has(ahead.with(onward))
            && !goes_round(ahead, onward)
            && !goes_round(onward, ahead);
        // A unit with a way of its own keeps to it, unless that could lead back to the squeeze.
        let is_astray = cost(cell).is_none() || moves(cell).has(back) && cost(cell) > cost(before);
        (is_squeeze && is_astray).then_some(onward)
    })
}
