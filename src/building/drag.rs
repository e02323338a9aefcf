//! The cells that a drag selects, in the order in which it reaches them.

use super::joining::Joining;
use crate::error::{Result, check_range};
use crate::geometry::{Cell, Direction, Moves, Plane, Point};
use crate::grid::{Grid, MAX_CELLS};
use crate::memory::TryGrow;
use crate::search::Search;

/// What a drag between two cells selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragShape {
    /// The filled rectangle, row by row from the start, x fastest.
    Rectangle,
    /// The outermost cells of that rectangle, once round from the start, along x first.
    Outline,
    /// The cell nearest the straight line at each place along its longer axis. A tie goes toward
    /// the end.
    Line,
}

fn check_step(step: u32) -> Result<()> {
    check_range("the step", step, 1, i32::MAX)
}

impl Plane {
    /// The cells of a drag, `step` apart and counted from `from`, so that a step may skip the far
    /// end. More than [`MAX_CELLS`] are refused.
    pub fn select(
        self,
        shape: DragShape,
        from: Cell,
        to: Cell,
        step: u32,
    ) -> Result<impl ExactSizeIterator<Item = Cell>> {
        check_step(step)?;
        let (start, end) = (self.point(from), self.point(to));
        let drag = Drag { shape, gaps: start.gaps(end), step: step.into() };
        let count = i64::try_from(drag.count()).unwrap_or(i64::MAX);
        check_range("the number of selected cells", count, 1, MAX_CELLS)?;
        let toward = |start: i32, end: i32, offset: u64| {
            (i64::from(start) + end.cmp(&start) as i64 * offset as i64) as i32
        };
        Ok((0..count as u32).map(move |place| {
            let (x, y) = drag.offset(place.into());
            self.cell(Point::new(toward(start.x, end.x, x), toward(start.y, end.y, y)), from)
        }))
    }
}

/// A drag as if it ran from the origin toward +x and +y.
struct Drag {
    shape: DragShape,
    gaps: (u64, u64),
    step: u64,
}

impl Drag {
    /// The whole steps that fit along each axis.
    fn steps(&self) -> (u64, u64) {
        (self.gaps.0 / self.step, self.gaps.1 / self.step)
    }

    fn count(&self) -> u64 {
        let (across, up) = self.steps();
        match self.shape {
            DragShape::Outline if across > 0 && up > 0 => 2 * (across + up),
            DragShape::Outline | DragShape::Rectangle => (across + 1).saturating_mul(up + 1),
            DragShape::Line => across.max(up) + 1,
        }
    }

    #[inline]
    fn offset(&self, place: u64) -> (u64, u64) {
        let (across, up) = self.steps();
        let (column, row) = match self.shape {
            DragShape::Rectangle => (place % (across + 1), place / (across + 1)),
            DragShape::Outline => match place.checked_sub(across + up) {
                None => (place.min(across), place.saturating_sub(across)),
                Some(back) => (across.saturating_sub(back), up - back.saturating_sub(across)),
            },
            DragShape::Line => {
                let length = self.gaps.0.max(self.gaps.1).max(1);
                let nearest = |gap: u64| (place * self.step * gap + length / 2) / length;
                return (nearest(self.gaps.0), nearest(self.gaps.1));
            }
        };
        (column * self.step, row * self.step)
    }
}

/// Replaces the contents of `cells` with those joined to `start`, fewest moves away first, that
/// lie a whole number of steps from it along both axes.
pub(crate) fn flood_fill(
    grid: &Grid,
    start: Cell,
    joining: Joining,
    step: u32,
    search: &mut Search,
    cells: &mut Vec<Cell>,
) -> Result<()> {
    check_step(step)?;
    let (plane, all) = (grid.plane(), grid.cells());
    let origin = plane.point(start);
    cells.clear();
    if !all.cell(origin).is_registered() {
        return Ok(());
    }
    let mut seen = search.visited(0)?;
    seen.set(origin, 0)?;
    cells.try_push(start)?;
    // The result is its own queue.
    let mut visited = 0;
    while let Some(&cell) = cells.get(visited) {
        visited += 1;
        let (point, mut unseen) = (plane.point(cell), Moves::NONE);
        let (node, joined) = (seen.node(point)?, joining.sides(all, all.cell(point)));
        for (next, side) in seen.around::<4>(node, joined)?.into_iter().zip(Direction::SIDES) {
            let is_new = seen.labels.lower(next, 0, joined.has(side));
            unseen |= Moves::of(side).when(is_new);
        }
        for side in unseen.iter() {
            cells.try_push(plane.cell(point.moved(side, 1), start))?;
        }
    }
    if step > 1 {
        cells.retain(|&cell| {
            let (x, y) = plane.point(cell).gaps(origin);
            x.is_multiple_of(step.into()) && y.is_multiple_of(step.into())
        });
    }
    Ok(())
}
