//! Damaged saves: one that is refused changes nothing, and one that is accepted makes a sound grid.

use arbitrary::Unstructured;
use fastrand::Rng;
use gridwright::{
    Bounds, Cell, Edge, Error, MovementRules, NavGrid, Navigator, Outcome, PathOptions, Placement,
    Plane, Property, Result, Route, Selection, WallKind,
};

use crate::damage::damaged;
use crate::scarcity::capped;

/// These saves have a few kilobytes at most, so none has a right to more.
const CAP: isize = 16 << 20;

/// Opens and pastes the save that `bytes` stand for, and tells `report` how each went. Four bytes
/// choose the town, and the rest the damage.
///
/// # Panics
/// If the reader takes too much memory, or leaves a grid that is not sound.
pub fn run(
    bytes: &[u8],
    mut report: impl FnMut(std::result::Result<(), &Error>),
) -> anyhow::Result<()> {
    let Some((&seed, rest)) = bytes.split_first_chunk() else { return Ok(()) };
    let rng = &mut Rng::with_seed(u32::from_le_bytes(seed).into());
    let (plane, side) = ([Plane::Xz, Plane::Xy][rng.usize(..2)], [3, 12, 40, 70][rng.usize(..4)]);
    let corner = [0, -5, 250, i32::MAX - side + 1, i32::MIN][rng.usize(..5)];
    let (site, source) = (Site { plane, corner, side }, town(plane, corner, side, rng)?);
    let sound = if rng.bool() { source.save()? } else { source.save_box(site.lot(side, rng))? };
    let save = damaged(&sound, &mut Unstructured::new(rest));
    let cap = if rng.u8(..8) == 0 { rng.isize(0..60_000) } else { CAP };

    let (opened, is_within) = capped(cap, || NavGrid::from_save(&save));
    assert!(is_within || cap < CAP, "opening {} bytes passed the cap", save.len());
    report(opened.as_ref().map(drop));
    if let Ok(grid) = opened {
        assert_sound(&grid, &Navigator::new(&grid, MovementRules::default())?, site, rng)?;
    }

    let grid = if rng.bool() { source } else { town(plane, corner, side, rng)? };
    let (before, walker) = (grid.save()?, Navigator::new(&grid, MovementRules::default())?);
    // Its tables must be there for the paste to outdate them.
    route(&walker, site.cell(rng), site.cell(rng))?;
    let (pasted, is_within) = capped(cap, || grid.paste(&save));
    assert!(is_within || cap < CAP, "pasting {} bytes passed the cap", save.len());
    report(pasted.as_ref().copied());
    assert!(pasted.is_ok() || grid.save()? == before, "it failed halfway: {pasted:?}");
    Ok(assert_sound(&grid, &walker, site, rng)?)
}

/// Checks that the grid's save opens as a grid with the same save, counts and routes.
fn assert_sound(grid: &NavGrid, walker: &Navigator, site: Site, rng: &mut Rng) -> Result<()> {
    let save = grid.save()?;
    let copy = NavGrid::from_save(&save)?;
    assert!(copy.save()? == save, "the copy saves to other bytes");
    assert_eq!(copy.summary()?, grid.summary()?);
    let (other, from, to) =
        (Navigator::new(&copy, MovementRules::default())?, site.cell(rng), site.cell(rng));
    assert_eq!(route(walker, from, to)?, route(&other, from, to)?, "{from} to {to}");
    Ok(())
}

fn route(walker: &Navigator, from: Cell, to: Cell) -> Result<(Outcome, u64)> {
    let mut route = Route::default();
    walker.find_path(from, to, &PathOptions::default(), &mut route)?;
    Ok((route.outcome(), route.cost()))
}

/// A square of cells, most often with something for each section of a save.
pub(crate) fn town(plane: Plane, corner: i32, side: i32, rng: &mut Rng) -> Result<NavGrid> {
    let (grid, site) = (NavGrid::new(plane), Site { plane, corner, side });
    grid.register(Bounds::new(site.at(corner, corner), site.at(side, side)))?;
    for (property, value) in [
        (Property::Blocked, 1),
        (Property::Low, 1),
        (Property::Opaque, 1),
        (Property::Cost, rng.i32(1..300)),
        (Property::Zone, rng.i32(..)),
        (Property::Terrain, rng.i32(0..256)),
        (Property::Registered, 0),
    ] {
        grid.set(site.lot(side / 2, rng), property, value)?;
    }
    // A wall or an object that does not fit is left out.
    for _ in 0..rng.u8(..20) {
        let (x, y, along) = (corner + rng.i32(1..side), corner + rng.i32(1..side), rng.i32(0..2));
        let edge = Edge { cell: site.at(x, y), neighbour: site.at(x - along, y - 1 + along) };
        let kind = [WallKind::Solid, WallKind::Door, WallKind::Window][rng.usize(..3)];
        _ = grid.set_walls(&[edge], kind);
    }
    let offsets = [site.at(0, 0), site.at(1, 0), site.at(-1, 2)];
    for _ in 0..rng.u8(..12) {
        let area = Bounds::new(site.at(0, 0), site.at(rng.i32(1..4), rng.i32(1..4)));
        _ = grid.place(&[Placement {
            id: rng.i32(-100..100),
            footprint: if rng.bool() { Selection::Box(area) } else { Selection::Cells(&offsets) },
            anchor: site.cell(rng),
            yaw: 90 * rng.i32(0..4),
            layer: rng.u32(..3),
            blocks: rng.bool(),
        }]);
    }
    Ok(grid)
}

/// The square that a town stands on.
#[derive(Clone, Copy)]
struct Site {
    plane: Plane,
    corner: i32,
    side: i32,
}

impl Site {
    fn at(self, x: i32, y: i32) -> Cell {
        if self.plane == Plane::Xy { Cell::new(x, y, 0) } else { Cell::new(x, 0, y) }
    }

    fn cell(self, rng: &mut Rng) -> Cell {
        self.lot(1, rng).position
    }

    /// A box inside it, with sides of `most` cells or fewer.
    fn lot(self, most: i32, rng: &mut Rng) -> Bounds {
        let size = [(); 2].map(|()| rng.i32(1..=most));
        let [x, y] = size.map(|length| self.corner + rng.i32(0..=self.side - length));
        Bounds::new(self.at(x, y), self.at(size[0], size[1]))
    }
}
