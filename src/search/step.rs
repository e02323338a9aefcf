//! Expansion cell by cell, which wins where jumps would be short.

use super::labels::Labels;
use super::{Node, Problem, Search, Target, Terrain, Visit};
use crate::error::Result;
use crate::geometry::{Direction, Moves};

pub(crate) struct StepSearch<'a, T, P> {
    pub terrain: Terrain<'a>,
    pub target: T,
    /// The cost of a step in a direction, from one index to another.
    pub price: P,
}

impl<T: Target, P: Fn(Direction, usize, usize) -> u64> StepSearch<'_, T, P> {
    /// The directions in which a step from `node` is an improvement.
    ///
    /// Testing all of them without a branch costs less than mispredicting each.
    #[inline(always)]
    fn improving(&self, node: Node, labels: &Labels, directions: &[Direction]) -> Moves {
        directions.iter().fold(Moves::NONE, |improving, &direction| {
            let next = self.terrain.frame.beside(node.index(), direction);
            let cost = node.cost + (self.price)(direction, node.index(), next);
            improving | Moves::of(direction).when(cost < labels.get(next))
        })
    }
}

impl<T: Target, P: Fn(Direction, usize, usize) -> u64> Problem for StepSearch<'_, T, P> {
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
        let Terrain { tables, frame, .. } = self.terrain;
        let improving = if tables.rules.has_diagonals() {
            self.improving(node, &search.labels, &Direction::ALL)
        } else {
            self.improving(node, &search.labels, &Direction::SIDES)
        };
        for direction in (improving & node.onward).iter() {
            let index = frame.beside(node.index(), direction);
            let cost = node.cost + (self.price)(direction, node.index(), index);
            let next = Node::new(node.site().moved(direction, 1), index, cost, tables.moves[index]);
            search.push(next, self.target.estimate(next))?;
        }
        Ok(())
    }
}
