//! Distances on open ground.

use super::{Cell, Direction, Plane, Point};
use crate::error::{Result, check_range};

/// What a step costs before the cost of the cell entered multiplies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepWeights {
    straight: u32,
    diagonal: u32,
}

impl Default for StepWeights {
    fn default() -> Self {
        Self { straight: 10, diagonal: 14 }
    }
}

impl StepWeights {
    /// The greatest weight. It keeps the dearest possible route within 63 bits.
    pub const MAX: u32 = 65_535;

    /// Weights with `1 <= straight <= diagonal <= 2 * straight`, neither above [`Self::MAX`].
    pub fn new(straight: u32, diagonal: u32) -> Result<Self> {
        check_range("the straight step weight", straight, 1, Self::MAX)?;
        let name = "the diagonal step weight (between the straight one and twice that)";
        check_range(name, diagonal, straight, Self::MAX.min(2 * straight))?;
        Ok(Self { straight, diagonal })
    }

    /// Weights whose diagonal is √2 times `straight`, rounded, and at most [`Self::MAX`].
    pub fn from_straight(straight: u32) -> Result<Self> {
        let diagonal = (f64::from(straight) * std::f64::consts::SQRT_2).round() as u32;
        Self::new(straight, diagonal.min(Self::MAX))
    }

    /// The weight of a step to a side.
    pub const fn straight(self) -> u32 {
        self.straight
    }

    /// The weight of a step to a corner.
    pub const fn diagonal(self) -> u32 {
        self.diagonal
    }

    /// The most that both weights could be multiplied by.
    pub(crate) fn room_to_multiply(self) -> u32 {
        Self::MAX / self.diagonal
    }

    #[inline]
    pub(crate) fn of(self, direction: Direction) -> u64 {
        u64::from(if direction.is_diagonal() { self.diagonal } else { self.straight })
    }

    /// The open-ground prices.
    pub(crate) fn open_distance(self, diagonals: bool) -> OpenDistance {
        OpenDistance::new(self.straight.into(), diagonals.then_some(self.diagonal.into()))
    }
}

/// Measures open ground: a price for each cell of the longer gap, and one for the shorter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenDistance {
    long: u64,
    short: u64,
}

impl OpenDistance {
    /// Gaining a cell on both axes takes two steps, or a diagonal if there is one.
    #[inline]
    pub fn new(straight: u64, diagonal: Option<u64>) -> Self {
        Self { long: straight, short: diagonal.unwrap_or(2 * straight) - straight }
    }

    #[inline]
    pub fn across(self, (x, y): (u64, u64)) -> u64 {
        x.max(y) * self.long + x.min(y) * self.short
    }

    #[inline]
    pub fn between(self, from: Point, to: Point) -> u64 {
        self.across(from.gaps(to))
    }

    /// The distance for ground where every cell costs `cost`.
    pub fn scaled(self, cost: u32) -> Self {
        Self { long: self.long * u64::from(cost), short: self.short * u64::from(cost) }
    }
}

/// The greatest number that divides both.
#[inline]
pub(crate) fn common_divisor(mut a: u64, mut b: u64) -> u64 {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// A way to measure between two cells, ignoring all that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Steps without diagonals.
    Manhattan,
    /// Steps with diagonals.
    Chebyshev,
    /// The cost of the steps with diagonals.
    Octile(StepWeights),
    /// The square of the straight-line distance, which stops at `i64::MAX`.
    Squared,
}

impl Metric {
    /// The distance between two cells on `plane`.
    pub fn distance(self, plane: Plane, from: Cell, to: Cell) -> u64 {
        self.across(plane.point(from).gaps(plane.point(to)))
    }

    pub(crate) fn across(self, (x, y): (u64, u64)) -> u64 {
        match self {
            Self::Manhattan => x + y,
            Self::Chebyshev => x.max(y),
            Self::Octile(weights) => weights.open_distance(true).across((x, y)),
            Self::Squared => (x * x).saturating_add(y * y).min(i64::MAX as u64),
        }
    }
}
