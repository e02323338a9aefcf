//! How far a request for a route has come, which is all that is kept between slices but the scratch.

use crate::derived::Engine;
use crate::search::LeastCost;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slice {
    /// The cells that this slice may still expand.
    pub budget: u64,
    /// Whether the budget ran out, so that the next slice carries on.
    pub(super) is_paused: bool,
    /// That of the search in the scratch; none if the next is to start afresh.
    pub(super) engine: Option<Engine>,
    pub(super) least_cost: LeastCost,
    /// The cells that the request has expanded in all, and before that search.
    pub(super) expanded: u64,
    pub(super) earlier: u64,
    /// Whether it heads for the points nearest the goals, in their place.
    pub(super) has_stand_ins: bool,
    /// Whether it visits all that the limits allow, for the best end of a partial route.
    pub(super) is_exhaustive: bool,
    /// What is left to spend on finding that other units shut the ends in.
    pub(super) allowance: usize,
    /// Whether the search under way has looked for a small pocket.
    pub(super) has_glanced: bool,
}

impl Slice {
    /// For a new request, with no end to its budget.
    pub fn whole() -> Self {
        Self { budget: u64::MAX, ..Self::default() }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }
}
