//! The points where one request's jumps must stop, which the tables know nothing about.

use super::{Beacons, Marks};
use crate::geometry::{Direction, Point, Rect};

pub(crate) trait Stops {
    fn stops_at(&self, point: Point) -> bool;

    /// Bit `n` tells whether a stop may lie on the rays from the cell `n` steps along a walk, or be
    /// that cell.
    fn in_line(&self, from: Point, walk: Direction) -> u64;

    /// Whether a stop may share the row or the column of `point`.
    #[inline(always)]
    fn is_in_line(&self, point: Point) -> bool {
        self.in_line(point, Direction::NorthEast) & 1 != 0
    }

    /// The steps to the first stop on a straight ray of `reach` steps.
    fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32>;
}

/// One goal and no other units: the common request, and the fastest.
impl Stops for Point {
    #[inline(always)]
    fn stops_at(&self, point: Point) -> bool {
        point == *self
    }

    #[inline(always)]
    fn in_line(&self, from: Point, walk: Direction) -> u64 {
        let bit =
            |gap: i32, step: i32| 1_u64.unbounded_shl((gap * step) as u32) * u64::from(step != 0);
        bit(self.x - from.x, walk.step().x) | bit(self.y - from.y, walk.step().y)
    }

    #[inline(always)]
    fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        let (step, x, y) = (direction.step(), self.x - from.x, self.y - from.y);
        if x * step.y != y * step.x {
            return None;
        }
        Some((x * step.x + y * step.y) as u32).filter(|steps| (1..=reach).contains(steps))
    }
}

/// All that beacons hold, and all around the cells that other units bar. The marks must have the
/// lines of both.
impl Stops for (&Beacons, &Marks) {
    #[inline(always)]
    fn stops_at(&self, point: Point) -> bool {
        self.1.stops_at(point) || self.0.regions().any(|region| region.contains(point))
    }

    #[inline(always)]
    fn in_line(&self, from: Point, walk: Direction) -> u64 {
        self.1.in_line(from, walk)
    }

    #[inline(always)]
    fn is_in_line(&self, point: Point) -> bool {
        self.1.is_in_line(point)
    }

    #[inline(always)]
    fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        if !self.1.is_along(from, direction) {
            return None;
        }
        let hits = self.0.regions().filter_map(|region| {
            let [columns, rows] = steps_into(region, from, direction);
            let ((first, last), across) =
                if direction.step().x == 0 { (rows, columns) } else { (columns, rows) };
            let is_hit = across.0 <= 0 && across.1 >= 0 && first.max(1) <= last.min(reach as i32);
            is_hit.then_some(first.max(1) as u32)
        });
        hits.chain(self.1.first_on_ray(from, direction, reach)).min()
    }
}

/// The first and last step in `direction` that lie in the columns of `rect`, and in its rows. Along
/// an axis that `direction` does not move on, they count upward.
#[inline(always)]
fn steps_into(Rect { min, max }: Rect, from: Point, direction: Direction) -> [(i32, i32); 2] {
    let along =
        |least: i32, most: i32, step: i32| if step < 0 { (-most, -least) } else { (least, most) };
    let step = direction.step();
    [along(min.x - from.x, max.x - from.x, step.x), along(min.y - from.y, max.y - from.y, step.y)]
}
