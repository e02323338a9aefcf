//! The push that parts each object from its nearest neighbours.
//!
//! `rule` defines it. `lanes` works it out for most objects, from the candidates that `strips`
//! lists, and `kd_tree` for those with too many candidates. All give the same bits.

mod kd_tree;
mod lanes;
mod rule;
mod strips;
mod vector;

use std::ops::Range;

use fearless_simd::{Level, Simd, SimdBase, f32x4, f32x8};
use glam::Vec2;
use kd_tree::KdTree;
use lanes::{LaneMemory, Lanes};
pub use rule::{MAX_NEIGHBOURS, Separation};
use rule::{Neighbours, Rule};
use strips::{Group, LANES, Strips};
use vector::Vector;

use super::objects::Object;
use crate::error::Result;
use crate::memory::resize;
use crate::simd::{LEVEL, vectorized};

/// With more candidates than this, beyond twice the cap, a search of a tree is faster.
const MOST_CANDIDATES: usize = 1200;

/// The memory that separation reuses.
#[derive(Debug, Default)]
pub(super) struct Crowd {
    strips: Strips,
    lanes: LaneMemory,
    kd_tree: KdTree,
    neighbours: Neighbours,
    /// By place in the strips.
    pushes: Vec<Vec2>,
}

impl Crowd {
    /// Works out the push of each of `objects`.
    pub fn separate(&mut self, objects: &[Object], separation: Separation) -> Result<()> {
        self.separate_at(*LEVEL, objects, separation)
    }

    fn separate_at(
        &mut self,
        level: Level,
        objects: &[Object],
        separation: Separation,
    ) -> Result<()> {
        let rule = Rule::new(separation)?;
        self.strips.sort(objects, separation.radius, separation.layer_mask)?;
        vectorized!(level, simd => self.push_widest(simd, rule))
    }

    /// The pushes of the objects in some slots.
    #[inline]
    pub fn pushes(&self, slots: Range<usize>) -> impl Iterator<Item = Vec2> {
        let (places, pushes) =
            (&self.strips.places[slots], &self.pushes[..self.strips.owners.len()]);
        places.iter().map(|&place| pushes.get(place as usize).copied().unwrap_or_default())
    }

    /// Eight lanes pay only where they fit in one register.
    #[inline(always)]
    fn push_widest<S: Simd>(&mut self, simd: S, rule: Rule) -> Result<()> {
        if const { S::f32s::LEN >= 8 } {
            self.push_all::<S, f32x8<S>>(simd, rule)
        } else {
            self.push_all::<S, f32x4<S>>(simd, rule)
        }
    }

    #[inline(always)]
    fn push_all<S: Simd, V: Vector<S>>(&mut self, simd: S, rule: Rule) -> Result<()> {
        let Self { strips, lanes, kd_tree, neighbours, pushes } = self;
        let most_candidates = MOST_CANDIDATES + 2 * rule.cap as usize;
        let mut lanes = Lanes::<S, V>::new(simd, lanes, most_candidates.min(strips.owners.len()))?;
        kd_tree.clear();
        resize(pushes, strips.owners.len() + LANES)?;

        let mut first = 0;
        while first < strips.owners.len() {
            let group = strips.group(first);
            first = group.members.end;
            if group.candidate_count() > most_candidates {
                kd_tree.add(strips, &group)?;
                continue;
            }
            let (found, wrong) = lanes.push(strips, &group, rule);
            // The next group overwrites any lanes that this one did not fill.
            pushes[group.members.start..][..LANES].copy_from_slice(&found);
            if wrong != 0 {
                for (lane, place) in group.members.clone().enumerate() {
                    if wrong >> lane & 1 == 1 {
                        pushes[place] = push_one(strips, &group, place, rule, neighbours)?;
                    }
                }
            }
        }
        kd_tree.push(strips, rule, neighbours, pushes)
    }
}

/// The push of the group's member at `place`, whatever ties and piles there are.
#[cold]
fn push_one(
    strips: &Strips,
    group: &Group,
    place: usize,
    rule: Rule,
    neighbours: &mut Neighbours,
) -> Result<Vec2> {
    let id_at = |place: usize| strips.owners[place].id;
    let (spot, id) = (strips.spots[place], id_at(place));
    let (mut rank, mut count, mut least_id) = (0, 0, id);
    neighbours.begin(rule);
    for other in group.runs.iter().flat_map(|run| strips.places_in(run.clone())) {
        if strips.spots[other] == spot {
            rank += u32::from(id_at(other) < id);
            count += 1;
            least_id = least_id.min(id_at(other));
        } else {
            neighbours.offer(spot - strips.spots[other], 1)?;
        }
    }
    neighbours.offer(Vec2::ZERO, count)?;
    Ok(neighbours.push(rule) + rule.scatter(rank, count, least_id))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tests through the C ABI see only the widest lanes that the processor has.
    #[test]
    fn the_baseline_gives_the_same_bits_as_the_widest_level() -> Result<()> {
        let mut rng = fastrand::Rng::with_seed(1);
        for (side, max_neighbours) in [(40.0, 8), (15.0, 3), (15.0, 8), (9.0, 20)] {
            let mut coordinate = || (rng.f32() * side * 16.0).round() / 16.0;
            let objects = Vec::from_iter((0..999).map(|id| Object {
                position: Vec2::new(coordinate(), coordinate()),
                id,
                layers: 1,
            }));
            let separation = Separation { radius: 1.0, max_neighbours, layer_mask: 1 };
            let bits = |level| -> Result<Vec<[u32; 2]>> {
                let mut crowd = Crowd::default();
                crowd.separate_at(level, &objects, separation)?;
                Ok(crowd.pushes(0..objects.len()).map(bytemuck::must_cast).collect())
            };
            assert_eq!(bits(Level::baseline())?, bits(Level::new())?);
        }
        Ok(())
    }
}
