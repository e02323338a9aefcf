//! The search of the `GridSelectionHelper` script, for games whose players know its routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Search, Start, Terrain};
use crate::error::Result;
use crate::geometry::{AxisOrder, Direction, Point, Polyline};

/// From `start` to a site `goal` that is connected to it. It always takes the cell nearest the goal
/// by Manhattan distance, the earliest found on a tie, and never revisits one. It gives the cost of
/// the route, which is in sites and need not be the cheapest.
///
/// Its keys fall as well as rise, so it cannot share the bucket queue of the other searches.
pub(crate) fn greedy_route(
    terrain: &Terrain,
    (start, goal): (Start, Point),
    order: AxisOrder,
    search: &mut Search,
    route: &mut Polyline,
) -> Result<u64> {
    let frame = terrain.frame;
    search.reset(terrain.space(), 0, u64::MAX)?;
    search.reserve_arrivals(frame.len())?;
    let Search { labels, arrivals, expanded, .. } = search;
    let parents: &mut [u32] = bytemuck::must_cast_slice_mut(arrivals);
    let mut listed = Direction::LISTED;
    if order == AxisOrder::ZFirst {
        listed[..4].rotate_left(2);
    }

    let (mut open, mut found, mut site) = (BinaryHeap::new(), 0_u32, start.site);
    labels.set(frame.index(site), 0);
    while site != goal {
        let index = frame.index(site);
        let moves = if site == start.site { start.moves } else { terrain.tables.moves[index] };
        open.try_reserve(listed.len())?;
        for way in listed.into_iter().filter(|&way| moves.has(way)) {
            let (next, (x, y)) = (frame.beside(index, way), site.moved(way, 1).gaps(goal));
            if labels.cost(next).is_none() && terrain.connects(site.moved(way, 1), goal) {
                labels.set(next, labels.get(index) + terrain.step_cost(way, next));
                parents[next] = index as u32;
                found += 1;
                open.push(Reverse(((x + y) as u32, found, next as u32)));
            }
        }
        let Reverse((_, _, nearest)) = open.pop().expect("the goal is connected");
        site = frame.site_at(nearest as usize);
        *expanded += 1;
    }

    let parent = |&site: &Point| {
        (site != start.site).then(|| frame.site_at(parents[frame.index(site)] as usize))
    };
    route.set(std::iter::successors(Some(goal), parent))?;
    route.reverse();
    Ok(labels.get(frame.index(goal)))
}
