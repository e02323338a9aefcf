//! A grid's runs of wall.

use super::NavGrid;
use crate::building::{RunOutcome, WallPiece, WallRun, set_pieces};
use crate::error::Result;
use crate::grid::WallKind;

impl NavGrid {
    /// Replaces the contents of `pieces` with those of `run`, in order, and changes nothing.
    pub fn check_wall_run(&self, run: &WallRun, pieces: &mut Vec<WallPiece>) -> Result<RunOutcome> {
        run.plan(&self.shared.world.read()?.grid, &self.shared.run_scratch, pieces)
    }

    /// As [`Self::check_wall_run`], and if the run is clear, puts `kind` on every piece.
    /// [`WallKind::None`] removes the run, which nothing obstructs.
    pub fn set_wall_run(
        &self,
        run: &WallRun,
        kind: WallKind,
        pieces: &mut Vec<WallPiece>,
    ) -> Result<RunOutcome> {
        self.set_wall_run_up_to(usize::MAX, run, kind, pieces)
    }

    /// Leaves the grid as it is if the run has more than `most` pieces.
    pub(crate) fn set_wall_run_up_to(
        &self,
        most: usize,
        run: &WallRun,
        kind: WallKind,
        pieces: &mut Vec<WallPiece>,
    ) -> Result<RunOutcome> {
        self.shared.edit(|grid| {
            let outcome = match run.plan(grid, &self.shared.run_scratch, pieces)? {
                RunOutcome::Obstructed if kind == WallKind::None => RunOutcome::Clear,
                outcome => outcome,
            };
            if outcome == RunOutcome::Clear && pieces.len() <= most {
                set_pieces(grid, pieces, kind)?;
            }
            Ok(outcome)
        })
    }
}
