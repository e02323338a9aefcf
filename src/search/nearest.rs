//! The open cells of some kind that lie nearest something, found chunk by chunk.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Context, Reachable};
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::memory::TryGrow;
use crate::storage::{Bitmap, CHUNK, ChunkId};

/// The best so far, by open-ground distance.
pub(crate) struct Nearest<'a, W> {
    context: &'a Context<'a>,
    /// If set, no other cells count.
    reachable: Option<&'a Reachable<'a>>,
    is_wanted: W,
    distance: u64,
    /// Every point at that distance.
    pub points: Vec<Point>,
}

impl<'a, W: Fn(Point) -> bool> Nearest<'a, W> {
    /// Nothing yet, and no interest in what is further than `distance`.
    pub fn new(
        context: &'a Context,
        (reachable, is_wanted): (Option<&'a Reachable>, W),
        distance: u64,
    ) -> Self {
        Self { context, reachable, is_wanted, distance, points: Vec::new() }
    }

    /// Looks around a rectangle.
    pub fn look_around(&mut self, centre: Rect) -> Result<()> {
        let (context, open_distance) = (self.context, self.context.tables.rules.open_distance());
        // One is often next door, and then little else needs a look.
        for point in Rect::at(centre.min).grown(1).points() {
            let distance = open_distance.across(centre.gaps(point));
            let counts =
                || self.reachable.map_or_else(|| context.is_open(point), |it| it.contains(point));
            if distance < self.distance && counts() && (self.is_wanted)(point) {
                self.narrow(distance);
            }
        }
        let near = centre.grown_by(
            (self.distance / open_distance.across((1, 0))).try_into().unwrap_or(u32::MAX),
        );
        self.look_in(near, |rect, _| {
            Some(open_distance.across(rect.gaps(centre.nearest(rect.min))))
        })
    }

    /// Looks in `within`. `measure` gives the distance of a rectangle, and may give none for one
    /// beyond a limit.
    pub fn look_in(
        &mut self,
        within: Rect,
        measure: impl Fn(Rect, u64) -> Option<u64>,
    ) -> Result<()> {
        let (pages, reachable) = (&self.context.tables.steps, self.reachable);
        let distance_to = |rect, limit| measure(rect, limit).filter(|&distance| distance <= limit);
        // Parts of regions and of chunks, nearest first.
        let mut queue = BinaryHeap::new();
        let offer = |queue: &mut BinaryHeap<_>, rect: Rect, limit| {
            let part = rect.intersection(within);
            queue
                .try_reserve(1)
                .map(|()| queue.extend(distance_to(part, limit).map(|it| Reverse((it, part)))))
        };
        for id in pages
            .regions_within(within)
            .filter(|&id| reachable.is_none_or(|it| it.meets_region(id)))
        {
            offer(&mut queue, id.rect(), self.distance)?;
        }
        while let Some(Reverse((distance, part))) = queue.pop()
            && distance <= self.distance
        {
            let id = ChunkId::of(part.min);
            if id != ChunkId::of(part.max) {
                for (id, _) in
                    pages.within(part).filter(|&(id, _)| reachable.is_none_or(|it| it.meets(id)))
                {
                    offer(&mut queue, id.rect(), self.distance)?;
                }
                continue;
            }
            let open = self.context.tables.page_at(part.min).open & Bitmap::of_rect(id, part);
            let is_large = part.area() > CHUNK as u64;
            let cells = reachable.filter(|_| is_large).map_or(open, |it| open & it.cells_of(id));
            for point in cells.offsets().map(|at| id.point(at)) {
                if let Some(distance) = distance_to(Rect::at(point), self.distance)
                    && reachable.is_none_or(|it| is_large || it.contains(point))
                    && (self.is_wanted)(point)
                {
                    self.narrow(distance);
                    self.points.try_push(point)?;
                }
            }
        }
        Ok(())
    }

    fn narrow(&mut self, distance: u64) {
        if distance < std::mem::replace(&mut self.distance, distance) {
            self.points.clear();
        }
    }
}
