//! Random edits and queries, against a list that is searched from end to end.

use std::collections::BTreeMap;

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::spatial::{Answers, Index};

struct Model {
    plane: gw_plane,
    cell_size: f32,
    objects: BTreeMap<i32, ([f32; 2], u32)>,
}

impl Model {
    fn flat(&self, position: gw_position) -> [f32; 2] {
        [position.x, if self.plane == GW_PLANE_XY { position.y } else { position.z }]
    }

    fn set(&mut self, id: i32, position: gw_position, layers: u32) {
        let kept = self.objects.get(&id).map_or(1, |object| object.1);
        self.objects.insert(id, (self.flat(position), if layers == 0 { kept } else { layers }));
    }

    fn answer(&self, query: &gw_spatial_query) -> Vec<i32> {
        let (point, corner, radius) =
            (self.flat(query.point), self.flat(query.corner), query.radius);
        let square = |at: [f32; 2]| {
            (0..2).map(|axis| (f64::from(at[axis]) - f64::from(point[axis])).powi(2)).sum::<f64>()
        };
        let cell = |coordinate: f32| (coordinate / self.cell_size).floor();
        let is_inside = |at: [f32; 2]| match query.region {
            GW_REGION_BOX => (0..2).all(|axis| {
                (point[axis].min(corner[axis])..=point[axis].max(corner[axis])).contains(&at[axis])
            }),
            GW_REGION_TOUCHED_CELLS => (0..2).all(|axis| {
                (cell(point[axis] - radius)..=cell(point[axis] + radius)).contains(&cell(at[axis]))
            }),
            GW_REGION_CIRCLE if (1e-15..1e15).contains(&radius) => {
                let [x, y] = [at[0] - point[0], at[1] - point[1]];
                x * x + y * y <= radius * radius
            }
            _ => square(at) <= f64::from(radius).powi(2),
        };
        let on_layers =
            self.objects.iter().filter(|(_, (_, layers))| layers & query.layer_mask != 0);
        let mut found: Vec<_> =
            on_layers.map(|(&id, &(at, _))| (id, at)).filter(|&(_, at)| is_inside(at)).collect();
        if query.region == GW_REGION_NEAREST {
            found.sort_by(|a, b| square(a.1).total_cmp(&square(b.1)));
            found.truncate(query.count as usize);
        }
        found.into_iter().map(|(id, _)| id).collect()
    }
}

type Coordinate = fn(&mut Rng) -> f32;

fn position(rng: &mut Rng, coordinate: Coordinate) -> gw_position {
    gw_position { x: coordinate(rng), y: coordinate(rng), z: coordinate(rng) }
}

fn query(rng: &mut Rng, coordinate: Coordinate) -> gw_spatial_query {
    let gap = (coordinate(rng) - coordinate(rng)).abs();
    let radii = [0.0, 1.0, 5.0, rng.f32() * 8.0, gap / 8.0, gap, 1e30, f32::INFINITY];
    gw_spatial_query {
        region: rng.u32(..=GW_REGION_NEAREST),
        layer_mask: [!0, !0, 1, rng.u32(..8), 1 << 31][rng.usize(..5)],
        point: position(rng, coordinate),
        corner: position(rng, coordinate),
        radius: radii[rng.usize(..radii.len())],
        count: [0, 1, 1, rng.u32(..40), u32::MAX][rng.usize(..5)],
    }
}

fn edit(
    index: &Index,
    model: &mut Model,
    most: i32,
    rng: &mut Rng,
    coordinate: Coordinate,
) -> Result<()> {
    // Few edits are taken in place, and many make the index sort afresh or shrink.
    let count = [1, 1, 1, 3, 20, rng.i32(..).rem_euclid(4 * most)][rng.usize(..6)];
    let (first, in_order) = (rng.i32(0..most), rng.bool());
    let number = |step| if in_order { (first + step) % most } else { rng.i32(0..most) };
    let ids: Vec<_> =
        (0..count).map(number).map(|number| number.wrapping_mul(0x3779_B97F)).collect();
    if rng.u8(..3) == 0 {
        let removed = ids.iter().filter_map(|id| model.objects.remove(id)).count();
        assert_eq!(index.remove(&ids)? as usize, removed);
    } else {
        let positions: Vec<_> = ids.iter().map(|_| position(rng, coordinate)).collect();
        let layers = [0, 0, rng.u32(..8), 1 << 31][rng.usize(..4)];
        index.set(&ids, &positions, layers)?;
        ids.iter().zip(positions).for_each(|(&id, position)| model.set(id, position, layers));
    }
    assert_eq!(index.count()? as usize, model.objects.len());
    for id in ids.iter().take(3) {
        assert_eq!(index.contains(*id)?, model.objects.contains_key(id));
    }
    Ok(())
}

fn agrees_with_brute_force(coordinate: Coordinate) -> Result<()> {
    let mut found = 0;
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let (plane, cell_size) = (rng.u32(..2), [0.1, 1.0, 2.5, 64.0][rng.usize(..4)]);
        let (index, mut answers) = (Index::new(plane, cell_size)?, Answers::default());
        let mut model = Model { plane, cell_size, objects: BTreeMap::new() };
        for _ in 0..150 {
            edit(&index, &mut model, [3, 60, 900][seed as usize % 3], rng, coordinate)?;
            let queries: Vec<_> = (0..rng.usize(..6)).map(|_| query(rng, coordinate)).collect();
            index.find(&queries, &mut answers)?;
            for (query, ids) in queries.iter().zip(answers.each()) {
                assert_eq!(ids, model.answer(query), "seed {seed}, {query:?}");
                found += ids.len();
            }
        }
    }
    assert!(found > 10_000, "only {found} objects were found");
    Ok(())
}

#[test]
fn scattered_objects() -> Result<()> {
    agrees_with_brute_force(|rng| rng.f32() * 80.0 - 40.0)
}

#[test]
fn objects_on_edges_and_at_equal_distances() -> Result<()> {
    agrees_with_brute_force(|rng| rng.i32(-12..=12) as f32 / 2.0)
}

#[test]
fn objects_on_one_point() -> Result<()> {
    agrees_with_brute_force(|_| -3.0)
}

#[test]
fn clusters_far_apart() -> Result<()> {
    agrees_with_brute_force(|rng| {
        [0.0, 4096.0, -8_388_608.0, 3e9][rng.usize(..4)] + rng.f32() * 9.0
    })
}

#[test]
fn objects_at_every_magnitude() -> Result<()> {
    agrees_with_brute_force(|rng| (rng.f32() - 0.5) * 2f32.powi(rng.i32(-126..=120)))
}

#[test]
fn a_tight_crowd_among_scattered_objects() -> Result<()> {
    agrees_with_brute_force(|rng| (rng.f32() - 0.5) * if rng.f32() < 0.55 { 12.0 } else { 1e6 })
}
