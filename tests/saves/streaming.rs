//! What goes into a save comes out again, whole or box by box.

use anyhow::Result;
use gridwright::{Error, NavGrid, Placement, Plane, Property, Selection};
use support::scene::for_each_seed;
use support::{bounds, cell};

use crate::content::{Content, SIZE, any_corner, edit, ends, pick_box, random_grid};

#[test]
fn a_save_opens_with_the_same_content_and_saves_to_the_same_bytes() {
    for_each_seed(40, |rng| {
        let corner = any_corner(rng);
        let grid = random_grid(corner, rng)?;
        let bytes = grid.save()?;
        let copy = NavGrid::from_save(&bytes)?;
        assert_eq!(Content::of(&copy, corner, SIZE)?, Content::of(&grid, corner, SIZE)?);
        assert_eq!((copy.summary()?, copy.save()?), (grid.summary()?, bytes));
        Ok(())
    });
}

#[test]
fn a_world_comes_back_whole_from_boxes_that_go_and_come_in_any_order() {
    for_each_seed(40, |rng| {
        let corner = any_corner(rng);
        let grid = random_grid(corner, rng)?;
        let (content, whole) = (Content::of(&grid, corner, SIZE)?, grid.save()?);
        let (width, height) = [(10, 10), (35, 25), (14, 50), (70, 2)][rng.usize(..4)];
        let columns = SIZE.0 / width;
        let mut boxes: Vec<_> = (0..columns * (SIZE.1 / height))
            .map(|n| (corner.0 + n % columns * width, corner.1 + n / columns * height))
            .map(|at| (bounds(at, (width, height)), None))
            .collect();
        for _ in 0..3 * boxes.len() {
            let place = rng.usize(..boxes.len());
            let (area, saved) = &mut boxes[place];
            match saved.take() {
                None => {
                    *saved = Some(grid.save_box(*area)?);
                    grid.unregister_with_objects(*area)?;
                }
                Some(bytes) => grid.paste(&bytes)?,
            }
        }
        rng.shuffle(&mut boxes);
        boxes.iter().filter_map(|it| it.1.as_ref()).try_for_each(|bytes| grid.paste(bytes))?;
        assert_eq!(Content::of(&grid, corner, SIZE)?, content);
        assert_eq!(grid.save()?, whole);
        Ok(())
    });
}

#[test]
fn pasting_replaces_its_box_and_leaves_the_other_cells() {
    for_each_seed(40, |rng| {
        let corner = any_corner(rng);
        let (source, target) = (random_grid(corner, rng)?, random_grid(corner, rng)?);
        for grid in [&source, &target] {
            grid.remove_objects(&grid.object_ids()?)?;
        }
        let (at, size) = pick_box(corner, rng);
        let [pasted, kept] = [&source, &target].map(|it| Content::of(it, corner, SIZE).unwrap());
        target.paste(&source.save_box(bounds(at, size))?)?;
        for (property, values) in Content::of(&target, corner, SIZE)?.values.iter().enumerate() {
            for (place, &value) in values.iter().enumerate() {
                let (x, y) = (corner.0 + place as i32 % SIZE.0, corner.1 + place as i32 / SIZE.0);
                let is_inside =
                    (0..size.0).contains(&(x - at.0)) && (0..size.1).contains(&(y - at.1));
                assert_eq!(value, if is_inside { &pasted } else { &kept }.values[property][place]);
            }
        }
        Ok(())
    });
}

#[test]
fn restoring_undoes_every_kind_of_edit() {
    for_each_seed(20, |rng| {
        let corner = any_corner(rng);
        let (grid, mut history) = (random_grid(corner, rng)?, Vec::new());
        for _ in 0..4 {
            history.push((grid.snapshot()?, Content::of(&grid, corner, SIZE)?, grid.save()?));
            edit(&grid, corner, rng)?;
        }
        rng.shuffle(&mut history);
        for (snapshot, content, bytes) in history {
            grid.restore(&snapshot)?;
            assert_eq!((Content::of(&grid, corner, SIZE)?, grid.save()?), (content, bytes));
        }
        Ok(())
    });
}

#[test]
fn the_walls_and_objects_of_a_box_are_those_of_its_cells() {
    for_each_seed(40, |rng| {
        let corner = any_corner(rng);
        let (grid, (at, size)) = (random_grid(corner, rng)?, pick_box(corner, rng));
        let content = Content::of(&grid, at, size)?;
        let listed = grid.walls_in(bounds(at, size))?;
        let mut walls: Vec<_> = listed.into_iter().map(|(edge, kind)| (ends(edge), kind)).collect();
        walls.sort_by_key(|it| it.0);
        assert_eq!(walls, Vec::from_iter(content.walls));
        assert_eq!(grid.objects_in(bounds(at, size))?, Vec::from_iter(content.objects.into_keys()));
        Ok(())
    });
}

#[test]
fn edits_that_are_undone_by_hand_leave_no_trace_in_a_save() -> Result<()> {
    let [plain, edited] = [(); 2].map(|()| NavGrid::new(Plane::Xz));
    plain.register(bounds((0, 0), (40, 40)))?;
    edited.register(bounds((9000, -9000), (5, 5)))?;
    edited.register(bounds((0, 0), (40, 40)))?;
    for property in [Property::Cost, Property::Zone] {
        edited.set(bounds((3, 3), (35, 2)), property, 9)?;
        edited.set(bounds((0, 0), (40, 40)), property, 1)?;
    }
    edited.unregister(bounds((9000, -9000), (5, 5)))?;
    assert_eq!(edited.save()?, plain.save()?);
    Ok(())
}

#[test]
fn a_box_may_not_cut_through_a_large_object() -> Result<()> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds((0, 0), (80, 4)))?;
    let footprint = Selection::Box(bounds((0, 0), (65, 1)));
    let road =
        Placement { id: 7, footprint, anchor: cell((0, 0)), yaw: 0, layer: 0, blocks: false };
    grid.place(&[road])?;
    let half = bounds((0, 0), (40, 4));
    assert_eq!(grid.save_box(half), Err(Error::Overhangs(7)));
    assert_eq!(grid.unregister_with_objects(half), Err(Error::Overhangs(7)));
    assert_eq!(NavGrid::from_save(&grid.save()?)?.object_ids()?, [7]);
    Ok(())
}
