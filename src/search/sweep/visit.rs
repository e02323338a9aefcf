//! One visit to a tile: it is settled, and its rim makes offers to the tiles around it.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{Level, u16x16};

use super::Course;
use super::front::{Front, Head};
use super::kernel::{Entry, settle};
use super::lanes::{Lane, Vector};
use super::page::{Page, Pages};
use super::rim::{RimLevels, Source};
use super::steps::{Around, layout_across, rim_line};
use crate::derived::SIDE;
use crate::error::Result;
use crate::geometry::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::geometry::{Direction, Moves};

/// Whether the lanes were wide enough. If not, every label is still that of a real route, and the
/// same visit in wider lanes carries on.
pub(super) type Fits = Result<bool>;

/// No step takes more from a level, and no settled level lies this near 0. So none is lost.
#[inline(always)]
pub(super) fn margin<L: Lane>() -> u64 {
    L::TOP / 8
}

impl Front {
    #[inline(always)]
    pub fn visit<S: Simd, L: Lane>(
        &mut self,
        simd: S,
        (course, level): (&Course, Level),
        store: &mut Pages<L>,
        slot: usize,
    ) -> Fits {
        let (head, depth) = (self.heads[slot], self.depth);
        let around = &Around::new(course.context.tables, head.corner);
        if !course.holds_steps::<L>(around, head.corner) {
            return Ok(false);
        }
        let ground = self.ground(course, (around.tile(head.corner), head.corner, head.patch));
        let pages = &mut store.pages[slot * depth..][..depth];
        settle(level, &mut store.workspace[0], &ground, pages, head.entry);
        (self.heads[slot].entry, self.heads[slot].was_visited) = (Entry::ROWS, true);
        if course.prior.is_none() && !is_clear_of_zero(simd, pages) {
            return Ok(false);
        }
        self.look_for_ends(course, slot, pages)?;
        let directions = course.context.tables.rules.directions();
        for heading in 0..depth {
            let allowed = if depth == 1 { directions } else { Moves(1 << heading) };
            let mut offers = RimLevels { lines: Zeroable::zeroed(), of_use: Moves::NONE };
            let from = Source { front: self, course, around, pages: &store.pages, slot, heading };
            // Spelt out, so that each is compiled with its direction folded in, and has no branch.
            from.offer_side(simd, East, allowed, &mut offers);
            from.offer_side(simd, North, allowed, &mut offers);
            from.offer_side(simd, West, allowed, &mut offers);
            from.offer_side(simd, South, allowed, &mut offers);
            if (allowed & Moves::DIAGONALS).any() {
                from.offer_corner(NorthEast, &mut offers);
                from.offer_corner(NorthWest, &mut offers);
                from.offer_corner(SouthWest, &mut offers);
                from.offer_corner(SouthEast, &mut offers);
            }
            for way in (offers.of_use & (allowed | Moves::SIDES)).iter() {
                let offered = Vector::load(simd, &offers.lines[way as usize]);
                if !self.take(simd, course, &mut store.pages, (slot, heading, way), offered)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Gives levels under the ceiling of `slot` to the rim of the tile in `way`, and queues that if
    /// it gains.
    #[inline(always)]
    fn take<S: Simd, L: Lane>(
        &mut self,
        simd: S,
        course: &Course,
        pages: &mut Vec<Page<L>>,
        (slot, heading, way): (usize, usize, Direction),
        mut offered: L::Vector<S>,
    ) -> Fits {
        let from = self.heads[slot];
        let next = match self.paging.page_toward(slot, way.step()) {
            0 => {
                // Most tiles keep their neighbour's ceiling, so that levels pass as they are.
                let (highest, quarter) = (offered.highest(), L::TOP / 4 + 1);
                let is_low = highest < 2 * quarter && course.prior.is_none();
                let rise =
                    if is_low { (L::TOP - margin::<L>() - highest) / quarter * quarter } else { 0 };
                self.touch(course, pages, from.corner.moved(way, SIDE as i32), from.ceiling + rise)?
            }
            next => next,
        };
        let Head { ceiling, corner, patch, .. } = self.heads[next];
        if ceiling != from.ceiling {
            let Some(moved) = moved::<S, L>(simd, offered, from.ceiling, ceiling) else {
                return Ok(false);
            };
            offered = moved;
        }
        let side = [West, South, East, North, South, South, North, North][way as usize];
        if patch != 0 && !course.is_reversed {
            let words = &self.patches[patch as usize - 1];
            let barred = u16x16::load_array_ref(simd, &words[layout_across(side)][rim_line(side)]);
            offered = offered.minus(L::Vector::all(simd, 0).topped(barred.simd_eq(0)));
        }
        let rim = pages[next * self.depth + heading].rim(side);
        let old = L::Vector::load(simd, rim);
        let gain = offered.minus(old);
        if gain.is_zero() {
            return Ok(true);
        }
        *rim = old.higher(offered).line();
        self.heads[next].entry.0[layout_across(side)] = true;
        let is_kept = gain.narrowed(simd).simd_eq(0);
        let highest = offered.minus(L::Vector::all(simd, 0).topped(is_kept)).highest();
        let label = ceiling - highest;
        let key = label
            + match &course.open_distance {
                Some(open_distance) => {
                    let lags = L::Vector::all(simd, highest).minus(offered).narrowed(simd);
                    self.estimate((course, open_distance), (corner, side), (lags, is_kept))
                }
                None => 0,
            };
        self.enqueue(next, label, key).map(|()| true)
    }
}

/// Whether every level that is not 0 lies above the margin.
#[inline(always)]
fn is_clear_of_zero<S: Simd, L: Lane>(simd: S, pages: &[Page<L>]) -> bool {
    let (one, margin) = (L::Vector::<S>::all(simd, 1), L::Vector::all(simd, margin::<L>() + 1));
    let mut low = L::Vector::all(simd, 0);
    for page in pages {
        for line in &page.rows {
            let levels = L::Vector::load(simd, line);
            // This is 0 for a level of 0 and for one above the margin, and for no other.
            low = low.higher(margin.minus(levels).minus(one.minus(levels).times(margin)));
        }
    }
    low.is_zero()
}

/// The same labels under another ceiling, unless one of them does not fit there.
#[inline(always)]
fn moved<S: Simd, L: Lane>(
    simd: S,
    levels: L::Vector<S>,
    from: u64,
    to: u64,
) -> Option<L::Vector<S>> {
    let gap = L::Vector::all(simd, from.abs_diff(to).min(L::TOP));
    let absent = L::Vector::all(simd, 0).topped(levels.narrowed(simd).simd_eq(0));
    if to > from {
        (levels.highest().saturating_add(to - from) <= L::TOP)
            .then(|| levels.plus(gap).minus(absent))
    } else {
        let moved = levels.minus(gap);
        moved.higher(absent).narrowed(simd).simd_eq(0).all_false().then_some(moved)
    }
}
