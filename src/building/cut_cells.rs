//! Every cell that all routes from a start to a goal need, by Hopcroft and Tarjan's depth-first
//! search for articulation points. A large agent needs `wide_cuts.rs` instead.
//!
//! It follows only the joining steps. Blocking a cell also removes diagonals that pass it, but
//! only under rules where a diagonal has a legal way round, and so joins nothing new.

use super::wide_cuts::find_wide_cuts;
use crate::error::Result;
use crate::geometry::{Body, Cell, Moves};
use crate::memory::TryGrow;
use crate::search::{Labels, Search, Terrain};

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
    index: u32,
    /// The least rank that one step from its branch reaches.
    least_rank: u32,
    untried: Moves,
    branch_has_start: bool,
    is_cut: bool,
}

pub(crate) fn find_cut_cells(
    terrain: &Terrain,
    search: &mut Search,
    starts: &[Cell],
    goal: Cell,
) -> Result<CutCells> {
    let (plane, frame) = (terrain.grid.plane(), terrain.frame);
    let mut found = CutCells { cells: Vec::new(), stranded: starts.len() };
    let Some((goal, joined)) = joined_starts(terrain, starts, goal) else { return Ok(found) };
    let ranks = search.fresh_labels(frame.len(), frame.len() as u64)?;
    let joined = joined.inspect(|_| found.stranded -= 1);
    let mut cuts = if terrain.tables.body == Body::ONE_CELL {
        joined.for_each(|index| ranks.set(index, UNSEEN_START));
        descend(terrain, goal, ranks)?
    } else {
        find_wide_cuts(terrain, (joined, goal), ranks)?
    };
    cuts.sort_unstable();
    found.cells.try_reserve_exact(cuts.len())?;
    let points = cuts.into_iter().map(|index| frame.point(frame.site_at(index as usize)));
    found.cells.extend(points.map(|point| plane.cell(point, starts[0])));
    Ok(found)
}

/// The index of the goal and those of the starts that have a route to it, if any has.
pub(super) fn joined_starts(
    terrain: &Terrain,
    starts: &[Cell],
    goal: Cell,
) -> Option<(usize, impl Iterator<Item = usize>)> {
    let site = |cell: &Cell| terrain.open_site(terrain.grid.plane().point(*cell));
    let goal = site(&goal)?;
    let joined = starts.iter().filter_map(site).filter(move |&start| terrain.connects(start, goal));
    let mut indices = joined.map(|start| terrain.frame.index(start)).peekable();
    indices.peek()?;
    Some((terrain.frame.index(goal), indices))
}

/// Ranks the cells in the order that it reaches them, and gives the indices of the cut ones.
fn descend(terrain: &Terrain, goal: usize, ranks: &mut Labels) -> Result<Vec<u32>> {
    let (moves, joining) = (&terrain.tables.moves, terrain.tables.rules.joining());
    let mut reached = 0;
    let mut enter = |index: usize, ranks: &mut Labels| {
        reached += 1;
        let is_start = ranks.get(index) == UNSEEN_START;
        ranks.set(index, u64::from(reached));
        Visit {
            index: index as u32,
            least_rank: reached,
            untried: moves[index] & joining,
            branch_has_start: is_start,
            is_cut: is_start,
        }
    };
    let (mut trail, mut cuts, mut visit) = (Vec::new(), Vec::new(), enter(goal, ranks));
    loop {
        if let Some(direction) = visit.untried.iter().next() {
            visit.untried = visit.untried & !Moves::of(direction);
            let next = terrain.frame.beside(visit.index as usize, direction);
            match ranks.cost(next) {
                None | Some(UNSEEN_START) => {
                    trail.try_push(visit)?;
                    visit = enter(next, ranks);
                }
                Some(rank) => visit.least_rank = visit.least_rank.min(rank as u32),
            }
            continue;
        }
        if visit.is_cut {
            cuts.try_push(visit.index)?;
        }
        let Some(parent) = trail.pop() else { return Ok(cuts) };
        let child = std::mem::replace(&mut visit, parent);
        let has_way_round = u64::from(child.least_rank) < ranks.get(visit.index as usize);
        visit.is_cut |= child.branch_has_start && !has_way_round;
        visit.branch_has_start |= child.branch_has_start;
        visit.least_rank = visit.least_rank.min(child.least_rank);
    }
}
