//! The steps into each cell and its cost, laid out as sweeps read them: 16 by 16 cells at a time.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use once_cell::sync::Lazy;

use super::clutter::clutter_of;
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::grid::{Frame, Grid};
use crate::memory::zeroed;

/// The cells along a side of a tile.
pub(crate) const SIDE: usize = 16;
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Summary {
    /// Their least and greatest costs; 0 if there are none.
    pub least: u32,
    pub dearest: u32,
    /// How much it holds up jumps.
    pub clutter: u16,
    /// 1 if every step inside the tile is legal, and all cost the same.
    plain: u16,
}

impl Summary {
    #[inline]
    pub fn is_plain(self) -> bool {
        self.plain != 0
    }
}

/// Numbers the tiles over a frame, row by row, with a ring of empty ones around them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiling {
    columns: usize,
    rows: usize,
}

impl Tiling {
    pub fn new(frame: Frame) -> Self {
        let tiles = |sites: usize| sites.saturating_sub(2).div_ceil(SIDE) + 2;
        Self { columns: tiles(frame.stride()), rows: tiles(frame.rows()) }
    }

    pub fn len(self) -> usize {
        self.columns * self.rows
    }

    /// How many tiles the ring holds in.
    pub fn inner_len(self) -> usize {
        (self.columns - 2) * (self.rows - 2)
    }

    /// The place among those of the tile of a site that is not on the frame's border.
    #[inline(always)]
    pub fn inner(self, site: Point) -> usize {
        (site.y as usize - 1) / SIDE * (self.columns - 2) + (site.x as usize - 1) / SIDE
    }

    /// The tile of a site, and its row and column there. The frame's border lies in the ring.
    #[inline(always)]
    pub fn locate(self, site: Point) -> (usize, usize, usize) {
        let (x, y) = (site.x as usize + SIDE - 1, site.y as usize + SIDE - 1);
        (y / SIDE * self.columns + x / SIDE, y % SIDE, x % SIDE)
    }

    /// The least site of the tile that holds `site`.
    #[inline(always)]
    pub fn corner_of(site: Point) -> Point {
        let first = |at: i32| ((at - 1) & -(SIDE as i32)) + 1;
        Point::new(first(site.x), first(site.y))
    }

    /// The sites of the tile whose least one is `corner`. They may pass the frame.
    #[inline(always)]
    pub fn sites_from(corner: Point) -> Rect {
        Rect { min: corner, max: corner.moved(Direction::NorthEast, SIDE as i32 - 1) }
    }

    #[inline(always)]
    pub fn beside(self, tile: usize, direction: Direction) -> usize {
        let step = direction.step();
        tile.wrapping_add_signed(step.y as isize * self.columns as isize + step.x as isize)
    }

    /// Each tile that holds some of `sites`, with its least site.
    pub fn over(self, sites: Rect) -> impl Iterator<Item = (usize, Point)> {
        let first = if sites.is_empty() { sites.min } else { Self::corner_of(sites.min) };
        (first.y..=sites.max.y).step_by(SIDE).flat_map(move |y| {
            let corners = (first.x..=sites.max.x).step_by(SIDE).map(move |x| Point::new(x, y));
            corners.map(move |corner| (self.locate(corner).0, corner))
        })
    }
}

/// A change to the steps into some sites of one tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edit {
    pub sites: Rect,
    /// Whether a step may have become legal or cheaper.
    pub is_looser: bool,
    /// Whether one may have become illegal or dearer.
    pub is_tighter: bool,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Tiles {
    pub tiling: Tiling,
    pub words: Vec<Words>,
    pub summaries: Vec<Summary>,
}

impl Tiles {
    pub fn new(frame: Frame) -> Result<Self> {
        let tiling = Tiling::new(frame);
        Ok(Self { tiling, words: zeroed(tiling.len())?, summaries: zeroed(tiling.len())? })
    }

    /// Rewrites the words of `sites` from the steps out of each cell, under rules that have
    /// `directions`. Tells `note` of each tile that changed.
    pub(super) fn repair(
        &mut self,
        (grid, moves): (&Grid, &[Moves]),
        directions: Moves,
        sites: Rect,
        mut note: impl FnMut(Edit),
    ) {
        for (tile, corner) in self.tiling.over(sites) {
            let (part, [rows, columns]) =
                (Tiling::sites_from(corner).intersection(sites), &mut self.words[tile]);
            let first = (part.min.x - corner.x) as usize;
            let (mut is_tighter, mut is_looser) = (false, false);
            for (span, row) in grid.frame().spans(part).zip((part.min.y - corner.y) as usize..) {
                let words = &mut [0; SIDE][..span.len()];
                read_words(grid, moves, span.start, words);
                for (column, &word) in (first..SIDE).zip(&*words) {
                    let old = std::mem::replace(&mut rows[row][column], word);
                    columns[column][row] = word;
                    is_looser |= may_be_looser(old, word);
                    is_tighter |= may_be_looser(word, old);
                }
            }
            if is_tighter || is_looser {
                self.summaries[tile] = summarize(grid, corner, &self.words[tile], directions);
                note(Edit { sites: part, is_looser, is_tighter });
            }
        }
    }
}

/// Behind the greatest cost that a word holds, any change may hide.
#[inline]
fn may_be_looser(old: u16, new: u16) -> bool {
    let is_cheaper = (new >> 8 < old >> 8) | (old >> 8 == PACKED_COST as u16);
    ((new & !old) as u8 != 0) | (new != 0) & is_cheaper
}

/// The words of the cells from the index `first` on. That of a cell with no step in is 0.
#[inline]
fn read_words(grid: &Grid, moves: &[Moves], first: usize, words: &mut [u16]) {
    for direction in Direction::ALL {
        let before = &moves[grid.frame().beside(first, direction.opposite())..];
        for (word, &moves) in words.iter_mut().zip(before) {
            *word |= u16::from((moves & Moves::of(direction)).0);
        }
    }
    for (word, index) in words.iter_mut().zip(first..) {
        *word |= (grid.cost(index).min(PACKED_COST) as u16 * u16::from(*word != 0)) << 8;
    }
}

/// Each pass is a plain loop over all the words, which the compiler turns into vector code.
fn summarize(grid: &Grid, corner: Point, words: &Words, directions: Moves) -> Summary {
    let rows = words[0].as_flattened();
    let costs = rows.iter().map(|&word| (word >> 8) as u8);
    let mut least = u32::from(
        costs.clone().fold(u8::MAX, |least, cost| least.min(cost.wrapping_sub(1))).wrapping_add(1),
    );
    let mut dearest = u32::from(costs.fold(0, u8::max));
    if dearest == PACKED_COST {
        let cells = Tiling::sites_from(corner).points().zip(rows).filter(|(_, word)| **word != 0);
        let costs = cells.map(|(site, _)| grid.cost(grid.frame().index(site)));
        (least, dearest) = costs.fold((u32::MAX, 0), |(low, high), it| (low.min(it), high.max(it)));
    }
    let missing =
        rows.iter().zip(INSIDE.as_flattened()).fold(0, |all, (word, steps)| all | steps & !word);
    let plain = least == dearest && missing & u16::from(directions.0) == 0;
    Summary { least, dearest, clutter: clutter_of(words), plain: plain.into() }
}

/// For each cell of a tile, the directions in which a step enters it from inside the tile.
static INSIDE: Lazy<Square<u16>> = Lazy::new(|| {
    let tile = Tiling::sites_from(Point::default());
    let steps = |cell: Point| Moves::all_where(|way| tile.contains(cell.moved(way, -1)));
    from_fn(|y| from_fn(|x| steps(Point::new(x as i32, y as i32)).0.into()))
});
