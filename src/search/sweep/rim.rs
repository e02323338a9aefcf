//! What the rim of a settled tile offers the eight tiles around it.

use fearless_simd::Simd;

use super::Course;
use super::front::Front;
use super::lanes::{Lane, Vector};
use super::page::Page;
use super::steps::{Around, Gates, Ground, layout_across, offer, rim_line};
use crate::derived::{Line, SIDE};
use crate::geometry::{Direction, Moves};

pub(super) struct RimLevels<L> {
    /// For each direction, levels for the rim that faces back. That of a corner is a row.
    pub lines: [Line<L>; 8],
    /// The directions in which they may raise a level. Most do not, and then need no second look.
    pub of_use: Moves,
}

/// One page of a settled tile.
pub(super) struct Source<'a, L> {
    pub front: &'a Front,
    pub course: &'a Course<'a>,
    pub around: &'a Around<'a>,
    pub pages: &'a [Page<L>],
    pub slot: usize,
    pub heading: usize,
}

impl<L: Lane> Source<'_, L> {
    /// By those directions across `side` that are `allowed`.
    #[inline(always)]
    pub fn offer_side<S: Simd>(
        &self,
        simd: S,
        side: Direction,
        allowed: Moves,
        offers: &mut RimLevels<L>,
    ) {
        let (ground, is_reversed) = (self.paid_ground(side), self.course.is_reversed);
        let line = rim_line(if is_reversed { side } else { side.opposite() });
        let tolls = ground.tolls::<S, L>(simd, (layout_across(side), line), ground.is_packed());
        let weights = tolls.weights(Gates::new(simd, side, allowed, is_reversed));
        let offered = offer::<true, S, L>(
            Vector::load(simd, self.own().side(side)),
            weights,
            Vector::all(simd, 0),
        );
        offers.lines[side as usize] = offered.line();
        let known = Vector::load(simd, self.beside(side).side(side.opposite()));
        offers.of_use |= Moves::of(side).when(!offered.minus(known).is_zero());
    }

    #[inline(always)]
    pub fn offer_corner(&self, way: Direction, offers: &mut RimLevels<L>) {
        let corner = |way: Direction| {
            [way.step().y, way.step().x].map(|it| (SIDE - 1) * usize::from(it > 0))
        };
        let (own, next) = (corner(way), corner(way.opposite()));
        let ([row, column], step) =
            if self.course.is_reversed { (own, way.opposite()) } else { (next, way) };
        let ground = self.paid_ground(way);
        let word = ground.words[0][row][column];
        let price = ground.cost(word, row, column) * ground.tariff.diagonal;
        let offered = L::cut(self.own().rows[own[0]][own[1]].into().saturating_sub(price));
        offers.lines[way as usize][next[1]] = offered;
        let is_of_use =
            Moves(word as u8).has(step) & (offered > self.beside(way).rows[next[0]][next[1]]);
        offers.of_use |= Moves::of(way).when(is_of_use);
    }

    #[inline(always)]
    fn own(&self) -> &Page<L> {
        &self.pages[self.slot * self.front.depth + self.heading]
    }

    /// The page of the tile in `way`, or an empty one unless its levels can be compared.
    #[inline(always)]
    fn beside(&self, way: Direction) -> &Page<L> {
        let (front, own) = (self.front, &self.front.heads[self.slot]);
        let slot = front.paging.page_toward(self.slot, way.step());
        &self.pages[slot * usize::from(front.heads[slot].ceiling == own.ceiling) * front.depth
            + self.heading]
    }

    /// The tile whose cells are paid for as labels flow out in `way`. One beside this goes without
    /// its patch, as it may have no head yet.
    #[inline(always)]
    fn paid_ground(&self, way: Direction) -> Ground<'_> {
        let (course, own) = (self.course, &self.front.heads[self.slot]);
        let (corner, patch) = match course.is_reversed {
            true => (own.corner, own.patch),
            false => (own.corner.moved(way, SIDE as i32), 0),
        };
        self.front.ground(course, (self.around.tile(corner), corner, patch))
    }
}
