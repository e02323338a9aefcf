//! A place that a search has reached.

use crate::geometry::{Direction, Moves, Point};
use crate::storage::NodeId;

/// How a jump reached a node, and what it left to do.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub(crate) struct Arrival {
    /// The steps of the ray.
    pub ray: u8,
    /// The steps worth trying from here.
    pub onward: Moves,
    /// The steps of the walk before the ray.
    pub walk: u8,
    /// The direction of the ray in the low four bits, and of the walk in the high four.
    pub directions: u8,
}

impl Arrival {
    /// By one step or none, with every way on still to try.
    #[inline]
    pub fn by(step: Option<Direction>) -> Self {
        let directions = step.map_or(0, |way| way as u8);
        Self { ray: step.is_some().into(), onward: Moves::ALL, walk: 0, directions }
    }

    /// The direction and the steps of the walk, and then of the ray.
    #[inline(always)]
    pub fn legs(self) -> [(Direction, u32); 2] {
        [
            (Direction::from_bits(self.directions >> 4), self.walk.into()),
            (Direction::from_bits(self.directions), self.ray.into()),
        ]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    pub cost: u64,
    pub point: Point,
    /// Where its label is.
    pub id: NodeId,
    /// How a jump came here.
    pub arrival: Arrival,
}

impl Node {
    #[inline(always)]
    pub fn new(point: Point, id: NodeId, cost: u64) -> Self {
        Self { cost, point, id, arrival: Arrival::default() }
    }
}
