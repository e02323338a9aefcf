//! A box, which is written a row at a time, does what its cells do by name.

use fastrand::Rng;

use super::*;
use crate::error::Result;
use crate::geometry::{Cell, Point};

const PROPERTIES: [(Property, &[i32]); 8] = [
    (Property::State, &[0, 1, 2]),
    (Property::Registered, &[0, 1]),
    (Property::Blocked, &[0, 1]),
    (Property::Cost, &[1, 2, 6, 127, 128, 255, 256, 900]),
    (Property::Zone, &[-1, 1, 2]),
    (Property::Terrain, &[0, 255]),
    (Property::Low, &[0, 1]),
    (Property::Opaque, &[0, 1]),
];

fn cells_of(rect: Rect) -> Vec<Cell> {
    rect.points().map(|point| Plane::Xz.cell(point, Cell::default())).collect()
}

fn edit_both([by_box, by_name]: &mut [Grid; 2], width: i32, rng: &mut Rng) -> Result<()> {
    let min = Point::new(rng.i32(0..width), rng.i32(0..3));
    let rect = Rect { min, max: Point::new(rng.i32(min.x..width), rng.i32(min.y..3)) };
    let (property, choices) = PROPERTIES[rng.usize(..PROPERTIES.len() + 3) % PROPERTIES.len()];
    let (is_same, common) = (rng.bool(), choices[rng.usize(..choices.len())]);
    let mut pick =
        |_| if is_same || rng.bool() { common } else { choices[rng.usize(..choices.len())] };
    let values: Vec<_> = rect.points().map(&mut pick).collect();
    let (mut cells, mut named, mut changed) = (Vec::new(), Vec::new(), Rect::EMPTY);
    for (cell, &value) in cells_of(rect).into_iter().zip(&values) {
        if property.registers() || by_name.cells.cell(Plane::Xz.point(cell)).is_registered() {
            cells.push(cell);
            named.push(value);
        }
    }
    let read = |grid: &Grid| {
        let mut values = vec![0; cells.len()];
        grid.read(cells[..].into(), property, &mut values).map(|()| values)
    };
    let before = read(by_name)?;
    by_name.edit(cells[..].into(), property, Values::Each(&named))?;
    for ((&cell, old), new) in cells.iter().zip(before).zip(read(by_name)?) {
        changed =
            changed.union(if old == new { Rect::EMPTY } else { Rect::at(Plane::Xz.point(cell)) });
    }
    let values = if is_same { Values::Same(common) } else { Values::Each(&values) };
    let (mut following, revision) = (Following::default(), by_box.revision(Heeds::All));
    following.follow(by_box, Heeds::All, usize::MAX)?;
    by_box.edit(rect.bounds(Plane::Xz).into(), property, values)?;
    let noted = following.follow(by_box, Heeds::All, usize::MAX)?;
    assert_eq!(noted.into_iter().fold(Rect::EMPTY, Rect::union), changed);
    assert_eq!(by_box.revision(Heeds::All) == revision, changed.is_empty());
    Ok(())
}

#[test]
fn boxes_write_read_and_count_as_named_cells_do() -> Result<()> {
    let mut rng = Rng::with_seed(1);
    for width in [12, 40, 1300].repeat(12) {
        let all = Rect { min: Point::new(-1, -1), max: Point::new(width, 3) };
        let mut grids = [Grid::new(Plane::Xz), Grid::new(Plane::Xz)];
        for _ in 0..40 {
            edit_both(&mut grids, width, &mut rng)?;
            let ([by_box, by_name], cells) = (&grids, cells_of(all));
            assert_eq!(by_box.summary(), by_name.summary());
            let (mut read, mut expected) = (vec![-9; cells.len()], vec![-9; cells.len()]);
            for (property, _) in PROPERTIES {
                by_box.read(all.bounds(Plane::Xz).into(), property, &mut read)?;
                by_name.read(cells[..].into(), property, &mut expected)?;
                assert_eq!(read, expected);
            }
            let registered = all.points().filter(|&point| by_box.cells.cell(point).is_registered());
            assert_eq!(by_box.rect(), registered.map(Rect::at).fold(Rect::EMPTY, Rect::union));
            assert!(by_box.cells.iter().all(|(_, chunk)| !chunk.is_empty()));
        }
    }
    Ok(())
}
