//! Builds a navigator's landmarks, one lane after another, as far as each budget allows.

use rustc_hash::FxHashMap;

use crate::derived::{Gauge, LANES, Landmarks, Tables};
use crate::error::Result;
use crate::geometry::{Direction, Point};
use crate::grid::{Changes, Frame, Grid};
use crate::memory::TryGrow;
use crate::memory::zeroed;
use crate::search::{EvenSpans, Flood, Spans, Terrain};

/// About how many cells are looked at to place one landmark.
const SAMPLES: u64 = 4096;
/// Storing this many cells' distances is as much work as flooding one.
const STORES_PER_UNIT: u64 = 8;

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
    build: Option<Build>,
}

#[derive(Debug)]
struct Build {
    flood: Flood,
    /// `u16::MAX` less the distance, or 0 where the flood has not come. Storing takes these.
    nearness: Vec<u16>,
    frame: Frame,
    /// Whether the lanes hold older values.
    is_refresh: bool,
    lane: usize,
    stage: Stage,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Place,
    Flood,
    /// The cells before this index have their distance.
    Store(usize),
}

impl Preparation {
    pub fn readiness(&self, tables: &Tables) -> Readiness {
        match &tables.landmarks {
            _ if !self.was_asked => Readiness::Unprepared,
            Some(_) if self.build.is_some() => Readiness::Preparing,
            Some(landmarks) if landmarks.active_lanes() == LANES => Readiness::Prepared,
            _ => Readiness::Outdated,
        }
    }

    /// Whether preparing would change anything.
    pub fn has_work(&self, tables: &Tables) -> bool {
        self.build.is_some()
            || tables.landmarks.as_ref().is_none_or(|landmarks| landmarks.is_edited)
    }

    /// Does about `budget` cells' worth of work. The tables must be up to date.
    pub fn advance(&mut self, world: &Grid, tables: &mut Tables, budget: u64) -> Result<()> {
        self.was_asked = true;
        // A failure leaves neither behind, so no half-built lane is ever used.
        let (kept, build) = (tables.landmarks.take(), self.build.take());
        let terrain = Terrain::new(world, tables);
        let grid = terrain.grid;
        let (mut landmarks, mut build) = match (kept, build) {
            (Some(landmarks), Some(build)) if landmarks.gauge.resolves(grid) => (landmarks, build),
            (kept, _) => {
                let gauge = Gauge::new(tables.rules, grid);
                // Old lanes that still fit go on serving until each is replaced.
                let kept = kept.filter(|landmarks| landmarks.gauge == gauge);
                let is_refresh = kept.is_some();
                let mut landmarks = kept.map_or_else(|| Landmarks::new(grid.frame(), gauge), Ok)?;
                landmarks.is_edited = false;
                (
                    landmarks,
                    Build {
                        flood: Flood::default(),
                        nearness: zeroed(grid.frame().len())?,
                        frame: grid.frame(),
                        is_refresh,
                        lane: 0,
                        stage: Stage::Place,
                    },
                )
            }
        };
        let mut left = budget;
        while left > 0 && build.lane < LANES {
            left = left.saturating_sub(build.step(&terrain, &mut landmarks, left)?);
        }
        self.build = (build.lane < LANES).then_some(build);
        tables.landmarks = Some(landmarks);
        Ok(())
    }
}

impl Build {
    /// Works on the present stage, and gives the work done.
    fn step(&mut self, terrain: &Terrain, landmarks: &mut Landmarks, budget: u64) -> Result<u64> {
        match self.stage {
            Stage::Place => {
                let (seeds, looked_at) = self.place(terrain, landmarks)?;
                let least = terrain.grid.least_cost();
                let least_span = landmarks.gauge.span(Direction::East, least, least);
                self.flood.start(u16::MAX.into(), 0, least_span.into())?;
                for index in seeds.into_iter().map(|site| self.frame.index(site)) {
                    self.nearness[index] = u16::MAX;
                    self.flood.seed(index)?;
                }
                (landmarks.missed, self.stage) = (Some(Changes::default()), Stage::Flood);
                Ok(looked_at)
            }
            Stage::Flood => {
                let done = self.flood(terrain, landmarks.gauge, budget)?;
                if self.flood.is_finished() {
                    landmarks.set_active(self.lane, false);
                    self.stage = Stage::Store(0);
                }
                Ok(done)
            }
            Stage::Store(from) => {
                let count =
                    budget.saturating_mul(STORES_PER_UNIT).min((self.frame.len() - from) as u64);
                let to = from + count as usize;
                let cells = landmarks.cells_mut()[from..to].iter_mut();
                for (cell, nearness) in cells.zip(&mut self.nearness[from..to]) {
                    // Memory that is never written is never mapped.
                    if *nearness > 0 || self.is_refresh && cell.0[self.lane] > 0 {
                        cell.0[self.lane] = std::mem::take(nearness);
                    }
                }
                self.stage = Stage::Store(to);
                if to == self.frame.len() {
                    let missed = landmarks.missed.take().unwrap_or_default();
                    landmarks.set_active(self.lane, true);
                    landmarks.mend(terrain.grid, &terrain.tables.moves, &missed)?;
                    (self.lane, self.stage) = (self.lane + 1, Stage::Place);
                }
                Ok(count.div_ceil(STORES_PER_UNIT))
            }
        }
    }

    fn flood(&mut self, terrain: &Terrain, gauge: Gauge, budget: u64) -> Result<u64> {
        let (grid, least) = (terrain.grid, terrain.grid.least_cost());
        if least == grid.greatest_cost() {
            let spans = EvenSpans::new(|direction| gauge.span(direction, least, least).into());
            self.flood.run(terrain, &mut self.nearness, spans, |_, _| (), budget)
        } else {
            self.flood.run(terrain, &mut self.nearness, gauge, |_, _| (), budget)
        }
    }

    /// In each connected area, so that all get every lane, the sampled cell that the earlier
    /// landmarks repel least. Like charges, they spread along the rim, where they bound the most
    /// routes. Also gives the number of samples.
    fn place(&self, terrain: &Terrain, landmarks: &Landmarks) -> Result<(Vec<Point>, u64)> {
        let sites = self.frame.sites(terrain.grid.rect());
        let stride = (u64::from(terrain.grid.open_count()) / SAMPLES)
            .max(sites.area() / (16 * SAMPLES))
            .max(1);
        let (mut furthest, mut jitter) = (FxHashMap::<u32, (u32, Point)>::default(), 0_u64);
        let samples = sites.area() / stride;
        for sample in 0..samples {
            // Without the jitter, a regular map could hide all its open cells between samples.
            jitter = jitter.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let place = sample * stride + (jitter >> 33) % stride;
            let site = Point::new(
                sites.min.x + (place % sites.width()) as i32,
                sites.min.y + (place / sites.width()) as i32,
            );
            if let Some(area) = terrain.tables.areas.at(self.frame, site) {
                let earlier = &landmarks.cells()[self.frame.index(site)].0[..self.lane];
                let push = |&nearness: &u16| 1.0 / (f32::from(u16::MAX - nearness) + 1.0);
                let candidate =
                    (earlier.iter().map(push).fold(0.0, |sum, push| sum + push).to_bits(), site);
                furthest.try_reserve(1)?;
                furthest
                    .entry(area)
                    .and_modify(|best| *best = candidate.min(*best))
                    .or_insert(candidate);
            }
        }
        let mut seeds = Vec::new();
        furthest.into_values().try_for_each(|(_, site)| seeds.try_push(site))?;
        seeds.sort_unstable();
        Ok((seeds, samples))
    }
}

impl Spans for Gauge {
    #[inline(always)]
    fn span(&self, direction: Direction, from: u32, to: u32) -> u64 {
        Gauge::span(*self, direction, from, to).into()
    }
}
