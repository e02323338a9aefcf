//! Separation as the manual words it, and safe calls of it and of moving agents.

use std::f64::consts::TAU;

use anyhow::{Result, ensure};
use gridwright::ffi::*;

use crate::client::{Walker, check};
use crate::spatial::Index;

/// An id and a position.
pub type Object = (i32, [f32; 2]);

impl Index {
    /// Calls `gw_spatial_separate`.
    pub fn separate(
        &self,
        ids: &[i32],
        (radius, cap, mask): (f32, u32, u32),
        pushes: &mut [gw_position],
    ) -> Result<()> {
        ensure!(ids.len() == pushes.len(), "each id needs room for a push");
        // SAFETY: the pointers are to slices of the length given.
        check(unsafe {
            gw_spatial_separate(
                self.0,
                ids.as_ptr(),
                ids.len(),
                radius,
                cap,
                mask,
                pushes.as_mut_ptr(),
            )
        })
    }
}

impl Walker {
    /// Calls `gw_navigator_move_agents`.
    pub fn move_agents(
        &self,
        layout: &gw_cell_layout,
        positions: &mut [gw_position],
        steps: &[gw_position],
    ) -> Result<()> {
        ensure!(positions.len() == steps.len(), "each position needs a step");
        // SAFETY: the pointers are to a reference, and to slices of the length given.
        check(unsafe {
            gw_navigator_move_agents(
                self.handle,
                layout,
                positions.as_mut_ptr(),
                steps.as_ptr(),
                steps.len(),
            )
        })
    }
}

/// The push of one of `objects`, from a look at every other.
pub fn brute_force_push((id, spot): Object, objects: &[Object], radius: f32, cap: u32) -> [f64; 2] {
    let others = objects.iter().filter(|other| other.0 != id).map(|&(id, [x, y])| {
        let away = [spot[0] - x, spot[1] - y];
        (away[0] * away[0] + away[1] * away[1], id, away.map(f64::from))
    });
    let mut near: Vec<_> = others.filter(|other| other.0 < radius * radius).collect();
    near.sort_by(|one, other| one.0.total_cmp(&other.0));

    let mut push = [0.0; 2];
    for &(square, _, away) in near.iter().filter(|other| other.0 > 0.0) {
        let nearer = near.partition_point(|other| other.0 < square);
        let tied = near.partition_point(|other| other.0 <= square) - nearer;
        let share = ((f64::from(cap) - nearer as f64) / tied as f64).clamp(0.0, 1.0);
        let distance = away[0].hypot(away[1]);
        let strength = share * (1.0 - distance / f64::from(radius));
        push = [0, 1].map(|axis| push[axis] + away[axis] / distance * strength);
    }

    let pile: Vec<_> = near.iter().filter(|other| other.0 == 0.0).map(|other| other.1).collect();
    let rank = pile.iter().filter(|&&other| other < id).count();
    let least = pile.iter().fold(id, |least, &other| least.min(other));
    let turns = (f64::from(least) + (rank / 2) as f64) * 1_640_531_527.0 / 2f64.powi(32);
    let angle = TAU * (turns + rank as f64 / 2.0);
    let length = ((rank / 2 + 1) as f64 / (pile.len() / 2 + 1) as f64).sqrt();
    let length = length * pile.len().min(cap as usize) as f64;
    [push[0] + length * angle.cos(), push[1] + length * angle.sin()]
}
