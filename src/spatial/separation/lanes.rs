//! The pushes of four objects at once, each in a vector lane, with no branch on any distance.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut, must_cast};
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, mask32x4};
use glam::Vec2;

use super::rule::{ROUNDER, Rule, UNIT};
use super::strips::{BLOCK, Group, LANES, Strips};
use super::vector::Vector;
use crate::error::Result;
use crate::memory::resize;

/// A pass of ranking sorts this many of the least into registers, and leaves the rest for the next.
const KEPT: usize = 9;
/// Up to this many candidates for each place under the cap, a group counts as sparse.
const SPARSE: usize = 3;

/// Room for the widest vector, which never straddles a cache line.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(32))]
struct Room([f32; 8]);

/// The memory for [`Lanes`] of any width.
#[derive(Debug, Default)]
pub(super) struct LaneMemory {
    candidates: Vec<Vec2>,
    near: Vec<[Room; 3]>,
    unranked: Vec<Room>,
    ranked: Vec<[Room; KEPT]>,
}

/// Scratch for one group.
pub(super) struct Lanes<'a, S: Simd, V: Vector<S>> {
    simd: S,
    candidates: &'a mut [Vec2],
    /// How each member lies from candidates that are near any of them: x, y and the square.
    near: &'a mut [[V::Array; 3]],
    unranked: &'a mut [V::Array],
    ranked: &'a mut [[V::Array; KEPT]],
}

impl<'a, S: Simd, V: Vector<S>> Lanes<'a, S, V> {
    /// With room for groups that have this many candidates.
    pub fn new(simd: S, memory: &'a mut LaneMemory, most: usize) -> Result<Self> {
        let LaneMemory { candidates, near, unranked, ranked } = memory;
        resize(candidates, most + BLOCK)?;
        resize(near, most / 2 + 1)?;
        resize(unranked, most / 2 + 1)?;
        resize(ranked, most / KEPT + 1)?;
        let (near, unranked) = (cast_slice_mut(near), cast_slice_mut(unranked));
        Ok(Self { simd, candidates, near, unranked, ranked: cast_slice_mut(ranked) })
    }

    /// The pushes of a group's members, and a bit for each that is wrong, because that member
    /// shares its spot or has neighbours that tie for the last place.
    #[inline(always)]
    pub fn push(&mut self, strips: &Strips, group: &Group, rule: Rule) -> ([Vec2; LANES], u32) {
        let simd = self.simd;
        let members = &strips.spots[group.members.start..][..LANES];
        let x = V::block_splat(f32x4::load_array(simd, from_fn(|lane| members[lane].x)));
        let y = V::block_splat(f32x4::load_array(simd, from_fn(|lane| members[lane].y)));

        let candidates = gather(strips, group, self.candidates).chunks_exact(V::WAYS);
        let (mut reach, mut kept) = (V::splat(simd, rule.reach), 0);

        // With few candidates the cap is unlikely to bite, and one pass is usually enough.
        let is_sparse = group.candidate_count() <= SPARSE * (rule.cap as usize + 1);
        if is_sparse {
            let mut sums = Sums::<S, V>::new(simd, rule);
            for (slot, candidates) in self.near.iter_mut().zip(candidates) {
                let near = offsets(simd, [x, y], candidates);
                *slot = stored(near);
                sums.add(near, reach);
                kept += 1;
            }
            if !sums.passes_cap().any_true() {
                return sums.finish();
            }
        } else {
            for candidates in candidates {
                let near = offsets(simd, [x, y], candidates);
                self.near[kept] = stored(near);
                kept += usize::from(near[2].simd_le(reach).any_true());
            }
        }
        if kept * V::WAYS > rule.cap as usize {
            reach = reach.min(V::block_splat(self.ranked_square(kept, rule.cap as usize)));
        }
        let mut sums = Sums::<S, V>::new(simd, rule);
        for &[x, y, square] in &self.near[..kept] {
            sums.add(
                [V::load_array(simd, x), V::load_array(simd, y), V::load_array(simd, square)],
                reach,
            );
        }
        sums.finish()
    }

    /// For each member, the squared distance that has `rank` others before it.
    #[inline(always)]
    fn ranked_square(&mut self, kept: usize, rank: usize) -> f32x4<S> {
        let simd = self.simd;
        for (pass, ranked) in self.ranked[..=rank / KEPT].iter_mut().enumerate() {
            let mut least = [V::splat(simd, f32::INFINITY); KEPT];
            for (rest, near) in self.unranked.iter_mut().zip(&self.near[..kept]) {
                let mut square = V::load_array_ref(simd, if pass == 0 { &near[2] } else { rest });
                for least in &mut least {
                    // With its operands the other way round, `max` spills registers under SSE2.
                    (*least, square) = (least.min(square), square.max(*least));
                }
                *rest = square.to_array();
            }
            *ranked = stored(least);
        }
        let lists: &[[f32; LANES]] = &cast_slice(self.ranked)[..(rank + 1) * V::WAYS];
        if V::WAYS == 1 {
            return f32x4::load_array(simd, lists[rank]);
        }
        // Of the ways to take `rank + 1` from two sorted lists, the right one ends on the least.
        let (heads, &[first, second]) =
            (&lists.as_chunks::<2>().0[..rank], &lists.as_chunks().0[rank]);
        let mut least = f32x4::load_array(simd, first).min(second);
        for (one, other) in heads.iter().zip(heads.iter().rev()) {
            least = least.min(f32x4::load_array(simd, one[0]).max(other[1]));
        }
        least
    }
}

/// What candidates add up to for each member, which is among its own candidates.
struct Sums<S: Simd, V: Vector<S>> {
    simd: S,
    rule: Rule,
    /// In units, but for a [`ROUNDER`] for each candidate.
    push: [V::Ints; 2],
    candidates: usize,
    /// Counts, negated, as a comparison adds -1.
    within: V::Ints,
    on_spot: V::Ints,
}

impl<S: Simd, V: Vector<S>> Sums<S, V> {
    #[inline(always)]
    fn new(simd: S, rule: Rule) -> Self {
        let zero = V::Ints::splat(simd, 0);
        Self { simd, rule, push: [zero; 2], candidates: 0, within: zero, on_spot: zero }
    }

    #[inline(always)]
    fn add(&mut self, [x, y, square]: [V; 3], reach: V) {
        let (is_within, is_on_spot) =
            (square.simd_le(reach).to_vector(), square.simd_le(0.0).to_vector());
        let scale = V::splat(self.simd, 1.0) / square.sqrt() - self.rule.per_radius;
        for (sum, offset) in self.push.iter_mut().zip([x, y]) {
            let push = (offset * scale).bitcast::<V::Ints>() & (is_within ^ is_on_spot);
            *sum += (push.bitcast::<V>() + ROUNDER).bitcast::<V::Ints>();
        }
        self.candidates += V::WAYS;
        self.within += is_within;
        self.on_spot += is_on_spot;
    }

    #[inline(always)]
    fn passes_cap(&self) -> mask32x4<S> {
        V::total(self.within).simd_lt(-1 - self.rule.cap as i32)
    }

    #[inline(always)]
    fn finish(&self) -> ([Vec2; LANES], u32) {
        let is_wrong = V::total(self.on_spot).simd_lt(-1) | self.passes_cap();
        let rounders = (ROUNDER.to_bits() as i32).wrapping_mul(self.candidates as i32);
        let x = (V::total(self.push[0]) - rounders).to_float::<f32x4<S>>() * UNIT;
        let y = (V::total(self.push[1]) - rounders).to_float::<f32x4<S>>() * UNIT;
        let (low, high) = x.interleave(y);
        (must_cast([low.to_array(), high.to_array()]), is_wrong.to_bitmask() as u32)
    }
}

/// How the members lie from the first candidates: x, y and the squared distance.
#[inline(always)]
fn offsets<S: Simd, V: Vector<S>>(simd: S, [x, y]: [V; 2], candidates: &[Vec2]) -> [V; 3] {
    let [other_x, other_y] = V::spread(simd, candidates);
    let (x, y) = (x - other_x, y - other_y);
    [x, y, x * x + y * y]
}

/// A vector holds its level's token, so memory that outlives a call holds arrays.
#[inline(always)]
fn stored<S: Simd, V: Vector<S>, const N: usize>(vectors: [V; N]) -> [V::Array; N] {
    vectors.map(V::to_array)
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
