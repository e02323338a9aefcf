//! The pushes of four objects at once, each in a vector lane, with no branch on any distance.

use std::array::from_fn;

use bytemuck::cast_slice_mut;
use glam::Vec2;
use wide::{f32x4, f32x8, i32x4};

use super::rule::{ROUNDER, Rule, UNIT};
use super::strips::{BLOCK, Group, LANES, Strips};
use super::vector::Vector;
use crate::error::Result;
use crate::memory::resize;

/// A pass of ranking sorts this many of the least into registers, and leaves the rest for the next.
const KEPT: usize = 9;
/// Up to this many candidates for each place under the cap, a group counts as sparse.
const SPARSE: usize = 3;

/// The memory for [`Lanes`] of any width.
#[derive(Debug, Default)]
pub(super) struct LaneMemory {
    candidates: Vec<Vec2>,
    near: Vec<[f32x8; 3]>,
    unranked: Vec<f32x8>,
    ranked: Vec<[f32x8; KEPT]>,
}

/// Scratch for one group.
pub(super) struct Lanes<'a, V> {
    candidates: &'a mut [Vec2],
    /// How each member lies from candidates that are near any of them: x, y and the square.
    near: &'a mut [[V; 3]],
    unranked: &'a mut [V],
    ranked: &'a mut [[V; KEPT]],
}

impl<'a, V: Vector> Lanes<'a, V> {
    /// With room for groups that have this many candidates.
    pub fn new(memory: &'a mut LaneMemory, most: usize) -> Result<Self> {
        let LaneMemory { candidates, near, unranked, ranked } = memory;
        resize(candidates, most + BLOCK)?;
        resize(near, most / 2 + 1)?;
        resize(unranked, most / 2 + 1)?;
        resize(ranked, most / KEPT + 1)?;
        let (near, unranked) = (cast_slice_mut(near), cast_slice_mut(unranked));
        Ok(Self { candidates, near, unranked, ranked: cast_slice_mut(ranked) })
    }

    /// The pushes of a group's members, and a bit for each that is wrong, because that member
    /// shares its spot or has neighbours that tie for the last place.
    #[inline(always)]
    pub fn push(&mut self, strips: &Strips, group: &Group, rule: Rule) -> ([Vec2; LANES], u32) {
        let members = &strips.spots[group.members.start..][..LANES];
        let x = V::repeat(f32x4::from_array(from_fn(|lane| members[lane].x)));
        let y = V::repeat(f32x4::from_array(from_fn(|lane| members[lane].y)));

        let candidates = gather(strips, group, self.candidates).chunks_exact(V::WAYS);
        let (mut reach, mut kept) = (V::splat(rule.reach), 0);

        // With few candidates the cap is unlikely to bite, and one pass is usually enough.
        let is_sparse = group.candidate_count() <= SPARSE * (rule.cap as usize + 1);
        if is_sparse {
            let mut sums = Sums::new(rule);
            for (near, candidates) in self.near.iter_mut().zip(candidates) {
                *near = offsets([x, y], candidates);
                sums.add(*near, reach);
                kept += 1;
            }
            if !sums.passes_cap().any() {
                return sums.finish();
            }
        } else {
            for candidates in candidates {
                let near = offsets([x, y], candidates);
                self.near[kept] = near;
                kept += usize::from(near[2].at_most(reach).any());
            }
        }
        if kept * V::WAYS > rule.cap as usize {
            reach = reach.min(V::repeat(self.ranked_square(kept, rule.cap as usize)));
        }
        let mut sums = Sums::new(rule);
        for &near in &self.near[..kept] {
            sums.add(near, reach);
        }
        sums.finish()
    }

    /// For each member, the squared distance that has `rank` others before it.
    #[inline(always)]
    fn ranked_square(&mut self, kept: usize, rank: usize) -> f32x4 {
        for (pass, ranked) in self.ranked[..=rank / KEPT].iter_mut().enumerate() {
            let mut least = [V::splat(f32::INFINITY); KEPT];
            for (rest, near) in self.unranked.iter_mut().zip(&self.near[..kept]) {
                let mut square = if pass == 0 { near[2] } else { *rest };
                for least in &mut least {
                    (*least, square) = (least.min(square), least.max(square));
                }
                *rest = square;
            }
            *ranked = least;
        }
        let lists: &[f32x4] = &cast_slice_mut(self.ranked)[..(rank + 1) * V::WAYS];
        if V::WAYS == 1 {
            return lists[rank];
        }
        // Of the ways to take `rank + 1` from two sorted lists, the right one ends on the least.
        let (heads, &[first, second]) =
            (&lists.as_chunks::<2>().0[..rank], &lists.as_chunks().0[rank]);
        let ends =
            heads.iter().zip(heads.iter().rev()).map(|(one, other)| one[0].fast_max(other[1]));
        ends.fold(first.fast_min(second), f32x4::fast_min)
    }
}

/// What candidates add up to for each member, which is among its own candidates.
struct Sums<V> {
    rule: Rule,
    /// In units, but for a [`ROUNDER`] for each candidate.
    push: [V; 2],
    candidates: usize,
    /// Counts, negated, as a comparison adds -1.
    within: V,
    on_spot: V,
}

impl<V: Vector> Sums<V> {
    #[inline(always)]
    fn new(rule: Rule) -> Self {
        let zero = V::splat(0.0);
        Self { rule, push: [zero; 2], candidates: 0, within: zero, on_spot: zero }
    }

    #[inline(always)]
    fn add(&mut self, [x, y, square]: [V; 3], reach: V) {
        let (is_within, is_on_spot) = (square.at_most(reach), square.at_most(V::splat(0.0)));
        let (pushes, rounder) = (is_within.xor(is_on_spot), V::splat(ROUNDER));
        let scale = V::splat(1.0).div(square.sqrt()).sub(V::splat(self.rule.per_radius));
        self.push[0] = self.push[0].add_bits(x.mul(scale).and(pushes).add(rounder));
        self.push[1] = self.push[1].add_bits(y.mul(scale).and(pushes).add(rounder));
        self.candidates += V::WAYS;
        self.within = self.within.add_bits(is_within);
        self.on_spot = self.on_spot.add_bits(is_on_spot);
    }

    #[inline(always)]
    fn passes_cap(&self) -> i32x4 {
        self.within.total().simd_lt(i32x4::splat(-1 - self.rule.cap as i32))
    }

    #[inline(always)]
    fn finish(&self) -> ([Vec2; LANES], u32) {
        let is_wrong = self.on_spot.total().simd_lt(i32x4::splat(-1)) | self.passes_cap();
        let rounders = (ROUNDER.to_bits() as i32).wrapping_mul(self.candidates as i32);
        let [x, y] = [self.push[0].total(), self.push[1].total()]
            .map(|sum| (f32x4::from_i32x4(sum - i32x4::splat(rounders)) * UNIT).to_array());
        (from_fn(|lane| Vec2::new(x[lane], y[lane])), is_wrong.to_bitmask())
    }
}

/// How the members lie from the first candidates: x, y and the squared distance.
#[inline(always)]
fn offsets<V: Vector>([x, y]: [V; 2], candidates: &[Vec2]) -> [V; 3] {
    let [other_x, other_y] = V::spread(candidates);
    let (x, y) = (x.sub(other_x), y.sub(other_y));
    [x, y, x.mul(x).add(y.mul(y))]
}

/// Joins a group's runs, as the end of each loop over them would be mispredicted. One more
/// candidate follows them, to fill the last vector.
#[inline(always)]
fn gather<'a>(strips: &Strips, group: &Group, buffer: &'a mut [Vec2]) -> &'a [Vec2] {
    let mut filled = 0;
    for run in &group.runs {
        let (room, length) = (&mut buffer[filled..], run.end - run.start);
        if run.end > strips.owners.len() {
            let spots = strips.places_in(run.clone()).map(|place| strips.spots[place]);
            room.iter_mut().zip(spots).for_each(|(slot, spot)| *slot = spot);
        } else if length <= BLOCK {
            room[..BLOCK].copy_from_slice(&strips.spots[run.start..][..BLOCK]);
        } else {
            room[..length].copy_from_slice(&strips.spots[run.clone()]);
        }
        filled += length;
    }
    // Nothing is within reach of this.
    buffer[filled] = Vec2::INFINITY;
    &buffer[..=filled]
}
