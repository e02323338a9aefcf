//! Large agents and terrain costs, beside a one-cell agent on a map that has them built in.

use anyhow::{Result, ensure};
use gridwright::ffi::*;
use support::client::{Grid, Walker, path_options, rules};
use support::generate;
use support::map::Map;
use support::model::Agent;

use crate::Arguments;
use crate::routes::cases;
use crate::timing::{each, geometric_mean, heading, once, row};

pub fn run(arguments: &Arguments) -> Result<()> {
    let columns = ["Agent", "Routes", "Prepared", "An edit and a step", "Making the navigator"];
    heading("Time ÷ a plain agent's on the map as this one meets it, 8-way", &columns);
    let large = Agent { size: (3, 3), ..Agent::default() };
    let priced = Agent { terrain_costs: vec![0, 1, 2, 3, 4, 5, 6, 7, 8, 9], ..Agent::default() };
    for (name, agent, cases) in [
        ("3×3", large, cases(arguments, "uniform", &generate::UNIFORM)?),
        ("With terrain costs", priced, cases(arguments, "weighted", &generate::WEIGHTED)?),
    ] {
        let ratios = cases.iter().map(|case| compare(&case.map, &agent, arguments));
        let ratios = ratios.collect::<Result<Vec<_>>>()?;
        row(name, &[0, 1, 2, 3].map(|n| geometric_mean(ratios.iter().map(|ratios| ratios[n]))));
    }
    Ok(())
}

fn compare(map: &Map, agent: &Agent, arguments: &Arguments) -> Result<[f64; 4]> {
    let mut met = map.clone();
    for at in map.cells() {
        let cost = |(x, y)| if x < map.width && y < map.height { map.cost((x, y)) } else { 0 };
        met.set(at, agent.covers(at).map(cost).min().unwrap_or(0));
    }
    let mut flat = map.clone();
    flat.costs.iter_mut().for_each(|cost| *cost = (*cost).min(1));
    let grids = [Grid::from_map(&flat)?, Grid::from_map(&met)?];
    let kinds: Vec<_> = map.costs.iter().map(|&cost| cost.into()).collect();
    grids[0].load((0, 0), (map.width, map.height), GW_PROPERTY_TERRAIN, &kinds)?;

    let rules = rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14));
    let (making, ours) = once(|| Walker::for_agent(&grids[0], rules, agent))?;
    let (making_plain, mut plain) = once(|| Walker::new(&grids[1], rules))?;
    let open: Vec<_> = met.cells().filter(|&at| met.cost(at) > 0).collect();
    let (mut rng, mut queries) = (fastrand::Rng::with_seed(arguments.seed), Vec::new());
    while queries.len() < arguments.queries.min(60) {
        let [from, to] = [(); 2].map(|()| open[rng.usize(..open.len())]);
        if plain.is_reachable(from, to)? {
            queries.push((from, to, plain.find(from, to)?.cost));
        }
    }
    let measure = |mut walker: Walker, grid: &Grid| {
        let routes = |walker: &mut Walker| {
            each(&queries, |&(from, to, cost)| {
                ensure!(walker.find(from, to)?.cost == cost, "wrong cost from {from:?} to {to:?}");
                Ok(())
            })
        };
        let edits = each(&queries, |&(from, to, _)| {
            [1, 0].into_iter().try_for_each(|blocked| {
                grid.set(from, GW_PROPERTY_BLOCKED, blocked)?;
                walker.find_with(to, to, &path_options(0)).map(drop)
            })
        })?;
        let unprepared = routes(&mut walker)?;
        walker.prepare(0)?;
        anyhow::Ok([unprepared, routes(&mut walker)?, edits])
    };
    let (ours, plain) = (measure(ours, &grids[0])?, measure(plain, &grids[1])?);
    Ok([ours[0] / plain[0], ours[1] / plain[1], ours[2] / plain[2], making / making_plain])
}
