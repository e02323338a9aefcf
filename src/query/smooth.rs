//! Cutting a stored route down to waypoints that straight lines of any angle join.

use super::{PathOptions, check_route};
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Leg, Point};
use crate::memory::TryGrow;
use crate::search::{Ground, Marks, Terrain};

/// The cells of a route that smoothing kept. Reusing it saves all allocation.
#[derive(Debug, Default)]
pub struct Waypoints {
    cells: Vec<Cell>,
    stops: Vec<Stop>,
}

/// A cell of the route, and what the route has done up to it.
#[derive(Clone, Copy, Debug)]
struct Stop {
    site: Point,
    cost: u64,
    /// The place in the route where the straight run that ends here began.
    run_start: usize,
}

impl Waypoints {
    /// The waypoints, from the route's first cell to its last.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn smooth(
        &mut self,
        terrain: &Terrain,
        marks: &mut Marks,
        route: &[Cell],
        options: &PathOptions,
    ) -> Result<()> {
        // This also marks the other units.
        if let Some(place) = check_route(terrain, marks, route, options)?.first_failure {
            return Err(Error::Unwalkable { place, cell: route[place] });
        }
        self.cells.clear();
        let Some(&first) = route.first() else { return Ok(()) };
        let site = |cell| terrain.frame.site(terrain.grid.plane().point(cell));
        self.list_stops(terrain, marks, route.iter().map(|&cell| site(cell)))?;

        let (stops, mut from) = (&self.stops[..], 0);
        let ruler = terrain.tables.rules.ruler();
        let straight = u128::from(terrain.tables.rules.step_cost(Direction::East, 1));
        self.cells.try_push(first)?;
        while from + 1 < stops.len() {
            from = gallop(from + 1, stops.len() - 1, |to| {
                let (start, stop) = (stops[from], stops[to]);
                let ground = terrain.avoiding(marks, stop.site);
                dearest_swept(&ground, start.site, stop.site).is_some_and(|dearest| {
                    let price =
                        u128::from(ruler.between(start.site, stop.site)) * u128::from(dearest);
                    stop.run_start <= from || price <= u128::from(stop.cost - start.cost) * straight
                })
            });
            self.cells.try_push(route[from])?;
        }
        Ok(())
    }

    fn list_stops(
        &mut self,
        terrain: &Terrain,
        marks: &Marks,
        sites: impl ExactSizeIterator<Item = Point>,
    ) -> Result<()> {
        self.stops.clear();
        self.stops.try_reserve(sites.len())?;
        let (mut last, mut heading, mut cost, mut run_start) = (None, None, 0u64, 0);
        for (place, site) in sites.enumerate() {
            if let Some(leg) = last.replace(site).and_then(|last| Leg::between(last, site)) {
                cost = cost
                    .saturating_add(terrain.avoiding(marks, site).walk(leg).unwrap_or_default());
                if heading.replace(leg.direction).is_some_and(|old| old != leg.direction) {
                    run_start = place - 1;
                }
            }
            self.stops.push(Stop { site, cost, run_start });
        }
        Ok(())
    }
}

/// A place from `first` to `last` that is allowed, as `first` is, and whose next is not. Strides
/// double and then halve, so a stretch of n cells is swept about log n times and not n.
fn gallop(first: usize, last: usize, is_allowed: impl Fn(usize) -> bool) -> usize {
    let (mut good, mut bad, mut stride) = (first, last + 1, 1);
    while good + 1 < bad {
        let next = if bad > last { (good + stride).min(last) } else { good.midpoint(bad) };
        *(if is_allowed(next) { &mut good } else { &mut bad }) = next;
        stride = stride.saturating_mul(2);
    }
    good
}

/// The dearest straight step into a cell that a square overlaps as it slides from one site to
/// another, unless it crosses an edge that cannot be stepped over.
///
/// The square overlaps the cell `u` along the longer axis and `v` along the shorter where
/// `|v * length - u * width| < length + width`, and it crosses every edge between two such cells.
fn dearest_swept(ground: &impl Ground, from: Point, to: Point) -> Option<u64> {
    let (x, y) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let mut along = if x < 0 { Direction::West } else { Direction::East };
    let mut across = if y < 0 { Direction::South } else { Direction::North };
    let (length, width) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    if y.abs() > x.abs() {
        (along, across) = (across, along);
    }
    let (reach, mut dearest) = (length + width, 0);
    // The first cell that is overlapped at each `u`: its `v`, and its `v * length - u * width`.
    let (mut first, mut first_v, mut first_offset) = (from, 0, 0);
    for u in 0..=length {
        let (mut at, mut v, mut offset) = (first, first_v, first_offset);
        loop {
            if at != from {
                dearest = dearest.max(ground.step_cost(along, at)?);
            }
            let moves = ground.moves(at);
            let goes_along = u < length && offset - width > -reach;
            let goes_across = v < width && offset + length < reach;
            if goes_along & !moves.has(along) | goes_across & !moves.has(across) {
                return None;
            }
            if !goes_across {
                break;
            }
            (at, v, offset) = (at.moved(across, 1), v + 1, offset + length);
        }
        let rises = first_offset - width <= -reach;
        first = first.moved(along, 1).moved(across, rises.into());
        first_v += i64::from(rises);
        first_offset += i64::from(rises) * length - width;
    }
    Some(dearest)
}
