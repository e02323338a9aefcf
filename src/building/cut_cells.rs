//! Every cell that all routes from a start to a goal need, by Hopcroft and Tarjan's depth-first
//! search for articulation points. A large agent needs `wide_cuts.rs` instead.
//!
//! It follows only the joining steps. Blocking a cell also removes diagonals that pass it, but
//! only under rules where a diagonal has a legal way round, and so joins nothing new.

use std::hint::select_unpredictable;

use super::wide_cuts::find_wide_cuts;
use crate::error::Result;
use crate::geometry::{Body, Cell, Direction, Moves, Point};
use crate::memory::TryGrow;
use crate::search::{Context, Labels, Search, Visited};
use crate::storage::NodeId;

/// Where building would cut starts off from a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CutCells {
    /// Each cell that, blocked alone, would take the last route from some start. That includes all
    /// that the agent covers on the goal and on those starts. They run row by row, and carry the
    /// first start's third coordinate.
    pub cells: Vec<Cell>,
    /// How many starts have no route as it is. They add no cells.
    pub stranded: usize,
}

/// In place of a rank, for a start that the search has not reached.
const UNSEEN_START: u64 = 0;

/// A cell on the search's way down from the goal. Its *branch* is all that was reached through it.
#[derive(Clone, Copy)]
struct Visit {
    node: NodeId,
    /// The least rank that one step from its branch reaches.
    least_rank: u32,
    untried: Moves,
    branch_has_start: bool,
    is_cut: bool,
}

impl Visit {
    /// Gives a node its rank, and reads those of its neighbours with no branch. Any that are ranked
    /// later lie in its own branch, and lower nothing.
    #[inline(always)]
    fn enter<const WAYS: usize>(
        ranks: &mut Labels,
        (node, rank): (NodeId, u32),
        (around, moves): ([NodeId; WAYS], Moves),
    ) -> Self {
        let is_start = ranks.get(node) == UNSEEN_START;
        ranks.set(node, rank.into());
        let (mut least_rank, mut untried) = (rank, moves);
        for (next, way) in around.into_iter().zip(Direction::ALL) {
            let other = ranks.get(next);
            let is_ranked = moves.has(way) & (other != UNSEEN_START) & (other < rank.into());
            untried = untried & !Moves::of(way).when(is_ranked);
            least_rank = least_rank.min(select_unpredictable(is_ranked, other as u32, rank));
        }
        Self { node, least_rank, untried, branch_has_start: is_start, is_cut: is_start }
    }
}

pub(crate) fn find_cut_cells(
    context: &Context,
    search: &mut Search,
    starts: &[Cell],
    goal: Cell,
) -> Result<CutCells> {
    let mut found = CutCells { cells: Vec::new(), stranded: starts.len() };
    let Some((goal, joined)) = joined_starts(context, starts, goal) else { return Ok(found) };
    let mut ranks = search.visited(context.tables.open_count().into())?;
    let mut joined = joined.inspect(|_| found.stranded -= 1);
    let mut cuts = if context.tables.fit.body == Body::ONE_CELL {
        joined.try_for_each(|start| ranks.set(start, UNSEEN_START).map(drop))?;
        match context.tables.rules.joining() {
            Moves::SIDES => descend::<4>(context, goal, &mut ranks)?,
            _ => descend::<8>(context, goal, &mut ranks)?,
        }
    } else {
        find_wide_cuts(context, (joined, goal), &mut ranks)?
    };
    cuts.sort_unstable_by_key(|point| point.by_rows());
    found.cells.try_reserve_exact(cuts.len())?;
    found.cells.extend(cuts.into_iter().map(|point| context.plane().cell(point, starts[0])));
    Ok(found)
}

/// The goal and the starts that have a route to it, if any has.
pub(super) fn joined_starts(
    context: &Context,
    starts: &[Cell],
    goal: Cell,
) -> Option<(Point, impl Iterator<Item = Point>)> {
    let (components, goal) = (&context.tables.components, context.point(goal));
    let (component, starts) =
        (components.at(goal)?, starts.iter().map(|&start| context.point(start)));
    let mut joined =
        starts.filter(move |&start| components.at(start) == Some(component)).peekable();
    joined.peek()?;
    Some((goal, joined))
}

/// Ranks the cells in the order that it reaches them, by the first so many directions, and gives the
/// cut ones.
fn descend<const WAYS: usize>(
    context: &Context,
    goal: Point,
    ranks: &mut Visited,
) -> Result<Vec<Point>> {
    let (cursor, joining, mut reached) = (context.cursor(goal), context.tables.rules.joining(), 0);
    let (mut trail, mut cuts, mut node) = (Vec::new(), Vec::new(), ranks.node(goal)?);
    'down: loop {
        reached += 1;
        let moves = cursor.moves(ranks.point(node)) & joining;
        let around = ranks.around::<WAYS>(node, moves)?;
        let mut visit = Visit::enter(ranks.labels, (node, reached), (around, moves));
        // A branch for each way lets the processor run ahead, as most steps repeat the last.
        for (next, way) in around.into_iter().zip(Direction::ALL) {
            if visit.untried.has(way) {
                trail.try_push(Visit { untried: visit.untried & !Moves::of(way), ..visit })?;
                node = next;
                continue 'down;
            }
        }
        // Back up the trail, as far as a cell that leads to a new one.
        node = loop {
            if let Some(direction) = visit.untried.iter().next() {
                visit.untried = visit.untried & !Moves::of(direction);
                let next = ranks.step(visit.node, direction)?;
                if matches!(ranks.labels.cost(next), None | Some(UNSEEN_START)) {
                    break next;
                }
                continue;
            }
            if visit.is_cut {
                cuts.try_push(ranks.point(visit.node))?;
            }
            let Some(parent) = trail.pop() else { return Ok(cuts) };
            let child = std::mem::replace(&mut visit, parent);
            let has_way_round = u64::from(child.least_rank) < ranks.labels.get(visit.node);
            visit.is_cut |= child.branch_has_start && !has_way_round;
            visit.branch_has_start |= child.branch_has_start;
            visit.least_rank = visit.least_rank.min(child.least_rank);
        };
        trail.try_push(visit)?;
    }
}
