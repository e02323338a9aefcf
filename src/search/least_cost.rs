//! The least cost that a cell on a route can have, so that one cheap cell far away does not weaken
//! the heuristic everywhere.

use super::{Beacons, Context};
use crate::derived::tile_rect;
use crate::geometry::{Metric, Point, Rect};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LeastCost {
    pub cost: u32,
    /// No route that costs this much or less enters a cheaper cell. A search that finds none must
    /// be run again with the least cost of the whole grid.
    pub horizon: u64,
}

impl LeastCost {
    #[inline]
    pub fn of_grid(context: &Context) -> Self {
        Self { cost: context.tables.least_cost(), horizon: u64::MAX }
    }

    /// That of the tiles between `start` and the beacons, if its horizon leaves room for a route.
    #[inline]
    pub fn between(context: &Context, start: Point, beacons: &Beacons) -> Self {
        let whole = Self::of_grid(context);
        if whole.cost == context.tables.greatest_cost() {
            return whole;
        }
        Self::raised(context, start, beacons).unwrap_or(whole)
    }

    fn raised(context: &Context, start: Point, beacons: &Beacons) -> Option<Self> {
        let least_in = |rect: Rect| {
            let costs =
                context.tables.tiles.tiles_over(rect).map(|(corner, it)| (it.least, corner));
            costs.filter(|&(cost, _)| cost > 0)
        };
        let near = beacons.regions().fold(Rect::at(start), Rect::union);
        let mut cost = context.tables.greatest_cost();
        for (least, _) in least_in(near) {
            cost = Some(least.min(cost)).filter(|&cost| cost > context.tables.least_cost())?;
        }
        // A route pays this least cost all the way to its first cheaper tile, and from its last.
        let open_distance = context.tables.rules.open_distance();
        let reach = 2 * Metric::Chebyshev.across((near.width(), near.height())) + 16;
        let [mut out, mut back] = [open_distance.across((reach, 0)); 2];
        let around = near.grown_by(reach as u32);
        for (_, corner) in least_in(around).filter(|&(least, _)| least < cost) {
            let points = tile_rect(corner).grown(1);
            out = out.min(open_distance.across(points.gaps(start)));
            let gaps = beacons.regions().map(|region| region.gaps(points.nearest(region.min)));
            back = gaps.map(|gaps| open_distance.across(gaps)).fold(back, u64::min);
        }
        let has_room = out + back >= beacons.distance(open_distance, start);
        has_room.then_some(Self { cost, horizon: (out + back).saturating_mul(cost.into()) })
    }
}
