//! Line of sight and field of view.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::Grid;
use crate::scene::Scene;
use crate::sight::{MEASURES, distance, is_in_view, sorted};

impl Scene {
    /// Checks all that a random cell sees.
    pub fn assert_view(&self, rng: &mut Rng) -> Result<()> {
        let viewer = self.pick(rng);
        let shape = ([rng.i32(0..15), 200][rng.usize(..2)], MEASURES[rng.usize(..3)]);
        let model = &self.model;
        assert_sight(
            &self.grid,
            (viewer, &self.cells()),
            shape,
            |at| model.sees(viewer, at),
            |at| model.is_opaque(at),
            |a, b| model.is_screened(a, b),
        )
    }
}

/// Checks sight both ways and the field of view, for sorted `cells` that include all of the grid's.
pub fn assert_sight(
    grid: &Grid,
    (viewer, cells): (Xy, &[Xy]),
    (radius, measure): (i32, gw_measure),
    sees: impl Fn(Xy) -> bool,
    is_opaque: impl Fn(Xy) -> bool,
    is_walled: impl Fn(Xy, Xy) -> bool,
) -> Result<()> {
    let expected: Vec<_> = cells.iter().map(|&at| sees(at)).collect();
    assert_eq!(grid.sees(&[viewer], cells)?, expected, "from {viewer:?}");
    assert_eq!(grid.sees(cells, &vec![viewer; cells.len()])?, expected, "to {viewer:?}");
    let is_near = |at| distance(measure, viewer, at) <= radius;
    let is_in_sight =
        |at| cells.binary_search(&at).is_ok_and(|place| expected[place]) && is_near(at);
    let is_shown = |&at: &Xy| is_in_view(at, is_in_sight, &is_opaque, &is_walled) && is_near(at);
    let near: Vec<_> = cells.iter().copied().filter(is_shown).collect();
    let mut room = vec![gw_cell::default(); cells.len()];
    let view = grid.view(viewer, (radius, measure), &mut room)?;
    assert_eq!(sorted(view), near, "the view from {viewer:?}");
    assert!(view.first().is_none_or(|first| (first.x, first.z) == viewer));
    Ok(())
}
