//! The benchmarks of the C ABI. Each prints a Markdown table, and checks its answers as it goes.

mod agents;
mod baseline;
mod chart;
mod cliffs;
mod colony;
mod corners;
mod crowds;
mod drags;
mod dynamic;
mod edits;
mod engines;
mod fields;
mod footprints;
mod memory;
mod peer;
#[expect(unsafe_code, reason = "it calls the C ABI")]
mod plugin;
mod rooms_and_cuts;
mod routes;
mod scale;
mod sight;
mod spatial;
mod timing;
mod turns;
mod variants;
mod waits;
mod walled_town;
mod worlds;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;

/// Runs the named groups, or all of them.
#[derive(Parser)]
struct Arguments {
    /// The groups to run
    #[arg(value_parser = GROUPS.iter().map(|group| group.0).collect::<Vec<_>>())]
    groups: Vec<String>,
    /// A folder with uniform/, weighted/ and dynamic/ folders of maps, to use in place of generated ones
    #[arg(long, value_name = "FOLDER")]
    maps: Option<PathBuf>,
    /// A program to time beside the 8-way rows, with the route example's flags and JSON
    #[arg(long, value_name = "EXECUTABLE")]
    peer: Option<PathBuf>,
    /// An earlier build of the plugin, to time beside this one in `colony` and `worlds`
    #[arg(long, value_name = "LIBRARY")]
    released: Option<PathBuf>,
    /// Draws the 8-way ratios in this SVG file: to the peer if there is one, or else the baseline
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Limits `corners` to the shapes whose names start with one of these
    #[arg(long, value_name = "NAME")]
    shape: Vec<String>,
    /// The seed of the generated maps and queries
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most queries on each map
    #[arg(long, default_value_t = 250)]
    queries: usize,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

type Group = fn(&Arguments) -> Result<()>;

const GROUPS: &[(&str, Group)] = &[
    ("uniform", routes::uniform),
    ("weighted", routes::weighted),
    ("engines", engines::run),
    ("dynamic", dynamic::run),
    ("colony", colony::run),
    ("edits", edits::run),
    ("fields", fields::run),
    ("footprints", footprints::run),
    ("rooms-and-cuts", rooms_and_cuts::run),
    ("sight", sight::run),
    ("drags", drags::run),
    ("variants", variants::run),
    ("walled-town", walled_town::run),
    ("agents", agents::run),
    ("turns", turns::run),
    ("scale", scale::run),
    ("waits", waits::run),
    ("worlds", worlds::run),
    ("memory", memory::run),
    ("corners", corners::run),
    ("crowd", crowds::run),
    ("spatial", spatial::run),
];

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    ensure!(arguments.queries > 0, "--queries must be at least 1");
    for &(name, run) in GROUPS {
        if arguments.groups.is_empty() || arguments.groups.iter().any(|group| group == name) {
            run(&arguments)?;
        }
    }
    Ok(())
}
