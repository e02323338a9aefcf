//! A request for a route: its outcomes, and the searches that it takes.

use super::aim::{aim_at_goals, aim_near_goals};
use super::attempt::{Attempt, Ending};
use super::{Outcome, PathOptions, Route, Slice};
use crate::error::Result;
use crate::geometry::{Cell, Point};
use crate::search::{Context, Ends, LeastCost, Pocket, Scratch, Start, greedy_route};

/// A search that expands this many cells without a result asks whether units shut its ends in: first
/// at a glance, and then in full.
const PATIENCE: [u64; 2] = [48, 2048];
/// The points that a glance takes in.
const GLANCE: usize = 32;

/// Finds a cheapest route to any of `goals`, or carries on with the one that `slice` paused.
pub(crate) fn find_path(
    context: &Context,
    scratch: &mut Scratch,
    (from, goals): (Cell, &[Cell]),
    options: &PathOptions,
    slice: &mut Slice,
    route: &mut Route,
) -> Result<()> {
    if !slice.is_paused() {
        options.check(goals.len())?;
        scratch.request.compile(context, (Some(from), goals), options)?;
    }
    route.reset(context.plane(), from, options.form);
    let start = scratch.request.start;
    let mut planner = Planner { context, scratch, slice, route };
    match start {
        None if !options.any_start => planner.route.fail(Outcome::StartNotOpen),
        None => planner.give_up(),
        Some(start) if options.greedy => planner.greedy(start)?,
        Some(start) => planner.cheapest(start)?,
    }
    route.expanded = slice.expanded;
    let goals = &scratch.request.goals;
    route.goal = route.line.corners().last().and_then(|&end| match route.outcome {
        Outcome::Found => goals.met_at(context, end),
        _ => goals.nearest_to(context, end).map(|(_, goal)| goal),
    });
    Ok(())
}

struct Planner<'a> {
    context: &'a Context<'a>,
    scratch: &'a mut Scratch,
    slice: &'a mut Slice,
    route: &'a mut Route,
}

impl Planner<'_> {
    fn greedy(&mut self, start: Start) -> Result<()> {
        let Scratch { search, request, .. } = self.scratch;
        let goal = request.goals.points()[0];
        if !start.reachable(self.context).contains(goal) {
            self.give_up();
            return Ok(());
        }
        let line = &mut self.route.line;
        let (cost, expanded) =
            greedy_route(self.context, (start, goal), request.order, search, line)?;
        self.route.succeed(Outcome::Found, cost);
        self.slice.expanded = expanded;
        Ok(())
    }

    fn cheapest(&mut self, start: Start) -> Result<()> {
        if !std::mem::take(&mut self.slice.is_paused) {
            self.slice.allowance = Pocket::allowance(&self.scratch.request.filter);
            if !self.aim(start)? {
                return Ok(());
            }
        }
        loop {
            let Slice { allowance, has_glanced, .. } = *self.slice;
            let patience =
                if allowance > 0 { PATIENCE[usize::from(has_glanced)] } else { u64::MAX };
            let ending = self.attempt(start).search(patience)?;
            let Scratch { request, stand_ins, pocket, .. } = self.scratch;
            let goals = if self.slice.has_stand_ins { &*stand_ins } else { &request.goals };
            let (from, to) = ((self.context, start), (goals, &mut request.filter));
            match ending {
                Ending::Found(end) => return self.finish(start, Some(end)),
                Ending::OutOfBudget => {
                    self.slice.is_paused = true;
                    self.route.fail(Outcome::LimitReached);
                    return Ok(());
                }
                Ending::OutOfPatience | Ending::Exhausted | Ending::TooDear
                    if allowance > 0 && (request.is_partial || ending == Ending::OutOfPatience) =>
                {
                    let is_glance = ending == Ending::OutOfPatience && !has_glanced;
                    let most = if is_glance { GLANCE.min(allowance) } else { allowance };
                    let size = pocket.cut_off_ends(from, to, most)?;
                    self.slice.has_glanced = true;
                    self.slice.allowance -= size.unwrap_or(if is_glance { 0 } else { allowance });
                    if size.is_some() && !self.aim(start)? {
                        return Ok(());
                    }
                }
                Ending::OutOfPatience => {
                    unreachable!("with no allowance it has no patience to lose")
                }
                Ending::TooDear if self.slice.least_cost.horizon < request.limits.cost => {
                    (self.slice.least_cost, self.slice.engine) =
                        (LeastCost::of_grid(self.context), None);
                }
                _ if self.slice.is_exhaustive => return self.finish(start, None),
                _ if request.is_partial => {
                    (self.slice.least_cost, self.slice.engine) =
                        (LeastCost::of_grid(self.context), None);
                    self.slice.is_exhaustive = true;
                }
                Ending::Exhausted => return Ok(()),
                Ending::TooDear | Ending::OutOfCells => {
                    let is_shut = allowance > 0
                        && pocket.cut_off_ends(from, (goals, to.1), GLANCE)?.is_some();
                    if !(is_shut || pocket.holds_start(from, to)?) {
                        self.route.fail(Outcome::LimitReached);
                    }
                    return Ok(());
                }
            }
        }
    }

    /// Picks what to search for, and tells whether there is anything. If not, the route is settled.
    #[inline]
    fn aim(&mut self, start: Start) -> Result<bool> {
        let (context, Scratch { request, stand_ins, .. }) = (self.context, &mut *self.scratch);
        if start.is_open && request.ends(context).contains(start.point) {
            self.route.succeed(Outcome::Found, 0);
            return self.route.line.set([start.point]).map(|()| false);
        }
        self.slice.has_stand_ins = !aim_at_goals(context, request, start);
        if self.slice.has_stand_ins
            && !(request.is_partial && aim_near_goals(context, (request, start), stand_ins)?)
        {
            self.give_up();
            return Ok(false);
        }
        // A search that may be cut short has to keep all that it reaches, for the nearest cell.
        self.slice.is_exhaustive = request.is_partial && request.limits.expanded < u64::MAX;
        let goals = if self.slice.has_stand_ins { &*stand_ins } else { &request.goals };
        self.slice.least_cost = match self.slice.is_exhaustive {
            true => LeastCost::of_grid(context),
            false => LeastCost::between(context, start.point, &goals.beacons),
        };
        if goals.are_few()
            && (goals.beacons.only_point().is_none() || request.filter.has_barriers())
        {
            goals.beacons.regions().for_each(|region| request.filter.add_lines(region));
        }
        (self.slice.engine, self.slice.has_glanced) = (None, false);
        let Some(cost) = self.attempt(start).without_search()? else { return Ok(true) };
        self.route.succeed(self.outcome(), cost);
        Ok(false)
    }

    /// Traces the route to an end that was found, or else to the closest point.
    fn finish(&mut self, start: Start, end: Option<Point>) -> Result<()> {
        let outcome = if end.is_some() { self.outcome() } else { Outcome::Partial };
        let mut attempt = self.attempt(start);
        // A route that steps off its start onto an ally may have nowhere to stop.
        match if end.is_some() { end } else { attempt.closest()? } {
            Some(end) => attempt.trace(end).map(|cost| self.route.succeed(outcome, cost)),
            None => {
                let limits = self.scratch.request.limits;
                let is_limited = limits.cost.min(limits.expanded) < u64::MAX;
                self.route.fail(if is_limited {
                    Outcome::LimitReached
                } else {
                    Outcome::Unreachable
                });
                Ok(())
            }
        }
    }

    /// Names why no route exists.
    fn give_up(&mut self) {
        let (context, request) = (self.context, &self.scratch.request);
        let is_free = |point| request.goals.may_share || request.filter.allows_stopping(point);
        let is_open = |&goal: &Point| context.is_open(goal) && is_free(goal);
        let any_open = request.goals.within > 0 || request.goals.points().iter().any(is_open);
        self.route.fail(if any_open { Outcome::Unreachable } else { Outcome::GoalNotOpen });
    }

    fn outcome(&self) -> Outcome {
        if self.slice.has_stand_ins { Outcome::Partial } else { Outcome::Found }
    }

    #[inline]
    fn attempt(&mut self, start: Start) -> Attempt<'_> {
        let Scratch { search, sweep, request, stand_ins, .. } = self.scratch;
        let goals = if self.slice.has_stand_ins { &*stand_ins } else { &request.goals };
        let ends = Ends { context: self.context, goals, filter: &request.filter };
        Attempt {
            request,
            start,
            ends,
            search,
            sweep,
            slice: self.slice,
            line: &mut self.route.line,
        }
    }
}
