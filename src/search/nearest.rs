//! The cells of some kind that lie nearest a point, found tile by tile.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Terrain;
use crate::derived::{sites_of, tiles_of};
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::memory::TryGrow;

/// The best so far, by open-ground distance.
#[derive(Debug)]
pub(crate) struct Nearest {
    pub distance: u64,
    /// Every site at that distance.
    pub sites: Vec<Point>,
}

impl Nearest {
    /// Nothing yet, and no interest in what is further than `distance`.
    pub fn within(distance: u64) -> Self {
        Self { distance, sites: Vec::new() }
    }

    /// Looks around the point `centre` for sites that are `wanted`, in tiles that `may_hold` one.
    pub fn look(
        &mut self,
        terrain: &Terrain,
        centre: Point,
        may_hold: impl Fn(Point) -> bool,
        wanted: impl Fn(Point) -> bool,
    ) -> Result<()> {
        let (frame, ruler) = (terrain.frame, terrain.tables.rules.ruler());
        let distance_to = |sites: Rect| {
            ruler.across(
                Rect { min: frame.point(sites.min), max: frame.point(sites.max) }.gaps(centre),
            )
        };
        // Rectangles of tiles, nearest first. One that comes to the front is halved or scanned.
        let mut queue = BinaryHeap::from([Reverse((0, tiles_of(frame.all_sites())))]);
        while let Some(Reverse((distance, tiles))) = queue.pop()
            && distance <= self.distance
        {
            if tiles.area() > 1 {
                queue.try_reserve(2)?;
                queue.extend(
                    tiles.halves().map(|half| Reverse((distance_to(sites_of(frame, half)), half))),
                );
            } else if !tiles.is_empty() && may_hold(tiles.min) {
                for site in sites_of(frame, tiles).points() {
                    let distance = distance_to(Rect::at(site));
                    if distance <= self.distance && wanted(site) {
                        if distance < std::mem::replace(&mut self.distance, distance) {
                            self.sites.clear();
                        }
                        self.sites.try_push(site)?;
                    }
                }
            }
        }
        Ok(())
    }
}
