//! The library's choice between jumps and sweeps, beside each of them forced.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use gridwright::{Engine, force_engine};
use support::client::{Grid, Walker, rules};
use support::generate;
use support::map::Map;

use crate::Arguments;
use crate::timing::{each, heading, row};

const SIDE: i32 = 256;

pub fn run(arguments: &Arguments) -> Result<()> {
    let rng = &mut Rng::with_seed(arguments.seed);
    let maps = maps(rng);
    for (ways, diagonals) in [(8, GW_DIAGONALS_NO_CORNER_CUTTING), (4, GW_DIAGONALS_NONE)] {
        heading(
            &format!("Jumps and sweeps, {ways}-way, {SIDE}×{SIDE}"),
            &["Map", "Jumps, µs", "Sweeps, µs", "As chosen, µs", "Chosen ÷ the better"],
        );
        for (name, map) in &maps {
            let (grid, queries) =
                (Grid::from_map(map)?, generate::queries(map, arguments.queries, rng, |_| true));
            let time = |engine| -> Result<(f64, i64)> {
                force_engine(engine);
                let (mut walker, mut costs) = (Walker::new(&grid, rules(diagonals, (10, 14)))?, 0);
                let time = each(&queries, |query| {
                    costs += walker.find(query.from, query.to)?.cost;
                    Ok(())
                })?;
                Ok((time, costs))
            };
            let (jumps, sweeps) = (time(Some(Engine::Jumps))?, time(Some(Engine::Sweeps))?);
            let chosen = time(None)?;
            ensure!(jumps.1 == sweeps.1 && jumps.1 == chosen.1, "the costs differ on {name}");
            row(name, &[jumps.0, sweeps.0, chosen.0, chosen.0 / jumps.0.min(sweeps.0)]);
        }
    }
    Ok(())
}

fn maps(rng: &mut Rng) -> Vec<(String, Map)> {
    let town = generate::town(SIDE, rng);
    let mut scatter = |ground: &Map, share: f32, cost: u8| {
        let (mut map, mut cells) = (ground.clone(), Vec::from_iter(ground.cells()));
        cells.retain(|&at| ground.cost(at) > 0);
        rng.shuffle(&mut cells);
        cells.truncate((cells.len() as f32 * share / 100.0).ceil() as usize);
        cells.into_iter().for_each(|at| map.set(at, cost));
        map
    };
    let mut maps = vec![("A town with one dear cell".to_owned(), scatter(&town, 0.001, 3))];
    for share in [0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 70.0, 95.0, 99.0, 99.9, 100.0] {
        maps.push((format!("A town with {share}% of its cells dear"), scatter(&town, share, 3)));
    }
    let bare = Map::filled(SIDE, SIDE, 1);
    for share in [0.0, 0.5, 1.0, 2.0, 3.0, 5.0, 7.0, 10.0, 20.0, 30.0, 40.0] {
        maps.push((format!("{share}% rocks"), scatter(&bare, share, 0)));
    }
    let shapes = generate::UNIFORM.iter().chain(&generate::WEIGHTED);
    maps.extend(shapes.map(|(name, make)| (format!("Generated: {name}"), make(SIDE, rng))));
    for width in [1, 2] {
        maps.push((format!("A maze {width} wide"), generate::maze_of_width(SIDE, width, rng)));
    }
    maps
}
