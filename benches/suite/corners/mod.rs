//! Every export on grids of three sizes, and on shapes that nothing was tuned for.

#[expect(unsafe_code, reason = "it calls the C ABI")]
mod calls;
mod scene;

use anyhow::{Context, Result, ensure};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region};

use crate::Arguments;
use crate::memory::held;
use crate::timing::{figure, heading, once, row};
use calls::CALLS;
use scene::{SHAPES, Scene};

/// Exports whose work depends on no input's size.
const TRIVIAL: &str = "gw_abi_version gw_distance gw_field_is_outdated gw_grid_create \
    gw_grid_destroy gw_grid_plane gw_grid_summarize gw_last_error gw_live_bytes gw_live_handles \
    gw_navigator_readiness gw_range_length gw_result_take gw_source_hash gw_spatial_contains gw_spatial_count \
    gw_threads_set_count gw_threads_stop";
/// About how long each call is repeated for.
const PATIENCE_MICROSECONDS: f64 = 20_000.0;

pub fn run(arguments: &Arguments) -> Result<()> {
    check_every_export_is_timed()?;
    let (mut figures, mut bytes) = (vec![Vec::new(); CALLS.len()], [Vec::new(), Vec::new()]);
    let is_wanted = |name: &str| arguments.shape.iter().any(|start| name.starts_with(start));
    let mut shapes = SHAPES.to_vec();
    shapes.retain(|shape| arguments.shape.is_empty() || is_wanted(shape.name));
    for shape in &shapes {
        let mut scene = Scene::new(shape, arguments.seed)?;
        let region = Region::new(&INSTRUMENTED_SYSTEM);
        let cells = scene.states.len() as f64;
        let bytes_a_cell = || held(&region) / cells;
        calls::open(&mut scene, shape.navigators)?;
        bytes[0].push(bytes_a_cell());
        for (&(name, call), figures) in CALLS.iter().zip(&mut figures) {
            figures.push(time(|| call(&mut scene)).context(name).context(shape.name)?);
        }
        bytes[1].push(bytes_a_cell());
        calls::close(&scene)?;
    }
    let columns: Vec<_> = ["Call"].into_iter().chain(shapes.iter().map(|it| it.name)).collect();
    heading("Corners, µs (and the first call, where it takes over three times as long)", &columns);
    for ((name, _), figures) in CALLS.iter().zip(figures) {
        println!("| {name} | {} |", figures.join(" | "));
    }
    row("Bytes a cell, at first", &bytes[0]);
    row("Bytes a cell, after all of these", &bytes[1]);
    Ok(())
}

fn time(mut call: impl FnMut() -> Result<()>) -> Result<String> {
    let (first, ()) = once(&mut call)?;
    let (mut best, mut spent) = (first, 0.0);
    while spent < PATIENCE_MICROSECONDS && first < 1e6 {
        let (time, ()) = once(&mut call)?;
        (best, spent) = (best.min(time), spent + time);
    }
    let is_first_slow = first > 3.0 * best.max(30.0);
    Ok(figure(best) + &if is_first_slow { format!(" ({})", figure(first)) } else { String::new() })
}

fn check_every_export_is_timed() -> Result<()> {
    let declarations = include_str!("../../../include/gridwright.h").lines();
    let names = declarations
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    for name in names.filter(|name| name.starts_with("gw_")) {
        let is_timed = include_str!("calls.rs").contains(&format!("{name}("));
        ensure!(is_timed || TRIVIAL.split(' ').any(|it| it == name), "{name} is not timed");
    }
    Ok(())
}
