//! One search for a route, and the choice of the algorithm that runs it.

use super::Slice;
use super::aim::Shortfall;
use crate::error::Result;
use crate::geometry::{Metric, Point, Polyline, Rect};
use crate::search::{
    Ends, Ground, Guided, Halt, Heuristic, JumpSearch, NO_PASSING, Node, Problem, Request, Search,
    Start, StepSearch, Stops, Terrain, TurnPrice, TurnSearch, Visit,
};

/// Cells looked at, on the way to the goal, to judge how rough the ground is.
const SAMPLES: usize = 16;

/// Why a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The site of the cheapest end.
    Found(Point),
    /// There is nowhere left to go.
    Exhausted,
    /// All that is left costs more than the limit.
    TooDear,
    /// It has met the limit on cells.
    OutOfCells,
    /// The slice has run out. It can carry on.
    OutOfBudget,
    /// It has expanded as many cells as its caller would wait for. It can carry on.
    OutOfPatience,
}

/// The route goes into `line`, in sites.
pub(super) struct Attempt<'a> {
    pub request: &'a Request,
    pub start: Start,
    pub ends: Ends<'a>,
    pub search: &'a mut Search,
    pub slice: &'a mut Slice,
    pub line: &'a mut Polyline,
}

impl Attempt<'_> {
    /// Takes an open-ground route if nothing could be cheaper, and gives its cost.
    #[inline]
    pub fn without_search(&mut self) -> Result<Option<u64>> {
        let Some(end) = self.ends.goals.beacons.only_site() else { return Ok(None) };
        let least = self.least_cost_to(end);
        Ok((least <= self.request.limits.cost && self.straighten(end, least)?).then_some(least))
    }

    /// Starts or resumes the search, until it has expanded `patience` cells at most.
    pub fn search(&mut self, patience: u64) -> Result<Ending> {
        let (ends @ Ends { terrain, filter, .. }, beacons) = (self.ends, &self.ends.goals.beacons);
        let ruler = terrain.least_ruler();
        if let Some(end) = beacons.only_site().filter(|_| !filter.has_barriers())
            && !self.slice.is_exhaustive
        {
            let visit = |node: Node| if node.site() == end { Visit::Goal } else { Visit::Expand };
            return self.guide(visit, (end, ruler), end, patience);
        }
        let visit = |node: Node| match node.site() {
            site if beacons.regions().any(|it| it.contains(site)) && ends.contains(site) => {
                Visit::Goal
            }
            site if filter.has(site, NO_PASSING) => Visit::Skip,
            _ => Visit::Expand,
        };
        if !self.slice.is_exhaustive {
            return self.guide(visit, (beacons, ruler), (beacons, filter), patience);
        }
        let (shortfall, bound) = (Shortfall::new(terrain, &self.request.goals)?, self.bound()?);
        let mut best =
            if self.slice.is_searching { self.slice.closest } else { Slice::whole().closest };
        let watch = |node: Node| {
            if node.cost >= bound {
                return Visit::Skip;
            }
            let (visit, anchor) = (visit(node), Rect::at(terrain.frame.point(node.site())));
            if (matches!(visit, Visit::Goal) || filter.allows_stopping(node.site()))
                && let Some(shortfall) = shortfall.of(anchor, best.0)
                && (shortfall, node.cost) < (best.0, best.1)
            {
                best = (shortfall, node.cost, node.site());
            }
            visit
        };
        let ending = self.choose(watch, (beacons, ruler), (beacons, filter), patience);
        self.slice.closest = best;
        ending
    }

    /// The best end for a partial route that an exhaustive search has seen.
    pub fn closest(&self) -> Option<Point> {
        (self.slice.closest.0 < u64::MAX).then_some(self.slice.closest.2)
    }

    /// Rebuilds the route that the search found to `end`, and gives its cost.
    pub fn trace(&mut self, end: Point) -> Result<u64> {
        let terrain = self.ends.terrain;
        let label = |site| self.search.labels.cost(terrain.frame.index(site));
        let cost = match self.turns()? {
            Some(price) => price.trace_back(terrain, &self.search.labels, end, self.line)?,
            None if self.suits_jumps() => {
                self.search.trace_jumps(terrain, self.start.site, self.line)?
            }
            None => self.request.ground(terrain).trace_back(
                terrain.tables.rules,
                label,
                end,
                self.line,
            )?,
        };
        // Where all cells cost the same, an open-ground route has only one possible cost.
        if terrain.grid.least_cost() < terrain.grid.greatest_cost()
            || cost == self.least_cost_to(end)
        {
            self.straighten(end, cost)?;
        }
        Ok(cost)
    }

    fn guide(
        &mut self,
        visit: impl FnMut(Node) -> Visit,
        heuristic: impl Heuristic,
        stops: impl Stops,
        patience: u64,
    ) -> Result<Ending> {
        let terrain = self.ends.terrain;
        // Landmarks know nothing of turns, so with a turn cost they take more time than they save.
        let landmarks = terrain.tables.landmarks.as_ref().filter(|_| self.request.price.turn == 0);
        match landmarks.filter(|it| it.active_lanes() > 0).zip(self.ends.goals.beacons.only_site())
        {
            Some((landmarks, end)) => {
                self.choose(visit, Guided::new(terrain, landmarks, heuristic, end), stops, patience)
            }
            None => self.choose(visit, heuristic, stops, patience),
        }
    }

    fn choose(
        &mut self,
        visit: impl FnMut(Node) -> Visit,
        heuristic: impl Heuristic,
        stops: impl Stops,
        patience: u64,
    ) -> Result<Ending> {
        let terrain = self.ends.terrain;
        if let Some(price) = self.turns()? {
            let goal = self.ends.goals.beacons.only_site();
            self.run(TurnSearch { terrain: *terrain, visit, heuristic, price, goal }, patience)
        } else if self.suits_jumps() {
            self.search.reserve_arrivals(terrain.frame.len())?;
            let span = Metric::Chebyshev.across(self.start.site.gaps(self.heading()));
            self.run(JumpSearch::new(terrain, (visit, heuristic, stops), span), patience)
        } else {
            self.run(StepSearch::new(terrain, visit, heuristic), patience)
        }
    }

    #[inline(always)]
    fn run(&mut self, mut problem: impl Problem, patience: u64) -> Result<Ending> {
        let (terrain, turns) = (self.ends.terrain, self.turns()?);
        if !std::mem::replace(&mut self.slice.is_searching, true) {
            let space = turns.map_or_else(|| terrain.space(), |price| price.space(terrain));
            let bound = if self.slice.is_exhaustive { u64::MAX } else { self.bound()? };
            let scale = turns.map_or(1, |price| price.scale);
            self.search.start(&problem, (terrain, scale), space, self.start, bound)?;
        }
        let (before, allowed) =
            (self.search.expanded, self.request.limits.expanded - self.slice.expanded);
        let most = before.saturating_add(allowed.min(self.slice.budget)).min(patience);
        let halt = self.search.run(&mut problem, most)?;
        let spent = self.search.expanded - before;
        (self.slice.budget, self.slice.expanded) =
            (self.slice.budget - spent, self.slice.expanded + spent);
        Ok(match halt {
            Halt::Found(node) => Ending::Found(node.site()),
            Halt::Exhausted if self.search.is_bounded() => Ending::TooDear,
            Halt::Exhausted => Ending::Exhausted,
            Halt::Paused if spent == allowed => Ending::OutOfCells,
            Halt::Paused if self.search.expanded == patience => Ending::OutOfPatience,
            Halt::Paused => Ending::OutOfBudget,
        })
    }

    #[inline]
    fn turns(&self) -> Result<Option<TurnPrice>> {
        TurnPrice::new(self.ends.terrain, self.request.price)
    }

    /// The least label that is too much.
    fn bound(&self) -> Result<u64> {
        let scale = self.turns()?.map_or(1, |price| price.scale);
        Ok(self.request.limits.cost.saturating_add(1).saturating_mul(scale))
    }

    /// A site that the search heads for.
    fn heading(&self) -> Point {
        self.ends.goals.beacons.nearest(self.start.site).unwrap_or(self.start.site)
    }

    /// Jumps lose where costs change so often that they would be short. Samples between the start
    /// and the goal tell, so that rough ground elsewhere on the map does not matter.
    fn suits_jumps(&self) -> bool {
        let Terrain { tables, frame, .. } = *self.ends.terrain;
        let weights = tables.rules.weights;
        if tables.rules.has_diagonals() && weights.diagonal() == 2 * weights.straight()
            || self.slice.is_exhaustive
        {
            return false;
        }
        if !tables.rough.is_allocated() {
            return true;
        }
        let (from, to) = (self.start.site, self.heading());
        let between =
            |from: i32, to: i32, sample: usize| from + (to - from) * sample as i32 / SAMPLES as i32;
        let samples =
            (0..SAMPLES).map(|n| Point::new(between(from.x, to.x, n), between(from.y, to.y, n)));
        samples.filter(|&site| tables.rough.get(frame.index(site))).count() <= SAMPLES * 3 / 4
    }

    /// The least that any route to `end` could cost.
    fn least_cost_to(&self, end: Point) -> u64 {
        self.ends.terrain.least_ruler().between(self.start.site, end) + self.elbow_cost(end)
    }

    /// What the open-ground route to `end` pays for turning.
    fn elbow_cost(&self, end: Point) -> u64 {
        let has_diagonals = self.ends.terrain.tables.rules.has_diagonals();
        let elbow = self.request.order.elbow(self.start.site, end, has_diagonals);
        if elbow == self.start.site || elbow == end { 0 } else { self.request.price.turn }
    }

    fn straighten(&mut self, end: Point, cost: u64) -> Result<bool> {
        let terrain = self.ends.terrain;
        let style = (self.request.order, terrain.tables.rules.has_diagonals());
        let Some(cost) = cost.checked_sub(self.elbow_cost(end)) else { return Ok(false) };
        self.request.ground(terrain).straighten((self.start.site, end), style, cost, self.line)
    }
}
