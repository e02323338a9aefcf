//! A grid's runs of wall.

use super::NavGrid;
use crate::building::{WallPiece, WallRun, WallRunOutcome, WallRunStyle, set_pieces};
use crate::error::Result;
use crate::geometry::Polyline;
use crate::grid::WallKind;

impl NavGrid {
    /// Replaces the contents of `pieces` with those of `run`, in order, and changes nothing.
    pub fn check_wall_run(
        &self,
        run: &WallRun,
        pieces: &mut Vec<WallPiece>,
    ) -> Result<WallRunOutcome> {
        let grid = &*self.world.pin()?;
        let detour = |course: &mut _| run.detour(grid, &self.world.run_scratch, course);
        run.plan(grid.plane(), |course| run.lay(grid, course, pieces), detour)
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
        let is_forced = kind == WallKind::None && run.style != WallRunStyle::Avoiding;
        let take = |course: &Polyline| {
            self.world.edit(|grid| {
                let outcome = run.lay(grid, course, pieces)?;
                let outcome = if is_forced { WallRunOutcome::Clear } else { outcome };
                if outcome == WallRunOutcome::Clear && pieces.len() <= most {
                    set_pieces(grid, pieces, kind)?;
                }
                Ok(outcome)
            })
        };
        // The search holds no lock, so another thread's edit may send it round again.
        let detour =
            |course: &mut _| run.detour(&*self.world.pin()?, &self.world.run_scratch, course);
        run.plan(self.plane()?, take, detour)
    }
}
