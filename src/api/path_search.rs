//! A route that is searched for a slice at a time.

use std::sync::Arc;

use super::Navigator;
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::memory::copied;
use crate::query::{self, PathOptions, Route, Slice};
use crate::search::{Scratch, Terrain};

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
    goals: Vec<Cell>,
    /// Which of them the last slice reached.
    goal: Option<usize>,
    options: PathOptions<'static>,
    /// The occupied cells, the allies and the zones of control.
    units: [Vec<Cell>; 3],
    /// The search in progress, and the revision of the navigator that it belongs to.
    paused: Option<(Box<Scratch>, Slice, u64)>,
    restarts: u32,
}

impl PathSearch {
    /// A request that has not begun. It may not be greedy.
    pub fn new(
        navigator: Arc<Navigator>,
        start: Cell,
        goal: Cell,
        options: &PathOptions,
    ) -> Result<Self> {
        Self::to_nearest(navigator, start, &[goal], options)
    }

    /// As [`Self::new`], to whichever goal is cheapest.
    pub fn to_nearest(
        navigator: Arc<Navigator>,
        start: Cell,
        goals: &[Cell],
        options: &PathOptions,
    ) -> Result<Self> {
        if options.greedy {
            return Err(Error::Invalid("a greedy route cannot be searched for in slices"));
        }
        // A grid that is gone is reported now, not at the first slice.
        navigator.readiness()?;
        let units =
            [copied(options.occupied)?, copied(options.allies)?, copied(options.controlled)?];
        let (goals, options) = (copied(goals)?, options.among([&[]; 3]));
        Ok(Self { navigator, start, goals, goal: None, options, units, paused: None, restarts: 0 })
    }

    /// Expands at most `budget` cells, and tells whether `route` now has the answer. Advancing a
    /// finished search asks the same question again.
    pub fn advance(&mut self, budget: u32, route: &mut Route) -> Result<bool> {
        let Self { navigator, start, goals, goal, options, units, paused, restarts } = self;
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
                options.among([occupied, allies, controlled]),
            );
            query::find_path(&terrain, &mut scratch, (*start, goals), &options, &mut slice, route)?;
            *goal = route.goal();
            if slice.is_paused() {
                *paused = Some((scratch, slice, derived.revision));
            } else {
                pool.give_back(scratch, SPARE_SCRATCH);
            }
            Ok(paused.is_none())
        })
    }

    /// The [`Route::goal`] of the last slice.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// How often an edit has made it start over. A game that edits every frame can raise the
    /// budget when this grows.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }
}
