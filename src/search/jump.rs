//! Expansion by jumps: Harabor and Grastien, "Improving Jump Point Search" (ICAPS 2014).
//!
//! A route between two nodes is a *walk* and then a *ray*. The walk goes cell by cell along a
//! diagonal (without diagonals, along y). From each of its cells, rays are read from the tables,
//! and only the cells where they stop become nodes.

use super::best_first::MOST_OFFERS;
use super::{Arrival, Node, Offers, Place, Problem, Search, Target, Terrain, Visit};
use crate::derived::{Jump, forced_after_diagonal, needed_among_costs};
use crate::error::Result;
use crate::geometry::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::geometry::{Direction, Moves, Point, Polyline};
use crate::grid::Frame;
use crate::rules::{Diagonals, MovementRules};

/// A walk that goes on for this long becomes a node.
const LONGEST_WALK: u8 = 31;
/// So does one that has found this many rays of use, most of which may never be needed.
const RAYS_PER_WALK: usize = 6;
const _: () = assert!(4 + 8 * LONGEST_WALK as usize <= MOST_OFFERS);

pub(crate) struct JumpSearch<'a, T> {
    frame: Frame,
    rules: MovementRules,
    jumps: &'a [[Jump; 4]],
    moves: &'a [Moves],
    costs: &'a [u16],
    rough: &'a [bool],
    target: T,
    longest_walk: u8,
    /// The rays of this expansion that end somewhere of use, as the arrivals that they make.
    live: [Arrival; MOST_OFFERS],
}

impl<'a, T: Target> JumpSearch<'a, T> {
    /// `span` is about how many cells the route will cover.
    pub fn new(terrain: &Terrain<'a>, target: T, span: u64) -> Self {
        let Terrain { grid, tables, frame } = *terrain;
        Self {
            frame,
            rules: tables.rules,
            jumps: tables.jumps.cells(),
            moves: &tables.moves,
            costs: grid.costs().values(),
            rough: tables.rough.values(),
            target,
            // A short route should not pay for walking far across open ground.
            longest_walk: (span / 4).clamp(2, LONGEST_WALK.into()) as u8,
            live: [Arrival::default(); MOST_OFFERS],
        }
    }

    /// Every cell that a walk or ray enters costs the same as the first.
    #[inline(always)]
    fn cell_cost(&self, index: usize) -> u32 {
        self.costs.get(index).map_or(1, |&cost| cost.into())
    }

    /// The ray from a cell, cut short where the target wants it to stop.
    #[cold]
    fn ray_to_stop(&self, place: Place, direction: Direction, jump: Jump) -> Jump {
        match self.target.stop_on_ray(place.site(), direction, jump.steps.into()) {
            // The stop must count even if nothing leads on from it.
            Some(steps) => Jump { steps: steps as u8, onward: Moves::ALL },
            None => jump,
        }
    }

    /// Notes the rays from the end of a walk that are `wanted` and of use.
    #[inline(always)]
    fn cast<const N: usize>(
        &mut self,
        count: &mut usize,
        (place, index): (Place, usize),
        walk: (Direction, u8),
        rays: [Direction; N],
        wanted: Moves,
    ) {
        let mut jumps = rays.map(|ray| self.jumps[index][ray as usize]);
        if self.target.is_in_line(place.site()) {
            jumps = std::array::from_fn(|n| self.ray_to_stop(place, rays[n], jumps[n]));
        }
        for (ray, Jump { steps, onward }) in rays.into_iter().zip(jumps) {
            let directions = ray as u8 | (walk.0 as u8) << 4;
            self.live[*count % MOST_OFFERS] =
                Arrival { ray: steps, onward, walk: walk.1, directions };
            *count += usize::from(onward.any() & wanted.has(ray));
        }
    }

    #[inline(always)]
    fn walk(
        &mut self,
        count: &mut usize,
        (mut place, mut index): (Place, usize),
        direction: Direction,
        rays: [Direction; 2],
        (mut cost, offers): (u64, &mut Offers),
    ) {
        let step =
            self.rules.step_cost(direction, self.cell_cost(self.frame.beside(index, direction)));
        let cuts_corners =
            direction.is_diagonal() && self.rules.diagonals != Diagonals::NoCornerCutting;
        let natural = Moves::of(direction) | Moves::of(rays[0]) | Moves::of(rays[1]);
        let enough = *count + RAYS_PER_WALK;
        for walk in 1.. {
            (place, index) = (place.moved(direction, 1), self.frame.beside(index, direction));
            let moves = self.moves[index];
            let forced =
                if self.rough.get(index) == Some(&true) || self.target.stops_at(place.site()) {
                    Moves::ALL
                } else if cuts_corners {
                    forced_after_diagonal(self.frame, self.moves, index, direction)
                } else {
                    Moves::NONE
                };
            if forced.any() || walk == self.longest_walk || *count >= enough {
                let directions = (direction as u8) << 4;
                self.live[*count % MOST_OFFERS] =
                    Arrival { ray: 0, onward: natural | forced, walk, directions };
                *count += 1;
                return;
            }
            // Each cell on the rim of a patch of one cost walks across it, so there labels must stop
            // the walks that repeat others. Elsewhere that costs more than it saves.
            if !self.rough.is_empty() {
                cost += step;
                if cost >= offers.labels.get(index) {
                    return;
                }
                offers.labels.set(index, cost);
            }
            self.cast(count, (place, index), (direction, walk), rays, Moves::ALL);
            if !moves.has(direction) {
                return;
            }
        }
    }
}

impl<T: Target> Problem for JumpSearch<'_, T> {
    #[inline(always)]
    fn index(&self, place: Place) -> usize {
        place.index(&self.frame)
    }

    #[inline(always)]
    fn estimate(&self, place: Place) -> u64 {
        self.target.estimate(place)
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        self.target.visit(node)
    }

    #[inline(always)]
    fn expand(&mut self, node: Node, index: usize, offers: &mut Offers) -> Result<()> {
        offers.arrivals[index] = node.arrival;
        let (from, mut onward, count) =
            ((node.place, index), node.arrival.onward & self.moves[index], &mut 0);
        if self.rough.get(index) == Some(&true)
            && !self.target.stops_at(node.site())
            && let Some((last, _)) = node.arrival.legs().into_iter().rfind(|&(_, steps)| steps > 0)
        {
            onward =
                needed_among_costs(self.frame, (self.moves, self.costs), self.rules, index, last);
        }
        // Each direction is spelt out, so that each is compiled with its offsets folded in.
        if self.rules.has_diagonals() {
            self.cast(count, from, (East, 0), Direction::SIDES, onward);
            for direction in (onward & Moves::DIAGONALS).iter() {
                match direction {
                    NorthEast => {
                        self.walk(count, from, NorthEast, [North, East], (node.cost, offers))
                    }
                    NorthWest => {
                        self.walk(count, from, NorthWest, [North, West], (node.cost, offers))
                    }
                    SouthWest => {
                        self.walk(count, from, SouthWest, [South, West], (node.cost, offers))
                    }
                    _ => self.walk(count, from, SouthEast, [South, East], (node.cost, offers)),
                }
            }
        } else {
            self.cast(count, from, (East, 0), [East, West], onward);
            for direction in (onward & (Moves::of(North) | Moves::of(South))).iter() {
                self.walk(count, from, direction, [East, West], (node.cost, offers));
            }
        }
        for &arrival in &self.live[..*count] {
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

impl Terrain<'_> {
    /// Rebuilds the route that a jump search found.
    pub fn trace_jumps(
        &self,
        search: &Search,
        start: Point,
        end: Node,
        route: &mut Polyline,
    ) -> Result<()> {
        let (mut site, mut arrival) = (end.site(), end.arrival);
        route.set([site])?;
        while site != start {
            for (direction, steps) in arrival.legs().into_iter().rev() {
                site = site.moved(direction, -(steps as i32));
                route.push(site)?;
            }
            arrival = search.arrivals[self.frame.index(site)];
        }
        route.reverse();
        Ok(())
    }
}
