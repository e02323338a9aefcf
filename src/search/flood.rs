//! A flood with no goal, for landmarks and flow fields: Dial's algorithm, with wide buckets.
//!
//! A bucket is no wider than the least step, so its cells cannot improve one another (Dinitz,
//! 1978). With no order to keep within it, the flood runs a bucket at a time and without branches,
//! several times as fast as the best-first loop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::slice::from_ref;

use super::round::{ROUND, Stencil};
use super::{Level, Spans, Terrain};
use crate::error::Result;
use crate::geometry::Moves;
use crate::memory::{TryGrow, filled};

const BUCKETS: u64 = 256;

/// The cells that a flood has yet to expand. The levels are the caller's.
#[derive(Debug, Default)]
pub(crate) struct Flood {
    /// What is left of `bucket`.
    front: Vec<u32>,
    bucket: u64,
    /// A cell's bucket is its distance under `top`, shifted right by `shift`.
    top: u64,
    shift: u32,
    last_bucket: u64,
    /// The buckets that come next, and how many cells are in them.
    ring: Vec<Vec<u32>>,
    waiting: usize,
    /// Cells beyond the ring, with their buckets.
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Flood {
    /// Begins a flood from seeds at the level `top`, which settles every level above `floor`.
    pub fn start(&mut self, top: u64, floor: u64, least_span: u64) -> Result<()> {
        if self.ring.is_empty() {
            self.ring = filled(BUCKETS as usize, Vec::new())?;
        }
        self.ring.iter_mut().for_each(Vec::clear);
        self.front.clear();
        self.far.clear();
        self.shift = least_span.max(1).ilog2();
        (self.top, self.last_bucket) = (top, (top - floor - 1) >> self.shift);
        (self.bucket, self.waiting) = (0, 0);
        Ok(())
    }

    /// Adds a cell to start from, whose level the caller has set to the top.
    pub fn seed(&mut self, index: usize) -> Result<()> {
        self.front.try_push(index as u32)
    }

    pub fn is_finished(&self) -> bool {
        self.front.is_empty()
    }

    /// Floods about `budget` cells, and gives the number. `record` gets each cell and its steps
    /// back toward the seeds along shortest ways; its last call for a cell stands.
    pub fn run<L: Level>(
        &mut self,
        terrain: &Terrain,
        levels: &mut [L],
        spans: impl Spans,
        record: impl FnMut(usize, Moves),
        budget: u64,
    ) -> Result<u64> {
        if terrain.tables.rules.has_diagonals() {
            self.spread::<true, _, _>(terrain, levels, spans, record, budget)
        } else {
            self.spread::<false, _, _>(terrain, levels, spans, record, budget)
        }
    }

    fn spread<const DIAGONALS: bool, L: Level, S: Spans>(
        &mut self,
        terrain: &Terrain,
        levels: &mut [L],
        spans: S,
        mut record: impl FnMut(usize, Moves),
        budget: u64,
    ) -> Result<u64> {
        if self.is_finished() {
            return Ok(0);
        }
        let stencil = Stencil::new(terrain);
        let (mut reached, mut done) = ([0; 8 * ROUND], 0);
        while done < budget && !self.is_finished() {
            let first = self.front.len().saturating_sub(ROUND);
            if S::SKIPS_REPEATS && DIAGONALS {
                self.drop_repeats(first, levels);
            }
            let cells = &self.front[first..];
            let reached =
                stencil.expand::<DIAGONALS, _, _>(cells, levels, &spans, &mut record, &mut reached);
            done += cells.len() as u64;
            self.front.truncate(first);
            // Along a corridor there is one cell at a time, which need not pass through the ring.
            if let &[only] = reached
                && first + self.waiting + self.far.len() == 0
            {
                self.bucket =
                    self.bucket.max((self.top - levels[only as usize].into()) >> self.shift);
                self.front.extend((self.bucket <= self.last_bucket).then_some(only));
                continue;
            }
            if S::ARE_EVEN
                && !DIAGONALS
                && let &[first, ..] = reached
            {
                // Breadth first: all that a round reaches lies at one level.
                self.queue([(reached, levels[first as usize].into())])?;
            } else {
                self.queue(
                    reached.iter().map(|index| (from_ref(index), levels[*index as usize].into())),
                )?;
            }
            if self.front.is_empty() {
                self.advance()?;
            }
        }
        Ok(done)
    }

    #[inline(always)]
    fn queue<'a>(&mut self, groups: impl IntoIterator<Item = (&'a [u32], u64)>) -> Result<()> {
        let Self { bucket: front, top, shift, mut waiting, .. } = *self;
        let ring = &mut self.ring[..BUCKETS as usize];
        for (cells, level) in groups {
            // Edits between two runs can bring steps shorter than a bucket.
            let bucket = ((top - level) >> shift).max(front);
            if bucket - front < BUCKETS {
                let queued = &mut ring[(bucket % BUCKETS) as usize];
                queued.try_reserve(cells.len())?;
                queued.extend_from_slice(cells);
                waiting += cells.len();
            } else {
                self.far.try_reserve(cells.len())?;
                cells.iter().for_each(|&index| self.far.push(Reverse((bucket, index))));
            }
        }
        self.waiting = waiting;
        Ok(())
    }

    /// Takes the cells that belong to an earlier bucket out of the front, from `first` on.
    fn drop_repeats<L: Level>(&mut self, first: usize, levels: &[L]) {
        let (highest, mut kept) = (self.top - (self.bucket << self.shift), first);
        for place in first..self.front.len() {
            let cell = self.front[place];
            self.front[kept] = cell;
            kept += usize::from(levels[cell as usize].into() <= highest);
        }
        self.front.truncate(kept);
    }

    /// Makes the next bucket with any cells the front, unless it lies under the floor.
    fn advance(&mut self) -> Result<()> {
        let far = self.far.peek().map(|&Reverse((bucket, _))| bucket);
        if self.waiting == 0 {
            let Some(far) = far else { return Ok(()) };
            self.bucket = far;
        }
        while self.ring[(self.bucket % BUCKETS) as usize].is_empty() && Some(self.bucket) != far {
            self.bucket += 1;
        }
        if self.bucket > self.last_bucket {
            return Ok(());
        }
        // A copy and not a swap, so that a flood that is run again finds the room that it needs.
        let cells = &mut self.ring[(self.bucket % BUCKETS) as usize];
        self.front.try_reserve(cells.len())?;
        self.waiting -= cells.len();
        self.front.append(cells);
        while let Some(&Reverse((bucket, index))) = self.far.peek()
            && bucket == self.bucket
        {
            self.front.try_push(index)?;
            self.far.pop();
        }
        Ok(())
    }
}
