//! The eight directions, and sets of them in one byte.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use bytemuck::{Pod, Zeroable};

use super::Point;

/// A step to a neighbour. East is +x and north is the plane's other axis.
///
/// Sides and diagonals each run counter-clockwise, and diagonal `4 + n` lies between sides `n`
/// and `n + 1`, so that turning a set of directions is a rotation of bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Direction {
    East,
    North,
    West,
    South,
    NorthEast,
    NorthWest,
    SouthWest,
    SouthEast,
}

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

impl Direction {
    pub const ALL: [Self; 8] =
        [East, North, West, South, NorthEast, NorthWest, SouthWest, SouthEast];
    pub const SIDES: [Self; 4] = [East, North, West, South];
    /// The order in which users see neighbours. `GridSelectionHelper` lists the sides this way.
    pub const LISTED: [Self; 8] =
        [East, West, North, South, NorthEast, NorthWest, SouthEast, SouthWest];

    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        match bits & 7 {
            0 => East,
            1 => North,
            2 => West,
            3 => South,
            4 => NorthEast,
            5 => NorthWest,
            6 => SouthWest,
            _ => SouthEast,
        }
    }

    /// The direction that gains on `to` along every axis where the points differ.
    #[inline]
    pub fn toward(from: Point, to: Point) -> Option<Self> {
        const BY_SIGN: [[Option<Direction>; 3]; 3] = [
            [Some(SouthWest), Some(South), Some(SouthEast)],
            [Some(West), None, Some(East)],
            [Some(NorthWest), Some(North), Some(NorthEast)],
        ];
        BY_SIGN[(to.y.cmp(&from.y) as i8 + 1) as usize][(to.x.cmp(&from.x) as i8 + 1) as usize]
    }

    #[inline]
    pub const fn step(self) -> Point {
        const X: [i32; 8] = [1, 0, -1, 0, 1, -1, -1, 1];
        const Y: [i32; 8] = [0, 1, 0, -1, 1, 1, -1, -1];
        Point::new(X[self as usize], Y[self as usize])
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// This direction after `quarters` quarter turns counter-clockwise.
    #[inline]
    pub const fn turned(self, quarters: u8) -> Self {
        Self::from_bits(self as u8 & 4 | (self as u8 + quarters) & 3)
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The two sides that add up to this diagonal.
    #[inline]
    pub const fn sides(self) -> [Self; 2] {
        let first = Self::from_bits(self as u8 & 3);
        [first, first.turned(1)]
    }

    /// The diagonal between this side and one at a right angle to it.
    #[inline]
    pub const fn with(self, side: Self) -> Self {
        let first = if self.turned(1) as u8 == side as u8 { self } else { side };
        Self::from_bits(first as u8 | 4)
    }
}

/// A set of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Moves(pub u8);

impl Moves {
    pub const NONE: Self = Self(0);
    pub const SIDES: Self = Self(0x0F);
    pub const DIAGONALS: Self = Self(0xF0);
    pub const ALL: Self = Self(0xFF);

    #[inline]
    pub const fn of(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    /// The directions that are `wanted`.
    #[inline]
    pub fn all_where(wanted: impl Fn(Direction) -> bool) -> Self {
        Direction::ALL
            .into_iter()
            .fold(Self::NONE, |all, way| all | Self::of(way).when(wanted(way)))
    }

    /// This set if `condition` holds, and otherwise the empty one, without a branch.
    #[inline]
    pub const fn when(self, condition: bool) -> Self {
        Self(self.0 & (condition as u8).wrapping_neg())
    }

    #[inline]
    pub const fn has(self, direction: Direction) -> bool {
        self.0 & Self::of(direction).0 != 0
    }

    #[inline]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Direction::from_bits(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }
}

impl BitAnd for Moves {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Moves {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Moves {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Moves {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
