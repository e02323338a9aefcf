//! Whether planned cells and walls would cut a start off: a flood over notes laid on the grid.

use std::collections::VecDeque;

use super::cut_cells::joined_starts;
use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves};
use crate::grid::{Edge, Grid};
use crate::memory::zeroed;
use crate::rules::Gaps;
use crate::search::Terrain;

// The low four bits of a cell's note are its sides that get a wall.
/// A planned wall may take a step from this cell.
const NEAR_WALL: u8 = 0x10;
/// To be blocked, or already flooded.
const CLOSED: u8 = 0x20;
const START: u8 = 0x40;

/// Whether a start that has a route would have none, with `cells` blocked and `edges` walled.
pub(crate) fn would_cut(
    terrain: &Terrain,
    (starts, goal): (&[Cell], Cell),
    cells: &[Cell],
    edges: &[Edge],
) -> Result<bool> {
    let mut notes = note_plan(terrain.grid, cells, edges)?;
    let Some((goal, joined)) = joined_starts(terrain, starts, goal) else { return Ok(false) };
    let mut missing = 0;
    for index in joined {
        missing += usize::from(notes[index] & START == 0);
        notes[index] |= START;
    }
    let mut waiting = VecDeque::new();
    close(goal, &mut notes, &mut waiting)?;
    while let Some(index) = waiting.pop_front() {
        missing -= usize::from(notes[index] & START != 0);
        if missing == 0 {
            return Ok(false);
        }
        for direction in joining_steps(terrain, &notes, index).iter() {
            close(terrain.frame.beside(index, direction), &mut notes, &mut waiting)?;
        }
    }
    Ok(true)
}

#[inline]
fn close(index: usize, notes: &mut [u8], waiting: &mut VecDeque<usize>) -> Result<()> {
    if notes[index] & CLOSED == 0 {
        notes[index] |= CLOSED;
        waiting.try_reserve(1)?;
        waiting.push_back(index);
    }
    Ok(())
}

fn note_plan(grid: &Grid, cells: &[Cell], edges: &[Edge]) -> Result<Vec<u8>> {
    let frame = grid.frame();
    let mut notes = zeroed::<u8>(frame.len())?;
    for index in cells.iter().filter_map(|&cell| frame.locate(grid.plane().point(cell))) {
        notes[index] |= CLOSED;
    }
    for &edge in edges {
        let Some((index, side)) = grid.locate_edge(edge)? else { continue };
        for (index, side) in [(index, side), (frame.beside(index, side), side.opposite())] {
            notes[index] |= Moves::of(side).0;
            // Each of the two is beside the other. One on the border may lack a neighbour.
            for side in Direction::SIDES {
                if let Some(note) = notes.get_mut(frame.beside(index, side)) {
                    *note |= NEAR_WALL;
                }
            }
        }
    }
    Ok(notes)
}

/// The joining steps out of a cell that the planned walls leave.
#[inline]
fn joining_steps(terrain: &Terrain, notes: &[u8], index: usize) -> Moves {
    let rules = terrain.tables.rules;
    let steps = terrain.tables.moves[index] & rules.joining();
    if notes[index] & NEAR_WALL == 0 {
        return steps;
    }
    let walkable = |index| terrain.grid.walls().get(index).walkable() & !Moves(notes[index]);
    rules.legal(steps, Gaps::among(terrain.frame, index, walkable))
}
