//! Distances in whole cells, and the shapes that they give a radius.

/// How to count the cells between two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// The straight-line distance, rounded: a radius gives a disc.
    #[default]
    Euclidean,
    /// Steps without diagonals: a diamond.
    Manhattan,
    /// Steps with diagonals: a square.
    Chebyshev,
}

impl Measure {
    /// How many columns from its centre a shape reaches, in the row `rows` away; -1 past its end.
    pub(super) fn half_width(self, radius: u32, rows: u32) -> i64 {
        let (radius, rows) = (u64::from(radius), u64::from(rows));
        match self {
            _ if rows > radius => -1,
            // A distance rounds to at most r exactly when its square is at most r(r + 1).
            Self::Euclidean => (radius * (radius + 1) - rows * rows).isqrt() as i64,
            Self::Manhattan => (radius - rows) as i64,
            Self::Chebyshev => radius as i64,
        }
    }
}
