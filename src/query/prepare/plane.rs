//! What is left to do for one plane of landmarks.

use super::{VISIT, placing, store};
use crate::derived::{Edit, LANDMARKS, Landmarks, corners_in};
use crate::error::Result;
use crate::geometry::Point;
use crate::memory::{TryClone, TryGrow, collected, copied};
use crate::search::{Bounds, Context, Course, Page, Sweep, Tariff};
use crate::storage::{ChunkId, Paging};

const FIRST_VISIT: u64 = 4 * VISIT;

#[derive(Clone, Debug, Default)]
pub(super) struct Plane {
    stage: Stage,
    /// The least points of the tiles to sweep on from, each with its key.
    unsettled: Vec<(Point, u64)>,
    /// The least points of the tiles where steps have become dearer, and are yet to be looked at.
    tightened: Vec<Point>,
    /// About how many units its distances have come to fall short by.
    slack: u64,
    /// The chunks that have been added since it was placed.
    pub added: usize,
    /// The chunks that still have its old values, while it is being made afresh.
    stale: Vec<ChunkId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    /// It has no values but those of its stale chunks.
    #[default]
    Placing,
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
    pub fn renew(&mut self, landmarks: &Landmarks) -> Result<()> {
        self.unsettled.clear();
        self.tightened.clear();
        (self.stage, self.slack) = (Stage::Placing, 0);
        self.stale = collected(
            landmarks.cells.iter().map(|it| it.0).chain(landmarks.rims.iter().map(|it| it.0)),
        )?;
        Ok(())
    }

    /// Takes in an edit of one tile, which may have `broken` its bound.
    pub fn note(
        &mut self,
        (context, landmarks): (&Context, &Landmarks),
        edit: &Edit,
        is_broken: bool,
    ) -> Result<()> {
        let tiles = &context.tables.tiles;
        if self.stage != Stage::Flooded {
            return Ok(());
        }
        if is_broken {
            // A step is tried from the tile that labels flow out of.
            for (corner, _) in tiles.tiles_over(edit.points.grown(1)) {
                self.unsettled.try_push((corner, 0))?;
            }
        }
        let corner = Paging::corner_of(edit.points.min);
        if edit.is_tighter && self.slack < u64::MAX && self.tightened.last() != Some(&corner) {
            self.tightened.try_push(corner)?;
        }
        // Past these, going over the lists is more work than a flood.
        if self.tightened.len() > tile_count(context) {
            self.tightened.clear();
            self.slack = u64::MAX;
        }
        if self.unsettled.len() > 4 * tile_count(context) {
            self.renew(landmarks)?;
        }
        Ok(())
    }

    /// Works until the plane is in use, or `budget`, from which the work is taken, has run out.
    pub fn carry_on(
        &mut self,
        context: &Context,
        (landmarks, number): (&mut Landmarks, usize),
        sweep: &mut Sweep,
        budget: &mut u64,
    ) -> Result<()> {
        while *budget > 0 && !(self.stage == Stage::Flooded && self.unsettled.is_empty()) {
            let work = match self.stage {
                _ if !self.stale.is_empty() => self.clear((landmarks, number))?,
                Stage::Placing => self.place(context, (landmarks, number))?,
                Stage::Flooded => self.flood(context, (landmarks, number), sweep, *budget)?,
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
        context: &Context,
        (landmarks, number): (&Landmarks, usize),
        sweep: &mut Sweep,
        budget: &mut u64,
    ) -> bool {
        // A sixteenth of the way across.
        let cost = (context.tables.least_cost() / landmarks.quantization.cost_unit).max(1);
        let most =
            tile_count(context).isqrt() as u64 * landmarks.quantization.straight * u64::from(cost);
        while *budget > 0
            && self.slack <= most
            && landmarks.is_active(number)
            && let Some(corner) = self.tightened.pop()
        {
            let settle = |page: &mut Page<u16>| {
                sweep.settle_alone(&course(context, landmarks, number), corner, page)
            };
            self.slack += store::shortfall(context, (landmarks, number), corner, settle);
            *budget = budget.saturating_sub(2 * VISIT);
        }
        // Its landmarks no longer lie round the edge of a grid that has doubled or moved on.
        if self.slack > most
            || self.stage == Stage::Flooded && 2 * self.added > context.tables.tiles.len()
        {
            self.slack = u64::MAX;
        }
        self.slack == u64::MAX
    }

    /// Clears one chunk, which is about as much work as a visit.
    fn clear(&mut self, (landmarks, number): (&mut Landmarks, usize)) -> Result<u64> {
        for corner in self.stale.pop().into_iter().flat_map(corners_in) {
            store::write((landmarks, number), corner, &mut Page::empty(), true)?;
        }
        Ok(VISIT)
    }

    fn place(
        &mut self,
        context: &Context,
        (landmarks, number): (&mut Landmarks, usize),
    ) -> Result<u64> {
        let (seeds, samples) = placing::place(context, landmarks, number)?;
        for point in seeds {
            store::set_seed((landmarks, number), point)?;
            self.unsettled.try_push((Paging::corner_of(point), 0))?;
        }
        (self.stage, self.added) = (Stage::Flooded, 0);
        Ok(samples)
    }

    fn flood(
        &mut self,
        context: &Context,
        (landmarks, number): (&mut Landmarks, usize),
        sweep: &mut Sweep,
        budget: u64,
    ) -> Result<u64> {
        let prior = |corner, page: &mut Page<u16>| store::read((landmarks, number), corner, page);
        let course = Course { prior: Some(&prior), ..course(context, landmarks, number) };
        let least_key = self.unsettled.iter().map(|&(_, key)| key).min().unwrap_or(0);
        sweep.reset(&course, least_key, Bounds::default())?;
        self.unsettled
            .drain(..)
            .try_for_each(|(corner, key)| sweep.revisit(&course, corner, key))?;
        // The first flood also pays for the memory of all the others.
        let price = if landmarks.active == 0 { FIRST_VISIT } else { VISIT };
        let visits = sweep.run_for(&course, budget.div_ceil(price))?;
        for slot in sweep.slots() {
            let (corner, was_visited, key) =
                (sweep.corner(slot), sweep.was_visited(slot), sweep.key(slot));
            if was_visited || key.is_some() {
                store::write((landmarks, number), corner, sweep.page(slot), was_visited)?;
            }
            key.map_or(Ok(()), |key| self.unsettled.try_push((corner, key)))?;
        }
        Ok(visits * price)
    }
}

impl TryClone for Plane {
    fn try_clone(&self) -> Result<Self> {
        let (unsettled, tightened) = (copied(&self.unsettled)?, copied(&self.tightened)?);
        Ok(Self { unsettled, tightened, stale: copied(&self.stale)?, ..*self })
    }
}

/// With a few to spare, so that a small grid is not made afresh at every edit.
pub(super) fn tile_count(context: &Context) -> usize {
    context.tables.tiles.tile_count() + 8
}

fn course<'a>(context: &'a Context, landmarks: &Landmarks, number: usize) -> Course<'a> {
    Course {
        is_reversed: number >= LANDMARKS,
        ..Course::flood(context, Tariff::of_landmarks(context, landmarks.quantization))
    }
}
