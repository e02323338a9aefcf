//! A flood of a whole grid in a landmark's units: Dial's algorithm over 16-bit values.
//!
//! With no goal, estimate or order within a bucket to care for, it runs a bucket at a time and
//! without branches, several times as fast as the best-first loop.

use std::hint::select_unpredictable;

use super::Terrain;
use crate::derived::Gauge;
use crate::error::Result;
use crate::geometry::{Direction, Moves};
use crate::grid::Frame;
use crate::memory::{TryGrow, filled, zeroed};

const BUCKETS: usize = 256;
/// The cells expanded between two rounds of queueing.
const ROUND: usize = 64;

#[derive(Debug)]
pub(crate) struct Flood {
    /// `u16::MAX` less the distance, or 0 where the flood has not come. The caller takes these.
    pub nearness: Vec<u16>,
    /// Indices, by nearness. One for a later lap of the ring stays in its bucket.
    buckets: Vec<Vec<u32>>,
    /// What is left of the bucket for `level`.
    front: Vec<u32>,
    level: u16,
    waiting: usize,
}

impl Flood {
    pub fn new(frame: Frame) -> Result<Self> {
        let (nearness, buckets) = (zeroed(frame.len())?, filled(BUCKETS, Vec::new())?);
        Ok(Self { nearness, buckets, front: Vec::new(), level: 0, waiting: 0 })
    }

    /// Adds a cell to start from. The flood must be new, or finished and taken.
    pub fn seed(&mut self, index: usize) -> Result<()> {
        (self.nearness[index], self.level) = (u16::MAX, u16::MAX);
        self.front.try_push(index as u32)
    }

    pub fn is_finished(&self) -> bool {
        self.front.is_empty() && self.waiting == 0
    }

    /// Floods about `budget` cells, and gives the number.
    pub fn run(&mut self, terrain: &Terrain, gauge: Gauge, budget: u64) -> Result<u64> {
        let (grid, costs) = (terrain.grid, terrain.grid.costs().values());
        let even = Direction::ALL.map(|way| gauge.span(way, grid.least_cost(), grid.least_cost()));
        let even = |direction, _, _| even[direction as usize];
        let uneven =
            |direction, from: usize, to: usize| gauge.span(direction, costs[from], costs[to]);
        match (terrain.tables.rules.has_diagonals(), grid.least_cost() == grid.greatest_cost()) {
            (false, true) => self.spread::<4>(terrain, even, budget),
            (true, true) => self.spread::<8>(terrain, even, budget),
            (false, false) => self.spread::<4>(terrain, uneven, budget),
            (true, false) => self.spread::<8>(terrain, uneven, budget),
        }
    }

    fn spread<const WAYS: usize>(
        &mut self,
        terrain: &Terrain,
        span: impl Fn(Direction, usize, usize) -> u32,
        budget: u64,
    ) -> Result<u64> {
        let (frame, moves): (_, &[Moves]) = (terrain.frame, &terrain.tables.moves);
        let (mut reached, mut done) = ([0_u32; 8 * ROUND], 0);
        while done < budget && !self.is_finished() {
            let round = self.front.len().saturating_sub(ROUND);
            let (nearness, level, mut count) = (&mut self.nearness[..], self.level, 0);
            for index in self.front.drain(round..).map(|index| index as usize) {
                done += 1;
                let here = nearness[index];
                if here < level {
                    reached[count] = index as u32;
                    count += 1;
                    continue;
                }
                for way in 0..WAYS {
                    let direction = Direction::ALL[way];
                    let next = frame.beside(index, direction);
                    let offered =
                        u32::from(here).saturating_sub(span(direction, index, next)) as u16;
                    let is_nearer = moves[index].has(direction) & (offered > nearness[next]);
                    nearness[next] = select_unpredictable(is_nearer, offered, nearness[next]);
                    reached[count % (8 * ROUND)] = next as u32;
                    count += usize::from(is_nearer);
                }
            }
            for &index in &reached[..count] {
                self.buckets[usize::from(nearness[index as usize]) % BUCKETS].try_push(index)?;
            }
            self.waiting += count;
            while self.front.is_empty() && self.waiting > 0 {
                // Free steps can leave a bucket behind, which the next lap then finds.
                self.level = self.level.wrapping_sub(1);
                std::mem::swap(
                    &mut self.front,
                    &mut self.buckets[usize::from(self.level) % BUCKETS],
                );
                self.waiting -= self.front.len();
            }
        }
        Ok(done)
    }
}
