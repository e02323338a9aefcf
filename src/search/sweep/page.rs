//! The labels of one tile, as *levels*: a label is its tile's ceiling less its level.
//!
//! So a level of 0 is a cell that was not reached, and a step that is barred or too dear is a
//! subtraction that stops there.

use bytemuck::Zeroable;

use super::front::Front;
use super::kernel::Workspace;
use super::lanes::Lane;
use crate::derived::{Line, SIDE, Square};
use crate::error::Result;
use crate::geometry::Direction;
use crate::simd::each;

#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct Page<L> {
    pub rows: Square<L>,
    /// The first and the last column. Offers from the tiles beside it wait here.
    pub columns: [Line<L>; 2],
}

impl<L: Lane> Page<L> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self { rows: Zeroable::zeroed(), columns: Zeroable::zeroed() }
    }

    /// The cells along one side.
    #[inline(always)]
    pub fn side(&self, side: Direction) -> &Line<L> {
        match side {
            Direction::East | Direction::West => {
                &self.columns[usize::from(side == Direction::East)]
            }
            _ => &self.rows[(SIDE - 1) * usize::from(side == Direction::North)],
        }
    }

    /// As [`Self::side`], to write.
    #[inline(always)]
    pub fn rim(&mut self, side: Direction) -> &mut Line<L> {
        match side {
            Direction::East | Direction::West => {
                &mut self.columns[usize::from(side == Direction::East)]
            }
            _ => &mut self.rows[(SIDE - 1) * usize::from(side == Direction::North)],
        }
    }

    /// With the offers that wait for it.
    #[inline(always)]
    pub fn level(&self, row: usize, column: usize) -> u64 {
        match column {
            0 | 15 => self.rows[row][column].max(self.columns[column / (SIDE - 1)][row]).into(),
            _ => self.rows[row][column].into(),
        }
    }

    /// Makes the rows and the columns agree, on the higher level of each cell that they share.
    #[inline(always)]
    pub fn merge_offers(&mut self) {
        for (row, line) in self.rows.iter_mut().enumerate() {
            for (column, offers) in [0, SIDE - 1].into_iter().zip(&mut self.columns) {
                line[column] = line[column].max(offers[row]);
                offers[row] = line[column];
            }
        }
    }

    /// The same labels in wider lanes, under a ceiling that is higher by `rise`.
    fn widened<W: Lane>(&self, rise: u64) -> Page<W> {
        let widen = |line: &Line<L>| {
            each(|lane| match line[lane].into() {
                0 => W::zeroed(),
                level => W::cut(level + rise),
            })
        };
        Page { rows: self.rows.each_ref().map(widen), columns: self.columns.each_ref().map(widen) }
    }
}

/// All that a sweep keeps in lanes of one width. It allocates nothing until that width is used.
#[derive(Debug, Default)]
pub(super) struct Pages<L> {
    pub pages: Vec<Page<L>>,
    /// One, once it is needed.
    pub workspace: Vec<Workspace<L>>,
}

impl<L: Lane> Pages<L> {
    /// Leaves it only the `depth` pages of the empty slot.
    pub fn reset(&mut self, depth: usize) -> Result<()> {
        self.pages.truncate(1);
        self.pages.try_reserve(depth)?;
        self.pages.resize(depth, Page::empty());
        if self.workspace.is_empty() {
            self.workspace.try_reserve_exact(1)?;
            self.workspace.push(Workspace::new());
        }
        Ok(())
    }

    /// Takes over the labels of narrower pages, under new ceilings with room both above and below.
    pub fn widen_from<N: Lane>(&mut self, narrower: &Pages<N>, front: &mut Front) -> Result<()> {
        self.reset(front.depth)?;
        self.pages.try_reserve(narrower.pages.len())?;
        for (head, pages) in front.heads.iter_mut().zip(narrower.pages.chunks(front.depth)).skip(1)
        {
            let ceiling = (head.ceiling - N::TOP).saturating_sub(L::TOP / 4) + L::TOP;
            let rise = ceiling - std::mem::replace(&mut head.ceiling, ceiling);
            self.pages.extend(pages.iter().map(|page| page.widened(rise)));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Width {
    #[default]
    Bits16,
    Bits32,
    Bits64,
}

/// Evaluates `$body` with `$pages` bound to the pages that `$sweep` uses now.
macro_rules! with_pages {
    ($sweep:expr, |$pages:ident $(: &$mutable:tt)?| $body:expr) => {
        match $sweep.width {
            Width::Bits16 => {
                let $pages = &$($mutable)? $sweep.narrow;
                $body
            }
            Width::Bits32 => {
                let $pages = &$($mutable)? $sweep.middle;
                $body
            }
            Width::Bits64 => {
                let $pages = &$($mutable)? $sweep.wide;
                $body
            }
        }
    };
}
pub(super) use with_pages;

#[cfg(feature = "force-engine")]
thread_local!(pub(super) static WIDENINGS: std::cell::Cell<u8> = const { std::cell::Cell::new(0) });

/// Makes the routes that this thread sweeps begin in lanes of 16, 32 or 64 bits, for 0, 1 or 2.
#[cfg(feature = "force-engine")]
pub fn force_widenings(count: u8) {
    WIDENINGS.set(count);
}
