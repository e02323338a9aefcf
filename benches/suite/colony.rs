//! Whole ticks of a colony game, with each way of preparing, beside an earlier plugin.

use anyhow::{Result, ensure};
use support::client::c_cells;
use support::colony::{Colony, Edit, SIDE, Tick};
use support::map::Map;

use crate::Arguments;
use crate::baseline::Baseline;
use crate::plugin::{Plugin, World};
use crate::timing::{heading, once, row};

const TICKS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Preparing {
    Never,
    Once,
    /// In full at the start, and then with this budget after each tick's edits. 0 is no limit.
    EachTick(u32),
}

const WAYS: [Preparing; 5] = [
    Preparing::Never,
    Preparing::Once,
    Preparing::EachTick(25_000),
    Preparing::EachTick(250_000),
    Preparing::EachTick(0),
];

pub fn run(arguments: &Arguments) -> Result<()> {
    let (linked, released) =
        (Plugin::linked(), arguments.released.as_deref().map(Plugin::load).transpose()?);
    let (mut colony, founding) = Colony::found(arguments.seed);
    let mut games = Vec::new();
    for plugin in [&linked].into_iter().chain(&released) {
        for way in WAYS {
            games.push(Game::new(plugin, way, &founding)?);
        }
    }
    for number in 0..TICKS {
        let tick = colony.tick();
        let costs = games.iter_mut().map(|game| game.play(&tick)).collect::<Result<Vec<_>>>()?;
        ensure!(
            costs.iter().all(|it| *it == costs[0]),
            "costs differ between games in tick {number}"
        );
        ensure!(
            number % 10 != 0 || agrees_with_baseline(&colony.map(), &tick, &costs[0]),
            "a cost is not the baseline's in tick {number}"
        );
    }

    let (ours, theirs) = games.split_at(WAYS.len());
    let best = theirs.iter().map(|game| game.mean()[0]).min_by(f64::total_cmp);
    let title =
        format!("A 250×250 colony, 8-way, over {TICKS} ticks of 100 routes and 20 nearest items");
    report(&title, ours, best);
    if best.is_some() {
        report("The same colony in the released plugin", theirs, best);
    }
    Ok(())
}

/// Checks the first ten routes and the first errand.
fn agrees_with_baseline(map: &Map, tick: &Tick, costs: &[Option<i64>]) -> bool {
    let baseline = Baseline::new(map, true);
    let items = tick.items.iter().filter(|&&item| map.cost(item) > 0);
    let nearest = items.filter_map(|&item| baseline.route_cost(tick.errands[0], item)).min();
    let mut routes = tick.routes.iter().zip(costs).take(10);
    routes.all(|(query, &cost)| baseline.route_cost(query.from, query.to) == cost)
        && nearest == costs[tick.routes.len()]
}

fn report(title: &str, games: &[Game], released_best: Option<f64>) {
    let parts = ["Edits", "Preparing", "Queries"];
    let mut columns =
        [&["Prepared", "Mean tick, µs"], &parts[..], &["Worst tick, µs"], &parts].concat();
    columns.push("Ticks that end `Prepared`, %");
    columns.extend(released_best.map(|_| "× the released plugin's best"));
    heading(title, &columns);
    for game in games {
        let mut figures = [game.mean(), game.worst()].concat();
        figures.push(100.0 * game.prepared_ticks as f64 / TICKS as f64);
        figures.extend(released_best.map(|best| best / game.mean()[0]));
        let name = match game.way {
            Preparing::Never => "Never".to_owned(),
            Preparing::Once => "Once".to_owned(),
            Preparing::EachTick(0) => "In full each tick".to_owned(),
            Preparing::EachTick(budget) => format!("`Prepare({budget})` each tick"),
        };
        row(&name, &figures);
    }
}

/// The colony in one plugin, prepared in one way.
struct Game<'a> {
    world: World<'a>,
    way: Preparing,
    /// The microseconds of each whole tick, and of its edits, preparing and queries. A repair that
    /// an edit puts off counts under the call that does it.
    times: Vec<[f64; 4]>,
    prepared_ticks: usize,
}

impl<'a> Game<'a> {
    fn new(plugin: &'a Plugin, way: Preparing, founding: &[Edit]) -> Result<Self> {
        let mut game =
            Self { world: World::new(plugin, SIDE)?, way, times: Vec::new(), prepared_ticks: 0 };
        game.edit(founding)?;
        if way != Preparing::Never {
            game.world.prepare(0)?;
        }
        // Building the tables belongs to loading, not to the first tick.
        game.world.find((0, 0), (SIDE - 1, SIDE - 1))?;
        Ok(game)
    }

    fn edit(&self, edits: &[Edit]) -> Result<()> {
        edits
            .iter()
            .try_for_each(|it| self.world.set_box(it.corner, it.size, it.property, it.value.into()))
    }

    /// Gives the cost of each route, and then of each errand.
    fn play(&mut self, tick: &Tick) -> Result<Vec<Option<i64>>> {
        let items = c_cells(&tick.items);
        let mut costs = Vec::with_capacity(tick.routes.len() + tick.errands.len());
        let (edits, ()) = once(|| self.edit(&tick.edits))?;
        let preparing = match self.way {
            Preparing::EachTick(budget) => once(|| self.world.prepare(budget))?.0,
            Preparing::Never | Preparing::Once => 0.0,
        };
        let (queries, ()) = once(|| {
            for query in &tick.routes {
                costs.push(self.world.find(query.from, query.to)?);
            }
            for &from in &tick.errands {
                costs.push(self.world.find_nearest(from, &items)?);
            }
            Ok(())
        })?;
        self.times.push([edits + preparing + queries, edits, preparing, queries]);
        self.prepared_ticks += usize::from(self.world.is_prepared()?);
        Ok(costs)
    }

    fn mean(&self) -> [f64; 4] {
        std::array::from_fn(|part| self.times.iter().map(|it| it[part]).sum::<f64>() / TICKS as f64)
    }

    fn worst(&self) -> [f64; 4] {
        self.times.iter().copied().max_by(|a, b| a[0].total_cmp(&b[0])).unwrap_or_default()
    }
}
