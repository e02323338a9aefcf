//! The definition of a legal step and of its cost. Everything else reads the result.

use crate::geometry::{Direction, Moves, OpenDistance, Point, StepWeights};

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
    pub(crate) fn open_distance(self) -> OpenDistance {
        self.weights.open_distance(self.has_diagonals())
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

    /// The legal steps, given the neighbours that are open and in the same zone, and the walls.
    /// It has no branch, so a loop over cells becomes vector code.
    #[inline(always)]
    pub(crate) fn legal(self, neighbours: Moves, gaps: Gaps) -> Moves {
        let [first_way, second_way] = gaps.ways_round(neighbours);
        let diagonals = (first_way & second_way).when(self.diagonals == Diagonals::NoCornerCutting)
            | (first_way | second_way).when(self.diagonals == Diagonals::PastOneCorner)
            | (gaps.ways[0] | gaps.ways[1]).when(self.diagonals == Diagonals::Always);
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
    pub const NO_WALLS: Self = Self { sides: Moves::SIDES, ways: [Moves::DIAGONALS; 2] };

    /// `is_walled` tells whether a wall stops the step out of a point to one side.
    #[inline(always)]
    pub fn around(point: Point, is_walled: impl Fn(Point, Direction) -> bool) -> Self {
        let (mut sides, mut ways) = (Moves::NONE, [Moves::NONE; 2]);
        // Spelt out, so that each is compiled with its offsets folded in.
        macro_rules! try_sides {
            ($($side:ident),*) => {$(
                let (side, next) = (Direction::$side, point.moved(Direction::$side, 1));
                let (is_clear, [left, right]) = (!is_walled(point, side), [side.turned(1), side.turned(3)]);
                sides |= Moves::of(side).when(is_clear);
                ways[0] |= Moves::of(side.with(left)).when(is_clear & !is_walled(next, left));
                ways[1] |= Moves::of(side.with(right)).when(is_clear & !is_walled(next, right));
            )*};
        }
        try_sides!(East, North, West, South);
        Self { sides, ways }
    }

    /// Each of `ways`, less the diagonals whose side on that way is not in `open`.
    #[inline(always)]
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
