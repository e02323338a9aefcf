//! Reducing a stored route to waypoints that straight lines of any angle join.

use super::Stored;
use super::stored::Walk;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Point};
use crate::memory::TryGrow;
use crate::search::{Context, Marks, NO_PASSING, Request};
use crate::storage::{ChunkId, Offset};

/// The cells of a route that smoothing kept. Reusing it saves all allocation.
#[derive(Debug, Default)]
pub struct Waypoints {
    cells: Vec<Cell>,
    stops: Vec<Stop>,
}

/// A cell of the route, and what the route has done up to it.
#[derive(Clone, Copy, Debug)]
struct Stop {
    /// The place of the stored cell that it is. The first stop need not be one.
    place: usize,
    point: Point,
    /// Without the turns.
    cost: u64,
    /// The direction in which the route came here.
    heading: Option<Direction>,
    /// The stop where the straight run that leaves here ends.
    run_end: usize,
}

impl Waypoints {
    /// The waypoints, from the route's first cell, or the unit's, to its last.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn smooth(
        &mut self,
        context: &Context,
        request: &mut Request,
        stored: Stored,
    ) -> Result<()> {
        let (walk, route) = (Walk::new(context, request, stored)?, stored.cells);
        self.list_stops(&walk, stored)?;
        self.cells.clear();
        let Some(&first) = stored.here.as_ref().or(route.first()).filter(|_| !route.is_empty())
        else {
            return Ok(());
        };
        let (stops, marks, mut from) = (&self.stops[..], &walk.request.filter, 0);
        let open_distance = context.tables.rules.open_distance();
        let even_cost = context.tables.is_even().then(|| context.tables.least_cost());
        if !(stored.here.is_some() && stored.options.form.omit_start) {
            self.cells.try_push(first)?;
        }
        while from + 1 < stops.len() {
            let start = stops[from];
            from = gallop(from + 1, start.run_end, stops.len() - 1, |to| {
                let stop = stops[to];
                let is_straight = to <= start.run_end;
                // Along a row or a column, the square covers only what the route did.
                if is_straight && stop.heading.is_some_and(|way| !way.is_diagonal()) {
                    return true;
                }
                dearest_swept(context, marks, even_cost, (start.point, stop.point)).is_some_and(
                    |dearest| {
                        let price = open_distance
                            .between(start.point, stop.point)
                            .saturating_mul(dearest.into());
                        is_straight || price <= stop.cost - start.cost
                    },
                )
            });
            self.cells.try_push(route[stops[from].place])?;
        }
        Ok(())
    }

    /// Refuses a route that cannot be walked.
    fn list_stops(&mut self, walk: &Walk, stored: Stored) -> Result<()> {
        let stops = &mut self.stops;
        stops.clear();
        stops.try_reserve(stored.cells.len() + 1)?;
        let point = walk.start.unwrap_or_default().point;
        let mut last = Stop { place: usize::MAX, point, cost: 0, heading: None, run_end: 0 };
        let check = walk.check(|step| {
            if step.place != last.place {
                stops.push(last);
            }
            (last.place, last.point, last.heading) = (step.place, step.point, Some(step.direction));
            last.cost = last.cost.saturating_add(step.cost);
        });
        stops.push(last);
        if let Some(place) = check.first_failure {
            return Err(Error::Unwalkable { place, cell: stored.cells[place] });
        }
        let mut run_end = stops.len() - 1;
        for place in (1..stops.len()).rev() {
            let turns =
                stops.get(place + 1).is_some_and(|next| next.heading != stops[place].heading);
            run_end = if turns { place } else { run_end };
            stops[place - 1].run_end = run_end;
        }
        Ok(())
    }
}

/// A place from `first` to `last` that is allowed, as `first` is, and whose next is not. After a
/// `guess`, strides double and then halve, so n cells are swept about log n times and not n.
#[inline]
fn gallop(first: usize, guess: usize, last: usize, is_allowed: impl Fn(usize) -> bool) -> usize {
    let (mut good, mut bad, mut next, mut stride) = (first, last + 1, guess.max(first + 1), 1);
    while good + 1 < bad {
        *(if is_allowed(next) { &mut good } else { &mut bad }) = next;
        next = if bad > last { (good + stride).min(last) } else { good.midpoint(bad) };
        stride = stride.saturating_mul(2);
    }
    good
}

/// The cost of the dearest cell that a square enters as it slides from one point to another, unless
/// it meets a unit or crosses an edge that cannot be stepped over. `even_cost` is that of every
/// cell, if they all cost the same.
///
/// The square overlaps the cell `u` along the longer axis and `v` along the shorter where
/// `|v * length - u * width| < length + width`, which is one to four cells for each `u`. It crosses
/// every edge between two such cells.
#[inline]
fn dearest_swept(
    context: &Context,
    marks: &Marks,
    even_cost: Option<u32>,
    (from, to): (Point, Point),
) -> Option<u32> {
    const EACH_BYTE: u32 = 0x0101_0101;
    let cursor = context.cursor(from);
    let (x, y) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let mut along = if x < 0 { Direction::West } else { Direction::East };
    let mut across = if y < 0 { Direction::South } else { Direction::North };
    let (length, width) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    if y.abs() > x.abs() {
        (along, across) = (across, along);
    }
    let [goes_along, goes_across] = [along, across].map(|way| EACH_BYTE << way as u8);
    let is_plain = marks.is_empty() && even_cost.is_some();
    let mut dearest = even_cost.unwrap_or(0);

    // The first and last `v` at each `u`, and the `v * length - u * width` of each.
    let (mut low, mut high, reach) = (0, i64::from(width > 0), length + width);
    let (mut low_offset, mut high_offset, mut first) = (0, high * length, from);
    for u in 0..=length {
        let rises = low_offset - width <= -reach;
        let last = (high - low) as u32;
        // Repeating the last cell saves a branch on how many there are.
        let (page, at, places) =
            (cursor.page(first), Offset::of(first), [0, 1, 2, 3].map(|v| last.min(v)));
        let legal = u32::from_le_bytes(
            match ChunkId::of(first) == ChunkId::of(first.moved(across, last as i32)) {
                true => places.map(|v| page.moves[at.moved(across, v)].0),
                false => places.map(|v| context.moves(first.moved(across, v as i32)).0),
            },
        );
        let onward = if u < length { goes_along << (8 * u32::from(rises)) } else { 0 };
        if (onward | goes_across & ((1 << (8 * last)) - 1)) & !legal != 0 {
            return None;
        }
        if !is_plain {
            for cell in
                (0..=last as i32).map(|v| first.moved(across, v)).filter(|&cell| cell != from)
            {
                if cell != to && marks.has(cell, NO_PASSING) {
                    return None;
                }
                dearest = dearest.max(cursor.cost(cell));
            }
        }
        let grows = (high < width) & (high_offset + length - width < reach);
        first = first.moved(along, 1).moved(across, rises.into());
        (low, low_offset) =
            (low + i64::from(rises), low_offset + i64::from(rises) * length - width);
        (high, high_offset) =
            (high + i64::from(grows), high_offset + i64::from(grows) * length - width);
    }
    Some(dearest)
}
