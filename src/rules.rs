//! The definition of a legal step and of its cost. Everything else reads the result.

use std::ops::Range;

use crate::geometry::{Direction, Moves, Ruler, StepWeights};
use crate::grid::{CellState, Frame, Grid};

/// Whether diagonal steps are allowed. A diagonal has two ways round, each of two straight steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Diagonals {
    /// Straight steps only.
    #[default]
    None,
    /// Both ways round must be legal.
    NoCornerCutting,
    /// One way round must be legal.
    PastOneCorner,
    /// A diagonal may pass between two blocked cells.
    Always,
}

/// How one kind of unit moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MovementRules {
    /// Whether it steps diagonally, and past what.
    pub diagonals: Diagonals,
    /// What its steps cost.
    pub weights: StepWeights,
}

impl MovementRules {
    pub(crate) fn has_diagonals(self) -> bool {
        self.diagonals != Diagonals::None
    }

    pub(crate) fn cuts_corners(self) -> bool {
        matches!(self.diagonals, Diagonals::PastOneCorner | Diagonals::Always)
    }

    /// Whether a route should keep to `heading` for as long as that is as cheap as any step. A
    /// diagonal that costs no more than a side would carry it out of its way and back.
    #[inline]
    pub(crate) fn keeps_to(self, heading: Direction) -> bool {
        !heading.is_diagonal() || self.weights.diagonal() > self.weights.straight()
    }

    /// The directions that exist under these rules.
    pub(crate) fn directions(self) -> Moves {
        if self.has_diagonals() { Moves::ALL } else { Moves::SIDES }
    }

    /// The straight weight and the diagonal one, or without diagonals the straight one twice.
    #[inline]
    pub(crate) fn weights_in_use(self) -> (u64, u64) {
        let slanted = if self.has_diagonals() { Direction::NorthEast } else { Direction::East };
        (self.weights.of(Direction::East), self.weights.of(slanted))
    }

    /// Measures open ground where every cell costs 1.
    pub(crate) fn ruler(self) -> Ruler {
        self.weights.ruler(self.has_diagonals())
    }

    /// The cost of a step in `direction` into a cell that costs `cell_cost`.
    #[inline]
    pub(crate) fn step_cost(self, direction: Direction, cell_cost: u32) -> u64 {
        self.weights.of(direction) * u64::from(cell_cost)
    }

    /// The steps that connect all that any steps do. A diagonal with a legal way round adds nothing.
    pub(crate) fn joining(self) -> Moves {
        if self.diagonals == Diagonals::Always { Moves::ALL } else { Moves::SIDES }
    }

    /// Writes the legal steps out of each cell in `span`, a part of one row.
    ///
    /// Each pass is a plain loop over slices, which the compiler turns into vector code.
    pub(crate) fn write_moves(self, grid: &Grid, span: Range<usize>, moves: &mut [Moves]) {
        let (frame, states, zones) = (grid.frame(), grid.states().values(), grid.zones().values());
        moves.fill(Moves::NONE);
        for direction in self.directions().iter() {
            let next = frame.beside(span.start, direction);
            for (moves, &state) in moves.iter_mut().zip(&states[next..]) {
                *moves |= Moves::of(direction).when(state == CellState::Open);
            }
            if !zones.is_empty() {
                let pairs = zones[span.start..].iter().zip(&zones[next..]);
                for (moves, (&zone, &next)) in moves.iter_mut().zip(pairs) {
                    *moves = *moves & !Moves::of(direction).when(zone != next || zone <= 0);
                }
            }
        }
        let cells = moves.iter_mut().zip(&states[span.clone()]);
        if grid.walls().is_allocated() {
            for ((moves, &state), index) in cells.zip(span) {
                *moves =
                    self.legal(*moves, Gaps::around(grid, index)).when(state == CellState::Open);
            }
        } else {
            for (moves, &state) in cells {
                *moves = self.legal(*moves, Gaps::NO_WALLS).when(state == CellState::Open);
            }
        }
    }

    /// The legal steps, given the neighbours that are open and in the same zone, and the walls.
    #[inline]
    pub(crate) fn legal(self, neighbours: Moves, gaps: Gaps) -> Moves {
        let [first_way, second_way] = gaps.ways_round(neighbours);
        let diagonals = match self.diagonals {
            Diagonals::None => Moves::NONE,
            Diagonals::NoCornerCutting => first_way & second_way,
            Diagonals::PastOneCorner => first_way | second_way,
            Diagonals::Always => gaps.ways[0] | gaps.ways[1],
        };
        neighbours & (gaps.sides | diagonals)
    }
}

/// Where no wall stops walking, around one cell.
#[derive(Clone, Copy)]
pub(crate) struct Gaps {
    sides: Moves,
    /// The diagonals whose way round by their first side has no wall, and likewise by their second.
    ways: [Moves; 2],
}

impl Gaps {
    const NO_WALLS: Self = Self { sides: Moves::SIDES, ways: [Moves::DIAGONALS; 2] };

    /// Around a cell inside the border.
    #[inline]
    pub fn around(grid: &Grid, index: usize) -> Self {
        Self::among(grid.frame(), index, |index| grid.walls().get(index).walkable())
    }

    /// As [`Self::around`], where `walkable` gives the sides of a cell that no wall stops.
    #[inline]
    pub fn among(frame: Frame, index: usize, walkable: impl Fn(usize) -> Moves) -> Self {
        let (sides, mut onward) = (walkable(index), [Moves::NONE; 2]);
        for side in Direction::SIDES {
            let next = walkable(frame.beside(index, side));
            for (onward, turn) in onward.iter_mut().zip([side.turned(1), side.turned(3)]) {
                *onward |= Moves::of(side.with(turn)).when(sides.has(side) & next.has(turn));
            }
        }
        Self { sides, ways: onward }
    }

    /// Each of `ways`, less the diagonals whose side on that way is not in `open`.
    #[inline]
    fn ways_round(self, open: Moves) -> [Moves; 2] {
        let sides = (open & Moves::SIDES).0;
        [Moves(sides << 4) & self.ways[0], Moves(sides << 3 | sides << 7) & self.ways[1]]
    }

    /// Whether no wall parts the cell from its neighbour in `direction`. A diagonal needs a way
    /// round with no wall, through a side that `passes`.
    pub fn lets_through(self, direction: Direction, passes: impl Fn(Direction) -> bool) -> bool {
        let open = Moves::all_where(|side| !side.is_diagonal() && passes(side));
        let [first_way, second_way] = self.ways_round(open);
        (self.sides | first_way | second_way).has(direction)
    }
}

/// Whether a unit can stand on the cell at `index`.
#[inline]
pub(crate) fn is_open(grid: &Grid, index: usize) -> bool {
    grid.states().get(index) == CellState::Open && grid.zones().get(index) > 0
}
