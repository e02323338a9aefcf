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
    entry: Entry,
) {
    let level = if size_of::<L>() < 8 { level } else { Level::baseline() };
    vectorized!(level, simd => match &mut *pages {
        [page] if ground.has_diagonals => workspace.settle::<true, _>(simd, ground, page, entry),
        [page] => workspace.settle::<false, _>(simd, ground, page, entry),
        pages => workspace.settle_headings(simd, ground, pages),
    });
}

/// Whether a page has any level in its rows, and whether offers wait in its columns.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry(pub [bool; 2]);

impl Entry {
    pub const ROWS: Self = Self([true, false]);
}

/// For each line of a layout, the weights into it of the fan up the tile and of the fan down it.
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

    /// Works out the weights of both layouts.
    #[inline(always)]
    pub fn weigh<const DIAGONALS: bool, S: Simd>(&mut self, simd: S, ground: &Ground) {
        // Spelt out, so that the usual loops have no branch.
        match (ground.is_packed() && size_of::<L>() == 2, ground.is_reversed) {
            (true, false) => {
                self.weigh_as::<DIAGONALS, S>(simd, &Ground { is_reversed: false, ..*ground }, true)
            }
            (true, true) => {
                self.weigh_as::<DIAGONALS, S>(simd, &Ground { is_reversed: true, ..*ground }, true)
            }
            _ => self.weigh_as::<DIAGONALS, S>(simd, ground, ground.is_packed()),
        }
    }

    #[inline(always)]
    fn weigh_as<const DIAGONALS: bool, S: Simd>(
        &mut self,
        simd: S,
        ground: &Ground,
        is_packed: bool,
    ) {
        let (is_reversed, back) = (ground.is_reversed, usize::from(ground.is_reversed));
        for (layout, up) in [Direction::North, Direction::East].into_iter().enumerate() {
            let up_gates = Gates::new(simd, up, Moves::ALL, is_reversed);
            let down_gates = Gates::new(simd, up.opposite(), Moves::ALL, is_reversed);
            for line in 0..SIDE {
                let tolls = ground.tolls::<S, L>(simd, (layout, line), is_packed);
                let (up, down) = (tolls.weights(up_gates), tolls.weights(down_gates));
                for way in 0..if DIAGONALS { 3 } else { 1 } {
                    self.weights[layout][(line + back) % SIDE][0][way] = up[way].line();
                    self.weights[layout][(line + SIDE - back) % SIDE][1][way] = down[way].line();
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
        entry: Entry,
    ) {
        // On plain ground, one line from the middle stands for all.
        let even = ground.is_plain.then(
            #[inline(always)]
            || {
                let gates = Gates::new(simd, Direction::North, Moves::ALL, ground.is_reversed);
                ground.tolls::<S, L>(simd, (0, 1), ground.is_packed()).weights(gates)
            },
        );
        if even.is_none() {
            self.weigh::<DIAGONALS, S>(simd, ground);
        }
        let (Self { weights, transposed }, Entry([has_rows, has_column_offers])) =
            (&mut *self, entry);
        let (mut layout, mut swept, mut other) = (0, &mut page.rows, transposed);
        if has_column_offers {
            (layout, swept, other) = (1, other, swept);
            if has_rows {
                L::Vector::<S>::transpose(simd, other, swept);
            } else {
                *swept = Zeroable::zeroed();
            }
            for (line, offered) in [0, SIDE - 1].into_iter().zip(&page.columns) {
                swept[line] =
                    L::Vector::load(simd, &swept[line]).higher(Vector::load(simd, offered)).line();
            }
        }
        for sweeps in 1.. {
            if let Some(even) = even {
                sweep::<DIAGONALS, S, L>(
                    simd,
                    swept,
                    #[inline(always)]
                    |_, _| even,
                );
            } else if !sweep::<DIAGONALS, S, L>(simd, swept, stored(simd, &weights[layout]))
                && sweeps > 1
            {
                (layout, swept, other) = (1 - layout, other, swept);
                // The sweep before may have left a straight step back from where a diagonal led.
                if !(DIAGONALS && sweep::<false, S, L>(simd, swept, stored(simd, &weights[layout])))
                {
                    break;
                }
            }
            L::Vector::<S>::transpose(simd, swept, other);
            (layout, swept, other) = (1 - layout, other, swept);
            // A cheapest way over plain ground keeps to a fan, or without diagonals is an L.
            if even.is_some() && sweeps == 2 {
                break;
            }
        }
        page.columns = [self.transposed[0], self.transposed[SIDE - 1]];
    }
}

#[inline(always)]
fn stored<S: Simd, L: Lane>(
    simd: S,
    weights: &Weights<L>,
) -> impl Fn(usize, usize) -> [L::Vector<S>; 3] {
    #[inline(always)]
    move |line, fan| {
        let [straight, raising, lowering] = &weights[line][fan];
        [Vector::load(simd, straight), Vector::load(simd, raising), Vector::load(simd, lowering)]
    }
}

/// Tells whether it raised any level. `weights` gives those into a line, by a fan.
#[inline(always)]
fn sweep<const DIAGONALS: bool, S: Simd, L: Lane>(
    simd: S,
    lines: &mut Square<L>,
    weights: impl Fn(usize, usize) -> [L::Vector<S>; 3],
) -> bool {
    let mut gain = L::Vector::all(simd, 0);
    let mut last = [L::Vector::load(simd, &lines[0]), L::Vector::load(simd, &lines[SIDE - 1])];
    for step in 1..SIDE {
        // Each waits only for its own last line, so the two overlap.
        for (fan, line) in [step, SIDE - 1 - step].into_iter().enumerate() {
            let old = L::Vector::load(simd, &lines[line]);
            last[fan] = offer::<DIAGONALS, S, L>(last[fan], weights(line, fan), old);
            gain = gain.higher(last[fan].minus(old));
            lines[line] = last[fan].line();
        }
    }
    !gain.is_zero()
}
