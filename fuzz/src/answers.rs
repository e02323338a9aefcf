//! Edits, preparing and queries in any order, with every answer checked against brute force.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::field::Field;
use support::oracle::Request;
use support::range::Range;
use support::scene::{Edits, Scene};

use crate::scarcity;

/// Takes the steps that `bytes` stand for: three bytes for the scene, and two for each step.
///
/// # Panics
/// If an answer is wrong.
pub fn run(bytes: &[u8]) -> Result<()> {
    let Some((&[width, height, seed], steps)) = bytes.split_first_chunk() else { return Ok(()) };
    // Past a chunk, and sometimes past a region and the longest jump, along either axis.
    let (width, height) = (i32::from(width), i32::from(height));
    let size = match width {
        246.. => (300, 1 + height % 5),
        236.. => (1 + height % 5, 300),
        _ => (1 + width % 70, 1 + height % 40),
    };
    let edits = [Edits::Plain, Edits::CostsAndZones, Edits::Agents][usize::from(seed % 3)];
    let mut scene = Scene::random(size, edits, &mut Rng::with_seed(seed.into()))?;
    // Four chunks and four regions meet at the origin.
    if seed >= 128 {
        scene.set((-3, -3), (size.0 + 3, size.1 + 3), GW_PROPERTY_REGISTERED, 1)?;
    }
    let (mut range, field) = (Range::new()?, Field::new()?);
    for &[step, seed] in steps.as_chunks().0 {
        let rng = &mut Rng::with_seed(u16::from_le_bytes([step, seed]).into());
        let from = scene.pick_open(rng);
        match (step % 16, from) {
            (0..3, _) | (_, None) => scene.edit(rng)?,
            (3, _) => {
                let property = [GW_PROPERTY_BLOCKED, GW_PROPERTY_LOW, GW_PROPERTY_OPAQUE];
                scene.set(scene.pick(rng), (1, 1), property[rng.usize(..3)], rng.i32(0..2))?;
            }
            (4, _) => _ = scene.walker.prepare(rng.u32(0..3) * 700)?,
            (5, Some(from)) => starve(&mut scene, from, rng),
            (6, _) => scene.assert_areas(rng)?,
            (7, _) => scene.assert_rooms()?,
            (8, _) => scene.assert_range(&mut range, rng)?,
            (11, _) => scene.assert_field(&field, rng)?,
            (12, _) => scene.assert_view(rng)?,
            (9 | 10, Some(from)) => scene.assert_cheapest(from, scene.pick_some(12, rng))?,
            (_, Some(from)) => {
                _ = Request::random(&scene, from, rng).assert_best(&mut scene, rng)?
            }
        }
    }
    Ok(())
}

/// Lets memory run out in an edit or a repair. The steps that follow show that it did no harm.
fn starve(scene: &mut Scene, from: Xy, rng: &mut Rng) {
    let (at, grants) = (scene.pick(rng), rng.u32(0..6));
    let property = [GW_PROPERTY_STATE, GW_PROPERTY_COST, GW_PROPERTY_ZONE][rng.usize(..3)];
    if scarcity::limited(grants, || scene.grid.set_box(at, (1, 1), property, 2)).is_ok() {
        scene.model.set(at, property, 2);
    }
    scarcity::limited(grants, || match rng.u8(0..3) {
        0 => _ = scene.walker.prepare(0),
        1 => _ = scene.grid.room(at),
        _ => _ = scene.walker.find(from, from).and_then(|_| scene.walker.is_reachable(from, at)),
    });
}
