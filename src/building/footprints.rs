//! Whether objects fit where they would stand, and placing those that do.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Error, Misfit, Result};
use crate::geometry::{Direction, Point};
use crate::grid::{CellState, Grid, Placement, WallKind};
use crate::memory::TryGrow;

/// What is wrong with each placement of a batch. Those that fit can be placed together.
pub(crate) fn check(grid: &Grid, placements: &[Placement]) -> Result<Vec<Option<Misfit>>> {
    let mut batch = Batch { grid, claims: FxHashMap::default(), covered: Vec::new() };
    let (mut ids, mut misfits) = (FxHashSet::default(), Vec::new());
    ids.try_reserve(placements.len())?;
    batch.claims.try_reserve(placements.len())?;
    misfits.try_reserve_exact(placements.len())?;
    for placement in placements {
        if !ids.insert(placement.id) || grid.placement(placement.id).is_some() {
            return Err(Error::RepeatedId(placement.id));
        }
        let misfit = batch.misfit(placement)?;
        if misfit.is_none() && misfits.len() + 1 < placements.len() {
            batch.claim(placement)?;
        }
        misfits.push(misfit);
    }
    Ok(misfits)
}

/// As [`check`], and places the whole batch if all of it fits.
pub(crate) fn try_place(grid: &mut Grid, placements: &[Placement]) -> Result<Vec<Option<Misfit>>> {
    let misfits = check(grid, placements)?;
    if misfits.iter().all(Option::is_none) {
        grid.add_objects(placements)?;
    }
    Ok(misfits)
}

struct Batch<'a> {
    grid: &'a Grid,
    /// The id that wants each index and layer.
    claims: FxHashMap<(usize, u32), i32>,
    /// The indices of the placement in hand, in order.
    covered: Vec<usize>,
}

impl Batch<'_> {
    fn misfit(&mut self, placement: &Placement) -> Result<Option<Misfit>> {
        let (grid, frame, layer) = (self.grid, self.grid.frame(), placement.layer);
        let cell = |point: Point| grid.plane().cell(point, placement.anchor);
        self.covered.clear();
        for point in placement.points(grid.plane())? {
            match point {
                Some(point) if grid.state(point) != CellState::Unregistered => {
                    self.covered.try_push(frame.index(frame.site(point)))?;
                }
                _ => return Ok(Some(Misfit::Outside(point.map_or(placement.anchor, cell)))),
            }
        }
        self.covered.sort_unstable();

        let at = |index| cell(frame.point(frame.site_at(index)));
        let indices = || self.covered.iter().copied();
        let taken = |index| grid.object_on(index, layer).map(|id| Misfit::Taken(at(index), id));
        let walled = |index| self.has_wall_inside(index).then(|| Misfit::CrossesWall(at(index)));
        let claimed =
            |index| self.claims.get(&(index, layer)).map(|&id| Misfit::Overlaps(at(index), id));
        Ok(indices()
            .find_map(taken)
            .or_else(|| indices().find_map(walled))
            .or_else(|| indices().find_map(claimed)))
    }

    /// Two sides are enough, as the other cell of an inner edge is covered too.
    fn has_wall_inside(&self, index: usize) -> bool {
        [Direction::East, Direction::North].into_iter().any(|side| {
            self.grid.walls().get(index).kind(side) != WallKind::None
                && self.covered.binary_search(&self.grid.frame().beside(index, side)).is_ok()
        })
    }

    fn claim(&mut self, placement: &Placement) -> Result<()> {
        self.claims.try_reserve(self.covered.len())?;
        for &index in &self.covered {
            self.claims.insert((index, placement.layer), placement.id);
        }
        Ok(())
    }
}
