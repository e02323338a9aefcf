//! A grid's runs of wall.

use super::NavGrid;
use crate::building::{WallPiece, WallRun, WallRunOutcome, set_pieces};
use crate::error::Result;
use crate::grid::WallKind;

impl NavGrid {
    /// Replaces the contents of `pieces` with those of `run`, in order, and changes nothing.
    pub fn check_wall_run(
        &self,
        run: &WallRun,
        pieces: &mut Vec<WallPiece>,
    ) -> Result<WallRunOutcome> {
        run.plan(&*self.world.pin()?, &self.world.run_scratch, pieces)
    }

    /// As [`Self::check_wall_run`], and if the run is clear, puts `kind` on every piece.
    /// [`WallKind::None`] removes the run, which nothing obstructs.
    pub fn set_wall_run(
        &self,
        run: &WallRun,
        kind: WallKind,
        pieces: &mut Vec<WallPiece>,
    ) -> Result<WallRunOutcome> {
        self.set_wall_run_up_to(usize::MAX, run, kind, pieces)
    }

    /// Leaves the grid as it is if the run has more than `most` pieces.
    pub(crate) fn set_wall_run_up_to(
        &self,
        most: usize,
        run: &WallRun,
        kind: WallKind,
        pieces: &mut Vec<WallPiece>,
    ) -> Result<WallRunOutcome> {
        self.world.edit(|grid| {
            let outcome = match run.plan(grid, &self.world.run_scratch, pieces)? {
                WallRunOutcome::Obstructed if kind == WallKind::None => WallRunOutcome::Clear,
                outcome => outcome,
            };
            if outcome == WallRunOutcome::Clear && pieces.len() <= most {
                set_pieces(grid, pieces, kind)?;
            }
            Ok(outcome)
        })
    }
}
