//! Scenarios of the Grid-based Path Planning Competition, in which queries and edits alternate.

use std::path::Path;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Grid, Walker, rules};
use crate::generate;
use crate::map::{Map, Query, number, read_lines};

/// One line of a scenario.
#[derive(Clone, Debug)]
pub enum Command {
    /// Writes a map over the grid, with its least corner here.
    Patch(Xy, Map),
    /// Asks for a route.
    Ask(Query),
}

/// Commands for a grid that starts fully open.
#[derive(Clone, Debug, Default)]
pub struct Scenario {
    /// The grid's width and height.
    pub size: Xy,
    /// What happens, in order.
    pub commands: Vec<Command>,
}

impl Scenario {
    /// Reads a `.scen` file, and the `.patch` file that it names.
    pub fn read(path: &Path) -> Result<Self> {
        read_lines(path, |lines| {
            let (mut scenario, mut patches) = (Self::default(), Vec::new());
            for line in lines {
                let mut words: Vec<_> = line.split_whitespace().collect();
                let keyword = words[0].to_ascii_lowercase();
                words[0] = &keyword;
                match words[..] {
                    ["width", width] => scenario.size.0 = number(width)?,
                    ["height", height] => scenario.size.1 = number(height)?,
                    ["patch", name] => patches = read_patches(&path.with_file_name(name))?,
                    ["p", _, patch, x, y] => {
                        let patch =
                            patches.get(number::<usize>(patch)?).context("no such patch")?;
                        scenario
                            .commands
                            .push(Command::Patch((number(x)?, number(y)?), Map::clone(patch)));
                    }
                    ["q", _, ref fields @ ..] => {
                        scenario.commands.push(Command::Ask(Query::from_fields(fields)?))
                    }
                    ["version" | "cost" | "commands", ..] => {}
                    _ => bail!("`{line}` is not a line of a dynamic scenario"),
                }
            }
            Ok(scenario)
        })
    }

    /// The queries, in order.
    pub fn queries(&self) -> impl Iterator<Item = &Query> {
        self.commands.iter().filter_map(|command| match command {
            Command::Ask(query) => Some(query),
            Command::Patch(..) => None,
        })
    }

    /// Plays it on a new grid, with diagonals that cut no corner, and gives each query's cost.
    pub fn play(&self, weights: (u32, u32)) -> Result<Vec<i64>> {
        let grid = Grid::new()?;
        grid.set_box((0, 0), self.size, GW_PROPERTY_REGISTERED, 1)?;
        let mut walker = Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, weights))?;
        let (mut costs, mut blocked) = (Vec::new(), Vec::new());
        for command in &self.commands {
            match command {
                Command::Patch(corner, patch) => {
                    blocked.clear();
                    blocked.extend(patch.costs.iter().map(|&cost| i32::from(cost == 0)));
                    grid.load(*corner, (patch.width, patch.height), GW_PROPERTY_BLOCKED, &blocked)?;
                }
                Command::Ask(query) => costs.push(walker.find(query.from, query.to)?.cost),
            }
        }
        Ok(costs)
    }

    /// A town in which a building goes up or comes down between queries, which list no length.
    pub fn generate(side: i32, queries: usize, rng: &mut Rng) -> Self {
        let mut map = generate::town(side, rng);
        let mut commands = vec![Command::Patch((0, 0), map.clone())];
        for _ in 0..queries {
            let corner = (rng.i32(0..side - 24), rng.i32(0..side - 24));
            let patch = Map::filled(rng.i32(1..24), rng.i32(1..24), rng.u8(0..2));
            map.paste(corner, &patch);
            commands.push(Command::Patch(corner, patch));
            commands
                .extend(generate::queries(&map, 1, rng, |_| true).into_iter().map(Command::Ask));
        }
        Self { size: (side, side), commands }
    }
}

fn read_patches(path: &Path) -> Result<Vec<Map>> {
    read_lines(path, |lines| {
        let (mut lines, mut patches) = (lines.peekable(), Vec::new());
        while lines.peek().is_some() {
            patches.push(Map::from_lines(&mut lines)?);
        }
        Ok(patches)
    })
}
