//! How far a request for a route has come, which is all that is kept between slices but the scratch.

use crate::geometry::Point;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slice {
    /// The cells that this slice may still expand.
    pub budget: u64,
    /// Whether the budget ran out, so that the next slice carries on.
    pub(super) is_paused: bool,
    /// Whether the scratch holds a search that has begun and not ended.
    pub(super) is_searching: bool,
    /// The cells that the request has expanded in all.
    pub(super) expanded: u64,
    /// Whether it heads for the sites nearest the goals, in their place.
    pub(super) has_stand_ins: bool,
    /// Whether it visits all that the limits allow, for the best end of a partial route.
    pub(super) is_exhaustive: bool,
    /// The shortfall, cost and site of that end so far.
    pub(super) closest: (u64, u64, Point),
    /// What is left to spend on finding that other units shut the ends in.
    pub(super) allowance: usize,
}

impl Slice {
    /// For a new request, with no end to its budget.
    pub fn whole() -> Self {
        Self {
            budget: u64::MAX,
            is_paused: false,
            is_searching: false,
            expanded: 0,
            has_stand_ins: false,
            is_exhaustive: false,
            closest: (u64::MAX, 0, Point::default()),
            allowance: 0,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }
}
