//! Settles the labels inside one tile.
//!
//! A *sweep* raises each line from the one before, up the tile and down it at once. Sweeps of the
//! rows and of the columns take turns until one changes nothing.

use bytemuck::Zeroable;
use fearless_simd::{Level, Simd};

use super::lanes::{Lane, Vector};
use super::page::Page;
use super::steps::{Gates, Ground, offer};
use crate::derived::{Line, SIDE, Square};
use crate::geometry::{Direction, Moves};
use crate::simd::vectorized;

/// Raises every level of a tile's pages as far as steps inside the tile can.
#[inline(never)]
pub(super) fn settle<L: Lane>(
    level: Level,
    workspace: &mut Workspace<L>,
    ground: &Ground,
    pages: &mut [Page<L>],
    has_column_offers: bool,
) {
    vectorized!(level, simd => match &mut *pages {
        [page] if ground.has_diagonals => workspace.settle::<true, _>(simd, ground, page, has_column_offers),
        [page] => workspace.settle::<false, _>(simd, ground, page, has_column_offers),
        pages => workspace.settle_headings(simd, ground, pages),
    });
}

/// For each line of a layout, the weights of the fan up the tile and of the fan down it. They stand
/// with the line that is paid for.
pub(super) type Weights<L> = [[[Line<L>; 3]; 2]; SIDE];

#[derive(Debug)]
#[repr(C, align(64))]
pub(super) struct Workspace<L> {
    pub weights: [Weights<L>; 2],
    /// Levels by columns.
    pub transposed: Square<L>,
}

impl<L: Lane> Workspace<L> {
    pub fn new() -> Self {
        Self { weights: Zeroable::zeroed(), transposed: Zeroable::zeroed() }
    }

    /// Works out the weights of `lines` in both layouts.
    #[inline(always)]
    pub fn weigh<const DIAGONALS: bool, S: Simd>(
        &mut self,
        simd: S,
        ground: &Ground,
        lines: std::ops::Range<usize>,
    ) {
        let is_packed = ground.is_packed();
        for (layout, up) in [Direction::North, Direction::East].into_iter().enumerate() {
            let up_gates = Gates::new(simd, up, Moves::ALL, ground.is_reversed);
            let down_gates = Gates::new(simd, up.opposite(), Moves::ALL, ground.is_reversed);
            for line in lines.clone() {
                let tolls = ground.tolls::<S, L>(simd, (layout, line), is_packed);
                let fans = [tolls.weights(up_gates), tolls.weights(down_gates)];
                for (stored, fan) in self.weights[layout][line % SIDE].iter_mut().zip(fans) {
                    for way in 0..if DIAGONALS { 3 } else { 1 } {
                        stored[way] = fan[way].line();
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn settle<const DIAGONALS: bool, S: Simd>(
        &mut self,
        simd: S,
        ground: &Ground,
        page: &mut Page<L>,
        has_column_offers: bool,
    ) {
        let is_plain = ground.is_plain;
        // On plain ground, one line from the middle stands for all.
        let (lines, pick) = if is_plain {
            (1..2, Pick { mask: 0, up: 1, down: 1 })
        } else {
            (0..SIDE, Pick::of(ground))
        };
        self.weigh::<DIAGONALS, S>(simd, ground, lines);
        let Self { weights, transposed } = self;
        let (mut layout, mut sweeps) = (usize::from(has_column_offers), 0);
        let (mut swept, mut other) = (&mut page.rows, transposed);
        if has_column_offers {
            L::Vector::<S>::transpose(simd, swept, other);
            for (line, offered) in [0, SIDE - 1].into_iter().zip(&page.columns) {
                other[line] =
                    L::Vector::load(simd, &other[line]).higher(Vector::load(simd, offered)).line();
            }
            std::mem::swap(&mut swept, &mut other);
        }
        loop {
            let mut has_changed = sweep::<DIAGONALS, S, L>(simd, swept, &weights[layout], pick);
            sweeps += 1;
            if !has_changed && sweeps > 1 {
                (layout, swept, other) = (1 - layout, other, swept);
                // The sweep before may have left a straight step back from where a diagonal led.
                has_changed = DIAGONALS
                    && !is_plain
                    && sweep::<false, S, L>(simd, swept, &weights[layout], pick);
                if !has_changed {
                    break;
                }
            }
            L::Vector::<S>::transpose(simd, swept, other);
            (layout, swept, other) = (1 - layout, other, swept);
            // A cheapest way over plain ground keeps to a fan, or without diagonals is an L.
            if is_plain && sweeps == 2 {
                break;
            }
        }
        page.columns = [self.transposed[0], self.transposed[SIDE - 1]];
    }
}

/// Where a sweep finds the weights into each line.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    mask: usize,
    up: usize,
    down: usize,
}

impl Pick {
    #[inline(always)]
    fn of(ground: &Ground) -> Self {
        let back = usize::from(ground.is_reversed);
        Self { mask: SIDE - 1, up: back.wrapping_neg(), down: back }
    }
}

/// Tells whether it raised any level.
#[inline(always)]
fn sweep<const DIAGONALS: bool, S: Simd, L: Lane>(
    simd: S,
    lines: &mut Square<L>,
    weights: &Weights<L>,
    pick: Pick,
) -> bool {
    let mut gain = L::Vector::all(simd, 0);
    let mut last = [L::Vector::load(simd, &lines[0]), L::Vector::load(simd, &lines[SIDE - 1])];
    for step in 1..SIDE {
        // Each waits for its own last line, so the two overlap.
        for (fan, (line, offset)) in
            [(step, pick.up), (SIDE - 1 - step, pick.down)].into_iter().enumerate()
        {
            let [straight, raising, lowering] =
                &weights[(line & pick.mask).wrapping_add(offset) % SIDE][fan];
            let weights = [
                Vector::load(simd, straight),
                Vector::load(simd, raising),
                Vector::load(simd, lowering),
            ];
            let old = L::Vector::load(simd, &lines[line]);
            last[fan] = old.higher(offer::<DIAGONALS, S, L>(last[fan], weights));
            gain = gain.higher(last[fan].minus(old));
            lines[line] = last[fan].line();
        }
    }
    !gain.is_zero()
}
