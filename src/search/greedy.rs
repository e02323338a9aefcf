//! The search of the `GridSelectionHelper` script, for games whose players know its routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Scratch, Terrain};
use crate::error::Result;
use crate::geometry::{Direction, Point, Polyline};

/// Always takes the cell nearest the goal by Manhattan distance, the earliest found on a tie, and
/// never revisits one. Gives the cost of the route, which need not be the cheapest.
///
/// Its keys fall as well as rise, so it cannot share the bucket queue of the other searches.
pub(crate) fn greedy_route(
    terrain: &Terrain,
    (start, goal): (Point, Point),
    scratch: &mut Scratch,
    route: &mut Polyline,
) -> Result<Option<u64>> {
    let frame = terrain.frame;
    let (search, parents) = scratch.with_parents(frame)?;
    let labels = &mut search.labels;
    labels.reset(frame.len())?;
    labels.set(frame.index(start), 0);
    search.expanded = 0;

    let (mut open, mut found) = (BinaryHeap::new(), 0_u32);
    let mut site = start;
    while site != goal {
        let index = frame.index(site);
        search.expanded += 1;
        open.try_reserve(Direction::LISTED.len())?;
        for direction in Direction::LISTED {
            let next = frame.beside(index, direction);
            if terrain.tables.moves[index].has(direction) && labels.cost(next).is_none() {
                labels.set(next, labels.get(index) + terrain.step_cost(direction, next));
                parents[next] = index as u32;
                let (x, y) = site.moved(direction, 1).gaps(goal);
                found += 1;
                open.push(Reverse(((x + y) as u32, found, next as u32)));
            }
        }
        let Some(Reverse((_, _, nearest))) = open.pop() else { return Ok(None) };
        site = frame.site_at(nearest as usize);
    }

    route.set([goal])?;
    while site != start {
        site = frame.site_at(parents[frame.index(site)] as usize);
        route.push(site)?;
    }
    route.reverse();
    Ok(Some(labels.get(frame.index(goal))))
}
