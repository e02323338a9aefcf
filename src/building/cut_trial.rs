//! Whether planned cells and walls would cut a start off.
//!
//! Floods spread in turn from each cell that would lose a step, and merge where they meet. Once only
//! one still spreads, it is sure to reach all that is left. So a trial costs the way round the plan,
//! or the smaller side of the cut, as in Even and Shiloach (1981).

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::cut_cells::joined_starts;
use crate::derived::Tables;
use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves, Point, Rect};
use crate::grid::Edge;
use crate::memory::TryGrow;
use crate::rules::Gaps;
use crate::search::{Context, Search, Visited};
use crate::storage::NodeId;

/// The label of an anchor that the plan closes. Any other is the number of a flood, plus one.
const CLOSED: u64 = 0;

/// For each cell from which a planned wall may take a step, its own sides that get one.
type PlannedWalls = FxHashMap<Point, Moves>;

/// Whether a start that has a route would have none, with `cells` blocked and `edges` walled.
pub(crate) fn would_cut(
    context: &Context,
    search: &mut Search,
    (starts, goal): (&[Cell], Cell),
    cells: &[Cell],
    edges: &[Edge],
) -> Result<bool> {
    edges.iter().try_for_each(|edge| edge.on(context.plane()).map(drop))?;
    let Some((goal, joined)) = joined_starts(context, starts, goal) else { return Ok(false) };
    let (walls, components) = (plan_walls(context, edges)?, &context.tables.components);
    let mut visited = search.visited(context.tables.open_count().into())?;
    let is_joined = |&point: &Point| components.at(point) == components.at(goal);
    let closed = || closed_anchors(context, cells, edges).filter(is_joined);
    closed().try_for_each(|point| visited.set(point, CLOSED).map(drop))?;

    let mut floods =
        Floods { visited, floods: Vec::new(), waiting: VecDeque::new(), ends: 0, spreading: 0 };
    for point in joined.chain([goal]) {
        let Some(flood) = floods.seed(point)? else { return Ok(true) };
        floods.ends += 1 - std::mem::replace(&mut floods.floods[flood].ends, 1);
    }
    let old_steps = |point| context.moves(point) & context.tables.rules.joining();
    let steps = |point| joining_steps(context, &walls, point);
    let beside_closed =
        closed().flat_map(|point| old_steps(point).iter().map(move |way| point.moved(way, 1)));
    let losing_a_step =
        walls.keys().copied().filter(is_joined).filter(|&it| steps(it) != old_steps(it));
    for point in beside_closed.chain(losing_a_step) {
        if let Some(flood) = floods.seed(point)?
            && !std::mem::replace(&mut floods.floods[flood].meets_plan, true)
        {
            floods.spreading += 1;
        }
    }
    floods.part_the_ends(steps)
}

#[derive(Clone, Copy)]
struct Flood {
    /// Its own number, until it is merged.
    merged_into: usize,
    /// How many of its cells are waiting.
    front: u32,
    /// How many starts and goals it has.
    ends: u32,
    meets_plan: bool,
}

struct Floods<'a> {
    visited: Visited<'a>,
    floods: Vec<Flood>,
    waiting: VecDeque<NodeId>,
    ends: u32,
    /// How many floods that meet the plan have a front. The rest will run into one of those.
    spreading: usize,
}

impl Floods<'_> {
    /// The flood that starts at a cell, unless that is closed.
    fn seed(&mut self, point: Point) -> Result<Option<usize>> {
        let node = self.visited.node(point)?;
        if let Some(label) = self.visited.labels.cost(node) {
            return Ok((label != CLOSED).then(|| label as usize - 1));
        }
        let flood = self.floods.len();
        self.floods.try_push(Flood { merged_into: flood, front: 0, ends: 0, meets_plan: false })?;
        self.claim(node, flood).map(|()| Some(flood))
    }

    /// Spreads until it is known whether some ends are apart from the others.
    fn part_the_ends(mut self, steps: impl Fn(Point) -> Moves) -> Result<bool> {
        while self.spreading > 1
            && let Some(node) = self.waiting.pop_front()
        {
            let flood = self.flood_of(self.visited.labels.get(node));
            for way in steps(self.visited.point(node)).iter() {
                let next = self.visited.step(node, way)?;
                match self.visited.labels.cost(next) {
                    None => self.claim(next, flood)?,
                    Some(label) if label == CLOSED || label == flood as u64 + 1 => {}
                    Some(label) => self.merge(label, flood),
                }
            }
            let Flood { front, ends, meets_plan, .. } = &mut self.floods[flood];
            *front -= 1;
            if *ends == self.ends || *front == 0 && *ends > 0 {
                return Ok(*ends < self.ends);
            }
            self.spreading -= usize::from(*front == 0 && *meets_plan);
        }
        Ok(false)
    }

    #[inline]
    fn claim(&mut self, node: NodeId, flood: usize) -> Result<()> {
        self.visited.labels.set(node, flood as u64 + 1);
        self.floods[flood].front += 1;
        self.waiting.try_reserve(1)?;
        self.waiting.push_back(node);
        Ok(())
    }

    fn merge(&mut self, label: u64, into: usize) {
        let flood = self.flood_of(label);
        if flood != into {
            self.floods[flood].merged_into = into;
            let (merged, into) = (self.floods[flood], &mut self.floods[into]);
            self.spreading -= usize::from(merged.meets_plan && into.meets_plan);
            into.front += merged.front;
            into.ends += merged.ends;
            into.meets_plan |= merged.meets_plan;
        }
    }

    #[inline]
    fn flood_of(&mut self, label: u64) -> usize {
        let mut flood = label as usize - 1;
        while self.floods[flood].merged_into != flood {
            let further = self.floods[self.floods[flood].merged_into].merged_into;
            (self.floods[flood].merged_into, flood) = (further, further);
        }
        flood
    }
}

/// The anchors from which the agent would cover one of `cells`, or both cells of one of `edges`.
/// Some may come twice.
fn closed_anchors(
    context: &Context,
    cells: &[Cell],
    edges: &[Edge],
) -> impl Iterator<Item = Point> {
    let over = move |cell| context.tables.fit.body.anchors_over(Rect::at(context.point(cell)));
    let astride = edges.iter().map(move |edge| over(edge.cell).intersection(over(edge.neighbour)));
    cells.iter().map(move |&cell| over(cell)).chain(astride).flat_map(Rect::points)
}

fn plan_walls(context: &Context, edges: &[Edge]) -> Result<PlannedWalls> {
    let mut walls = PlannedWalls::default();
    for &edge in edges {
        let (point, side) = edge.on(context.plane())?;
        let ends = [(point, side), (point.moved(side, 1), side.opposite())];
        if !ends.iter().any(|&(point, _)| context.cells().cell(point).is_registered()) {
            continue;
        }
        for (point, side) in ends {
            // An anchor has the walls of all that it covers.
            for anchor in context.tables.fit.body.anchors_over(Rect::at(point)).points() {
                walls.try_reserve(5)?;
                *walls.entry(anchor).or_default() |= Moves::of(side);
                Direction::SIDES
                    .into_iter()
                    .for_each(|side| _ = walls.entry(anchor.moved(side, 1)).or_default());
            }
        }
    }
    Ok(walls)
}

/// The joining steps out of a cell that the planned walls leave.
#[inline]
fn joining_steps(context: &Context, walls: &PlannedWalls, point: Point) -> Moves {
    let Tables { rules, fit, .. } = context.tables;
    let steps = context.moves(point) & rules.joining();
    if !walls.contains_key(&point) {
        return steps;
    }
    let is_walled = |at, side| {
        walls.get(&at).is_some_and(|it| it.has(side)) || fit.is_walled(context.cells(), at, side)
    };
    rules.legal(steps, Gaps::around(point, is_walled))
}
