//! Line of sight and field of view.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::Grid;
use crate::scene::Scene;
use crate::sight::{MEASURES, distance, sorted};

impl Scene {
    /// Checks all that a random cell sees.
    pub fn assert_view(&self, rng: &mut Rng) -> Result<()> {
        let viewer = self.pick(rng);
        let shape = ([rng.i32(0..15), 200][rng.usize(..2)], MEASURES[rng.usize(..3)]);
        assert_sight(&self.grid, (viewer, &self.cells()), shape, |at| self.model.sees(viewer, at))
    }
}

/// Checks sight both ways and the field of view, for sorted `cells` that include all of the grid's.
pub fn assert_sight(
    grid: &Grid,
    (viewer, cells): (Xy, &[Xy]),
    (radius, measure): (i32, gw_measure),
    sees: impl Fn(Xy) -> bool,
) -> Result<()> {
    let expected: Vec<_> = cells.iter().map(|&at| sees(at)).collect();
    assert_eq!(grid.sees(&[viewer], cells)?, expected, "from {viewer:?}");
    assert_eq!(grid.sees(cells, &vec![viewer; cells.len()])?, expected, "to {viewer:?}");
    let seen = cells.iter().zip(expected).filter_map(|(&at, seen)| seen.then_some(at));
    let near: Vec<_> = seen.filter(|&at| distance(measure, viewer, at) <= radius).collect();
    let mut room = vec![gw_cell::default(); cells.len()];
    let view = grid.view(viewer, (radius, measure), &mut room)?;
    assert_eq!(sorted(view), near, "the view from {viewer:?}");
    assert!(view.first().is_none_or(|first| (first.x, first.z) == viewer));
    Ok(())
}
