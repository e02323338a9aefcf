//! Every cell that all routes from a start to a goal need, by Hopcroft and Tarjan's depth-first
//! search for articulation points.
//!
//! It follows only the joining steps. Blocking a cell also removes diagonals that pass it, but
//! only under rules where a diagonal has a legal way round, and so joins nothing new.

use crate::error::Result;
use crate::geometry::{Cell, Moves};
use crate::memory::{TryGrow, zeroed};
use crate::search::Terrain;

/// Where building would cut starts off from a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CutCells {
    /// Each cell that, blocked alone, would take the last route from some start. That includes the
    /// goal and those starts. They run row by row, and carry the first start's third coordinate.
    pub cells: Vec<Cell>,
    /// How many starts have no route as it is. They add no cells.
    pub stranded: usize,
}

/// In place of a rank, for a cell that the search has not reached.
const UNSEEN: u32 = 0;
const UNSEEN_START: u32 = u32::MAX;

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

pub(crate) fn find_cut_cells(terrain: &Terrain, starts: &[Cell], goal: Cell) -> Result<CutCells> {
    let (plane, frame) = (terrain.grid.plane(), terrain.frame);
    let mut found = CutCells { cells: Vec::new(), stranded: starts.len() };
    let Some((goal, joined)) = joined_starts(terrain, starts, goal) else { return Ok(found) };
    let mut ranks = zeroed(frame.len())?;
    for index in joined {
        ranks[index] = UNSEEN_START;
        found.stranded -= 1;
    }
    let mut cuts = search(terrain, goal, &mut ranks)?;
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
fn search(terrain: &Terrain, goal: usize, ranks: &mut [u32]) -> Result<Vec<u32>> {
    let (moves, joining) = (&terrain.tables.moves, terrain.tables.rules.joining());
    let mut reached = 0;
    let mut enter = |index: usize, ranks: &mut [u32]| {
        reached += 1;
        let is_start = std::mem::replace(&mut ranks[index], reached) == UNSEEN_START;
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
            match ranks[next] {
                UNSEEN | UNSEEN_START => {
                    trail.try_push(visit)?;
                    visit = enter(next, ranks);
                }
                rank => visit.least_rank = visit.least_rank.min(rank),
            }
            continue;
        }
        if visit.is_cut {
            cuts.try_push(visit.index)?;
        }
        let Some(parent) = trail.pop() else { return Ok(cuts) };
        let child = std::mem::replace(&mut visit, parent);
        let has_way_round = child.least_rank < ranks[visit.index as usize];
        visit.is_cut |= child.branch_has_start && !has_way_round;
        visit.branch_has_start |= child.branch_has_start;
        visit.least_rank = visit.least_rank.min(child.least_rank);
    }
}
