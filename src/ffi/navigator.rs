//! Navigators and their routes.

use bytemuck::{Pod, Zeroable};
use libc::size_t;

use super::grid::gw_grid;
use super::handles::{Handle, handle};
use super::pointers::{self, choice, flags, out, read, slice_mut};
use super::results::{deliver, find_route, gw_path_result};
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_cell, to_weights};
use crate::{AxisOrder, Diagonals, MovementRules, Navigator, PathOptions};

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

/// How one kind of unit moves. A step costs its weight times the cost of the cell entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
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

/// Without diagonals, prefer the L that takes z first (y, on the XY plane) to the one that takes x.
pub const GW_PATH_X_LAST: u32 = 1;
/// Take the route of the `GridSelectionHelper` script, which need not be the cheapest.
pub const GW_PATH_GREEDY: u32 = 2;
/// Let the route step off a start that is not open, to any open neighbour.
pub const GW_PATH_ANY_START: u32 = 4;

/// The choices of one request for a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_path_options {
    /// `sizeof(gw_path_options)`.
    pub size: u32,
    /// `GW_PATH_` flags.
    pub flags: u32,
}

impl gw_path_options {
    fn checked(self) -> Outcome<PathOptions> {
        let known = [GW_PATH_X_LAST, GW_PATH_GREEDY, GW_PATH_ANY_START];
        let [x_last, greedy, any_start] = flags("the path options' flags", self.flags, known)?;
        Ok(PathOptions { order: to_order(x_last), greedy, any_start })
    }
}

pub(super) fn to_order(x_last: bool) -> AxisOrder {
    if x_last { AxisOrder::XLast } else { AxisOrder::XFirst }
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
        *navigator = gw_navigator::create(Navigator::new(&*grid.get()?, rules.checked()?)?);
        Ok(())
    })
}

/// Destroys a navigator.
#[unsafe(no_mangle)]
pub extern "C" fn gw_navigator_destroy(navigator: gw_navigator) -> gw_status {
    guard(|| navigator.destroy())
}

/// Finds a cheapest route, and writes its cells, both ends included. `options` may be null.
/// That there is no route is an outcome in `result`, and no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_path(
    navigator: gw_navigator,
    start: *const gw_cell,
    goal: *const gw_cell,
    options: *const gw_path_options,
    cells: *mut gw_cell,
    capacity: size_t,
    result: *mut gw_path_result,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (start, goal, options, cells, result) = unsafe {
            (
                read("start", start)?,
                read("goal", goal)?,
                pointers::options("options", options)?.checked()?,
                slice_mut("cells", cells, capacity)?,
                out("result", result)?,
            )
        };
        let navigator = navigator.get()?;
        find_route(cells, result, |route| navigator.find_path(start, goal, &options, route))
    })
}

/// Writes the cells one legal step from `cell`, at most 8, and their number. The order is +x, -x,
/// +z, -z and then the diagonals. A cell that is not open has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_neighbours(
    navigator: gw_navigator,
    cell: *const gw_cell,
    cells: *mut gw_cell,
    capacity: size_t,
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
