//! The cells of some kind that lie nearest a point, found tile by tile.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Terrain;
use crate::derived::{sites_of, tiles_of};
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::grid::Frame;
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

    /// Looks around the point `centre` for sites of `region` that are `wanted`, in tiles that
    /// `may_hold` one.
    pub fn look(
        &mut self,
        terrain: &Terrain,
        (centre, region): (Point, Rect),
        may_hold: impl Fn(Point) -> bool,
        wanted: impl Fn(Point) -> bool,
    ) -> Result<()> {
        self.look_around(terrain, (Rect::at(centre), region), may_hold, wanted)
    }

    /// As [`Self::look`], around a rectangle of points.
    pub fn look_around(
        &mut self,
        terrain: &Terrain,
        (centre, region): (Rect, Rect),
        may_hold: impl Fn(Point) -> bool,
        wanted: impl Fn(Point) -> bool,
    ) -> Result<()> {
        let (frame, ruler) = (terrain.frame, terrain.tables.rules.ruler());
        if region.is_empty() {
            return Ok(());
        }
        // One is often next door, and then little else needs a look.
        let middle =
            Rect { min: frame.nearest_site(centre.min), max: frame.nearest_site(centre.max) };
        for site in middle.grown(1).intersection(region).points() {
            let distance = ruler.across(centre.gaps(frame.point(site)));
            if distance < self.distance && wanted(site) {
                self.narrow(distance);
            }
        }
        let reach = (self.distance / ruler.across((1, 0))).try_into();
        let near = reach.map_or(frame.rect(), |reach| centre.grown(reach));
        let measure = |rect: Rect, _| Some(ruler.across(rect.gaps(centre.nearest(rect.min))));
        self.look_in(frame, frame.sites(near).intersection(region), measure, may_hold, wanted)
    }

    /// As [`Self::look`], with no centre. `measure` gives the distance of a rectangle of points,
    /// and may give none for one beyond a limit.
    pub fn look_in(
        &mut self,
        frame: Frame,
        region: Rect,
        measure: impl Fn(Rect, u64) -> Option<u64>,
        may_hold: impl Fn(Point) -> bool,
        wanted: impl Fn(Point) -> bool,
    ) -> Result<()> {
        let distance_to = |sites: Rect, limit| {
            let points = Rect { min: frame.point(sites.min), max: frame.point(sites.max) };
            measure(points, limit).filter(|&distance| distance <= limit)
        };
        // Rectangles of tiles, nearest first. One that comes to the front is halved or scanned.
        let (mut queue, mut next) = (BinaryHeap::new(), Some(Reverse((0, tiles_of(region)))));
        while let Some(Reverse((distance, tiles))) = next
            && distance <= self.distance
        {
            if tiles.area() > 1 {
                queue.try_reserve(2)?;
                queue.extend(tiles.halves().into_iter().filter_map(|half| {
                    Some(Reverse((distance_to(sites_of(frame, half), self.distance)?, half)))
                }));
            } else if !tiles.is_empty() && may_hold(tiles.min) {
                for site in sites_of(frame, tiles).intersection(region).points() {
                    if wanted(site)
                        && let Some(distance) = distance_to(Rect::at(site), self.distance)
                    {
                        self.narrow(distance);
                        self.sites.try_push(site)?;
                    }
                }
            }
            next = queue.pop();
        }
        Ok(())
    }

    fn narrow(&mut self, distance: u64) {
        if distance < std::mem::replace(&mut self.distance, distance) {
            self.sites.clear();
        }
    }
}
