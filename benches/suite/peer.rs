//! Another program that speaks the route example's flags and JSON.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use support::map::Query;

use crate::routes::Case;

/// Research code prices a diagonal at √2, so a peer is asked for the weights nearest that.
pub const WEIGHTS: (u32, u32) = (408, 577);

/// The cost of each query, and the mean microseconds.
pub fn time_case(peer: &Path, case: &Case) -> Result<(Vec<f64>, f64)> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (map, scenario) = (folder.join("peer.map"), folder.join("peer.map.scen"));
    let mut text = String::from("version 1\n");
    for Query { from: (x, y), to: (a, b), .. } in &case.queries {
        writeln!(text, "0 peer.map {} {} {x} {y} {a} {b} 0", case.map.width, case.map.height)?;
    }
    std::fs::write(&map, case.map.to_text())?;
    std::fs::write(&scenario, text)?;
    run(peer, &["--map".as_ref(), map.as_ref(), "--scen".as_ref(), scenario.as_ref()])
}

/// The cost of each query of a dynamic scenario, and the mean microseconds with edits counted.
pub fn time_dynamic(peer: &Path, scenario: &Path) -> Result<(Vec<f64>, f64)> {
    run(peer, &["--dynamic".as_ref(), scenario.as_ref()])
}

/// Checks that a peer's costs are `ours`, as far as √2 and 577/408 agree.
pub fn check_costs(theirs: &[f64], ours: &[i64]) -> Result<()> {
    let agree = |(&theirs, &ours)| {
        Query { from: (0, 0), to: (0, 0), length: theirs / 408.0 }.is_met_by(ours)
    };
    ensure!(
        theirs.len() == ours.len() && theirs.iter().zip(ours).all(agree),
        "the peer's costs differ"
    );
    Ok(())
}

fn run(peer: &Path, input: &[&OsStr]) -> Result<(Vec<f64>, f64)> {
    let rules = ["--diagonals", "no-corner-cutting", "--steps", "408,577", "--json"];
    let output = Command::new(peer).args(input).args(rules).output().context("running the peer")?;
    ensure!(
        output.status.success(),
        "the peer failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let lines = lines.collect::<Result<Vec<_>, _>>()?;
    let mean = lines
        .last()
        .and_then(|line| line["mean_us"].as_f64())
        .context("the peer printed no time")?;
    Ok((lines.iter().filter_map(|line| line["cost"].as_f64()).collect(), mean))
}
