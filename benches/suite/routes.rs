//! Routes on whole maps, beside the baseline and a peer.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use serde_json::Value;
use support::client::{Grid, Walker, rules};
use support::generate::{self, Generator};
use support::map::{Map, Query, files_in, read_queries};

use crate::Arguments;
use crate::baseline::Baseline;
use crate::timing::{each, geometric_mean, heading, once, row};

pub struct Case {
    pub name: String,
    pub map: Map,
    pub queries: Vec<Query>,
}

pub fn uniform(arguments: &Arguments) -> Result<()> {
    let cases = cases(arguments, "uniform", &generate::UNIFORM)?;
    compare("8-way routes", &cases, GW_DIAGONALS_NO_CORNER_CUTTING, arguments.peer.as_deref())?;
    compare("4-way routes", &cases, GW_DIAGONALS_NONE, None)
}

/// The maps in `folder` under `--maps`, or generated ones. Every query has a route.
pub fn cases(
    arguments: &Arguments,
    folder: &str,
    generators: &[(&str, Generator)],
) -> Result<Vec<Case>> {
    let Some(maps) = &arguments.maps else {
        let mut rng = Rng::with_seed(arguments.seed);
        let case = |&(name, generate): &(&str, Generator)| {
            let map = generate(512, &mut rng);
            let baseline = Baseline::new(&map, false);
            let has_route = |query: &Query| baseline.route_cost(query.from, query.to).is_some();
            let queries = generate::queries(&map, arguments.queries, &mut rng, has_route);
            Case { name: name.to_owned(), map, queries }
        };
        return Ok(generators.iter().map(case).collect());
    };
    let case = |path: std::path::PathBuf| {
        let queries = read_queries(&path.with_extension("map.scen"))?;
        let stride = queries.len().div_ceil(arguments.queries).max(1);
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Case {
            name,
            map: Map::read(&path)?,
            queries: queries.into_iter().step_by(stride).collect(),
        })
    };
    files_in(&maps.join(folder), "map")?.into_iter().map(case).collect()
}

fn compare(
    title: &str,
    cases: &[Case],
    diagonals: gw_diagonals,
    peer: Option<&Path>,
) -> Result<()> {
    let mut columns = vec!["Map", "Baseline, µs", "Gridwright, µs", "× baseline"];
    columns.extend(peer.iter().flat_map(|_| ["Peer, µs", "× peer"]));
    heading(title, &columns);
    let mut rows = Vec::new();
    for case in cases {
        let baseline = Baseline::new(&case.map, diagonals != GW_DIAGONALS_NONE);
        let grid = Grid::from_map(&case.map)?;
        let mut walker = Walker::new(&grid, rules(diagonals, (10, 14)))?;
        let solve = |query: &Query| Some((*query, baseline.route_cost(query.from, query.to)?));
        let (slow, answers) = once(|| {
            case.queries.iter().map(solve).collect::<Option<Vec<_>>>().context("no route")
        })?;
        let slow = slow / answers.len() as f64;
        let ours = each(&answers, |(query, cost)| {
            ensure!(walker.find(query.from, query.to)?.cost == *cost, "wrong cost for {query:?}");
            Ok(())
        })?;
        let mut figures = vec![slow, ours, slow / ours];
        if let Some(peer) = peer {
            let theirs = time_peer(peer, case, &grid)?;
            figures.extend([theirs, theirs / ours]);
        }
        row(&case.name, &figures);
        rows.push(figures);
    }
    let mean = |column: usize| geometric_mean(rows.iter().map(|figures| figures[column]));
    row("**Geometric mean**", &(0..columns.len() - 1).map(mean).collect::<Vec<_>>());
    Ok(())
}

/// Research code prices a diagonal at √2, so a peer is asked for the weights nearest that.
fn time_peer(peer: &Path, case: &Case, grid: &Grid) -> Result<f64> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (map, scenario) = (folder.join("peer.map"), folder.join("peer.map.scen"));
    let mut text = String::from("version 1\n");
    for Query { from: (x, y), to: (a, b), .. } in &case.queries {
        writeln!(text, "0 peer.map {} {} {x} {y} {a} {b} 0", case.map.width, case.map.height)?;
    }
    std::fs::write(&map, case.map.to_text())?;
    std::fs::write(&scenario, text)?;
    let mut command = Command::new(peer);
    command.arg("--map").arg(map).arg("--scen").arg(scenario);
    command.args(["--diagonals", "no-corner-cutting", "--steps", "408,577", "--json"]);
    let output = command.output().context("running the peer")?;
    ensure!(
        output.status.success(),
        "the peer failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );

    let mut lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let mut next =
        |key| lines.next().context("the peer printed too little")??[key].as_f64().context(key);
    let mut walker = Walker::new(grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (408, 577)))?;
    for query in &case.queries {
        let listed = Query { length: next("cost")? / 408.0, ..*query };
        ensure!(
            listed.is_met_by(walker.find(query.from, query.to)?.cost),
            "the peer differs on {query:?}"
        );
    }
    next("mean_us")
}
