//! Some of the points of a rectangle, as a bit for each.

use super::bits::{Bits, LANES, lanes};
use super::reach::Columns;
use super::runs::Run;
use crate::error::Result;
use crate::geometry::{Point, Rect};

/// A word, here, is [`LANES`] points from one toward +x.
#[derive(Debug, Default)]
pub(super) struct PointSet {
    pub points: Rect,
    stride: usize,
    bits: Bits,
}

impl PointSet {
    /// Makes this an empty set over `points`.
    pub fn reset(&mut self, points: Rect) -> Result<()> {
        // Where words share no byte, a read never waits for two earlier writes.
        (self.points, self.stride) = (points, (points.width() as usize).next_multiple_of(64));
        self.bits.reset(self.stride * points.height() as usize)
    }

    #[inline]
    pub fn add(&mut self, point: Point, word: u64) {
        self.bits.set(self.index(point), word);
    }

    /// The points of a word that are in the rectangle and not in the set.
    #[inline]
    pub fn missing(&self, point: Point) -> u64 {
        !self.bits.word(self.index(point)) & lanes((self.points.max.x - point.x + 1) as usize)
    }

    /// Adds what the rectangle has of some columns of a row.
    #[inline]
    pub fn fill(&mut self, y: i64, (first, last): Columns) {
        let Rect { min, max } = self.points;
        let (mut x, last) = (first.max(min.x.into()), last.min(max.x.into()));
        while x <= last && (min.y.into()..=max.y.into()).contains(&y) {
            self.add(Point::new(x as i32, y as i32), lanes((last - x + 1) as usize));
            x += LANES as i64;
        }
    }

    /// Each word with a point in the set, and where it starts.
    pub fn words(&self) -> impl Iterator<Item = (Point, u64)> {
        let Rect { min, max } = self.points;
        let row = move |y| (min.x..=max.x).step_by(LANES).map(move |x| Point::new(x, y));
        let word = |point: Point| {
            (point, !self.missing(point) & lanes((self.points.max.x - point.x + 1) as usize))
        };
        (min.y..=max.y).flat_map(row).map(word).filter(|&(_, word)| word != 0)
    }

    /// The set as runs, row by row.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.runs_in(self.points)
    }

    /// The same for the part of it that lies in `points`.
    pub fn runs_in(&self, points: Rect) -> impl Iterator<Item = Run> {
        let points @ Rect { min, max } = self.points.intersection(points);
        (min.y..=max.y).flat_map(move |y| {
            let start = self.index(Point::new(min.x, y));
            let parts = self.bits.runs(start..start + points.width() as usize);
            parts.map(move |part| Run {
                x: min.x + (part.start - start) as i32,
                y,
                length: part.len() as u32,
            })
        })
    }

    #[inline]
    fn index(&self, point: Point) -> usize {
        (point.y - self.points.min.y) as usize * self.stride
            + (point.x - self.points.min.x) as usize
    }
}
