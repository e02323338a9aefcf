//! One search for a route, and the choice of the algorithm that runs it.

use super::slice::{Phase, Slice};
use super::{Outcome, PathOptions, Route};
use crate::error::Result;
use crate::geometry::{Metric, Point};
use crate::search::{
    GOAL, Ground, Guided, Halt, JumpSearch, MarkedGoals, Marks, NO_STOPPING, Node, Place, Problem,
    Search, StepSearch, Target, Terrain, TurnPrice, TurnSearch, Visit, Watched,
};

/// Cells looked at, on the way to the goal, to judge how rough the ground is.
const SAMPLES: usize = 16;

/// Searches from one site, whose results go into a route, in sites.
pub(super) struct Attempt<'a> {
    pub terrain: &'a Terrain<'a>,
    pub options: &'a PathOptions<'a>,
    pub turns: Option<TurnPrice>,
    pub search: &'a mut Search,
    pub slice: &'a mut Slice,
    pub start: Point,
    pub route: &'a mut Route,
}

impl Attempt<'_> {
    /// Takes an open-ground route if nothing could be cheaper, which needs no search.
    pub fn straight_to(&mut self, goal: Point, marks: &Marks) -> Result<bool> {
        let least = self.terrain.least_ruler().between(self.start, goal) + self.elbow_cost(goal);
        let is_found = self.options.max_cost.is_none_or(|limit| least <= limit)
            && self.straighten(goal, least, marks)?;
        if is_found {
            self.route.succeed(Outcome::Found, least);
        }
        Ok(is_found)
    }

    /// As [`Self::cheapest`], for a target whose only goal is `goal`, which landmarks can guide.
    pub fn cheapest_to(&mut self, goal: Point, target: impl Target, marks: &Marks) -> Result<bool> {
        // Landmarks know nothing of turns, so with a turn cost they take more time than they save.
        let landmarks =
            self.terrain.tables.landmarks.as_ref().filter(|_| self.options.turn_cost == 0);
        match landmarks.filter(|landmarks| landmarks.active_lanes() > 0) {
            Some(landmarks) => self.cheapest(
                Guided::new(self.terrain, landmarks, target, goal),
                marks,
                Outcome::Found,
            ),
            None => self.cheapest(target, marks, Outcome::Found),
        }
    }

    /// Searches for the cheapest way to `target`, which gives `outcome`. Tells whether that is all
    /// for now, as there is a route or the slice has run out.
    pub fn cheapest(
        &mut self,
        target: impl Target,
        marks: &Marks,
        outcome: Outcome,
    ) -> Result<bool> {
        if self.slice.paused == Some(Phase::Closest) {
            return Ok(false);
        }
        let (terrain, heading) = (self.terrain, target.heading().unwrap_or(self.start));
        let jumps = self.turns.is_none() && self.suits_jumps(heading);
        let halt = if jumps {
            self.search.reserve_arrivals(terrain.frame.len())?;
            self.run(
                JumpSearch::new(
                    terrain,
                    target,
                    Metric::Chebyshev.across(self.start.gaps(heading)),
                ),
                Phase::Cheapest,
                self.bound(),
            )?
        } else {
            self.run_in_steps(target, Phase::Cheapest, self.bound())?
        };
        match halt {
            Halt::Found(end) => {
                let cost = if jumps {
                    terrain.trace_jumps(self.search, self.start, end, &mut self.route.line)?;
                    end.cost
                } else {
                    self.trace_steps(end.site(), marks)?
                };
                return self.finish(end.site(), cost, marks, outcome).map(|()| true);
            }
            Halt::Exhausted if self.options.max_cost.is_none() => {}
            Halt::Exhausted | Halt::Paused => self.route.fail(Outcome::LimitReached),
        }
        Ok(self.slice.is_paused())
    }

    /// As [`Self::cheapest`], but failing that, takes the cell with the least `shortfall` of all
    /// that it reached within the limits. `shortfall` may give none for a site beyond a limit.
    pub fn closest(
        &mut self,
        target: MarkedGoals,
        shortfall: impl Fn(Point, u64) -> Option<u64>,
    ) -> Result<()> {
        let (marks, bound) = (target.marks, self.bound());
        let mut best = self.slice.closest;
        let watch = |node: Node, visit| {
            if node.cost >= bound {
                return Visit::Skip;
            }
            if (marks.has(node.site(), GOAL) || !marks.has(node.site(), NO_STOPPING))
                && let Some(shortfall) = shortfall(node.site(), best.0)
                && (shortfall, node.cost) < (best.0, best.1)
            {
                best = (shortfall, node.cost, node.site());
            }
            visit
        };
        let (end, outcome) =
            match self.run_in_steps(Watched { target, watch }, Phase::Closest, u64::MAX)? {
                Halt::Found(end) => (end.site(), Outcome::Found),
                Halt::Paused if self.slice.is_paused() => {
                    self.slice.closest = best;
                    self.route.fail(Outcome::LimitReached);
                    return Ok(());
                }
                // A route that steps off its start onto an ally may have nowhere to stop.
                Halt::Exhausted | Halt::Paused if best.0 == u64::MAX => return Ok(()),
                Halt::Exhausted | Halt::Paused => (best.2, Outcome::Partial),
            };
        let cost = self.trace_steps(end, marks)?;
        self.finish(end, cost, marks, outcome)
    }

    fn run_in_steps(&mut self, target: impl Target, phase: Phase, bound: u64) -> Result<Halt> {
        match self.turns {
            Some(price) => self.run(
                TurnSearch { terrain: *self.terrain, goal: target.only_goal(), target, price },
                phase,
                bound,
            ),
            None => self.run(StepSearch::new(self.terrain, target), phase, bound),
        }
    }

    /// Starts or resumes a search, and runs it as far as the limit on cells and the slice allow.
    #[inline(always)]
    fn run(&mut self, mut problem: impl Problem, phase: Phase, bound: u64) -> Result<Halt> {
        if self.slice.paused.take().is_none() {
            let space =
                self.turns.map_or_else(|| self.terrain.space(), |price| price.space(self.terrain));
            self.search.start(&problem, space, Place::of(self.start), bound)?;
        }
        let (before, limit) = (self.search.expanded, self.options.max_expanded.unwrap_or(u64::MAX));
        let halt =
            self.search.run(&mut problem, limit.min(before.saturating_add(self.slice.budget)))?;
        self.slice.budget -= self.search.expanded - before;
        self.slice.expanded += self.search.expanded - before;
        self.route.expanded = self.slice.expanded;
        if matches!(halt, Halt::Paused) && self.search.expanded < limit {
            self.slice.paused = Some(phase);
        }
        Ok(halt)
    }

    /// The least label that is too much.
    fn bound(&self) -> u64 {
        let scale = self.turns.map_or(1, |price| price.scale);
        self.options
            .max_cost
            .map_or(u64::MAX, |limit| limit.saturating_add(1).saturating_mul(scale))
    }

    /// What the open-ground route to `end` pays for turning.
    fn elbow_cost(&self, end: Point) -> u64 {
        let elbow =
            self.options.order.elbow(self.start, end, self.terrain.tables.rules.has_diagonals());
        if elbow == self.start || elbow == end { 0 } else { self.options.turn_cost.into() }
    }

    /// Jumps lose where costs change so often that they would be short. Samples between the start
    /// and the goal tell, so that rough ground elsewhere on the map does not matter.
    fn suits_jumps(&self, heading: Point) -> bool {
        let Terrain { tables, frame, .. } = *self.terrain;
        let weights = tables.rules.weights;
        if tables.rules.has_diagonals() && weights.diagonal() == 2 * weights.straight() {
            return false;
        }
        if !tables.rough.is_allocated() {
            return true;
        }
        let (from, to) = (self.start, heading);
        let between =
            |from: i32, to: i32, sample: usize| from + (to - from) * sample as i32 / SAMPLES as i32;
        let samples =
            (0..SAMPLES).map(|n| Point::new(between(from.x, to.x, n), between(from.y, to.y, n)));
        samples.filter(|&site| tables.rough.get(frame.index(site))).count() <= SAMPLES * 3 / 4
    }

    fn trace_steps(&mut self, end: Point, marks: &Marks) -> Result<u64> {
        if let Some(price) = self.turns {
            return price.trace_back(self.terrain, &self.search.labels, end, &mut self.route.line);
        }
        let label = |site| self.search.labels.cost(self.terrain.frame.index(site));
        self.terrain.avoiding(marks, end).trace_back(label, end, &mut self.route.line)
    }

    fn straighten(&mut self, end: Point, cost: u64, marks: &Marks) -> Result<bool> {
        let style = (self.options.order, self.terrain.tables.rules.has_diagonals());
        let cost = cost - self.elbow_cost(end);
        self.terrain.avoiding(marks, end).straighten(
            (self.start, end),
            style,
            cost,
            &mut self.route.line,
        )
    }

    fn finish(&mut self, end: Point, cost: u64, marks: &Marks, outcome: Outcome) -> Result<()> {
        // Where all cells cost the same, an open-ground route has only one possible cost.
        let grid = self.terrain.grid;
        if grid.least_cost() < grid.greatest_cost()
            || cost == self.terrain.least_ruler().between(self.start, end) + self.elbow_cost(end)
        {
            self.straighten(end, cost, marks)?;
        }
        self.route.succeed(outcome, cost);
        Ok(())
    }
}
