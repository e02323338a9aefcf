//! A navigator's questions about where building would cut routes.

use super::Navigator;
use crate::building::{self, CutCells};
use crate::error::Result;
use crate::geometry::Cell;
use crate::grid::Edge;

impl Navigator {
    /// Finds, in one pass, every cell where building would cut one of `starts` off from `goal`.
    pub fn find_cut_cells(&self, starts: &[Cell], goal: Cell) -> Result<CutCells> {
        self.search(|context, scratch| {
            building::find_cut_cells(context, &mut scratch.search, starts, goal)
        })
    }

    /// Whether a start that has a route to `goal` would have none, were all of `cells` blocked and
    /// all of `edges` walled. The grid is not touched, and what lies outside it is ignored.
    pub fn would_cut(
        &self,
        starts: &[Cell],
        goal: Cell,
        cells: &[Cell],
        edges: &[Edge],
    ) -> Result<bool> {
        self.search(|context, scratch| {
            building::would_cut(context, &mut scratch.search, (starts, goal), cells, edges)
        })
    }
}
