//! Ways out for units that are built over, against a search of the model.

use std::collections::BTreeSet;

use anyhow::Result;
use gridwright::ffi::*;
use pathfinding::prelude::dijkstra_all;
use support::Xy;
use support::client::{Grid, Walker, rules};
use support::map::Map;
use support::model::{Agent, open_distance};
use support::scene::{DIAGONALS, Edits, Scene, for_each_seed};

fn scene_of(picture: &str, diagonals: gw_diagonals) -> Result<Scene> {
    Scene::of(&Map::from_picture(picture)?, rules(diagonals, (10, 14)))
}

/// The rule as the manual words it.
fn way_out(Scene { model, rules, .. }: &Scene, start: Xy) -> Option<Xy> {
    let is_near = |at: Xy| {
        model.tiles.contains_key(&at) || at.0.abs_diff(start.0).max(at.1.abs_diff(start.1)) <= 16
    };
    let zone = |at: Xy| model.tiles.get(&at).map_or(0, |tile| tile.zone.max(0));
    let own: BTreeSet<_> = model.agent.covers(start).map(zone).collect();
    let in_zone =
        |at| own.last() == Some(&0) || model.agent.covers(at).all(|it| own.contains(&zone(it)));
    let is_unwalled = |from, to| {
        let old: Vec<_> = model.agent.covers(from).collect();
        let both = || model.agent.covers(to).chain(old.iter().copied());
        model.agent.covers(to).filter(|new| !old.contains(new)).all(|new| {
            both().all(|other| matches!(model.wall(new, other), GW_WALL_NONE | GW_WALL_DOOR))
        })
    };
    let is_step = |from: Xy, to: Xy| {
        let ways = [(from.0, to.1), (to.0, from.1)].into_iter();
        let ways = ways.filter(|&via| is_unwalled(from, via) && is_unwalled(via, to));
        in_zone(to)
            && match rules.diagonals {
                _ if from.0 == to.0 || from.1 == to.1 => is_unwalled(from, to),
                GW_DIAGONALS_NONE => false,
                GW_DIAGONALS_ALWAYS => ways.count() > 0,
                GW_DIAGONALS_PAST_ONE_CORNER => ways.filter(|&via| in_zone(via)).count() > 0,
                _ => ways.filter(|&via| in_zone(via)).count() == 2,
            }
    };
    let steps = |&from: &Xy| {
        let around = (0..9).map(move |n| (from.0 + n % 3 - 1, from.1 + n / 3 - 1));
        let goes_on = !model.is_open(from) && is_near(from);
        let legal = around.filter(move |&to| goes_on && is_step(from, to));
        legal.map(move |to| (to, open_distance(rules, from, to)))
    };
    let reached = dijkstra_all(&start, steps).into_iter().map(|(at, (_, length))| (at, length));
    let open = reached.chain([(start, 0)]).filter(|&(at, _)| model.is_open(at));
    open.min_by_key(|&((x, y), length)| (length, y, x)).map(|(at, _)| at)
}

#[test]
fn a_way_out_is_the_nearest_under_random_edits() {
    let (mut moved, mut trapped, mut not_the_nearest) = (0, 0, 0);
    for_each_seed(600, |rng| {
        let edits = [Edits::CostsAndZones, Edits::Agents][rng.usize(..2)];
        let mut scene = Scene::random((10, 8), edits, rng)?;
        for _ in 0..8 {
            let at = scene.pick(rng);
            scene.set(at, (rng.i32(0..4), rng.i32(1..3)), GW_PROPERTY_BLOCKED, 1)?;
            let found = scene.walker.way_out(at)?;
            assert_eq!(found, way_out(&scene, at), "{at:?}, {:?}", scene.model.agent);
            moved += usize::from(found.is_some_and(|open| open != at));
            trapped += usize::from(found.is_none());
            not_the_nearest +=
                usize::from(found.is_some() && found != scene.walker.nearest_open(at)?);
            if rng.u8(0..4) == 0 {
                scene.edit(rng)?;
            }
        }
        Ok(())
    });
    assert!(
        moved > 2400 && trapped > 200 && not_the_nearest > 200,
        "{moved} {trapped} {not_the_nearest}"
    );
}

#[test]
fn a_unit_is_not_put_through_a_wall_or_into_another_zone() -> Result<()> {
    for diagonals in DIAGONALS {
        let mut scene = scene_of("..##..", diagonals)?;
        for (wall, x) in [(GW_WALL_SOLID, 4), (GW_WALL_WINDOW, 4), (GW_WALL_DOOR, 1)] {
            scene.set_walls([((1, 0), (2, 0))], wall)?;
            assert_eq!(scene.walker.way_out((2, 0))?, Some((x, 0)));
        }
        scene.set((0, 0), (2, 1), GW_PROPERTY_ZONE, 2)?;
        assert_eq!(scene.walker.way_out((2, 0))?, Some((4, 0)));
        scene.set((3, 0), (1, 1), GW_PROPERTY_REGISTERED, 0)?;
        assert_eq!(scene.walker.way_out((2, 0))?, None);
    }
    Ok(())
}

#[test]
fn a_large_unit_leaves_a_wall_built_through_it_but_fits_through_no_door() -> Result<()> {
    let mut scene = scene_of("......./.......", GW_DIAGONALS_NONE)?;
    scene.use_agent(Agent { size: (2, 2), ..Agent::default() })?;
    scene.set_walls([((2, 0), (3, 0))], GW_WALL_SOLID)?;
    assert_eq!(scene.walker.way_out((2, 0))?, Some((1, 0)));
    scene.set((3, 0), (2, 2), GW_PROPERTY_BLOCKED, 1)?;
    scene.set((5, 0), (1, 1), GW_PROPERTY_BLOCKED, 1)?;
    assert_eq!(scene.walker.way_out((3, 0))?, None);
    Ok(())
}

#[test]
fn there_are_ways_out_at_the_ends_of_the_plane() -> Result<()> {
    for (least, end, next) in
        [(i32::MIN, i32::MIN, i32::MIN + 1), (i32::MAX - 2, i32::MAX, i32::MAX - 1)]
    {
        let grid = Grid::new()?;
        let walker = Walker::new(&grid, rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
        assert_eq!(walker.way_out((end, end))?, None);
        grid.set_box((least, least), (3, 3), GW_PROPERTY_STATE, GW_STATE_BLOCKED)?;
        grid.set((next, next), GW_PROPERTY_BLOCKED, 0)?;
        assert_eq!(walker.way_out((end, end))?, Some((next, next)));
        assert_eq!(walker.way_out((!end, !end))?, None);
    }
    Ok(())
}
