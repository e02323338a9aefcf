//! Line of sight and field of view against exact geometry, through the C exports.

use anyhow::Result;
use gridwright::ffi::*;
use gridwright::{Cell, FieldOfView, Measure, NavGrid, Plane};
use support::Xy;
use support::client::Grid;
use support::footprints::rectangle;
use support::map::Map;
use support::oracle::assert_sight;
use support::scene::{Edits, Scene, for_each_seed};
use support::sight::{is_clear, is_in_view, sorted};

const EVERYWHERE: (i32, gw_measure) = (i32::MAX, GW_MEASURE_EUCLIDEAN);

fn open(corner: Xy, size: Xy) -> Result<(Grid, Vec<Xy>)> {
    let grid = Grid::new()?;
    grid.set_box(corner, size, GW_PROPERTY_REGISTERED, 1)?;
    let column = |x| (0..size.1).map(move |y| (corner.0 + x, corner.1 + y));
    Ok((grid, (0..size.0).flat_map(column).collect()))
}

/// Tries every pattern of blocked cells, walls or both, changing one thing at a time.
fn try_every_pattern(size: Xy, with_cells: bool, with_walls: bool) -> Result<()> {
    let (grid, cells) = open((0, 0), size)?;
    let kinds = [(with_cells, (0, 0)), (with_walls, (1, 0)), (with_walls, (0, 1))];
    // A cell is named as a pair of itself.
    let things: Vec<_> = (kinds.iter().filter(|kind| kind.0))
        .flat_map(|(_, (x, y))| cells.iter().map(move |&at| (at, (at.0 + x, at.1 + y))))
        .filter(|(_, other)| cells.contains(other))
        .collect();
    for number in 1..1u32 << things.len() {
        let (pattern, changed) = (number ^ number >> 1, number.trailing_zeros());
        let has = |a: Xy, b: Xy| {
            let place = things.iter().position(|&thing| thing == (a.min(b), a.max(b)));
            place.is_some_and(|place| pattern >> place & 1 == 1)
        };
        match things[changed as usize] {
            (a, b) if a == b => grid.set(a, GW_PROPERTY_BLOCKED, has(a, a).into())?,
            (a, b) => {
                grid.set_walls(&[(a, b)], if has(a, b) { GW_WALL_SOLID } else { GW_WALL_NONE })?
            }
        }
        for &viewer in &cells {
            let sees = |at| is_clear((viewer, at), |at| has(at, at), has);
            assert_sight(&grid, (viewer, &cells), EVERYWHERE, sees, |at| has(at, at), has)?;
        }
    }
    Ok(())
}

#[test]
fn every_pattern_of_blocked_cells() -> Result<()> {
    [(4, 4), (6, 2), (2, 6)].into_iter().try_for_each(|size| try_every_pattern(size, true, false))
}

#[test]
fn every_pattern_of_walls() -> Result<()> {
    [(3, 3), (5, 2), (2, 5)].into_iter().try_for_each(|size| try_every_pattern(size, false, true))
}

#[test]
fn every_pattern_of_both() -> Result<()> {
    [(3, 2), (2, 3)].into_iter().try_for_each(|size| try_every_pattern(size, true, true))
}

#[test]
fn a_room_shows_its_whole_ring_and_nothing_behind() -> Result<()> {
    for (size, ring) in [((20, 10), 64), ((150, 3), 310)] {
        let (grid, cells) = open((-3, -3), (size.0 + 8, size.1 + 8))?;
        grid.set_box((-1, -1), (size.0 + 4, size.1 + 4), GW_PROPERTY_BLOCKED, 1)?;
        grid.set_box((1, 1), size, GW_PROPERTY_BLOCKED, 0)?;
        let view =
            sorted(grid.view((3, 3), EVERYWHERE, &mut vec![gw_cell::default(); cells.len()])?);
        assert_eq!(view.len() as i32, size.0 * size.1 + ring);
        assert_eq!(view, open((0, 0), (size.0 + 2, size.1 + 2))?.1);
        assert_eq!(grid.sees(&[(3, 3)], &[(size.0, 0)])?, [false]);
    }
    Ok(())
}

#[test]
fn random_scenes_under_edits() {
    for_each_seed(150, |rng| {
        let size = [(9, 9), (24, 20), (130, 6), (6, 70)][rng.usize(..4)];
        let mut scene = Scene::random(size, Edits::CostsAndZones, rng)?;
        for _ in 0..4 {
            for at in scene.pick_some(30, rng) {
                let property = [GW_PROPERTY_LOW, GW_PROPERTY_OPAQUE][rng.usize(..2)];
                scene.set(at, (1, 1), property, (rng.u8(0..4) > 0).into())?;
            }
            (0..6).try_for_each(|_| scene.assert_view(rng))?;
            scene.edit(rng)?;
        }
        Ok(())
    });
}

#[test]
fn the_longest_grids_at_the_ends_of_the_plane() {
    for_each_seed(8, |rng| {
        let long = GW_MAX_SIDE as i32;
        let size = if rng.bool() { (long, 4) } else { (4, long) };
        let corner = if rng.bool() {
            (i32::MIN, i32::MIN)
        } else {
            (i32::MAX - size.0 + 1, i32::MAX - size.1 + 1)
        };
        let (grid, cells) = open(corner, size)?;
        let blocked: Vec<_> = (0..3).map(|_| cells[rng.usize(..cells.len())]).collect();
        blocked.iter().try_for_each(|&at| grid.set(at, GW_PROPERTY_BLOCKED, 1))?;
        let viewer = if rng.bool() { corner } else { cells[cells.len() - 1] };
        let view =
            sorted(grid.view(viewer, EVERYWHERE, &mut vec![gw_cell::default(); cells.len()])?);
        // Where the view changes, an error of rounding would show first.
        let is_seen = |at: &Xy| view.binary_search(at).is_ok();
        let next = if size.0 == long { 4 } else { 1 };
        let ends = cells.iter().zip(&cells[next..]).filter(|(a, b)| is_seen(a) != is_seen(b));
        for at in ends.flat_map(|(a, b)| [a, b]).chain(cells.iter().step_by(9_973)) {
            let is_opaque = |at| blocked.contains(&at);
            let sees = |at| {
                cells.binary_search(&at).is_ok() && is_clear((viewer, at), is_opaque, |_, _| false)
            };
            assert_eq!(grid.sees(&[viewer], &[*at])?, [sees(*at)]);
            assert_eq!(is_seen(at), is_in_view(*at, sees, is_opaque, |_, _| false));
        }
        assert_eq!(grid.sees(&[viewer], &[(0, 0), (i32::MIN, i32::MAX)])?, [false; 2]);
        Ok(())
    });
}

#[test]
fn a_blocking_object_stops_sight_unless_its_cell_is_low() -> Result<()> {
    let grid = Grid::from_map(&Map::filled(3, 1, 1))?;
    let sees = || Ok::<_, anyhow::Error>(grid.sees(&[(0, 0)], &[(2, 0)])?[0]);
    let rug = gw_placement { flags: 0, ..rectangle(1, (1, 0), (1, 1)) };
    grid.place(&[rug], &[])?;
    assert!(sees()?);
    grid.place(&[gw_placement { id: 2, layer: 1, flags: GW_PLACEMENT_BLOCKS, ..rug }], &[])?;
    assert!(!sees()?);
    grid.set((1, 0), GW_PROPERTY_LOW, 1)?;
    assert!(sees()?);
    Ok(())
}

#[test]
fn the_opaque_mark_survives_growth_and_goes_with_its_cell() -> Result<()> {
    let grid = Grid::from_map(&Map::filled(3, 1, 1))?;
    grid.set((1, 0), GW_PROPERTY_OPAQUE, 1)?;
    assert_eq!(grid.sees(&[(0, 0)], &[(1, 0), (2, 0)])?, [true, false]);
    grid.set((-90, 0), GW_PROPERTY_REGISTERED, 1)?;
    assert_eq!(grid.sees(&[(-90, 0)], &[(-1, 0), (1, 0), (2, 0)])?, [false, true, false]);
    grid.set((1, 0), GW_PROPERTY_REGISTERED, 0)?;
    grid.set((1, 0), GW_PROPERTY_REGISTERED, 1)?;
    assert_eq!(grid.sees(&[(0, 0)], &[(2, 0)])?, [true]);
    assert!(grid.set((1, 0), GW_PROPERTY_OPAQUE, 2).unwrap_err().to_string().contains("opaque"));
    assert!(grid.sees(&[(0, 0); 2], &[(0, 0); 3]).unwrap_err().to_string().contains("one viewer"));
    Ok(())
}

#[test]
fn a_view_keeps_the_viewers_level_and_fits_any_buffer() -> Result<()> {
    let (grid, mut view) = (NavGrid::new(Plane::Xy), FieldOfView::default());
    grid.find_field_of_view(Cell::default(), 3, Measure::Euclidean, &mut view)?;
    assert!(view.is_empty());
    grid.register(gridwright::Bounds::new(Cell::new(-9, -9, 0), Cell::new(20, 20, 1)))?;
    grid.find_field_of_view(Cell::new(1, 2, 7), 3, Measure::Euclidean, &mut view)?;
    assert!(view.len() == 37 && view.iter().all(|cell| cell.z == 7));
    for room in 0..45 {
        let mut cells = vec![Cell::default(); room];
        view.write(&mut cells);
        assert!(cells.into_iter().eq(view.iter().chain([Cell::default(); 8]).take(room)));
    }
    Ok(())
}
