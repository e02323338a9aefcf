//! A place that a search has reached, in sixteen bytes.

use bytemuck::{Pod, Zeroable};

use crate::geometry::{Direction, Moves, Point};
use crate::grid::Frame;

/// A site in one word, so that a step is one addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Place(pub u32);

impl Place {
    #[inline(always)]
    pub const fn of(site: Point) -> Self {
        Self((site.y << 16).wrapping_add(site.x) as u32)
    }

    #[inline(always)]
    pub fn site(self) -> Point {
        Point::new((self.0 & 0xFFFF) as i32, (self.0 >> 16) as i32)
    }

    #[inline(always)]
    pub fn index(self, frame: &Frame) -> usize {
        frame.index(self.site())
    }

    #[inline(always)]
    pub fn moved(self, direction: Direction, steps: u32) -> Self {
        const STEPS: [Place; 8] = {
            let (mut steps, mut way) = ([Place(0); 8], 0);
            while way < 8 {
                steps[way] = Place::of(Direction::ALL[way].step());
                way += 1;
            }
            steps
        };
        Self(self.0.wrapping_add(STEPS[direction as usize].0.wrapping_mul(steps)))
    }
}

/// How a jump reached a node, and what it left to do.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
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

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Node {
    pub cost: u64,
    pub place: Place,
    /// How a jump came here.
    pub arrival: Arrival,
}

impl Node {
    #[inline(always)]
    pub fn new(place: Place, cost: u64) -> Self {
        Self { cost, place, arrival: Arrival::default() }
    }

    #[inline(always)]
    pub fn site(self) -> Point {
        self.place.site()
    }
}
