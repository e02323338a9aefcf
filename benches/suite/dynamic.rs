//! Queries between edits, with everything counted.

use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use support::dynamic::{Command, Scenario};
use support::map::{Map, files_in};

use crate::baseline::Baseline;
use crate::timing::{each, heading, name_of, row};
use crate::{Arguments, peer};

pub fn run(arguments: &Arguments) -> Result<()> {
    let title = "Maps that change, 8-way, for each query with the edits counted";
    let Some(maps) = &arguments.maps else {
        heading(title, &["Scenario", "Baseline, µs", "Gridwright, µs", "× baseline"]);
        let scenario =
            Scenario::generate(512, arguments.queries, &mut Rng::with_seed(arguments.seed));
        let (slow, expected) = time_baseline(&scenario);
        let ours = time(&scenario, &expected)?;
        row("town", &[slow, ours, slow / ours]);
        return Ok(());
    };
    let peer_columns = arguments.peer.iter().flat_map(|_| ["Peer, µs", "× peer"]);
    heading(
        title,
        &["Scenario", "Gridwright, µs"].into_iter().chain(peer_columns).collect::<Vec<_>>(),
    );
    files_in(&maps.join("dynamic"), "scen")?
        .iter()
        .try_for_each(|path| from_file(path, arguments.peer.as_deref()))
}

fn from_file(path: &Path, peer: Option<&Path>) -> Result<()> {
    let scenario = Scenario::read(path)?;
    let costs = scenario.play(peer::WEIGHTS)?;
    ensure!(
        scenario.queries().zip(&costs).all(|(query, &cost)| query.is_met_by(cost)),
        "a listed length differs"
    );
    let ours = time(&scenario, &scenario.play((10, 14))?)?;
    let mut figures = vec![ours];
    if let Some(peer) = peer {
        let (their_costs, theirs) = peer::time_dynamic(peer, path)?;
        peer::check_costs(&their_costs, &costs)?;
        figures.extend([theirs, theirs / ours]);
    }
    row(&name_of(path), &figures);
    Ok(())
}

/// From an empty grid to the last route.
fn time(scenario: &Scenario, expected: &[i64]) -> Result<f64> {
    let whole = each(&[()], |()| {
        ensure!(scenario.play((10, 14))? == expected, "a cost differs");
        Ok(())
    })?;
    Ok(whole / expected.len() as f64)
}

/// The baseline has no edits of its own, so only its queries are counted.
fn time_baseline(scenario: &Scenario) -> (f64, Vec<i64>) {
    let (mut map, mut total, mut costs) =
        (Map::filled(scenario.size.0, scenario.size.1, 1), 0.0, Vec::new());
    for command in &scenario.commands {
        match command {
            Command::Patch(corner, patch) => map.paste(*corner, patch),
            Command::Ask(query) => {
                let baseline = Baseline::new(&map, true);
                let started = std::time::Instant::now();
                costs.push(baseline.route_cost(query.from, query.to).unwrap_or(0));
                total += started.elapsed().as_secs_f64() * 1e6;
            }
        }
    }
    (total / costs.len() as f64, costs)
}
