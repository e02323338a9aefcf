//! Which steps a cheapest route can still need, given the step that it arrived by.
//!
//! This is the pruning of Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid
//! Maps" (AAAI 2011), stated over legal moves in place of blocked cells, so that it holds for
//! every rule. A second step is dropped when the cell before offers another way to the same
//! place that is cheaper, or as cheap with the diagonal first (without diagonals: with the step
//! along y first). A step that is kept only because that other way is illegal is *forced*.
//!
//! It needs a diagonal to be cheaper than two straight steps.

use once_cell::sync::Lazy;

use crate::geometry::{Direction, Moves, Point};
use crate::grid::Frame;
use crate::rules::MovementRules;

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

/// The forced steps out of `index` after the diagonal step `arrival`.
#[inline]
pub(crate) fn forced_after_diagonal(
    frame: Frame,
    moves: &[Moves],
    index: usize,
    arrival: Direction,
) -> Moves {
    let behind = frame.beside(index, arrival.opposite());
    let [first, second] = arrival.sides();
    let mut forced = Moves::NONE;
    for (side, back) in [(first, second.opposite()), (second, first.opposite())] {
        let reaches = moves[behind].has(side);
        let passes = reaches & moves[frame.beside(behind, side)].has(side);
        forced |= Moves::of(back).when(!reaches) | Moves::of(side.with(back)).when(!passes);
    }
    moves[index] & forced
}

/// Another way from the cell before to where two steps lead: one step, or two.
type Bypass = (Direction, Option<Direction>);

/// For each pair of steps, the two shortest other ways to the same place.
static BYPASSES: Lazy<[[[Option<Bypass>; 2]; 8]; 8]> = Lazy::new(|| {
    let end = |(first, second): Bypass| {
        let middle = Point::default().moved(first, 1);
        second.map_or(middle, |second| middle.moved(second, 1))
    };
    let one_step = Direction::ALL.map(|first| (first, None));
    let two_steps = Direction::ALL.map(|first| Direction::ALL.map(|second| (first, Some(second))));
    Direction::ALL.map(|arrival| {
        Direction::ALL.map(|onward| {
            let all = one_step.iter().chain(two_steps.as_flattened()).copied();
            let mut others =
                all.filter(|&way| way.0 != arrival && end(way) == end((arrival, Some(onward))));
            [others.next(), others.next()]
        })
    })
});

/// The steps out of `index` that a route can need after `arrival`, where costs differ around it.
///
/// The same rule with the costs spelt out, as in Carlson, Moghadam, Harabor, Stuckey and Ebrahimi,
/// "Optimal Pathfinding on Weighted Grid Maps" (AAAI 2023).
#[inline]
pub(crate) fn needed_among_costs(
    frame: Frame,
    (moves, costs): (&[Moves], &[u32]),
    rules: MovementRules,
    index: usize,
    arrival: Direction,
) -> Moves {
    let behind = frame.beside(index, arrival.opposite());
    let step = |direction, entered: usize| rules.step_cost(direction, costs[entered]);
    // On a tie, the way whose last step is a ray's wins.
    let is_walked =
        |way: Direction| if rules.has_diagonals() { way.is_diagonal() } else { way.step().y != 0 };
    let mut needed = moves[index] & !Moves::of(arrival.opposite());
    for onward in needed.iter() {
        let end = frame.beside(index, onward);
        let through = step(arrival, index) + step(onward, end);
        for &(first, second) in BYPASSES[arrival as usize][onward as usize].iter().flatten() {
            let middle = frame.beside(behind, first);
            let is_legal =
                moves[behind].has(first) && second.is_none_or(|second| moves[middle].has(second));
            let wins_tie = is_walked(onward) & !is_walked(second.unwrap_or(first));
            let is_better = is_legal
                && step(first, middle) + second.map_or(0, |second| step(second, end))
                    < through + u64::from(wins_tie);
            needed = needed & !Moves::of(onward).when(is_better);
        }
    }
    needed
}
