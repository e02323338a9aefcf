//! The distance to the nearest of many points, from a k-d tree (Bentley, 1975).

use crate::error::Result;
use crate::geometry::{OpenDistance, Point, Rect};
use crate::memory::{TryGrow, filled};

/// The most points in a leaf.
const LEAF: usize = 16;

pub(crate) struct PointTree {
    open_distance: OpenDistance,
    /// Leaf after leaf.
    points: Vec<Point>,
    /// The box around each node's points. Node `n` has the children `2n` and `2n + 1`.
    boxes: Vec<Rect>,
}

impl PointTree {
    pub fn new(
        open_distance: OpenDistance,
        unsorted: impl IntoIterator<Item = Point>,
    ) -> Result<Self> {
        let mut points = Vec::new();
        unsorted.into_iter().try_for_each(|point| points.try_push(point))?;
        let leaves = points.len().div_ceil(LEAF).next_power_of_two();
        let mut boxes = filled(2 * leaves, Rect::EMPTY)?;
        for level in 0..=leaves.ilog2() {
            let size = (leaves * LEAF) >> level;
            for (points, around) in points.chunks_mut(size).zip(&mut boxes[1 << level..]) {
                *around = points.iter().fold(Rect::EMPTY, |all, &one| all.union(Rect::at(one)));
                let is_wide = around.width() >= around.height();
                if size > LEAF && points.len() > size / 2 {
                    points.select_nth_unstable_by_key(
                        size / 2,
                        |it| if is_wide { it.x } else { it.y },
                    );
                }
            }
        }
        Ok(Self { open_distance, points, boxes })
    }

    /// How far the nearest point is from `rect`, if that is `limit` or less.
    pub fn distance(&self, rect: Rect, limit: u64) -> Option<u64> {
        let (leaves, mut too_far, mut found) =
            (self.boxes.len() / 2, limit.saturating_add(1), None);
        let reach = |node: usize| match self.boxes[node] {
            Rect::EMPTY => (u64::MAX, node),
            around => (self.open_distance.across(around.gaps(rect.nearest(around.min))), node),
        };
        let (mut waiting, mut count, mut next) = ([(0, 0); usize::BITS as usize], 0, reach(1));
        loop {
            let (distance, node) = next;
            if distance < too_far && node < leaves {
                let (left, right) = (reach(2 * node), reach(2 * node + 1));
                (next, waiting[count]) = (left.min(right), left.max(right));
                count += 1;
                continue;
            }
            if distance < too_far {
                for &point in self.points[(node - leaves) * LEAF..].iter().take(LEAF) {
                    let distance = self.open_distance.across(rect.gaps(point));
                    if distance < too_far {
                        (too_far, found) = (distance, Some(distance));
                    }
                }
            }
            let Some(last) = count.checked_sub(1) else { return found };
            (next, count) = (waiting[last], last);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::StepWeights;

    #[test]
    fn distances_equal_a_scan_of_every_point() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in 0..300 {
            let open_distance = StepWeights::default().open_distance(rng.bool());
            let mut pick = || Point::new(rng.i32(-90..90), rng.i32(-40..40));
            let points: Vec<_> = (0..count).map(|_| pick()).collect();
            let tree = PointTree::new(open_distance, points.iter().copied()).unwrap();
            for (margin, limit) in [(0, u64::MAX), (0, 50), (3, 0), (9, 120)] {
                let rect = Rect::at(pick()).grown(margin);
                let least =
                    points.iter().map(|&point| open_distance.across(rect.gaps(point))).min();
                assert_eq!(tree.distance(rect, limit), least.filter(|&least| least <= limit));
            }
        }
    }
}
