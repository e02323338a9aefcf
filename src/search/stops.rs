//! The points where one request's jumps must stop, which the tables know nothing about.

use super::{Beacons, Marks};
use crate::geometry::{Direction, Point, Rect};

/// Points that a search looks for.
pub(crate) trait Targets {
    fn stops_at(&self, point: Point) -> bool;

    /// The steps to the first on a straight ray of `reach` steps.
    fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32>;
}

/// Targets that can tell at little cost which lines have none.
pub(crate) trait Stops: Targets {
    /// Bit `n` tells whether a stop may lie on the rays from the cell `n` steps along a walk, or be
    /// that cell.
    fn in_line(&self, from: Point, walk: Direction) -> u64;

    /// Whether a stop may share the row or the column of `point`.
    fn is_in_line(&self, point: Point) -> bool;

    /// Whether a stop may lie on the line that a straight ray runs along.
    fn is_along(&self, from: Point, ray: Direction) -> bool;
}

impl Targets for Point {
    #[inline(always)]
    fn stops_at(&self, point: Point) -> bool {
        point == *self
    }

    #[inline(always)]
    fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        let (step, x, y) = (direction.step(), self.x - from.x, self.y - from.y);
        let steps = (x * step.x + y * step.y) as u32;
        (self.is_along(from, direction) & (1..=reach).contains(&steps)).then_some(steps)
    }
}

/// One goal and no other units: the common request, and the fastest.
impl Stops for Point {
    #[inline(always)]
    fn in_line(&self, from: Point, walk: Direction) -> u64 {
        let bit =
            |gap: i32, step: i32| 1_u64.unbounded_shl((gap * step) as u32) * u64::from(step != 0);
        bit(self.x - from.x, walk.step().x) | bit(self.y - from.y, walk.step().y)
    }

    #[inline(always)]
    fn is_in_line(&self, point: Point) -> bool {
        (point.x == self.x) | (point.y == self.y)
    }

    #[inline(always)]
    fn is_along(&self, from: Point, ray: Direction) -> bool {
        if ray.step().y == 0 { from.y == self.y } else { from.x == self.x }
    }
}

impl Targets for &Beacons {
    #[inline(always)]
    fn stops_at(&self, point: Point) -> bool {
        self.regions().any(|region| region.contains(point))
    }

    #[inline(never)]
    fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        let hits = self.regions().filter_map(|region| {
            let [columns, rows] = steps_into(region, from, direction);
            let ((first, last), across) =
                if direction.step().x == 0 { (rows, columns) } else { (columns, rows) };
            let is_hit = across.0 <= 0 && across.1 >= 0 && first.max(1) <= last.min(reach as i32);
            is_hit.then_some(first.max(1) as u32)
        });
        hits.min()
    }
}

/// The goals, and all around the cells that other units bar.
impl<T: Targets> Targets for (T, &Marks) {
    #[inline(always)]
    fn stops_at(&self, point: Point) -> bool {
        self.1.stops_at(point) || self.0.stops_at(point)
    }

    #[inline(always)]
    fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        let goal = self.0.first_on_ray(from, direction, reach);
        self.1.first_on_ray(from, direction, goal.unwrap_or(reach)).or(goal)
    }
}

/// The marks must have the lines of both.
impl<T: Targets> Stops for (T, &Marks) {
    #[inline(always)]
    fn in_line(&self, from: Point, walk: Direction) -> u64 {
        self.1.in_line(from, walk)
    }

    #[inline(always)]
    fn is_in_line(&self, point: Point) -> bool {
        self.1.is_in_line(point)
    }

    #[inline(always)]
    fn is_along(&self, from: Point, ray: Direction) -> bool {
        self.1.is_along(from, ray)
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
