//! What a search that runs a slice at a time keeps between slices.

use crate::geometry::Point;

/// The searches that one request may need, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Cheapest,
    Closest,
}

/// Each slice sets the request up again, which is cheap, and then resumes the paused search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slice {
    /// The cells that this slice may still expand.
    pub budget: u64,
    pub(super) paused: Option<Phase>,
    /// The cells that the request has expanded in all.
    pub(super) expanded: u64,
    /// The shortfall, cost and site of the best end for a partial route so far.
    pub(super) closest: (u64, u64, Point),
}

impl Slice {
    /// For a new request, with no end to its budget.
    pub fn whole() -> Self {
        Self {
            budget: u64::MAX,
            paused: None,
            expanded: 0,
            closest: (u64::MAX, 0, Point::default()),
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused.is_some()
    }
}
