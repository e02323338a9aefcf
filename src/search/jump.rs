//! Expansion by jumps: Harabor and Grastien, "Improving Jump Point Search" (ICAPS 2014).
//!
//! A route between two nodes is a *walk* and then a *ray*. The walk goes along a
//! diagonal (without diagonals, along y). From its junctions, rays are read from the tables,
//! and only the cells where they stop become nodes.

use super::best_first::MOST_SUCCESSORS;
use super::nearby::{Known, Nearby};
use super::{Arrival, Context, Heuristic, Node, Problem, Search, Start, Stops, Successors, Visit};
use crate::derived::{Jump, Rays, StepPage, Tables, forced_after_diagonal};
use crate::error::Result;
use crate::geometry::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::geometry::{Direction, Moves, Point, Polyline};
use crate::rules::MovementRules;
use crate::storage::{CHUNK_CELLS, ChunkId, Offset};

/// A walk that goes on for this long becomes a node.
const LONGEST_WALK: u8 = 31;
/// So does one that has found this many rays of use, most of which may never be needed.
const RAYS_PER_WALK: usize = 6;
const _: () = assert!(4 + 4 * (RAYS_PER_WALK + 2) <= MOST_SUCCESSORS);

/// The ends of one expansion's rays and walks that are of use.
struct Ends {
    arrivals: [Arrival; MOST_SUCCESSORS],
    count: usize,
}

impl Ends {
    /// Without a branch, as which rays are of use cannot be predicted.
    #[inline(always)]
    fn add(&mut self, arrival: Arrival, is_of_use: bool) {
        self.arrivals[self.count % MOST_SUCCESSORS] = arrival;
        self.count += usize::from(is_of_use);
    }
}

pub(crate) struct JumpSearch<'a, V, H, S> {
    nearby: Nearby<'a>,
    rules: MovementRules,
    visit: V,
    heuristic: H,
    stops: S,
    longest_walk: u8,
    /// The cost of every cell, if they all cost the same.
    even_cost: Option<u32>,
}

impl<'a, V, H: Heuristic, S: Stops> JumpSearch<'a, V, H, S> {
    /// `span` is about how many cells the route will cover.
    #[inline(always)]
    pub fn new(context: &Context<'a>, (visit, heuristic, stops): (V, H, S), span: u64) -> Self {
        let tables = context.tables;
        // A short route should not pay for walking far across open ground.
        let longest_walk = (span / 4).clamp(2, LONGEST_WALK.into()) as u8;
        Self {
            nearby: Nearby::new(*context),
            rules: tables.rules,
            visit,
            heuristic,
            stops,
            longest_walk,
            even_cost: tables.is_even().then(|| tables.least_cost()),
        }
    }

    /// Has `search` start afresh from `start`, for a goal that costs less than `bound`.
    #[inline]
    pub fn start(
        &mut self,
        search: &mut Search,
        context: &Context,
        start: Start,
        bound: u64,
    ) -> Result<()> {
        let least_key = start.footholds().map(|(point, _)| self.heuristic.estimate(point)).min();
        search.reset(context.space(), least_key.unwrap_or(0), bound);
        for (point, step) in start.footholds() {
            let id = self.nearby.chunk(point, &mut search.successors())?.node(Offset::of(point));
            let cost = step.map_or(0, |way| context.step_cost(way, point));
            search.seed(
                Node { cost, point, id, arrival: Arrival::by(step) },
                self.heuristic.estimate(point),
            )?;
        }
        Ok(())
    }

    /// Every cell that a walk or ray enters costs the same as the first.
    #[inline(always)]
    fn cell_cost(&self, page: &StepPage, at: Offset) -> u32 {
        self.even_cost.unwrap_or_else(|| page.costs.get(at))
    }

    /// The rays from a cell, with those in some `directions` cut short where the request wants
    /// them to stop.
    #[inline(always)]
    fn rays_to_stops<const N: usize>(
        &self,
        point: Point,
        mut all: Rays,
        directions: [Direction; N],
    ) -> Rays {
        for direction in directions {
            if self.stops.is_along(point, direction)
                && let Some(steps) =
                    self.stops.first_on_ray(point, direction, all.get(direction).steps().into())
            {
                // The stop must count even if nothing leads on from it.
                all.set(direction, Jump::new(steps as u8, Moves::ALL));
            }
        }
        all
    }

    /// Notes the rays from the end of a walk that are `wanted` and of use.
    #[inline(always)]
    fn cast<const N: usize>(
        &self,
        ends: &mut Ends,
        (point, all): (Point, Rays),
        walk: (Direction, u8),
        rays: [Direction; N],
        (wanted, is_in_line): (Moves, bool),
    ) {
        let all = if is_in_line { self.rays_to_stops(point, all, rays) } else { all };
        for ray in rays {
            let jump = all.get(ray);
            let (directions, onward) = (ray as u8 | (walk.0 as u8) << 4, jump.onward());
            ends.add(
                Arrival { ray: jump.steps(), onward, walk: walk.1, directions },
                onward.any() & wanted.has(ray),
            );
        }
    }

    #[inline(always)]
    fn walk(
        &mut self,
        ends: &mut Ends,
        (from, mut chunk): (&Node, Known<'a>),
        (direction, rays): (Direction, [Direction; 2]),
        successors: &mut Successors,
    ) -> Result<()> {
        let natural = Moves::of(direction) | Moves::of(rays[0]) | Moves::of(rays[1]);
        let (in_line, first) = (self.stops.in_line(from.point, direction), Offset::of(from.point));
        let (asked, enough) = (in_line | 1 << self.longest_walk, ends.count + RAYS_PER_WALK);
        let mut ahead =
            (u64::from(chunk.page.jumps.junctions.ahead(first, direction)) | asked) & !1;
        // The step that leaves the chunk.
        let mut exit = first.room(direction);
        loop {
            let walk = ahead.trailing_zeros();
            if walk >= exit {
                let point = from.point.moved(direction, exit as i32);
                chunk = self.nearby.chunk(point, successors)?;
                let junctions = chunk.page.jumps.junctions.ahead(Offset::of(point), direction);
                ahead = (u64::from(junctions) | asked >> exit) << exit;
                exit += Offset::of(point).room(direction);
                continue;
            }
            ahead &= ahead - 1;
            let (point, is_in_line) =
                (from.point.moved(direction, walk as i32), in_line >> walk & 1 != 0);
            let (page, at) = (chunk.page, Offset::of(point));
            let forced = if self.even_cost.is_none() && page.rough.get(at)
                || is_in_line && self.stops.stops_at(point)
            {
                Moves::ALL
            } else if direction.is_diagonal()
                && self.rules.cuts_corners()
                && page.jumps.bends_at(at, direction)
            {
                forced_at(self.nearby.context.tables, point, direction)
            } else {
                Moves::NONE
            };
            if forced.any() || walk == self.longest_walk.into() || ends.count >= enough {
                let (onward, directions) = (natural | forced, (direction as u8) << 4);
                ends.add(Arrival { ray: 0, onward, walk: walk as u8, directions }, true);
                return Ok(());
            }
            // A junction that was passed at no higher cost has had its rays cast.
            let cost = from.cost
                + u64::from(walk) * self.rules.step_cost(direction, self.cell_cost(page, at));
            if cost >= successors.labels.get(chunk.node(at)) {
                return Ok(());
            }
            successors.labels.set(chunk.node(at), cost);
            self.cast(
                ends,
                (point, page.jumps.rays[at]),
                (direction, walk as u8),
                rays,
                (Moves::ALL, is_in_line),
            );
            if !page.moves[at].has(direction) {
                return Ok(());
            }
        }
    }
}

#[inline(never)]
fn forced_at(tables: &Tables, point: Point, arrival: Direction) -> Moves {
    let moves = |point| tables.page_at(point).moves[Offset::of(point)];
    forced_after_diagonal(|Point { x, y }| moves(point.plus(x, y)), arrival)
}

impl<V: FnMut(Node) -> Visit, H: Heuristic, S: Stops> Problem for JumpSearch<'_, V, H, S> {
    #[inline(always)]
    fn estimate(&self, node: Node) -> u64 {
        self.nearby.estimate(&self.heuristic, node.point)
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        (self.visit)(node)
    }

    #[inline(always)]
    fn expand(&mut self, node: Node, successors: &mut Successors) -> Result<()> {
        successors.arrivals[node.id.index()] = node.arrival;
        let (chunk, at) = (self.nearby.chunk(node.point, successors)?, Offset::of(node.point));
        let (from, here) = ((&node, chunk), (node.point, chunk.page.jumps.rays[at]));
        let onward = node.arrival.onward & chunk.page.moves[at];
        let ends = &mut Ends { arrivals: [Arrival::default(); MOST_SUCCESSORS], count: 0 };
        let is_in_line = self.stops.is_in_line(node.point);
        // Each direction is spelt out, so that each is compiled with its offsets folded in.
        if self.rules.has_diagonals() {
            self.cast(ends, here, (East, 0), Direction::SIDES, (onward, is_in_line));
            for direction in (onward & Moves::DIAGONALS).iter() {
                match direction {
                    NorthEast => self.walk(ends, from, (NorthEast, [North, East]), successors)?,
                    NorthWest => self.walk(ends, from, (NorthWest, [North, West]), successors)?,
                    SouthWest => self.walk(ends, from, (SouthWest, [South, West]), successors)?,
                    _ => self.walk(ends, from, (SouthEast, [South, East]), successors)?,
                }
            }
        } else {
            self.cast(ends, here, (East, 0), [East, West], (onward, is_in_line));
            if onward.has(North) {
                self.walk(ends, from, (North, [East, West]), successors)?;
            }
            if onward.has(South) {
                self.walk(ends, from, (South, [East, West]), successors)?;
            }
        }
        for &arrival in &ends.arrivals[..ends.count] {
            let [(walk, walk_steps), (ray, ray_steps)] = arrival.legs();
            let point = node.point.moved(walk, walk_steps as i32).moved(ray, ray_steps as i32);
            let (chunk, at) = (self.nearby.chunk(point, successors)?, Offset::of(point));
            let cell_cost = self.cell_cost(chunk.page, at);
            let cost = u64::from(walk_steps) * self.rules.step_cost(walk, cell_cost)
                + u64::from(ray_steps) * self.rules.step_cost(ray, cell_cost);
            successors
                .offer(Node { cost: node.cost + cost, point, id: chunk.node(at), arrival }, true);
        }
        Ok(())
    }
}

impl Search {
    /// Rebuilds the route that a jump search found, and gives its cost.
    pub fn trace_jumps(&self, start: Point, route: &mut Polyline) -> Result<u64> {
        let end = self.best().expect("the search has found a goal");
        let (mut point, mut arrival) = (end.point, end.arrival);
        route.set([point])?;
        loop {
            for (direction, steps) in arrival.legs().into_iter().rev() {
                point = point.moved(direction, -(steps as i32));
                route.push(point)?;
            }
            if point == start {
                route.reverse();
                return Ok(end.cost);
            }
            let first = (self.labels.chunks.of(ChunkId::of(point)) as usize - 1) * CHUNK_CELLS;
            arrival = self.arrivals[first + Offset::of(point).index()];
        }
    }
}
