//! For each cell and side, how far a straight ray goes before a route could need to turn.
//!
//! The straight half of the tables in Harabor and Grastien, "Improving Jump Point Search"
//! (ICAPS 2014). Diagonals have only [`Junctions`], which keeps a repair to a few rows and columns.

use std::hint::select_unpredictable;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::Junctions;
use super::pruning::{forced_after_diagonal, forced_after_straight};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::grid::{Frame, Layer};
use crate::memory::zeroed;
use crate::rules::MovementRules;

/// The most cells of a row that are worked on at once.
const RUN: usize = 128;

/// Where a ray stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(2))]
pub(crate) struct Jump {
    /// Steps to the stop. The cap bounds how far an edit's repair reaches.
    pub steps: u8,
    /// The steps that a route may need from there; none at a dead end.
    pub onward: Moves,
}

impl Jump {
    /// The same ray, cast from one cell further back.
    #[inline]
    fn extended(self, direction: Direction) -> Self {
        match self.steps.checked_add(1) {
            Some(steps) => Self { steps, ..self },
            None => Self { onward: Moves::of(direction), ..self },
        }
    }
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Jumps {
    by_cell: Vec<[Jump; 4]>,
    pub junctions: Junctions,
}

impl Jumps {
    pub fn new(frame: Frame) -> Result<Self> {
        Ok(Self { by_cell: zeroed(frame.len())?, junctions: Junctions::new(frame)? })
    }

    pub fn cells(&self) -> &[[Jump; 4]] {
        &self.by_cell
    }

    /// Rewrites the rays that start in `sites`, and those that run into it.
    pub(super) fn repair(
        &mut self,
        frame: Frame,
        rules: MovementRules,
        moves: &[Moves],
        rough: &Layer<bool>,
        sites: Rect,
    ) {
        let mut repair = Repair {
            jumps: &mut self.by_cell,
            junctions: &mut self.junctions,
            cuts_corners: rules.cuts_corners(),
            frame,
            moves,
            rough,
            sites,
        };
        // One call for each direction, so that each is compiled with its offsets folded in.
        if rules.has_diagonals() {
            repair.side(Direction::East, true);
            repair.side(Direction::West, true);
            repair.side(Direction::North, true);
            repair.side(Direction::South, true);
            repair.mark(sites, true);
        } else {
            repair.side(Direction::East, false);
            repair.side(Direction::West, false);
            repair.mark(sites, false);
        }
    }
}

struct Repair<'a> {
    jumps: &'a mut [[Jump; 4]],
    junctions: &'a mut Junctions,
    cuts_corners: bool,
    frame: Frame,
    moves: &'a [Moves],
    rough: &'a Layer<bool>,
    sites: Rect,
}

impl Repair<'_> {
    /// Works against `direction`, as each ray extends the one ahead of it.
    #[inline(always)]
    fn side(&mut self, direction: Direction, diagonals: bool) {
        let (frame, Rect { min, max }) = (self.frame, self.sites);
        let mut rear = self.sites;
        match direction {
            Direction::East => rear.max.x = min.x,
            Direction::North => rear.max.y = min.y,
            Direction::West => rear.min.x = max.x,
            _ => rear.min.y = max.y,
        }
        let (is_backward, mut stops) = (frame.offset(direction) > 0, [Moves::NONE; RUN]);
        let mut rows = frame.spans(self.sites);
        while let Some(mut row) = if is_backward { rows.next_back() } else { rows.next() } {
            while !row.is_empty() {
                let length = row.len().min(RUN);
                let first = if is_backward { row.end - length } else { row.start };
                row = if is_backward { row.start..first } else { first + length..row.end };
                self.find_stops(first, direction, diagonals, &mut stops[..length]);
                self.rewrite(first..first + length, direction, &stops[..length]);
            }
        }
        rear.points().for_each(|site| self.pass_back(site, direction, diagonals));
    }

    /// For each cell from the index `first` on, the onward steps if its ray stops after one step.
    /// A plain loop over slices, which the compiler turns into vector code.
    #[inline(always)]
    fn find_stops(&self, first: usize, direction: Direction, diagonals: bool, stops: &mut [Moves]) {
        let (stride, length) = (self.frame.stride(), stops.len());
        let row = |start: usize| &self.moves[start - 1..][..length + 2];
        let rows = [row(first - stride), row(first), row(first + stride)];
        let rough = self.rough.values().get(self.frame.beside(first, direction)..);
        let rough = &rough.unwrap_or(&[false; RUN])[..length];
        for place in 0..length {
            let moves = |at: Point| rows[(at.y + 1) as usize][place + (at.x + 1) as usize];
            let (next, forced) =
                (moves(direction.step()), forced_after_straight(moves, direction, diagonals));
            let turns = (forced | next & Moves::of(direction)).when(forced.any());
            stops[place] = turns | next.when(rough[place]);
        }
    }

    #[inline(always)]
    fn rewrite(&mut self, span: Range<usize>, direction: Direction, stops: &[Moves]) {
        let (side, offset) = (direction as usize, self.frame.offset(direction));
        let ray = |ahead: Jump, moves: Moves, onward: Moves| {
            let stop = Jump { steps: 1, onward };
            let jump = select_unpredictable(onward.any(), stop, ahead.extended(direction));
            select_unpredictable(moves.has(direction), jump, Jump::default())
        };
        let cells = self.moves[span.clone()].iter().zip(stops);
        if direction.step().y != 0 {
            let next = self.frame.beside(span.start, direction);
            let rows = self.jumps.get_disjoint_mut([span, next..next + stops.len()]);
            let [jumps, ahead] = rows.expect("rows do not overlap");
            for ((jumps, ahead), (&moves, &onward)) in jumps.iter_mut().zip(ahead).zip(cells) {
                jumps[side] = ray(ahead[side], moves, onward);
            }
            return;
        }
        let mut ahead = self.jumps[if offset > 0 { span.end } else { span.start - 1 }][side];
        let cells = self.jumps[span].iter_mut().zip(cells);
        let write = |(jumps, (&moves, &onward)): (&mut [Jump; 4], _)| {
            ahead = ray(ahead, moves, onward);
            jumps[side] = ahead;
        };
        if offset > 0 { cells.rev().for_each(write) } else { cells.for_each(write) }
    }

    /// Carries a changed ray back through the cells whose rays pass through `index`.
    #[inline(always)]
    fn pass_back(&mut self, mut site: Point, direction: Direction, diagonals: bool) {
        let mut index = self.frame.index(site);
        let mut jump = self.jumps[index][direction as usize];
        loop {
            (site, index) =
                (site.moved(direction, -1), self.frame.beside(index, direction.opposite()));
            let behind = &mut self.jumps[index][direction as usize];
            jump = jump.extended(direction);
            // A ray of one step stops at a cell whose moves have not changed.
            if behind.steps <= 1 || *behind == jump {
                return;
            }
            if std::mem::replace(behind, jump).onward.any() != jump.onward.any() {
                self.mark(Rect::at(site), diagonals);
            }
        }
    }

    /// A walk has something to do where it ends, must turn, or can cast a ray of use.
    #[inline(always)]
    fn mark(&mut self, sites: Rect, diagonals: bool) {
        use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        for (y, span) in (sites.min.y..=sites.max.y).zip(self.frame.spans(sites)) {
            let row = (Point::new(sites.min.x, y), &span);
            if diagonals {
                self.mark_walk(row, NorthEast, [North, East]);
                self.mark_walk(row, NorthWest, [North, West]);
                self.mark_walk(row, SouthWest, [South, West]);
                self.mark_walk(row, SouthEast, [South, East]);
            } else {
                self.mark_walk(row, North, [East, West]);
                self.mark_walk(row, South, [East, West]);
            }
        }
    }

    #[inline(always)]
    fn mark_walk(
        &mut self,
        (first, span): (Point, &Range<usize>),
        walk: Direction,
        rays: [Direction; 2],
    ) {
        let cells =
            self.moves[span.clone()].iter().zip(&self.jumps[span.clone()]).zip(span.clone());
        let flags = cells.map(|((moves, jumps), index)| {
            let casts = jumps[rays[0] as usize].onward | jumps[rays[1] as usize].onward;
            let turns = walk.is_diagonal()
                && self.cuts_corners
                && forced_after_diagonal(self.frame, self.moves, index, walk).any();
            moves.any() & (self.rough.get(index) | casts.any() | turns | !moves.has(walk))
        });
        self.junctions.set_row(first, walk, flags);
    }
}
