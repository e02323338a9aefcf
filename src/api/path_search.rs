//! A route that is searched for a slice at a time.

use std::sync::Arc;

use super::Navigator;
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::memory::copied;
use crate::query::{self, PathOptions, Route, Slice};
use crate::search::{Scratch, Terrain, Units};

/// Threads bound how many scratches other queries need, but any number of searches can be paused.
const SPARE_SCRATCH: usize = 4;

/// A request for a route that is answered over several calls, for a game with a frame budget.
///
/// It holds no lock between slices. An edit in between makes it start over, so its route is
/// always the one that [`Navigator::find_path`] would give at the moment it finishes.
#[derive(Debug)]
pub struct PathSearch {
    navigator: Arc<Navigator>,
    start: Cell,
    goal: Cell,
    options: PathOptions<'static>,
    /// The occupied cells, the allies and the zones of control.
    units: [Vec<Cell>; 3],
    /// The search in progress, and the revision of the navigator that it belongs to.
    paused: Option<(Box<Scratch>, Slice, u64)>,
    restarts: u32,
}

impl PathSearch {
    /// A request that has not begun. It may be neither greedy nor from any start.
    pub fn new(
        navigator: Arc<Navigator>,
        start: Cell,
        goal: Cell,
        options: &PathOptions,
    ) -> Result<Self> {
        if options.greedy || options.any_start {
            return Err(Error::Invalid(
                "a search in slices can be neither greedy nor from any start",
            ));
        }
        // A grid that is gone is reported now, not at the first slice.
        navigator.readiness()?;
        let units =
            [copied(options.occupied)?, copied(options.allies)?, copied(options.controlled)?];
        let options = options.among(Units::default());
        Ok(Self { navigator, start, goal, options, units, paused: None, restarts: 0 })
    }

    /// Expands at most `budget` cells, and tells whether `route` now has the answer. Advancing a
    /// finished search asks the same question again.
    pub fn advance(&mut self, budget: u32, route: &mut Route) -> Result<bool> {
        let Self { navigator, start, goal, options, units, paused, restarts } = self;
        let [occupied, allies, controlled] = units;
        navigator.with_world(|grid, derived, pool| {
            let (mut scratch, mut slice) = match paused.take() {
                Some((scratch, slice, revision)) if revision == derived.revision => {
                    (scratch, slice)
                }
                Some((scratch, ..)) => {
                    *restarts = restarts.saturating_add(1);
                    (scratch, Slice::whole())
                }
                None => (pool.take()?, Slice::whole()),
            };
            slice.budget = budget.into();
            let (terrain, options) = (
                Terrain::new(grid, &derived.tables),
                options.among(Units { occupied, allies, controlled }),
            );
            query::find_path(
                &terrain,
                &mut scratch,
                (*start, &[*goal]),
                &options,
                &mut slice,
                route,
            )?;
            if slice.is_paused() {
                *paused = Some((scratch, slice, derived.revision));
            } else {
                pool.give_back(scratch, SPARE_SCRATCH);
            }
            Ok(paused.is_none())
        })
    }

    /// How often an edit has made it start over. A game that edits every frame can raise the
    /// budget when this grows.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }
}
