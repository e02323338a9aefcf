//! A flood with no goal, for landmarks and flow fields: Dial's algorithm, with wide buckets.
//!
//! A bucket is no wider than the least step, so its cells cannot improve one another (Dinitz,
//! 1978). With no order to keep within it, the flood runs a bucket at a time and without branches,
//! several times as fast as the best-first loop.

use std::array::from_fn;
use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::slice::from_ref;

use wide::u32x4;

use super::{Level, Spans, Terrain};
use crate::error::Result;
use crate::geometry::{Direction, Moves};
use crate::grid::Frame;
use crate::memory::{TryGrow, filled};

const BUCKETS: u64 = 256;
/// The cells expanded between two rounds of queueing.
const ROUND: usize = 256;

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
            self.spread::<2, _, _>(terrain, levels, spans, record, budget)
        } else {
            self.spread::<1, _, _>(terrain, levels, spans, record, budget)
        }
    }

    /// `HALVES` is 1 for the sides alone, and 2 with the diagonals.
    fn spread<const HALVES: usize, L: Level, S: Spans>(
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
        let (frame, moves) = (terrain.frame, &terrain.tables.moves[..]);
        let packings = from_fn(|half| packings(frame, 4 * half));
        let (mut reached, mut done) = ([0; 8 * ROUND], 0);
        while done < budget && !self.is_finished() {
            let first = self.front.len().saturating_sub(ROUND);
            let round = Round { cells: &self.front[first..], frame, moves, packings: &packings };
            let reached = round.expand::<HALVES, _>(levels, &spans, &mut record, &mut reached);
            done += round.cells.len() as u64;
            self.front.truncate(first);
            if S::ARE_EVEN
                && HALVES == 1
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

/// For each set of four directions, what they add to an index, packed to the left; and how many.
type Packings = [(u32x4, u8); 16];

fn packings(frame: Frame, first_way: usize) -> Packings {
    from_fn(|set| {
        let (mut offsets, ways) = ([0; 4], Moves((set << first_way) as u8).iter());
        offsets.iter_mut().zip(ways).for_each(|(slot, way)| *slot = frame.offset(way) as u32);
        (u32x4::from_array(offsets), set.count_ones() as u8)
    })
}

/// Cells of one bucket, to be expanded together.
struct Round<'a> {
    cells: &'a [u32],
    frame: Frame,
    moves: &'a [Moves],
    packings: &'a [Packings; 2],
}

impl Round<'_> {
    /// Raises the neighbours that these cells improve, and gives them. Inlined, it would run out
    /// of registers.
    #[inline(never)]
    fn expand<'r, const HALVES: usize, L: Level>(
        &self,
        levels: &mut [L],
        spans: &impl Spans,
        record: &mut impl FnMut(usize, Moves),
        reached: &'r mut [u32; 8 * ROUND],
    ) -> &'r [u32] {
        // A view of the levels for each direction, so that one bounds test serves them all.
        let (frame, margin) = (self.frame, self.frame.stride() + 1);
        let levels = Cell::from_mut(levels).as_slice_of_cells();
        let own = &levels[margin..levels.len() - margin];
        let around = Direction::ALL.map(|way| &levels[frame.beside(margin, way)..][..own.len()]);
        let (moves, mut count) = (&self.moves[margin..][..own.len()], 0);
        // Cells in a row share a neighbour, and each would wait for the last one's write to it.
        for first in 0..2 {
            for pair in self.cells[first..].chunks(2) {
                let cell = pair[0];
                let (index, mut sources) = (cell as usize, 0);
                let at = index.wrapping_sub(margin);
                let (here, moves) = (own[at].get(), moves[at]);
                for half in 0..HALVES {
                    let ways: [_; 4] = from_fn(|way| Direction::ALL[4 * half + way]);
                    let offer = here.offer(
                        ways.map(|way| around[way as usize][at].get()),
                        moves.0 >> (4 * half),
                        ways.map(|way| spans.span(way, index, frame.beside(index, way))),
                        ways.map(|way| spans.span(way, frame.beside(index, way), index)),
                    );
                    for (way, level) in ways.into_iter().zip(offer.levels) {
                        around[way as usize][at].set(level);
                    }
                    let (offsets, taken) = self.packings[half][usize::from(offer.taken & 15)];
                    reached[count..count + 4]
                        .copy_from_slice(&(u32x4::splat(cell) + offsets).to_array());
                    count += usize::from(taken);
                    sources |= offer.sources << (4 * half);
                }
                record(index, Moves(sources) & moves);
            }
        }
        &reached[..count]
    }
}
