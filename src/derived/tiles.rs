//! The steps into each cell and its cost, laid out as sweeps read them: 16 by 16 cells at a time.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::Simd;
use once_cell::sync::Lazy;

use super::clutter::clutter_of;
use super::window::Window;
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::grid::Costs;
use crate::memory::clones_in_place;
use crate::simd::transpose;
use crate::storage::{CHUNK, ChunkId, Chunks, Offset, PAGE, Row};

/// The cells along a side of a tile.
pub(crate) const SIDE: usize = PAGE;
/// A word holds no greater cost. A cell that has this may cost more.
pub(crate) const PACKED_COST: u32 = 255;

/// A value for each cell of a row or a column of a tile.
pub(crate) type Line<T> = [T; SIDE];
/// A value for each cell of a tile, line by line.
pub(crate) type Square<T> = [Line<T>; SIDE];

/// A word for each cell: its cost above the directions in which a step may enter it. They stand
/// twice, by rows and then by columns.
pub(crate) type Words = [Square<u16>; 2];

/// What the cells of a tile that can be entered have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    /// Their least and greatest costs; 0 if there are none.
    pub least: u32,
    pub dearest: u32,
    /// How much it holds up jumps.
    pub clutter: u16,
    /// Whether every step inside the tile is legal, and all cost the same.
    pub is_plain: bool,
}

/// The four tiles of a chunk, row by row.
#[derive(Clone, Debug)]
#[repr(C, align(32))]
pub(crate) struct TilePage {
    words: [Words; 4],
    summaries: [Summary; 4],
    costs: Costs,
}

clones_in_place!(TilePage);

static NO_TILES: TilePage = TilePage::empty();

#[derive(Clone, Copy)]
pub(crate) struct Tile<'a> {
    pub words: &'a Words,
    pub summary: &'a Summary,
    /// Those of its chunk.
    pub costs: &'a Costs,
}

/// A change to the steps into some cells of one tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edit {
    pub points: Rect,
    /// Whether a step may have become legal or cheaper.
    pub is_looser: bool,
    /// Whether one may have become illegal or dearer.
    pub is_tighter: bool,
}

/// Which of its chunk's tiles holds a point.
#[inline(always)]
pub(crate) fn quarter_of(point: Point) -> usize {
    Offset::of(point).row() / SIDE * 2 + Offset::of(point).column() / SIDE
}

/// The cells of the tile whose least one is `corner`.
#[inline(always)]
pub(crate) fn tile_rect(corner: Point) -> Rect {
    Rect { min: corner, max: corner.moved(Direction::NorthEast, SIDE as i32 - 1) }
}

/// The least cells of a chunk's tiles.
#[inline]
pub(crate) fn corners_in(id: ChunkId) -> [Point; 4] {
    from_fn(|quarter| id.point(Offset::new(quarter % 2 * SIDE, quarter / 2 * SIDE)))
}

impl Chunks<TilePage> {
    /// The page of a point, or one with no steps.
    #[inline(always)]
    pub fn page_at(&self, point: Point) -> &TilePage {
        self.at(point).unwrap_or(&NO_TILES)
    }

    pub fn tile_count(&self) -> usize {
        4 * self.len()
    }

    /// The tile that holds a point.
    #[inline(always)]
    pub fn tile(&self, point: Point) -> Tile<'_> {
        self.page_at(point).tile(point)
    }

    /// The least cell and the summary of each tile that holds some of `rect` and has a page.
    #[inline]
    pub fn tiles_over(&self, rect: Rect) -> impl Iterator<Item = (Point, &Summary)> + Clone {
        let tiles = self
            .within(rect)
            .flat_map(|(id, page)| corners_in(id).into_iter().zip(&page.summaries));
        tiles.filter(move |&(corner, _)| !tile_rect(corner).intersection(rect).is_empty())
    }
}

impl TilePage {
    pub(super) const fn empty() -> Self {
        let summaries = [Summary { least: 0, dearest: 0, clutter: 0, is_plain: false }; 4];
        Self { summaries, costs: Costs::NONE, words: [[[[0; SIDE]; SIDE]; 2]; 4] }
    }

    /// The tile that holds a point of this chunk.
    #[inline(always)]
    pub fn tile(&self, point: Point) -> Tile<'_> {
        let quarter = quarter_of(point);
        Tile { words: &self.words[quarter], summary: &self.summaries[quarter], costs: &self.costs }
    }

    /// Rewrites some rows from the steps out of each cell, under rules that have `directions`.
    #[inline(always)]
    pub(super) fn rewrite(
        &mut self,
        simd: impl Simd,
        (moves, costs): (&Window<Moves>, &Costs),
        rows: Range<usize>,
        directions: Moves,
    ) {
        self.costs = costs.clone();
        let mut is_changed = self.summaries.map(|summary| summary.dearest >= PACKED_COST);
        for row in rows {
            for (half, new) in words_of(moves, costs, row).as_chunks::<SIDE>().0.iter().enumerate()
            {
                let quarter = row / SIDE % 2 * 2 + half;
                let old = std::mem::replace(&mut self.words[quarter][0][row % SIDE], *new);
                is_changed[quarter] |=
                    old.iter().zip(new).fold(0, |all, (old, new)| all | old ^ new) != 0;
            }
        }
        for (quarter, corner) in corners_in(ChunkId::default()).into_iter().enumerate() {
            if is_changed[quarter] {
                let [by_rows, by_columns] = &mut self.words[quarter];
                transpose(simd, by_rows, by_columns);
                self.summaries[quarter] = summarize(self.tile(corner), corner, directions);
            }
        }
    }

    /// What has changed from one page of a chunk to another, tile by tile.
    pub fn edits(id: ChunkId, old: Option<&Self>, new: Option<&Self>) -> [Option<Edit>; 4] {
        corners_in(id).map(|corner| {
            let [old, new] = [old, new].map(|page| page.unwrap_or(&NO_TILES).tile(corner));
            let mut edit = Edit { points: Rect::EMPTY, is_looser: false, is_tighter: false };
            for (y, (was, is)) in old.words[0].iter().zip(&new.words[0]).enumerate() {
                if was == is && old.summary.dearest < PACKED_COST {
                    continue;
                }
                for (x, (&was, &is)) in was.iter().zip(is).enumerate() {
                    let point = corner.plus(x as i32, y as i32);
                    let [before, after] = [old, new].map(|tile| tile.costs.get(Offset::of(point)));
                    let is_looser = (is & !was) as u8 != 0 || is != 0 && after < before;
                    let is_tighter = (was & !is) as u8 != 0 || was != 0 && after > before;
                    if is_looser || is_tighter {
                        edit.points = edit.points.union(Rect::at(point));
                        edit.is_looser |= is_looser;
                        edit.is_tighter |= is_tighter;
                    }
                }
            }
            (!edit.points.is_empty()).then_some(edit)
        })
    }
}

/// The words of a row. That of a cell with no step in is 0.
#[inline(always)]
fn words_of(moves: &Window<Moves>, costs: &Costs, row: usize) -> Row<u16> {
    let mut steps = [Moves::NONE; CHUNK];
    for direction in Direction::ALL {
        for (steps, &before) in steps.iter_mut().zip(moves.row(row, direction.opposite().step())) {
            *steps |= before & Moves::of(direction);
        }
    }
    let (mut words, costs) = ([0; CHUNK], costs.row(row));
    for ((word, steps), cost) in words.iter_mut().zip(steps).zip(costs) {
        *word = ((cost as i32).min(PACKED_COST as i32) as u16 * u16::from(steps.any())) << 8
            | u16::from(steps.0);
    }
    words
}

/// Each pass is a plain loop over all the words, which the compiler turns into vector code.
#[inline(always)]
fn summarize(Tile { words, costs, .. }: Tile, corner: Point, directions: Moves) -> Summary {
    let rows = words[0].as_flattened();
    let packed = rows.iter().map(|&word| (word >> 8) as u8);
    let mut least = u32::from(
        packed.clone().fold(u8::MAX, |least, cost| least.min(cost.wrapping_sub(1))).wrapping_add(1),
    );
    let mut dearest = u32::from(packed.fold(0, u8::max));
    if dearest == PACKED_COST {
        let cells = tile_rect(corner).points().zip(rows).filter(|(_, word)| **word != 0);
        let costs = cells.map(|(point, _)| costs.get(Offset::of(point)));
        (least, dearest) = costs.fold((u32::MAX, 0), |(low, high), it| (low.min(it), high.max(it)));
    }
    let missing =
        rows.iter().zip(INSIDE.as_flattened()).fold(0, |all, (word, steps)| all | steps & !word);
    let is_plain = least == dearest && missing & u16::from(directions.0) == 0;
    Summary { least, dearest, clutter: clutter_of(words), is_plain }
}

/// For each cell of a tile, the directions in which a step enters it from inside the tile.
static INSIDE: Lazy<Square<u16>> = Lazy::new(|| {
    let tile = tile_rect(Point::default());
    let steps = |cell: Point| Moves::all_where(|way| tile.contains(cell.moved(way, -1)));
    from_fn(|y| from_fn(|x| steps(Point::new(x as i32, y as i32)).0.into()))
});
