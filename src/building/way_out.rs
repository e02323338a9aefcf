//! Where a unit that has been built over can get out: Dijkstra's search through the places where
//! it cannot stand, which only walls and zones bar.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves, Point, Rect};
use crate::grid::Grid;
use crate::memory::TryGrow;
use crate::rules::{Gaps, is_open};
use crate::search::{Search, Terrain};

/// The open cell with the shortest way from `cell`; on a tie, the first row by row.
pub(crate) fn find_way_out(
    terrain: &Terrain,
    search: &mut Search,
    cell: Cell,
) -> Result<Option<Cell>> {
    let (world, frame, rules) = (terrain.world, terrain.frame, terrain.tables.rules);
    let point = world.plane().point(cell);
    if terrain.open_site(point).is_some() {
        return Ok(Some(cell));
    }
    if terrain.grid.open_count() == 0 || !world.rect().grown(1).contains(point) {
        return Ok(None);
    }
    let unit = Unit::new(terrain, frame.site(point))?;
    let longest = frame.len() as u64 * rules.step_cost(Direction::NorthEast, 1);
    let lengths = search.fresh_labels(frame.len(), longest)?;
    let (start, mut queue) = (frame.index(frame.site(point)), BinaryHeap::new());
    lengths.set(start, 0);
    let mut nearest = Some(Reverse((0, start)));
    while let Some(Reverse((length, index))) = nearest {
        if is_open(terrain.grid, index) {
            return Ok(Some(world.plane().cell(frame.point(frame.site_at(index)), cell)));
        }
        if length == lengths.get(index) {
            queue.try_reserve(Direction::ALL.len())?;
            for way in unit.steps(index).iter() {
                let (next, length) = (frame.beside(index, way), length + rules.step_cost(way, 1));
                if length < lengths.get(next) {
                    lengths.set(next, length);
                    queue.push(Reverse((length, next)));
                }
            }
        }
        nearest = queue.pop();
    }
    Ok(None)
}

/// A step is judged by the cells that it newly covers, so a large unit can leave a wall that was
/// built through it.
struct Unit<'a> {
    terrain: &'a Terrain<'a>,
    /// The sites that it may be anchored on: the grid's bounds and the ring round them.
    region: Rect,
    /// The zones that it stood on, in order.
    zones: Vec<i32>,
}

impl<'a> Unit<'a> {
    fn new(terrain: &'a Terrain<'a>, start: Point) -> Result<Self> {
        let (region, mut zones) = (terrain.world.sites().grown(1), Vec::new());
        for site in terrain.tables.body.at(start).intersection(region).points() {
            let zone = zone_at(terrain.world, site);
            if zones.last() != Some(&zone) {
                zones.try_push(zone)?;
            }
        }
        zones.sort_unstable();
        zones.dedup();
        Ok(Self { terrain, region, zones })
    }

    fn steps(&self, index: usize) -> Moves {
        let Terrain { frame, tables, .. } = *self.terrain;
        let site = frame.site_at(index);
        let ways = tables.rules.directions();
        let in_zone = Moves::all_where(|way| ways.has(way) && self.stays_in_zone(site, way));
        let unwalled =
            |index| Moves::all_where(|side| !side.is_diagonal() && !self.meets_wall(index, side));
        tables.rules.legal(in_zone, Gaps::among(frame, index, unwalled))
    }

    fn stays_in_zone(&self, from: Point, way: Direction) -> bool {
        let (to, is_in_no_zone) = (from.moved(way, 1), self.zones.last() == Some(&0));
        let is_own = |site| self.zones.binary_search(&zone_at(self.terrain.world, site)).is_ok();
        let sides = if way.is_diagonal() { &way.sides()[..] } else { &[way] };
        self.region.contains(to)
            && (is_in_no_zone || sides.iter().all(|&it| self.front(to, it).points().all(is_own)))
    }

    /// Whether a wall parts the cells that a step newly covers from the body, or from each other.
    fn meets_wall(&self, from: usize, side: Direction) -> bool {
        let Terrain { world, frame, .. } = *self.terrain;
        if !world.walls().is_allocated() || from >= frame.len() {
            return false;
        }
        let front = self.front(frame.site_at(from).moved(side, 1), side);
        front.points().any(|site| {
            let (walkable, along) =
                (world.walls().get(frame.index(site)).walkable(), side.turned(1));
            !walkable.has(side.opposite())
                || !walkable.has(along) && front.contains(site.moved(along, 1))
        })
    }

    /// The body's outermost sites on one side, as far as the region has them.
    fn front(&self, anchor: Point, side: Direction) -> Rect {
        self.terrain.tables.body.at(anchor).edge(side).intersection(self.region)
    }
}

/// A site's zone, or 0 where it has none that can be entered.
fn zone_at(grid: &Grid, site: Point) -> i32 {
    let index = grid.frame().index(site);
    if grid.states().get(index).is_registered() { grid.zones().get(index).max(0) } else { 0 }
}
