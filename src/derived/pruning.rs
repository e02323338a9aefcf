//! Which steps a cheapest route can still need, given the step that it arrived by.
//!
//! This is the pruning of Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid
//! Maps" (AAAI 2011), stated over legal moves in place of blocked cells, so that it holds for
//! every rule. A second step is dropped when the cell before offers another way to the same
//! place that is cheaper, or as cheap with the diagonal first (without diagonals: with the step
//! along y first). A step that is kept only because that other way is illegal is *forced*.
//!
//! It needs a diagonal to be cheaper than two straight steps.

use crate::geometry::{Direction, Moves, Point};

/// The forced steps after the straight step `arrival`. `moves` gives those of the cell at an offset
/// from where the step began.
#[inline(always)]
pub(super) fn forced_after_straight(
    moves: impl Fn(Point) -> Moves,
    arrival: Direction,
    diagonals: bool,
) -> Moves {
    let behind = moves(Point::default());
    let mut unneeded = Moves::of(arrival) | Moves::of(arrival.opposite());
    for side in [arrival.turned(1), arrival.turned(3)] {
        if diagonals {
            let (ahead, back) = (arrival.with(side), arrival.opposite().with(side));
            let cuts_in = behind.has(ahead);
            let passes = cuts_in & moves(ahead.step()).has(arrival);
            unneeded |= Moves::of(side).when(cuts_in)
                | Moves::of(ahead).when(passes)
                | Moves::of(back).when(behind.has(side));
        } else {
            let passes = behind.has(side) & moves(side.step()).has(arrival);
            unneeded |= Moves::of(side).when(passes);
        }
    }
    moves(arrival.step()) & !unneeded
}

/// The forced steps after the diagonal step `arrival`. `moves` gives those of the cell at an offset
/// from where the step ended.
#[inline(always)]
pub(crate) fn forced_after_diagonal(moves: impl Fn(Point) -> Moves, arrival: Direction) -> Moves {
    let (behind, [first, second]) = (arrival.opposite().step(), arrival.sides());
    let mut forced = Moves::NONE;
    for (side, back) in [(first, second.opposite()), (second, first.opposite())] {
        let reaches = moves(behind).has(side);
        let passes = reaches & moves(behind.moved(side, 1)).has(side);
        forced |= Moves::of(back).when(!reaches) | Moves::of(side.with(back)).when(!passes);
    }
    moves(Point::default()) & forced
}
