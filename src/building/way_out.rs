//! Where a unit that has been built over can get out: Dijkstra's search through the places where
//! it cannot stand, which only walls and zones bar.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves, Point, Rect};
use crate::grid::Cells;
use crate::memory::TryGrow;
use crate::rules::Gaps;
use crate::search::{Context, Search};
use crate::storage::CHUNK_CELLS;

/// How far from where it began, along either axis, a unit may be anchored on a cell that is not
/// registered. Empty space has no end to stop the search.
const ADRIFT: i32 = 16;

/// The open cell with the shortest way from `cell`; on a tie, the first row by row.
pub(crate) fn find_way_out(
    context: &Context,
    search: &mut Search,
    cell: Cell,
) -> Result<Option<Cell>> {
    let (rules, start, cells) = (context.tables.rules, context.point(cell), context.cells());
    if context.is_open(start) {
        return Ok(Some(cell));
    }
    let near = Rect::at(start).grown(ADRIFT);
    if context.tables.open_count() == 0 || cells.within(near.grown(1)).next().is_none() {
        return Ok(None);
    }
    let unit = Unit::new(context, start)?;
    let most_steps = (cells.len() * CHUNK_CELLS) as u64 + near.area();
    let mut lengths = search.visited(most_steps * rules.step_cost(Direction::NorthEast, 1))?;
    lengths.set(start, 0)?;
    let (mut queue, mut nearest) = (BinaryHeap::new(), Some(Reverse((0, start.by_rows()))));
    while let Some(Reverse((length, (y, x)))) = nearest {
        let point = Point::new(x, y);
        if context.is_open(point) {
            return Ok(Some(context.plane().cell(point, cell)));
        }
        if lengths.at(point) == Some(length)
            && (near.contains(point) || cells.cell(point).is_registered())
        {
            queue.try_reserve(Direction::ALL.len())?;
            for way in unit.steps(point).iter() {
                let (next, length) = (point.moved(way, 1), length + rules.step_cost(way, 1));
                if lengths.at(next).is_none_or(|old| length < old) {
                    lengths.set(next, length)?;
                    queue.push(Reverse((length, next.by_rows())));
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
    context: &'a Context<'a>,
    /// The zones that it stood on, in order.
    zones: Vec<i32>,
}

impl<'a> Unit<'a> {
    fn new(context: &'a Context<'a>, start: Point) -> Result<Self> {
        let mut zones = Vec::new();
        for point in context.tables.fit.body.at(start).points() {
            let zone = zone_at(context.cells(), point);
            if zones.last() != Some(&zone) {
                zones.try_push(zone)?;
            }
        }
        zones.sort_unstable();
        zones.dedup();
        Ok(Self { context, zones })
    }

    fn steps(&self, point: Point) -> Moves {
        let rules = self.context.tables.rules;
        let in_zone =
            Moves::all_where(|way| rules.directions().has(way) && self.stays_in_zone(point, way));
        rules.legal(in_zone, Gaps::around(point, |from, side| self.meets_wall(from, side)))
    }

    fn stays_in_zone(&self, from: Point, way: Direction) -> bool {
        let (to, is_in_no_zone) = (from.moved(way, 1), self.zones.last() == Some(&0));
        let is_own =
            |point| self.zones.binary_search(&zone_at(self.context.cells(), point)).is_ok();
        let sides = if way.is_diagonal() { &way.sides()[..] } else { &[way] };
        from.neighbour(way).is_some()
            && (is_in_no_zone || sides.iter().all(|&it| self.front(to, it).points().all(is_own)))
    }

    /// Whether a wall parts the cells that a step newly covers from the body, or from each other.
    fn meets_wall(&self, from: Point, side: Direction) -> bool {
        let (cells, front, along) =
            (self.context.cells(), self.front(from.moved(side, 1), side), side.turned(1));
        front.points().any(|point| {
            let is_walled = |side| cells.wall(cells.cell(point), side).stops_walking();
            is_walled(side.opposite()) || front.contains(point.moved(along, 1)) && is_walled(along)
        })
    }

    /// The body's outermost points on one side.
    fn front(&self, anchor: Point, side: Direction) -> Rect {
        self.context.tables.fit.body.at(anchor).edge(side)
    }
}

/// A point's zone, or 0 where it has none that can be entered.
fn zone_at(cells: &Cells, point: Point) -> i32 {
    let cell = cells.cell(point);
    if cell.is_registered() { cell.zone().max(0) } else { 0 }
}
