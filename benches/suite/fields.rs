//! Flow fields beside the baseline's `dijkstra_all`, and steering.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::{Grid, Walker, rules};
use support::field::{Field, UNIT_CELLS};
use support::generate;
use support::map::Map;

use crate::Arguments;
use crate::baseline::Baseline;
use crate::routes::{Case, cases};
use crate::timing::{each, geometric_mean, heading, row};

const UNITS: usize = 10_000;
const WAYS: [gw_diagonals; 2] = [GW_DIAGONALS_NONE, GW_DIAGONALS_NO_CORNER_CUTTING];

pub fn run(arguments: &Arguments) -> Result<()> {
    let columns = [
        "Map",
        "4-way, µs",
        "× baseline",
        "Steering, ns a unit",
        "8-way, µs",
        "× baseline",
        "Steering, ns a unit",
    ];
    for (folder, generators) in
        [("uniform", &generate::UNIFORM[..]), ("weighted", &generate::WEIGHTED)]
    {
        heading(&format!("Full flow fields on {folder} maps"), &columns);
        let mut rows = Vec::new();
        for case in cases(arguments, folder, generators)? {
            let figures = [compare(&case, WAYS[0])?, compare(&case, WAYS[1])?].concat();
            row(&case.name, &figures);
            rows.push(figures);
        }
        let mean = |column: usize| geometric_mean(rows.iter().map(|figures| figures[column]));
        row("**Geometric mean**", &(0..columns.len() - 1).map(mean).collect::<Vec<_>>());
    }
    bounded()
}

/// The time for a field, its ratio to the baseline's, and the time to steer a unit.
fn compare(case: &Case, diagonals: gw_diagonals) -> Result<[f64; 3]> {
    let (grid, field) = (Grid::from_map(&case.map)?, Field::new()?);
    let walker = Walker::new(&grid, rules(diagonals, (10, 14)))?;
    let baseline = Baseline::new(&case.map, diagonals != GW_DIAGONALS_NONE);
    let cells: Vec<_> = case.map.cells().collect();
    let (mut slow, mut fast, mut costs) = (0.0, 0.0, Vec::new());
    let goals = [case.queries[0].to, case.queries[case.queries.len() - 1].to];
    for goal in goals {
        slow += each(&[goal], |&goal| {
            std::hint::black_box(baseline.field(goal));
            Ok(())
        })?;
        fast += each(&[goal], |&goal| field.build(&walker, &[goal], None).map(drop))?;
        let reached = baseline.field(goal);
        let expected = |&at| {
            if at == goal {
                0
            } else {
                reached.get(&baseline.node(at)).map_or(-1, |way| way.1.into())
            }
        };
        costs = field.costs(&cells)?;
        ensure!(cells.iter().map(expected).eq(costs.iter().copied()), "wrong field for {goal:?}");
    }

    let away: Vec<_> = cells.iter().zip(costs).filter(|&(_, cost)| cost > 0).collect();
    let mut rng = Rng::with_seed(1);
    let unit = |_| {
        let (&(x, z), _) = away[rng.usize(..away.len())];
        gw_position { x: x as f32 + 0.99 * rng.f32(), y: 0.0, z: z as f32 + 0.99 * rng.f32() }
    };
    let positions: Vec<_> = (0..UNITS).map(unit).collect();
    let mut directions = positions.clone();
    let steering = each(&[(); 4], |()| field.steer(&UNIT_CELLS, &positions, &mut directions))?;
    ensure!(!directions.contains(&gw_position::default()), "a unit has no direction");
    Ok([fast / goals.len() as f64, slow / fast, steering * 1e3 / UNITS as f64])
}

fn bounded() -> Result<()> {
    heading(
        "A flow field that reaches 30 steps over open ground",
        &["Grid", "4-way, µs", "8-way, µs"],
    );
    for side in [64, 2048] {
        let (grid, field) = (Grid::from_map(&Map::filled(side, side, 1))?, Field::new()?);
        let mut figures = Vec::new();
        for diagonals in WAYS {
            let walker = Walker::new(&grid, rules(diagonals, (10, 14)))?;
            figures.push(each(&[(32, 32); 20], |&goal| {
                field.build(&walker, &[goal], Some(300)).map(drop)
            })?);
            ensure!(field.costs(&[(32, 2), (32, 1)])? == [300, -1], "wrong bounded field");
        }
        row(&format!("{side}×{side}"), &figures);
    }
    Ok(())
}
