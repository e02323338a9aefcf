//! Everything that a search reads, for one kind of unit.

use fearless_simd::Simd;

use super::jumps::Repair;
use super::parts::BACKWARD;
use super::steps::{NO_STEPS, Totals};
use super::view::{Band, View};
use super::window::each;
use super::{ClutterLimit, Components, Joins, StepPage, TilePage};
use crate::agent::Fit;
use crate::error::Result;
use crate::geometry::{Point, Rect, common_divisor};
use crate::grid::{Follower, Following, Heeds};
use crate::memory::TryClone;
use crate::rules::MovementRules;
use crate::simd::{LEVEL, vectorized};
use crate::storage::{Bitmap, ChunkId, Chunks, Offset, bits_of};

#[derive(Debug)]
pub(crate) struct Tables {
    pub rules: MovementRules,
    pub fit: Fit,
    pub clutter_limit: ClutterLimit,
    pub following: Following,
    pub steps: Chunks<StepPage>,
    pub tiles: Chunks<TilePage>,
    pub components: Components,
    open: u32,
    /// The least cost of an open cell, and the greatest.
    extremes: [Extreme; 2],
}

/// A cost, and the number of pages that have it.
#[derive(Clone, Copy, Debug, Default)]
struct Extreme {
    cost: u32,
    pages: u32,
}

impl Tables {
    /// Tables that have yet to follow a grid.
    pub fn new(rules: MovementRules, fit: Fit) -> Self {
        let (following, steps, tiles, components, extremes) = Default::default();
        let clutter_limit = ClutterLimit::of(rules);
        Self { rules, fit, clutter_limit, following, steps, tiles, components, open: 0, extremes }
    }

    /// Whether both would be the same for any grid.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.rules, self.clutter_limit) == (other.rules, other.clutter_limit)
            && self.fit == other.fit
    }

    /// The page of a point, or one with no open cell.
    #[inline(always)]
    pub fn page_at(&self, point: Point) -> &StepPage {
        self.steps.at(point).unwrap_or(&NO_STEPS)
    }

    /// The number of open cells.
    #[inline]
    pub fn open_count(&self) -> u32 {
        self.open
    }

    /// The cost of the cheapest open cell.
    #[inline]
    pub fn least_cost(&self) -> u32 {
        self.extremes[0].cost.max(1)
    }

    /// The cost of the dearest open cell.
    #[inline]
    pub fn greatest_cost(&self) -> u32 {
        self.extremes[1].cost.max(1)
    }

    /// Whether all open cells cost the same.
    #[inline]
    pub fn is_even(&self) -> bool {
        self.extremes[0].cost == self.extremes[1].cost
    }

    /// The greatest number that divides the cost of every open cell.
    pub fn common_cost(&self) -> u32 {
        if self.least_cost() == 1 {
            return 1;
        }
        let divisors = self.steps.iter().map(|(_, page)| page.totals.divisor.into());
        divisors.fold(self.least_cost().into(), common_divisor) as u32
    }

    /// Rewrites the steps of some parts of chunks. It gives a chunk its pages, or takes them.
    fn rewrite_steps(&mut self, parts: &mut [(ChunkId, Rect)]) -> Result<()> {
        let (mut view, mut band, body, is_plain) =
            (View::default(), Band::default(), self.fit.body, self.fit.is_plain());
        parts.sort_unstable_by_key(|&(id, _)| Band::key(body, id));
        for group in parts.chunk_by(|one, next| Band::key(body, one.0) == Band::key(body, next.0)) {
            if !is_plain {
                let around = group.iter().fold(Rect::EMPTY, |all, &(_, part)| all.union(part));
                band.fill(self.following.cells(), &self.fit, around)?;
            }
            for &(id, part) in group {
                vectorized!(*LEVEL, _simd => self.rewrite_page(id, part, &mut view, (!is_plain).then_some(&band)))?;
            }
        }
        parts.sort_unstable_by_key(|&(id, _)| id);
        if self.extremes.iter().any(|extreme| extreme.pages == 0) {
            let mut extremes = Default::default();
            self.steps.iter().for_each(|(_, page)| count_in(&mut extremes, page.totals));
            self.extremes = extremes;
        }
        Ok(())
    }

    #[inline(always)]
    fn rewrite_page(
        &mut self,
        id: ChunkId,
        part: Rect,
        view: &mut View,
        band: Option<&Band>,
    ) -> Result<()> {
        let ([_, rows], cells) = (Offset::spans(part), self.following.cells());
        match band {
            Some(band) => view.read_band(band, id, &rows),
            None => view.read(cells, id, &rows),
        }
        let has_open = |row| view.open.row(row, Point::default()).contains(&1);
        if self.steps.get(id).is_none() && !rows.clone().any(has_open) {
            return Ok(());
        }
        let page = self.steps.get_or_add(id, StepPage::empty)?;
        match band {
            Some(_) => view.write_costs(rows.clone(), &mut page.costs)?,
            None => page.costs = cells.chunk(id).costs.clone(),
        }
        let old = page.totals;
        page.rewrite(self.rules, view, rows);
        let new = page.totals;
        self.open = self.open - old.open + new.open;
        for (extreme, cost) in self.extremes.iter_mut().zip([old.least, old.dearest]) {
            extreme.pages -= u32::from(old.open > 0 && cost == extreme.cost);
        }
        count_in(&mut self.extremes, new);
        if new.open == 0 {
            self.steps.replace(id, None)?;
            self.tiles.replace(id, None)?;
        }
        Ok(())
    }

    /// Rewrites all that follows from the steps, in one pass up the chunks and one down.
    #[inline(always)]
    fn rewrite_rest(&mut self, simd: impl Simd, parts: &[(ChunkId, Rect)]) -> Result<()> {
        let Self { rules, steps, tiles, .. } = self;
        let mut repair = Repair::default();
        for &(id, part) in parts {
            let (Some(page), [_, rows]) = (steps.get(id), Offset::spans(part)) else { continue };
            repair.gather(steps, id, rows.clone());
            tiles.get_or_add(id, TilePage::empty)?.rewrite(
                simd,
                (&repair.moves, &page.costs),
                rows,
                rules.directions(),
            );
            repair.cast::<false>(steps, *rules)?;
        }
        for &(id, part) in parts.iter().rev() {
            if steps.get(id).is_some() {
                repair.gather(steps, id, Offset::spans(part)[1].clone());
                repair.cast::<true>(steps, *rules)?;
                if let Some(page) = steps.get_mut(id)? {
                    repair.mark(&mut page.jumps, *rules);
                }
            }
        }
        Ok(())
    }
}

impl Follower for Tables {
    const HEEDS: Heeds = Heeds::Walking;

    fn following(&self) -> &Following {
        &self.following
    }

    fn following_mut(&mut self) -> &mut Following {
        &mut self.following
    }

    fn repair(&mut self, changed: &[Rect]) -> Result<()> {
        // Moves change up to one cell from an edit, and a jump reads those of its neighbours.
        let reach = changed.iter().map(|&rect| self.fit.body.anchors_over(rect).grown(2));
        let mut parts = self.following.by_chunk(&self.steps, reach)?;
        self.rewrite_steps(&mut parts)?;
        vectorized!(*LEVEL, simd => self.rewrite_rest(simd, &parts))?;
        let (steps, joining) = (&self.steps, self.rules.joining());
        self.components.repair(parts.iter().map(|&(id, _)| id), |id| {
            let Some(StepPage { open, moves, .. }) = steps.get(id) else { return Joins::default() };
            let steps = BACKWARD.map(|way| match joining.has(way) {
                true => Bitmap::from_rows(|row| bits_of(each(|x| moves.0[row][x].has(way)))),
                false => Bitmap::EMPTY,
            });
            Joins { nodes: *open, steps }
        })
    }

    fn emptied(&self) -> Self {
        let mut empty =
            Self { clutter_limit: self.clutter_limit, ..Self::new(self.rules, self.fit) };
        // Landmarks follow the tiles.
        empty.tiles.succeed(&self.tiles);
        empty
    }
}

impl TryClone for Tables {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            following: self.following.try_clone()?,
            steps: self.steps.try_clone()?,
            tiles: self.tiles.try_clone()?,
            components: self.components.try_clone()?,
            ..*self
        })
    }
}

/// An extreme that no page has any more stays until all are counted again, as it is still a bound.
#[inline]
fn count_in([least, dearest]: &mut [Extreme; 2], totals: Totals) {
    if totals.open == 0 {
        return;
    }
    if least.cost == 0 || totals.least < least.cost {
        *least = Extreme { cost: totals.least, pages: 0 };
    }
    if totals.dearest > dearest.cost {
        *dearest = Extreme { cost: totals.dearest, pages: 0 };
    }
    least.pages += u32::from(totals.least == least.cost);
    dearest.pages += u32::from(totals.dearest == dearest.cost);
}
