//! One best-first loop, and the ways of expanding a node that it runs over.

mod best_first;
mod greedy;
mod jump;
mod labels;
mod probe;
mod queue;
mod scratch;
mod step;
mod target;

pub(crate) use best_first::{Halt, Node, Problem, Search, Visit};
pub(crate) use greedy::greedy_route;
pub(crate) use jump::JumpSearch;
pub(crate) use probe::{Progress, Race};
pub(crate) use scratch::{Scratch, ScratchPool};
pub(crate) use step::{StepSearch, trace_back};
pub(crate) use target::{OneGoal, Target};

use crate::derived::Tables;
use crate::geometry::{Direction, Point};
use crate::grid::{Frame, Grid};

/// A grid as one navigator sees it: all that a search reads.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub grid: &'a Grid,
    pub tables: &'a Tables,
    pub frame: Frame,
}

impl<'a> Terrain<'a> {
    pub fn new(grid: &'a Grid, tables: &'a Tables) -> Self {
        Self { grid, tables, frame: grid.frame() }
    }

    #[inline(always)]
    pub fn step_cost(&self, direction: Direction, entered: usize) -> u64 {
        self.tables.rules.step_cost(self.grid, direction, entered)
    }

    /// The least that any step costs.
    pub fn least_step(&self) -> u64 {
        u64::from(self.tables.rules.weights.straight()) * u64::from(self.grid.least_cost())
    }

    /// The node that a search from `site` begins with.
    pub fn start_node(&self, site: Point) -> Node {
        let index = self.frame.index(site);
        Node::new(site, index, 0, self.tables.moves[index])
    }
}
