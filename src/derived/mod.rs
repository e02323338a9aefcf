//! Tables that one set of movement rules derives from a grid, and their repair after edits.

mod areas;
mod clutter;
mod gauge;
mod jumps;
mod junctions;
mod labelling;
mod landmarks;
mod pruning;
mod tiles;
mod view;

pub(crate) use areas::{Areas, Source as AreaSource, sites_of, tile_of, tiles_of};
pub(crate) use clutter::ClutterLimit;
pub use clutter::Engine;
#[cfg(feature = "force-engine")]
pub use clutter::force_engine;
pub(crate) use gauge::{Gauge, Worth};
pub(crate) use jumps::{Jump, Jumps};
pub(crate) use junctions::Junctions;
pub(crate) use labelling::set_bits;
pub(crate) use landmarks::{LANDMARKS, Landmarks, Nearness, Rims, Store};
pub(crate) use pruning::forced_after_diagonal;
pub(crate) use tiles::{Edit, Line, PACKED_COST, SIDE, Square, Summary, Tiles, Tiling, Words};

use view::View;

use crate::agent::Fit;
use crate::error::Result;
use crate::geometry::{Body, Direction, Moves, Rect};
use crate::grid::{CellState, Changes, Frame, Grid, Layer};
use crate::memory::{TryGrow, zeroed};
use crate::rules::MovementRules;

/// Everything that a search reads besides the grid.
///
/// The tables depend on the grid's content alone, so their repair can wait for the next query: a
/// thousand edits in a row then cost one repair. Landmarks depend on the order of edits too, so
/// with them the moves and the tiles follow each edit at once.
#[derive(Debug)]
pub(crate) struct Tables {
    pub rules: MovementRules,
    pub body: Body,
    pub fit: Fit,
    view: Option<Box<View>>,
    /// The legal steps out of each cell.
    pub moves: Vec<Moves>,
    /// Cells with a neighbour of another cost. Jumps stop at each.
    pub rough: Layer<bool>,
    pub jumps: Jumps,
    pub tiles: Tiles,
    pub clutter_limit: ClutterLimit,
    pub areas: Areas,
    pub landmarks: Option<Landmarks>,
    /// What the landmarks have yet to follow.
    pub edited: Vec<Edit>,
    frame: Frame,
    /// Where the moves and the tiles are behind the grid, and where the rest are.
    pending_steps: Changes,
    pending: Changes,
}

impl Tables {
    /// Tables that [`Self::repair`] has yet to fill.
    pub fn new(world: &Grid, rules: MovementRules, fit: Fit) -> Self {
        Self::empty(rules, fit, View::new(world, fit).map(Box::new))
    }

    fn empty(rules: MovementRules, fit: Fit, view: Option<Box<View>>) -> Self {
        Self {
            rules,
            body: fit.body,
            fit,
            view,
            moves: Vec::new(),
            rough: Layer::new(false),
            jumps: Jumps::default(),
            tiles: Tiles::default(),
            clutter_limit: ClutterLimit::of(rules),
            areas: Areas::default(),
            edited: Vec::new(),
            pending_steps: Changes::default(),
            landmarks: None,
            frame: Frame::default(),
            pending: Changes::default(),
        }
    }

    /// The grid that the tables describe: `world`, as their agent meets it.
    #[inline]
    pub fn view_of<'a>(&'a self, world: &'a Grid) -> &'a Grid {
        self.view.as_ref().map_or(world, |view| &view.grid)
    }

    /// Takes in the edit that `world.changes` describes.
    pub fn follow_edit(&mut self, world: &Grid) {
        if self.frame != world.frame() {
            *self = Self::empty(self.rules, self.fit, self.view.take());
        }
        let Some(mut view) = self.view.take() else { return self.follow_changes(world) };
        view.follow_edit(world);
        if self.landmarks.is_some() && view.repair(world).is_err() {
            self.landmarks = None;
        }
        self.follow_view(&mut view);
        self.view = Some(view);
    }

    fn follow_view(&mut self, view: &mut View) {
        self.follow_changes(&view.grid);
        view.grid.changes.clear();
    }

    fn follow_changes(&mut self, grid: &Grid) {
        grid.changes.rects().for_each(|rect| self.note(rect));
        if self.landmarks.is_some() {
            self.repair_steps(grid);
        }
    }

    fn note(&mut self, rect: Rect) {
        self.pending_steps.add(rect);
        self.pending.add(rect);
    }

    fn repair_steps(&mut self, grid: &Grid) {
        let Self { rules, moves, tiles, landmarks, edited, pending_steps, .. } = self;
        let around = || pending_steps.rects().map(|rect| grid.frame().sites(rect.grown(1)));
        for span in around().flat_map(|sites| grid.frame().spans(sites)) {
            rules.write_moves(grid, span.clone(), &mut moves[span]);
        }
        // A step that an edit bears on begins and ends within one cell of it.
        for sites in around() {
            tiles.repair((grid, moves), rules.directions(), sites, |edit| {
                // Landmarks only speed routes up, so those that miss an edit are dropped.
                landmarks.take_if(|_| edited.try_push(edit).is_err());
            });
        }
        pending_steps.clear();
    }

    pub fn is_current(&self, world: &Grid) -> bool {
        self.pending.is_empty()
            && self.frame == world.frame()
            && self.view.as_ref().is_none_or(|view| view.is_current())
    }

    /// Brings the tables up to date, at a cost in proportion to what has changed.
    pub fn repair(&mut self, world: &Grid) -> Result<()> {
        let Some(mut view) = self.view.take() else { return self.repair_from(world) };
        let repaired = view.repair(world);
        self.follow_view(&mut view);
        let repaired = repaired.and_then(|()| self.repair_from(&view.grid));
        self.view = Some(view);
        repaired
    }

    fn repair_from(&mut self, grid: &Grid) -> Result<()> {
        let frame = grid.frame();
        if self.frame != frame {
            *self = Self::empty(self.rules, self.fit, None);
            (self.moves, self.jumps) = (zeroed(frame.len())?, Jumps::new(frame)?);
            (self.tiles, self.areas, self.frame) = (Tiles::new(frame)?, Areas::new(frame)?, frame);
            grid.cover(|rect| self.note(rect));
        }
        if grid.costs().is_allocated() {
            self.rough.allocate(frame)?;
        }
        self.repair_steps(grid);
        for rect in self.pending.rects() {
            mark_rough(grid, frame.sites(rect.grown(1)), &mut self.rough);
        }
        for rect in self.pending.rects() {
            // Moves change up to one cell from an edit, and a jump reads those of its neighbours.
            let sites = frame.sites(rect.grown(2));
            self.jumps.repair(frame, self.rules, &self.moves, &self.rough, sites);
        }
        let source = AreaSource { frame, moves: &self.moves, joining: self.rules.joining() };
        self.areas.repair(source, self.pending.rects().map(|rect| frame.sites(rect.grown(1))))?;
        self.pending.clear();
        Ok(())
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
