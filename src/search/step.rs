//! Expansion cell by cell, which wins where jumps would be short.

use super::{Heuristic, Node, Offers, Problem, Terrain, Visit};
use crate::error::Result;
use crate::geometry::{Direction, Moves};
use crate::grid::Frame;
use crate::rules::MovementRules;

pub(crate) struct StepSearch<'a, V, H> {
    frame: Frame,
    moves: &'a [Moves],
    costs: &'a [u32],
    rules: MovementRules,
    visit: V,
    heuristic: H,
}

impl<'a, V, H> StepSearch<'a, V, H> {
    pub fn new(terrain: &Terrain<'a>, visit: V, heuristic: H) -> Self {
        let Terrain { grid, tables, frame, .. } = *terrain;
        let (costs, rules) = (grid.costs().values(), tables.rules);
        Self { frame, moves: &tables.moves, costs, rules, visit, heuristic }
    }

    #[inline(always)]
    fn offer_all(
        &self,
        node: Node,
        index: usize,
        cost_at: impl Fn(usize) -> u32,
        offers: &mut Offers,
    ) {
        let moves = self.moves[index];
        // Spelt out, so that each direction is compiled with its offset and weight folded in.
        macro_rules! offer {
            ($($direction:ident),*) => {$(
                let next = self.frame.beside(index, Direction::$direction);
                let cost = node.cost + self.rules.step_cost(Direction::$direction, cost_at(next));
                let place = node.place.moved(Direction::$direction, 1);
                offers.offer(Node::new(place, cost), next, moves.has(Direction::$direction));
            )*};
        }
        offer!(East, North, West, South);
        if self.rules.has_diagonals() {
            offer!(NorthEast, NorthWest, SouthWest, SouthEast);
        }
    }
}

impl<V: FnMut(Node) -> Visit, H: Heuristic> Problem for StepSearch<'_, V, H> {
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
        if self.costs.is_empty() {
            self.offer_all(node, index, |_| 1, offers);
        } else {
            self.offer_all(node, index, |index| self.costs[index], offers);
        }
        Ok(())
    }
}
