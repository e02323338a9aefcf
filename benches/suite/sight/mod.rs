//! Field of view beside the crates that offer one, and line of sight.

mod peers;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::Grid;
use support::generate::{Generator, caves, noise, queries, rooms};
use support::map::Map;
use support::sight::{distance, is_clear, is_in_view, sorted};

use crate::Arguments;
use crate::timing::{each, heading, row};
use peers::{PEERS, SYMMETRIC_PEERS, Stage};

const SIDE: i32 = 512;
const MAPS: [(&str, Generator); 4] = [
    ("open", |side, _| Map::filled(side, side, 1)),
    ("rooms", rooms),
    ("caves", caves),
    ("noise", noise),
];

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut columns = vec!["Map, radius", "Cells", "Gridwright"];
    columns.extend(PEERS.map(|peer| peer.0));
    columns.extend(["× best symmetric", "× best of all"]);
    heading("Field of view on 512 x 512, µs", &columns);
    let rng = &mut Rng::with_seed(arguments.seed);
    let mut lines = Vec::new();
    for (name, generate) in MAPS {
        let map = generate(SIDE, rng);
        let (grid, mut stage) = (Grid::from_map(&map)?, Stage::new(&map));
        let viewers = queries(&map, arguments.queries, rng, |_| true);
        let viewers: Vec<_> = viewers.iter().map(|query| query.from).collect();
        for radius in [10, 40] {
            let name = format!("{name}, {radius}");
            row(&name, &views((&map, &grid, &mut stage), &viewers, radius)?);
            lines.push((name, line_time(&map, &grid, &viewers, radius, rng)?));
        }
    }
    heading("Line of sight to 200 cells in one call", &["Map, radius", "ns a line"]);
    lines.iter().for_each(|(name, time)| row(name, &[*time]));
    check_symmetry(rng)
}

fn check_symmetry(rng: &mut Rng) -> Result<()> {
    heading("Open cells in view that do not see the viewer, on noise", &["Crate", "%"]);
    let map = noise(64, rng);
    let (mut stage, viewers) = (Stage::new(&map), queries(&map, 30, rng, |_| true));
    for (place, (name, peer)) in PEERS.into_iter().enumerate() {
        let (mut pairs, mut one_way) = (0.0, 0.0);
        for viewer in viewers.iter().map(|query| query.from) {
            let mut seen = stage.view(peer, viewer, 10).to_vec();
            seen.retain(|&at| map.cost(at) > 0 && distance(GW_MEASURE_EUCLIDEAN, viewer, at) < 9);
            pairs += seen.len() as f64;
            one_way +=
                seen.iter().filter(|&&at| !stage.view(peer, at, 10).contains(&viewer)).count()
                    as f64;
        }
        ensure!(
            (one_way == 0.0) == (place < SYMMETRIC_PEERS),
            "{name} has {one_way} one-way pairs"
        );
        println!("| {name} | {:.1} |", 100.0 * one_way / pairs);
    }
    Ok(())
}

fn exists(at: Xy) -> bool {
    at.0.min(at.1) >= 0 && at.0.max(at.1) < SIDE
}

fn should_see(map: &Map, viewer: Xy, at: Xy) -> bool {
    exists(at) && is_clear((viewer, at), |at| map.cost(at) == 0, |_, _| false)
}

fn views(
    (map, grid, stage): (&Map, &Grid, &mut Stage),
    viewers: &[Xy],
    radius: i32,
) -> Result<Vec<f64>> {
    let shape = (radius, GW_MEASURE_EUCLIDEAN);
    let square = Map::filled(2 * radius + 1, 2 * radius + 1, 1);
    let (mut room, mut cells) = (vec![gw_cell::default(); square.costs.len()], 0);
    for (number, &viewer) in viewers.iter().enumerate() {
        let view = sorted(grid.view(viewer, shape, &mut room)?);
        cells += view.len();
        if number < 20 {
            let around =
                square.cells().map(|(y, x)| (viewer.0 + x - radius, viewer.1 + y - radius));
            let near = around.filter(|&at| distance(shape.1, viewer, at) <= radius);
            let sees = |at| distance(shape.1, viewer, at) <= radius && should_see(map, viewer, at);
            let is_opaque = |at| exists(at) && map.cost(at) == 0;
            let shown = near.filter(|&at| is_in_view(at, sees, is_opaque, |_, _| false));
            ensure!(shown.eq(view), "a view is wrong");
        }
    }
    let ours = each(viewers, |&viewer| grid.view(viewer, shape, &mut room).map(drop))?;
    let mut values = vec![cells as f64 / viewers.len() as f64, ours];
    for (name, peer) in PEERS {
        values.push(each(viewers, |&viewer| {
            ensure!(!stage.view(peer, viewer, radius).is_empty(), "{name} sees nothing");
            Ok(())
        })?);
    }
    let best = |count: usize| values[2..][..count].iter().copied().fold(f64::INFINITY, f64::min);
    let ratios = [best(SYMMETRIC_PEERS) / ours, best(PEERS.len()) / ours];
    values.extend(ratios);
    Ok(values)
}

fn line_time(map: &Map, grid: &Grid, viewers: &[Xy], radius: i32, rng: &mut Rng) -> Result<f64> {
    const TARGETS: usize = 200;
    let mut near = |at: i32| at + rng.i32(-radius..=radius);
    let calls: Vec<(Xy, Vec<Xy>)> = (viewers.iter())
        .map(|&(x, y)| ((x, y), (0..TARGETS).map(|_| (near(x), near(y))).collect()))
        .collect();
    for (viewer, targets) in &calls {
        let expected = targets.iter().map(|&at| should_see(map, *viewer, at));
        ensure!(expected.eq(grid.sees(&[*viewer], targets)?), "a line of sight is wrong");
    }
    let time = each(&calls, |(viewer, targets)| grid.sees(&[*viewer], targets).map(drop))?;
    Ok(time * 1e3 / TARGETS as f64)
}
