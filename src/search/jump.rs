//! Expansion by jumps: Harabor and Grastien, "Improving Jump Point Search" (ICAPS 2014).
//!
//! A route between two nodes is a *walk* and then a *ray*. The walk goes along a
//! diagonal (without diagonals, along y). From its junctions, rays are read from the tables,
//! and only the cells where they stop become nodes.

use super::best_first::MOST_OFFERS;
use super::{Arrival, Heuristic, Node, Offers, Place, Problem, Search, Stops, Terrain, Visit};
use crate::derived::{Jump, Junctions, forced_after_diagonal};
use crate::error::Result;
use crate::geometry::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::geometry::{Direction, Moves, Point, Polyline};
use crate::grid::Frame;
use crate::rules::MovementRules;

/// A walk that goes on for this long becomes a node.
const LONGEST_WALK: u8 = 31;
/// So does one that has found this many rays of use, most of which may never be needed.
const RAYS_PER_WALK: usize = 6;
const _: () = assert!(4 + 4 * (RAYS_PER_WALK + 2) <= MOST_OFFERS);

/// The ends of one expansion's rays and walks that are of use.
struct Ends {
    arrivals: [Arrival; MOST_OFFERS],
    count: usize,
}

impl Ends {
    /// Without a branch, as which rays are of use cannot be predicted.
    #[inline(always)]
    fn add(&mut self, arrival: Arrival, is_of_use: bool) {
        self.arrivals[self.count % MOST_OFFERS] = arrival;
        self.count += usize::from(is_of_use);
    }
}

pub(crate) struct JumpSearch<'a, V, H, S> {
    frame: Frame,
    rules: MovementRules,
    jumps: &'a [[Jump; 4]],
    junctions: &'a Junctions,
    moves: &'a [Moves],
    costs: &'a [u32],
    rough: &'a [bool],
    visit: V,
    heuristic: H,
    stops: S,
    longest_walk: u8,
}

impl<'a, V, H, S: Stops> JumpSearch<'a, V, H, S> {
    /// `span` is about how many cells the route will cover.
    pub fn new(terrain: &Terrain<'a>, (visit, heuristic, stops): (V, H, S), span: u64) -> Self {
        let Terrain { grid, tables, frame, .. } = *terrain;
        Self {
            frame,
            rules: tables.rules,
            jumps: tables.jumps.cells(),
            junctions: &tables.jumps.junctions,
            moves: &tables.moves,
            costs: grid.costs().values(),
            rough: tables.rough.values(),
            visit,
            heuristic,
            stops,
            // A short route should not pay for walking far across open ground.
            longest_walk: (span / 4).clamp(2, LONGEST_WALK.into()) as u8,
        }
    }

    /// Every cell that a walk or ray enters costs the same as the first.
    #[inline(always)]
    fn cell_cost(&self, index: usize) -> u32 {
        self.costs.get(index).copied().unwrap_or(1)
    }

    /// The ray from a cell, cut short where the request wants it to stop.
    #[cold]
    fn ray_to_stop(&self, place: Place, direction: Direction, jump: Jump) -> Jump {
        match self.stops.first_on_ray(place.site(), direction, jump.steps.into()) {
            // The stop must count even if nothing leads on from it.
            Some(steps) => Jump { steps: steps as u8, onward: Moves::ALL },
            None => jump,
        }
    }

    /// Notes the rays from the end of a walk that are `wanted` and of use.
    #[inline(always)]
    fn cast<const N: usize>(
        &self,
        ends: &mut Ends,
        (place, index): (Place, usize),
        walk: (Direction, u8),
        rays: [Direction; N],
        (wanted, is_in_line): (Moves, bool),
    ) {
        let mut jumps = rays.map(|ray| self.jumps[index][ray as usize]);
        if is_in_line {
            jumps = std::array::from_fn(|n| self.ray_to_stop(place, rays[n], jumps[n]));
        }
        for (ray, Jump { steps, onward }) in rays.into_iter().zip(jumps) {
            let directions = ray as u8 | (walk.0 as u8) << 4;
            ends.add(
                Arrival { ray: steps, onward, walk: walk.1, directions },
                onward.any() & wanted.has(ray),
            );
        }
    }

    #[inline(always)]
    fn walk(
        &self,
        ends: &mut Ends,
        from: (Place, usize),
        direction: Direction,
        rays: [Direction; 2],
        (cost, offers): (u64, &mut Offers),
    ) {
        let natural = Moves::of(direction) | Moves::of(rays[0]) | Moves::of(rays[1]);
        let in_line = self.stops.in_line(from.0.site(), direction);
        let mut ahead =
            (self.junctions.ahead(from.0.site(), direction) | in_line | 1 << self.longest_walk)
                & !1;
        let enough = ends.count + RAYS_PER_WALK;
        loop {
            let walk = ahead.trailing_zeros();
            ahead &= ahead - 1;
            let (place, is_in_line) = (from.0.moved(direction, walk), in_line >> walk & 1 != 0);
            let index = from.1.wrapping_add_signed(self.frame.offset(direction) * walk as isize);
            let forced = if self.rough.get(index) == Some(&true)
                || is_in_line && self.stops.stops_at(place.site())
            {
                Moves::ALL
            } else if direction.is_diagonal() && self.rules.cuts_corners() {
                forced_after_diagonal(self.frame, self.moves, index, direction)
            } else {
                Moves::NONE
            };
            if forced.any() || walk == self.longest_walk.into() || ends.count >= enough {
                let (onward, directions) = (natural | forced, (direction as u8) << 4);
                return ends.add(Arrival { ray: 0, onward, walk: walk as u8, directions }, true);
            }
            // A junction that was passed at no higher cost has had its rays cast.
            let cost =
                cost + u64::from(walk) * self.rules.step_cost(direction, self.cell_cost(index));
            if cost >= offers.labels.get(index) {
                return;
            }
            offers.labels.set(index, cost);
            self.cast(
                ends,
                (place, index),
                (direction, walk as u8),
                rays,
                (Moves::ALL, is_in_line),
            );
            if !self.moves[index].has(direction) {
                return;
            }
        }
    }
}

impl<V: FnMut(Node) -> Visit, H: Heuristic, S: Stops> Problem for JumpSearch<'_, V, H, S> {
    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        node.place.index(&self.frame)
    }

    #[inline(always)]
    fn estimate(&self, node: Node) -> u64 {
        self.heuristic.estimate(node.place)
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        (self.visit)(node)
    }

    #[inline(always)]
    fn expand(&mut self, node: Node, index: usize, offers: &mut Offers) -> Result<()> {
        offers.arrivals[index] = node.arrival;
        let (from, onward) = ((node.place, index), node.arrival.onward & self.moves[index]);
        let ends = &mut Ends { arrivals: [Arrival::default(); MOST_OFFERS], count: 0 };
        let is_in_line = self.stops.is_in_line(node.site());
        // Each direction is spelt out, so that each is compiled with its offsets folded in.
        if self.rules.has_diagonals() {
            self.cast(ends, from, (East, 0), Direction::SIDES, (onward, is_in_line));
            for direction in (onward & Moves::DIAGONALS).iter() {
                match direction {
                    NorthEast => {
                        self.walk(ends, from, NorthEast, [North, East], (node.cost, offers))
                    }
                    NorthWest => {
                        self.walk(ends, from, NorthWest, [North, West], (node.cost, offers))
                    }
                    SouthWest => {
                        self.walk(ends, from, SouthWest, [South, West], (node.cost, offers))
                    }
                    _ => self.walk(ends, from, SouthEast, [South, East], (node.cost, offers)),
                }
            }
        } else {
            self.cast(ends, from, (East, 0), [East, West], (onward, is_in_line));
            for direction in (onward & (Moves::of(North) | Moves::of(South))).iter() {
                self.walk(ends, from, direction, [East, West], (node.cost, offers));
            }
        }
        for &arrival in &ends.arrivals[..ends.count] {
            let [(walk, walk_steps), (ray, ray_steps)] = arrival.legs();
            let place = node.place.moved(walk, walk_steps).moved(ray, ray_steps);
            let end = place.index(&self.frame);
            let cell_cost = self.cell_cost(end);
            let cost = u64::from(walk_steps) * self.rules.step_cost(walk, cell_cost)
                + u64::from(ray_steps) * self.rules.step_cost(ray, cell_cost);
            offers.offer(Node { cost: node.cost + cost, place, arrival }, end, true);
        }
        Ok(())
    }
}

impl Search {
    /// Rebuilds the route that a jump search found, and gives its cost.
    pub fn trace_jumps(
        &self,
        terrain: &Terrain,
        start: Point,
        route: &mut Polyline,
    ) -> Result<u64> {
        let end = self.best().expect("the search has found a goal");
        let (mut site, mut arrival) = (end.site(), end.arrival);
        route.set([site])?;
        while site != start {
            for (direction, steps) in arrival.legs().into_iter().rev() {
                site = site.moved(direction, -(steps as i32));
                route.push(site)?;
            }
            arrival = self.arrivals[terrain.frame.index(site)];
        }
        route.reverse();
        Ok(end.cost)
    }
}
