//! All that stops sight, as a bit for each side of each cell.
//!
//! A side is *occluded* if sight cannot leave the cell that way: a wall stands there, or the cell
//! is opaque. Sight may always enter a cell, so an opaque one is seen, and cells and walls need no
//! separate rules. Only the viewer's own cell differs: it is left by its walls alone.

use super::bits::LANES;
use crate::error::{Error, Result};
use crate::geometry::{Body, Direction, Moves, Point, Rect};
use crate::grid::{Cells, Follower, Following, Grid, Heeds, MAX_CELLS, MAX_SIDE};
use crate::memory::{TryClone, TryGrow, clones_in_place};
use crate::storage::{Bitmap, CHUNK, ChunkId, Chunks, Cursor, Offset, Row, set_bits};

/// The furthest that sight goes along either axis.
pub(super) const FURTHEST: u32 = MAX_SIDE - 1;

/// A word for each row of a chunk. Each goes on through the next chunk, so that it has [`LANES`]
/// cells from any of its own.
#[derive(Clone, Debug)]
pub(super) struct Page {
    /// The occluders on each side, then the opaque cells, and then the registered.
    eastward: [Row<u64>; 6],
    /// North, west and south again, so that a view reads west as east.
    westward: [Row<u64>; 3],
}

clones_in_place!(Page);

const OPAQUE: usize = 4;
const REGISTERED: usize = 5;
pub(super) static CLEAR: Page = Page { eastward: [[0; CHUNK]; 6], westward: [[0; CHUNK]; 3] };

/// Built by the first question about sight, and repaired by the first after an edit.
#[derive(Debug, Default)]
pub(crate) struct Occluders {
    pub following: Following,
    pages: Chunks<Page>,
    /// Around the registered cells.
    bounds: Rect,
    pub(super) has_holes: bool,
}

/// The cells from one toward the east or the west, as the bits of words.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    page: &'a Page,
    row: usize,
    column: usize,
}

impl<'a> Words<'a> {
    #[inline(always)]
    pub fn new(page: &'a Page, point: Point) -> Self {
        Self { page, row: Offset::of(point).row(), column: Offset::of(point).column() }
    }

    /// Toward the east, whether this side of each is occluded.
    #[inline(always)]
    pub fn side(self, side: Direction) -> u64 {
        self.page.eastward[side as usize % 4][self.row] >> self.column
    }

    /// The same toward the west, for any side but east.
    #[inline(always)]
    pub fn side_westward(self, side: Direction) -> u64 {
        self.page.westward[(side as usize).clamp(1, 3) - 1][self.row] >> (CHUNK - 1 - self.column)
    }

    #[inline(always)]
    pub fn opaque(self) -> u64 {
        self.page.eastward[OPAQUE][self.row] >> self.column
    }

    #[inline(always)]
    pub fn registered(self) -> u64 {
        self.page.eastward[REGISTERED][self.row] >> self.column
    }
}

impl Occluders {
    /// For reading cells one after another, beginning near `first`.
    #[inline(always)]
    pub(super) fn cursor(&self, first: Point) -> Cursor<'_, Page> {
        Cursor::new(&self.pages, &CLEAR, first)
    }

    #[inline(always)]
    pub(super) fn page_at(&self, point: Point) -> &Page {
        self.pages.at(point).unwrap_or(&CLEAR)
    }

    #[inline(always)]
    pub(super) fn at(&self, point: Point) -> Words<'_> {
        Words::new(self.page_at(point), point)
    }

    /// Nothing else sees or is seen.
    #[inline]
    pub(super) fn is_registered(&self, point: Point) -> bool {
        self.at(point).registered() & 1 != 0
    }

    /// Whether all that the body covers from an anchor is registered.
    #[inline]
    pub(super) fn has_footing(&self, body: Body, anchor: Point) -> bool {
        let covered = body.at(anchor);
        covered.area() == body.at(Point::default()).area()
            && covered.points().all(|it| self.is_registered(it))
    }

    /// A rectangle that holds the registered cells of `rect`. One too large to work on is refused.
    #[inline]
    pub(super) fn window(&self, rect: Rect) -> Result<Rect> {
        const SMALL: u64 = 1 << 16;
        let mut window = rect.intersection(self.bounds);
        if window.area() > SMALL && self.has_holes {
            window = self.following.cells().registered_rect(window);
        }
        match window.area() > MAX_CELLS.into() {
            true => Err(Error::ReachTooLong { width: window.width(), height: window.height() }),
            false => Ok(window),
        }
    }

    /// The sides that are occluded for a viewer who stands in the cell that `words` begin with.
    #[inline]
    pub(super) fn own(&self, point: Point, words: Words) -> Moves {
        let cells = self.following.cells();
        match words.opaque() & 1 {
            0 => Direction::SIDES
                .into_iter()
                .fold(Moves::NONE, |all, it| all | Moves::of(it).when(words.side(it) & 1 != 0)),
            _ => cells.walls(cells.cell(point)).opaque(),
        }
    }

    /// [`Self::own`] as a word for each side, for the cell `n` east of `first` for each bit n of `viewers`.
    pub(super) fn for_viewers(&self, first: Point, viewers: u64) -> [u64; 4] {
        let row = self.at(first);
        let mut words = Direction::SIDES.map(|side| row.side(side));
        for lane in set_bits(viewers & row.opaque()) {
            let point = first.plus(lane as i32, 0);
            let own = self.own(point, self.at(point));
            words
                .iter_mut()
                .zip(Direction::SIDES)
                .for_each(|(word, side)| *word &= !(u64::from(!own.has(side)) << lane));
        }
        words
    }

    fn rewrite(&mut self, id: ChunkId, rows: u32) -> Result<()> {
        // These wrap round the plane, so that a word may begin one cell past its end.
        let ids = [-1, 0, 1].map(|x| ChunkId::of(id.corner().plus(x * LANES as i32, 0)));
        let [west, own, east] = ids.map(|id| bitmaps_of(self.following.cells(), id));
        if own.iter().chain(&east).chain(&west[1..4]).any(Bitmap::any) {
            let page = self.pages.get_or_add(id, || CLEAR.clone())?;
            let joined = |low: u32, high: u32| u64::from(low) | u64::from(high) << CHUNK;
            for row in set_bits(rows).map(|row| row as usize % CHUNK) {
                for (n, words) in page.eastward.iter_mut().enumerate() {
                    words[row] = joined(own[n][row], east[n][row]);
                }
                for (words, n) in page.westward.iter_mut().zip(1..) {
                    words[row] = joined(west[n][row], own[n][row]).reverse_bits();
                }
            }
            Ok(())
        } else {
            self.pages.replace(id, None).map(drop)
        }
    }
}

/// In the order of [`Page::eastward`].
fn bitmaps_of(cells: &Cells, id: ChunkId) -> [Bitmap; 6] {
    let chunk = cells.chunk(id);
    let opaque = Bitmap::from_rows(|row| chunk.stops_sight(row));
    let [east, north, west, south] = cells.walls_by_side(id, |[_, sight]| *sight);
    [east | opaque, north | opaque, west | opaque, south | opaque, opaque, chunk.registered]
}

impl Follower for Occluders {
    const HEEDS: Heeds = Heeds::All;

    fn following(&self) -> &Following {
        &self.following
    }

    fn following_mut(&mut self) -> &mut Following {
        &mut self.following
    }

    fn take_stock(&mut self, grid: &Grid) {
        (self.bounds, self.has_holes) = (grid.rect(), grid.has_holes());
    }

    fn repair(&mut self, changed: &[Rect]) -> Result<()> {
        let mut parts = Vec::new();
        for (id, rect) in
            changed.iter().flat_map(|&rect| ChunkId::over(rect).map(move |id| (id, rect)))
        {
            let [_, rows] = Offset::spans(id.rect().intersection(rect));
            for x in [-1, 0, 1] {
                let id = ChunkId::of(id.corner().plus(x * LANES as i32, 0));
                parts.try_push((id, crate::storage::low_bits(rows.len()) << rows.start))?;
            }
        }
        parts.sort_unstable();
        let mut groups = parts.chunk_by(|one, next| one.0 == next.0);
        groups.try_for_each(|group| {
            self.rewrite(group[0].0, group.iter().fold(0, |all, it| all | it.1))
        })
    }

    fn emptied(&self) -> Self {
        Self::default()
    }
}

impl TryClone for Occluders {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self { following: self.following.try_clone()?, pages: self.pages.try_clone()?, ..*self })
    }
}
