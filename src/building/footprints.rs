//! Whether objects fit where they would stand, and placing those that do.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Error, Misfit, Result};
use crate::geometry::Point;
use crate::grid::{Grid, Placement};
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
    /// The id that wants each point and layer.
    claims: FxHashMap<(Point, u32), i32>,
    /// The points of the placement in hand, row by row.
    covered: Vec<Point>,
}

impl Batch<'_> {
    fn misfit(&mut self, placement: &Placement) -> Result<Option<Misfit>> {
        let (grid, layer) = (self.grid, placement.layer);
        let cell = |point: Point| grid.plane().cell(point, placement.anchor);
        self.covered.clear();
        for point in placement.points(grid.plane())? {
            match point {
                Some(point) if grid.cells().cell(point).is_registered() => {
                    self.covered.try_push(point)?
                }
                _ => return Ok(Some(Misfit::Outside(point.map_or(placement.anchor, cell)))),
            }
        }
        self.covered.sort_unstable_by_key(|point| point.by_rows());
        let claimed = |&point: &Point| {
            self.claims.get(&(point, layer)).map(|&id| Misfit::Overlaps(cell(point), id))
        };
        Ok(grid
            .obstacle_to(placement, &self.covered)
            .or_else(|| self.covered.iter().find_map(claimed)))
    }

    fn claim(&mut self, placement: &Placement) -> Result<()> {
        self.claims.try_reserve(self.covered.len())?;
        for &point in &self.covered {
            self.claims.insert((point, placement.layer), placement.id);
        }
        Ok(())
    }
}
