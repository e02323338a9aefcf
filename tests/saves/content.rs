//! Random grids that use every layer, and what they hold, read back cell by cell.

use std::collections::BTreeMap;

use anyhow::Result;
use fastrand::Rng;
use gridwright::{Edge, NavGrid, Placement, Plane, Property, Selection, WallKind};
use support::{Xy, bounds, cell};

pub const SIZE: Xy = (70, 50);
pub const KINDS: [WallKind; 4] =
    [WallKind::None, WallKind::Solid, WallKind::Door, WallKind::Window];
/// With the least and the greatest value that is drawn for each.
const PROPERTIES: [(Property, i32, i32); 7] = [
    (Property::State, 0, 2),
    (Property::Blocked, 0, 1),
    (Property::Cost, 1, 65_535),
    (Property::Zone, i32::MIN, i32::MAX),
    (Property::Low, 0, 1),
    (Property::Opaque, 0, 1),
    (Property::Terrain, 0, 255),
];

/// Across the corners of chunks and regions, and by the ends of `i32`.
pub fn any_corner(rng: &mut Rng) -> Xy {
    [(); 2].map(|()| [-20, 230, i32::MIN + 1, i32::MAX - 71][rng.usize(..4)]).into()
}

pub fn pick(corner: Xy, rng: &mut Rng) -> Xy {
    (corner.0 + rng.i32(0..SIZE.0), corner.1 + rng.i32(0..SIZE.1))
}

/// A box within [`SIZE`] of the corner.
pub fn pick_box(corner: Xy, rng: &mut Rng) -> (Xy, Xy) {
    let (a, b) = (pick(corner, rng), pick(corner, rng));
    ((a.0.min(b.0), a.1.min(b.1)), ((a.0 - b.0).abs() + 1, (a.1 - b.1).abs() + 1))
}

pub fn random_grid(corner: Xy, rng: &mut Rng) -> Result<NavGrid> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds(corner, SIZE))?;
    edit(&grid, corner, rng)?;
    Ok(grid)
}

/// Walls and objects that are refused are left out.
pub fn edit(grid: &NavGrid, corner: Xy, rng: &mut Rng) -> Result<()> {
    for _ in 0..12 {
        let ((property, least, most), (at, size)) =
            (PROPERTIES[rng.usize(..7)], pick_box(corner, rng));
        let area = bounds(at, (size.0.min(25), size.1.min(12)));
        if property == Property::State {
            grid.remove_objects(&grid.objects_in(area)?)?;
        }
        grid.set(area, property, rng.i32(least..=most))?;
    }
    let offsets = [(0, 0), (1, 0), (1, -1), (3, 2), (0, 0)].map(cell);
    for _ in 0..60 {
        let (at, kind) = (pick(corner, rng), KINDS[rng.usize(..4)]);
        _ = grid.set_walls(&[edges_of(at)[rng.usize(..4)]], kind);
        let footprint = match rng.bool() {
            true => Selection::Cells(&offsets),
            false => Selection::Box(bounds((-1, 0), (rng.i32(1..5), rng.i32(1..5)))),
        };
        _ = grid.place(&[Placement {
            id: rng.i32(..),
            footprint,
            anchor: cell(pick(corner, rng)),
            yaw: 90 * rng.i32(-1..5),
            layer: [0, 0, 1, 15][rng.usize(..4)],
            blocks: rng.bool(),
        }]);
    }
    Ok(())
}

/// Each with its lesser cell first.
pub fn edges_of((x, y): Xy) -> [Edge; 4] {
    [((x - 1, y), (x, y)), ((x, y - 1), (x, y)), ((x, y), (x + 1, y)), ((x, y), (x, y + 1))]
        .map(|(a, b)| Edge { cell: cell(a), neighbour: cell(b) })
}

/// All that the calls for single cells, edges and objects tell about a box.
#[derive(Debug, Default, PartialEq)]
pub struct Content {
    pub values: Vec<Vec<i32>>,
    pub walls: BTreeMap<(Xy, Xy), WallKind>,
    /// For each object that covers a cell, its placement and those cells.
    pub objects: BTreeMap<i32, (Option<String>, Vec<Xy>)>,
}

impl Content {
    pub fn of(grid: &NavGrid, corner: Xy, size: Xy) -> Result<Self> {
        let mut content = Self::default();
        for (property, ..) in PROPERTIES {
            let mut values = vec![0; (size.0 * size.1) as usize];
            grid.read(bounds(corner, size), property, &mut values)?;
            content.values.push(values);
        }
        for at in (0..size.0 * size.1).map(|n| (corner.0 + n % size.0, corner.1 + n / size.0)) {
            let edges = edges_of(at);
            grid.read_walls(&edges, |place, kind| {
                if kind != WallKind::None {
                    content.walls.insert(ends(edges[place]), kind);
                }
            })?;
            for id in grid.objects_at(cell(at))? {
                let placement = grid.read_placement(id, |it| format!("{it:?}"))?;
                content.objects.entry(id).or_insert((placement, Vec::new())).1.push(at);
            }
        }
        Ok(content)
    }
}

pub fn ends(Edge { cell, neighbour }: Edge) -> (Xy, Xy) {
    ((cell.x, cell.z), (neighbour.x, neighbour.z))
}
