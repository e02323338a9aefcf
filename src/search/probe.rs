//! A shortest route over cells that only the caller can test.
//!
//! Two searches race, one from each end. Either gives a shortest route, and whichever end is
//! enclosed proves that there is none, even on an endless plane.

use super::{Halt, Node, Problem, Search, Space, Successors, Visit};
use crate::error::Result;
use crate::geometry::{AxisOrder, Direction, Leg, Moves, Point, Polyline};
use crate::grid::MAX_CELLS;
use crate::memory::TryGrow;
use crate::rules::MovementRules;
use crate::storage::{Directory, NodeId};

/// Expansions that one search gets before the other has its turn.
const TURN: u64 = 8;
/// The most cells in one question, so that a far goal cannot outrun the limit.
const LONGEST_QUESTION: u32 = 64;

const TILE_SIDE: i32 = 8;
const TILE_CELLS: usize = (TILE_SIDE * TILE_SIDE) as usize;
const NOT_MET: u32 = u32::MAX;

/// Where a [`Bidirectional`] stands.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Progress {
    /// It needs to know about the `steps` cells that begin at `from`.
    Asking(Leg),
    Found(u64),
    Unreachable,
    LimitReached,
}

/// The cells met so far, numbered as they come.
#[derive(Debug, Default)]
struct Known {
    /// The ids are kept in square tiles, so that neighbours lie together.
    tiles: Vec<[u32; TILE_CELLS]>,
    directory: Directory,
    cells: Vec<Met>,
}

#[derive(Clone, Copy, Debug)]
struct Met {
    point: Point,
    open: Option<bool>,
    /// The step by which each search last reached it.
    arrivals: [Direction; 2],
}

impl Known {
    fn clear(&mut self) {
        self.tiles.clear();
        self.directory.clear();
        self.cells.clear();
    }

    /// The tile that holds `point`, and its slot there.
    #[inline]
    fn locate(point: Point) -> (Point, usize) {
        let tile = Point::new(point.x.div_euclid(TILE_SIDE), point.y.div_euclid(TILE_SIDE));
        (tile, (point.y.rem_euclid(TILE_SIDE) * TILE_SIDE + point.x.rem_euclid(TILE_SIDE)) as usize)
    }

    #[inline]
    fn find_tile(&self, tile: Point) -> Option<usize> {
        self.directory.find(tile).checked_sub(1)
    }

    #[cold]
    fn add_tile(&mut self, tile: Point) -> Result<usize> {
        self.directory.reserve(1)?;
        self.tiles.try_push([NOT_MET; TILE_CELLS])?;
        Ok(self.directory.insert(tile)? - 1)
    }

    #[inline(always)]
    fn id(&mut self, point: Point) -> Result<usize> {
        let (tile, slot) = Self::locate(point);
        let place = self.find_tile(tile).map_or_else(|| self.add_tile(tile), Ok)?;
        let id = &mut self.tiles[place][slot];
        if *id == NOT_MET {
            self.cells.try_push(Met { point, open: None, arrivals: [Direction::East; 2] })?;
            *id = self.cells.len() as u32 - 1;
        }
        Ok(*id as usize)
    }

    #[inline]
    fn is_tested(&self, point: Point) -> bool {
        let (tile, slot) = Self::locate(point);
        let id = self.find_tile(tile).map_or(NOT_MET, |place| self.tiles[place][slot]);
        self.cells.get(id as usize).is_some_and(|cell| cell.open.is_some())
    }
}

#[derive(Debug)]
pub(crate) struct Bidirectional {
    known: Known,
    searches: [Search; 2],
    ends: [Point; 2],
    rules: MovementRules,
}

impl Bidirectional {
    pub fn new() -> Result<Self> {
        Ok(Self {
            known: Known::default(),
            searches: [Search::new()?, Search::new()?],
            ends: [Point::default(); 2],
            rules: MovementRules::default(),
        })
    }

    /// Starts afresh. Diagonals, if `rules` has them, pass any corner.
    pub fn start(
        &mut self,
        ends: [Point; 2],
        rules: MovementRules,
        order: AxisOrder,
    ) -> Result<()> {
        // The memory of a long race is given back.
        if self.known.tiles.len() > 1024 {
            *self = Self::new()?;
        }
        self.known.clear();
        (self.ends, self.rules) = (ends, rules);
        let most_cost = u64::from(MAX_CELLS + 1024) * u64::from(rules.weights.diagonal());
        let space = Space { chunks: 0, least_step: rules.weights.straight().into(), most_cost };
        for (side, order) in [order, order.reversed()].into_iter().enumerate() {
            let (from, to) = (ends[side], ends[1 - side]);
            let heading = order.first_step(from, to, rules.has_diagonals());
            let id = self.known.id(from)?;
            self.known.cells[id].arrivals[side] = heading.unwrap_or(Direction::East);
            let (search, estimate) =
                (&mut self.searches[side], rules.open_distance().between(from, to));
            search.reset(space, estimate, u64::MAX);
            search.labels.grow(id + 1)?;
            search.seed(Node::new(from, NodeId(id as u32), 0), estimate)?;
        }
        // The start is never tested, unless it is the goal too.
        self.known.cells[0].open = (ends[0] != ends[1]).then_some(true);
        Ok(())
    }

    /// Records that the first `open` cells of a question are open, and that the next is not.
    pub fn answer(&mut self, question: Leg, open: u32) -> Result<()> {
        for step in 0..question.steps.min(open + 1) {
            let id = self.known.id(question.from.moved(question.direction, step as i32))?;
            self.known.cells[id].open = Some(step < open);
        }
        Ok(())
    }

    /// Searches until it needs an answer or has one, meeting about `limit` cells at most.
    pub fn advance(&mut self, limit: usize, route: &mut Polyline) -> Result<Progress> {
        while self.known.cells.len() <= limit {
            let turns = self.searches.each_ref().map(|search| search.expanded / TURN);
            let side = usize::from(turns[0] > turns[1]);
            let (goal, rules) = (self.ends[1 - side], self.rules);
            let mut runner = Runner { known: &mut self.known, side, goal, rules, question: None };
            match self.searches[side].run(&mut runner, (turns[side] + 1) * TURN)? {
                Halt::Found(node) => {
                    self.trace_back(side, route)?;
                    return Ok(Progress::Found(node.cost));
                }
                Halt::Exhausted => return Ok(Progress::Unreachable),
                Halt::Paused => {
                    if let Some(question) = runner.question {
                        return Ok(Progress::Asking(question));
                    }
                }
            }
        }
        Ok(Progress::LimitReached)
    }

    fn trace_back(&mut self, side: usize, route: &mut Polyline) -> Result<()> {
        let mut point = self.ends[1 - side];
        route.set([point])?;
        while point != self.ends[side] {
            let id = self.known.id(point)?;
            point = point.moved(self.known.cells[id].arrivals[side], -1);
            route.push(point)?;
        }
        if side == 0 {
            route.reverse();
        }
        Ok(())
    }
}

/// One of the two searches. It queues cells untested, and asks when one comes to the front.
struct Runner<'a> {
    known: &'a mut Known,
    side: usize,
    goal: Point,
    rules: MovementRules,
    question: Option<Leg>,
}

impl Runner<'_> {
    /// Asks about `cell`, and about those that the search would go straight on to if it is open.
    fn question(&mut self, cell: Met) -> Leg {
        let (open_distance, direction) = (self.rules.open_distance(), cell.arrivals[self.side]);
        let step = self.rules.weights.of(direction);
        let ahead = std::iter::successors(Some(cell.point), |&point| {
            point.neighbour(direction).filter(|&next| {
                open_distance.between(next, self.goal) + step
                    == open_distance.between(point, self.goal)
                    && !self.known.is_tested(next)
            })
        });
        let steps = ahead.take(LONGEST_QUESTION as usize).count() as u32;
        Leg { from: cell.point, direction, steps }
    }
}

impl Problem for Runner<'_> {
    fn estimate(&self, node: Node) -> u64 {
        self.rules.open_distance().between(node.point, self.goal)
    }

    fn visit(&mut self, node: Node) -> Visit {
        let cell = self.known.cells[node.id.index()];
        match cell.open {
            Some(true) if cell.point == self.goal => Visit::Goal,
            Some(true) => Visit::Expand,
            Some(false) => Visit::Skip,
            None => {
                self.question = Some(self.question(cell));
                Visit::Pause
            }
        }
    }

    fn expand(&mut self, node: Node, successors: &mut Successors) -> Result<()> {
        let Met { point, arrivals, .. } = self.known.cells[node.id.index()];
        let heading = arrivals[self.side];
        // Straight on is queued last, so that it is tried first.
        let turns = (self.rules.directions() & !Moves::of(heading)).iter();
        for direction in turns.chain([heading]) {
            let Some(next) = point.neighbour(direction) else { continue };
            let id = self.known.id(next)?;
            successors.labels.grow(id + 1)?;
            let cost = node.cost + self.rules.weights.of(direction);
            if successors.offer(
                Node::new(next, NodeId(id as u32), cost),
                self.known.cells[id].open != Some(false),
            ) {
                self.known.cells[id].arrivals[self.side] = direction;
            }
        }
        Ok(())
    }
}
