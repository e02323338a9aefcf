//! Walks a route that a game has stored, to check it or to trim it at a budget.

use super::PathOptions;
use crate::error::{Error, Result};
use crate::geometry::{Body, Cell, Direction, Leg, Point, Polyline};
use crate::search::{Context, Ground, OCCUPIED, Request, Start};

/// What walking a stored route would meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathCheck {
    /// The place in the route of the first cell that cannot be reached, if there is one.
    pub first_failure: Option<usize>,
    /// The cost of the route up to the cell before that, or of all of it.
    pub cost: u64,
}

/// The part of a stored route that a budget pays for: its first `length - 1` cells, and `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathTrim {
    /// The number of its cells; 0 if the unit gets to none of the route.
    pub length: usize,
    /// Its last cell, which lies between two of the stored ones where they are a run apart.
    pub end: Cell,
    /// What it costs.
    pub cost: u64,
}

/// A route that a game has kept.
#[derive(Clone, Copy)]
pub(crate) struct Stored<'a> {
    /// The unit's cell, if the game has said.
    pub here: Option<Cell>,
    pub cells: &'a [Cell],
    pub options: &'a PathOptions<'a>,
}

/// A cell that a walk has entered.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The place of the stored cell that it is, or leads to.
    pub place: usize,
    pub point: Point,
    pub direction: Direction,
    /// Without what it pays for turning.
    pub cost: u64,
}

/// What is left of a stored route, from where the unit is.
pub(super) struct Walk<'a> {
    context: &'a Context<'a>,
    pub request: &'a Request,
    cells: &'a [Cell],
    /// None if no route may begin there.
    pub start: Option<Start>,
    /// The place of the first stored cell that the unit has not passed. It may stand on it.
    next: usize,
    /// Whether the unit stands on the route, and not before it.
    is_on_route: bool,
}

impl<'a> Walk<'a> {
    pub fn new(context: &'a Context, request: &'a mut Request, stored: Stored<'a>) -> Result<Self> {
        let (Stored { here, cells, options }, plane) = (stored, context.plane());
        let origin = here.or(cells.first().copied().filter(|_| !options.form.omit_start));
        if here.is_none() && options.form.omit_start {
            check_start_is_not_needed(context, options)?;
        }
        request.compile(context, (origin, &cells[cells.len().saturating_sub(1)..]), options)?;
        let start = match origin {
            Some(_) => request.start,
            None => cells.first().and_then(|&first| Start::open(context, plane.point(first))),
        };
        let start = start.filter(|start| !request.filter.has(start.point, OCCUPIED));
        let place = here.map_or(Some(0), |here| place_on_route(context, cells, plane.point(here)));
        let (next, is_on_route) = (place.unwrap_or(0), place.is_some());
        Ok(Self { context, request, cells, start, next, is_on_route })
    }

    /// Also gives `note` each step that can be taken.
    #[inline]
    pub fn check(&self, mut note: impl FnMut(Step)) -> PathCheck {
        let Some(start) = self.start.filter(|_| !self.cells.is_empty()) else {
            let first_failure = (!self.cells.is_empty()).then_some(self.next);
            return PathCheck { first_failure, cost: 0 };
        };
        let (mut place, mut point, mut cost_before, mut cost) = (self.next, start.point, 0, 0);
        let failure = self.run(start, u64::MAX, |step, total| {
            if step.place > place {
                (place, cost_before) = (step.place, cost);
            }
            (point, cost) = (step.point, total);
            note(step);
        });
        let first_failure = failure.or((!self.may_stop(point)).then_some(place));
        PathCheck {
            first_failure,
            cost: if first_failure == Some(place) { cost_before } else { cost },
        }
    }

    fn trim(&self, budget: u64) -> PathTrim {
        let Some(start) = self.start.filter(|_| !self.cells.is_empty()) else {
            return PathTrim::default();
        };
        let mut last = self.is_on_route.then_some((self.next, start.point, 0));
        self.run(start, budget, |step, total| {
            if self.may_stop(step.point) {
                last = Some((step.place, step.point, total));
            }
        });
        last.map_or_else(PathTrim::default, |(place, point, cost)| {
            let end = self.context.plane().cell(point, self.cells[place]);
            PathTrim { length: place + 1, end, cost }
        })
    }

    fn may_stop(&self, point: Point) -> bool {
        let goals = &self.request.goals;
        self.request.filter.allows_stopping(point) || goals.may_share && goals.points() == [point]
    }

    /// Takes each step that `budget` and the limit on cost pay for, with the cost so far, and gives
    /// the place of a cell not reached.
    #[inline]
    fn run(&self, start: Start, budget: u64, mut take: impl FnMut(Step, u64)) -> Option<usize> {
        let (context, request) = (self.context, self.request);
        let (ground, budget) = (request.ground(context), budget.min(request.limits.cost));
        let (mut point, mut heading, mut total) = (start.point, None, 0_u64);
        for (place, &cell) in self.cells.iter().enumerate().skip(self.next) {
            let to = context.point(cell);
            let Some(leg @ Leg { direction, .. }) = Leg::between(point, to) else { continue };
            if !leg.ends_at(to) {
                return Some(place);
            }
            for _ in 0..leg.steps {
                if !ground.moves(point).has(direction) {
                    return Some(place);
                }
                point = point.moved(direction, 1);
                let cost = ground.step_cost(direction, point).unwrap_or_default();
                let turn = request.price.of_turn(heading.replace(direction), direction);
                total = (total + cost + turn).min(i64::MAX as u64);
                if total > budget || request.filter.has(point, OCCUPIED) && !self.may_stop(point) {
                    return Some(place);
                }
                take(Step { place, point, direction, cost }, total);
            }
        }
        None
    }
}

pub(crate) fn check_path(
    context: &Context,
    request: &mut Request,
    stored: Stored,
) -> Result<PathCheck> {
    Ok(Walk::new(context, request, stored)?.check(|_| ()))
}

pub(crate) fn trim_path(
    context: &Context,
    request: &mut Request,
    (stored, budget): (Stored, u64),
) -> Result<PathTrim> {
    if stored.here.is_none() && stored.options.form.omit_start {
        return Err(Error::Invalid(
            "a route without its start has no price for its first step; pass the unit's cell too",
        ));
    }
    Ok(Walk::new(context, request, stored)?.trim(budget))
}

/// Whether a route that was found on another state of the grid has only legal steps on this one.
pub(crate) fn can_walk(context: &Context, line: &Polyline, any_start: bool) -> bool {
    let Some(&first) = line.corners().first() else { return true };
    let closed = || (any_start && line.cell_count() > 1).then(|| Start::closed(context, first))?;
    let Some(start) = Start::open(context, first).or_else(closed) else { return false };
    let cursor = context.cursor(first);
    line.legs().all(|Leg { from, direction, steps }| {
        let mut points = (0..steps as i32).map(|step| from.moved(direction, step));
        points.all(|point| {
            if point == first { start.moves } else { cursor.moves(point) }.has(direction)
        })
    })
}

/// Refuses what cannot be told about a route with no start.
fn check_start_is_not_needed(context: &Context, options: &PathOptions) -> Result<()> {
    let has_own_cells = !(options.occupied.is_empty() && options.allies.is_empty());
    if options.form.corners_only {
        Err(Error::Invalid(
            "corners without their start say nothing of the first run; pass the unit's cell too",
        ))
    } else if has_own_cells && context.tables.fit.body != Body::ONE_CELL {
        Err(Error::Invalid(
            "without its start, a large agent's own cells look like another unit's; \
             pass the unit's cell too",
        ))
    } else {
        Ok(())
    }
}

/// The place of the first stored cell that is `here`, or that ends a run through it.
fn place_on_route(context: &Context, cells: &[Cell], here: Point) -> Option<usize> {
    let point = |place: usize| context.point(cells[place]);
    (0..cells.len()).find(|&place| {
        let (before, after) = (point(place.saturating_sub(1)), point(place));
        let on_run = Leg::between(before, here).zip(Leg::between(here, after));
        after == here
            || on_run.is_some_and(|(came, goes)| {
                came.direction == goes.direction && came.ends_at(here) && goes.ends_at(after)
            })
    })
}
