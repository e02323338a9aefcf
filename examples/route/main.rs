//! Finds routes, ranges, flow fields and views through the exported C functions, and draws them or
//! prints them as JSON.

mod answers;
mod picture;
mod text;

use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Instant;

use answers::{Library, Question};
use anyhow::{Context, Result, bail, ensure};
use clap::{Parser, ValueEnum};
use gridwright::ffi::*;
use serde_json::json;
use support::Xy;
use support::client::{Grid, Walker, path_options, rules};
use support::map::{Map, read_queries};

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

/// Finds routes, ranges, flow fields or views on a map. With no arguments, it draws a route on a built-in map.
#[derive(Parser)]
struct Arguments {
    /// A map in the Moving AI format, where a digit is an open cell with that cost
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// The start: a column and a row
    #[arg(long, value_name = "X,Y", value_parser = pair::<i32>, allow_hyphen_values = true)]
    from: Option<Xy>,
    /// The goal
    #[arg(long, value_name = "X,Y", value_parser = pair::<i32>, allow_hyphen_values = true)]
    to: Option<Xy>,
    /// Many queries, in the Moving AI scenario format
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    scen: Option<PathBuf>,
    /// In place of a route, all that this budget reaches from the start
    #[arg(long, value_name = "BUDGET", group = "area")]
    range: Option<i64>,
    /// In place of a route, the flow field to the goal, up to a cost if one is given
    #[arg(long, value_name = "MAX_COST", group = "area")]
    field: Option<Option<i64>>,
    /// In place of a route, all that is in sight within this radius of the start
    #[arg(long, value_name = "RADIUS", group = "area")]
    view: Option<i32>,
    /// The cells that the agent covers along each axis
    #[arg(long, value_name = "W,H", value_parser = pair::<u32>, default_value = "1,1")]
    size: (u32, u32),
    /// Whether routes step diagonally, and past what
    #[arg(long, value_enum, default_value = "none")]
    diagonals: Diagonals,
    /// The weights of a straight and a diagonal step
    #[arg(long, value_name = "S,D", value_parser = pair::<u32>, default_value = "10,14")]
    steps: (u32, u32),
    /// Paid at each change of direction
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "area")]
    turn_cost: u32,
    /// Where a goal cannot be reached, end as near it as possible
    #[arg(long, conflicts_with = "area")]
    partial: bool,
    /// Prepare the navigator first, which is not timed
    #[arg(long)]
    prepare: bool,
    /// Also draw the map and the answers in this SVG file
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

impl Arguments {
    fn question(&self) -> Question {
        let route = Question::Route(gw_path_options {
            turn_cost: self.turn_cost.into(),
            ..path_options(if self.partial { GW_PATH_ALLOW_PARTIAL } else { 0 })
        });
        let area = self.range.map(Question::Range).or(self.field.map(Question::Field));
        area.or(self.view.map(Question::View)).unwrap_or(route)
    }

    /// Starts and goals. An area needs only one of the two, and takes it for both.
    fn queries(&self, map: &Map) -> Result<Vec<(Xy, Xy)>> {
        if let Some(path) = &self.scen {
            return Ok(read_queries(path, map)?
                .iter()
                .map(|query| (query.from, query.to))
                .collect());
        }
        Ok(vec![match (self.question(), self.from, self.to) {
            (_, None, None) if self.map.is_none() => HOUSE_QUERY,
            (_, Some(from), Some(to)) => (from, to),
            (Question::Field(_), _, Some(at))
            | (Question::Range(_) | Question::View(_), Some(at), _) => (at, at),
            (Question::Route(_), ..) => bail!("a route needs --from and --to, or --scen"),
            (Question::Field(_), ..) => bail!("a field needs --to or --scen"),
            _ => bail!("a range or a view needs --from or --scen"),
        }])
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let map = arguments.map.as_deref().map_or_else(|| Map::from_picture(HOUSE), Map::read)?;
    let (question, queries) = (arguments.question(), arguments.queries(&map)?);
    ensure!(!queries.is_empty(), "the scenario has no queries");
    // The C ABI would read a 0 as "the default".
    let (steps, (agent_width, agent_height)) = (arguments.steps, arguments.size);
    ensure!(steps.0.min(steps.1) > 0, "a step weight must be at least 1");
    ensure!(agent_width.min(agent_height) > 0, "each side of the agent must be at least 1");

    let grid = Grid::from_map(&map)?;
    let rules =
        gw_movement_rules { agent_width, agent_height, ..rules(arguments.diagonals as u32, steps) };
    let walker = Walker::new(&grid, rules)?;
    if arguments.prepare {
        walker.prepare(0)?;
    }
    let (mut library, mut answers) = (Library::new(&map, grid, walker)?, Vec::new());
    let mut out = std::io::stdout().lock();
    for &query in &queries {
        let answer = library.answer(question, query)?;
        if arguments.json {
            writeln!(out, "{}", answer.json)?;
        } else {
            if queries.len() == 1 {
                write!(out, "{}", text::draw(&map, &answer))?;
            }
            writeln!(out, "{}", answer.summary)?;
        }
        answers.extend(arguments.svg.is_some().then_some(answer));
    }
    if let Some(path) = &arguments.svg {
        svg::save(path, &picture::draw(&map, &answers))
            .with_context(|| format!("writing {}", path.display()))?;
    }
    if arguments.json {
        let mean_us = mean_microseconds(&mut library, question, &queries)?;
        writeln!(out, "{}", json!({ "mean_us": mean_us }))?;
    }
    Ok(())
}

/// The best of three passes.
fn mean_microseconds(
    library: &mut Library,
    question: Question,
    queries: &[(Xy, Xy)],
) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..3 {
        let started = Instant::now();
        for &query in queries {
            library.call(question, query)?;
        }
        best = best.min(started.elapsed().as_secs_f64());
    }
    Ok(best * 1e6 / queries.len() as f64)
}
