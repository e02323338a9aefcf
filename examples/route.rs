//! Finds routes through the exported C functions, and draws them or prints them as JSON.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use gridwright::ffi::*;
use serde_json::json;
use support::Xy;
use support::client::{Grid, Walker, path_options, rules};
use support::map::{Map, read_queries};
use svg::Document;
use svg::node::element::{Circle, Polyline, Rectangle};

const HOUSE: &str = "\
    ......................................../\
    ..############...........###########..../\
    ..#..........#...........#.........#..../\
    ..#..........#######.....#.........#..../\
    ..#................#.....#####.#####..../\
    ..#..........#.....#..................../\
    ..######.#####.....#########..########../\
    .............#.....#.................#../\
    .............###.###.................#../\
    ...................#.................#..";
const HOUSE_QUERY: (Xy, Xy) = ((4, 2), (33, 2));

/// The names of the `GW_OUTCOME_` values, in order.
const OUTCOMES: [&str; 6] =
    ["found", "partial", "unreachable", "start_not_open", "goal_not_open", "limit_reached"];

/// Finds routes on a map. With no arguments, it draws one on a built-in map.
#[derive(Parser)]
struct Arguments {
    /// A map in the Moving AI format, where a digit is an open cell with that cost
    #[arg(long, value_name = "FILE", requires = "queries")]
    map: Option<PathBuf>,
    /// The start: a column and a row
    #[arg(long, value_name = "X,Y", value_parser = pair::<i32>, allow_hyphen_values = true)]
    #[arg(group = "queries", requires = "to")]
    from: Option<Xy>,
    /// The goal
    #[arg(long, value_name = "X,Y", value_parser = pair::<i32>, allow_hyphen_values = true)]
    #[arg(requires = "from")]
    to: Option<Xy>,
    /// Many queries, in the Moving AI scenario format
    #[arg(long, value_name = "FILE", group = "queries")]
    scen: Option<PathBuf>,
    /// Whether routes step diagonally, and past what
    #[arg(long, value_enum, default_value = "none")]
    diagonals: Diagonals,
    /// The weights of a straight and a diagonal step
    #[arg(long, value_name = "S,D", value_parser = pair::<u32>, default_value = "10,14")]
    steps: (u32, u32),
    /// Paid at each change of direction
    #[arg(long, value_name = "N", default_value_t = 0)]
    turn_cost: u32,
    /// Where a goal cannot be reached, end as near it as possible
    #[arg(long)]
    partial: bool,
    /// Prepare the navigator first, which is not timed
    #[arg(long)]
    prepare: bool,
    /// Also draw the map and its routes in this SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print a line of JSON for each query, and then the mean time in the library
    #[arg(long)]
    json: bool,
}

/// The `GW_DIAGONALS_` values, in order.
#[derive(Clone, Copy, ValueEnum)]
enum Diagonals {
    None,
    NoCornerCutting,
    PastOneCorner,
    Always,
}

fn pair<T: FromStr>(text: &str) -> Result<(T, T), &'static str> {
    let parts = text.split_once(',');
    let numbers = parts.and_then(|(a, b)| a.trim().parse().ok().zip(b.trim().parse().ok()));
    numbers.ok_or("expected two whole numbers with a comma between them")
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let map = arguments.map.as_deref().map_or_else(|| Map::from_picture(HOUSE), Map::read)?;
    let queries = match &arguments.scen {
        Some(path) => read_queries(path)?.iter().map(|query| (query.from, query.to)).collect(),
        None => vec![arguments.from.zip(arguments.to).unwrap_or(HOUSE_QUERY)],
    };
    ensure!(!queries.is_empty(), "the scenario has no queries");
    // The C ABI would read a 0 as "the default".
    ensure!(arguments.steps.0.min(arguments.steps.1) > 0, "a step weight must be at least 1");

    let grid = Grid::from_map(&map)?;
    let mut walker = Walker::new(&grid, rules(arguments.diagonals as u32, arguments.steps))?;
    if arguments.prepare {
        walker.prepare(0)?;
    }
    let options = gw_path_options {
        turn_cost: arguments.turn_cost.into(),
        ..path_options(if arguments.partial { GW_PATH_PARTIAL } else { 0 })
    };
    let mut routes = Vec::new();
    let mut out = std::io::stdout().lock();
    for &(from, to) in &queries {
        let gw_path_result { outcome, cost, expanded, length } =
            walker.find_with(from, to, &options)?;
        let (outcome, cells) = (OUTCOMES[outcome as usize], walker.cells());
        if arguments.json {
            writeln!(out, "{}", json!({ "outcome": outcome, "cost": cost, "cells": cells }))?;
        } else {
            if queries.len() == 1 {
                write!(out, "{}", draw(&map, (from, to), &cells))?;
            }
            writeln!(
                out,
                "{from:?} to {to:?}: {outcome}, cost {cost}, {length} cells, {expanded} expanded"
            )?;
        }
        routes.extend(arguments.svg.is_some().then_some(cells));
    }
    if let Some(path) = &arguments.svg {
        svg::save(path, &picture(&map, &routes))
            .with_context(|| format!("writing {}", path.display()))?;
    }
    if arguments.json {
        writeln!(
            out,
            "{}",
            json!({ "mean_us": mean_microseconds(&mut walker, &queries, &options)? })
        )?;
    }
    Ok(())
}

/// The best of three passes.
fn mean_microseconds(
    walker: &mut Walker,
    queries: &[(Xy, Xy)],
    options: &gw_path_options,
) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..3 {
        let started = Instant::now();
        for &(from, to) in queries {
            walker.find_with(from, to, options)?;
        }
        best = best.min(started.elapsed().as_secs_f64());
    }
    Ok(best * 1e6 / queries.len() as f64)
}

fn draw(map: &Map, (from, to): (Xy, Xy), cells: &[Xy]) -> String {
    let route: HashSet<_> = cells.iter().collect();
    let mut picture = String::new();
    for at in map.cells() {
        picture.push(match at {
            _ if at == from => 'S',
            _ if at == to => 'G',
            _ if route.contains(&at) => '*',
            _ => b"#.23456789"[map.cost(at) as usize] as char,
        });
        if at.0 + 1 == map.width {
            picture.push('\n');
        }
    }
    picture
}

fn picture(map: &Map, routes: &[Vec<Xy>]) -> Document {
    let patch = |(x, y): Xy, (width, height): (usize, i32), fill: &str| {
        Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", width)
            .set("height", height)
            .set("fill", fill)
    };
    let mut document = Document::new()
        .set("viewBox", (0, 0, map.width, map.height))
        .set("width", 768)
        .set("height", 768 * map.height / map.width);
    document = document.add(patch((0, 0), (map.width as usize, map.height), "#f3efe6"));
    for (y, row) in (0..).zip(map.costs.chunks(map.width as usize)) {
        let mut x = 0;
        for run in row.chunk_by(u8::eq) {
            let (fill, opacity) =
                if run[0] == 0 { ("#3b4252", 1.0) } else { ("#8a6d3b", f32::from(run[0]) / 12.0) };
            if run[0] != 1 {
                let run = patch((x, y), (run.len(), 1), fill).set("opacity", opacity);
                document = document.add(run.set("shape-rendering", "crispEdges"));
            }
            x += run.len() as i32;
        }
    }
    let pen = (map.width as f32 / 160.0).max(0.3);
    for route in routes {
        let centres: Vec<_> =
            route.iter().map(|&(x, y)| (x as f32 + 0.5, y as f32 + 0.5)).collect();
        let line = Polyline::new()
            .set("points", centres.clone())
            .set("fill", "none")
            .set("stroke", "#d9480f");
        document = document.add(line.set("stroke-width", pen).set("stroke-linejoin", "round"));
        for (&(x, y), fill) in
            centres.first().into_iter().chain(centres.last()).zip(["#2b8a3e", "#1864ab"])
        {
            document = document
                .add(Circle::new().set("cx", x).set("cy", y).set("r", pen * 1.6).set("fill", fill));
        }
    }
    document
}
