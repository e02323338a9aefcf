//! A copy of the objects, sorted by bin so that neighbours lie together in memory.

use std::ops::Range;

use glam::Vec4;

use super::lattice::Lattice;
use super::objects::Object;
use super::shapes::{Shape, Window};
use crate::error::Result;
use crate::memory::resize;

/// A scan reads whole blocks, so this many spare items follow the entries and the hits.
const BLOCK: usize = 8;

/// For each mask of four lanes: the lanes that are set, and how many there are.
static SET_LANES: [([u32; 4], usize); 16] = {
    let mut table = [([0; 4], 0); 16];
    let mut bit = 0;
    while bit < 64 {
        let (mask, lane) = (bit / 4, bit % 4);
        if mask >> lane & 1 == 1 {
            table[mask].0[table[mask].1] = lane as u32;
            table[mask].1 += 1;
        }
        bit += 1;
    }
    table
};

#[derive(Debug, Default)]
pub(super) struct Bins {
    lattice: Lattice,
    /// The sorted objects, then the loose ones. One that has left its place has no layers.
    entries: Vec<Object>,
    /// Where each bin starts among the entries, and where the last one ends.
    starts: Vec<u32>,
    /// The entry of the object in each slot.
    places: Vec<u32>,
    /// The entries that were added or moved since the sort. Every query tests them.
    loose: Range<usize>,
    /// How many more edits can be taken in place. At 0 the bins are out of date.
    edits_left: usize,
}

impl Bins {
    pub fn is_current(&self) -> bool {
        self.edits_left > 0
    }

    pub fn outdate(&mut self) {
        self.edits_left = 0;
    }

    /// The entries of the fullest bin, if they are more than `least`.
    pub fn fullest_over(&self, least: usize) -> Option<&[Object]> {
        let counts = || self.starts.array_windows().map(|[start, end]| end - start);
        let most = counts().max().filter(|&most| most as usize > least)?;
        let start = self.starts[counts().position(|count| count == most)?];
        Some(&self.entries[start as usize..][..most as usize])
    }

    /// How many sorted entries a scan of `window` tests.
    pub fn count_under(&self, window: Window) -> usize {
        let mut count = 0;
        self.lattice
            .for_each_run(window, |bins| count += self.starts[bins.end] - self.starts[bins.start]);
        count as usize
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    #[inline]
    pub fn entry(&self, place: u32) -> &Object {
        &self.entries[place as usize]
    }

    /// The length of the buffer that [`Self::scan`] needs.
    pub fn scan_capacity(&self) -> usize {
        self.entries.len()
    }

    /// A counting sort.
    pub fn sort(&mut self, objects: &[Object], lattice: Lattice) -> Result<()> {
        // The root balances the tests of loose entries against sorting, where edits and queries alternate.
        let edits = 2 * objects.len().isqrt() + BLOCK;
        resize(&mut self.entries, objects.len() + edits + BLOCK)?;
        resize(&mut self.places, objects.len() + edits)?;
        self.places.truncate(objects.len());
        self.starts.clear();
        resize(&mut self.starts, lattice.bin_count() + 1)?;

        let (entries, places) = (&mut self.entries[..], &mut self.places[..]);
        let starts = &mut self.starts[..];
        for (bin, object) in places.iter_mut().zip(objects) {
            *bin = lattice.bin(object.position);
        }
        for &bin in &*places {
            starts[bin as usize] += 1;
        }
        let mut end = 0;
        for count in &mut *starts {
            end += *count;
            *count = end;
        }
        // Each bin fills from its end, which leaves its start behind.
        for (place, object) in places.iter_mut().zip(objects) {
            let start = &mut starts[*place as usize];
            *start -= 1;
            *place = *start;
            entries[*place as usize] = *object;
        }
        (self.lattice, self.loose, self.edits_left) =
            (lattice, objects.len()..objects.len(), edits);
        Ok(())
    }

    /// Follows objects that were added or changed, in the slots from `first` on.
    #[inline]
    pub fn set(&mut self, first: usize, objects: &[Object]) {
        if !self.take_edits(objects.len()) {
            return;
        }
        for (slot, object) in (first..).zip(objects) {
            let free = self.loose.end as u32;
            match self.places.get_mut(slot) {
                Some(place) => self.entries[std::mem::replace(place, free) as usize].layers = 0,
                None => self.places.push(free),
            }
            self.entries[free as usize] = *object;
            self.loose.end += 1;
        }
    }

    /// Follows the removal of the object in `slot`, which the last object takes.
    pub fn remove(&mut self, slot: usize) {
        if self.take_edits(1) {
            self.entries[self.places.swap_remove(slot) as usize].layers = 0;
        }
    }

    #[inline]
    fn take_edits(&mut self, count: usize) -> bool {
        self.edits_left = self.edits_left.saturating_sub(count);
        self.is_current()
    }

    /// The places of the entries inside `shape`, whatever their layers.
    #[inline]
    pub fn scan<'a>(&self, shape: impl Shape, buffer: &'a mut [u32]) -> &'a [u32] {
        let mut hits = 0;
        self.lattice.for_each_run(shape.window(), |bins| {
            let run = self.starts[bins.start] as usize..self.starts[bins.end] as usize;
            hits = self.scan_run(shape, run, buffer, hits);
        });
        hits = self.scan_run(shape, self.loose.clone(), buffer, hits);
        &buffer[..hits]
    }

    /// Whether an object is inside is a coin toss, so nothing here branches on it.
    #[inline(always)]
    fn scan_run(
        &self,
        shape: impl Shape,
        Range { mut start, end }: Range<usize>,
        buffer: &mut [u32],
        mut hits: usize,
    ) -> usize {
        while start < end {
            let in_run = (1 << (end - start).min(BLOCK)) - 1;
            let block = &self.entries[start..start + BLOCK];
            for first in (0..BLOCK).step_by(4) {
                let lanes = |axis: usize| {
                    Vec4::from_array(std::array::from_fn(|lane| block[first + lane].position[axis]))
                };
                let inside = shape.contains(lanes(0), lanes(1)).bitmask() & in_run >> first;
                let (set, count) = SET_LANES[inside as usize & 15];
                buffer[hits..hits + 4]
                    .copy_from_slice(&set.map(|lane| (start + first) as u32 + lane));
                hits += count;
            }
            start += BLOCK;
        }
        hits
    }
}
