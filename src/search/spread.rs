//! Every cell within a limit of one cell, each with the cost of reaching it.

use fearless_simd::prelude::*;

use super::{
    Bounds, Course, Ends, Lane, NO_PASSING, OCCUPIED, Price, Start, Sweep, Tariff, Vector,
};
use crate::derived::{SIDE, StepPage, tile_rect};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point};
use crate::memory::{TryGrow, resize};
use crate::simd::{LEVEL, each, vectorized};
use crate::storage::{NodeId, Offset, PAGE_NODES, Paging, set_bits};

/// A cell that a spread reached, with all that is needed to trace a route through it later.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reached {
    /// The cost of its route, plus the toll for each step.
    pub label: u64,
    pub node: NodeId,
    /// The cell's cost above its moves, which keeps the whole to sixteen bytes.
    ground: u32,
}

impl Reached {
    #[inline(always)]
    pub fn cell_cost(self) -> u32 {
        self.ground >> 8
    }

    #[inline(always)]
    pub fn moves(self) -> Moves {
        Moves(self.ground as u8)
    }
}

#[inline(always)]
fn ground_at(page: &StepPage, at: Offset) -> u32 {
    page.costs.get(at) << 8 | u32::from(page.moves[at].0)
}

/// What a spread has reached. Its memory is reused.
#[derive(Debug, Default)]
pub(crate) struct Flood {
    /// From the start outward.
    pub reached: Vec<Reached>,
    paging: Paging,
    /// For each node, its place in `reached`; anything at all if it has none.
    places: Vec<u32>,
    /// While it spreads, [`Reached::ground`] for each node that it may yet come to, and otherwise 0.
    /// Page 0 has no zeroes, so a step there finds that its page is missing.
    grounds: Vec<u32>,
}

impl Flood {
    #[inline(always)]
    pub fn point(&self, reached: &Reached) -> Point {
        self.paging.point(reached.node)
    }

    /// A point's place in `reached`.
    #[inline]
    pub fn place_of(&self, point: Point) -> Option<usize> {
        let node = self.paging.find(point);
        let place = *self.places.get(node.index())? as usize;
        (self.reached.get(place)?.node == node).then_some(place)
    }

    /// The node of a point, whose page is added if it is missing.
    #[inline]
    fn node(&mut self, point: Point) -> Result<NodeId> {
        let node = self.paging.find(point);
        if node.page() > 0 {
            return Ok(node);
        }
        self.make_room(self.paging.len() + 1)?;
        self.paging.add(point)
    }

    #[inline]
    fn make_room(&mut self, pages: usize) -> Result<()> {
        if self.grounds.len() < pages * PAGE_NODES {
            // In this order, a refusal never leaves a ground without a place.
            resize(&mut self.places, pages * PAGE_NODES)?;
            resize(&mut self.grounds, pages * PAGE_NODES)?;
            self.grounds[..PAGE_NODES].fill(u32::MAX);
        }
        Ok(())
    }
}

/// A bounded flood. It enters no occupied cell, and leaves none that may not be passed.
pub(crate) struct Spread<'a> {
    /// It has none, but for the context and the filter.
    pub ends: Ends<'a>,
    pub start: Start,
    /// The greatest label.
    pub limit: u64,
    /// Added to each step. If not 0, it outweighs the cost of any route within the limit.
    pub toll: u64,
}

impl Spread<'_> {
    pub fn run(&self, sweep: &mut Sweep, flood: &mut Flood) -> Result<()> {
        let tables = self.ends.context.tables;
        flood.reached.clear();
        match tables.rules.has_diagonals() {
            false if tables.is_even() => self.breadth_first::<4, true>(flood),
            false if self.toll > 0 => self.breadth_first::<4, false>(flood),
            true if self.toll > 0 => self.breadth_first::<8, false>(flood),
            _ => self.sweep(sweep, flood),
        }
    }

    fn sweep(&self, sweep: &mut Sweep, flood: &mut Flood) -> Result<()> {
        let Ends { context, filter, .. } = self.ends;
        let tariff = Tariff::new(context, Price::default())?;
        let (course, bound) = (
            Course { ends: Some(self.ends), ..Course::flood(context, tariff) },
            tariff.label_above(self.limit.min(context.space().most_cost)),
        );
        sweep.start(&course, self.start, Bounds { label: bound, key: bound })?;
        sweep.run(&course, u64::MAX)?;
        flood.paging.reset()?;
        flood.paging.copy_from(sweep.paging(), sweep.paging().len())?;
        flood.make_room(flood.paging.len())?;
        match u32::try_from(bound) {
            Ok(bound) => self.list(sweep, (tariff, bound), &mut flood.reached)?,
            Err(_) => self.list(sweep, (tariff, bound), &mut flood.reached)?,
        }
        if !self.start.is_open {
            let node = flood.node(self.start.point)?;
            flood.reached.try_push(Reached {
                label: 0,
                node,
                ground: self.start.moves.0.into(),
            })?;
        }
        for point in filter.with(NO_PASSING).filter(|&point| !filter.has(point, OCCUPIED)) {
            if let Some((label, _)) =
                sweep.label_on_entering(&course, self.start, point).filter(|it| it.0 < bound)
            {
                let (node, ground) = (
                    flood.node(point)?,
                    ground_at(context.tables.page_at(point), Offset::of(point)),
                );
                flood.reached.try_push(Reached { label: tariff.cost_of(label), node, ground })?;
            }
        }
        let Flood { reached, places, .. } = flood;
        reached.sort_unstable_by_key(|cell| u128::from(cell.label) << 32 | u128::from(cell.node.0));
        reached.dedup_by_key(|cell| cell.node);
        reached.iter().zip(0..).for_each(|(cell, place)| places[cell.node.index()] = place);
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
            let page = self.ends.context.tables.page_at(corner);
            for (row, (spare, bits)) in spares.iter().zip(rows).enumerate() {
                reached.extend(set_bits(bits).map(|column| Reached {
                    label: tariff.cost_of(bound - spare[column as usize % SIDE].into()),
                    node: NodeId::new(slot, column as usize, row),
                    ground: ground_at(page, Offset::of(corner.plus(column as i32, row as i32))),
                }));
            }
        }
        Ok(())
    }

    /// Where fewer steps always cost less, the list of cells is its own queue. Unless all steps
    /// cost the same (`EVEN`), a label can still fall while it waits, by a step from the ring before.
    #[inline(never)]
    fn breadth_first<const WAYS: usize, const EVEN: bool>(&self, flood: &mut Flood) -> Result<()> {
        let start = self.start;
        flood.paging.reset()?;
        let node = self.add_page(flood, start.point)?;
        let ground = std::mem::take(&mut flood.grounds[node.index()]) | u32::from(start.moves.0);
        flood.places[node.index()] = 0;
        flood.reached.try_push(Reached { label: 0, node, ground })?;
        let mut done = 0;
        while let Some(missing) = self.spread::<WAYS, EVEN>(flood, &mut done)? {
            self.add_page(flood, missing)?;
        }
        Ok(())
    }

    /// Goes on from the cell at `done` until it is finished, or needs the page of a point.
    #[inline(always)]
    fn spread<const WAYS: usize, const EVEN: bool>(
        &self,
        flood: &mut Flood,
        done: &mut usize,
    ) -> Result<Option<Point>> {
        let Self { ends: Ends { context, filter, .. }, limit, toll, .. } = *self;
        let (rules, even_step) = (context.tables.rules, context.space().least_step + toll);
        // From a label above this, no step stays within the limit.
        let Some(last) = limit.checked_sub(even_step) else { return Ok(None) };
        // As slices, the compiler keeps them in registers.
        let (paging, grounds, has_barriers) =
            (&flood.paging, &mut flood.grounds[..], filter.has_barriers());
        let places = &mut flood.places[..grounds.len()];
        flood.reached.try_reserve(paging.len() * PAGE_NODES - flood.reached.len())?;
        let (mut reached, mut place, mut missing) =
            (std::mem::take(&mut flood.reached), *done, None);
        'cells: while let Some(&cell) =
            reached.get(place).filter(|cell| !EVEN || cell.label <= last)
        {
            place += 1;
            if cell.label > last || has_barriers && filter.bars(paging.point(cell.node)) {
                continue;
            }
            for (way, next) in paging.around::<WAYS>(cell.node).into_iter().enumerate() {
                let (direction, ground) = (Direction::ALL[way], grounds[next.index()]);
                if !(cell.moves().has(direction) & (!EVEN | (ground != 0))) {
                    continue;
                }
                let label = |cost| {
                    cell.label
                        + if EVEN { even_step } else { rules.step_cost(direction, cost) + toll }
                };
                if next.page() == 0 {
                    (place, missing) =
                        (place - 1, Some(paging.point(cell.node).moved(direction, 1)));
                    break 'cells;
                } else if ground == 0 {
                    let known = &mut reached[places[next.index()] as usize];
                    known.label = known.label.min(label(known.cell_cost()));
                } else {
                    (grounds[next.index()], places[next.index()]) = (0, reached.len() as u32);
                    reached.push(Reached { label: label(ground >> 8), node: next, ground });
                }
            }
        }
        (flood.reached, *done) = (reached, place);
        Ok(missing)
    }

    /// Gives the tile of a point its page and its grounds.
    #[inline(never)]
    fn add_page(&self, flood: &mut Flood, point: Point) -> Result<NodeId> {
        let (node, corner) = (flood.node(point)?, Paging::corner_of(point));
        let (page, first) = (self.ends.context.tables.page_at(point), Offset::of(corner));
        let rows =
            flood.grounds[node.page() * PAGE_NODES..][..PAGE_NODES].as_chunks_mut::<SIDE>().0;
        for (grounds, row) in rows.iter_mut().zip(first.row()..) {
            let moves = page.moves.half_row(row, first.column());
            match page.costs.stored().map(|costs| costs.half_row(row, first.column())) {
                Some(costs) => *grounds = each(|x| costs[x] << 8 | u32::from(moves[x].0)),
                None => *grounds = each(|x| 1 << 8 | u32::from(moves[x].0)),
            }
        }
        // These pass for the start, whose label no step improves on.
        for point in self.ends.filter.barriers_in(tile_rect(corner), OCCUPIED) {
            let index = NodeId::new(node.page(), point.x as usize, point.y as usize).index();
            (flood.grounds[index], flood.places[index]) = (0, 0);
        }
        Ok(node)
    }
}
