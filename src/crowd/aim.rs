//! Where a unit that moves freely should head from a cell of a flow field.
//!
//! Each aim keeps a unit within a convex patch of cells that legal steps join. It leaves its cell
//! only for a cheaper one, or for one as cheap whose own way out is cheaper. So a unit that follows
//! them meets no wall and cannot circle.

use bytemuck::{Pod, Zeroable};

use crate::geometry::{Direction, Moves};

/// An offset in cells, with x in the low half, of one of four kinds:
///
/// - Zero: stay.
/// - A side: head for the centre of that neighbour.
/// - Both parts [`SQUEEZE`] in size: pass through that corner of the cell.
/// - Any other: all headings in its quadrant are safe, and this one is best.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Aim(i32);

/// Marks a diagonal that has no way round.
pub(super) const SQUEEZE: i16 = 3;

/// What one set of cheapest steps calls for.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The two sides of the quadrant that it leads into, and each as a set.
    sides: [Direction; 2],
    moves: [Moves; 2],
    /// By which ways round the quadrant are clear: 1 for the first side's, 2 for the second's.
    aims: [Aim; 4],
}

impl Plan {
    #[inline(always)]
    pub fn of(steps: Moves) -> &'static Self {
        static PLANS: [Plan; 256] = {
            let (mut plans, mut steps) = ([Plan::new(Moves::NONE); 256], 0);
            while steps < 256 {
                plans[steps] = Plan::new(Moves(steps as u8));
                steps += 1;
            }
            plans
        };
        &PLANS[usize::from(steps.0)]
    }

    /// The aim where both ways round are clear, or neither.
    #[inline(always)]
    pub fn aim(&self, is_clear: bool) -> Aim {
        self.aims[3 * usize::from(is_clear)]
    }

    /// The aim where a way round is a step in `first` and then one in `onward` of that neighbour.
    #[inline(always)]
    pub fn aim_round(&self, first: Moves, onward: impl Fn(Direction) -> Moves) -> Aim {
        let is_clear = |way: usize| {
            (first & self.moves[way]).any() & (onward(self.sides[way]) & self.moves[1 - way]).any()
        };
        self.aims[usize::from(is_clear(0)) + 2 * usize::from(is_clear(1))]
    }

    const fn new(steps: Moves) -> Self {
        let (sides, diagonals) = (steps.0 & 15, steps.0 >> 4);
        let quadrants = if diagonals != 0 { diagonals } else { sides & (sides >> 1 | sides << 3) };
        let [first, second] = Direction::from_bits(quadrants.trailing_zeros() as u8).sides();
        let mut aims = if sides != 0 {
            let side = Direction::from_bits(sides.trailing_zeros() as u8);
            [sum([side; 2], 1, 0); 4]
        } else if diagonals != 0 {
            let (both, far) = ([first, second], SQUEEZE as i32);
            [sum(both, far, far), sum(both, 1, 0), sum(both, 0, 1), Aim(0)]
        } else {
            [Aim(0); 4]
        };
        if quadrants != 0 {
            aims[3] =
                sum([first, second], 1 + steps.has(first) as i32, 1 + steps.has(second) as i32);
        }
        Self { sides: [first, second], moves: [Moves::of(first), Moves::of(second)], aims }
    }
}

/// So many steps to each of two sides.
const fn sum([first, second]: [Direction; 2], firsts: i32, seconds: i32) -> Aim {
    let x = first.step().x * firsts + second.step().x * seconds;
    let y = first.step().y * firsts + second.step().y * seconds;
    Aim(y << 16 | x & 0xFFFF)
}
