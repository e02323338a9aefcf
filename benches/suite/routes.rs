//! Routes on whole maps, beside the baseline and a peer.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::{Grid, Walker, rules};
use support::generate::{self, Generator};
use support::map::{Map, Query, files_in, read_queries};

use crate::baseline::Baseline;
use crate::timing::{each, geometric_mean, heading, name_of, once, row};
use crate::{Arguments, chart, peer};

pub struct Case {
    pub name: String,
    pub map: Map,
    pub queries: Vec<Query>,
}

pub fn uniform(arguments: &Arguments) -> Result<()> {
    let cases = cases(arguments, "uniform", &generate::UNIFORM)?;
    let rows =
        compare("8-way routes", &cases, GW_DIAGONALS_NO_CORNER_CUTTING, arguments.peer.as_deref())?;
    if let Some(path) = &arguments.chart {
        let (rival, columns) =
            if arguments.peer.is_some() { ("peer", [6, 7]) } else { ("baseline", [2, 4]) };
        let names = cases.iter().map(|case| &case.name[..]).chain(["Geometric mean"]);
        let bars: Vec<_> =
            names.zip(rows.iter().map(|row| columns.map(|column| row[column]))).collect();
        chart::save(
            path,
            &format!("8-way routes: times as fast as the {rival} (red line)"),
            &bars,
        )?;
    }
    compare("4-way routes", &cases, GW_DIAGONALS_NONE, None)?;
    let (title, cases) = ("Short routes and narrow mazes", short_and_narrow(arguments));
    compare(title, &cases, GW_DIAGONALS_NO_CORNER_CUTTING, arguments.peer.as_deref()).map(drop)
}

/// The maps on which jump tables gain least. They are generated even with `--maps`.
fn short_and_narrow(arguments: &Arguments) -> [Case; 2] {
    let rng = &mut Rng::with_seed(arguments.seed);
    // A step costs at least 10, so a cost below 400 means fewer than 40 steps.
    [
        ("100×100 dungeon, under 40 steps", generate::dungeon(100, rng), 400),
        ("512×512 maze, corridors 4 wide", generate::maze_of_width(512, 4, rng), i64::MAX),
    ]
    .map(|(name, map, limit)| {
        let baseline = Baseline::new(&map, true);
        let suits = |query: &Query| {
            baseline.route_cost(query.from, query.to).is_some_and(|cost| cost < limit)
        };
        let queries = generate::queries(&map, arguments.queries, rng, suits);
        Case { name: name.to_owned(), map, queries }
    })
}

pub fn weighted(arguments: &Arguments) -> Result<()> {
    let cases = cases(arguments, "weighted", &generate::WEIGHTED)?;
    compare("Weighted 8-way routes", &cases, GW_DIAGONALS_NO_CORNER_CUTTING, None)?;
    compare("Weighted 4-way routes", &cases, GW_DIAGONALS_NONE, None).map(drop)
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
        let map = Map::read(&path)?;
        let queries = read_queries(&path.with_extension("map.scen"), &map)?;
        let stride = queries.len().div_ceil(arguments.queries).max(1);
        let name = name_of(&path);
        Ok(Case { name, map, queries: queries.into_iter().step_by(stride).collect() })
    };
    files_in(&maps.join(folder), "map")?.into_iter().map(case).collect()
}

/// Prints a row for each case and one for their mean, and gives those rows.
fn compare(
    title: &str,
    cases: &[Case],
    diagonals: gw_diagonals,
    peer: Option<&Path>,
) -> Result<Vec<Vec<f64>>> {
    let mut columns =
        vec!["Map", "Baseline, µs", "Unprepared, µs", "× baseline", "Prepared, µs", "× baseline"];
    columns
        .extend(peer.iter().flat_map(|_| ["Peer, µs", "Unprepared, × peer", "Prepared, × peer"]));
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
        let time = |walker: &mut Walker| {
            each(&answers, |(query, cost)| {
                ensure!(
                    walker.find(query.from, query.to)?.cost == *cost,
                    "wrong cost for {query:?}"
                );
                Ok(())
            })
        };
        let unprepared = time(&mut walker)?;
        walker.prepare(0)?;
        let prepared = time(&mut walker)?;
        let mut figures = vec![slow, unprepared, slow / unprepared, prepared, slow / prepared];
        if let Some(peer) = peer {
            let (their_costs, theirs) = peer::time_case(peer, case)?;
            let mut walker = Walker::new(&grid, rules(diagonals, peer::WEIGHTS))?;
            let cost = |query: &Query| Ok(walker.find(query.from, query.to)?.cost);
            peer::check_costs(
                &their_costs,
                &case.queries.iter().map(cost).collect::<Result<Vec<_>>>()?,
            )?;
            figures.extend([theirs, theirs / unprepared, theirs / prepared]);
        }
        row(&case.name, &figures);
        rows.push(figures);
    }
    let mean = |column: usize| geometric_mean(rows.iter().map(|figures| figures[column]));
    let means: Vec<_> = (0..columns.len() - 1).map(mean).collect();
    row("**Geometric mean**", &means);
    rows.push(means);
    Ok(rows)
}
