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
use crate::search::{Context, Search, Visited};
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
    let mut enter = |node: NodeId, ranks: &mut Visited| -> Result<Visit> {
        reached += 1;
        let is_start = ranks.labels.get(node) == UNSEEN_START;
        ranks.labels.set(node, u64::from(reached));
        let (moves, mut least_rank, mut untried) =
            (cursor.moves(ranks.point(node)) & joining, reached, Moves::NONE);
        // With no branch. Those that are ranked later lie in its own branch, and lower nothing.
        for (next, way) in ranks.around::<WAYS>(node, moves)?.into_iter().zip(Direction::ALL) {
            let rank = ranks.labels.get(next);
            let is_ranked = (rank != UNSEEN_START) & (rank < reached.into());
            untried |= Moves::of(way).when(moves.has(way) & !is_ranked);
            least_rank = least_rank.min(select_unpredictable(
                moves.has(way) & is_ranked,
                rank as u32,
                reached,
            ));
        }
        Ok(Visit { node, least_rank, untried, branch_has_start: is_start, is_cut: is_start })
    };
    let (mut trail, mut cuts, mut visit) =
        (Vec::new(), Vec::new(), enter(ranks.node(goal)?, ranks)?);
    loop {
        if let Some(direction) = visit.untried.iter().next() {
            visit.untried = visit.untried & !Moves::of(direction);
            let next = ranks.step(visit.node, direction)?;
            if matches!(ranks.labels.cost(next), None | Some(UNSEEN_START)) {
                trail.try_push(visit)?;
                visit = enter(next, ranks)?;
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
    }
}
