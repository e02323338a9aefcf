//! Everything that a search reads, for one kind of unit.

use fearless_simd::Simd;

use super::jumps::Repair;
use super::steps::{NO_STEPS, Totals};
use super::view::{Band, View};
use super::{ClutterLimit, Components, Joins, StepPage, TilePage};
use crate::agent::Fit;
use crate::error::Result;
use crate::geometry::{Point, Rect, common_divisor};
use crate::grid::{Follower, Following, Heeds};
use crate::memory::{TryClone, zeroed_box};
use crate::rules::MovementRules;
use crate::simd::{LEVEL, vectorized};
use crate::storage::{ChunkId, Chunks, Offset};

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

    /// Rewrites some parts of chunks, which run row by row, in one pass up and one down. All that
    /// follows from the steps keeps one row of bands behind them, while their pages are in the cache.
    #[inline(always)]
    fn rewrite(&mut self, simd: impl Simd, parts: &mut [(ChunkId, Rect)]) -> Result<()> {
        let (mut view, mut band, mut repair) = (zeroed_box()?, Band::default(), Repair::default());
        let (body, mut behind) = (self.fit.body, &[][..]);
        let rows =
            parts.chunk_by_mut(|one, next| Band::key(body, one.0).0 == Band::key(body, next.0).0);
        for row in rows.chain([&mut [][..]]) {
            self.rewrite_steps(row, &mut view, &mut band)?;
            for &(id, part) in std::mem::replace(&mut behind, row) {
                let (Some(page), [_, rows]) = (self.steps.get(id), Offset::spans(part)) else {
                    continue;
                };
                repair.gather(&self.steps, id, rows.clone());
                let tiles = self.tiles.get_or_add(id, TilePage::empty)?;
                tiles.rewrite(simd, (&repair.moves, &page.costs), rows, self.rules.directions());
                repair.cast::<false>(&mut self.steps, self.rules)?;
            }
        }
        for &(id, part) in parts.iter().rev() {
            if self.steps.get(id).is_some() {
                repair.gather(&self.steps, id, Offset::spans(part)[1].clone());
                repair.cast::<true>(&mut self.steps, self.rules)?;
            }
            if let Some(page) = self.steps.get_mut(id)? {
                repair.mark(&mut page.jumps, self.rules);
            }
        }
        Ok(())
    }

    /// Rewrites the steps of the parts in one row of bands. It gives a chunk its pages, or takes them.
    #[inline(always)]
    fn rewrite_steps(
        &mut self,
        parts: &mut [(ChunkId, Rect)],
        view: &mut View,
        band: &mut Band,
    ) -> Result<()> {
        let (body, is_plain) = (self.fit.body, self.fit.is_plain());
        parts.sort_unstable_by_key(|&(id, _)| Band::key(body, id));
        for group in parts.chunk_by(|one, next| Band::key(body, one.0) == Band::key(body, next.0)) {
            if !is_plain {
                let around = group.iter().fold(Rect::EMPTY, |all, &(_, part)| all.union(part));
                band.fill(self.following.cells(), &self.fit, around)?;
            }
            for &(id, part) in group {
                self.rewrite_page(id, part, view, (!is_plain).then_some(band))?;
            }
        }
        parts.sort_unstable_by_key(|&(id, _)| id);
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
        vectorized!(*LEVEL, simd => self.rewrite(simd, &mut parts))?;
        if self.extremes.iter().any(|extreme| extreme.pages == 0) {
            let mut extremes = Default::default();
            self.steps.iter().for_each(|(_, page)| count_in(&mut extremes, page.totals));
            self.extremes = extremes;
        }
        let (steps, joining) = (&self.steps, self.rules.joining());
        self.components.repair(parts.iter().map(|&(id, _)| id), |id| {
            steps.get(id).map_or_else(Joins::default, |page| page.joins(joining))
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
