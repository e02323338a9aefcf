//! Flow fields and steering, against brute force and simulation under random edits.

mod costs;
mod lifetime;
mod squeezes;
mod steering;

use anyhow::Result;
use fastrand::Rng;
use support::Xy;
use support::map::Map;
use support::scene::{Edits, Scene};

fn random_scene(side: i32, rng: &mut Rng) -> Result<Scene> {
    let edits = [Edits::Plain, Edits::CostsAndZones, Edits::Agents][rng.usize(0..3)];
    Scene::random((rng.i32(1..side), rng.i32(1..side)), edits, rng)
}

/// Every registered cell in order, and some that are not.
fn cells_of(scene: &Scene) -> Vec<Xy> {
    let mut cells: Vec<_> = scene.model.tiles.keys().copied().collect();
    cells.sort_unstable();
    cells.extend([(-99, 0), (i32::MIN, i32::MAX)]);
    cells
}

fn scene_of(picture: &str, diagonals: u32) -> Result<Scene> {
    Scene::of(&Map::from_picture(picture)?, support::client::rules(diagonals, (10, 14)))
}

fn open_scene(side: i32, diagonals: u32) -> Result<Scene> {
    Scene::of(&Map::filled(side, side, 1), support::client::rules(diagonals, (10, 14)))
}
