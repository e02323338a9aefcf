//! Builds a navigator's landmarks and keeps them in step with its grid, as far as budgets allow.
//!
//! Building and mending are one job: sweeping on from the tiles that a plane lists as unsettled. A
//! plane is in use while it has none.

mod placing;
mod plane;
mod store;

use plane::Plane;

use crate::derived::{Gauge, Landmarks, Tables};
use crate::error::Result;
use crate::grid::Grid;
use crate::memory::resize;
use crate::search::{Sweep, Terrain};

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

#[derive(Debug, Default)]
pub(crate) struct Preparation {
    was_asked: bool,
    /// Whether the last call ran out of budget.
    is_unfinished: bool,
    /// Whether the grid has changed since the last call.
    is_edited: bool,
    planes: Vec<Plane>,
    /// The plane that was last made afresh. They take turns, so that a small budget gets to all.
    renewed: usize,
    sweep: Option<Box<Sweep>>,
}

impl Preparation {
    pub fn readiness(&self, terrain: &Terrain) -> Readiness {
        match terrain.landmarks() {
            _ if !self.was_asked => Readiness::Unprepared,
            _ if self.is_unfinished && terrain.tables.landmarks.is_some() => Readiness::Preparing,
            Some(all) if all.active.count_ones() as usize == all.planes() => Readiness::Prepared,
            _ => Readiness::Outdated,
        }
    }

    /// Whether preparing could change anything.
    pub fn has_work(&self, terrain: &Terrain) -> bool {
        self.is_edited || self.readiness(terrain) != Readiness::Prepared
    }

    /// Does about `budget` cells' worth of work. The tables must be up to date.
    pub fn advance(&mut self, world: &Grid, tables: &mut Tables, budget: u64) -> Result<()> {
        self.was_asked = true;
        // A failure leaves none behind, so no half-built plane is ever used.
        let kept = tables.landmarks.take();
        let terrain = Terrain::new(world, tables);
        let is_settled = |kept: &Landmarks| !self.is_edited && kept.gauge.resolves(terrain.grid);
        let gauge = match &kept {
            Some(kept) if is_settled(kept) => kept.gauge,
            _ => gauge(&terrain, kept.as_ref().map(|it| it.gauge)),
        };
        let mut landmarks = match kept {
            Some(kept) if kept.gauge.serves_as(gauge) => kept,
            _ => {
                let landmarks = Landmarks::new(terrain.frame, gauge)?;
                self.planes.clear();
                resize(&mut self.planes, landmarks.planes())?;
                self.renewed = landmarks.planes() - 1;
                landmarks
            }
        };
        self.is_edited = false;
        self.is_unfinished = !self.work(&terrain, &mut landmarks, budget)?;
        tables.landmarks = Some(landmarks);
        // Mending needs few pages, so those of a whole flood are given back.
        self.sweep.take_if(|sweep| !self.is_unfinished && sweep.slots().len() > KEPT_PAGES);
        Ok(())
    }

    /// Tells whether it finished. Planes that are out of use come first, then those that are slack.
    fn work(
        &mut self,
        terrain: &Terrain,
        landmarks: &mut Landmarks,
        mut budget: u64,
    ) -> Result<bool> {
        let (count, first) = (self.planes.len(), self.renewed);
        let sweep = Self::sweep(&mut self.sweep)?;
        for (number, plane) in self.planes.iter_mut().enumerate() {
            plane.carry_on(terrain, (landmarks, number), sweep, &mut budget)?;
        }
        for number in (first + 1..=first + count).map(|turn| turn % count) {
            let plane = &mut self.planes[number];
            if plane.is_spoilt(terrain, (landmarks, number), sweep, &mut budget) && budget > 0 {
                self.renewed = number;
                plane.renew();
                plane.carry_on(terrain, (landmarks, number), sweep, &mut budget)?;
            }
        }
        Ok(self.planes.iter().all(Plane::is_done))
    }

    /// Mends the planes in use after an edit, up to a cap on the work. Those that it does not finish
    /// are out of use until preparing does.
    pub fn follow_edit(&mut self, world: &Grid, tables: &mut Tables) {
        let Some(mut landmarks) = tables.landmarks.take_if(|_| !tables.edited.is_empty()) else {
            return;
        };
        self.is_edited = true;
        let mended = self.mend(&Terrain::new(world, tables), &mut landmarks);
        tables.edited.clear();
        // Landmarks only speed routes up, so those that cannot be mended are dropped.
        tables.landmarks = mended.is_ok().then_some(landmarks);
    }

    fn mend(&mut self, terrain: &Terrain, landmarks: &mut Landmarks) -> Result<()> {
        let (edits, tiles) = (&terrain.tables.edited, terrain.tables.tiles.tiling.len());
        for edit in edits {
            let broken =
                if edit.is_looser { store::mend_cells(terrain, landmarks, edit.sites) } else { 0 };
            for (number, plane) in self.planes.iter_mut().enumerate() {
                plane.note(terrain, edit, broken >> number & 1 != 0)?;
            }
        }
        let (sweep, mut spare) =
            (Self::sweep(&mut self.sweep)?, VISIT * (tiles as u64 / 48).max(24));
        for (number, plane) in self.planes.iter_mut().enumerate() {
            if landmarks.is_active(number) {
                let mut budget = spare + VISIT * plane.unsettled() as u64;
                plane.carry_on(terrain, (landmarks, number), sweep, &mut budget)?;
                spare = spare.min(budget);
            }
        }
        Ok(())
    }

    fn sweep(kept: &mut Option<Box<Sweep>>) -> Result<&mut Sweep> {
        Ok(match kept {
            Some(sweep) => sweep,
            None => kept.insert(Box::new(Sweep::new()?)),
        })
    }
}

/// Flat where jumps will search most of the grid, and most of it has the least cost. The choice
/// leans toward the `old` one, so that a map on the line is not prepared over and over.
fn gauge(terrain: &Terrain, old: Option<Gauge>) -> Gauge {
    let tiles = terrain.tables.tiles.summaries.iter().filter(|summary| summary.least > 0);
    let least = terrain.grid.least_cost();
    let rough = tiles.clone().filter(|it| {
        it.dearest > least || !terrain.tables.clutter_limit.suits_jumps([**it], least)
    });
    let share = match old.map(Gauge::is_flat) {
        Some(true) => 2,
        None => 3,
        Some(false) => 4,
    };
    Gauge::new(terrain.tables.rules, terrain.grid, rough.count() * share <= tiles.count())
}
