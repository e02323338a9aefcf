//! The other units of one query, and what they mean for an agent.

use fastrand::Rng;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::c_cells;
use crate::model::Agent;
use crate::scene::Scene;

/// Cells that other units stand on or control.
#[derive(Clone, Debug, Default)]
pub struct Units {
    /// Not entered.
    pub occupied: Vec<gw_cell>,
    /// Passed, and not stopped on.
    pub allies: Vec<gw_cell>,
    /// Entered, and not left.
    pub controlled: Vec<gw_cell>,
}

impl Units {
    /// For each role, no cells, a few or many.
    pub fn random(scene: &Scene, rng: &mut Rng) -> Self {
        let area = (scene.model.agent.size.0 * scene.model.agent.size.1) as usize;
        let crowd = 2 + (scene.model.tiles.len() / 4).min(40) / area;
        let mut some = || c_cells(&scene.pick_some([1, 1, 4, crowd][rng.usize(0..4)], rng));
        Self { occupied: some(), allies: some(), controlled: some() }
    }

    /// Whether an agent that began on `start` may go on from `at`.
    pub fn let_pass(&self, agent: &Agent, start: Xy, at: Xy) -> bool {
        let is_controlled = agent.covers(at).any(|cell| holds(&self.controlled, cell));
        at == start || !(is_controlled || bumps(&self.occupied, agent, start, at))
    }

    /// Whether an agent that began on `start` may step onto `at`.
    pub fn let_enter(&self, agent: &Agent, start: Xy, at: Xy) -> bool {
        !bumps(&self.occupied, agent, start, at)
    }

    /// Whether an agent that began on `start` may stop on `at`.
    pub fn let_stop(&self, agent: &Agent, start: Xy, at: Xy) -> bool {
        !bumps(&self.occupied, agent, start, at) && !bumps(&self.allies, agent, start, at)
    }

    /// `options` with these units, which must outlive them.
    pub fn in_path(&self, options: gw_path_options) -> gw_path_options {
        gw_path_options {
            occupied: self.occupied.as_ptr(),
            occupied_count: self.occupied.len(),
            allies: self.allies.as_ptr(),
            ally_count: self.allies.len(),
            controlled: self.controlled.as_ptr(),
            controlled_count: self.controlled.len(),
            ..options
        }
    }

    /// Options for a range with these units, which must outlive them.
    pub fn in_range(&self, flags: u32) -> gw_range_options {
        gw_range_options {
            size: size_of::<gw_range_options>() as u32,
            flags,
            occupied: self.occupied.as_ptr(),
            occupied_count: self.occupied.len(),
            allies: self.allies.as_ptr(),
            ally_count: self.allies.len(),
            controlled: self.controlled.as_ptr(),
            controlled_count: self.controlled.len(),
        }
    }
}

fn holds(cells: &[gw_cell], at: Xy) -> bool {
    cells.iter().any(|cell| (cell.x, cell.z) == at)
}

/// The cells that the agent covers at the start are its own.
fn bumps(cells: &[gw_cell], agent: &Agent, start: Xy, at: Xy) -> bool {
    agent.covers(at).any(|cell| holds(cells, cell) && agent.covers(start).all(|own| own != cell))
}
