//! For each cell of a chunk, whether an agent can stand there, what it pays, and its legal steps.

use std::ops::Range;

use super::jumps::Jumps;
use super::parts::{BACKWARD, Joins};
use super::view::View;
use crate::geometry::{Direction, Moves, Point, common_divisor};
use crate::grid::Costs;
use crate::memory::clones_in_place;
use crate::rules::{Gaps, MovementRules};
use crate::simd::each;
use crate::storage::{Bitmap, CHUNK, Layer, Offset, Row, bits_of, bytes_of};

/// A chunk has one only while it has an open cell.
#[derive(Clone, Debug)]
pub(crate) struct StepPage {
    pub costs: Costs,
    pub(super) totals: Totals,
    pub open: Bitmap,
    /// Cells with a neighbour of another cost. Jumps stop at each.
    pub rough: Bitmap,
    /// The legal steps out of each cell.
    pub moves: Layer<Moves>,
    pub jumps: Jumps,
}

clones_in_place!(StepPage);

/// Stands for every chunk that has none.
pub(crate) static NO_STEPS: StepPage = StepPage::empty();

/// What the open cells of a chunk add up to. All are 0 if it has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub open: u32,
    pub least: u32,
    pub dearest: u32,
    /// The greatest number that divides each of their costs.
    pub divisor: u32,
}

impl StepPage {
    pub(super) const fn empty() -> Self {
        Self {
            costs: Costs::NONE,
            totals: Totals { open: 0, least: 0, dearest: 0, divisor: 0 },
            open: Bitmap::EMPTY,
            rough: Bitmap::EMPTY,
            moves: Layer::filled(Moves::NONE),
            jumps: Jumps::empty(),
        }
    }

    /// Rewrites some rows, whose costs are in place.
    ///
    /// Each pass is a plain loop over a row, which the compiler turns into vector code.
    #[inline(always)]
    pub(super) fn rewrite(&mut self, rules: MovementRules, view: &View, rows: Range<usize>) {
        const HERE: Point = Point::new(0, 0);
        for row in rows {
            let open = view.open.row(row, HERE);
            let (mut neighbours, mut rough) = ([Moves::NONE; CHUNK], 0);
            for way in Direction::ALL {
                let joins = view.open.row(row, way.step());
                neighbours = each(|x| neighbours[x] | Moves::of(way).when(joins[x] != 0));
            }
            if view.has_costs {
                let changes = view.costs.unlike(row, &neighbours);
                rough = bits_of(each(|x| changes[x].any()));
            }
            if view.has_zones {
                let parted = view.zones.unlike(row, &neighbours);
                neighbours = each(|x| neighbours[x] & !parted[x]);
            }
            let legal: Row<Moves> = if view.has_walls {
                each(
                    #[inline(always)]
                    |x| {
                        let gaps = Gaps::around(
                            HERE,
                            #[inline(always)]
                            |at, side| match side {
                                Direction::West | Direction::South => {
                                    view.walls.row(row, at)[x].has(side)
                                }
                                _ => view.walls.row(row, at.moved(side, 1))[x].has(side.opposite()),
                            },
                        );
                        rules.legal(neighbours[x], gaps)
                    },
                )
            } else {
                each(|x| rules.legal(neighbours[x], Gaps::NO_WALLS))
            };
            self.moves.0[row] = each(|x| legal[x].when(open[x] != 0));
            self.open[row] = bits_of(each(|x| open[x] != 0));
            self.rough[row] = rough & self.open[row];
        }
        self.totals = self.sum();
    }

    /// Its open cells, joined by their steps in some `directions`.
    pub(super) fn joins(&self, directions: Moves) -> Joins {
        let mut joins = Joins { nodes: self.open, ..Joins::default() };
        for (steps, way) in joins.steps.iter_mut().zip(BACKWARD).filter(|it| directions.has(it.1)) {
            *steps = Bitmap::from_rows(|row| bits_of(each(|x| self.moves.0[row][x].has(way))));
        }
        joins
    }

    #[inline(always)]
    fn sum(&self) -> Totals {
        let open = self.open.count();
        let Some(costs) = self.costs.stored().filter(|_| open > 0) else {
            return Totals { open, least: open.min(1), dearest: open.min(1), divisor: open.min(1) };
        };
        let (mut least, mut dearest) = ([i32::MAX; CHUNK], [0; CHUNK]);
        for (costs, open) in costs.0.iter().zip(self.open.0) {
            let open = bytes_of(open);
            least = each(|x| least[x].min(if open[x] != 0 { costs[x] as i32 } else { i32::MAX }));
            dearest = each(|x| dearest[x].max(if open[x] != 0 { costs[x] as i32 } else { 0 }));
        }
        let least = least.into_iter().fold(i32::MAX, i32::min) as u32;
        let dearest = dearest.into_iter().fold(0, i32::max) as u32;
        let (mut divisor, mut last) = (common_divisor(least.into(), dearest.into()), 0);
        if divisor > 1 && least < dearest {
            for cost in self.open.offsets().map(|at: Offset| costs[at]) {
                if cost != std::mem::replace(&mut last, cost) {
                    divisor = common_divisor(cost.into(), divisor);
                }
            }
        }
        Totals { open, least, dearest, divisor: divisor as u32 }
    }
}
