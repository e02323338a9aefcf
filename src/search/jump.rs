//! Expansion by jumps: Harabor and Grastien, "Improving Jump Point Search" (ICAPS 2014).
//!
//! A route between two nodes is a *walk* and then a *ray*. The walk goes cell by cell along a
//! diagonal (without diagonals, along y). From each of its cells, rays are read from the tables,
//! and only the cells where they stop become nodes.

use super::{Node, Problem, Search, Target, Terrain, Visit};
use crate::derived::{Jump, forced_after_diagonal};
use crate::error::Result;
use crate::geometry::{AxisOrder, Direction, Moves, Point, Polyline};
use crate::rules::Diagonals;

/// A walk this long becomes a node, so that a short route never walks across a large map.
const LONGEST_WALK: usize = 16;

pub(crate) struct JumpSearch<'a, T> {
    terrain: Terrain<'a>,
    jumps: &'a [[Jump; 4]],
    moves: &'a [Moves],
    target: T,
    found: [Node; 256],
    count: usize,
}

impl<'a, T: Target> JumpSearch<'a, T> {
    pub fn new(terrain: Terrain<'a>, target: T) -> Self {
        let (jumps, moves) = (terrain.tables.jumps.cells(), &terrain.tables.moves[..]);
        Self { terrain, jumps, moves, target, found: [Node::default(); 256], count: 0 }
    }

    #[inline(always)]
    fn keep(&mut self, node: Node, wanted: bool) {
        self.found[self.count % 256] = node;
        self.count += usize::from(wanted);
    }

    #[inline(always)]
    fn cast(
        &mut self,
        site: Point,
        index: usize,
        cost: u64,
        unit: u64,
        direction: Direction,
        wanted: bool,
    ) {
        let Jump { steps, mut onward } = self.jumps[index][direction as usize % 4];
        let mut steps = u32::from(steps);
        let mut live = onward.any();
        let offset = self.terrain.frame.offset(direction);
        if let Some(stop) = self.target.stop_on_ray(site, direction, steps) {
            (steps, live) = (stop, true);
            onward = self.moves[index.wrapping_add_signed(offset * stop as isize)];
        }
        let end = index.wrapping_add_signed(offset * steps as isize);
        let cost = cost + u64::from(steps) * unit;
        self.keep(Node::new(site.moved(direction, steps as i32), end, cost, onward), live & wanted);
    }

    #[inline(always)]
    fn walk(&mut self, from: Node, direction: Direction, rays: [Direction; 2]) {
        let Terrain { frame, tables, .. } = self.terrain;
        let cuts_corners =
            matches!(tables.rules.diagonals, Diagonals::PastOneCorner | Diagonals::Always);
        let natural = Moves::of(direction) | Moves::of(rays[0]) | Moves::of(rays[1]);
        let (mut site, mut index, mut cost) = (from.site(), from.index(), from.cost);
        let first = frame.beside(index, direction);
        let (step, unit) =
            (self.terrain.step_cost(direction, first), self.terrain.step_cost(rays[0], first));
        let mut left = LONGEST_WALK;
        loop {
            (site, index, cost) =
                (site.moved(direction, 1), frame.beside(index, direction), cost + step);
            let moves = self.moves[index];
            left -= 1;
            if tables.rough.get(index) || self.target.stops_at(site) {
                return self.keep(Node::new(site, index, cost, moves), true);
            }
            let forced = if cuts_corners {
                forced_after_diagonal(frame, self.moves, index, direction)
            } else {
                Moves::NONE
            };
            if left == 0 || forced.any() {
                return self.keep(Node::new(site, index, cost, moves & natural | forced), true);
            }
            self.cast(site, index, cost, unit, rays[0], true);
            self.cast(site, index, cost, unit, rays[1], true);
            if !moves.has(direction) {
                return;
            }
        }
    }

    #[inline(always)]
    fn cast_from(&mut self, node: Node, direction: Direction) {
        let unit =
            self.terrain.step_cost(direction, self.terrain.frame.beside(node.index(), direction));
        self.cast(
            node.site(),
            node.index(),
            node.cost,
            unit,
            direction,
            node.onward.has(direction),
        );
    }
}

impl<T: Target> Problem for JumpSearch<'_, T> {
    #[inline(always)]
    fn estimate(&self, node: Node) -> u64 {
        self.target.estimate(node)
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        self.target.visit(node)
    }

    #[inline(always)]
    fn expand(&mut self, node: Node, search: &mut Search) -> Result<()> {
        self.count = 0;
        self.cast_from(node, Direction::East);
        self.cast_from(node, Direction::West);
        if self.terrain.tables.rules.has_diagonals() {
            self.cast_from(node, Direction::North);
            self.cast_from(node, Direction::South);
            for direction in (node.onward & Moves::DIAGONALS).iter() {
                self.walk(node, direction, direction.sides());
            }
        } else {
            for direction in
                (node.onward & (Moves::of(Direction::North) | Moves::of(Direction::South))).iter()
            {
                self.walk(node, direction, [Direction::East, Direction::West]);
            }
        }
        for &next in &self.found[..self.count] {
            if search.improves(next) {
                search.parents[next.index()] = node.index;
                search.push(next, self.target.estimate(next))?;
            }
        }
        Ok(())
    }
}

impl Terrain<'_> {
    /// Rebuilds the route that a jump search found.
    pub fn trace_jumps(
        &self,
        search: &Search,
        (start, end): (Point, Point),
        route: &mut Polyline,
    ) -> Result<()> {
        let mut site = end;
        route.set([site])?;
        while site != start {
            let parent = self.frame.site_at(search.parents[self.frame.index(site)] as usize);
            route.push(AxisOrder::XLast.elbow(parent, site, self.tables.rules.has_diagonals()))?;
            route.push(parent)?;
            site = parent;
        }
        route.reverse();
        Ok(())
    }
}
