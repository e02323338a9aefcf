//! What the steps from one line of a tile to the next cost, a vector for each of three directions.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::Tariff;
use super::lanes::{Lane, Vector};
use crate::derived::{Line, PACKED_COST, SIDE, Summary, Tables, Tile, TilePage, Words};
use crate::geometry::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::geometry::{Direction, Moves, Point};
use crate::grid::Costs;
use crate::simd::each;
use crate::storage::{ChunkId, Offset};

/// For each side, the directions that cross it: straight, to the next lane, and to the one before.
pub(super) const FANS: [[Direction; 3]; 4] = [
    [East, NorthEast, SouthEast],
    [North, NorthEast, NorthWest],
    [West, NorthWest, SouthWest],
    [South, SouthEast, SouthWest],
];

/// Which of a tile's two layouts has the lines that cross `side`: 0 for rows, 1 for columns.
#[inline(always)]
pub(super) fn layout_across(side: Direction) -> usize {
    usize::from(side.step().y == 0)
}

/// Which line of that layout lies along `side`.
#[inline(always)]
pub(super) fn rim_line(side: Direction) -> usize {
    (SIDE - 1) * usize::from(side.step().x + side.step().y > 0)
}

/// The four chunks that hold a tile and all those beside it.
pub(crate) struct Around<'a>([&'a TilePage; 4]);

impl<'a> Around<'a> {
    #[inline(always)]
    pub fn new(tables: &'a Tables, corner: Point) -> Self {
        let first = corner.moved(SouthWest, SIDE as i32);
        // Each has its place by whether its column and its row are odd.
        let point = |x: i32, y: i32| {
            let odd = ChunkId::of(first).key();
            first.plus(((odd.x ^ x) & 1) * 2 * SIDE as i32, ((odd.y ^ y) & 1) * 2 * SIDE as i32)
        };
        let tiles = &tables.tiles;
        Self([
            tiles.page_at(point(0, 0)),
            tiles.page_at(point(1, 0)),
            tiles.page_at(point(0, 1)),
            tiles.page_at(point(1, 1)),
        ])
    }

    /// The tile that holds a point.
    #[inline(always)]
    pub fn tile(&self, point: Point) -> Tile<'a> {
        let Point { x, y } = ChunkId::of(point).key();
        self.0[(y & 1) as usize * 2 + (x & 1) as usize].tile(point)
    }
}

/// A tile, as one sweep pays for it.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub words: &'a Words,
    pub summary: &'a Summary,
    pub corner: Point,
    pub costs: &'a Costs,
    pub tariff: &'a Tariff,
    /// Whether labels flow against the steps, so that the cell they leave is the one paid for.
    pub is_reversed: bool,
    pub has_diagonals: bool,
    /// Whether every step inside it is legal, and all cost the same.
    pub is_plain: bool,
}

/// The bits that let labels flow in the directions of a fan. No lane takes from beyond the tile.
#[derive(Clone, Copy)]
pub(super) struct Gates<S: Simd>([u16x16<S>; 3]);

impl<S: Simd> Gates<S> {
    /// For the flow across `side`, in those of its directions that are `allowed`.
    #[inline(always)]
    pub fn new(simd: S, side: Direction, allowed: Moves, is_reversed: bool) -> Self {
        const KEPT: [Line<u16>; 3] = {
            let mut kept = [[u16::MAX; SIDE]; 3];
            (kept[1][0], kept[2][SIDE - 1]) = (0, 0);
            kept
        };
        let mut gates = [u16x16::splat(simd, 0); 3];
        for ((gate, kept), way) in gates.iter_mut().zip(&KEPT).zip(FANS[side as usize % 4]) {
            let step = Moves::of(if is_reversed { way.opposite() } else { way });
            *gate = u16x16::load_array_ref(simd, kept) & u16::from(step.when(allowed.has(way)).0);
        }
        Self(gates)
    }
}

/// The words and the prices of the cells of a line that are paid for, moved into the lanes that the
/// labels flow to.
#[derive(Clone, Copy)]
pub(super) struct Tolls<S: Simd, L: Lane> {
    words: [u16x16<S>; 3],
    prices: [L::Vector<S>; 3],
}

impl<S: Simd, L: Lane> Tolls<S, L> {
    /// What each step of a fan takes from a level: all of it, where the step is not legal.
    #[inline(always)]
    pub fn weights(&self, gates: Gates<S>) -> [L::Vector<S>; 3] {
        let mut weights = self.prices;
        for ((weight, words), gate) in weights.iter_mut().zip(self.words).zip(gates.0) {
            *weight = weight.topped((words & gate).simd_eq(0));
        }
        weights
    }
}

impl Ground<'_> {
    /// Whether the words hold the costs that are paid.
    #[inline(always)]
    pub fn is_packed(&self) -> bool {
        self.tariff.is_all_packed || self.tariff.is_packed(self.summary.dearest)
    }

    #[inline(always)]
    pub fn tolls<S: Simd, L: Lane>(
        &self,
        simd: S,
        (layout, line): (usize, usize),
        is_packed: bool,
    ) -> Tolls<S, L> {
        let words = u16x16::load_array_ref(simd, &self.words[layout % 2][line % SIDE]);
        let costs = match is_packed {
            true => L::Vector::widened(words >> 8),
            false => L::Vector::load(simd, &self.gather(layout, line)),
        };
        let straight = costs.times(Vector::all(simd, self.tariff.straight));
        let diagonal = costs.times(Vector::all(simd, self.tariff.diagonal));
        if self.is_reversed {
            let words = [words, Vector::raised(words), Vector::lowered(words)];
            Tolls { words, prices: [straight, diagonal.raised(), diagonal.lowered()] }
        } else {
            Tolls { words: [words; 3], prices: [straight, diagonal, diagonal] }
        }
    }

    /// The cost of a cell, given its word; 0 if it cannot be entered.
    #[inline(always)]
    pub fn cost(&self, word: u16, row: usize, column: usize) -> u64 {
        if self.is_packed() || word == 0 {
            return (word >> 8).into();
        }
        let point = Point::new(self.corner.x + column as i32, self.corner.y + row as i32);
        let cost = self.costs.get(Offset::of(point));
        self.tariff.cost_unit.map_or(cost, |unit| (cost / unit).clamp(1, PACKED_COST)).into()
    }

    #[inline(never)]
    fn gather<L: Lane>(&self, layout: usize, line: usize) -> Line<L> {
        each(|lane| match (self.words[layout][line][lane], layout) {
            (word, 0) => L::cut(self.cost(word, line, lane)),
            (word, _) => L::cut(self.cost(word, lane, line)),
        })
    }
}

/// What a line of `levels` raises the `next` to, by steps of these weights.
#[inline(always)]
pub(super) fn offer<const DIAGONALS: bool, S: Simd, L: Lane>(
    levels: L::Vector<S>,
    [straight, raising, lowering]: [L::Vector<S>; 3],
    next: L::Vector<S>,
) -> L::Vector<S> {
    let offered = next.higher(levels.minus(straight));
    if DIAGONALS {
        offered.higher(levels.raised().minus(raising)).higher(levels.lowered().minus(lowering))
    } else {
        offered
    }
}
