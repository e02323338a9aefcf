//! Tables that one set of movement rules derives from a grid, and their repair after edits.

mod areas;
mod gauge;
mod jumps;
mod junctions;
mod landmarks;
mod pruning;

pub(crate) use areas::{Areas, Source as AreaSource, sites_of, tiles_of};
pub(crate) use gauge::Gauge;
pub(crate) use jumps::{Jump, Jumps};
pub(crate) use junctions::Junctions;
pub(crate) use landmarks::{LANES, Landmarks, Nearness};
pub(crate) use pruning::{forced_after_diagonal, needed_among_costs};

use crate::error::Result;
use crate::geometry::{Direction, Moves, Rect};
use crate::grid::{CellState, Changes, Frame, Grid, Layer};
use crate::memory::zeroed;
use crate::rules::MovementRules;

/// Everything that a search reads besides the grid.
///
/// The tables depend on the grid's content alone, so their repair can wait for the next query: a
/// thousand edits in a row then cost one repair. Landmarks depend on the order of edits too, so
/// each edit mends them at once.
#[derive(Debug)]
pub(crate) struct Tables {
    pub rules: MovementRules,
    /// The legal steps out of each cell.
    pub moves: Vec<Moves>,
    /// Cells with a neighbour of another cost. Jumps stop at each.
    pub rough: Layer<bool>,
    pub jumps: Jumps,
    pub areas: Areas,
    pub landmarks: Option<Landmarks>,
    frame: Frame,
    pending: Changes,
}

impl Tables {
    pub fn new(rules: MovementRules) -> Self {
        Self {
            rules,
            moves: Vec::new(),
            rough: Layer::new(false),
            jumps: Jumps::default(),
            areas: Areas::default(),
            landmarks: None,
            frame: Frame::default(),
            pending: Changes::default(),
        }
    }

    /// Takes in the edit that `grid.changes` describes.
    pub fn follow_edit(&mut self, grid: &Grid) {
        if self.frame != grid.frame() {
            *self = Self::new(self.rules);
            return;
        }
        grid.changes.rects().for_each(|rect| self.pending.add(rect));
        // Landmarks only speed routes up, so those that cannot be mended are dropped.
        self.landmarks = self.landmarks.take().and_then(|mut landmarks| {
            landmarks.is_edited = true;
            if let Some(missed) = &mut landmarks.missed {
                grid.changes.rects().for_each(|rect| missed.add(rect));
            }
            if landmarks.active_lanes() > 0 {
                write_moves(self.rules, grid, &grid.changes, &mut self.moves);
                landmarks.mend(grid, &self.moves, &grid.changes).ok()?;
            }
            Some(landmarks)
        });
    }

    pub fn is_current(&self, grid: &Grid) -> bool {
        self.pending.is_empty() && self.frame == grid.frame()
    }

    /// Brings the tables up to date, at a cost in proportion to what has changed.
    pub fn repair(&mut self, grid: &Grid) -> Result<()> {
        let frame = grid.frame();
        if self.frame != frame {
            *self = Self::new(self.rules);
            (self.moves, self.jumps) = (zeroed(frame.len())?, Jumps::new(frame)?);
            (self.areas, self.frame) = (Areas::new(frame)?, frame);
            self.pending.add(grid.rect());
        }
        if grid.costs().is_allocated() {
            self.rough.allocate(frame)?;
        }
        write_moves(self.rules, grid, &self.pending, &mut self.moves);
        for rect in self.pending.rects() {
            mark_rough(grid, frame.sites(rect.grown(1)), &mut self.rough);
        }
        for rect in self.pending.rects() {
            // A jump reads the moves around the cell that it lands on.
            let sites = frame.sites(rect.grown(3));
            self.jumps.repair(frame, self.rules, &self.moves, &self.rough, sites);
        }
        let source = AreaSource { frame, moves: &self.moves, joining: self.rules.joining() };
        self.areas.repair(source, self.pending.rects().map(|rect| frame.sites(rect.grown(1))))?;
        self.pending.clear();
        Ok(())
    }
}

fn write_moves(rules: MovementRules, grid: &Grid, changes: &Changes, moves: &mut [Moves]) {
    let frame = grid.frame();
    for span in changes.rects().flat_map(|rect| frame.spans(frame.sites(rect.grown(1)))) {
        rules.write_moves(grid, span.clone(), &mut moves[span]);
    }
}

fn mark_rough(grid: &Grid, sites: Rect, rough: &mut Layer<bool>) {
    if !rough.is_allocated() {
        return;
    }
    let (frame, states, costs) = (grid.frame(), grid.states(), grid.costs());
    for index in frame.spans(sites).flatten() {
        let differs = |direction| {
            let next = frame.beside(index, direction);
            states.get(next) == CellState::Open && costs.get(next) != costs.get(index)
        };
        let is_open = states.get(index) == CellState::Open;
        rough.set(index, is_open && Direction::ALL.into_iter().any(differs));
    }
}

#[cfg(test)]
mod tests;
