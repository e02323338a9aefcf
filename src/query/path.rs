//! The route between two cells.

use super::{Outcome, Route};
use crate::error::Result;
use crate::geometry::{AxisOrder, Cell, Direction, Leg, Moves, Point};
use crate::rules::is_open;
use crate::search::{
    Halt, JumpSearch, OneGoal, Scratch, ScratchPool, StepSearch, Target, Terrain, greedy_route,
    trace_back,
};

/// The choices of one request for a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathOptions {
    /// Which L a route without diagonals is, whenever that L is legal and cheapest.
    pub order: AxisOrder,
    /// Takes the route of the `GridSelectionHelper` script, which need not be the cheapest.
    pub greedy: bool,
    /// Lets the route step off a start that is not open, to any open neighbour.
    pub any_start: bool,
}

pub(crate) fn find_path(
    terrain: &Terrain,
    pool: &ScratchPool,
    (start, goal): (Cell, Cell),
    options: &PathOptions,
    route: &mut Route,
) -> Result<()> {
    let (plane, frame) = (terrain.grid.plane(), terrain.frame);
    let (from, to) = (plane.point(start), plane.point(goal));
    let open = |point| frame.locate(point).is_some_and(|index| is_open(terrain.grid, index));
    route.reset(plane, start);
    if !open(from) && !options.any_start {
        route.fail(Outcome::StartNotOpen);
    } else if !open(to) {
        route.fail(Outcome::GoalNotOpen);
    } else if !open(from) {
        let elbow = options.order.elbow(from, to, terrain.tables.rules.has_diagonals());
        let preferred = Direction::toward(from, elbow).or(Direction::toward(from, to));
        let others = terrain.tables.rules.directions() & !preferred.map_or(Moves::NONE, Moves::of);
        let mut rest = Route::default();
        for direction in preferred.into_iter().chain(others.iter()) {
            let Some(next) = from.neighbour(direction).filter(|&next| open(next)) else { continue };
            find_path(terrain, pool, (plane.cell(next, start), goal), options, &mut rest)?;
            let cost = rest.cost + terrain.step_cost(direction, frame.index(frame.site(next)));
            route.expanded += rest.expanded;
            if !rest.is_empty() && (route.is_empty() || cost < route.cost) {
                route.line.set([from].into_iter().chain(rest.line.corners().iter().copied()))?;
                route.succeed(rest.outcome, cost)?;
            }
        }
    } else {
        between_sites(terrain, pool, (frame.site(from), frame.site(to)), options, route)?;
        route.line.translate(|site| frame.point(site));
    }
    Ok(())
}

fn between_sites(
    terrain: &Terrain,
    pool: &ScratchPool,
    (start, goal): (Point, Point),
    options: &PathOptions,
    route: &mut Route,
) -> Result<()> {
    if options.greedy {
        return pool.lend(|scratch| {
            let cost = greedy_route(terrain, (start, goal), scratch, &mut route.line)?;
            route.expanded = scratch.search.expanded;
            cost.map_or(Ok(()), |cost| route.succeed(Outcome::Found, cost))
        });
    }
    let target = OneGoal::new(terrain, goal);
    let least = target.estimate(terrain.start_node(start));
    let diagonals = terrain.tables.rules.has_diagonals();
    let other_elbow = options.order.elbow(goal, start, diagonals);
    let mut bound = u64::MAX;
    for elbow in [options.order.elbow(start, goal, diagonals), other_elbow] {
        if let Some(cost) = cost_along(terrain, [start, elbow, goal]).filter(|&cost| cost < bound) {
            bound = cost;
            route.line.set([start, elbow, goal])?;
            route.succeed(Outcome::Found, cost)?;
            if cost == least {
                return Ok(());
            }
        }
    }
    pool.lend(|scratch| search(terrain, scratch, start, target, bound, route))
}

fn cost_along(terrain: &Terrain, [start, elbow, goal]: [Point; 3]) -> Option<u64> {
    let (mut index, mut cost) = (terrain.frame.index(start), 0);
    for leg in [Leg::between(start, elbow), Leg::between(elbow, goal)].into_iter().flatten() {
        for _ in 0..leg.steps {
            if !terrain.tables.moves[index].has(leg.direction) {
                return None;
            }
            index = terrain.frame.beside(index, leg.direction);
            cost += terrain.step_cost(leg.direction, index);
        }
    }
    Some(cost)
}

fn search(
    terrain: &Terrain,
    scratch: &mut Scratch,
    start: Point,
    target: impl Target,
    bound: u64,
    route: &mut Route,
) -> Result<()> {
    let node = terrain.start_node(start);
    let seed = (node, target.estimate(node));
    scratch.search.start(terrain.frame.len(), seed, terrain.least_step(), bound)?;
    let weights = terrain.tables.rules.weights;
    let tied = terrain.tables.rules.has_diagonals() && weights.diagonal() == 2 * weights.straight();
    if tied || option_env!("STEP").is_some() {
        let mut problem = StepSearch { terrain: *terrain, target };
        if let Halt::Found(end) = scratch.search.run(&mut problem, u64::MAX)? {
            trace_back(terrain, &scratch.search.labels, end.site(), &mut route.line)?;
            route.succeed(Outcome::Found, end.cost)?;
        }
    } else {
        let (search, parents) = scratch.with_parents(terrain.frame)?;
        let mut problem = JumpSearch::new(*terrain, target, parents);
        if let Halt::Found(end) = search.run(&mut problem, u64::MAX)? {
            problem.trace_back(start, end.site(), &mut route.line)?;
            route.succeed(Outcome::Found, end.cost)?;
        }
    }
    route.expanded = scratch.search.expanded;
    Ok(())
}
