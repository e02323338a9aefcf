//! One search for a route, by jumps or by sweeps.

use super::aim::Shortfall;
use super::slice::Slice;
use crate::derived::{Engine, tile_rect};
use crate::error::Result;
use crate::geometry::{Metric, OpenDistance, Point, Polyline, Rect};
use crate::search::{
    Bounds, Course, Ends, Ground, Guided, Halt, Heuristic, JumpSearch, NO_PASSING, Node, Request,
    Search, Start, Stops, Sweep, Targets, Tariff, Visit,
};

/// Why a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The point of the cheapest end.
    Found(Point),
    /// There is nowhere left to go.
    Exhausted,
    /// All that is left costs more than the limit, or than its least cost holds for.
    TooDear,
    /// It has met the limit on cells.
    OutOfCells,
    /// The slice has run out. It can carry on.
    OutOfBudget,
    /// It has expanded as many cells as its caller would wait for. It can carry on.
    OutOfPatience,
}

/// The route goes into `line`.
pub(super) struct Attempt<'a> {
    pub request: &'a Request,
    pub start: Start,
    pub ends: Ends<'a>,
    pub search: &'a mut Search,
    pub sweep: &'a mut Sweep,
    pub slice: &'a mut Slice,
    pub line: &'a mut Polyline,
}

impl<'a> Attempt<'a> {
    /// Takes an open-ground route if nothing could be cheaper, and gives its cost.
    #[inline]
    pub fn without_search(&mut self) -> Result<Option<u64>> {
        let Some(end) = self.ends.goals.beacons.only_point() else { return Ok(None) };
        let least = self.least_cost_to(end);
        Ok((least <= self.most_cost() && self.straighten(end, least)?).then_some(least))
    }

    /// Starts or resumes the search, until it has expanded `patience` cells at most.
    pub fn search(&mut self, patience: u64) -> Result<Ending> {
        let is_new = self.slice.engine.is_none();
        if is_new {
            (self.slice.engine, self.slice.earlier) = (Some(self.choose()), self.slice.expanded);
        }
        let Slice { earlier, expanded, budget, .. } = *self.slice;
        let limit = self.request.limits.expanded - earlier;
        let most = (expanded - earlier).saturating_add(budget).min(limit).min(patience);
        let (halt, work, is_bounded) = if self.slice.engine == Some(Engine::Jumps) {
            (self.jump((is_new, most))?, self.search.expanded, self.search.is_bounded())
        } else {
            (self.sweep(is_new, most)?, self.sweep.expanded, self.sweep.is_bounded())
        };
        // A sweep's last visit may do more than the budget, which later slices then pay for.
        self.slice.expanded = earlier + work.min(most);
        self.slice.budget -= self.slice.expanded - expanded;
        Ok(match halt {
            Halt::Paused if most == limit => Ending::OutOfCells,
            _ if most < limit && (work > most || matches!(halt, Halt::Paused)) => {
                if most == patience { Ending::OutOfPatience } else { Ending::OutOfBudget }
            }
            Halt::Found(node) => Ending::Found(node.point),
            _ if is_bounded => Ending::TooDear,
            _ => Ending::Exhausted,
        })
    }

    /// The best end for a partial route among all that an exhaustive search has reached.
    pub fn closest(&self) -> Result<Option<Point>> {
        let (Ends { context, filter, .. }, course) = (self.ends, self.course()?);
        let shortfall = Shortfall::new(context, &self.request.goals)?;
        let bound = course.tariff.label_above(self.request.limits.cost);
        let distance = |points: Rect, best: Option<(u64, u64, Point)>| {
            shortfall.of(points, best.map_or(u64::MAX, |best| best.0))
        };
        let mut best = None;
        let offer = |point: Point, label: Option<u64>, best: &mut Option<_>| {
            if let Some(label) = label.filter(|&label| label < bound)
                && (filter.allows_stopping(point) || self.ends.contains(point))
                && let Some(distance) = distance(Rect::at(point), *best)
            {
                *best = Some((distance, label, point).min(best.unwrap_or((u64::MAX, 0, point))));
            }
        };
        // The last tiles that it came to are likely the nearest, and then rule out most others.
        for slot in self.sweep.slots().rev() {
            let points = tile_rect(self.sweep.corner(slot));
            if distance(points, best).is_some() {
                points.points().for_each(|point| offer(point, self.sweep.label(point), &mut best));
            }
        }
        for point in filter.with(NO_PASSING).filter(|&point| filter.allows_stopping(point)) {
            offer(
                point,
                self.sweep.label_on_entering(&course, self.start, point).map(|it| it.0),
                &mut best,
            );
        }
        Ok(best.map(|(.., point)| point))
    }

    /// Rebuilds the route that the search found to `end`, and gives its cost.
    pub fn trace(&mut self, end: Point) -> Result<u64> {
        let context = self.ends.context;
        let cost = match self.slice.engine {
            Some(Engine::Jumps) => self.search.trace_jumps(self.start.point, self.line)?,
            _ => self.sweep.trace(&self.course()?, (self.start, end), self.line)?,
        };
        // Where all cells cost the same, an open-ground route has only one possible cost, and that
        // to a lone goal was tried before the search.
        let was_tried = self.ends.goals.beacons.only_point() == Some(end);
        if !context.tables.is_even() || !was_tried && cost == self.least_cost_to(end) {
            self.straighten(end, cost)?;
        }
        Ok(cost)
    }

    /// Jumps know nothing of turns, do not label all that they pass, and lose among many goals.
    fn choose(&self) -> Engine {
        let Ends { context, goals, .. } = self.ends;
        let can_jump =
            goals.are_few() && !(self.request.price.heeds_turns() || self.slice.is_exhaustive);
        if can_jump
            && context.suits_jumps(self.start.point, self.heading(), self.slice.least_cost.cost)
        {
            Engine::Jumps
        } else {
            Engine::Sweeps
        }
    }

    fn sweep(&mut self, is_new: bool, most: u64) -> Result<Halt> {
        let course = self.course()?;
        if is_new {
            let label = course.tariff.label_above(self.most_cost());
            let key = if self.slice.is_exhaustive { u64::MAX } else { label };
            self.sweep.start(&course, self.start, Bounds { label, key })?;
        }
        self.sweep.run(&course, most)
    }

    fn course(&self) -> Result<Course<'a>> {
        let context = self.ends.context;
        let tariff = Tariff::new(context, self.request.price)?;
        let open_distance =
            tariff.open_distance(context.tables.rules.has_diagonals(), self.slice.least_cost.cost);
        Ok(Course {
            ends: Some(self.ends),
            open_distance: Some(open_distance),
            ..Course::flood(context, tariff)
        })
    }

    fn jump(&mut self, run: (bool, u64)) -> Result<Halt> {
        let (ends @ Ends { filter, .. }, beacons) = (self.ends, &self.ends.goals.beacons);
        let open_distance = self.open_distance();
        let pass = |node: Node| if filter.bars(node.point) { Visit::Skip } else { Visit::Expand };
        match beacons.only_point() {
            Some(end) if !filter.has_barriers() => {
                let visit =
                    |node: Node| if node.point == end { Visit::Goal } else { Visit::Expand };
                self.guide((visit, (end, open_distance), end), run)
            }
            Some(end) => {
                let visit = |node: Node| if node.point == end { Visit::Goal } else { pass(node) };
                self.guide((visit, (end, open_distance), (end, filter)), run)
            }
            None => {
                let is_end = |point| beacons.stops_at(point) && ends.contains(point);
                let visit = |node: Node| if is_end(node.point) { Visit::Goal } else { pass(node) };
                self.guide((visit, (beacons, open_distance), (beacons, filter)), run)
            }
        }
    }

    fn guide(
        &mut self,
        (visit, plain, stops): (impl FnMut(Node) -> Visit, impl Heuristic, impl Stops),
        run: (bool, u64),
    ) -> Result<Halt> {
        match Guided::new(self.ends, plain) {
            Some(guided) => self.run_jumps((visit, guided, stops), run),
            None => self.run_jumps((visit, plain, stops), run),
        }
    }

    #[inline(always)]
    fn run_jumps(
        &mut self,
        parts: (impl FnMut(Node) -> Visit, impl Heuristic, impl Stops),
        (is_new, most): (bool, u64),
    ) -> Result<Halt> {
        let context = self.ends.context;
        let span = Metric::Chebyshev.across(self.start.point.gaps(self.heading()));
        let mut problem = JumpSearch::new(context, parts, span);
        if is_new {
            problem.start(self.search, context, self.start, self.most_cost().saturating_add(1))?;
        }
        self.search.run(&mut problem, most)
    }

    /// The most that a route may cost, for the request and for its least cost.
    #[inline]
    fn most_cost(&self) -> u64 {
        self.request.limits.cost.min(self.slice.least_cost.horizon)
    }

    /// Measures open ground at the least cost.
    #[inline]
    fn open_distance(&self) -> OpenDistance {
        self.ends.context.tables.rules.open_distance().scaled(self.slice.least_cost.cost)
    }

    /// A point that the search heads for.
    fn heading(&self) -> Point {
        self.ends.goals.beacons.nearest(self.start.point).unwrap_or(self.start.point)
    }

    /// The least that a route to `end` could cost, if that is within the horizon.
    #[inline]
    fn least_cost_to(&self, end: Point) -> u64 {
        self.open_distance().between(self.start.point, end) + self.elbow_cost(end)
    }

    /// What the open-ground route to `end` pays for turning.
    #[inline]
    fn elbow_cost(&self, end: Point) -> u64 {
        let has_diagonals = self.ends.context.tables.rules.has_diagonals();
        let elbow = self.request.order.elbow(self.start.point, end, has_diagonals);
        if elbow == self.start.point || elbow == end { 0 } else { self.request.price.turn }
    }

    #[inline]
    fn straighten(&mut self, end: Point, cost: u64) -> Result<bool> {
        let context = self.ends.context;
        let style = (self.request.order, context.tables.rules.has_diagonals());
        let Some(cost) = cost.checked_sub(self.elbow_cost(end)) else { return Ok(false) };
        self.request.ground(context).straighten(
            (self.start.point, end),
            style,
            (cost, self.open_distance()),
            self.line,
        )
    }
}
