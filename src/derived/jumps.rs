//! For each cell and side, how far a straight ray goes before a route could need to turn.
//!
//! The straight half of the tables in Harabor and Grastien, "Improving Jump Point Search"
//! (ICAPS 2014). Diagonals have only [`Junctions`], which keeps a repair to a few rows and columns.

use std::hint::select_unpredictable;
use std::ops::Range;

use bytemuck::Zeroable;

use super::Junctions;
use super::pruning::{forced_after_diagonal, forced_after_straight};
use super::steps::{NO_STEPS, StepPage};
use super::window::Window;
use crate::error::Result;
use crate::geometry::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use crate::geometry::{Direction, Moves, Point};
use crate::rules::MovementRules;
use crate::simd::each;
use crate::storage::{
    Bitmap, CHUNK, ChunkId, Chunks, Layer, Offset, Row, bits_of, bytes_of, set_bits,
};

/// Where a ray stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable)]
pub(crate) struct Jump(u16);

impl Jump {
    #[inline(always)]
    pub const fn new(steps: u8, onward: Moves) -> Self {
        Self((onward.0 as u16) << 8 | steps as u16)
    }

    /// Steps to the stop. The cap bounds how far an edit's repair reaches.
    #[inline(always)]
    pub fn steps(self) -> u8 {
        self.0 as u8
    }

    /// The steps that a route may need from there; none at a dead end.
    #[inline(always)]
    pub fn onward(self) -> Moves {
        Moves((self.0 >> 8) as u8)
    }

    /// The same ray, cast from `more` cells further back.
    #[inline(always)]
    fn extended(self, direction: Direction, more: u16) -> Self {
        let is_capped = ((self.0 & 0xFF) + more) as i16 > u8::MAX.into();
        select_unpredictable(
            is_capped,
            Self::new(u8::MAX, Moves::of(direction)),
            Self(self.0.wrapping_add(more)),
        )
    }
}

/// The rays from one cell, to each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rays(u64);

impl Rays {
    #[inline(always)]
    pub fn get(self, side: Direction) -> Jump {
        Jump((self.0 >> (side as u32 % 4 * u16::BITS)) as u16)
    }

    #[inline(always)]
    pub fn set(&mut self, side: Direction, jump: Jump) {
        let shift = side as u32 % 4 * u16::BITS;
        self.0 = self.0 & !(u64::from(u16::MAX) << shift) | u64::from(jump.0) << shift;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Jumps {
    pub junctions: Junctions,
    pub rays: Layer<Rays>,
    /// For each side, the cells whose ray is of use.
    casts: [Bitmap; 4],
    /// For each walk, the cells where it ends or must turn.
    bends: [Bitmap; 4],
}

/// The direction of a walk, with the rays that are cast from it.
type Walk = (Direction, [Direction; 2]);

const DIAGONAL_WALKS: [Walk; 4] = [
    (NorthEast, [North, East]),
    (NorthWest, [North, West]),
    (SouthWest, [South, West]),
    (SouthEast, [South, East]),
];
const STRAIGHT_WALKS: [Walk; 2] = [(North, [East, West]), (South, [East, West])];

impl Jumps {
    pub(super) const fn empty() -> Self {
        let (casts, bends) = ([Bitmap::EMPTY; 4], [Bitmap::EMPTY; 4]);
        Self { junctions: Junctions::NONE, rays: Layer::filled(Rays(0)), casts, bends }
    }

    /// Whether a walk ends at a cell, or may have to turn there.
    #[inline(always)]
    pub fn bends_at(&self, at: Offset, walk: Direction) -> bool {
        self.bends[walk as usize % 4].get(at)
    }

    /// A walk has something to do where it ends, must turn, or can cast a ray of use.
    #[inline(always)]
    fn junctions_in(&self, row: usize, (walk, [one, other]): Walk) -> u32 {
        self.bends[walk as usize % 4][row]
            | self.casts[one as usize % 4][row]
            | self.casts[other as usize % 4][row]
    }

    /// Works out all its junctions again.
    #[inline(always)]
    fn join<const N: usize>(&mut self, walks: [Walk; N]) {
        let in_row = |number: usize, row| self.junctions_in(row, walks[number]);
        self.junctions = Junctions::new(walks.map(|walk| walk.0), in_row);
    }
}

/// Some rows of one chunk, with the moves in and around them.
#[derive(Debug, Default)]
pub(super) struct Repair {
    id: ChunkId,
    rows: Range<usize>,
    pub moves: Window<Moves>,
    /// 1 or 0.
    rough: Window<u8>,
    /// Whether `rough` may have a 1.
    is_rough: bool,
}

impl Repair {
    #[inline(always)]
    pub fn gather(&mut self, pages: &Chunks<StepPage>, id: ChunkId, rows: Range<usize>) {
        let around = pages.around(id).map(|row| row.map(|page| page.unwrap_or(&NO_STEPS)));
        self.moves.gather(
            &around,
            &rows,
            #[inline(always)]
            |page, row| page.moves.0[row],
        );
        if around.as_flattened().iter().any(|page| page.rough.any()) {
            self.rough.gather(
                &around,
                &rows,
                #[inline(always)]
                |page, row| bytes_of(page.rough[row]),
            );
            self.is_rough = true;
        } else if std::mem::take(&mut self.is_rough) {
            self.rough = Window::default();
        }
        (self.id, self.rows) = (id, rows);
    }

    /// Rewrites the rays to the east and north, or else to the west and south, that start in the
    /// rows, and those that run into them. Each extends the one ahead of it, so it is quickest to
    /// take chunks in the order against those.
    #[inline(always)]
    pub fn cast<const UP: bool>(
        &self,
        pages: &mut Chunks<StepPage>,
        rules: MovementRules,
    ) -> Result<()> {
        let (id, rows, diagonals) = (self.id, self.rows.clone(), rules.has_diagonals());
        let (across, along) = if UP { (East, North) } else { (West, South) };
        let (far, rear) = if UP { (0, CHUNK - 1) } else { (CHUNK - 1, 0) };
        let rays = |id| &pages.get(id).unwrap_or(&NO_STEPS).jumps.rays.0;
        let mut beyond = [Jump(0); CHUNK];
        let next = rays(id.beside(across));
        rows.clone().for_each(|row| beyond[row] = next[row][far].get(across));
        let before = if UP { rows.end } else { rows.start.wrapping_sub(1) };
        let next = &rays(if before < CHUNK { id } else { id.beside(along) })[before % CHUNK];
        let mut upright: Row<Jump> = each(|x| next[x].get(along));

        let Some(page) = pages.get_mut(id)? else { return Ok(()) };
        let (jumps, last) = (&mut page.jumps, if UP { rows.start } else { rows.end - 1 });
        let was: Row<Jump> = each(|x| jumps.rays.0[last][x].get(along));
        let (mut changed, level) = (0, self.level_rays(across, diagonals, &beyond));
        for step in 0..rows.len() {
            let row = (if UP { rows.end - 1 - step } else { rows.start + step }) % CHUNK;
            if diagonals {
                let (moves, stops) =
                    (self.moves.row(row, Point::default()), self.stops(row, along, true));
                upright = each(|x| {
                    let ray = if stops[x].any() {
                        Jump::new(1, stops[x])
                    } else {
                        upright[x].extended(along, 1)
                    };
                    if moves[x].has(along) { ray } else { Jump(0) }
                });
            }
            let level = &level.0[row];
            beyond[row] = level[CHUNK - 1 - rear];
            changed |=
                u32::from(jumps.rays.0[row][CHUNK - 1 - rear].get(across) != beyond[row]) << row;
            for (x, rays) in jumps.rays.0[row].iter_mut().enumerate() {
                rays.set(across, level[x]);
                rays.set(along, upright[x]);
            }
            jumps.casts[across as usize][row] = bits_of(each(|x| level[x].onward().any()));
            jumps.casts[along as usize][row] = bits_of(each(|x| upright[x].onward().any()));
        }
        pass_back(pages, (id, CHUNK - 1 - rear), across, (changed, beyond), diagonals)?;
        pass_back(
            pages,
            (id, last),
            along,
            (bits_of(each(|x| was[x] != upright[x])), upright),
            diagonals,
        )
    }

    /// Marks the junctions of the rows, once all their rays are cast.
    #[inline(always)]
    pub fn mark(&self, jumps: &mut Jumps, rules: MovementRules) {
        // Spelt out, so that each is compiled with its offsets folded in.
        if rules.has_diagonals() {
            self.mark_walk(jumps, DIAGONAL_WALKS[0], rules.cuts_corners());
            self.mark_walk(jumps, DIAGONAL_WALKS[1], rules.cuts_corners());
            self.mark_walk(jumps, DIAGONAL_WALKS[2], rules.cuts_corners());
            self.mark_walk(jumps, DIAGONAL_WALKS[3], rules.cuts_corners());
            jumps.join(DIAGONAL_WALKS);
        } else {
            self.mark_walk(jumps, STRAIGHT_WALKS[0], false);
            self.mark_walk(jumps, STRAIGHT_WALKS[1], false);
            jumps.join(STRAIGHT_WALKS);
        }
    }

    #[inline(always)]
    fn mark_walk(&self, jumps: &mut Jumps, (walk, _): Walk, may_turn: bool) {
        for row in self.rows.clone() {
            let (moves, rough) =
                (self.moves.row(row, Point::default()), self.rough.row(row, Point::default()));
            let mut bends =
                bits_of(each(|x| moves[x].any() & ((rough[x] != 0) | !moves[x].has(walk))));
            if may_turn {
                bends |= bits_of(each(
                    #[inline(always)]
                    |x| forced_after_diagonal(|at| self.moves.row(row, at)[x], walk).any(),
                ));
            }
            jumps.bends[walk as usize % 4][row] = bends;
        }
    }

    /// For each cell of a row, the onward steps if its ray stops after one step.
    #[inline(always)]
    fn stops(&self, row: usize, direction: Direction, diagonals: bool) -> Row<Moves> {
        let rough = self.rough.row(row, direction.step());
        each(
            #[inline(always)]
            |x| {
                let moves = |at: Point| self.moves.row(row, at)[x];
                let (next, forced) =
                    (moves(direction.step()), forced_after_straight(moves, direction, diagonals));
                (forced | next & Moves::of(direction)).when(forced.any()) | next.when(rough[x] != 0)
            },
        )
    }

    /// The rays along the rows, given those of the first cells `beyond` the chunk.
    ///
    /// A cell where a ray ends gets a key: the place of that end, above the complement of the onward
    /// steps. The least key at or ahead of each cell is then found in five doublings.
    #[inline(always)]
    fn level_rays(&self, direction: Direction, diagonals: bool, beyond: &Row<Jump>) -> Layer<Jump> {
        const NO_END: i16 = i16::MAX;
        const MARGIN: usize = CHUNK / 2;
        let is_east = direction == East;
        let place = |x: usize| (if is_east { x } else { CHUNK - 1 - x }) as i16;
        let mut keys = [[NO_END; CHUNK + 2 * MARGIN]; CHUNK];
        for row in self.rows.clone() {
            let moves = self.moves.row(row, Point::default());
            let stops = if diagonals {
                self.stops(row, direction, true)
            } else {
                self.stops(row, direction, false)
            };
            keys[row][MARGIN..][..CHUNK].copy_from_slice(&each::<_, CHUNK>(|x| {
                let stop = select_unpredictable(
                    stops[x].any(),
                    (place(x) + 1) << 8 | i16::from(!stops[x].0),
                    NO_END,
                );
                select_unpredictable(moves[x].has(direction), stop, place(x) << 8 | 0xFF)
            }));
        }
        for gap in [1, 2, 4, 8, 16] {
            let ahead = if is_east { MARGIN + gap } else { MARGIN - gap };
            for keys in &mut keys[self.rows.clone()] {
                let least: Row<i16> = each(|x| keys[MARGIN + x].min(keys[ahead + x]));
                keys[MARGIN..][..CHUNK].copy_from_slice(&least);
            }
        }
        let mut rays = Layer::filled(Jump(0));
        for row in self.rows.clone() {
            let (keys, beyond) = (&keys[row % CHUNK][MARGIN..][..CHUNK], beyond[row % CHUNK]);
            rays.0[row % CHUNK] = each(
                #[inline(always)]
                |x| {
                    let near = Jump(((keys[x] ^ 0xFF).swap_bytes().wrapping_sub(place(x))) as u16);
                    let far = beyond.extended(direction, (CHUNK as i16 - place(x)) as u16);
                    select_unpredictable(keys[x] == NO_END, far, near)
                },
            );
        }
        rays
    }
}

/// Carries the changed `rays` of some `lanes`, which start at a depth in a chunk, back through the
/// cells whose rays pass there. A lane is a row or a column.
#[inline(always)]
fn pass_back(
    pages: &mut Chunks<StepPage>,
    (mut id, mut depth): (ChunkId, usize),
    direction: Direction,
    (mut lanes, mut rays): (u32, Row<Jump>),
    diagonals: bool,
) -> Result<()> {
    let (step, side) = (direction.step(), direction as usize % 4);
    let back = -(step.x + step.y) as isize;
    depth = depth.wrapping_add_signed(back);
    while lanes != 0 {
        if depth >= CHUNK {
            (id, depth) = (id.beside(direction.opposite()), depth % CHUNK);
        }
        let Some(StepPage { jumps, .. }) = pages.get_mut(id)? else { break };
        for lane in set_bits(lanes).map(|lane| lane as usize % CHUNK) {
            let (mut ray, mut depth) = (rays[lane], depth);
            while depth < CHUNK {
                let at =
                    if step.x == 0 { Offset::new(lane, depth) } else { Offset::new(depth, lane) };
                let behind = jumps.rays[at].get(direction);
                ray = ray.extended(direction, 1);
                // A ray of one step stops at a cell whose moves have not changed.
                if behind.steps() <= 1 || behind == ray {
                    lanes &= !(1 << lane);
                    break;
                }
                jumps.rays[at].set(direction, ray);
                if behind.onward().any() != ray.onward().any() {
                    jumps.casts[side].set(at, ray.onward().any());
                    mark_cell(jumps, at, diagonals);
                }
                depth = depth.wrapping_add_signed(back);
            }
            rays[lane] = ray;
        }
        depth = if back > 0 { CHUNK } else { usize::MAX };
    }
    Ok(())
}

#[inline(always)]
fn mark_cell(jumps: &mut Jumps, at: Offset, diagonals: bool) {
    let mut mark = |walk: Walk| {
        jumps.junctions.set(at, walk.0, jumps.junctions_in(at.row(), walk) >> at.column() & 1 != 0);
    };
    if diagonals { DIAGONAL_WALKS.map(&mut mark)[0] } else { STRAIGHT_WALKS.map(&mut mark)[0] }
}
