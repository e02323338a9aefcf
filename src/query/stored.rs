//! Walks a route that a game has stored, to check it or to trim it at a budget.

use super::PathOptions;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Leg, Moves, Point};
use crate::search::{Marks, NO_PASSING, NO_STOPPING, OCCUPIED, Terrain};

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
    /// The number of its cells; 0 if the route is empty or may not begin at its start.
    pub length: usize,
    /// Its last cell, which lies between two of the stored ones where they are a run apart.
    pub end: Cell,
    /// What it costs.
    pub cost: u64,
}

/// A cell that a walk has entered.
struct Step {
    /// The place of the stored cell that it is, or leads to.
    place: usize,
    site: Point,
    direction: Direction,
    cost: u64,
}

pub(crate) fn check_path(
    terrain: &Terrain,
    marks: &mut Marks,
    cells: &[Cell],
    options: &PathOptions,
) -> Result<PathCheck> {
    let Some(walk) = Walk::new(terrain, marks, cells, options)? else {
        return Ok(PathCheck { first_failure: (!cells.is_empty()).then_some(0), cost: 0 });
    };
    let (mut place, mut site, mut cost_before, mut cost) = (0, walk.start, 0, 0_u64);
    let failure = walk.run(|step| {
        if step.place > place {
            (place, cost_before) = (step.place, cost);
        }
        (site, cost) = (step.site, cost.saturating_add(step.cost).min(i64::MAX as u64));
        true
    });
    let first_failure = failure.or((!walk.may_stop(site)).then_some(place));
    let cost = if first_failure == Some(place) { cost_before } else { cost };
    Ok(PathCheck { first_failure, cost })
}

pub(crate) fn trim_path(
    terrain: &Terrain,
    marks: &mut Marks,
    (cells, budget): (&[Cell], u64),
    options: &PathOptions,
) -> Result<PathTrim> {
    if options.form.omit_start {
        return Err(Error::Invalid(
            "a route without its start cannot be trimmed, as its first step has no price",
        ));
    }
    let Some(walk) = Walk::new(terrain, marks, cells, options)? else {
        return Ok(PathTrim::default());
    };
    let mut trim = PathTrim { length: 1, end: cells[0], cost: 0 };
    let (mut heading, mut cost) = (None, 0_u64);
    walk.run(|step| {
        let turns = heading.replace(step.direction).is_some_and(|old| old != step.direction);
        cost = cost.saturating_add(step.cost + u64::from(turns) * u64::from(options.turn_cost));
        if cost <= budget && walk.may_stop(step.site) {
            let end = terrain.grid.plane().cell(terrain.frame.point(step.site), cells[step.place]);
            trim = PathTrim { length: step.place + 1, end, cost };
        }
        cost <= budget
    });
    Ok(trim)
}

struct Walk<'a> {
    terrain: &'a Terrain<'a>,
    marks: &'a Marks,
    cells: &'a [Cell],
    start: Point,
    /// The legal steps out of the start, which need not be open.
    first_moves: Moves,
    /// The site of the goal, if the route may end there whoever stands on it.
    spared: Option<Point>,
}

impl<'a> Walk<'a> {
    /// None unless a unit can be on the first cell.
    fn new(
        terrain: &'a Terrain,
        marks: &'a mut Marks,
        cells: &'a [Cell],
        options: &PathOptions,
    ) -> Result<Option<Self>> {
        let site = |cell: &Cell| terrain.open_site(terrain.grid.plane().point(*cell));
        let Some((start, first_moves)) =
            cells.first().and_then(|&at| set_out(terrain, at, options))
        else {
            return Ok(None);
        };
        let origin = (!options.form.omit_start).then(|| terrain.frame.point(start));
        terrain.mark_units(marks, options.units(), origin)?;
        let spared = cells.last().and_then(site).filter(|_| options.allow_occupied_goal);
        let walk = Self { terrain, marks, cells, start, first_moves, spared };
        Ok(walk.may_enter(start).then_some(walk))
    }

    fn may_enter(&self, site: Point) -> bool {
        !self.marks.has(site, OCCUPIED) || Some(site) == self.spared
    }

    fn may_stop(&self, site: Point) -> bool {
        !self.marks.has(site, NO_STOPPING) || Some(site) == self.spared
    }

    /// Takes each step while `goes_on` wants more, and gives the place of a cell not reached.
    #[inline]
    fn run(&self, mut goes_on: impl FnMut(Step) -> bool) -> Option<usize> {
        let (Terrain { grid, tables, frame, .. }, mut site) = (self.terrain, self.start);
        let mut moves = self.first_moves;
        for (place, &cell) in self.cells.iter().enumerate().skip(1) {
            let (from, to) = (frame.point(site), grid.plane().point(cell));
            let Some(Leg { direction, steps, .. }) = Leg::between(from, to) else { continue };
            let (across, along) = from.gaps(to);
            if direction.is_diagonal() && across != along {
                return Some(place);
            }
            for _ in 0..steps {
                let can_leave = moves.has(direction) && !self.marks.has(site, NO_PASSING);
                site = site.moved(direction, 1);
                let cost = || self.terrain.step_cost(direction, frame.index(site));
                if !(can_leave
                    && self.may_enter(site)
                    && goes_on(Step { place, site, direction, cost: cost() }))
                {
                    return Some(place);
                }
                moves = tables.moves[frame.index(site)];
            }
        }
        None
    }
}

/// The site of a route's first cell and the steps out of it, if a route may begin there. One that
/// is not open lies beside an open one, so it is on the frame's border at worst.
fn set_out(terrain: &Terrain, first: Cell, options: &PathOptions) -> Option<(Point, Moves)> {
    let point = terrain.grid.plane().point(first);
    if let Some(site) = terrain.open_site(point) {
        return Some((site, terrain.tables.moves[terrain.frame.index(site)]));
    }
    let ways = Moves::ALL.when(options.any_start && !options.form.omit_start).iter();
    let ways = ways.filter(|&way| terrain.step_off(point, way).is_some());
    let moves = ways.fold(Moves::NONE, |moves, way| moves | Moves::of(way));
    moves.any().then(|| (terrain.frame.site(point), moves))
}
