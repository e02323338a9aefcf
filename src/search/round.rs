//! The inner loop of a flood: cells of one bucket make offers to their neighbours.

use std::array::from_fn;
use std::cell::Cell;

use wide::u32x4;

use super::{Level, Spans, Terrain};
use crate::geometry::{Direction, Moves};
use crate::grid::Frame;

/// The most cells that are expanded between two rounds of queueing.
pub(super) const ROUND: usize = 256;
/// Cells are taken this far apart, as those in a row would wait for each other's writes.
const INTERLEAVE: usize = 5;

/// Where a cell's neighbours lie, and which of them it can step to.
pub(super) struct Stencil<'a> {
    frame: Frame,
    moves: &'a [Moves],
    /// Empty if no cell has a cost.
    costs: &'a [u32],
    /// For each set of sides, and each of diagonals: what they add to an index, and how many they are.
    offsets: [[(u32x4, u8); 16]; 2],
}

impl<'a> Stencil<'a> {
    pub fn new(terrain: &Terrain<'a>) -> Self {
        let frame = terrain.frame;
        let offsets_of = |set: Moves| {
            let mut offsets = [0; 4];
            offsets
                .iter_mut()
                .zip(set.iter())
                .for_each(|(slot, way)| *slot = frame.offset(way) as u32);
            (u32x4::from_array(offsets), set.0.count_ones() as u8)
        };
        let offsets = [0, 4].map(|first| from_fn(|set| offsets_of(Moves((set << first) as u8))));
        Self { frame, moves: &terrain.tables.moves, costs: terrain.grid.costs().values(), offsets }
    }

    /// Raises the neighbours that `cells` improve, and gives them. Inlined, it would run out of
    /// registers.
    #[inline(never)]
    pub fn expand<'r, const DIAGONALS: bool, L: Level, S: Spans>(
        &self,
        cells: &[u32],
        levels: &mut [L],
        spans: &S,
        record: &mut impl FnMut(usize, Moves),
        reached: &'r mut [u32; 8 * ROUND],
    ) -> &'r [u32] {
        let (margin, mut count) = (self.frame.stride() + 1, 0);
        let length = levels.len() - 2 * margin;
        let levels = Views::new(self.frame, Cell::from_mut(levels).as_slice_of_cells(), length);
        let costs =
            if S::ARE_EVEN { None } else { Some(Views::new(self.frame, self.costs, length)) };
        let moves = &self.moves[margin..][..length];
        let mut taken = [[0; 2]; ROUND];
        for mut place in 0..INTERLEAVE {
            while let Some(&cell) = cells.get(place) {
                let at = (cell as usize).wrapping_sub(margin);
                let own = (levels.own[at].get(), moves[at]);
                let sides = offer::<0, _>(&levels, costs.as_ref(), at, own, spans);
                let diagonals = if DIAGONALS {
                    offer::<4, _>(&levels, costs.as_ref(), at, own, spans)
                } else {
                    (0, 0)
                };
                taken[place % ROUND] = [sides.0, diagonals.0];
                record(cell as usize, Moves(sides.1 | diagonals.1 << 4) & own.1);
                place += INTERLEAVE;
            }
        }
        // Apart, so that no address in the loop above waits for a count.
        for (&cell, taken) in cells.iter().zip(&taken) {
            for (offsets, set) in self.offsets.iter().zip(taken).take(1 + usize::from(DIAGONALS)) {
                let (offsets, length) = offsets[usize::from(set & 15)];
                reached[count..count + 4]
                    .copy_from_slice(&(u32x4::splat(cell) + offsets).to_array());
                count += usize::from(length);
            }
        }
        &reached[..count]
    }
}

/// An array over a frame from its first cell on, and the same shifted by a step in each direction.
/// All have one length, so one bounds test serves them all.
struct Views<'a, T> {
    own: &'a [T],
    around: [&'a [T]; 8],
}

impl<'a, T> Views<'a, T> {
    #[inline(always)]
    fn new(frame: Frame, values: &'a [T], length: usize) -> Self {
        let first = frame.stride() + 1;
        let own = &values[first..][..length];
        // `map` would not be inlined, which hides the lengths.
        let mut around = [own; 8];
        for way in Direction::ALL {
            around[way as usize] = &values[frame.beside(first, way)..][..length];
        }
        Self { own, around }
    }
}

/// Makes a cell's offer in the four directions from `FIRST` on. Gives those that took it, and
/// those that lie on a shortest way back.
#[inline(always)]
fn offer<const FIRST: usize, L: Level>(
    levels: &Views<Cell<L>>,
    costs: Option<&Views<u32>>,
    at: usize,
    (here, moves): (L, Moves),
    spans: &impl Spans,
) -> (u8, u8) {
    let (mut neighbours, mut out, mut back) = ([here; 4], [0; 4], [0; 4]);
    for lane in 0..4 {
        let way = Direction::ALL[FIRST + lane];
        let (own, other) =
            costs.map_or((0, 0), |costs| (costs.own[at], costs.around[way as usize][at]));
        neighbours[lane] = levels.around[way as usize][at].get();
        (out[lane], back[lane]) = (spans.span(way, own, other), spans.span(way, other, own));
    }
    let offer = here.offer(neighbours, moves.0 >> FIRST, out, back);
    for (view, level) in levels.around[FIRST..].iter().zip(offer.levels) {
        view[at].set(level);
    }
    (offer.taken, offer.sources)
}
