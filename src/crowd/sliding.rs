//! Moving points through the world, so that they slide along what their navigator cannot cross.

use glam::{I64Vec2, Vec2, Vec3};

use crate::error::{Error, Result};
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::rules::Diagonals;
use crate::search::Context;
use crate::spatial::{CellLayout, check_finite, lift, project};

/// How far from an edge a point that it stops is left, in cells.
const CLEARANCE: f32 = 1.0 / 64.0;

pub(crate) fn move_agents(
    context: &Context,
    layout: &CellLayout,
    positions: &mut [Vec3],
    steps: &[Vec3],
) -> Result<()> {
    let plane = context.plane();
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
        let to = slide(context, layout, from, from + project(plane, step));
        *position = *position * off_plane + lift(plane, to);
    }
    Ok(())
}

/// Where a point that sets out for `target` ends.
#[inline]
fn slide(context: &Context, layout: &CellLayout, from: Vec2, target: Vec2) -> Vec2 {
    let start = cell_at(layout, from);
    let mut cell = Point::new(start.x as i32, start.y as i32);
    if widened(cell) != start || !context.is_open(cell) {
        return from;
    }
    // Most steps stay in their cell, which shows without rounding the target down.
    let (corner, end) = (vector(cell), layout.in_cells(target));
    if (end.cmpge(corner) & end.cmplt(corner + 1.0)).all() {
        return target;
    }
    let goal = cell_at(layout, target);
    let moves = |cell| context.moves(cell);
    // One step may be a diagonal that the rules allow and that neither axis alone would.
    let gap = goal - start;
    let way = Direction::toward(Point::default(), Point::new(gap.x as i32, gap.y as i32));
    if way.is_some_and(|way| moves(cell).has(way) && widened(way.step()) == gap) {
        return target;
    }
    if context.tables.rules.diagonals == Diagonals::Always
        && let Some(end) = through_squeeze(layout, (cell, moves), from, target)
    {
        return end;
    }
    let mut at = from;
    for (axis, side) in [Direction::East, Direction::North].into_iter().enumerate() {
        let way = if gap[axis] > 0 { side } else { side.opposite() };
        let falls_short = |cell| widened(cell)[axis] != goal[axis];
        while falls_short(cell) && moves(cell).has(way) {
            cell = cell.moved(way, 1);
        }
        let mut next = at;
        next[axis] = target[axis];
        if falls_short(cell) {
            let edge = vector(cell) + 0.5 + vector(way.step()) * (0.5 - CLEARANCE);
            let span = [at[axis].min(target[axis]), at[axis].max(target[axis])];
            next[axis] = layout.in_world(edge)[axis].clamp(span[0], span[1]);
        }
        // Far from the origin, floats may be too coarse to name a place inside the cell.
        if cell_at(layout, next) != widened(cell) {
            break;
        }
        at = next;
    }
    at
}

/// Where a step from `cell` ends that stops or starts on the corner that a legal diagonal passes.
/// Rounding decides which cell that point is in, so it must not decide whether the step is taken.
fn through_squeeze(
    layout: &CellLayout,
    (cell, moves): (Point, impl Fn(Point) -> Moves),
    from: Vec2,
    target: Vec2,
) -> Option<Vec2> {
    let (centre, rounding) = (vector(cell) + 0.5, layout.rounding(Rect::at(cell)));
    let corner_at = |position| {
        let offset = layout.in_cells(position) - centre;
        let signs = Point::new(offset.x.signum() as i32, offset.y.signum() as i32);
        let is_on_corner = (offset.abs() - 0.5).abs().max_element() <= rounding;
        Direction::toward(Point::default(), signs).filter(|_| is_on_corner)
    };
    let is_in =
        |position, way: Direction| cell_at(layout, position) == widened(cell) + widened(way.step());
    if let Some(way) = corner_at(target)
        && moves(cell).has(way)
        && ((target - from) * vector(way.step())).min_element() >= 0.0
    {
        let past = layout.in_world(centre + vector(way.step()) * (0.5 + rounding));
        return is_in(past, way).then_some(past);
    }
    let [one, other] = corner_at(from)?.sides();
    let leads_on = |(back, onward): (Direction, Direction)| {
        is_in(target, onward)
            && moves(cell).has(back)
            && moves(cell.moved(back, 1)).has(back.opposite().with(onward))
    };
    (leads_on((one, other)) || leads_on((other, one))).then_some(target)
}

/// In 64 bits, so that a position past the ends of `i32` is in no cell of a grid.
#[inline]
fn cell_at(layout: &CellLayout, position: Vec2) -> I64Vec2 {
    const FAR: f32 = (1_u64 << 32) as f32;
    let floor = |value: f32| {
        let whole = value.clamp(-FAR, FAR) as i64;
        whole - i64::from(whole as f32 > value)
    };
    let in_cells = layout.in_cells(position);
    I64Vec2::new(floor(in_cells.x), floor(in_cells.y))
}

#[inline]
fn widened(point: Point) -> I64Vec2 {
    I64Vec2::new(point.x.into(), point.y.into())
}

fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}
