//! The search of the `GridSelectionHelper` script, for games whose players know its routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Context, Search, Start};
use crate::error::Result;
use crate::geometry::{AxisOrder, Direction, Point, Polyline};

/// From `start` to a `goal` that is connected to it. It always takes the cell nearest the goal by
/// Manhattan distance, the earliest found on a tie, and never revisits one. It gives the cost of
/// the route, which need not be the cheapest, and the number of cells expanded.
///
/// Its keys fall as well as rise, so it cannot share the bucket queue of the other searches.
pub(crate) fn greedy_route(
    context: &Context,
    (start, goal): (Start, Point),
    order: AxisOrder,
    search: &mut Search,
    route: &mut Polyline,
) -> Result<(u64, u64)> {
    let mut listed = Direction::LISTED;
    if order == AxisOrder::ZFirst {
        listed[..4].rotate_left(2);
    }
    // A cell's label is the step that it was found by.
    let mut arrivals = search.visited(Direction::ALL.len() as u64)?;
    let (components, cursor) = (&context.tables.components, context.cursor(start.point));
    let (mut open, mut found, mut expanded) = (BinaryHeap::new(), 0_u32, 0);
    let (mut here, mut node) = (start.point, arrivals.set(start.point, 0)?);
    while here != goal {
        let is_start = here == start.point;
        let moves = if is_start { start.moves } else { cursor.moves(here) };
        open.try_reserve(listed.len())?;
        for way in listed.into_iter().filter(|&way| moves.has(way)) {
            let (next, point) = (arrivals.step(node, way)?, here.moved(way, 1));
            // Only from a start that is not open can a step lead out of the goal's component.
            if arrivals.labels.cost(next).is_none()
                && (!is_start || components.at(point) == components.at(goal))
            {
                arrivals.labels.set(next, way as u64);
                found += 1;
                let (x, y) = point.gaps(goal);
                open.push(Reverse(((x + y) as u32, found, next)));
            }
        }
        Reverse((_, _, node)) = open.pop().expect("the goal is connected");
        (here, expanded) = (arrivals.point(node), expanded + 1);
    }

    let mut cost = 0;
    route.set([goal])?;
    while here != start.point {
        let way = Direction::from_bits(arrivals.at(here).expect("it was found") as u8);
        cost += context.tables.rules.step_cost(way, cursor.cost(here));
        here = here.moved(way, -1);
        route.push(here)?;
    }
    route.reverse();
    Ok((cost, expanded))
}
