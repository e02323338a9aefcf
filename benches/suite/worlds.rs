//! New navigators, saves, and worlds that stream.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region};
use support::client::{Grid, Walker, rules};
use support::footprints::rectangle;
use support::generate;
use support::map::Map;

use crate::Arguments;
use crate::baseline::Baseline;
use crate::memory::held;
use crate::plugin::{Plugin, World};
use crate::rooms_and_cuts::houses;
use crate::timing::{each, heading, once, percentile, row};

const SIDE: i32 = 1024;

pub fn run(arguments: &Arguments) -> Result<()> {
    let rng = &mut Rng::with_seed(arguments.seed);
    first_routes(arguments, rng)?;
    saves(rng)?;
    islands(rng)?;
    walking(rng)
}

fn new_walker(grid: &Grid) -> Result<Walker> {
    Walker::new(grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))
}

fn first_routes(arguments: &Arguments, rng: &mut Rng) -> Result<()> {
    let released = arguments.released.as_deref().map(Plugin::load).transpose()?;
    let mut columns = vec!["Map", "µs"];
    columns.extend(released.iter().flat_map(|_| ["The released plugin, µs", "× released"]));
    heading("A new navigator and its first route across 1024×1024", &columns);
    let maps = [
        ("Open", Map::filled(SIDE, SIDE, 1)),
        ("Town", generate::town(SIDE, rng)),
        ("Rooms", generate::rooms(SIDE, rng)),
    ];
    for (name, map) in maps {
        let open = || map.cells().filter(|&at| map.cost(at) > 0);
        let ends = open().next().zip(open().last()).expect("a cell is open");
        let cost = Baseline::new(&map, true).route_cost(ends.0, ends.1);
        let mut figures = Vec::new();
        for plugin in [&Plugin::linked()].into_iter().chain(&released) {
            let mut world = World::new(plugin, SIDE)?;
            let mut blocked = map.cells().filter(|&at| map.cost(at) == 0);
            blocked.try_for_each(|at| world.set_box(at, (1, 1), GW_PROPERTY_BLOCKED, 1))?;
            let mut best = f64::INFINITY;
            for _ in 0..9 {
                world.drop_navigator()?;
                let (time, found) =
                    once(|| world.new_navigator().and_then(|()| world.find(ends.0, ends.1)))?;
                ensure!(found == cost, "wrong cost on {name}");
                best = best.min(time);
            }
            figures.push(best);
        }
        figures.extend(figures.get(1).map(|theirs| theirs / figures[0]));
        row(name, &figures);
    }
    Ok(())
}

fn saves(rng: &mut Rng) -> Result<()> {
    let columns =
        ["Map", "A full flood, µs", "Save, in floods", "FromSave, in floods", "Bytes a cell"];
    heading("Saves of 1024×1024", &columns);
    let (town, speckles) = (generate::town(SIDE, rng), generate::speckles(SIDE, rng));
    let open = Map::filled(SIDE, SIDE, 1);
    let furnished = Grid::from_map(&open)?;
    furnished.set_walls(&houses(SIDE, rng), GW_WALL_SOLID)?;
    for id in 0..20_000 {
        // Those that meet a wall or another object are left out.
        _ = furnished.place(&[rectangle(id, (rng.i32(0..SIDE), rng.i32(0..SIDE)), (2, 1))], &[]);
    }
    for (name, map, grid) in [
        ("A town", &town, Grid::from_map(&town)?),
        ("4,096 houses of walls, and furniture", &open, furnished),
        ("A random cost in each cell", &speckles, Grid::from_map(&speckles)?),
    ] {
        let (baseline, start) =
            (Baseline::new(map, true), map.cells().find(|&at| map.cost(at) > 0));
        let start = start.expect("a cell is open");
        let flood = each(&[start], |&at| {
            ensure!(baseline.flood_cost(at, at) == Some(0));
            Ok(())
        })?;
        let save = |grid: &Grid| grid.save((0, 0), (SIDE, SIDE));
        let bytes = save(&grid)?;
        ensure!(save(&Grid::from_save(&bytes)?)? == bytes, "{name} does not come back whole");
        let saving = each(&[&grid], |grid| save(grid).map(drop))?;
        let opening = each(&[&bytes], |bytes| Grid::from_save(bytes).map(drop))?;
        row(
            name,
            &[flood, saving / flood, opening / flood, bytes.len() as f64 / f64::from(SIDE * SIDE)],
        );
    }
    Ok(())
}

fn islands(rng: &mut Rng) -> Result<()> {
    heading("Memory of a grid and a navigator that has searched", &["Cells", "kB", "÷ one square"]);
    let (island, mut square) = (generate::town(64, rng), None);
    for (name, pitch) in [
        ("One square of 640×640", 64),
        ("100 islands of 64×64, a million cells apart", 1_000_000),
        ("The same, off the corners of chunks", 1_000_003),
    ] {
        let states: Vec<_> = island
            .costs
            .iter()
            .map(|&cost| if cost > 0 { GW_STATE_OPEN } else { GW_STATE_BLOCKED })
            .collect();
        let region = Region::new(&INSTRUMENTED_SYSTEM);
        let grid = Grid::new()?;
        let mut walker = new_walker(&grid)?;
        let corners = (0..100).map(|n| ((n % 10 - 5) * pitch, (n / 10 - 5) * pitch));
        for corner in corners.clone() {
            grid.load(corner, (64, 64), GW_PROPERTY_STATE, &states)?;
        }
        for (x, y) in corners {
            walker.find_with(
                (x, y),
                (x + 63, y + 63),
                &support::client::path_options(GW_PATH_ALLOW_PARTIAL),
            )?;
        }
        let bytes = held(&region);
        row(name, &[bytes / 1000.0, bytes / *square.get_or_insert(bytes)]);
    }
    Ok(())
}

/// Each step loads a strip ahead, unloads one behind, and finds a route in the window.
fn walking(rng: &mut Rng) -> Result<()> {
    const WINDOW: i32 = 256;
    let columns = [
        "Strip",
        "Median step, µs",
        "p99 ÷ median",
        "Worst ÷ median",
        "kB after a tenth",
        "kB at the end",
    ];
    heading("Walking 100,000 cells with a 256×256 window loaded, and home kept", &columns);
    let town = generate::town(WINDOW, rng);
    for strip in [32, 8] {
        let state = |n| {
            if n / strip == 0 || town.cost((n % strip, n / strip)) > 0 {
                GW_STATE_OPEN
            } else {
                GW_STATE_BLOCKED
            }
        };
        let states: Vec<_> = (0..strip * WINDOW).map(state).collect();
        let steps = (100_000 / strip) as usize;
        // The best of three walks at each step, which leaves out the machine's own pauses.
        let (mut times, mut memory) = (vec![f64::INFINITY; steps], [0.0; 2]);
        for _ in 0..3 {
            let region = Region::new(&INSTRUMENTED_SYSTEM);
            let grid = Grid::from_map_at((-300, 0), &town)?;
            let mut walker = new_walker(&grid)?;
            let load = |x| grid.load((x, 0), (strip, WINDOW), GW_PROPERTY_STATE, &states);
            (0..WINDOW / strip).try_for_each(|n| load(n * strip))?;
            walker.find((0, 0), (100, 0))?;
            for (step, best) in times.iter_mut().enumerate() {
                let x = step as i32 * strip;
                let (time, found) = once(|| {
                    load(x + WINDOW)?;
                    grid.set_box((x, 0), (strip, WINDOW), GW_PROPERTY_REGISTERED, 0)?;
                    walker.find((x + strip, 0), (x + strip + 200, 0))
                })?;
                ensure!(found.cost == 2000, "wrong route: {found:?}");
                *best = best.min(time);
                memory[usize::from(step > steps / 10)] = held(&region) / 1000.0;
            }
        }
        let [median, high, worst] = [0.5, 0.99, 1.0].map(|part| percentile(&mut times, part));
        row(
            &format!("{strip}×256"),
            &[median, high / median, worst / median, memory[0], memory[1]],
        );
    }
    Ok(())
}
