//! A navigator's help for a unit that has been built over.

use super::Navigator;
use crate::building;
use crate::error::Result;
use crate::geometry::Cell;

impl Navigator {
    /// The nearest open cell that a unit on `cell` can get to through blocked cells and barred
    /// terrain, without crossing a wall or leaving its zone. An open cell gives itself, and a tie
    /// the first row by row.
    pub fn find_way_out(&self, cell: Cell) -> Result<Option<Cell>> {
        self.search(|context, scratch| building::find_way_out(context, &mut scratch.search, cell))
    }
}
