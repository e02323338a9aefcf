//! The search of the `GridSelectionHelper` script, for games whose players know its routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Search, Terrain};
use crate::error::Result;
use crate::geometry::{Direction, Point, Polyline};

/// From the point `from`, open or not, to the open site `goal`. It always takes the cell nearest
/// the goal by Manhattan distance, the earliest found on a tie, and never revisits one. It gives
/// the cost of the route, which is in points and need not be the cheapest.
///
/// Its keys fall as well as rise, so it cannot share the bucket queue of the other searches.
pub(crate) fn greedy_route(
    terrain: &Terrain,
    (from, goal): (Point, Point),
    search: &mut Search,
    route: &mut Polyline,
) -> Result<Option<u64>> {
    const NO_PARENT: u32 = u32::MAX;
    let frame = terrain.frame;
    search.reset(terrain.space(), 0, u64::MAX)?;
    search.reserve_arrivals(frame.len())?;
    let Search { labels, arrivals, expanded, .. } = search;
    let parents: &mut [u32] = bytemuck::must_cast_slice_mut(arrivals);

    let (mut open, mut found) = (BinaryHeap::new(), 0_u32);
    let mut successors = Vec::with_capacity(Direction::LISTED.len());
    if let Some(start) = terrain.open_site(from) {
        successors.push((start, 0));
    } else {
        successors
            .extend(Direction::LISTED.into_iter().filter_map(|way| terrain.step_off(from, way)));
    }
    successors.retain(|&(site, _)| terrain.connects(site, goal));

    let mut parent = NO_PARENT;
    while parent != frame.index(goal) as u32 {
        open.try_reserve(successors.len())?;
        for (site, cost) in successors.drain(..) {
            let (index, (x, y)) = (frame.index(site), site.gaps(goal));
            if labels.cost(index).is_none() {
                labels.set(index, cost);
                parents[index] = parent;
                found += 1;
                open.push(Reverse(((x + y) as u32, found, index as u32)));
            }
        }
        let Some(Reverse((_, _, nearest))) = open.pop() else { return Ok(None) };
        let (index, site) = (nearest as usize, frame.site_at(nearest as usize));
        let legal =
            Direction::LISTED.into_iter().filter(|&way| terrain.tables.moves[index].has(way));
        successors.extend(legal.map(|way| {
            (
                site.moved(way, 1),
                labels.get(index) + terrain.step_cost(way, frame.beside(index, way)),
            )
        }));
        parent = nearest;
        *expanded += 1;
    }

    let back = std::iter::successors(Some(parent), |&index| {
        Some(parents[index as usize]).filter(|&up| up != NO_PARENT)
    });
    route.set(back.map(|index| frame.point(frame.site_at(index as usize))).chain([from]))?;
    route.reverse();
    Ok(Some(labels.get(frame.index(goal))))
}
