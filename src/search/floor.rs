//! The least cost that a cell on a route can have, so that one cheap cell far away does not weaken
//! the heuristic everywhere.

use super::{Beacons, Terrain};
use crate::derived::tile_rect;
use crate::geometry::{Metric, Point, Rect};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Floor {
    pub cost: u32,
    /// No route that costs this much or less enters a cheaper cell. A search that finds none must
    /// be run again on the floor of the whole grid.
    pub horizon: u64,
}

impl Floor {
    #[inline]
    pub fn of_grid(terrain: &Terrain) -> Self {
        Self { cost: terrain.tables.least_cost(), horizon: u64::MAX }
    }

    /// That of the tiles between `start` and the beacons, if its horizon leaves room for a route.
    #[inline]
    pub fn between(terrain: &Terrain, start: Point, beacons: &Beacons) -> Self {
        let whole = Self::of_grid(terrain);
        if whole.cost == terrain.tables.greatest_cost() {
            return whole;
        }
        Self::raised(terrain, start, beacons).unwrap_or(whole)
    }

    fn raised(terrain: &Terrain, start: Point, beacons: &Beacons) -> Option<Self> {
        let least_in = |rect: Rect| {
            let costs =
                terrain.tables.tiles.tiles_over(rect).map(|(corner, it)| (it.least, corner));
            costs.filter(|&(cost, _)| cost > 0)
        };
        let near = beacons.regions().fold(Rect::at(start), Rect::union);
        let mut cost = terrain.tables.greatest_cost();
        for (least, _) in least_in(near) {
            cost = Some(least.min(cost)).filter(|&cost| cost > terrain.tables.least_cost())?;
        }
        // A route pays this floor all the way to its first cheaper tile, and from its last.
        let ruler = terrain.tables.rules.ruler();
        let reach = 2 * Metric::Chebyshev.across((near.width(), near.height())) + 16;
        let [mut out, mut back] = [ruler.across((reach, 0)); 2];
        let around = near.grown_by(reach as u32);
        for (_, corner) in least_in(around).filter(|&(least, _)| least < cost) {
            let sites = tile_rect(corner).grown(1);
            out = out.min(ruler.across(sites.gaps(start)));
            let gaps = beacons.regions().map(|region| region.gaps(sites.nearest(region.min)));
            back = gaps.map(|gaps| ruler.across(gaps)).fold(back, u64::min);
        }
        let has_room = out + back >= beacons.distance(ruler, start);
        has_room.then_some(Self { cost, horizon: (out + back).saturating_mul(cost.into()) })
    }
}
