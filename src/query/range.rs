//! Everywhere that a unit can go on a budget, from one bounded flood.

use super::{Outcome, PathOptions, Route, RouteForm};
use crate::error::{Result, check_range};
use crate::geometry::{AxisOrder, Cell, Direction, Metric, Moves, Plane, Point};
use crate::rules::MovementRules;
use crate::search::{
    Context, Flood, Ground, Marks, NO_PASSING, NO_STOPPING, Reached, Scratch, Spread,
};

/// How far a unit may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Routes that cost this much or less.
    Cost(u64),
    /// Routes of this many steps or fewer, at most [`Budget::MAX_STEPS`]. Each cell gets the
    /// cheapest of the routes with the fewest steps.
    Steps(u32),
}

impl Budget {
    /// The greatest budget of steps. It keeps steps and cost together within one number.
    pub const MAX_STEPS: u32 = 30_000;
}

/// The choices of one request for a range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RangeOptions<'a> {
    /// Offers only cells whose rounded straight-line distance is at most the budget, in straight
    /// steps. Routes may still leave that disc.
    pub disc: bool,
    /// Does not offer the start.
    pub omit_start: bool,
    /// Lets the unit step off a start that is not open, as [`PathOptions::any_start`] does. That
    /// start is not on offer.
    pub any_start: bool,
    /// Cells that cannot be entered. They never bar the start, and are not corners.
    pub occupied: &'a [Cell],
    /// Cells that can be passed but not stopped on. They never bar the start.
    pub allies: &'a [Cell],
    /// Cells that end the move of a unit that enters them. The start can always be left.
    pub controlled: &'a [Cell],
}

/// The cells that a unit can reach, with the cost of each and the route to it.
///
/// It is a snapshot: later edits do not change it. Reusing one saves allocation.
#[derive(Debug, Default)]
pub struct MovementRange {
    flood: Flood,
    /// What the query marked each as; empty if it named no allies and no zones of control.
    roles: Vec<u8>,
    offered: usize,
    /// The greatest squared distance that is on offer.
    disc: u64,
    omit_start: bool,
    rules: MovementRules,
    /// Added to each step of a budget of steps, so that fewer steps outweigh any cost.
    toll: u64,
    plane: Plane,
    start: Cell,
}

impl MovementRange {
    /// The number of cells on offer.
    pub fn len(&self) -> usize {
        self.offered
    }

    /// Whether no cell is on offer.
    pub fn is_empty(&self) -> bool {
        self.offered == 0
    }

    /// The cells on offer with their costs, in the order of the flood.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, u64)> {
        (0..self.flood.reached.len()).filter(|&number| self.is_offered(number)).map(|number| {
            let reached = &self.flood.reached[number];
            (self.plane.cell(self.flood.point(reached), self.start), self.cost(reached))
        })
    }

    /// Whether it has cells on another plane.
    pub(crate) fn lies_off(&self, plane: Plane) -> bool {
        self.plane != plane && !self.flood.reached.is_empty()
    }

    /// The places that a unit can act from: those on offer, and its start even if that is not.
    pub(crate) fn stops(&self) -> impl Iterator<Item = (Cell, u64)> {
        let is_omitted = self.omit_start && !self.flood.reached.is_empty();
        is_omitted.then_some((self.start, 0)).into_iter().chain(self.iter())
    }

    /// Writes the cells on offer, in the order of [`Self::iter`], as far as `cells` has room.
    pub fn write(&self, cells: &mut [Cell]) {
        if self.is_filtered() {
            return cells.iter_mut().zip(self.iter()).for_each(|(slot, (cell, _))| *slot = cell);
        }
        let offered = self.flood.reached.get(self.omit_start.into()..).unwrap_or_default();
        for (slot, reached) in cells.iter_mut().zip(offered) {
            *slot = self.plane.cell(self.flood.point(reached), self.start);
        }
    }

    /// The cost of the route to a cell, if it is on offer.
    pub fn cost_to(&self, cell: Cell) -> Option<u64> {
        self.offer(cell).map(|reached| self.cost(reached))
    }

    /// The route to a cell, with no search. One that is not on offer is unreachable.
    pub fn route_to(
        &self,
        cell: Cell,
        order: AxisOrder,
        form: RouteForm,
        route: &mut Route,
    ) -> Result<()> {
        route.reset(self.plane, self.start, form);
        let Some(end) = self.offer(cell) else { return Ok(()) };
        let (ends, style) = (
            (self.plane.point(self.start), self.flood.point(end)),
            (order, self.rules.has_diagonals()),
        );
        if !self.straighten(
            ends,
            style,
            (end.label, self.rules.open_distance()),
            &mut route.line,
        )? {
            self.trace_back(
                self.rules,
                |point| self.at(point).map(|reached| reached.label),
                ends.1,
                &mut route.line,
            )?;
        }
        route.succeed(Outcome::Found, self.cost(end));
        Ok(())
    }

    /// Floods from `start`, and tells whether it may begin there. If not, the range is empty.
    pub(crate) fn find(
        &mut self,
        context: &Context,
        scratch: &mut Scratch,
        (start, budget): (Cell, Budget),
        options: &RangeOptions,
    ) -> Result<bool> {
        let rules = context.tables.rules;
        let (toll, limit, radius) = match budget {
            Budget::Cost(cost) => (0, cost, cost / u64::from(rules.weights.straight())),
            Budget::Steps(steps) => {
                check_range("a budget of steps", steps, 0, Budget::MAX_STEPS)?;
                let toll = (u64::from(steps) + 1) * context.dearest_step() + 1;
                (toll, (u64::from(steps) + 1) * toll - 1, steps.into())
            }
        };
        self.flood.reached.clear();
        self.roles.clear();
        (self.offered, self.omit_start) = (0, options.omit_start);
        (self.rules, self.toll, self.plane, self.start) = (rules, toll, context.plane(), start);
        // A distance rounds to at most r exactly when its square is at most r(r + 1).
        self.disc =
            if options.disc { radius.saturating_mul(radius.saturating_add(1)) } else { u64::MAX };
        let &RangeOptions { occupied, allies, controlled, any_start, .. } = options;
        let options = PathOptions { occupied, allies, controlled, any_start, ..Default::default() };
        let Scratch { sweep, request, .. } = scratch;
        request.compile(context, (Some(start), &[]), &options)?;
        let Some(start) = request.start else { return Ok(any_start) };
        self.omit_start |= !start.is_open;
        let spread = Spread { ends: request.ends(context), start, limit, toll };
        let spread = spread.run(sweep, &mut self.flood);
        let marks = Some(&request.filter).filter(|_| !(allies.is_empty() && controlled.is_empty()));
        spread.and_then(|()| self.index(marks)).inspect_err(|_| self.flood.reached.clear())?;
        Ok(true)
    }

    /// Fills `roles`, and counts what is on offer.
    fn index(&mut self, marks: Option<&Marks>) -> Result<()> {
        if let Some(marks) = marks {
            self.roles.try_reserve(self.flood.reached.len())?;
            self.roles.extend(
                self.flood.reached.iter().map(|reached| marks.roles(self.flood.point(reached))),
            );
        }
        self.offered = match self.is_filtered() {
            true => self.iter().count(),
            false => self.flood.reached.len() - usize::from(self.omit_start),
        };
        Ok(())
    }

    /// Whether more than the start may be reached and yet not on offer.
    fn is_filtered(&self) -> bool {
        self.disc < u64::MAX || !self.roles.is_empty()
    }

    #[inline]
    fn is_offered(&self, number: usize) -> bool {
        let squared = || {
            Metric::Squared.across(
                self.flood.point(&self.flood.reached[number]).gaps(self.plane.point(self.start)),
            )
        };
        !(self.omit_start && number == 0 || self.has(number, NO_STOPPING))
            && (self.disc == u64::MAX || squared() <= self.disc)
    }

    #[inline]
    fn has(&self, number: usize, role: u8) -> bool {
        self.roles.get(number).is_some_and(|roles| roles & role != 0)
    }

    fn at(&self, point: Point) -> Option<&Reached> {
        self.flood.place_of(point).map(|number| &self.flood.reached[number])
    }

    fn offer(&self, cell: Cell) -> Option<&Reached> {
        let point = self.plane.point(cell);
        self.flood
            .place_of(point)
            .filter(|&number| self.is_offered(number))
            .map(|number| &self.flood.reached[number])
    }

    #[inline]
    fn cost(&self, reached: &Reached) -> u64 {
        reached.label.checked_rem(self.toll).unwrap_or(reached.label)
    }
}

impl Ground for MovementRange {
    fn moves(&self, at: Point) -> Moves {
        let number = self.flood.place_of(at).filter(|&number| !self.has(number, NO_PASSING));
        number.map_or(Moves::NONE, |number| self.flood.reached[number].moves())
    }

    fn step_cost(&self, direction: Direction, entered: Point) -> Option<u64> {
        Some(self.rules.step_cost(direction, self.at(entered)?.cell_cost()) + self.toll)
    }
}
