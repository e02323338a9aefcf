//! A route that is searched for a slice at a time.

use std::sync::Arc;

use super::Navigator;
use super::sliced::{Sliced, Work};
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::query::{self, Outcome, PathOptions, Route, Slice};

/// A request for a route that is answered over several calls, for a game with a frame budget.
///
/// It works on the state of the grid at its first slice, whatever is edited afterwards. If the
/// route that it finds there can no longer be walked, it searches again.
#[derive(Debug)]
pub struct PathSearch {
    request: Sliced,
    start: Cell,
    /// Which goal the last slice reached.
    goal: Option<usize>,
    paused: Option<(Work, Slice)>,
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
        Ok(Self {
            request: Sliced::new(navigator, goals, options)?,
            start,
            goal: None,
            paused: None,
            restarts: 0,
        })
    }

    /// Expands at most `budget` cells, and tells whether `route` now has the answer. Advancing a
    /// finished search asks the same question again.
    pub fn advance(&mut self, budget: u32, route: &mut Route) -> Result<bool> {
        let (request, options) = (&self.request, self.request.options());
        let world = request.navigator.walker.world()?;
        let (mut work, mut slice) = match self.paused.take() {
            Some(paused) => paused,
            None => (request.begin(&world)?, Slice::whole()),
        };
        slice.budget = budget.into();
        let ends = (self.start, &request.goals[..]);
        query::find_path(
            &work.pinned.context(),
            &mut work.scratch,
            ends,
            &options,
            &mut slice,
            route,
        )?;
        self.goal = route.goal();
        if slice.is_paused() {
            self.paused = Some((work, slice));
            return Ok(false);
        }
        let began = work.pinned.tables.following.revision;
        work.end(&world);
        let now = request.navigator.walker.pin(&world)?;
        if now.tables.following.revision == began
            || query::can_walk(&now.context(), &route.line, options.any_start)
        {
            return Ok(true);
        }
        route.fail(Outcome::LimitReached);
        (route.goal, self.goal, self.restarts) = (None, None, self.restarts.saturating_add(1));
        Ok(false)
    }

    /// The [`Route::goal`] of the last slice.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// How often it has searched again, as edits had barred the route that it found.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }
}
