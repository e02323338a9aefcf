//! Safe calls of the exported C functions for sight, and the rule of sight as plain geometry.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Grid, c_cell, c_cells, check};
use crate::model::Model;

/// Every measure.
pub const MEASURES: [gw_measure; 3] =
    [GW_MEASURE_EUCLIDEAN, GW_MEASURE_MANHATTAN, GW_MEASURE_CHEBYSHEV];

impl Grid {
    /// Calls `gw_grid_read_lines_of_sight`.
    pub fn sees(&self, viewers: &[Xy], targets: &[Xy]) -> Result<Vec<bool>> {
        let (from, to, mut seen) = (c_cells(viewers), c_cells(targets), vec![9; targets.len()]);
        // SAFETY: the pointers are to buffers with their lengths.
        check(unsafe {
            gw_grid_read_lines_of_sight(
                self.0,
                from.as_ptr(),
                from.len(),
                to.as_ptr(),
                to.len(),
                seen.as_mut_ptr(),
            )
        })?;
        Ok(seen.into_iter().map(|seen| seen == 1).collect())
    }

    /// Calls `gw_grid_field_of_view`, and gives the part of `room` that it filled.
    pub fn view<'a>(
        &self,
        viewer: Xy,
        (radius, measure): (i32, gw_measure),
        room: &'a mut [gw_cell],
    ) -> Result<&'a [gw_cell]> {
        let (viewer, mut length) = (c_cell(viewer), 0);
        // SAFETY: the pointers are to locals and to a buffer with its length.
        check(unsafe {
            gw_grid_field_of_view(
                self.0,
                &viewer,
                radius,
                measure,
                room.as_mut_ptr(),
                room.len(),
                &mut length,
            )
        })?;
        Ok(&room[..length as usize])
    }
}

/// The cells of a result, sorted.
pub fn sorted(cells: &[gw_cell]) -> Vec<Xy> {
    let mut cells: Vec<_> = cells.iter().map(|cell| (cell.x, cell.z)).collect();
    cells.sort_unstable();
    cells
}

/// The distance between two cells.
pub fn distance(measure: gw_measure, a: Xy, b: Xy) -> i32 {
    let (x, y) = ((a.0 - b.0).abs(), (a.1 - b.1).abs());
    match measure {
        GW_MEASURE_MANHATTAN => x + y,
        GW_MEASURE_CHEBYSHEV => x.max(y),
        _ => f64::from(x).hypot(y.into()).round() as i32,
    }
}

/// The rule, for any cells and walls: lists when the line crosses each grid line, as exact
/// fractions of its length, and checks the crossings in order. Two at once are a corner.
pub fn is_clear(
    (a, b): (Xy, Xy),
    is_opaque: impl Fn(Xy) -> bool,
    is_walled: impl Fn(Xy, Xy) -> bool,
) -> bool {
    let (columns, rows) = (i64::from(b.0 - a.0), i64::from(b.1 - a.1));
    let crossings = |count: i64, other: i64, step: Xy| {
        (0..count.abs()).map(move |n| ((2 * n + 1) * other.abs().max(1), step))
    };
    let mut crossings: Vec<_> = crossings(columns, rows, (columns.signum() as i32, 0))
        .chain(crossings(rows, columns, (0, rows.signum() as i32)))
        .collect();
    crossings.sort_unstable();
    let passes = |from: Xy, to: Xy| !is_walled(from, to) && (to == b || !is_opaque(to));
    let moved = |at: Xy, &(_, step): &(i64, Xy)| (at.0 + step.0, at.1 + step.1);
    let mut at = a;
    crossings.chunk_by(|one, other| one.0 == other.0).all(|together| {
        let from = at;
        at = together.iter().fold(from, moved);
        let mut ways = together.iter().map(|crossing| moved(from, crossing));
        ways.any(|via| passes(from, via) && (via == at || passes(via, at)))
    })
}

/// The rule of a view for a cell within its radius, given which cells within that are in sight.
pub fn is_in_view(
    at: Xy,
    is_in_sight: impl Fn(Xy) -> bool,
    is_opaque: impl Fn(Xy) -> bool,
    is_walled: impl Fn(Xy, Xy) -> bool,
) -> bool {
    let mut around =
        (0..9).filter_map(|n| Some((at.0.checked_add(n % 3 - 1)?, at.1.checked_add(n / 3 - 1)?)));
    let borders = |clear: Xy| {
        let mut faces = [(at.0, clear.1), (clear.0, at.1)].into_iter().filter(|&it| it != clear);
        !is_opaque(clear)
            && faces.all(|it| is_opaque(it) && !is_walled(clear, it))
            && is_in_sight(clear)
    };
    is_in_sight(at) || is_opaque(at) && around.any(borders)
}

impl Model {
    /// Whether a cell stops sight.
    pub fn is_opaque(&self, at: Xy) -> bool {
        self.tiles.get(&at).is_some_and(|tile| tile.opaque || tile.blocked && !tile.low)
    }

    /// Whether a wall between two cells stops sight.
    pub fn is_screened(&self, a: Xy, b: Xy) -> bool {
        [GW_WALL_SOLID, GW_WALL_DOOR].contains(&self.wall(a, b))
    }

    /// Whether two cells should see each other.
    pub fn sees(&self, a: Xy, b: Xy) -> bool {
        [a, b].iter().all(|end| self.tiles.contains_key(end))
            && is_clear((a, b), |at| self.is_opaque(at), |from, to| self.is_screened(from, to))
    }
}
