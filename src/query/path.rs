//! A request for a route: its outcomes, and the searches that it takes.

use super::algorithm::Attempt;
use super::goals::Goals;
use super::{Outcome, PathOptions, Route, Slice};
use crate::error::Result;
use crate::geometry::{Cell, Moves, Point, Rect};
use crate::search::{
    Beacons, GOAL, MarkedGoals, Marks, NO_STOPPING, Nearest, OneGoal, PointTree, Scratch, Terrain,
    TurnPrice, greedy_route,
};

/// Finds a cheapest route to any of `goals`.
pub(crate) fn find_path(
    terrain: &Terrain,
    scratch: &mut Scratch,
    (start, goals): (Cell, &[Cell]),
    options: &PathOptions,
    slice: &mut Slice,
    route: &mut Route,
) -> Result<()> {
    options.check(goals.len())?;
    let plane = terrain.grid.plane();
    let (from, goals) = (plane.point(start), Goals { terrain, cells: goals, options });
    route.reset(plane, start, options.form);
    match terrain.open_site(from) {
        None if !options.any_start => route.fail(Outcome::StartNotOpen),
        _ if options.greedy => greedy(&goals, scratch, from, route)?,
        None => step_off(&goals, scratch, start, route)?,
        Some(site) => from_site(&goals, scratch, (from, site), slice, route)?,
    }
    route.goal = route.line.corners().last().and_then(|&end| match route.outcome {
        Outcome::Found => goals.met_at(end),
        _ => goals.nearest_to(end).map(|(_, goal)| goal),
    });
    Ok(())
}

fn greedy(goals: &Goals, scratch: &mut Scratch, from: Point, route: &mut Route) -> Result<()> {
    let Some(goal) = goals.points().find_map(|goal| goals.terrain.open_site(goal)) else {
        route.fail(Outcome::GoalNotOpen);
        return Ok(());
    };
    if let Some(cost) =
        greedy_route(goals.terrain, (from, goal), &mut scratch.search, &mut route.line)?
    {
        route.succeed(Outcome::Found, cost);
    }
    route.expanded = scratch.search.expanded;
    Ok(())
}

/// The best of the routes from each open neighbour of a start that is not open itself.
fn step_off(goals: &Goals, scratch: &mut Scratch, start: Cell, route: &mut Route) -> Result<()> {
    let Goals { terrain, options, .. } = *goals;
    let (plane, rules) = (terrain.grid.plane(), terrain.tables.rules);
    let from = plane.point(start);
    // A tie goes to the first step of the open-ground route.
    let preferred = goals
        .points()
        .next()
        .and_then(|to| options.order.first_step(from, to, rules.has_diagonals()));
    let others = rules.directions() & !preferred.map_or(Moves::NONE, Moves::of);
    if options.within == 0 && goals.points().all(|goal| terrain.open_site(goal).is_none()) {
        route.fail(Outcome::GoalNotOpen);
    }

    let (mut rest, mut best, mut is_cut_short) = (Route::default(), None, false);
    let first_step = |direction| terrain.step_off(from, direction);
    for (next, step) in preferred.into_iter().chain(others.iter()).filter_map(first_step) {
        if options.max_cost.is_some_and(|limit| limit < step) {
            if best.is_none() && route.outcome == Outcome::Unreachable {
                route.fail(Outcome::LimitReached);
            }
            continue;
        }
        let max_cost = options.max_cost.map(|limit| limit - step);
        let max_expanded = options.max_expanded.map(|limit| limit.saturating_sub(route.expanded));
        let onward =
            Goals { options: &PathOptions { max_cost, max_expanded, ..*options }, ..*goals };
        rest.reset(plane, start, options.form);
        from_site(&onward, scratch, (from, next), &mut Slice::whole(), &mut rest)?;
        route.expanded += rest.expanded;
        is_cut_short |= max_expanded == Some(rest.expanded)
            && matches!(rest.outcome, Outcome::Partial | Outcome::LimitReached);
        let Some(&end) = rest.line.corners().last() else {
            if best.is_none() && rest.outcome != Outcome::Unreachable {
                route.fail(rest.outcome);
            }
            continue;
        };
        let shortfall = goals.nearest_to(end).filter(|_| rest.outcome == Outcome::Partial);
        let rank = (shortfall.map(|(distance, _)| distance), step + rest.cost);
        if best.is_none_or(|best| rank < best) {
            best = Some(rank);
            route.line.set([from].into_iter().chain(rest.line.corners().iter().copied()))?;
            route.succeed(rest.outcome, step + rest.cost);
        }
    }
    // A neighbour that was not searched to the end may have had a cheaper route.
    match (is_cut_short, options.partial) {
        (true, true) => route.outcome = Outcome::Partial,
        (true, false) => route.fail(Outcome::LimitReached),
        (false, _) => {}
    }
    Ok(())
}

/// The route from the site `start`, for a unit that now stands on the point `origin`.
fn from_site(
    goals: &Goals,
    scratch: &mut Scratch,
    (origin, start): (Point, Point),
    slice: &mut Slice,
    route: &mut Route,
) -> Result<()> {
    let Goals { terrain, options, .. } = *goals;
    terrain.mark_units(&mut scratch.marks, options.units(), Some(origin))?;
    if goals.met_at(terrain.frame.point(start)).is_some() && goals.may_stop(start, &scratch.marks) {
        route.succeed(Outcome::Found, 0);
        route.line.set([start])?;
    } else {
        search_from(goals, scratch, start, slice, route)?;
    }
    route.line.translate(|site| terrain.frame.point(site));
    Ok(())
}

/// Leaves the route's line in sites.
fn search_from(
    goals: &Goals,
    Scratch { search, marks, .. }: &mut Scratch,
    start: Point,
    slice: &mut Slice,
    route: &mut Route,
) -> Result<()> {
    let Goals { terrain, options, .. } = *goals;
    let ruler = terrain.least_ruler();
    let turns = TurnPrice::new(terrain, options.turn_cost, options.fewest_turns)?;
    let mut attempt = Attempt { terrain, options, turns, search, slice, start, route };

    if let ([goal], 0, false) = (goals.cells, options.within, options.partial)
        && marks.is_empty()
    {
        let Some(site) = terrain.open_site(terrain.grid.plane().point(*goal)) else {
            attempt.route.fail(Outcome::GoalNotOpen);
            return Ok(());
        };
        if terrain.connects(start, site) && !attempt.straight_to(site, marks)? {
            attempt.cheapest_to(site, OneGoal { site, ruler }, marks)?;
        }
        return Ok(());
    }

    let ends = goals.mark(start, marks)?;
    if !ends.any_open && options.within == 0 {
        attempt.route.fail(Outcome::GoalNotOpen);
    }
    let wants_partial = options.partial && !goals.cells.is_empty();
    // A search that may be cut short has to watch for the nearest cell as it goes.
    if !(wants_partial && options.max_expanded.is_some()) {
        let target = MarkedGoals { marks, beacons: ends.beacons, ruler };
        let is_settled = if ends.connected.area() == 1 {
            attempt.cheapest_to(ends.connected.min, target, marks)?
        } else if !ends.connected.is_empty() {
            attempt.cheapest(target, marks, Outcome::Found)?
        } else {
            wants_partial && to_nearest_connected(goals, &mut attempt, marks)?
        };
        if is_settled {
            return Ok(());
        }
    }
    if wants_partial {
        let mut beacons = ends.beacons;
        if ends.connected.is_empty() {
            goals.points().for_each(|goal| beacons.add(Rect::at(terrain.frame.nearest_site(goal))));
        }
        let tree = goals.tree()?;
        let shortfall = |site, limit| match (&tree, terrain.frame.point(site)) {
            (Some(tree), point) => tree.distance(Rect::at(point), limit),
            (None, point) => goals.nearest_to(point).map(|(distance, _)| distance),
        };
        attempt.closest(MarkedGoals { marks, beacons, ruler }, shortfall)?;
    }
    Ok(())
}

/// Searches for the free cells among those that connected areas name as nearest the goals.
fn to_nearest_connected(goals: &Goals, attempt: &mut Attempt, marks: &mut Marks) -> Result<bool> {
    let mut sites = nearest_connected(goals, attempt.start)?;
    sites.retain(|&site| !marks.has(site, NO_STOPPING));
    if sites.is_empty() {
        return Ok(false);
    }
    let (mut beacons, ruler) = (Beacons::default(), goals.terrain.least_ruler());
    for site in sites {
        marks.add(goals.terrain.frame, site, GOAL)?;
        beacons.add(Rect::at(site));
    }
    let is_settled =
        attempt.cheapest(MarkedGoals { marks, beacons, ruler }, marks, Outcome::Partial);
    marks.remove(GOAL);
    is_settled
}

/// The sites connected to `start` that lie nearest any goal.
fn nearest_connected(goals: &Goals, start: Point) -> Result<Vec<Point>> {
    let terrain = goals.terrain;
    let (frame, areas) = (terrain.frame, &terrain.tables.areas);
    let Some(area) = areas.at(frame, start) else { return Ok(vec![start]) };
    let mut nearest =
        Nearest::within(goals.nearest_to(frame.point(start)).map_or(0, |(distance, _)| distance));
    let region = areas.around(frame, area)?;
    let may_hold = |tile| areas.in_tile(tile).contains(&area);
    let wanted = |site| areas.at(frame, site) == Some(area);
    // Among many goals, one look around them all finds which are worth a look of their own.
    let mut closest = None;
    if let Some(tree) = goals.tree()? {
        let measure = |rect, limit| tree.distance(rect, limit);
        nearest.look_in(frame, region, measure, may_hold, wanted)?;
        let points = nearest.sites.drain(..).map(|site| frame.point(site));
        closest = Some(PointTree::new(terrain.tables.rules.ruler(), points)?);
    }
    for goal in goals.points() {
        if closest.as_ref().is_none_or(|it| it.distance(Rect::at(goal), nearest.distance).is_some())
        {
            nearest.look(terrain, (goal, region), may_hold, wanted)?;
        }
    }
    Ok(nearest.sites)
}
