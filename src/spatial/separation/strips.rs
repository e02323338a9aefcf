//! The objects, sorted so that all the neighbours of a few adjacent ones lie in three runs.
//!
//! The plane is cut into strips one radius high, and those into bins. Every strip is laid along one
//! ring of bins, a golden section of the ring after the strip below. That spreads a crowd of any
//! shape evenly, wherever the other objects are, and the ring's size follows only their number.

use std::ops::Range;

use glam::Vec2;

use super::rule::spot;
use crate::error::Result;
use crate::memory::resize;
use crate::spatial::objects::Object;

/// How many objects are pushed at once.
pub(super) const LANES: usize = 4;
/// This many spare spots follow the last, so that whole blocks can be read.
pub(super) const BLOCK: usize = 16;
const BINS_PER_RADIUS: u32 = 2;

#[derive(Debug, Default)]
pub(super) struct Strips {
    /// Where each object stands, by bin.
    pub spots: Vec<Vec2>,
    /// Whose each spot is.
    pub owners: Vec<Owner>,
    /// Where each bin starts among the spots, and where the last one ends.
    starts: Vec<u32>,
    /// The place of the object in each slot. Those on other layers come after all the owners.
    pub places: Vec<u32>,
    ring: u32,
    /// How far round the ring the next strip lies.
    stride: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Owner {
    pub id: i32,
    bin: u32,
}

/// A few adjacent objects, and the places of all that may be their neighbours, each once.
pub(super) struct Group {
    pub members: Range<usize>,
    /// A run that passes the last place goes on at the first.
    pub runs: [Range<usize>; 3],
}

impl Group {
    pub fn candidate_count(&self) -> usize {
        self.runs.iter().map(|run| run.end - run.start).sum()
    }
}

impl Strips {
    /// A counting sort of the objects on the layers of `mask`.
    pub fn sort(&mut self, objects: &[Object], radius: f32, mask: u32) -> Result<()> {
        let ring = (2 * objects.len()).next_power_of_two().max(64) as u32;
        let stride = ((u64::from(ring) * 0x61C8_8647) >> 32) as u32 | 1;
        (self.ring, self.stride) = (ring, stride);
        resize(&mut self.spots, objects.len() + BLOCK)?;
        resize(&mut self.owners, objects.len())?;
        resize(&mut self.places, objects.len())?;
        self.starts.clear();
        resize(&mut self.starts, ring as usize + 1)?;

        // Strips are a little higher than the radius, which covers the rounding of distances.
        let strips_per_unit = 0.999_99 / f64::from(radius);
        let bins_per_unit = strips_per_unit * f64::from(BINS_PER_RADIUS);
        let (starts, bins) = (&mut self.starts[..], &mut self.places[..]);
        for (bin, object) in bins.iter_mut().zip(objects) {
            let Vec2 { x, y } = spot(object.position);
            let along = line(y, strips_per_unit).wrapping_mul(stride);
            let on_ring = along.wrapping_add(line(x, bins_per_unit)) & (ring - 1);
            *bin = if object.layers & mask == 0 { ring } else { on_ring };
        }
        for &bin in &*bins {
            starts[bin as usize] += 1;
        }
        let mut end = 0;
        for count in &mut *starts {
            end += *count;
            *count = end;
        }
        let (spots, owners) = (&mut self.spots[..], &mut self.owners[..]);
        for (entry, object) in bins.iter_mut().zip(objects) {
            let bin = *entry;
            let start = &mut starts[bin as usize];
            *start -= 1;
            let place = *start as usize;
            spots[place] = spot(object.position);
            owners[place] = Owner { id: object.id, bin };
            *entry = place as u32;
        }
        // Those on other layers went into a bin past the ring.
        self.owners.truncate(starts[ring as usize] as usize);
        Ok(())
    }

    /// The group that begins at the place `first`.
    #[inline(always)]
    pub fn group(&self, first: usize) -> Group {
        let count = self.owners.len();
        let (least, mut end) = (self.owners[first].bin, (first + LANES).min(count));
        // Longer runs could overlap.
        while self.owners[end - 1].bin - least > self.ring / 8 {
            end -= 1;
        }
        let width = self.owners[end - 1].bin - least + 2 * BINS_PER_RADIUS + 1;
        let run = |offset: u32| {
            let from = least.wrapping_add(offset).wrapping_sub(BINS_PER_RADIUS) & (self.ring - 1);
            let start = |bin: u32| self.starts[bin as usize] as usize;
            match from + width {
                to if to <= self.ring => start(from)..start(to),
                to => start(from)..count + start(to - self.ring),
            }
        };
        Group {
            members: first..end,
            runs: [run(self.stride.wrapping_neg()), run(0), run(self.stride)],
        }
    }

    /// The places in a group's run.
    pub fn places_in(&self, run: Range<usize>) -> impl Iterator<Item = usize> + use<> {
        let count = self.owners.len();
        run.map(move |place| if place < count { place } else { place - count })
    }
}

/// The low bits of the integer nearest `coordinate * scale`. Where that is too large to be exact,
/// floats are over a radius apart, and it is enough that equal ones agree.
#[inline]
fn line(coordinate: f32, scale: f64) -> u32 {
    const NO_FRACTION: f64 = (3u64 << 51) as f64;
    (f64::from(coordinate) * scale + NO_FRACTION).to_bits() as u32
}
