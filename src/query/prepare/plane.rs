//! What is left to do for one plane of landmarks.

use super::{VISIT, placing, store};
use crate::derived::{Edit, LANDMARKS, Landmarks, Tiling};
use crate::error::Result;
use crate::geometry::Point;
use crate::memory::TryGrow;
use crate::search::{Bounds, Course, Page, Sweep, Tariff, Terrain};

/// Clearing this many tiles is as much work as visiting one.
const CLEARS_PER_VISIT: u64 = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Plane {
    stage: Stage,
    /// The least sites of the tiles to sweep on from, each with its key.
    unsettled: Vec<(Point, u64)>,
    /// The least sites of the tiles where steps have become dearer, and are yet to be looked at.
    tightened: Vec<Point>,
    /// About how many units its distances have come to fall short by.
    slack: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    /// It has never been written.
    #[default]
    Placing,
    /// The rows of sites from this one on still have old values.
    Clearing(i32),
    Flooded,
}

impl Plane {
    pub fn is_done(&self) -> bool {
        self.stage == Stage::Flooded
            && self.unsettled.len() + self.tightened.len() == 0
            && self.slack < u64::MAX
    }

    pub fn unsettled(&self) -> usize {
        self.unsettled.len()
    }

    /// Has it made afresh.
    pub fn renew(&mut self) {
        self.unsettled.clear();
        self.tightened.clear();
        (self.stage, self.slack) = (Stage::Clearing(1), 0);
    }

    /// Takes in an edit of one tile, which may have `broken` its bound.
    pub fn note(&mut self, terrain: &Terrain, edit: &Edit, is_broken: bool) -> Result<()> {
        let tiling = terrain.tables.tiles.tiling;
        if self.stage != Stage::Flooded {
            return Ok(());
        }
        if is_broken {
            // A step is tried from the tile that labels flow out of.
            for (_, corner) in
                tiling.over(edit.sites.grown(1).intersection(terrain.frame.all_sites()))
            {
                self.unsettled.try_push((corner, 0))?;
            }
        }
        let corner = Tiling::corner_of(edit.sites.min);
        if edit.is_tighter && self.slack < u64::MAX && self.tightened.last() != Some(&corner) {
            self.tightened.try_push(corner)?;
        }
        // Past these, going over the lists is more work than a flood.
        if self.tightened.len() > tiling.len() {
            self.tightened.clear();
            self.slack = u64::MAX;
        }
        if self.unsettled.len() > 4 * tiling.len() {
            self.renew();
        }
        Ok(())
    }

    /// Works until the plane is in use, or `budget`, from which the work is taken, has run out.
    pub fn carry_on(
        &mut self,
        terrain: &Terrain,
        (landmarks, number): (&mut Landmarks, usize),
        sweep: &mut Sweep,
        budget: &mut u64,
    ) -> Result<()> {
        while *budget > 0 && !(self.stage == Stage::Flooded && self.unsettled.is_empty()) {
            let work = match self.stage {
                Stage::Clearing(row) => self.clear(terrain, (landmarks, number), row),
                Stage::Placing => self.place(terrain, (landmarks, number))?,
                Stage::Flooded => self.flood(terrain, (landmarks, number), sweep, *budget)?,
            };
            *budget = budget.saturating_sub(work);
        }
        let is_valid = self.stage == Stage::Flooded && self.unsettled.is_empty();
        landmarks.active = landmarks.active & !(1 << number) | u32::from(is_valid) << number;
        Ok(())
    }

    /// Looks at the tiles that became dearer, within `budget`, and tells whether its distances now
    /// fall so short that a new flood would pay.
    pub fn is_spoilt(
        &mut self,
        terrain: &Terrain,
        (landmarks, number): (&Landmarks, usize),
        sweep: &mut Sweep,
        budget: &mut u64,
    ) -> bool {
        // A sixteenth of the way across.
        let sites = terrain.grid.sites();
        let cost = (terrain.grid.least_cost() / landmarks.gauge.cost_unit).max(1);
        let most =
            (sites.width() + sites.height()) / 32 * landmarks.gauge.straight * u64::from(cost);
        while *budget > 0
            && self.slack <= most
            && landmarks.is_active(number)
            && let Some(corner) = self.tightened.pop()
        {
            let settle = |page: &mut Page<u16>| {
                sweep.settle_alone(&course(terrain, landmarks, number), corner, page)
            };
            self.slack += store::shortfall(terrain, (landmarks, number), corner, settle);
            *budget = budget.saturating_sub(2 * VISIT);
        }
        if self.slack > most {
            self.slack = u64::MAX;
        }
        self.slack == u64::MAX
    }

    /// Clears one row of tiles.
    fn clear(
        &mut self,
        terrain: &Terrain,
        (landmarks, number): (&mut Landmarks, usize),
        row: i32,
    ) -> u64 {
        let mut sites = terrain.frame.all_sites();
        let next = Tiling::sites_from(Point::new(1, row)).max.y + 1;
        self.stage = if next > sites.max.y { Stage::Placing } else { Stage::Clearing(next) };
        (sites.min.y, sites.max.y) = (row, row);
        let tiles = terrain.tables.tiles.tiling.over(sites);
        let cleared = tiles.map(|(_, corner)| {
            store::write(terrain, (landmarks, number), corner, &mut Page::empty(), true)
        });
        cleared.count() as u64 * VISIT / CLEARS_PER_VISIT
    }

    fn place(
        &mut self,
        terrain: &Terrain,
        (landmarks, number): (&mut Landmarks, usize),
    ) -> Result<u64> {
        let (seeds, samples) = placing::place(terrain, landmarks, number)?;
        for site in seeds {
            store::set_seed(terrain, (landmarks, number), site);
            self.unsettled.try_push((Tiling::corner_of(site), 0))?;
        }
        self.stage = Stage::Flooded;
        Ok(samples)
    }

    fn flood(
        &mut self,
        terrain: &Terrain,
        (landmarks, number): (&mut Landmarks, usize),
        sweep: &mut Sweep,
        budget: u64,
    ) -> Result<u64> {
        let prior =
            |corner, page: &mut Page<u16>| store::read(terrain, (landmarks, number), corner, page);
        let course = Course { prior: Some(&prior), ..course(terrain, landmarks, number) };
        let least_key = self.unsettled.iter().map(|&(_, key)| key).min().unwrap_or(0);
        sweep.reset(&course, least_key, Bounds::default())?;
        self.unsettled
            .drain(..)
            .try_for_each(|(corner, key)| sweep.revisit(&course, corner, key))?;
        let visits = sweep.run_for(&course, budget.div_ceil(VISIT))?;
        for slot in sweep.slots() {
            let (corner, was_visited, key) =
                (sweep.corner(slot), sweep.was_visited(slot), sweep.key(slot));
            if was_visited || key.is_some() {
                store::write(terrain, (landmarks, number), corner, sweep.page(slot), was_visited);
            }
            key.map_or(Ok(()), |key| self.unsettled.try_push((corner, key)))?;
        }
        Ok(visits * VISIT)
    }
}

fn course<'a>(terrain: &'a Terrain, landmarks: &Landmarks, number: usize) -> Course<'a> {
    Course {
        is_reversed: number >= LANDMARKS,
        ..Course::flood(terrain, Tariff::of_landmarks(terrain, landmarks.gauge))
    }
}
