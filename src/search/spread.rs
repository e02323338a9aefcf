//! Every cell within a limit of one cell, each with the cost of reaching it.

use super::{
    Beacons, MarkedGoals, Node, OCCUPIED, Place, Scratch, StepSearch, Terrain, Visit, Watched,
};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point};
use crate::memory::TryGrow;

/// A cell that a spread reached, with all that is needed to trace a route through it later.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reached {
    /// The cost of its route, plus the toll for each step.
    pub label: u64,
    pub place: Place,
    pub cell_cost: u16,
    pub moves: Moves,
}

/// A bounded flood. It avoids the cells that the scratch marks as occupied.
pub(crate) struct Spread<'a> {
    pub terrain: &'a Terrain<'a>,
    pub start: Point,
    /// The greatest label.
    pub limit: u64,
    /// Added to each step. If not 0, it outweighs the cost of any route within the limit.
    pub toll: u64,
}

impl Spread<'_> {
    /// Appends the cells to `reached`, from the start outward.
    pub fn run(&self, scratch: &mut Scratch, reached: &mut Vec<Reached>) -> Result<()> {
        let Self { terrain, limit, toll, .. } = *self;
        let mut space = terrain.space();
        space.least_step += toll;
        // Steps are offered only from within the limit.
        let past_limit = limit.saturating_add(terrain.dearest_step() + toll);
        space.most_cost = if toll == 0 { space.most_cost.min(past_limit) } else { past_limit };
        scratch.search.reset(space, 0, limit.saturating_add(1))?;

        // From a label above this, no step stays within the limit.
        let last = limit.checked_sub(space.least_step);
        let is_even = terrain.grid.least_cost() == terrain.grid.greatest_cost();
        match terrain.tables.rules.has_diagonals() {
            true if toll > 0 => self.breadth_first::<8>(scratch, last, reached),
            false if toll > 0 || is_even => self.breadth_first::<4>(scratch, last, reached),
            _ => self.best_first(scratch, last, reached),
        }
    }

    fn best_first(
        &self,
        scratch: &mut Scratch,
        last: Option<u64>,
        reached: &mut Vec<Reached>,
    ) -> Result<()> {
        let (terrain, mut stored) = (self.terrain, Ok(()));
        let watch = |node: Node, _| {
            if node.cost <= self.limit {
                stored = reached.try_push(self.describe(node.place, node.cost));
            }
            match stored {
                Ok(()) if Some(node.cost) <= last => Visit::Expand,
                Ok(()) => Visit::Skip,
                Err(_) => Visit::Pause,
            }
        };
        let target = MarkedGoals {
            marks: &scratch.marks,
            beacons: Beacons::default(),
            ruler: terrain.least_ruler(),
        };
        scratch.search.seed(
            Node::new(Place::of(self.start), 0),
            terrain.frame.index(self.start),
            0,
        )?;
        scratch.search.run(&mut StepSearch::new(terrain, Watched { target, watch }), u64::MAX)?;
        stored
    }

    /// Where fewer steps always cost less, the list of cells is its own queue, at a third of the
    /// time. A label can still fall while it waits, but only by a step from the ring before.
    fn breadth_first<const WAYS: usize>(
        &self,
        scratch: &mut Scratch,
        last: Option<u64>,
        reached: &mut Vec<Reached>,
    ) -> Result<()> {
        let (terrain, frame) = (self.terrain, self.terrain.frame);
        let (labels, marks) = (&mut scratch.search.labels, &scratch.marks);
        labels.set(frame.index(self.start), 0);
        reached.try_push(Reached { place: Place::of(self.start), ..Reached::default() })?;
        let mut done = 0;
        while let Some(&Reached { place, .. }) = reached.get(done) {
            let index = place.index(&frame);
            let cell = self.describe(place, labels.get(index));
            reached[done] = cell;
            done += 1;
            if Some(cell.label) > last {
                continue;
            }
            reached.try_reserve(WAYS)?;
            for way in 0..WAYS {
                let direction = Direction::ALL[way];
                let (next, place) = (frame.beside(index, direction), place.moved(direction, 1));
                let label = cell.label + self.toll + terrain.step_cost(direction, next);
                if cell.moves.has(direction) & (label < labels.get(next))
                    && !marks.has(place.site(), OCCUPIED)
                {
                    if labels.cost(next).is_none() {
                        reached.push(Reached { place, ..cell });
                    }
                    labels.set(next, label);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn describe(&self, place: Place, label: u64) -> Reached {
        let Terrain { grid, tables, frame } = self.terrain;
        let index = place.index(frame);
        Reached { label, place, cell_cost: grid.costs().get(index), moves: tables.moves[index] }
    }
}
