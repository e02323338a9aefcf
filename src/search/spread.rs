//! Every cell within a limit of one cell, each with the cost of reaching it.

use super::{
    Beacons, Marks, NO_PASSING, Node, OCCUPIED, Place, Search, Start, StepSearch, Terrain, Visit,
};
use crate::error::Result;
use crate::geometry::{Direction, Moves};
use crate::memory::TryGrow;

/// A cell that a spread reached, with all that is needed to trace a route through it later.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reached {
    /// The cost of its route, plus the toll for each step.
    pub label: u64,
    pub place: Place,
    /// The cell's cost above its moves, which keeps the whole to sixteen bytes.
    ground: u32,
}

impl Reached {
    #[inline(always)]
    fn new(label: u64, place: Place, cell_cost: u32, moves: Moves) -> Self {
        Self { label, place, ground: cell_cost << 8 | u32::from(moves.0) }
    }

    #[inline(always)]
    pub fn cell_cost(self) -> u32 {
        self.ground >> 8
    }

    #[inline(always)]
    pub fn moves(self) -> Moves {
        Moves(self.ground as u8)
    }
}

/// A bounded flood. It enters no occupied cell, and leaves none that may not be passed.
pub(crate) struct Spread<'a> {
    pub terrain: &'a Terrain<'a>,
    pub filter: &'a Marks,
    pub start: Start,
    /// The greatest label.
    pub limit: u64,
    /// Added to each step. If not 0, it outweighs the cost of any route within the limit.
    pub toll: u64,
}

impl Spread<'_> {
    /// Appends the cells to `reached`, from the start outward.
    pub fn run(&self, search: &mut Search, reached: &mut Vec<Reached>) -> Result<()> {
        let Self { terrain, limit, toll, .. } = *self;
        let mut space = terrain.space();
        space.least_step += toll;
        // Steps are offered only from within the limit.
        let past_limit = limit.saturating_add(terrain.dearest_step() + toll);
        space.most_cost = if toll == 0 { space.most_cost.min(past_limit) } else { past_limit };
        search.reset(space, 0, limit.saturating_add(1))?;
        let Start { site, moves, is_open } = self.start;
        if !is_open {
            reached.try_push(Reached::new(0, Place::of(site), 0, moves))?;
        }

        // From a label above this, no step stays within the limit.
        let last = limit.checked_sub(space.least_step);
        let is_even = terrain.grid.least_cost() == terrain.grid.greatest_cost();
        match terrain.tables.rules.has_diagonals() {
            false if is_even => self.breadth_first::<4, true>(search, last, reached),
            false if toll > 0 => self.breadth_first::<4, false>(search, last, reached),
            true if toll > 0 => self.breadth_first::<8, false>(search, last, reached),
            _ => self.best_first(search, last, reached),
        }
    }

    fn best_first(
        &self,
        search: &mut Search,
        last: Option<u64>,
        reached: &mut Vec<Reached>,
    ) -> Result<()> {
        let (terrain, mut stored) = (self.terrain, Ok(()));
        let marks = self.filter;
        let visit = |node: Node| {
            if node.cost <= self.limit && !marks.has(node.site(), OCCUPIED) {
                stored = reached.try_push(self.describe(node.place, node.cost));
            }
            match stored {
                Ok(()) if Some(node.cost) <= last && !marks.has(node.site(), NO_PASSING) => {
                    Visit::Expand
                }
                Ok(()) => Visit::Skip,
                Err(_) => Visit::Pause,
            }
        };
        for node in self.first_nodes() {
            search.seed(node, node.place.index(&terrain.frame), 0)?;
        }
        let nowhere = (&Beacons::default(), terrain.least_ruler());
        search.run(&mut StepSearch::new(terrain, visit, nowhere), u64::MAX)?;
        stored
    }

    /// Where fewer steps always cost less, the list of cells is its own queue. Unless all steps
    /// cost the same (`EVEN`), a label can still fall while it waits, by a step from the ring before.
    #[inline(never)]
    fn breadth_first<const WAYS: usize, const EVEN: bool>(
        &self,
        search: &mut Search,
        last: Option<u64>,
        reached: &mut Vec<Reached>,
    ) -> Result<()> {
        let (Terrain { grid, tables, frame, .. }, toll) = (*self.terrain, self.toll);
        let (labels, marks, moves) = (&mut search.labels, self.filter, &tables.moves[..]);
        let (even_cost, even_step) = (grid.least_cost(), self.terrain.space().least_step + toll);
        // No step improves on a label of 0.
        marks.with(OCCUPIED).for_each(|site| labels.set(frame.index(site), 0));
        let mut done = reached.len();
        for node in self.first_nodes() {
            if node.cost <= self.limit && !marks.has(node.site(), OCCUPIED) {
                labels.set(node.place.index(&frame), node.cost);
                reached.try_push(self.describe(node.place, node.cost))?;
            }
        }
        while let Some(cell) = reached.get_mut(done) {
            let index = cell.place.index(&frame);
            if !EVEN {
                cell.label = labels.get(index);
            }
            let cell = *cell;
            done += 1;
            if Some(cell.label) > last {
                if EVEN { break } else { continue }
            }
            reached.try_reserve(WAYS)?;
            let onward = cell.moves().when(!marks.has(cell.place.site(), NO_PASSING));
            for way in 0..WAYS {
                let direction = Direction::ALL[way];
                let next = frame.beside(index, direction);
                let cell_cost = if EVEN { even_cost } else { grid.costs().get(next) };
                let step = if EVEN {
                    even_step
                } else {
                    tables.rules.step_cost(direction, cell_cost) + toll
                };
                let label = cell.label + step;
                if onward.has(direction) & (label < labels.get(next)) {
                    if EVEN || labels.cost(next).is_none() {
                        let place = cell.place.moved(direction, 1);
                        reached.push(Reached::new(label, place, cell_cost, moves[next]));
                    }
                    labels.set(next, label);
                }
            }
        }
        Ok(())
    }

    fn first_nodes(&self) -> impl Iterator<Item = Node> {
        self.start.footholds().map(|(site, step)| {
            let cost =
                |way| self.terrain.step_cost(way, self.terrain.frame.index(site)) + self.toll;
            Node::new(Place::of(site), step.map_or(0, cost))
        })
    }

    #[inline(always)]
    fn describe(&self, place: Place, label: u64) -> Reached {
        let Terrain { grid, tables, frame, .. } = self.terrain;
        let index = place.index(frame);
        Reached::new(label, place, grid.cost(index), tables.moves[index])
    }
}
