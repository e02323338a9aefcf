//! What units can attack after moving.

use std::cell::RefCell;

use bytemuck::{Pod, Zeroable};

use super::grid::gw_grid;
use super::handles::Handle;
use super::kept::with_kept;
use super::navigator::gw_navigator;
use super::pointers::{flags, out, read, slice, slice_mut};
use super::range::{gw_range, gw_range_options, range_options, to_budget};
use super::results::deliver;
use super::sight::{gw_measure, to_measure};
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_box, gw_cell};
use crate::memory::TryGrow;
use crate::{AttackCells, Attacker, Error, Reach};

/// A target need not be in line of sight.
pub const GW_REACH_IGNORE_SIGHT: u32 = 1;

/// The cells that a unit can attack from one place. For a large agent, distance counts from the
/// nearest cell that it covers, and it sees from all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_reach {
    /// The least distance; 0 includes the unit's own cells.
    pub least: i32,
    /// The greatest distance, with no upper limit.
    pub greatest: i32,
    /// How both are counted.
    pub measure: gw_measure,
    /// `GW_REACH_` flags.
    pub flags: u32,
}

/// One unit of a count of threats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_attacker {
    /// How it moves.
    pub navigator: gw_navigator,
    /// How far it may go before it attacks, as for `gw_navigator_find_range`.
    pub budget: i64,
    /// Where it stands. If that is not open, it threatens nothing.
    pub start: gw_cell,
    /// What it adds to each cell that it threatens: 1 to count units, or its damage.
    pub weight: i32,
    /// How far it strikes.
    pub reach: gw_reach,
}

thread_local! {
    static CELLS: RefCell<AttackCells> = RefCell::default();
}

fn to_reach(reach: gw_reach) -> Outcome<Reach> {
    let [ignores_sight] = flags("the reach's flags", reach.flags, [GW_REACH_IGNORE_SIGHT])?;
    let gw_reach { least, greatest, measure, .. } = reach;
    Ok(Reach { least, greatest, measure: to_measure(measure)?, needs_sight: !ignores_sight })
}

/// Writes, row by row, the registered cells that the navigator's agent can attack from the start
/// of `range` or from any cell that it offers, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_attack_cells(
    navigator: gw_navigator,
    range: gw_range,
    reach: *const gw_reach,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (reach, cells, length) = unsafe {
            (read("reach", reach)?, slice_mut("cells", cells, capacity)?, out("length", length)?)
        };
        let (navigator, range, reach) = (navigator.get()?, range.get()?, to_reach(reach)?);
        with_kept(&CELLS, |found| {
            navigator.find_attack_cells(&*range.read().map_err(Error::from)?, reach, found)?;
            *length = found.len() as u32;
            deliver(cells, found.len(), |cells| found.write(cells))
        })
    })
}

/// Writes the cheapest of those places from which the agent can attack `target`, and its cost.
/// Where there is none, the cost is -1 and the position is all zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_attack_position(
    navigator: gw_navigator,
    range: gw_range,
    reach: *const gw_reach,
    target: *const gw_cell,
    position: *mut gw_cell,
    cost: *mut i64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (reach, target, position, cost) = unsafe {
            (
                read("reach", reach)?,
                read("target", target)?,
                out("position", position)?,
                out("cost", cost)?,
            )
        };
        let (navigator, range, reach) = (navigator.get()?, range.get()?, to_reach(reach)?);
        let found =
            navigator.find_attack_position(&*range.read().map_err(Error::from)?, reach, target)?;
        (*position, *cost) = found.map_or((gw_cell::default(), -1), |(cell, cost)| {
            (bytemuck::must_cast(cell), cost as i64)
        });
        Ok(())
    })
}

/// Writes, for each cell of a box, the sum of the weights of the attackers that can move and then
/// attack it; `count` must be the number of cells. They all move under `options`, which may be
/// null, on one state of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_count_threats(
    grid: gw_grid,
    attackers: *const gw_attacker,
    attacker_count: usize,
    options: *const gw_range_options,
    bounds: *const gw_box,
    threats: *mut i32,
    count: usize,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (given, (options, in_steps), bounds, threats) = unsafe {
            (
                slice::<_, gw_attacker>("attackers", attackers, attacker_count)?,
                range_options(options)?,
                read("bounds", bounds)?,
                slice_mut("threats", threats, count)?,
            )
        };
        let (grid, mut navigators, mut attackers) = (grid.get()?, Vec::new(), Vec::new());
        for attacker in given {
            navigators.try_push(attacker.navigator.get()?)?;
        }
        for (&gw_attacker { budget, start, weight, reach, .. }, navigator) in
            given.iter().zip(&navigators)
        {
            let (budget, reach) = (to_budget(budget, in_steps)?, to_reach(reach)?);
            attackers.try_push(Attacker {
                navigator,
                start: bytemuck::must_cast(start),
                budget,
                reach,
                weight,
            })?;
        }
        Ok(grid.count_threats(&attackers, &options, bounds, threats)?)
    })
}
