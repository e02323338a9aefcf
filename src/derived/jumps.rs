//! For each cell and side, how far a straight ray goes before a route could need to turn.
//!
//! The straight half of the tables in Harabor and Grastien, "Improving Jump Point Search"
//! (ICAPS 2014). Diagonals have only [`Junctions`], which keeps a repair to a few rows and columns.

use bytemuck::{Pod, Zeroable};

use super::Junctions;
use super::pruning::{forced_after_diagonal, forced_after_straight};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::grid::{Frame, Layer};
use crate::memory::zeroed;
use crate::rules::MovementRules;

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
            sites.points().for_each(|site| repair.mark(site, true));
        } else {
            repair.side(Direction::East, false);
            repair.side(Direction::West, false);
            sites.points().for_each(|site| repair.mark(site, false));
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
        let indices = frame.spans(self.sites).flatten();
        let mut rear = self.sites;
        match direction {
            Direction::East => rear.max.x = min.x,
            Direction::North => rear.max.y = min.y,
            Direction::West => rear.min.x = max.x,
            _ => rear.min.y = max.y,
        }
        if frame.offset(direction) > 0 {
            indices.rev().for_each(|index| self.rewrite(index, direction, diagonals));
        } else {
            indices.for_each(|index| self.rewrite(index, direction, diagonals));
        }
        rear.points().for_each(|site| self.pass_back(site, direction, diagonals));
    }

    #[inline(always)]
    fn rewrite(&mut self, index: usize, direction: Direction, diagonals: bool) {
        let next = self.frame.beside(index, direction);
        self.jumps[index][direction as usize] = if !self.moves[index].has(direction) {
            Jump::default()
        } else if self.rough.get(next) {
            Jump { steps: 1, onward: self.moves[next] }
        } else {
            match forced_after_straight(self.frame, self.moves, next, direction, diagonals) {
                Moves::NONE => self.jumps[next][direction as usize].extended(direction),
                forced => {
                    Jump { steps: 1, onward: forced | self.moves[next] & Moves::of(direction) }
                }
            }
        };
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
            if behind.steps == 0 || (behind.steps == 1 && behind.onward.any()) || *behind == jump {
                return;
            }
            if std::mem::replace(behind, jump).onward.any() != jump.onward.any() {
                self.mark(site, diagonals);
            }
        }
    }

    /// A walk has something to do where it ends, must turn, or can cast a ray of use.
    #[inline(always)]
    fn mark(&mut self, site: Point, diagonals: bool) {
        let index = self.frame.index(site);
        let (moves, rough, jumps) = (self.moves[index], self.rough.get(index), self.jumps[index]);
        let mut mark = |walk: Direction, rays: [Direction; 2]| {
            let casts = jumps[rays[0] as usize].onward.any() | jumps[rays[1] as usize].onward.any();
            let turns = self.cuts_corners
                && forced_after_diagonal(self.frame, self.moves, index, walk).any();
            self.junctions.set(
                site,
                walk,
                moves.any() & (rough | casts | turns | !moves.has(walk)),
            );
        };
        if diagonals {
            for side in Direction::SIDES {
                mark(side.with(side.turned(1)), [side, side.turned(1)]);
            }
        } else {
            mark(Direction::North, [Direction::East, Direction::West]);
            mark(Direction::South, [Direction::East, Direction::West]);
        }
    }
}
