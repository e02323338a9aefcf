//! Which cells belong together, for roads and flood fills.

use crate::geometry::{Direction, Moves};
use crate::grid::{CellRef, Cells};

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
    /// The sides on which a registered cell is joined.
    #[inline(always)]
    pub(super) fn sides(self, cells: &Cells, cell: CellRef) -> Moves {
        let (state, cost, zone) = (cell.state(), cell.cost(), cell.zone());
        let sides = sides_where(
            #[inline(always)]
            |side| {
                let next = cells.beside(cell, side);
                (if self.any_state { next.is_registered() } else { next.state() == state })
                    & (!self.same_cost || next.cost() == cost)
                    & (!self.same_zone || next.zone() == zone)
            },
        );
        match cells.walls(cell) {
            _ if self.across_walls => sides,
            walls if self.across_doors => sides & walls.walkable(),
            walls => sides & walls.bare(),
        }
    }
}

#[inline(always)]
pub(super) fn sides_where(holds: impl Fn(Direction) -> bool) -> Moves {
    let [east, north, west, south] = Direction::SIDES;
    Moves::of(east).when(holds(east))
        | Moves::of(north).when(holds(north))
        | Moves::of(west).when(holds(west))
        | Moves::of(south).when(holds(south))
}
