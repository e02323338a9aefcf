//! Which cells belong together, for roads and flood fills.

use crate::geometry::{Direction, Moves};
use crate::grid::{CellState, Grid, WallKind};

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
        let is_joined = |side: Direction| {
            let other = grid.frame().beside(index, side);
            states.get(other) != CellState::Unregistered
                && (self.any_state || states.get(other) == states.get(index))
                && (!self.same_cost || grid.cost(other) == grid.cost(index))
                && (!self.same_zone || zones.get(other) == zones.get(index))
                && match grid.walls().get(index).kind(side) {
                    WallKind::None => true,
                    WallKind::Door => self.across_doors || self.across_walls,
                    WallKind::Solid | WallKind::Window => self.across_walls,
                }
        };
        sides_where(is_joined)
    }
}

#[inline]
pub(super) fn sides_where(holds: impl Fn(Direction) -> bool) -> Moves {
    let add = |sides, side| sides | Moves::of(side).when(holds(side));
    Direction::SIDES.into_iter().fold(Moves::NONE, add)
}
