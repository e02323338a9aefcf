//! Every cell within a limit of one cell, each with the cost of reaching it.

use fearless_simd::prelude::*;

use super::labels::Labels;
use super::{
    Bounds, Course, Ends, Lane, Marks, NO_PASSING, OCCUPIED, Place, Price, Search, Start, Sweep,
    Tariff, Terrain, Vector,
};
use crate::derived::{SIDE, set_bits};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point};
use crate::memory::TryGrow;
use crate::simd::{LEVEL, vectorized};

/// A cell that a spread reached, with all that is needed to trace a route through it later.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reached {
    /// The cost of its route, plus the toll for each step.
    pub label: u64,
    pub place: Place,
    /// The cell's cost above its moves, which keeps the whole to sixteen bytes.
    ground: u32,
}

impl Reached {
    #[inline(always)]
    fn new(label: u64, place: Place, cell_cost: u32, moves: Moves) -> Self {
        Self { label, place, ground: cell_cost << 8 | u32::from(moves.0) }
    }

    #[inline(always)]
    pub fn cell_cost(self) -> u32 {
        self.ground >> 8
    }

    #[inline(always)]
    pub fn moves(self) -> Moves {
        Moves(self.ground as u8)
    }
}

/// A bounded flood. It enters no occupied cell, and leaves none that may not be passed.
pub(crate) struct Spread<'a> {
    /// It has none, but for the terrain and the filter.
    pub ends: Ends<'a>,
    pub start: Start,
    /// The greatest label.
    pub limit: u64,
    /// Added to each step. If not 0, it outweighs the cost of any route within the limit.
    pub toll: u64,
}

impl Spread<'_> {
    /// Appends the cells to `reached`, from the start outward.
    pub fn run(
        &self,
        (search, sweep): (&mut Search, &mut Sweep),
        reached: &mut Vec<Reached>,
    ) -> Result<()> {
        let (terrain, Start { site, moves, is_open }) = (self.ends.terrain, self.start);
        if !is_open {
            reached.try_push(Reached::new(0, Place::of(site), 0, moves))?;
        }
        let is_even = terrain.grid.least_cost() == terrain.grid.greatest_cost();
        let breadth_first = match terrain.tables.rules.has_diagonals() {
            false if is_even => Self::breadth_first::<4, true>,
            false if self.toll > 0 => Self::breadth_first::<4, false>,
            true if self.toll > 0 => Self::breadth_first::<8, false>,
            _ => return self.sweep(sweep, reached),
        };
        // Steps are offered only from within the limit.
        let (space, past_limit) =
            (terrain.space(), self.limit.saturating_add(terrain.dearest_step() + self.toll));
        let most_cost = if self.toll == 0 { space.most_cost.min(past_limit) } else { past_limit };
        breadth_first(self, search.fresh_labels(space.nodes, most_cost)?, self.ends.filter, reached)
    }

    fn sweep(&self, sweep: &mut Sweep, reached: &mut Vec<Reached>) -> Result<()> {
        let Ends { terrain, filter, .. } = self.ends;
        let tariff = Tariff::new(terrain, Price::default())?;
        let (course, bound) = (
            Course { ends: Some(self.ends), ..Course::flood(terrain, tariff) },
            tariff.label_above(self.limit.min(terrain.space().most_cost)),
        );
        sweep.start(&course, self.start, Bounds { label: bound, key: bound })?;
        sweep.run(&course, u64::MAX)?;
        match u32::try_from(bound) {
            Ok(bound) => self.list(sweep, (tariff, bound), reached)?,
            Err(_) => self.list(sweep, (tariff, bound), reached)?,
        }
        for site in filter.with(NO_PASSING).filter(|&site| !filter.has(site, OCCUPIED)) {
            if let Some((label, _)) =
                sweep.label_on_entering(&course, self.start, site).filter(|it| it.0 < bound)
            {
                reached.try_push(self.describe(Place::of(site), tariff.cost_of(label)))?;
            }
        }
        reached
            .sort_unstable_by_key(|cell| u128::from(cell.label) << 32 | u128::from(cell.place.0));
        reached.dedup_by_key(|cell| cell.place);
        Ok(())
    }

    /// Appends the cells that a sweep has labelled below `bound`.
    fn list<L: Lane>(
        &self,
        sweep: &Sweep,
        (tariff, bound): (Tariff, L),
        reached: &mut Vec<Reached>,
    ) -> Result<()> {
        let (bound, mut spares) = (bound.into(), [[L::zeroed(); SIDE]; SIDE]);
        for slot in sweep.slots().filter(|&slot| sweep.was_visited(slot)) {
            reached.try_reserve(SIDE * SIDE)?;
            let (corner, mut rows) = (sweep.corner(slot), [0; SIDE]);
            vectorized!(*LEVEL, simd => {
                sweep.read(simd, slot, bound, &mut spares);
                for (bits, spare) in rows.iter_mut().zip(&spares) {
                    let is_beyond = L::Vector::load(simd, spare).narrowed(simd).simd_eq(0);
                    *bits = !is_beyond.to_bitmask() as u16;
                }
            });
            for ((spare, bits), y) in spares.iter().zip(rows).zip(corner.y..) {
                reached.extend(set_bits(bits.into()).map(|column| {
                    let label = bound - spare[column as usize % SIDE].into();
                    let site = Point::new(corner.x + column as i32, y);
                    self.describe(Place::of(site), tariff.cost_of(label))
                }));
            }
        }
        Ok(())
    }

    /// Where fewer steps always cost less, the list of cells is its own queue. Unless all steps
    /// cost the same (`EVEN`), a label can still fall while it waits, by a step from the ring before.
    /// The labels and the marks are arguments so that the compiler keeps their fields in registers.
    #[inline(never)]
    fn breadth_first<const WAYS: usize, const EVEN: bool>(
        &self,
        labels: &mut Labels,
        marks: &Marks,
        reached: &mut Vec<Reached>,
    ) -> Result<()> {
        let Self { ends: Ends { terrain, .. }, limit, toll, .. } = *self;
        let Terrain { grid, tables, frame, .. } = *terrain;
        let (even_cost, even_step) = (grid.least_cost(), terrain.space().least_step + toll);
        // From a label above this, no step stays within the limit.
        let (last, moves) = (limit.checked_sub(even_step), &tables.moves[..]);
        // No step improves on a label of 0.
        marks.with(OCCUPIED).for_each(|site| labels.set(frame.index(site), 0));
        let mut done = reached.len();
        for (site, step) in self.start.footholds() {
            let label = step.map_or(0, |way| terrain.step_cost(way, frame.index(site)) + toll);
            if label <= limit && !marks.has(site, OCCUPIED) {
                labels.set(frame.index(site), label);
                reached.try_push(self.describe(Place::of(site), label))?;
            }
        }
        while let Some(cell) = reached.get_mut(done) {
            let index = cell.place.index(&frame);
            if !EVEN {
                cell.label = labels.get(index);
            }
            let cell = *cell;
            done += 1;
            if Some(cell.label) > last {
                if EVEN { break } else { continue }
            }
            reached.try_reserve(WAYS)?;
            let onward = cell.moves().when(!marks.has(cell.place.site(), NO_PASSING));
            for way in 0..WAYS {
                let direction = Direction::ALL[way];
                let next = frame.beside(index, direction);
                let cell_cost = if EVEN { even_cost } else { grid.costs().get(next) };
                let step = if EVEN {
                    even_step
                } else {
                    tables.rules.step_cost(direction, cell_cost) + toll
                };
                let label = cell.label + step;
                if onward.has(direction) & (label < labels.get(next)) {
                    if EVEN || labels.cost(next).is_none() {
                        let place = cell.place.moved(direction, 1);
                        reached.push(Reached::new(label, place, cell_cost, moves[next]));
                    }
                    labels.set(next, label);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn describe(&self, place: Place, label: u64) -> Reached {
        let Terrain { grid, tables, frame, .. } = self.ends.terrain;
        let index = place.index(frame);
        Reached::new(label, place, grid.cost(index), tables.moves[index])
    }
}
