//! The least that a route still has to pay, from the cells of a rim that have gained.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use super::front::{Front, ends_in};
use super::lanes::Vector;
use super::page::Page;
use super::steps::{layout_across, rim_line};
use super::{Course, Sweep, Tariff};
use crate::derived::{LANDMARKS, Rims, SIDE, Worth};
use crate::error::Result;
use crate::geometry::{Direction, OpenDistance, Point, Rect};
use crate::simd::each;
use crate::storage::set_bits;

/// Ends that are spread over more tiles are led to without landmarks.
const MOST_END_TILES: u64 = 96;

/// What landmarks say of the ends in one beacon: for each, no end is nearer from it, and none is
/// further to it.
type Target = [[u16; LANDMARKS]; 2];
/// That of a beacon with no ends.
const NO_ENDS: Target = [[0; LANDMARKS], [u16::MAX; LANDMARKS]];

#[derive(Debug, Default)]
pub(super) struct Guide {
    /// The visit before which landmarks are consulted, once that has been worked out.
    due: Option<u64>,
    /// One for each beacon; none until then.
    targets: Vec<Target>,
    /// What a unit of the landmarks is in labels.
    worth: Worth,
}

impl Guide {
    pub fn clear(&mut self) {
        self.due = None;
        self.targets.clear();
    }
}

impl Course<'_> {
    /// The least that the way from a point to an end adds to a label.
    #[inline]
    pub(super) fn estimate(&self, point: Point) -> u64 {
        self.open_distance
            .zip(self.ends)
            .map_or(0, |(open_distance, ends)| ends.goals.beacons.distance(open_distance, point))
    }
}

impl Sweep {
    /// Asks the landmarks about the ends, once the sweep has shown itself long enough to gain by it.
    /// Keys that are in the queue by then are only lower than they could be.
    #[inline]
    pub(super) fn consult_landmarks(&mut self, course: &Course) -> Result<()> {
        let landmarks = course.context.landmarks.filter(|it| !it.quantization.is_flat());
        let (Some(landmarks), Some(ends), Some(_)) = (landmarks, course.ends, course.open_distance)
        else {
            return Ok(());
        };
        let regions = ends.goals.beacons.regions();
        let due = *self.front.guide.due.get_or_insert_with(|| {
            let tiles = regions
                .clone()
                .map(|it| (it.width() / SIDE as u64 + 1) * (it.height() / SIDE as u64 + 1));
            Some(tiles.fold(0, u64::saturating_add))
                .filter(|&tiles| tiles <= MOST_END_TILES)
                .map_or(0, |tiles| tiles + 1)
        });
        if self.visits != due {
            return Ok(());
        }
        let back = Course {
            is_reversed: true,
            tariff: Tariff::of_landmarks(course.context, landmarks.quantization),
            ..*course
        };
        self.front.guide.worth =
            landmarks.quantization.worth(course.context.tables, course.tariff.rate());
        self.front.guide.targets.try_reserve(regions.clone().count())?;
        for region in regions {
            let mut target = NO_ENDS;
            for (corner, _) in course.context.tables.tiles.tiles_over(region) {
                let Some(rows) = ends_in(course, corner, region) else { continue };
                let mut page = Page::<u16>::empty();
                for (levels, columns) in page.rows.iter_mut().zip(rows) {
                    set_bits(columns).for_each(|column| levels[column as usize] = u16::MAX);
                }
                self.settle_alone(&back, corner, &mut page);
                widen_target(&mut target, landmarks.rims_at(corner), &mut page);
            }
            for (number, plane) in target.as_flattened_mut().iter_mut().enumerate() {
                if !landmarks.is_active(number) {
                    *plane = !NO_ENDS.as_flattened()[number];
                }
            }
            self.front.guide.targets.push(target);
        }
        Ok(())
    }
}

/// A route from outside a tile comes to an end by a cell of its rim, from where `page` has the cost.
fn widen_target([from, to]: &mut Target, rims: &Rims, page: &mut Page<u16>) {
    for (side, [all_from, all_to]) in Direction::SIDES.into_iter().zip(rims) {
        let costs = page.rim(side).map(|level| !level);
        for (most, nearness) in from.iter_mut().zip(all_from) {
            *most = each::<_, SIDE>(|lane| nearness[lane].saturating_sub(costs[lane]))
                .into_iter()
                .fold(*most, u16::max);
        }
        for (least, nearness) in to.iter_mut().zip(all_to) {
            *least = each::<_, SIDE>(|lane| nearness[lane].saturating_add(costs[lane]))
                .into_iter()
                .fold(*least, u16::min);
        }
    }
}

impl Front {
    /// The least of a cell's lag behind the best label of its rim and its estimate together, over
    /// the cells that are not `kept` as they were.
    #[inline(always)]
    pub(super) fn estimate<S: Simd>(
        &self,
        (course, open_distance): (&Course, &OpenDistance),
        (corner, side): (Point, Direction),
        (lags, kept): (u16x16<S>, mask16x16<S>),
    ) -> u64 {
        let Some(ends) = course.ends else { return 0 };
        let simd = lags.token();
        // From here on, x runs along the rim.
        let turned = |at: Point| if layout_across(side) == 0 { at } else { Point::new(at.y, at.x) };
        let first = turned(corner).moved(Direction::North, rim_line(side) as i32);
        let places = u16x16::from_fn(simd, |lane| lane as u16);
        let (long, short) = (
            open_distance.across((1, 0)),
            open_distance.across((1, 1)) - open_distance.across((1, 0)),
        );
        // What the estimate gains along a rim must fit a lane.
        let shift = (long | 1 << 10).ilog2() - 10;
        let rims = course.context.landmarks.filter(|_| !self.guide.targets.is_empty()).map(
            #[inline(always)]
            |it| it.rims_at(corner),
        );

        let mut least = u64::MAX;
        for (number, Rect { min, max }) in ends.goals.beacons.rects().enumerate() {
            let beacon = Rect { min: turned(min), max: turned(max) };
            let nearest = Rect { min: first, max: first.moved(Direction::East, SIDE as i32 - 1) }
                .nearest(beacon.min);
            let (along, across) = beacon.gaps(nearest);
            let least_cost = open_distance.across((along, across));
            if ends.goals.beacons.discounted(*open_distance, least_cost) >= least {
                continue;
            }
            // Each step along the rim from its nearest cell adds to the shorter gap, until that is the longer.
            let lane = |x: i32| (x.clamp(first.x, first.x + (SIDE as i32 - 1)) - first.x) as u16;
            let gaps = u16x16::splat(simd, lane(beacon.min.x))
                .minus(places)
                .higher(places.saturating_sub(lane(beacon.max.x)));
            let longer = gaps.saturating_sub(across.saturating_sub(along).min(SIDE as u64) as u16);
            let shorter = gaps - longer;
            let rises = longer * (long >> shift) as u16 + shorter * (short >> shift) as u16;
            let sums = shifted(lags, shift).saturating_add(rises).topped(kept);
            let mut estimate = ends
                .goals
                .beacons
                .discounted(*open_distance, least_cost + (u64::from(sums.reduce_min()) << shift));
            if let (Some([from, to]), Some(rims)) = (self.guide.targets.get(number), rims) {
                let [all_from, all_to] = &rims[side as usize % 4];
                let mut bounds = [u16x16::splat(simd, 0); 2];
                for landmark in 0..LANDMARKS {
                    let nearness = [&all_from[landmark], &all_to[landmark]]
                        .map(|it| u16x16::load_array_ref(simd, it));
                    bounds[0] = bounds[0].higher(nearness[0].saturating_sub(from[landmark]));
                    bounds[1] =
                        bounds[1].higher(u16x16::splat(simd, to[landmark]).minus(nearness[1]));
                }
                let sums = shifted(lags, self.guide.worth.shift())
                    .saturating_add(bounds[0].higher(bounds[1]))
                    .topped(kept);
                estimate = estimate.max(self.guide.worth.of(sums.reduce_min()));
            }
            least = least.min(estimate);
        }
        if least == u64::MAX { 0 } else { least }
    }
}

#[inline(always)]
fn shifted<S: Simd>(values: u16x16<S>, shift: u32) -> u16x16<S> {
    if shift < u16::BITS { values >> shift } else { u16x16::splat(values.token(), 0) }
}
