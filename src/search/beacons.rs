//! A few rectangles of points that together hold all that a search heads for.

use super::{Context, FEW_GOALS};
use crate::geometry::{Metric, OpenDistance, Point, Rect};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Beacons {
    rects: [Rect; FEW_GOALS],
    count: usize,
    /// What a rectangle is grown by as it is added.
    growth: u32,
    /// The straight steps from a rectangle that count as no distance. Without diagonals a goal is
    /// met in a diamond, which a rectangle around it would measure badly.
    margin: u32,
    /// Holds all that a route could come to. Goals beyond it are brought to its edge, so that no
    /// distance to one can overflow.
    horizon: Rect,
}

impl Beacons {
    /// Empties them, for goals that are met from `within` steps away, and routes from `start` if
    /// there is one.
    #[inline]
    pub fn clear(&mut self, context: &Context, start: Option<Point>, within: u32) {
        let growth = if context.tables.rules.has_diagonals() { within } else { 0 };
        let reach = context.tables.open_count() + 1;
        self.horizon = start.map_or(Rect::ALL, |start| Rect::at(start).grown_by(reach));
        let margin = (within - growth).min(if start.is_some() { 4 * reach } else { u32::MAX });
        (self.count, self.growth, self.margin) = (0, growth, margin);
    }

    /// Gives the points `core` their own rectangle while there are some left, and then stretches
    /// the nearest.
    #[inline]
    pub fn add(&mut self, core: Rect) {
        let Rect { min, max } = core.grown_by(self.growth);
        let goal = Rect { min: self.horizon.nearest(min), max: self.horizon.nearest(max) };
        if let Some(rect) = self.rects.get_mut(self.count) {
            *rect = goal;
            self.count += 1;
            return;
        }
        // Of many goals, most lie in a rectangle already.
        if self.rects.iter().fold(false, |any, rect| any | (rect.union(goal) == *rect)) {
            return;
        }
        let gap = |rect: &&mut Rect| Metric::Manhattan.across(rect.gaps(goal.min));
        if let Some(rect) = self.rects.iter_mut().min_by_key(gap) {
            *rect = rect.union(goal);
        }
    }

    /// Rectangles that hold every point at no distance.
    #[inline(always)]
    pub fn regions(&self) -> impl Iterator<Item = Rect> + Clone {
        let margin = self.margin;
        self.rects().map(move |rect| rect.grown_by(margin))
    }

    /// The point that they hold, if there is only one.
    #[inline]
    pub fn only_point(&self) -> Option<Point> {
        let Rect { min, max } = self.rects[0];
        (self.count == 1 && self.margin == 0 && min == max).then_some(min)
    }

    /// The nearest point of the nearest rectangle.
    pub fn nearest(&self, from: Point) -> Option<Point> {
        let points = self.rects[..self.count].iter().map(|rect| rect.nearest(from));
        points.min_by_key(|point| Metric::Chebyshev.across(point.gaps(from)))
    }

    /// The least open-ground distance to a point that they hold; 0 if there is none.
    #[inline(always)]
    pub fn distance(&self, open_distance: OpenDistance, from: Point) -> u64 {
        let distances = self.rects().map(|rect| open_distance.across(rect.gaps(from)));
        self.discounted(open_distance, distances.min().unwrap_or(0))
    }

    /// The rectangles that distances are measured to, in the order of [`Self::regions`].
    #[inline(always)]
    pub fn rects(&self) -> impl Iterator<Item = Rect> + Clone {
        self.rects[..self.count].iter().copied()
    }

    /// What is left to go, at `distance` from a rectangle.
    #[inline(always)]
    pub fn discounted(&self, open_distance: OpenDistance, distance: u64) -> u64 {
        distance.saturating_sub(open_distance.across((self.margin.into(), 0)))
    }
}
