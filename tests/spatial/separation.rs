//! Separation, against a comparison of every pair.

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;
use glam::{DVec2, Vec2};
use gridwright::ffi::*;
use support::crowd::brute_force_push;
use support::scene::for_each_seed;
use support::spatial::{Index, at};

use crate::assert_refused;

fn indexed(spots: &[Vec2]) -> Result<(Index, Vec<i32>)> {
    let (index, ids) = (Index::new(GW_PLANE_XY, 1.0)?, Vec::from_iter(0..spots.len() as i32));
    index.set(&ids, &Vec::from_iter(spots.iter().map(|spot| at(spot.to_array()))), 0)?;
    Ok((index, ids))
}

fn separate(index: &Index, ids: &[i32], radius: f32, cap: u32, mask: u32) -> Result<Vec<Vec2>> {
    let mut pushes = vec![gw_position::default(); ids.len()];
    index.separate(ids, (radius, cap, mask), &mut pushes)?;
    assert!(pushes.iter().all(|push| push.z == 0.0));
    Ok(pushes.iter().map(|push| Vec2::new(push.x, push.y)).collect())
}

fn pushes(spots: &[Vec2], radius: f32, cap: u32) -> Result<Vec<Vec2>> {
    let (index, ids) = indexed(spots)?;
    separate(&index, &ids, radius, cap, !0)
}

fn distinct(spots: &[Vec2]) -> usize {
    spots.iter().map(|spot| spot.to_array().map(f32::to_bits)).collect::<HashSet<_>>().len()
}

/// A few clumps, each of any size, spread and shape. Rounding some makes ties and piles.
fn clumps(radius: f32, rng: &mut Rng) -> Vec<Vec2> {
    let mut spots = Vec::new();
    for _ in 0..rng.usize(1..4) {
        let [centre, width, height] =
            [[0.0, 1.0, -3e4, 1e9], [0.0, 0.3, 4.0, 30.0], [0.0, 0.3, 9.0, 1e7]]
                .map(|choices| choices[rng.usize(..4)]);
        let (count, is_rounded) = ([1, 5, 60, 900][rng.usize(..4)], rng.bool());
        spots.extend((0..rng.usize(..=count)).map(|_| {
            let offset = (Vec2::new(rng.f32(), rng.f32()) - 0.5) * Vec2::new(width, height);
            (centre + if is_rounded { (offset * 4.0).round() / 4.0 } else { offset }) * radius
        }));
    }
    spots
}

#[test]
fn pushes_match_brute_force() {
    for_each_seed(400, |rng| {
        let radius = [1.0, 0.37, 250.0, 1e-3][rng.usize(..4)];
        let cap = [1, 2, 6, 8, 9, 20, 60, 1024][rng.usize(..8)];
        let spots = clumps(radius, rng);
        let (index, mut ids) = indexed(&spots)?;
        rng.shuffle(&mut ids);
        // Some leave, and some go to a layer that takes no part.
        index.remove(&ids.split_off(ids.len() - ids.len() / 8))?;
        let (aside, crowd) = ids.split_at(ids.len() / 8);
        let spot = |id: &i32| spots[*id as usize].to_array();
        index.set(aside, &Vec::from_iter(aside.iter().map(spot).map(at)), 2)?;

        let found = separate(&index, &ids, radius, cap, 1)?;
        assert!(found[..aside.len()].iter().all(|push| *push == Vec2::ZERO));
        let objects = Vec::from_iter(crowd.iter().map(|id| (*id, spot(id))));
        for (&object, push) in objects.iter().zip(&found[aside.len()..]).take(100) {
            let expected = DVec2::from(brute_force_push(object, &objects, radius, cap));
            let error = expected.distance(push.as_dvec2());
            assert!(error < 2e-6 * f64::from(cap), "{object:?}: {push} is not {expected}");
        }

        // Neither the order of edits nor the objects that are named change a bit.
        let other = Index::new(GW_PLANE_XY, 7.0)?;
        other.set(crowd, &Vec::from_iter(crowd.iter().map(spot).map(at)), 0)?;
        let half = crowd.len() / 2;
        assert_eq!(separate(&other, &crowd[half..], radius, cap, 1)?, found[aside.len() + half..]);
        Ok(())
    });
}

#[test]
fn a_pile_of_100_000_parts_in_every_direction() -> Result<()> {
    let mut spots = vec![Vec2::new(3.0, -2.0); 100_000];
    for _ in 0..3 {
        let found = pushes(&spots, 1.0, 8)?;
        assert!(found.iter().all(|push| push.length() > 0.0 && push.length() < 8.001));
        assert!(distinct(&found) > 99_990);
        assert!(found.iter().sum::<Vec2>().length() / 1e5 < 0.01);
        spots.iter_mut().zip(found).for_each(|(spot, push)| *spot += push * 0.05);
        assert_eq!(distinct(&spots), spots.len());
    }
    Ok(())
}

#[test]
fn two_on_one_spot_go_opposite_ways() -> Result<()> {
    let found = pushes(&[Vec2::ZERO, Vec2::new(-0.0, 1e-30)], 1.0, 8)?;
    assert!(found[0] == -found[1] && found[0].is_normalized(), "{found:?}");
    Ok(())
}

#[test]
fn ties_in_a_formation_favour_no_direction() -> Result<()> {
    let spots = Vec::from_iter((0..81).map(|i| Vec2::new((i % 9) as f32, (i / 9) as f32)));
    for cap in 1..14 {
        let found = pushes(&spots, 2.5, cap)?;
        assert_eq!(found[40], Vec2::ZERO);
        assert!(found[0].x < 0.0 && found.iter().zip(found.iter().rev()).all(|(a, b)| *a == -*b));
    }
    Ok(())
}

#[test]
fn extreme_lengths_give_finite_pushes() -> Result<()> {
    let ends = [f32::MIN, -1e19, -1e-9, 0.0, 1e-44, 1e-10, 1.0, f32::MAX];
    let spots = Vec::from_iter(ends.iter().flat_map(|&x| ends.map(|y| Vec2::new(x, y))));
    for radius in [1e-45, 1e-20, 1e-9, 1.0, 1e30, f32::MAX] {
        assert!(pushes(&spots, radius, 8)?.iter().all(|push| push.length() < 8.001), "{radius}");
    }
    Ok(())
}

#[test]
fn pushes_lie_on_the_plane() -> Result<()> {
    let (index, mut found) = (Index::new(GW_PLANE_XZ, 1.0)?, [gw_position::default()]);
    index.set(&[1, 2], &[gw_position { x: 0.0, y: 9.0, z: 1.0 }, at([0.0, 0.0])], 0)?;
    index.separate(&[1], (4.0, 8, !0), &mut found)?;
    assert_eq!(found, [gw_position { x: 0.0, y: 0.0, z: 0.75 }]);
    Ok(())
}

#[test]
fn bad_input_is_refused() -> Result<()> {
    let (index, ids) = indexed(&[Vec2::ZERO; 3])?;
    for radius in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert_refused(separate(&index, &ids, radius, 8, !0), "must be finite and above 0");
    }
    for cap in [0, 1025] {
        assert_refused(separate(&index, &ids, 1.0, cap, !0), "must be from 1 to 1024");
    }
    assert_refused(separate(&index, &[1, 2, 0, 7], 1.0, 8, !0), "no object has the id 7");
    Ok(())
}
