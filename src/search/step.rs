//! Expansion cell by cell, which wins where jumps would be short.

use super::labels::Labels;
use super::{Node, Problem, Search, Target, Terrain, Visit};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point, Polyline};

pub(crate) struct StepSearch<'a, T> {
    pub terrain: Terrain<'a>,
    pub target: T,
}

impl<T: Target> StepSearch<'_, T> {
    /// The directions in which a step from `node` is an improvement.
    ///
    /// Testing all of them without a branch costs less than mispredicting each.
    #[inline(always)]
    fn improving(&self, node: Node, labels: &Labels, directions: &[Direction]) -> Moves {
        directions.iter().fold(Moves::NONE, |improving, &direction| {
            let next = self.terrain.frame.beside(node.index(), direction);
            let cost = node.cost + self.terrain.step_cost(direction, next);
            improving | Moves::of(direction).when(cost < labels.get(next))
        })
    }
}

impl<T: Target> Problem for StepSearch<'_, T> {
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
            let cost = node.cost + self.terrain.step_cost(direction, index);
            let next = Node::new(node.site().moved(direction, 1), index, cost, tables.moves[index]);
            search.push(next, self.target.estimate(next))?;
        }
        Ok(())
    }
}

/// Rebuilds the route to `end` from the labels alone, going straight wherever that is cheapest.
pub(crate) fn trace_back(
    terrain: &Terrain,
    labels: &Labels,
    end: Point,
    route: &mut Polyline,
) -> Result<()> {
    let (mut site, mut index) = (end, terrain.frame.index(end));
    let mut heading = Direction::South;
    route.set([site])?;
    while labels.get(index) > 0 {
        let moves = terrain.tables.moves[index];
        let leads_back = |&direction: &Direction| {
            let before = labels.get(terrain.frame.beside(index, direction));
            let step = terrain.step_cost(direction, index);
            moves.has(direction) && labels.get(index).checked_sub(step) == Some(before)
        };
        if !leads_back(&heading) {
            route.push(site)?;
            heading = moves.iter().find(leads_back).expect("a labelled cell has a predecessor");
        }
        (site, index) = (site.moved(heading, 1), terrain.frame.beside(index, heading));
    }
    route.push(site)?;
    route.reverse();
    Ok(())
}
