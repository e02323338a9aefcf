//! What a request that is answered over several calls keeps between them.

use std::sync::Arc;

use super::Navigator;
use super::walker::Pinned;
use super::world::World;
use crate::error::Result;
use crate::geometry::Cell;
use crate::memory::copied;
use crate::query::PathOptions;
use crate::search::Scratch;

/// Threads bound how many scratches other queries need, but any number of requests can be paused.
const SPARE_SCRATCH: usize = 4;

#[derive(Debug)]
pub(super) struct Sliced {
    pub navigator: Arc<Navigator>,
    pub goals: Vec<Cell>,
    options: PathOptions<'static>,
    /// The occupied cells, the allies and the zones of control.
    units: [Vec<Cell>; 3],
}

/// The work in progress, and the state that it began on.
#[derive(Debug)]
pub(super) struct Work {
    pub pinned: Pinned,
    pub scratch: Box<Scratch>,
}

impl Sliced {
    /// Nothing here grows with the grid.
    pub fn new(navigator: Arc<Navigator>, goals: &[Cell], options: &PathOptions) -> Result<Self> {
        // A grid that is gone is reported now, not at the first slice.
        navigator.walker.world()?;
        let units =
            [copied(options.occupied)?, copied(options.allies)?, copied(options.controlled)?];
        Ok(Self { navigator, goals: copied(goals)?, options: options.among([&[]; 3]), units })
    }

    pub fn options(&self) -> PathOptions<'_> {
        self.options.among(self.units.each_ref().map(Vec::as_slice))
    }

    pub fn begin(&self, world: &World) -> Result<Work> {
        Ok(Work { pinned: self.navigator.walker.pin(world)?, scratch: world.scratch.take()? })
    }
}

impl Work {
    /// Lets go of its state, and gives its memory back to the grid.
    pub fn end(self, world: &World) {
        world.scratch.give_back(self.scratch, SPARE_SCRATCH);
    }
}
