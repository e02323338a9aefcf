//! Navigators, and what they know without a search.

use bytemuck::{Pod, Zeroable};

use super::grid::gw_grid;
use super::handles::{Handle, handle};
use super::pointers::{self, choice, flags, out, read, slice, slice_mut};
use super::results::deliver;
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_cell, to_weights};
use crate::error::check_range;
use crate::{Agent, Diagonals, MovementRules, Navigator};

/// One kind of unit's view of a grid, which follows the grid's edits. Any number of threads may
/// use one navigator. It must be destroyed even when its grid has been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_navigator {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_navigator, Navigator, "navigator");

/// Whether diagonal steps are allowed. A diagonal has two ways round, each of two straight steps.
pub type gw_diagonals = u32;

/// Straight steps only.
pub const GW_DIAGONALS_NONE: gw_diagonals = 0;
/// Both ways round must be legal.
pub const GW_DIAGONALS_NO_CORNER_CUTTING: gw_diagonals = 1;
/// One way round must be legal.
pub const GW_DIAGONALS_PAST_ONE_CORNER: gw_diagonals = 2;
/// A diagonal may pass between two blocked cells.
pub const GW_DIAGONALS_ALWAYS: gw_diagonals = 3;

/// Move as if the grid had no walls, costs or zones. The agent's size and terrain costs still apply.
pub const GW_RULES_OPEN_CELLS_ONLY: u32 = 1;

/// How one kind of unit moves. A step costs its weight times the cost of the cell entered,
/// times that cell's terrain cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable)]
#[repr(C)]
pub struct gw_movement_rules {
    /// `sizeof(gw_movement_rules)`.
    pub size: u32,
    /// Whether it steps diagonally, and past what.
    pub diagonals: gw_diagonals,
    /// 1 to 65,535; 0 stands for 10.
    pub straight_weight: u32,
    /// From the straight weight to twice that, and at most 65,535; 0 stands for 1.414 times the
    /// straight weight, rounded.
    pub diagonal_weight: u32,
    /// The cells that the agent covers along x; 0 stands for 1. Routes, ranges and fields
    /// name its anchor, the least corner. All that it covers must be open and in one
    /// zone, with no wall inside, and it pays for the dearest.
    pub agent_width: u32,
    /// The cells that the agent covers along the plane's other axis; 0 stands for 1.
    pub agent_height: u32,
    /// For each kind of terrain, what multiplies a cell's cost, or 0 where the agent cannot go.
    /// Kinds past the end have 1. At most 255, and 65,535 over the diagonal weight.
    pub terrain_costs: *const i32,
    /// The number of terrain costs, at most 256.
    pub terrain_cost_count: usize,
    /// `GW_RULES_` flags.
    pub flags: u32,
    /// Must be 0. It fills what would be padding, which a later field could not trust.
    pub reserved: u32,
}

impl gw_movement_rules {
    fn checked(self) -> Outcome<MovementRules> {
        use Diagonals::{Always, NoCornerCutting, PastOneCorner};
        let kinds = [Diagonals::None, NoCornerCutting, PastOneCorner, Always];
        Ok(MovementRules {
            diagonals: choice("the diagonal rule", self.diagonals, &kinds)?,
            weights: to_weights(self.straight_weight, self.diagonal_weight)?,
        })
    }
}

/// Creates a navigator for `grid`. Null `rules` are 4-way, with weights 10 and 14.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_create(
    grid: gw_grid,
    rules: *const gw_movement_rules,
    navigator: *mut gw_navigator,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (rules, navigator) =
            unsafe { (pointers::options("rules", rules)?, out("navigator", navigator)?) };
        let agent = Agent {
            width: rules.agent_width.max(1),
            height: rules.agent_height.max(1),
            // SAFETY: the caller's contract.
            terrain_costs: unsafe {
                slice("terrain_costs", rules.terrain_costs, rules.terrain_cost_count)
            }?,
        };
        let [open_cells_only] =
            flags("the movement rules' flags", rules.flags, [GW_RULES_OPEN_CELLS_ONLY])?;
        let [] = flags("the movement rules' reserved field", rules.reserved, [])?;
        let create =
            if open_cells_only { Navigator::over_open_cells } else { Navigator::for_agent };
        let created = create(&*grid.get()?, rules.checked()?, agent)?;
        *navigator = gw_navigator::create(created)?;
        Ok(())
    })
}

/// Destroys a navigator.
#[unsafe(no_mangle)]
pub extern "C" fn gw_navigator_destroy(navigator: gw_navigator) -> gw_status {
    guard(|| navigator.destroy())
}

/// Writes the cells one legal step from `cell`, at most 8, and their number. The order is +x, -x,
/// +z, -z and then the diagonals. A cell that is not open has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_neighbours(
    navigator: gw_navigator,
    cell: *const gw_cell,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cell, cells, length) = unsafe {
            (read("cell", cell)?, slice_mut("cells", cells, capacity)?, out("length", length)?)
        };
        let neighbours = navigator.get()?.neighbours(cell)?;
        *length = neighbours.clone().count() as u32;
        deliver(cells, *length as usize, |cells| {
            cells.iter_mut().zip(neighbours).for_each(|(slot, cell)| *slot = cell);
        })
    })
}

/// Writes the connected area of each of `count` cells: a number above 0 that two open cells share
/// exactly when a route joins them, and 0 for a cell that is not open. Any edit may change the
/// numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_read_areas(
    navigator: gw_navigator,
    cells: *const gw_cell,
    count: usize,
    areas: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, areas) =
            unsafe { (slice("cells", cells, count)?, slice_mut("areas", areas, count)?) };
        Ok(navigator.get()?.areas(cells, areas)?)
    })
}

/// Writes 1 if a route joins the two cells and 0 if not, with no search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_is_reachable(
    navigator: gw_navigator,
    start: *const gw_cell,
    goal: *const gw_cell,
    reachable: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (start, goal, reachable) =
            unsafe { (read("start", start)?, read("goal", goal)?, out("reachable", reachable)?) };
        *reachable = navigator.get()?.is_reachable(start, goal)?.into();
        Ok(())
    })
}

/// Writes the open cell nearest `cell` by open-ground distance, and 1 to `found`; on a tie, the
/// one in the least row and then the least column. If no cell is open, it writes only 0 to `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_nearest_open(
    navigator: gw_navigator,
    cell: *const gw_cell,
    nearest: *mut gw_cell,
    found: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cell, nearest, found) =
            unsafe { (read("cell", cell)?, out("nearest", nearest)?, out("found", found)?) };
        let open = navigator.get()?.nearest_open(cell)?;
        (*nearest, *found) = (open.map_or(*nearest, bytemuck::must_cast), open.is_some().into());
        Ok(())
    })
}

/// Writes the legal steps out of each of `count` cells, as `GW_CONNECTS_` bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_read_steps(
    navigator: gw_navigator,
    cells: *const gw_cell,
    count: usize,
    steps: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, steps) =
            unsafe { (slice("cells", cells, count)?, slice_mut("steps", steps, count)?) };
        Ok(navigator.get()?.read_steps(cells, steps)?)
    })
}

/// Moves each of `count` cells to the one that `gw_navigator_find_nearest_open` gives, and writes 1
/// to `found`. If there is a cell to move and none is open, it writes only 0 to `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_move_to_nearest_open(
    navigator: gw_navigator,
    cells: *mut gw_cell,
    count: usize,
    found: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, found) = unsafe { (slice_mut("cells", cells, count)?, out("found", found)?) };
        *found = navigator.get()?.move_to_nearest_open(cells)?.into();
        Ok(())
    })
}

/// What preparing has done for a navigator.
pub type gw_readiness = u32;

/// It was never prepared.
pub const GW_READINESS_UNPREPARED: gw_readiness = 0;
/// Preparing has more to do. What is done already speeds routes up.
pub const GW_READINESS_PREPARING: gw_readiness = 1;
/// All that preparing built is in use.
pub const GW_READINESS_PREPARED: gw_readiness = 2;
/// Edits have switched some or all of it off, so preparing again would pay.
pub const GW_READINESS_OUTDATED: gw_readiness = 3;

/// Spends time now, and 16 or 32 bytes a cell, to speed routes up. Routes stay cheapest after
/// any edit. A `budget` above 0 stops after about that many cells' worth of work, and the next
/// call carries on; 0 does it all. No edit or query waits for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_prepare(
    navigator: gw_navigator,
    budget: u32,
    readiness: *mut gw_readiness,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let readiness = unsafe { out("readiness", readiness) }?;
        *readiness =
            navigator.get()?.prepare((budget > 0).then_some(budget.into()))? as gw_readiness;
        Ok(())
    })
}

/// Does about `budget` cells' worth of the repair that the next query would begin with after a
/// large edit, and writes 1 to `done` if none is left. It changes no result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_catch_up(
    navigator: gw_navigator,
    budget: u32,
    done: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let done = unsafe { out("done", done) }?;
        check_range("the budget", budget, 1, u32::MAX)?;
        *done = navigator.get()?.catch_up(budget.into())?.into();
        Ok(())
    })
}

/// Writes what preparing has done for the navigator, and whether edits have undone it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_readiness(
    navigator: gw_navigator,
    readiness: *mut gw_readiness,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let readiness = unsafe { out("readiness", readiness) }?;
        *readiness = navigator.get()?.readiness()? as gw_readiness;
        Ok(())
    })
}
