//! What a request for a route can ask for.

use crate::error::{Error, Result};
use crate::geometry::{AxisOrder, Cell};

/// Which cells of a route are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RouteForm {
    /// Leaves out the start, so that a unit that has arrived gets no cells.
    pub omit_start: bool,
    /// Keeps only the two ends and the cells where the route turns.
    pub corners_only: bool,
}

/// The choices of one request for a route. The default asks for a cheapest route, in full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathOptions<'a> {
    /// Which L a route without diagonals is, whenever that L is legal and cheapest.
    pub order: AxisOrder,
    /// Which cells are written.
    pub form: RouteForm,
    /// Takes the route of the `GridSelectionHelper` script, which need not be the cheapest.
    /// It has one goal, and none of the options from `partial` on.
    pub greedy: bool,
    /// Lets the route step off a start that is not open, by the steps that it would have if it were.
    /// One with no zone of its own may step into any.
    pub any_start: bool,
    /// Where no goal can be reached, ends at the reachable cell that is nearest one by
    /// open-ground distance; of those, at the cheapest.
    pub partial: bool,
    /// Ends as soon as it is this many open-ground steps from a goal, which need not be open.
    /// 1 ends beside it, with no wall in between that stops walking, nor a corner that the rules
    /// shut. A large agent counts from the nearest cell that it covers.
    pub within: u32,
    /// Gives no route that costs more.
    pub max_cost: Option<u64>,
    /// Stops when it has expanded this many cells. A partial route that this cuts short may end on
    /// a goal, by a way that was not yet shown to be the cheapest.
    pub max_expanded: Option<u64>,
    /// Cells that this route may not enter. They never bar the start, and are not corners.
    pub occupied: &'a [Cell],
    /// Cells that can be passed but not stopped on. They never bar the start.
    pub allies: &'a [Cell],
    /// Cells that end the move of a unit that enters them. The start can always be left.
    pub controlled: &'a [Cell],
    /// Lets the route end on a goal that is occupied, or an ally's. The occupied cells that the
    /// agent would cover there can be passed all the way.
    pub allow_occupied_goal: bool,
    /// Paid at each change of direction. The first step pays none.
    pub turn_cost: u32,
    /// Of the cheapest routes, takes one with the fewest turns.
    pub fewest_turns: bool,
}

impl PathOptions<'_> {
    #[inline]
    pub(crate) fn has_units(&self) -> bool {
        !(self.occupied.is_empty() && self.allies.is_empty() && self.controlled.is_empty())
    }

    /// These options, among other units: the occupied cells, the allies' and the controlled.
    pub(crate) fn among<'a>(
        &self,
        [occupied, allies, controlled]: [&'a [Cell]; 3],
    ) -> PathOptions<'a> {
        PathOptions { occupied, allies, controlled, ..*self }
    }

    /// Refuses options that do not go together in a search for so many goals.
    #[inline]
    pub(crate) fn check(&self, goals: usize) -> Result<()> {
        let Self { order, form, greedy, any_start, allow_occupied_goal, .. } = *self;
        let plain = Self { order, form, greedy, any_start, allow_occupied_goal, ..Self::default() };
        if greedy && !(*self == plain && goals == 1) {
            return Err(Error::Invalid(
                "a greedy route takes one goal, and no limit, distance, turns, other units or \
                 partial route",
            ));
        }
        Ok(())
    }
}
