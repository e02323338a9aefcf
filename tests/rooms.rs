//! Rooms, against a flood of the model.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use gridwright::{Bounds, Cell, NavGrid, Plane, Room};
use support::Xy;
use support::client::{Grid, rules};
use support::map::Map;
use support::oracle::sides;
use support::scene::{Edits, Scene, for_each_seed};

/// The edges around a box.
fn outline((left, bottom): Xy, (width, height): Xy) -> Vec<(Xy, Xy)> {
    let cells: Vec<_> =
        Map::filled(width, height, 0).cells().map(|(x, y)| (left + x, bottom + y)).collect();
    let edges = cells.iter().flat_map(|&at| sides(at).map(|next| (at, next)));
    edges.filter(|(_, next)| !cells.contains(next)).collect()
}

fn random_site(rng: &mut Rng) -> Result<Scene> {
    Scene::random([(6, 5), (40, 9), (70, 40)][rng.usize(0..3)], Edits::CostsAndZones, rng)
}

fn build(scene: &mut Scene, rng: &mut Rng) -> Result<()> {
    match rng.u8(0..4) {
        0 => scene.edit(rng)?,
        1 => {
            let edges = outline(scene.pick(rng), (rng.i32(1..20), rng.i32(1..8)));
            scene.set_walls(edges, rng.u32(1..4))?;
        }
        2 => {
            let mut walls: Vec<_> = scene.model.walls.keys().copied().collect();
            walls.sort_unstable();
            scene.set_walls(rng.choice(walls), GW_WALL_NONE)?;
        }
        _ => {
            for at in scene.pick_some(40, rng) {
                scene.set(at, (1, 1), GW_PROPERTY_LOW, (rng.u8(0..4) > 0).into())?;
            }
        }
    }
    Ok(())
}

#[test]
fn rooms_are_exact_after_every_edit() {
    for_each_seed(90, |rng| {
        let mut site = random_site(rng)?;
        (0..14).try_for_each(|_| build(&mut site, rng).and_then(|()| site.assert_rooms()))
    });
}

#[test]
fn numbers_do_not_depend_on_earlier_questions() {
    let cells: Vec<_> = Map::filled(80, 50, 0).cells().collect();
    for_each_seed(60, |rng| {
        let [asked, unasked] = [true, false].map(|asks| {
            let rng = &mut rng.clone();
            let mut site = random_site(rng)?;
            for _ in 0..20 {
                build(&mut site, rng)?;
                if asks {
                    site.grid.room((1, 1))?;
                }
            }
            site.grid.rooms(&cells)
        });
        assert_eq!(asked?, unasked?);
        Ok(())
    });
}

#[test]
fn a_divider_makes_two_rooms_until_a_piece_goes() -> Result<()> {
    let mut scene = Scene::of(&Map::filled(8, 6, 1), rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
    let facts = |scene: &Scene, at| scene.grid.room(at).map(|room| (room.area, room.outdoors));
    scene.set_walls(outline((2, 2), (4, 2)), GW_WALL_SOLID)?;
    scene.set_walls([((3, 2), (4, 2))], GW_WALL_DOOR)?;
    scene.set_walls([((3, 3), (4, 3))], GW_WALL_WINDOW)?;
    assert_eq!([facts(&scene, (2, 2))?, facts(&scene, (5, 3))?], [(4, 0); 2]);
    assert_eq!(facts(&scene, (0, 0))?, (40, 1));
    scene.set_walls([((3, 3), (4, 3))], GW_WALL_NONE)?;
    assert_eq!(facts(&scene, (2, 2))?, (8, 0));
    scene.set_walls([((1, 2), (2, 2))], GW_WALL_NONE)?;
    assert_eq!(facts(&scene, (2, 2))?, (48, 1));
    Ok(())
}

#[test]
fn a_low_mark_survives_growth_and_goes_with_its_cell() -> Result<()> {
    let grid = Grid::from_map(&Map::from_picture(".#.")?)?;
    assert_eq!(grid.room((0, 0))?.area, 1);
    grid.set((1, 0), GW_PROPERTY_LOW, 1)?;
    grid.set((-200, 90), GW_PROPERTY_REGISTERED, 1)?;
    assert_eq!(grid.room((0, 0))?.area, 3);
    let error = grid.set((1, 0), GW_PROPERTY_LOW, 2).unwrap_err();
    assert!(error.to_string().contains("low flag is 2"), "{error}");
    grid.set((1, 0), GW_PROPERTY_REGISTERED, 0)?;
    grid.set((1, 0), GW_PROPERTY_STATE, GW_STATE_BLOCKED)?;
    assert_eq!((grid.is_low((1, 0))?, grid.room((0, 0))?.area), (false, 1));
    Ok(())
}

#[test]
fn an_empty_grid_has_no_rooms_and_cells_carry_the_third_coordinate() -> Result<()> {
    let (grid, corner) = (NavGrid::new(Plane::Xy), Cell::new(i32::MAX, i32::MIN, 7));
    assert_eq!((grid.room_at(corner)?, grid.describe_room(corner)?), (0, Room::default()));
    grid.register(Bounds::new(corner, Cell::new(1, 2, 0)))?;
    assert_eq!(grid.room_cells(corner)?, [corner, Cell { y: corner.y + 1, ..corner }]);
    assert!(grid.read_rooms(&[corner], &mut [0; 2]).is_err());
    Ok(())
}

#[test]
fn furniture_splits_no_room_and_hides_no_tall_cell() -> Result<()> {
    let grid = Grid::from_map(&Map::filled(5, 1, 1))?;
    assert_eq!(grid.room((0, 0))?.area, 5);
    grid.place(&[support::footprints::rectangle(1, (1, 0), (3, 1))], &[])?;
    assert_eq!(grid.room((2, 0))?.area, 5);
    grid.set((2, 0), GW_PROPERTY_BLOCKED, 1)?;
    assert_eq!((grid.room((0, 0))?.area, grid.room((2, 0))?.area), (2, 0));
    Ok(())
}
