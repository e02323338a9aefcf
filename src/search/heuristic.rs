//! Lower bounds on the cost from a point to the goal.

use std::ops::ControlFlow;

use super::{Beacons, Ends, FEW_GOALS};
use crate::derived::{LANDMARKS, Landmarks, Nearness, Worth};
use crate::geometry::{OpenDistance, Point};
use crate::storage::{Layer, Offset};

/// Landmarks are not asked about the ends of a beacon that holds more points.
const MOST_POINTS: u64 = 1024;

pub(crate) trait Heuristic: Copy {
    /// See [`super::Problem::estimate`].
    fn estimate(&self, point: Point) -> u64;

    /// The same, given the landmarks' page of the point.
    #[inline(always)]
    fn estimate_in(&self, _page: Option<&Layer<Nearness>>, point: Point) -> u64 {
        self.estimate(point)
    }
}

/// The open-ground distance to one point.
impl Heuristic for (Point, OpenDistance) {
    #[inline(always)]
    fn estimate(&self, point: Point) -> u64 {
        self.1.between(point, self.0)
    }
}

/// The open-ground distance to the nearest beacon.
impl Heuristic for (&Beacons, OpenDistance) {
    #[inline(always)]
    fn estimate(&self, point: Point) -> u64 {
        self.0.distance(self.1, point)
    }
}

/// Another heuristic, which landmarks sharpen.
#[derive(Clone, Copy)]
pub(crate) struct Guided<'a, H> {
    plain: H,
    landmarks: &'a Landmarks,
    worth: Worth,
    /// For each beacon, the least and the greatest nearness of its ends.
    targets: [[Nearness; 2]; FEW_GOALS],
    count: usize,
}

impl<'a, H> Guided<'a, H> {
    /// None without landmarks that have every cell.
    #[inline]
    pub fn new(ends: Ends<'a>, plain: H) -> Option<Self> {
        let landmarks = ends.context.landmarks.filter(|it| it.quantization.is_flat())?;
        let (mut targets, mut count) = ([[Nearness::default(); 2]; FEW_GOALS], 0);
        let active = landmarks.active_mask();
        for (region, target) in ends.goals.beacons.regions().zip(&mut targets) {
            let [mut least, mut most] = [Nearness([u16::MAX; LANDMARKS]), Nearness::default()];
            let mut note = |point| {
                let end = landmarks.at(point);
                (least, most) = (least.zip(end, u16::min), most.zip(end, u16::max));
                ControlFlow::<()>::Continue(())
            };
            _ = match region.area() {
                1 => note(region.min),
                ..=MOST_POINTS => ends.try_for_each_in(region, |_| true, note),
                _ => return None,
            };
            *target =
                [least.zip(active, |it, mask| it & mask), most.zip(active, |it, mask| it | !mask)];
            count += 1;
        }
        Some(Self {
            plain,
            landmarks,
            worth: landmarks.quantization.worth(ends.context.tables, (1, 1)),
            targets,
            count,
        })
    }
}

impl<H: Heuristic> Heuristic for Guided<'_, H> {
    #[inline(never)]
    fn estimate(&self, point: Point) -> u64 {
        self.estimate_in(self.landmarks.cells.at(point).map(Box::as_ref), point)
    }

    #[inline(always)]
    fn estimate_in(&self, page: Option<&Layer<Nearness>>, point: Point) -> u64 {
        let here = page.map_or(Nearness::default(), |page| page[Offset::of(point)]);
        let gap = |&[least, most]: &[Nearness; 2]| {
            least
                .zip(here, u16::saturating_sub)
                .zip(here.zip(most, u16::saturating_sub), |a, b| a | b)
                .greatest()
        };
        let others = self.targets[1..self.count.max(1)].iter().map(gap);
        self.worth.of(others.fold(gap(&self.targets[0]), u16::min)).max(self.plain.estimate(point))
    }
}
