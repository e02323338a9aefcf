//! All that stops sight, as a bit for each side of each cell.
//!
//! A side is *screened* if sight cannot leave the cell that way: a wall stands there, or the cell
//! is opaque. Sight may always enter a cell, so an opaque one is seen, and cells and walls need no
//! separate rules. Only the viewer's own cell differs: it is left by its walls alone.

use crate::bits::{Bits, LANES, lanes};
use crate::error::Result;
use crate::geometry::{Body, Direction, Moves, Point, Rect};
use crate::grid::{CellState, Changes, Frame, Grid};

/// Built by the first question about sight, and repaired by the first after an edit.
#[derive(Debug, Default)]
pub(crate) struct Screens {
    /// The frame that the bits lie over, once they are built.
    frame: Option<Frame>,
    sides: [Bits; 4],
    /// North, west and south from the last cell to the first, so that a view reads west as east.
    reversed: [Bits; 3],
    pub(super) registered: Bits,
    pub(super) opaque: Bits,
    stale: Changes,
}

impl Screens {
    pub fn follow_edit(&mut self, grid: &Grid) {
        self.frame = self.frame.filter(|&frame| frame == grid.frame());
        if self.frame.is_some() {
            let rects = grid.changes.rects().chain(grid.sight_changes.rects());
            rects.for_each(|rect| self.stale.add(rect));
        }
    }

    #[inline]
    pub fn is_current(&self) -> bool {
        self.frame.is_some() && self.stale.is_empty()
    }

    pub fn repair(&mut self, grid: &Grid) -> Result<()> {
        let (frame, mut stale) = (grid.frame(), std::mem::take(&mut self.stale));
        if self.frame.is_none() {
            let cells = [&mut self.registered, &mut self.opaque];
            for bits in self.sides.iter_mut().chain(&mut self.reversed).chain(cells) {
                bits.reset(frame.len())?;
            }
            stale.clear();
            grid.cover(|rect| stale.add(rect));
            self.frame = Some(frame);
        }
        // A cell that goes takes with it the walls that its neighbours had on that side.
        stale.rects().for_each(|rect| self.rewrite(grid, frame.sites(rect.grown(1))));
        stale.clear();
        self.stale = stale;
        Ok(())
    }

    fn rewrite(&mut self, grid: &Grid, sites: Rect) {
        for span in grid.frame().spans(sites) {
            for start in span.clone().step_by(LANES) {
                let count = LANES.min(span.end - start);
                let opaque = gather(start, count, |index| grid.stops_sight(index));
                self.opaque.write(start, lanes(count), opaque);
                for (bits, side) in self.sides.iter_mut().zip(Direction::SIDES) {
                    let walled = match grid.walls().is_allocated() {
                        true => gather(start, count, |index| own_screens(grid, index).has(side)),
                        false => 0,
                    };
                    bits.write(start, lanes(count), opaque | walled);
                    if side != Direction::East {
                        let (at, word) =
                            (grid.frame().len() - start - count, (opaque | walled).reverse_bits());
                        self.reversed[side as usize - 1].write(
                            at,
                            lanes(count),
                            word >> (64 - count),
                        );
                    }
                }
                let exists = |index| grid.states().get(index) != CellState::Unregistered;
                self.registered.write(start, lanes(count), gather(start, count, exists));
            }
        }
    }

    /// For each cell, whether this side is screened.
    #[inline(always)]
    pub(super) fn side(&self, side: Direction) -> &Bits {
        &self.sides[side as usize % 4]
    }

    /// The same in reverse order, for any side but east.
    #[inline(always)]
    pub(super) fn reversed(&self, side: Direction) -> &Bits {
        &self.reversed[side as usize - 1]
    }

    /// The site of a point, if a cell is there. Nothing else sees or is seen.
    #[inline]
    pub(super) fn site(&self, grid: &Grid, point: Point) -> Option<Point> {
        let frame = grid.frame();
        self.registered.get(frame.locate(point)?).then(|| frame.site(point))
    }

    /// The site of an anchor, if all that the body covers from there is registered.
    #[inline]
    pub(super) fn footing(&self, grid: &Grid, body: Body, anchor: Point) -> Option<Point> {
        let site = self.site(grid, anchor)?;
        let exists =
            |site| grid.sites().contains(site) && self.registered.get(grid.frame().index(site));
        (body == Body::ONE_CELL || body.at(site).points().all(exists)).then_some(site)
    }

    /// [`own_screens`] as a word for each side, for the cell at `start + n` for each bit n of `viewers`.
    pub(super) fn for_viewers(&self, grid: &Grid, start: usize, viewers: u64) -> [u64; 4] {
        let words = self.sides.each_ref().map(|bits| bits.word(start));
        // Only an opaque cell differs, and that is screened all round.
        if words.iter().fold(viewers, |all, word| all & word) == 0 {
            return words;
        }
        Direction::SIDES
            .map(|side| gather(start, LANES, |index| own_screens(grid, index).has(side)))
    }
}

/// The sides that are screened for a viewer who stands in the cell.
#[inline]
pub(super) fn own_screens(grid: &Grid, index: usize) -> Moves {
    grid.walls().get(index).opaque()
}

#[inline]
fn gather(start: usize, count: usize, test: impl Fn(usize) -> bool) -> u64 {
    (start..start + count).rev().fold(0, |word, index| word << 1 | u64::from(test(index)))
}
