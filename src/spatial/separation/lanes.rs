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

        // A comparison adds -1 to a count.
        let zero = V::splat(0.0);
        let (mut reach, mut within, mut kept) = (V::splat(rule.reach), zero, 0);
        for candidates in gather(strips, group, self.candidates).chunks_exact(V::WAYS) {
            let [other_x, other_y] = V::spread(candidates);
            let (x, y) = (x.sub(other_x), y.sub(other_y));
            let square = x.mul(x).add(y.mul(y));
            let is_within = square.at_most(reach);
            within = within.add_bits(is_within);
            self.near[kept] = [x, y, square];
            kept += usize::from(is_within.any());
        }

        // Each member is among its own candidates.
        let places = i32x4::splat(rule.cap as i32 + 1);
        if (-within.total()).simd_gt(places).any() {
            reach = reach.min(V::repeat(self.ranked_square(kept, rule.cap as usize)));
        }

        let (rounder, per_radius) = (V::splat(ROUNDER), V::splat(rule.per_radius));
        let [mut sum_x, mut sum_y, mut counted, mut on_spot] = [zero; 4];
        for &[x, y, square] in &self.near[..kept] {
            let (counts, is_on_spot) = (square.at_most(reach), square.at_most(zero));
            let pushes = counts.xor(is_on_spot);
            let scale = V::splat(1.0).div(square.sqrt()).sub(per_radius);
            sum_x = sum_x.add_bits(x.mul(scale).and(pushes).add(rounder));
            sum_y = sum_y.add_bits(y.mul(scale).and(pushes).add(rounder));
            (counted, on_spot) = (counted.add_bits(counts), on_spot.add_bits(is_on_spot));
        }
        let is_wrong = (-on_spot.total()).simd_gt(i32x4::ONE) | (-counted.total()).simd_gt(places);
        let rounders = (ROUNDER.to_bits() as i32).wrapping_mul((kept * V::WAYS) as i32);
        let [x, y] = [sum_x.total(), sum_y.total()]
            .map(|sum| (f32x4::from_i32x4(sum - i32x4::splat(rounders)) * UNIT).to_array());
        (from_fn(|lane| Vec2::new(x[lane], y[lane])), is_wrong.to_bitmask())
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
        let (heads, &[first, second]) = (&lists.as_chunks::<2>().0[..rank], &lists.as_chunks().0[rank]);
        let ends = heads.iter().zip(heads.iter().rev()).map(|(one, other)| one[0].fast_max(other[1]));
        ends.fold(first.fast_min(second), f32x4::fast_min)
    }
}

/// Joins a group's runs, as the end of each loop over them would be mispredicted. One more
/// candidate follows them, to fill the last vector.
#[inline(always)]
fn gather<'a>(strips: &Strips, group: &Group, buffer: &'a mut [Vec2]) -> &'a [Vec2] {
    let mut filled = 0;
    for run in &group.runs {
        let (room, length) = (&mut buffer[filled..], run.end - run.start);
        if run.end > strips.owners.len() {
            let spots = strips.places(run.clone()).map(|place| strips.spots[place]);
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
