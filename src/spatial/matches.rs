//! The answers to a batch of queries, and how the hits of a scan become them.

use super::bins::Bins;
use super::order::{self, SPARE_IDS};
use super::scales::Scales;
use super::shapes::{Circle, PreciseCircle, Shape};
use crate::error::{Error, Result};
use crate::memory::{TryGrow, resize};

/// The ids that a batch of queries found. Reusing it saves all allocation.
#[derive(Debug, Default)]
pub struct Matches {
    ids: Vec<i32>,
    ends: Vec<u32>,
    places: Vec<u32>,
    unsorted: Vec<i32>,
    bitmap: Vec<u64>,
    /// Squared distances as bits, which keep their order, with their ids.
    by_distance: Vec<(u64, i32)>,
}

impl Matches {
    /// What each query found, one query after another.
    pub fn ids(&self) -> &[i32] {
        &self.ids
    }

    /// Where each query's ids end in [`Self::ids`].
    pub fn ends(&self) -> &[u32] {
        &self.ends
    }

    pub(super) fn begin(&mut self, bins: &Bins) -> Result<()> {
        self.ids.clear();
        self.ends.clear();
        if self.unsorted.len() < bins.scan_capacity() + SPARE_IDS {
            resize(&mut self.places, bins.scan_capacity())?;
            resize(&mut self.unsorted, bins.scan_capacity() + SPARE_IDS)?;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn end_query(&mut self) -> Result<()> {
        // C# counts in signed integers.
        let end = i32::try_from(self.ids.len()).map_err(|_| Error::OutOfMemory)?;
        self.ends.try_push(end as u32)
    }

    pub(super) fn add_inside(
        &mut self,
        scales: &Scales,
        shape: impl Shape,
        mask: u32,
    ) -> Result<()> {
        let bins = scales.best_for(|| shape.window());
        let (unsorted, mut count) = (&mut self.unsorted[..], 0);
        for &place in bins.scan(shape, &mut self.places) {
            let object = *bins.entry(place);
            unsorted[count] = object.id;
            count += usize::from(object.layers & mask != 0);
        }
        let start = self.ids.len();
        resize(&mut self.ids, start + count)?;
        order::sort(unsorted, &mut self.ids[start..], &mut self.bitmap)
    }

    /// Doubles a circle until it holds `count` objects or reaches `limit`.
    pub(super) fn add_nearest(
        &mut self,
        scales: &Scales,
        limit: Circle,
        count: usize,
        mask: u32,
    ) -> Result<()> {
        let lattice = scales.best_for(|| Circle { radius: 0.0, ..limit }.window()).lattice();
        let found = &mut self.by_distance;
        let least_step = limit.centre.abs().max_element() * f32::EPSILON;
        let guess = (lattice.row_height() * 0.35 * (count as f32).sqrt()).max(least_step);
        let mut circle = Circle { radius: guess.min(limit.radius), ..limit };
        loop {
            if scales.coarse().lattice().is_covered_by(circle.window()) {
                circle = limit;
            }
            let bins = scales.best_for(|| circle.window());
            let places = bins.scan(PreciseCircle(circle), &mut self.places);
            let objects = places.iter().map(|&place| bins.entry(place));
            found.clear();
            found.try_reserve(places.len())?;
            found.extend(objects.filter(|object| object.layers & mask != 0).map(|object| {
                (PreciseCircle(circle).distance_squared(object.position).to_bits(), object.id)
            }));
            if found.len() >= count || circle.radius >= limit.radius {
                break;
            }
            circle.radius = (2.0 * circle.radius).min(limit.radius);
        }
        if found.len() > count {
            found.select_nth_unstable(count);
            found.truncate(count);
        }
        found.sort_unstable();
        self.ids.try_reserve(found.len())?;
        self.ids.extend(found.iter().map(|&(_, id)| id));
        Ok(())
    }
}
