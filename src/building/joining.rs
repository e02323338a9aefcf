//! Which cells belong together, for roads and flood fills.

use crate::geometry::{Direction, Moves};
use crate::grid::Grid;

/// When two cells that are side by side are joined. By default, when both are open or both are
/// blocked, and no wall of any kind stands between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Joining {
    /// They must also have the same cost.
    pub same_cost: bool,
    /// They must also have the same zone.
    pub same_zone: bool,
    /// One may be open and the other blocked.
    pub any_state: bool,
    /// A door does not part them.
    pub across_doors: bool,
    /// No wall of any kind parts them.
    pub across_walls: bool,
}

impl Joining {
    /// The sides on which the registered cell at `index` is joined.
    #[inline]
    pub(super) fn sides(self, grid: &Grid, index: usize) -> Moves {
        let (states, zones) = (grid.states(), grid.zones());
        let beside = |side| grid.frame().beside(index, side);
        let mut sides = if self.any_state {
            sides_where(|side| states.get(beside(side)).is_registered())
        } else {
            sides_where(|side| states.get(beside(side)) == states.get(index))
        };
        if self.same_cost {
            sides = sides & sides_where(|side| grid.cost(beside(side)) == grid.cost(index));
        }
        if self.same_zone {
            sides = sides & sides_where(|side| zones.get(beside(side)) == zones.get(index));
        }
        match grid.walls().get(index) {
            _ if self.across_walls => sides,
            walls if self.across_doors => sides & walls.walkable(),
            walls => sides & walls.bare(),
        }
    }
}

#[inline]
pub(super) fn sides_where(holds: impl Fn(Direction) -> bool) -> Moves {
    let add = |sides, side| sides | Moves::of(side).when(holds(side));
    Direction::SIDES.into_iter().fold(Moves::NONE, add)
}
