//! One kind of unit's view of a grid.

use std::sync::Arc;

use super::walker::{CHUNK_WORK, Walker};
use super::{NavGrid, RouteBatch, workers};
use crate::agent::{Agent, Fit};
use crate::derived::Tables;
use crate::error::Result;
use crate::geometry::Cell;
use crate::grid::Selection;
use crate::query::{
    self, Budget, MovementRange, PathOptions, RangeOptions, Readiness, Route, Slice,
};
use crate::rules::MovementRules;
use crate::search::{Context, Scratch, ScratchPool};

/// Answers queries on a grid under one set of movement rules, and follows the grid's edits.
///
/// Any number of threads may use one navigator. It does not keep its grid alive: once that is
/// dropped, queries give [`GridGone`](crate::error::Error::GridGone).
#[derive(Debug)]
pub struct Navigator {
    pub(super) walker: Arc<Walker>,
}

impl Navigator {
    /// A navigator for `grid`, with its tables built, or shared with one like it. Its agent covers
    /// one cell, and every kind of terrain is the same to it.
    pub fn new(grid: &NavGrid, rules: MovementRules) -> Result<Self> {
        Self::for_agent(grid, rules, Agent::default())
    }

    /// As [`Self::new`], for any agent. Routes, ranges and fields name its anchor, the least corner.
    pub fn for_agent(grid: &NavGrid, rules: MovementRules, agent: Agent) -> Result<Self> {
        Self::for_fit(grid, rules, agent.checked(rules)?)
    }

    /// As [`Self::for_agent`], as if the grid had no walls, costs or zones. It suits routes that
    /// are drawn rather than walked. The agent's size and terrain costs still apply.
    pub fn over_open_cells(grid: &NavGrid, rules: MovementRules, agent: Agent) -> Result<Self> {
        let mut fit = agent.checked(rules)?;
        fit.open_cells_only = true;
        Self::for_fit(grid, rules, fit)
    }

    fn for_fit(grid: &NavGrid, rules: MovementRules, fit: Fit) -> Result<Self> {
        let walker = Walker::new(&grid.world, Tables::new(rules, fit))?;
        walker.tables.get(&grid.world)?;
        Ok(Self { walker })
    }

    /// Finds a cheapest route, both ends included.
    pub fn find_path(
        &self,
        start: Cell,
        goal: Cell,
        options: &PathOptions,
        route: &mut Route,
    ) -> Result<()> {
        self.find_nearest(start, &[goal], options, route)
    }

    /// Finds a route to whichever goal is cheapest, in one search. [`Route::goal`] tells which.
    pub fn find_nearest(
        &self,
        start: Cell,
        goals: &[Cell],
        options: &PathOptions,
        route: &mut Route,
    ) -> Result<()> {
        self.search(|context, scratch| {
            query::find_path(context, scratch, (start, goals), options, &mut Slice::whole(), route)
        })
    }

    /// Finds a route for each start and goal, across the cores, all on one state of the grid.
    pub fn find_paths(
        &self,
        requests: &[[Cell; 2]],
        options: &PathOptions,
        batch: &mut RouteBatch,
    ) -> Result<()> {
        options.check(1)?;
        let ends = |place: usize| (requests[place][0], &requests[place][1..]);
        self.find_batch(requests.len(), ends, options, batch)
    }

    /// As [`Self::find_paths`], from each start to whichever of `goals` is cheapest for it.
    pub fn find_nearest_paths(
        &self,
        starts: &[Cell],
        goals: &[Cell],
        options: &PathOptions,
        batch: &mut RouteBatch,
    ) -> Result<()> {
        options.check(goals.len())?;
        self.find_batch(starts.len(), |place| (starts[place], goals), options, batch)
    }

    fn find_batch<'a>(
        &self,
        count: usize,
        ends: impl Fn(usize) -> (Cell, &'a [Cell]) + Sync,
        options: &PathOptions,
        batch: &mut RouteBatch,
    ) -> Result<()> {
        self.query(|context, pool| {
            workers::for_each_run(batch.resize(count)?, |first, routes| {
                pool.lend(|scratch| {
                    routes.iter_mut().zip(first..).try_for_each(|(route, place)| {
                        let slice = &mut Slice::whole();
                        query::find_path(context, scratch, ends(place), options, slice, route)
                    })
                })
            })
        })
    }

    /// Spends time now, and 16 or 32 bytes a cell, to speed routes up. Routes stay cheapest
    /// after any edit.
    ///
    /// With a `budget` it stops after about that many cells' worth of work, and the next call
    /// carries on. Other threads can edit and query meanwhile.
    pub fn prepare(&self, budget: Option<u64>) -> Result<Readiness> {
        self.walker.prepare(budget.unwrap_or(u64::MAX))
    }

    /// What [`Self::prepare`] has done, and whether edits have undone it.
    pub fn readiness(&self) -> Result<Readiness> {
        self.walker.readiness()
    }

    /// Does about `budget` cells' worth of the repair that the next query would begin with, and
    /// tells whether none is left. It changes no result.
    pub fn catch_up(&self, budget: u64) -> Result<bool> {
        let chunks = budget.div_ceil(CHUNK_WORK).try_into().unwrap_or(usize::MAX);
        self.walker.tables.advance(&*self.walker.world()?, chunks)
    }

    /// Fills `range` with all that `budget` reaches, and tells whether a route may begin on the start.
    pub fn find_range(
        &self,
        start: Cell,
        budget: Budget,
        options: &RangeOptions,
        range: &mut MovementRange,
    ) -> Result<bool> {
        self.search(|context, scratch| range.find(context, scratch, (start, budget), options))
    }

    /// Whether a route joins two cells, with no search.
    pub fn is_reachable(&self, start: Cell, goal: Cell) -> Result<bool> {
        let mut areas = [0; 2];
        self.areas(&[start, goal], &mut areas)?;
        Ok(areas[0] > 0 && areas[0] == areas[1])
    }

    /// Writes each cell's connected area: a number above 0 that two open cells share exactly when
    /// a route joins them, and 0 for a cell that is not open. Any edit may change the numbers.
    pub fn areas(&self, cells: &[Cell], areas: &mut [u32]) -> Result<()> {
        self.query(|context, _| {
            Selection::Cells(cells).on(context.plane())?.check_count(areas.len())?;
            areas
                .iter_mut()
                .zip(cells)
                .for_each(|(area, &cell)| *area = query::area(context, cell));
            Ok(())
        })
    }

    /// The open cell nearest `cell` by open-ground distance; on a tie, the first row by row.
    pub fn nearest_open(&self, cell: Cell) -> Result<Option<Cell>> {
        self.query(|context, _| query::nearest_open(context, cell))
    }

    /// The cells one legal step away, in the order +x, -x, +z, -z and then the diagonals.
    pub fn neighbours(&self, cell: Cell) -> Result<impl Iterator<Item = Cell> + Clone + use<>> {
        self.query(|context, _| Ok(query::neighbours(context, cell)))
    }

    #[inline]
    pub(super) fn search<T>(
        &self,
        search: impl FnOnce(&Context, &mut Scratch) -> Result<T>,
    ) -> Result<T> {
        self.query(|context, pool| pool.lend(|scratch| search(context, scratch)))
    }

    #[inline]
    pub(super) fn query<T>(
        &self,
        query: impl FnOnce(&Context, &ScratchPool) -> Result<T>,
    ) -> Result<T> {
        let world = self.walker.world()?;
        query(&self.walker.pin(&world)?.context(), &world.scratch)
    }
}
