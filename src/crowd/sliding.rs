//! Moving points through the world, so that they slide along what their navigator cannot cross.

use glam::{Vec2, Vec3};

use crate::error::{Error, Result};
use crate::geometry::{Direction, Point};
use crate::search::Terrain;
use crate::spatial::{CellLayout, check_finite, lift, project};

/// How far from an edge a point that it stops is left, in cells.
const CLEARANCE: f32 = 1.0 / 64.0;

pub(crate) fn move_agents(
    terrain: &Terrain,
    layout: &CellLayout,
    positions: &mut [Vec3],
    steps: &[Vec3],
) -> Result<()> {
    let plane = terrain.grid.plane();
    if layout.plane() != plane {
        return Err(Error::Invalid("the layout and the grid lie on different planes"));
    }
    if positions.len() != steps.len() {
        return Err(Error::Invalid("pass exactly one step for each position"));
    }
    check_finite(positions)?;
    check_finite(steps).map_err(|_| Error::Invalid("every coordinate of a step must be finite"))?;
    let off_plane = Vec3::ONE - lift(plane, Vec2::ONE);
    for (position, &step) in positions.iter_mut().zip(steps) {
        let from = project(plane, *position);
        let to = slide(terrain, layout, from, from + project(plane, step));
        *position = *position * off_plane + lift(plane, to);
    }
    Ok(())
}

/// Where a point that sets out for `target` ends.
#[inline]
fn slide(terrain: &Terrain, layout: &CellLayout, from: Vec2, target: Vec2) -> Vec2 {
    let (mut cell, goal) = (cell_at(layout, from), cell_at(layout, target));
    if terrain.open_site(cell).is_none() {
        return from;
    }
    let moves = |cell| terrain.tables.moves[terrain.frame.index(terrain.frame.site(cell))];
    // One step may be a diagonal that the rules allow and that neither axis alone would.
    let is_near = |way: Direction| moves(cell).has(way) && cell.moved(way, 1) == goal;
    if Direction::toward(cell, goal).is_none_or(is_near) {
        return target;
    }
    let mut at = from;
    for axis in 0..2 {
        let end = if axis == 0 { Point::new(goal.x, cell.y) } else { Point::new(cell.x, goal.y) };
        let mut next = at;
        next[axis] = target[axis];
        if let Some(way) = Direction::toward(cell, end) {
            while cell != end && moves(cell).has(way) {
                cell = cell.moved(way, 1);
            }
            if cell != end {
                let edge = vector(cell) + 0.5 + vector(way.step()) * (0.5 - CLEARANCE);
                let span = [at[axis].min(target[axis]), at[axis].max(target[axis])];
                next[axis] = layout.in_world(edge)[axis].clamp(span[0], span[1]);
            }
        }
        // Far from the origin, floats may be too coarse to name a place inside the cell.
        if cell_at(layout, next) != cell {
            break;
        }
        at = next;
    }
    at
}

/// A cell past the ends of `i32` counts as the last.
#[inline]
fn cell_at(layout: &CellLayout, position: Vec2) -> Point {
    let floor = |value: f32| (value as i32).saturating_sub(((value as i32) as f32 > value).into());
    let in_cells = layout.in_cells(position);
    Point::new(floor(in_cells.x), floor(in_cells.y))
}

fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}
