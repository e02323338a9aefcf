//! One kind of unit's view of a grid.

use std::sync::{Arc, Weak};

use slotmap::DefaultKey;

use super::world::{Derived, Shared, World};
use super::{NavGrid, RouteBatch, workers};
use crate::agent::{Agent, Fit};
use crate::derived::Tables;
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::grid::{Grid, Selection};
use crate::query::{
    self, Budget, MovementRange, PathOptions, Preparation, RangeOptions, Readiness, Route, Slice,
};
use crate::rules::MovementRules;
use crate::search::{Scratch, ScratchPool, Terrain};

/// Answers queries on a grid under one set of movement rules, and follows the grid's edits.
///
/// Any number of threads may use one navigator. It does not keep its grid alive: once that is
/// dropped, queries give [`Error::GridGone`].
#[derive(Debug)]
pub struct Navigator {
    pub(super) shared: Weak<Shared>,
    pub(super) key: DefaultKey,
}

impl Navigator {
    /// A navigator for `grid`, with its tables built. Its agent covers one cell, and every kind of
    /// terrain is the same to it.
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
        let mut world = grid.shared.world.write()?;
        let mut tables = Tables::new(&world.grid, rules, fit);
        tables.repair(&world.grid)?;
        Ok(Self {
            shared: Arc::downgrade(&grid.shared),
            key: world.navigators.insert(Derived {
                tables,
                preparation: Preparation::default(),
                revision: 0,
            })?,
        })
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
        self.search(|terrain, scratch| {
            query::find_path(terrain, scratch, (start, goals), options, &mut Slice::whole(), route)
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
        self.query(|terrain, pool| {
            workers::for_each_run(batch.resize(count)?, |first, routes| {
                pool.lend(|scratch| {
                    routes.iter_mut().zip(first..).try_for_each(|(route, place)| {
                        let slice = &mut Slice::whole();
                        query::find_path(terrain, scratch, ends(place), options, slice, route)
                    })
                })
            })
        })
    }

    /// Spends time now, and 16 or 32 bytes a cell, to speed routes up. Routes stay cheapest
    /// after any edit.
    ///
    /// With a `budget` it stops after about that many cells' worth of work, and the next call
    /// carries on. Like an edit, it waits for the queries in flight.
    pub fn prepare(&self, budget: Option<u64>) -> Result<Readiness> {
        let shared = self.shared.upgrade().ok_or(Error::GridGone)?;
        let World { grid, navigators, .. } = &mut *shared.world.write()?;
        let Derived { tables, preparation, revision } = &mut navigators[self.key];
        tables.repair(grid)?;
        if preparation.has_work(&Terrain::new(grid, tables)) {
            *revision += 1;
            preparation.advance(grid, tables, budget.unwrap_or(u64::MAX))?;
        }
        Ok(preparation.readiness(&Terrain::new(grid, tables)))
    }

    /// What [`Self::prepare`] has done, and whether edits have undone it.
    pub fn readiness(&self) -> Result<Readiness> {
        self.with_world(|grid, derived, _| {
            Ok(derived.preparation.readiness(&Terrain::new(grid, &derived.tables)))
        })
    }

    /// Fills `range` with all that `budget` reaches, and tells whether a route may begin on the start.
    pub fn find_range(
        &self,
        start: Cell,
        budget: Budget,
        options: &RangeOptions,
        range: &mut MovementRange,
    ) -> Result<bool> {
        self.search(|terrain, scratch| range.find(terrain, scratch, (start, budget), options))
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
        self.query(|terrain, _| {
            Selection::Cells(cells).on(terrain.grid.plane())?.check_count(areas.len())?;
            areas
                .iter_mut()
                .zip(cells)
                .for_each(|(area, &cell)| *area = query::area(terrain, cell));
            Ok(())
        })
    }

    /// The open cell nearest `cell` by open-ground distance; on a tie, the first row by row.
    pub fn nearest_open(&self, cell: Cell) -> Result<Option<Cell>> {
        self.query(|terrain, _| query::nearest_open(terrain, cell))
    }

    /// The cells one legal step away, in the order +x, -x, +z, -z and then the diagonals.
    pub fn neighbours(&self, cell: Cell) -> Result<impl Iterator<Item = Cell> + Clone + use<>> {
        self.query(|terrain, _| Ok(query::neighbours(terrain, cell)))
    }

    #[inline]
    pub(super) fn search<T>(
        &self,
        search: impl FnOnce(&Terrain, &mut Scratch) -> Result<T>,
    ) -> Result<T> {
        self.query(|terrain, pool| pool.lend(|scratch| search(terrain, scratch)))
    }

    #[inline]
    pub(super) fn query<T>(
        &self,
        query: impl FnOnce(&Terrain, &ScratchPool) -> Result<T>,
    ) -> Result<T> {
        self.with_world(|grid, derived, pool| query(&Terrain::new(grid, &derived.tables), pool))
    }

    #[inline]
    pub(super) fn with_world<T>(
        &self,
        query: impl FnOnce(&Grid, &Derived, &ScratchPool) -> Result<T>,
    ) -> Result<T> {
        let shared = self.shared.upgrade().ok_or(Error::GridGone)?;
        let world = shared.read_repaired(self.key)?;
        query(&world.grid, &world.navigators[self.key], &shared.scratch)
    }
}

impl Drop for Navigator {
    fn drop(&mut self) {
        if let Some(shared) = self.shared.upgrade()
            && let Ok(mut world) = shared.world.write()
        {
            world.navigators.remove(self.key);
        }
    }
}
