//! The push that parts each object from its nearest neighbours.
//!
//! `rule` defines it. `lanes` works it out for most objects, from the candidates that `strips`
//! lists, and `throng` for those with too many candidates. All give the same bits.

mod lanes;
mod rule;
mod strips;
mod throng;

use glam::Vec2;
use lanes::Lanes;
pub use rule::{MAX_NEIGHBOURS, Separation};
use rule::{Neighbours, Rule};
use strips::{Group, Strips};
use throng::Throng;

use super::objects::Object;
use crate::error::Result;
use crate::memory::resize;

/// With more candidates than this, beyond twice the cap, a search of a tree is faster.
const MOST_CANDIDATES: usize = 600;

/// The memory that separation reuses.
#[derive(Debug, Default)]
pub(super) struct Crowd {
    strips: Strips,
    lanes: Lanes,
    throng: Throng,
    neighbours: Neighbours,
    pushes: Vec<Vec2>,
}

impl Crowd {
    /// The push of each of `objects`.
    pub fn separate(&mut self, objects: &[Object], separation: Separation) -> Result<&[Vec2]> {
        let rule = Rule::new(separation)?;
        let Self { strips, lanes, throng, neighbours, pushes } = self;
        let most_candidates = MOST_CANDIDATES + 2 * rule.cap as usize;
        strips.sort(objects, separation.radius, separation.layer_mask)?;
        lanes.reserve(most_candidates.min(objects.len()))?;
        throng.clear();
        if strips.owners.len() < objects.len() {
            pushes.clear();
        }
        resize(pushes, objects.len())?;

        let mut first = 0;
        while first < strips.owners.len() {
            let group = strips.group(first);
            first = group.members.end;
            if group.candidate_count() > most_candidates {
                throng.add(strips, &group)?;
                continue;
            }
            let (found, wrong) = lanes.push(strips, &group, rule);
            for (owner, push) in strips.owners[group.members.clone()].iter().zip(found) {
                pushes[owner.slot as usize] = push;
            }
            if wrong != 0 {
                for (lane, place) in group.members.clone().enumerate() {
                    if wrong >> lane & 1 == 1 {
                        pushes[strips.owners[place].slot as usize] =
                            push_one((strips, objects), &group, place, rule, neighbours)?;
                    }
                }
            }
        }
        throng.push((strips, objects), rule, neighbours, pushes)?;
        Ok(pushes)
    }
}

/// The push of the group's member at `place`, whatever ties and piles there are.
#[cold]
fn push_one(
    (strips, objects): (&Strips, &[Object]),
    group: &Group,
    place: usize,
    rule: Rule,
    neighbours: &mut Neighbours,
) -> Result<Vec2> {
    let id_at = |place: usize| objects[strips.owners[place].slot as usize].id;
    let (spot, id) = (strips.spots[place], id_at(place));
    let (mut rank, mut count, mut least_id) = (0, 0, id);
    neighbours.begin(rule);
    for other in group.runs.iter().flat_map(|run| strips.places(run.clone())) {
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
