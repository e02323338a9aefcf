//! Builds a navigator's landmarks and keeps them in step with its grid, as far as budgets allow.
//!
//! Building and mending are one job: sweeping on from the tiles that a plane lists as unsettled. A
//! plane is in use while it has none.

mod placing;
mod plane;
mod store;

use plane::{Plane, tile_count};

use crate::derived::{Landmarks, Quantization, Tables, TilePage};
use crate::error::Result;
use crate::geometry::Rect;
use crate::memory::{TryClone, TryGrow, resize};
use crate::search::{Context, Sweep};
use crate::storage::Mirror;

/// A visit to a tile is about as much work as flooding this many cells one by one.
const VISIT: u64 = 64;
const KEPT_PAGES: usize = 256;

/// What `prepare` has done for a navigator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readiness {
    /// It was never called.
    #[default]
    Unprepared,
    /// It has more to do. What is done already speeds routes up.
    Preparing,
    /// All that it built is in use.
    Prepared,
    /// Edits have switched some or all of it off, so preparing again would pay.
    Outdated,
}

/// Unlike the tables, it depends on the order of edits, so it must follow each of them in turn.
#[derive(Debug, Default)]
pub(crate) struct Preparation {
    pub landmarks: Option<Landmarks>,
    /// That of the tables that it has followed.
    pub revision: Option<u64>,
    tiles: Mirror<TilePage>,
    /// Whether the last call ran out of budget.
    is_unfinished: bool,
    /// Whether the grid has changed since the last call.
    is_edited: bool,
    planes: Vec<Plane>,
    /// The plane that was last made afresh. They take turns, so that a small budget gets to all.
    renewed: usize,
}

impl Preparation {
    pub fn readiness(&self, tables: &Tables) -> Readiness {
        match Context::new(tables, self.landmarks.as_ref()).landmarks {
            _ if self.is_unfinished && self.landmarks.is_some() => Readiness::Preparing,
            Some(all) if all.active.count_ones() as usize == all.planes() => Readiness::Prepared,
            _ => Readiness::Outdated,
        }
    }

    /// Whether preparing could change anything.
    pub fn has_work(&self, tables: &Tables) -> bool {
        self.is_edited || self.readiness(tables) != Readiness::Prepared
    }

    /// Does about `budget` cells' worth of work, on tables that it has followed. After a failure it
    /// is of no use.
    pub fn advance(&mut self, tables: &Tables, sweep: &mut Sweep, budget: u64) -> Result<()> {
        let (context, kept) = (Context::new(tables, None), self.landmarks.take());
        let quantization = match &kept {
            Some(kept) if !self.is_edited && kept.quantization.resolves(tables) => {
                kept.quantization
            }
            _ => quantization(tables, kept.as_ref().map(|it| it.quantization)),
        };
        let mut landmarks = match kept {
            Some(kept) if kept.quantization.serves_as(quantization) => kept,
            _ => {
                let landmarks = Landmarks::new(quantization);
                self.tiles.follow(&tables.tiles, usize::MAX, |_, _, _| Ok(()))?;
                self.planes.clear();
                resize(&mut self.planes, landmarks.planes())?;
                (self.renewed, self.revision) = (landmarks.planes() - 1, tables.following.revision);
                landmarks
            }
        };
        self.is_edited = false;
        self.is_unfinished = !self.work(&context, (&mut landmarks, sweep), budget)?;
        self.landmarks = Some(landmarks);
        // Few searches need as many pages as a whole flood, so those are given back.
        if sweep.slots().len() > KEPT_PAGES && budget == u64::MAX {
            *sweep = Sweep::new()?;
        }
        Ok(())
    }

    /// Tells whether it finished. Planes that are out of use come first, then those that are slack.
    fn work(
        &mut self,
        context: &Context,
        (landmarks, sweep): (&mut Landmarks, &mut Sweep),
        mut budget: u64,
    ) -> Result<bool> {
        let (count, first) = (self.planes.len(), self.renewed);
        for (number, plane) in self.planes.iter_mut().enumerate() {
            plane.carry_on(context, (landmarks, number), sweep, &mut budget)?;
        }
        for number in (first + 1..=first + count).map(|turn| turn % count) {
            let plane = &mut self.planes[number];
            if plane.is_spoilt(context, (landmarks, number), sweep, &mut budget) && budget > 0 {
                self.renewed = number;
                plane.renew(landmarks)?;
                plane.carry_on(context, (landmarks, number), sweep, &mut budget)?;
            }
        }
        Ok(self.planes.iter().all(Plane::is_done))
    }

    /// Mends the planes in use after an edit, up to a cap on the work. Those that it does not finish
    /// are out of use until preparing does. After a failure it is of no use.
    pub fn follow(&mut self, tables: &Tables, sweep: &mut Sweep) -> Result<()> {
        self.revision = tables.following.revision;
        let Some(landmarks) = &mut self.landmarks else { return Ok(()) };
        let (context, mut edits, mut added) = (&Context::new(tables, None), Vec::new(), 0);
        self.tiles.follow(&tables.tiles, usize::MAX, |id, old, new| {
            added += usize::from(old.is_none());
            if new.is_none() {
                return landmarks.forget(id);
            }
            TilePage::edits(id, old, new)
                .into_iter()
                .flatten()
                .try_for_each(|edit| edits.try_push(edit))
        })?;
        self.is_edited |= !edits.is_empty();
        self.planes.iter_mut().for_each(|plane| plane.added += added);
        for edit in edits {
            let broken = if edit.is_looser {
                store::mend_cells(context, landmarks, edit.points)?
            } else {
                0
            };
            for (number, plane) in self.planes.iter_mut().enumerate() {
                plane.note((context, landmarks), &edit, broken >> number & 1 != 0)?;
            }
        }
        let mut spare = VISIT * (tile_count(context) as u64 / 48).max(24);
        for (number, plane) in self.planes.iter_mut().enumerate() {
            if landmarks.is_active(number) {
                let mut budget = spare + VISIT * plane.unsettled() as u64;
                plane.carry_on(context, (landmarks, number), sweep, &mut budget)?;
                spare = spare.min(budget);
            }
        }
        Ok(())
    }
}

impl TryClone for Preparation {
    fn try_clone(&self) -> Result<Self> {
        let mut planes = Vec::new();
        self.planes.iter().try_for_each(|plane| planes.try_push(plane.try_clone()?))?;
        let landmarks = self.landmarks.as_ref().map(Landmarks::try_clone).transpose()?;
        Ok(Self { landmarks, tiles: self.tiles.try_clone()?, planes, ..*self })
    }
}

/// Flat where jumps will search most of the grid, and most of it has the least cost. The choice
/// leans toward the `old` one, so that a map on the line is not prepared over and over.
fn quantization(tables: &Tables, old: Option<Quantization>) -> Quantization {
    let tiles = tables.tiles.tiles_over(Rect::ALL).map(|(_, it)| it).filter(|it| it.least > 0);
    let least = tables.least_cost();
    let rough = tiles
        .clone()
        .filter(|it| it.dearest > least || !tables.clutter_limit.suits_jumps([**it], least));
    let share = match old.map(Quantization::is_flat) {
        Some(true) => 2,
        None => 3,
        Some(false) => 4,
    };
    Quantization::new(tables, rough.count() * share <= tiles.count())
}
