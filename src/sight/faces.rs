//! Completes a view with the opaque cells that border it. The line to the centre of a far part of
//! a wall runs through the nearer parts, so lines alone would leave holes in it.
//!
//! The cells in sight are drawn as bits, and each row then finds its faces in a few operations.

use super::Vicinity;
use super::bits::LANES;
use super::occluders::Words;
use super::runs::{CellRuns, Run};
use super::shadows::Caster;
use crate::error::Result;
use crate::geometry::Direction::{East, North, South, West};
use crate::geometry::{Point, Rect};
use crate::memory::resize;

/// The columns of a strip. Its words also hold one column of the strip on either side.
const STRIP: usize = 60;

#[derive(Clone, Copy, Debug, Default)]
struct Row {
    in_sight: u64,
    faces: u64,
}

/// Keeps its memory for the next time.
#[derive(Debug, Default)]
pub(super) struct Faces {
    /// Strip by strip, each with a spare row at both ends.
    rows: Vec<Row>,
}

impl Faces {
    /// Adds to `cells` what `caster` has just found from the point `viewer`, and its faces.
    pub fn complete(
        &mut self,
        vicinity: &Vicinity,
        caster: &mut Caster,
        viewer: Point,
        cells: &mut CellRuns,
    ) -> Result<()> {
        let mut window = vicinity.window;
        if window.width() > STRIP as u64 {
            let runs = caster.runs().iter();
            window = runs
                .fold(Rect::EMPTY, |all, run| all.union(run.rect()))
                .grown(1)
                .intersection(window);
        }
        let height = window.height() as usize + 2;
        self.draw(caster.runs(), window, height)?;

        cells.push(Run { x: viewer.x, y: viewer.y, length: 1 })?;
        let lefts = (i64::from(window.min.x) - 1..).step_by(STRIP);
        for (rows, left) in self.rows.chunks_exact_mut(height).zip(lefts) {
            let first = Point::new(left as i32, window.min.y);
            match window.width() + 2 > LANES as u64 {
                true => find_faces::<true>(vicinity, first, rows),
                false => find_faces::<false>(vicinity, first, rows),
            }
            let (column, inside) = (
                i64::from(viewer.x) - left,
                columns(1, (i64::from(window.max.x) - left).min(STRIP as i64)),
            );
            for (row, y) in rows[1..height - 1].iter().zip(window.min.y..=window.max.y) {
                let mut word = row.in_sight;
                if row.faces & !word != 0 {
                    let reach = caster.half_width(viewer.y.abs_diff(y))?;
                    word |= row.faces & columns(column - reach, column + reach);
                }
                if y == viewer.y {
                    word &= !columns(column, column);
                }
                cells.push_word(Point::new(left as i32, y), word & inside)?;
            }
        }
        Ok(())
    }

    fn draw(&mut self, runs: &[Run], window: Rect, height: usize) -> Result<()> {
        let strips = (window.width() as usize).div_ceil(STRIP);
        self.rows.clear();
        resize(&mut self.rows, strips * height)?;
        let place = |point: i32, least: i32| (point - least + 1) as usize;
        for run in runs {
            let (x, y) = (place(run.x, window.min.x), place(run.y, window.min.y));
            if strips == 1 {
                self.rows[y].in_sight |= ((1 << run.length) - 1) << x;
                continue;
            }
            let last = x + run.length as usize - 1;
            for strip in x.saturating_sub(2) / STRIP..strips.min(last / STRIP + 1) {
                let left = (strip * STRIP) as i64;
                self.rows[strip * height + y].in_sight |=
                    columns(x as i64 - left, last as i64 - left);
            }
        }
        Ok(())
    }
}

/// The words of a strip's row. A `WIDE` one needs two, as each has only [`LANES`] cells for certain.
#[derive(Clone, Copy)]
struct Pair<'a, const WIDE: bool>(Words<'a>, Words<'a>);

impl<'a, const WIDE: bool> Pair<'a, WIDE> {
    #[inline(always)]
    fn at(vicinity: &Vicinity<'a>, first: Point) -> Self {
        let near = vicinity.at(first);
        Self(near, if WIDE { vicinity.at(first.plus(LANES as i32, 0)) } else { near })
    }

    #[inline(always)]
    fn joined(self, read: impl Fn(Words<'a>) -> u64) -> u64 {
        if WIDE { read(self.0) | read(self.1) << LANES } else { read(self.0) }
    }
}

/// Fills in the faces of a strip whose second row starts at the point `first`, and drops the
/// unregistered cells from what is in sight.
#[inline(always)]
fn find_faces<const WIDE: bool>(vicinity: &Vicinity, first: Point, rows: &mut [Row]) {
    let words_at = |y: i32| Pair::<WIDE>::at(vicinity, first.plus(0, y));
    let (mut below, mut words) = (words_at(-1).joined(Words::opaque), words_at(0));
    let mut here = words.joined(Words::opaque);
    for y in 1..rows.len() - 1 {
        let next = words_at(y as i32);
        let above = next.joined(Words::opaque);
        if vicinity.occluders.has_holes {
            rows[y].in_sight &= words.joined(Words::registered);
        }
        let clear = rows[y].in_sight & !here;
        if clear != 0 {
            let past = |side| clear & !words.joined(|words| words.side(side));
            let (east, west) = (past(East) << 1 & here, past(West) >> 1 & here);
            let with_corners = |faces: u64| faces | faces << 1 & east | faces >> 1 & west;
            rows[y - 1].faces |= with_corners(past(South) & below) & below;
            rows[y].faces |= east | west;
            rows[y + 1].faces = with_corners(past(North) & above) & above;
        }
        (below, here, words) = (here, above, next);
    }
}

/// The part of `first..=last` that a word has.
#[inline]
fn columns(first: i64, last: i64) -> u64 {
    let below = |end: i64| (1_u64 << end.clamp(0, 63)) - 1;
    below(last + 1) & !below(first)
}
