//! Objects that stand too thickly for strips: a k-d tree of their spots, each spot once.

use std::ops::Range;

use glam::Vec2;

use super::rule::{Neighbours, Rule};
use super::strips::{Group, Strips};
use crate::error::Result;
use crate::memory::{TryGrow, resize};

/// A part of the tree with this many spots or fewer is not divided.
const LEAF: usize = 12;

#[derive(Debug, Default)]
pub(super) struct KdTree {
    /// What each place in the strips is needed for; empty if none is.
    roles: Vec<Role>,
    /// The last of each of a group's three runs to be noted.
    noted: [Range<usize>; 3],
    /// By spot, and then by id.
    members: Vec<Member>,
    /// The middle pile of each part divides the rest of that part.
    piles: Vec<Pile>,
    /// Parts still to visit, each with the least squared distance to it.
    pending: Vec<(Range<usize>, f32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    #[default]
    None,
    Pushes,
    IsPushed,
}

#[derive(Clone, Copy, Debug)]
struct Member {
    spot_bits: u64,
    id: i32,
    place: u32,
}

/// The members on one spot.
#[derive(Clone, Copy, Debug)]
struct Pile {
    spot: Vec2,
    first: u32,
    count: u32,
    /// The axis along which it divides its part.
    axis: u8,
}

impl KdTree {
    pub fn clear(&mut self) {
        self.roles.clear();
        self.noted = Default::default();
    }

    /// Takes on a group. They must come in the order of the strips.
    #[cold]
    pub fn add(&mut self, strips: &Strips, group: &Group) -> Result<()> {
        resize(&mut self.roles, strips.owners.len())?;
        for (run, noted) in group.runs.iter().zip(&mut self.noted) {
            // One group's run is mostly the last one's again.
            let start = if noted.contains(&run.start) { noted.end } else { run.start };
            for place in strips.places_in(start..run.end) {
                self.roles[place] = self.roles[place].max(Role::Pushes);
            }
            *noted = run.clone();
        }
        self.roles[group.members.clone()].fill(Role::IsPushed);
        Ok(())
    }

    /// Writes the push of each member of the groups that it took on, by place.
    pub fn push(
        &mut self,
        strips: &Strips,
        rule: Rule,
        neighbours: &mut Neighbours,
        pushes: &mut [Vec2],
    ) -> Result<()> {
        self.pile_up(strips)?;
        self.divide()?;
        for index in 0..self.piles.len() {
            let Pile { spot, first, count, .. } = self.piles[index];
            let members = first as usize..(first + count) as usize;
            let is_pushed = |member: &Member| self.roles[member.place as usize] == Role::IsPushed;
            if !self.members[members.clone()].iter().any(is_pushed) {
                continue;
            }
            neighbours.begin(rule);
            self.offer_around(spot, neighbours)?;
            let (push, members) = (neighbours.push(rule), &self.members[members]);
            for (rank, member) in (0..).zip(members) {
                pushes[member.place as usize] = push + rule.scatter(rank, count, members[0].id);
            }
        }
        Ok(())
    }

    fn pile_up(&mut self, strips: &Strips) -> Result<()> {
        self.members.clear();
        for (place, _) in self.roles.iter().enumerate().filter(|(_, role)| **role != Role::None) {
            self.members.try_push(Member {
                spot_bits: bytemuck::must_cast(strips.spots[place]),
                id: strips.owners[place].id,
                place: place as u32,
            })?;
        }
        self.members.sort_unstable_by_key(|member| (member.spot_bits, member.id));
        self.piles.clear();
        let mut first = 0;
        for pile in self.members.chunk_by(|one, other| one.spot_bits == other.spot_bits) {
            let (spot, count) = (bytemuck::must_cast(pile[0].spot_bits), pile.len() as u32);
            self.piles.try_push(Pile { spot, first, count, axis: 0 })?;
            first += count;
        }
        Ok(())
    }

    /// Halves each part across its longer side.
    fn divide(&mut self) -> Result<()> {
        self.pending.clear();
        self.pending.try_push((0..self.piles.len(), 0.0))?;
        while let Some((mut part, _)) = self.pending.pop() {
            while part.len() > LEAF {
                let piles = &mut self.piles[part.clone()];
                let (least, most) =
                    piles.iter().fold((Vec2::MAX, Vec2::MIN), |(least, most), pile| {
                        (least.min(pile.spot), most.max(pile.spot))
                    });
                let (axis, half) = ((most - least).max_position(), piles.len() / 2);
                let by_axis =
                    |one: &Pile, other: &Pile| one.spot[axis].total_cmp(&other.spot[axis]);
                piles.select_nth_unstable_by(half, by_axis).1.axis = axis as u8;
                self.pending.try_push((part.start..part.start + half, 0.0))?;
                part.start += half + 1;
            }
        }
        Ok(())
    }

    fn offer_around(&mut self, spot: Vec2, neighbours: &mut Neighbours) -> Result<()> {
        self.pending.try_push((0..self.piles.len(), 0.0))?;
        while let Some((mut part, least_square)) = self.pending.pop() {
            if least_square > neighbours.reach() {
                continue;
            }
            while part.len() > LEAF {
                let middle = part.start + part.len() / 2;
                let divider = self.piles[middle];
                let gap = (spot - divider.spot)[usize::from(divider.axis)];
                let (below, above) = (part.start..middle, middle + 1..part.end);
                let (near, far) = if gap < 0.0 { (below, above) } else { (above, below) };
                self.pending.try_push((far, gap * gap))?;
                // The divider waits too, as by then it is usually out of reach.
                self.pending.try_push((middle..middle + 1, gap * gap))?;
                part = near;
            }
            for pile in &self.piles[part] {
                neighbours.offer(spot - pile.spot, pile.count)?;
            }
        }
        Ok(())
    }
}
