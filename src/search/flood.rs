//! A flood with no goal, for landmarks and flow fields: Dial's algorithm, with wide buckets.
//!
//! A bucket is no wider than the least step, so its cells cannot improve one another (Dinitz,
//! 1978). With no order to keep within it, the flood runs a bucket at a time and without branches,
//! several times as fast as the best-first loop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use bytemuck::Zeroable;

use super::Terrain;
use crate::error::Result;
use crate::geometry::{Direction, Moves};
use crate::memory::{TryGrow, filled};

const BUCKETS: u64 = 256;
/// The cells expanded between two rounds of queueing.
const ROUND: usize = 64;

/// What a flood keeps for a cell: the value of its seeds less the distance from them. It only
/// rises, so zeroed memory is a grid that no flood has reached.
pub(crate) trait Level: Copy + Zeroable + Into<u64> {
    /// A value that is known to fit.
    fn cut(value: u64) -> Self;
}

macro_rules! level {
    ($($width:ty),*) => {$(
        impl Level for $width {
            #[inline(always)]
            fn cut(value: u64) -> Self {
                value as Self
            }
        }
    )*};
}
level!(u16, u32, u64);

/// What a flood measures.
pub(crate) trait Spans {
    /// What the level falls by from a cell to its neighbour. It is at least 1.
    fn span(&self, direction: Direction, from: usize, to: usize) -> u64;
}

/// The spans of a grid whose open cells all cost the same.
pub(crate) struct EvenSpans([u64; 2]);

impl EvenSpans {
    pub fn new(span: impl Fn(Direction) -> u64) -> Self {
        Self([Direction::East, Direction::NorthEast].map(span))
    }
}

impl Spans for EvenSpans {
    #[inline(always)]
    fn span(&self, direction: Direction, _: usize, _: usize) -> u64 {
        self.0[usize::from(direction.is_diagonal())]
    }
}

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
        if self.waiting > 0 {
            self.ring.iter_mut().for_each(Vec::clear);
        }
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
            self.spread::<8, _, _>(terrain, levels, spans, record, budget)
        } else {
            self.spread::<4, _, _>(terrain, levels, spans, record, budget)
        }
    }

    #[inline(never)]
    fn spread<const WAYS: usize, L: Level, S: Spans>(
        &mut self,
        terrain: &Terrain,
        levels: &mut [L],
        spans: S,
        mut record: impl FnMut(usize, Moves),
        budget: u64,
    ) -> Result<u64> {
        let (frame, moves) = (terrain.frame, &terrain.tables.moves[..levels.len()]);
        let (mut reached, mut done) = ([0_u32; 8 * ROUND], 0);
        while done < budget && !self.is_finished() {
            let (round, mut count) = (self.front.len().saturating_sub(ROUND), 0);
            for index in self.front[round..].iter().map(|&index| index as usize) {
                let (here, moves, mut back) = (levels[index].into(), moves[index], Moves::NONE);
                for way in 0..WAYS {
                    let direction = Direction::ALL[way];
                    let next = frame.beside(index, direction);
                    let there: u64 = levels[next].into();
                    let offered = here.saturating_sub(spans.span(direction, index, next));
                    let offered = select_unpredictable(moves.has(direction), offered, 0);
                    levels[next] = L::cut(offered.max(there));
                    reached[count % (8 * ROUND)] = next as u32;
                    count += usize::from(offered > there);
                    let is_back = there == here + spans.span(direction, next, index);
                    back |= Moves::of(direction).when(is_back);
                }
                record(index, back & moves);
            }
            done += (self.front.len() - round) as u64;
            self.front.truncate(round);
            let reached = &reached[..count];
            for &index in reached {
                self.queue(index, levels[index as usize].into())?;
            }
            if self.front.is_empty() {
                self.advance()?;
            }
        }
        Ok(done)
    }

    #[inline(always)]
    fn queue(&mut self, index: u32, level: u64) -> Result<()> {
        // Edits between two runs can bring steps shorter than a bucket, or a bucket already passed.
        let bucket = ((self.top - level) >> self.shift).max(self.bucket);
        if bucket - self.bucket < BUCKETS {
            self.waiting += 1;
            return self.ring[(bucket % BUCKETS) as usize].try_push(index);
        }
        self.far.try_reserve(1)?;
        self.far.push(Reverse((bucket, index)));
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
