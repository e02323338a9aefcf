//! Random edits, against a model that searches a plain list of objects for every answer.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use fastrand::Rng;
use gridwright::{
    Cell, CellState, Edge, Error, Misfit, MovementRules, NavGrid, Navigator, PathOptions,
    Placement, Plane, Property, Route, Selection, WallKind,
};
use pathfinding::prelude::bfs;
use support::scene::for_each_seed;
use support::{Xy, bounds, cell};

const LAYERS: [u32; 3] = [0, 1, 15];
const SHAPES: [&[Cell]; 3] = [
    &[Cell::new(0, 0, 0), Cell::new(1, 0, 0), Cell::new(0, 0, 1)],
    &[Cell::new(2, 0, 0), Cell::new(-1, 0, 1)],
    &[Cell::new(1, 0, 1), Cell::new(1, 0, 0), Cell::new(1, 0, 1)],
];

fn covered(placement: &Placement) -> Vec<Xy> {
    let offsets: Vec<Xy> = match placement.footprint {
        Selection::Cells(cells) => cells.iter().map(|cell| (cell.x, cell.z)).collect(),
        Selection::Box(area) => (0..area.size.x * area.size.z)
            .map(|n| (area.position.x + n % area.size.x, area.position.z + n / area.size.x))
            .collect(),
    };
    let turned =
        |offset| (0..placement.yaw.rem_euclid(360) / 90).fold(offset, |(x, z): Xy, _| (z, -x));
    let Cell { x, z, .. } = placement.anchor;
    offsets.into_iter().map(turned).map(|(dx, dz)| (x + dx, z + dz)).collect()
}

fn covering<'a>(objects: &'a [Placement<'a>], at: Xy) -> impl Iterator<Item = &'a Placement<'a>> {
    objects.iter().filter(move |object| covered(object).contains(&at))
}

fn random_cell(rng: &mut Rng) -> Xy {
    (rng.i32(-2..8), rng.i32(-2..7))
}

#[derive(Default)]
struct Model {
    /// Whether the game has blocked each registered cell.
    cells: BTreeMap<Xy, bool>,
    /// The lesser cell comes first.
    walls: BTreeMap<(Xy, Xy), WallKind>,
    objects: Vec<Placement<'static>>,
    reasons_seen: BTreeSet<u8>,
}

impl Model {
    fn state(&self, at: Xy) -> CellState {
        match self.cells.get(&at) {
            None => CellState::Unregistered,
            Some(false) if !covering(&self.objects, at).any(|o| o.blocks) => CellState::Open,
            Some(_) => CellState::Blocked,
        }
    }

    fn misfit(&mut self, placement: &Placement, earlier: &[Placement]) -> Option<Misfit> {
        let mut cells = covered(placement);
        let outside = cells.iter().find(|at| !self.cells.contains_key(at)).copied();
        cells.sort_by_key(|&(x, z)| (z, x));
        let clash = |objects: &[Placement]| {
            cells.iter().find_map(|&at| {
                let other = covering(objects, at).find(|other| other.layer == placement.layer);
                other.map(|other| (cell(at), other.id))
            })
        };
        let walled =
            cells.iter().find(|&&a| cells.iter().any(|&b| self.walls.contains_key(&(a, b))));
        let reasons = [
            outside.map(|at| Misfit::Outside(cell(at))),
            clash(&self.objects).map(|(at, id)| Misfit::Taken(at, id)),
            walled.map(|&at| Misfit::CrossesWall(cell(at))),
            clash(earlier).map(|(at, id)| Misfit::Overlaps(at, id)),
        ];
        let (reason, misfit) = (0..).zip(reasons).find(|(_, misfit)| misfit.is_some())?;
        self.reasons_seen.insert(reason);
        misfit
    }

    fn place(&mut self, grid: &NavGrid, first_id: i32, rng: &mut Rng) -> Result<()> {
        let (mut batch, mut fitting, mut expected) = (Vec::new(), Vec::new(), Vec::new());
        for id in first_id..first_id + rng.i32(1..4) {
            let area = bounds((rng.i32(-1..1), rng.i32(-1..1)), (rng.i32(1..4), rng.i32(1..3)));
            let placement = Placement {
                id,
                footprint: SHAPES.get(rng.usize(..7)).map_or(area.into(), |&shape| shape.into()),
                anchor: cell((rng.i32(0..6), rng.i32(0..5))),
                yaw: 90 * rng.i32(-5..6),
                layer: LAYERS[rng.usize(..LAYERS.len())],
                blocks: rng.bool(),
            };
            assert!(
                placement
                    .cells(Plane::Xz)?
                    .into_iter()
                    .eq(covered(&placement).into_iter().map(cell))
            );
            let misfit = self.misfit(&placement, &fitting);
            fitting.extend(misfit.is_none().then_some(placement));
            batch.push(placement);
            expected.push(misfit);
        }
        assert_eq!(grid.check_placements(&batch)?, expected);
        assert_eq!(grid.try_place(&batch)?, expected);
        if fitting.len() < batch.len() {
            assert!(matches!(grid.place(&batch), Err(Error::DoesNotFit { .. })));
            grid.place(&fitting)?;
        }
        self.objects.extend(fitting);
        Ok(())
    }

    fn remove(&mut self, grid: &NavGrid, rng: &mut Rng) -> Result<()> {
        let ids: Vec<_> = self.objects.extract_if(.., |_| rng.u8(..3) == 0).map(|o| o.id).collect();
        assert_eq!(grid.remove_objects(&[&ids[..], &ids, &[i32::MAX]].concat())?, ids.len());
        Ok(())
    }

    fn edit_cell(&mut self, grid: &NavGrid, rng: &mut Rng) -> Result<()> {
        let (at, state) = (random_cell(rng), rng.i32(0..3));
        if state > 0 && self.cells.contains_key(&at) && rng.bool() {
            grid.set_blocked(&cell(at), state == 2)?;
        } else if state == 0 && covering(&self.objects, at).next().is_some() {
            assert!(matches!(grid.unregister(&cell(at)), Err(Error::Covered { .. })));
            return Ok(());
        } else {
            grid.set(&cell(at), Property::State, state)?;
        }
        _ = if state == 0 { self.cells.remove(&at) } else { self.cells.insert(at, state == 2) };
        self.walls.retain(|(a, b), _| self.cells.contains_key(a) || self.cells.contains_key(b));
        Ok(())
    }

    fn edit_wall(&mut self, grid: &NavGrid, rng: &mut Rng) {
        let a = random_cell(rng);
        let b = if rng.bool() { (a.0 + 1, a.1) } else { (a.0, a.1 + 1) };
        let kinds = [WallKind::None, WallKind::Solid, WallKind::Door, WallKind::Window];
        let kind = kinds[rng.usize(..4)];
        let crosses = covering(&self.objects, a).any(|object| covered(object).contains(&b));
        let result = grid.set_walls(&[Edge { cell: cell(b), neighbour: cell(a) }], kind);
        let is_refused = matches!(result, Err(Error::WallCrossesObject { .. }));
        assert_eq!(is_refused, crosses && kind != WallKind::None);
        if kind == WallKind::None {
            self.walls.remove(&(a, b));
        } else if result.is_ok() {
            self.walls.insert((a, b), kind);
        }
    }

    fn assert_matches(&self, grid: &NavGrid) -> Result<()> {
        for at in (-3..9).flat_map(|x| (-3..8).map(move |z| (x, z))) {
            let on = |layer| covering(&self.objects, at).find(|o| o.layer == layer).map(|o| o.id);
            assert_eq!(grid.objects_at(cell(at))?, Vec::from_iter(LAYERS.into_iter().flat_map(on)));
            assert_eq!(grid.object_at(cell(at), 1)?, on(1));
            assert_eq!(grid.state(cell(at))?, self.state(at));
            let mut blocked = [0];
            grid.read(&cell(at), Property::Blocked, &mut blocked)?;
            assert_eq!(blocked == [1], self.cells.get(&at) == Some(&true));
        }
        let open = self.cells.keys().filter(|&&at| self.state(at) == CellState::Open).count();
        assert_eq!(grid.summary()?.open as usize, open);
        assert_eq!(grid.object_ids()?, Vec::from_iter(self.objects.iter().map(|o| o.id)));
        for object in &self.objects {
            let listed = grid.read_placement(object.id, |listed| format!("{listed:?}"))?;
            assert_eq!(listed, Some(format!("{object:?}")));
        }
        Ok(())
    }

    /// The cells in a shortest route; 0 if there is none.
    fn route_length(&self, from: Xy, to: Xy) -> usize {
        let is_open = |at| self.state(at) == CellState::Open;
        let steps = |&(x, z): &Xy| {
            [(x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)].into_iter().filter(move |&next| {
                let wall = self.walls.get(&(next.min((x, z)), next.max((x, z))));
                is_open(next) && matches!(wall, None | Some(WallKind::Door))
            })
        };
        bfs(&from, steps, |&at| at == to).filter(|_| is_open(from)).map_or(0, |route| route.len())
    }
}

#[test]
fn objects_cells_walls_and_routes_match_the_model_under_random_edits() {
    let mut reasons_seen = BTreeSet::new();
    for_each_seed(40, |rng| {
        let (grid, mut model) = (NavGrid::new(Plane::Xz), Model::default());
        grid.register(bounds((0, 0), (6, 5)))?;
        model.cells.extend((0..30).map(|n| ((n % 6, n / 6), false)));
        let (walker, mut route) =
            (Navigator::new(&grid, MovementRules::default())?, Route::default());
        for step in 0..120 {
            match rng.u8(..10) {
                0..3 => model.place(&grid, 4 * step - 40, rng)?,
                3 => model.remove(&grid, rng)?,
                4..8 => model.edit_cell(&grid, rng)?,
                _ => model.edit_wall(&grid, rng),
            }
            model.assert_matches(&grid)?;
            let (from, to) = ((rng.i32(0..6), rng.i32(0..5)), (rng.i32(0..6), rng.i32(0..5)));
            walker.find_path(cell(from), cell(to), &PathOptions::default(), &mut route)?;
            assert_eq!(route.len(), model.route_length(from, to));
        }
        reasons_seen.append(&mut model.reasons_seen);
        Ok(())
    });
    assert_eq!(reasons_seen.len(), 4);
}
