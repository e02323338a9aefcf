//! One kind of unit's view of a grid.

use std::sync::{Arc, Weak};

use slotmap::DefaultKey;

use super::NavGrid;
use super::world::Shared;
use crate::derived::Tables;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction};
use crate::query::{PathOptions, Route, find_path};
use crate::rules::MovementRules;
use crate::search::{ScratchPool, Terrain};

/// Answers queries on a grid under one set of movement rules, and follows the grid's edits.
///
/// Any number of threads may use one navigator. It does not keep its grid alive: once that is
/// dropped, queries give [`Error::GridGone`].
#[derive(Debug)]
pub struct Navigator {
    shared: Weak<Shared>,
    key: DefaultKey,
}

impl Navigator {
    /// A navigator for `grid`, with its tables built.
    pub fn new(grid: &NavGrid, rules: MovementRules) -> Result<Self> {
        let mut world = grid.shared.world.write()?;
        let mut tables = Tables::new(rules);
        tables.repair(&world.grid)?;
        Ok(Self { shared: Arc::downgrade(&grid.shared), key: world.navigators.insert(tables) })
    }

    /// Finds a cheapest route, both ends included.
    pub fn find_path(
        &self,
        start: Cell,
        goal: Cell,
        options: &PathOptions,
        route: &mut Route,
    ) -> Result<()> {
        self.query(|terrain, scratch| find_path(terrain, scratch, (start, goal), options, route))
    }

    /// The cells one legal step away, in the order +x, -x, +z, -z and then the diagonals.
    pub fn neighbours(&self, cell: Cell) -> Result<impl Iterator<Item = Cell> + Clone + use<>> {
        self.query(|terrain, _| {
            let plane = terrain.grid.plane();
            let point = plane.point(cell);
            let moves = terrain.frame.locate(point).map(|index| terrain.tables.moves[index]);
            let legal =
                move |&direction: &Direction| moves.is_some_and(|moves| moves.has(direction));
            let steps = Direction::LISTED.into_iter().filter(legal);
            Ok(steps.map(move |direction| plane.cell(point.moved(direction, 1), cell)))
        })
    }

    #[inline]
    fn query<T>(&self, query: impl FnOnce(&Terrain, &ScratchPool) -> Result<T>) -> Result<T> {
        let shared = self.shared.upgrade().ok_or(Error::GridGone)?;
        let world = shared.read_repaired(self.key)?;
        query(&Terrain::new(&world.grid, &world.navigators[self.key]), &shared.scratch)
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
