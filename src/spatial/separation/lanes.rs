//! The pushes of four objects at once, each in a vector lane, with no branch on any distance.

use bytemuck::must_cast;
use glam::Vec2;
use wide::{f32x4, i32x4};

use super::rule::{ROUNDER, Rule, UNIT};
use super::strips::{BLOCK, Group, LANES, Strips};
use crate::error::Result;
use crate::memory::resize;

/// Scratch for one group.
#[derive(Debug, Default)]
pub(super) struct Lanes {
    candidates: Vec<Vec2>,
    near: Vec<Near>,
    squares: Vec<f32x4>,
}

/// How each member of a group lies from one object that is near any of them.
#[derive(Clone, Copy, Debug, Default)]
struct Near {
    x: f32x4,
    y: f32x4,
    square: f32x4,
}

impl Lanes {
    /// Makes room for groups with this many candidates.
    pub fn reserve(&mut self, candidates: usize) -> Result<()> {
        resize(&mut self.candidates, candidates + BLOCK)?;
        resize(&mut self.near, candidates)?;
        resize(&mut self.squares, candidates)
    }

    /// The pushes of a group's members, and a bit for each that is wrong, because that member
    /// shares its spot or has neighbours that tie for the last place.
    #[inline(always)]
    pub fn push(&mut self, strips: &Strips, group: &Group, rule: Rule) -> ([Vec2; LANES], u32) {
        let members = &strips.spots[group.members.start..][..LANES];
        let x = f32x4::from_array(std::array::from_fn(|lane| members[lane].x));
        let y = f32x4::from_array(std::array::from_fn(|lane| members[lane].y));
        let candidates = gather(strips, group, &mut self.candidates);

        let (mut reach, mut within, mut kept) = (f32x4::splat(rule.reach), i32x4::ZERO, 0);
        let near = &mut self.near[..];
        for candidate in candidates {
            let (x, y) = (x - candidate.x, y - candidate.y);
            let square = x * x + y * y;
            let is_within = square.simd_le(reach);
            within -= bits(is_within);
            near[kept] = Near { x, y, square };
            kept += usize::from(is_within.any());
        }
        let near = &near[..kept];

        // Each member is among its own candidates.
        let places = i32x4::splat(rule.cap as i32 + 1);
        if within.simd_gt(places).any() {
            reach = reach.fast_min(ranked_square(near, rule.cap as usize, &mut self.squares));
        }

        let rounders = (ROUNDER.to_bits() as i32).wrapping_mul(kept as i32);
        let (mut sums, mut pushers) = ([i32x4::splat(rounders.wrapping_neg()); 2], i32x4::ZERO);
        let mut on_spot = i32x4::ZERO;
        for &Near { x, y, square } in near {
            let is_on_spot = square.simd_eq(f32x4::ZERO);
            let counts = square.simd_le(reach) & !is_on_spot;
            let scale = f32x4::ONE / square.sqrt() - rule.per_radius;
            sums[0] += bits(((x * scale) & counts) + ROUNDER);
            sums[1] += bits(((y * scale) & counts) + ROUNDER);
            pushers -= bits(counts);
            on_spot -= bits(is_on_spot);
        }
        let is_wrong = on_spot.simd_gt(i32x4::ONE) | (pushers + on_spot).simd_gt(places);
        let [x, y] = sums.map(|sum| (f32x4::from_i32x4(sum) * UNIT).to_array());
        (std::array::from_fn(|lane| Vec2::new(x[lane], y[lane])), is_wrong.to_bitmask())
    }
}

/// Joins a group's runs, as the end of each loop over them would be mispredicted.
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
    &buffer[..filled]
}

/// In each lane, the squared distance that has `rank` others before it.
#[inline]
fn ranked_square(near: &[Near], rank: usize, rest: &mut [f32x4]) -> f32x4 {
    /// Each pass sorts this many of the least into registers, and leaves the rest for the next.
    const KEPT: usize = 9;
    let rest = &mut rest[..near.len()];
    rest.iter_mut().zip(near).for_each(|(square, near)| *square = near.square);
    let mut least = [f32x4::ZERO; KEPT];
    for _ in 0..=rank / KEPT {
        least = [f32x4::splat(f32::INFINITY); KEPT];
        for square in &mut *rest {
            for kept in &mut least {
                (*kept, *square) = (kept.fast_min(*square), kept.fast_max(*square));
            }
        }
    }
    least[rank % KEPT]
}

#[inline(always)]
fn bits(lanes: f32x4) -> i32x4 {
    must_cast(lanes)
}
