//! One call's options, compiled: what every query reads in their place.

use std::ops::ControlFlow;

use super::trace::cost_by_steps;
use super::{CUT_OFF, Context, Goals, Ground, Marks, NO_STOPPING, Start};
use crate::derived::{StepPage, Tables};
use crate::geometry::{AxisOrder, Direction, Leg, Moves, Point, Rect};
use crate::storage::{ChunkId, Cursor, Offset, set_bits};

/// It is kept with a search's scratch, so compiling one allocates nothing once warm.
#[derive(Debug, Default)]
pub(crate) struct Request {
    /// None if no route may begin where the unit is, or if the query has no start.
    pub start: Option<Start>,
    pub goals: Goals,
    /// What other units forbid.
    pub filter: Marks,
    pub price: Price,
    pub limits: Limits,
    /// Which L is preferred.
    pub order: AxisOrder,
    /// Whether a route that meets no goal ends as near one as it can.
    pub is_partial: bool,
}

/// What a route pays besides its steps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Price {
    /// Paid at each change of direction.
    pub turn: u64,
    /// Whether fewer turns break a tie.
    pub counts_turns: bool,
}

impl Price {
    pub fn heeds_turns(self) -> bool {
        self.turn > 0 || self.counts_turns
    }

    /// What a step in `direction` pays for coming after one in `heading`.
    #[inline]
    pub fn of_turn(self, heading: Option<Direction>, direction: Direction) -> u64 {
        if heading.is_some_and(|heading| heading != direction) { self.turn } else { 0 }
    }
}

/// Each is `u64::MAX` where there is none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    /// The most that a route may cost.
    pub cost: u64,
    /// The most cells that its searches may expand.
    pub expanded: u64,
}

impl Request {
    /// Where its routes may end.
    #[inline]
    pub fn ends<'a>(&'a self, context: &'a Context) -> Ends<'a> {
        Ends { context, goals: &self.goals, filter: &self.filter }
    }

    /// The context as this request meets it.
    #[inline]
    pub fn ground<'a>(&'a self, context: &'a Context) -> impl Ground + 'a {
        let closed = self.start.filter(|start| !start.is_open);
        let cursor = context.cursor(self.start.unwrap_or_default().point);
        Filtered { tables: context.tables, cursor, filter: &self.filter, closed }
    }
}

struct Filtered<'a> {
    tables: &'a Tables,
    cursor: Cursor<'a, StepPage>,
    filter: &'a Marks,
    /// A start whose steps the tables do not have.
    closed: Option<Start>,
}

impl Ground for Filtered<'_> {
    #[inline(always)]
    fn moves(&self, at: Point) -> Moves {
        match self.closed {
            Some(start) if start.point == at => start.moves,
            _ => self.cursor.moves(at).when(!self.filter.bars(at)),
        }
    }

    #[inline(always)]
    fn step_cost(&self, direction: Direction, entered: Point) -> Option<u64> {
        Some(self.tables.rules.step_cost(direction, self.cursor.cost(entered)))
    }

    /// A chunk at a time, where the tables say all.
    #[inline]
    fn leg_cost(&self, leg @ Leg { from, direction, steps }: Leg, most: u64) -> Option<u64> {
        if self.closed.is_some() || self.filter.has_barriers() {
            return cost_by_steps(self, leg, most);
        }
        let (weight, is_even) = (self.tables.rules.weights.of(direction), self.tables.is_even());
        let (mut done, mut sum) = (0, 0);
        while done <= steps {
            let point = from.moved(direction, done as i32);
            let (page, first) = (self.cursor.page(point), Offset::of(point));
            let run = first.room(direction).min(steps + 1 - done);
            // Every cell is left but the last, and paid for but the first.
            let (left, entered) = (0..run.min(steps - done), u32::from(done == 0)..run);
            left.into_iter()
                .all(|step| page.moves[first.moved(direction, step)].has(direction))
                .then_some(())?;
            sum += match is_even {
                true => entered.len() as u64 * u64::from(self.tables.least_cost()),
                false => entered
                    .map(|step| u64::from(page.costs.get(first.moved(direction, step))))
                    .sum(),
            };
            (sum * weight <= most).then_some(())?;
            done += run;
        }
        Some(sum * weight)
    }
}

/// The points where a route may end: they meet a goal, and other units let it stop there.
#[derive(Clone, Copy)]
pub(crate) struct Ends<'a> {
    pub context: &'a Context<'a>,
    pub goals: &'a Goals,
    pub filter: &'a Marks,
}

impl Ends<'_> {
    /// Whether an open point is one.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.may_stop(point) && self.goals.met_at(self.context, point).is_some()
    }

    /// Whether other units let a route end on a point that meets a goal.
    #[inline]
    pub fn may_stop(self, point: Point) -> bool {
        let barred = if self.goals.may_share { CUT_OFF } else { CUT_OFF | NO_STOPPING };
        self.filter.roles(point) & barred == 0
    }

    /// Gives `visit` each that the beacons hold, once, leaving out the chunks that are not `wanted`.
    pub fn try_for_each<B>(
        self,
        wanted: impl Fn(ChunkId) -> bool,
        mut visit: impl FnMut(Point) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let regions = self.goals.beacons.regions();
        for (number, region) in regions.clone().enumerate() {
            self.try_for_each_in(region, &wanted, |point| {
                let is_repeat = regions.clone().take(number).any(|earlier| earlier.contains(point));
                if is_repeat { ControlFlow::Continue(()) } else { visit(point) }
            })?;
        }
        ControlFlow::Continue(())
    }

    /// As [`Self::try_for_each`], for those among some points.
    pub fn try_for_each_in<B>(
        self,
        region: Rect,
        wanted: impl Fn(ChunkId) -> bool,
        mut visit: impl FnMut(Point) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut ids =
            self.context.tables.steps.within(region).map(|(id, _)| id).filter(|&id| wanted(id));
        ids.try_for_each(|id| self.try_for_each_among(id.rect().intersection(region), &mut visit))
    }

    /// As [`Self::try_for_each`], for those in a part of one chunk.
    pub fn try_for_each_among<B>(
        self,
        part: Rect,
        mut visit: impl FnMut(Point) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (open, first) = (&self.context.tables.page_at(part.min).open, Offset::of(part.min));
        for (y, met) in self
            .goals
            .met_in(self.context, part)
            .into_iter()
            .enumerate()
            .take(part.height() as usize)
        {
            let met = set_bits(met & open[first.row() + y] >> first.column());
            let points = met.map(|x| part.min.plus(x as i32, y as i32));
            points.filter(|&point| self.may_stop(point)).try_for_each(&mut visit)?;
        }
        ControlFlow::Continue(())
    }
}
