//! Routes for callers that have no grid, only a way to test one cell at a time.

use super::{Outcome, Route, RouteForm};
use crate::error::{Error, Result, check_range};
use crate::geometry::{AxisOrder, Cell, Leg, Plane};
use crate::grid::MAX_CELLS;
use crate::rules::{Diagonals, MovementRules};
use crate::search::{Bidirectional, Progress};
use crate::tripwire::Tripwire;

/// How a [`Probe`] moves and when it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProbeOptions {
    /// The plane of the route.
    pub plane: Plane,
    /// Adds diagonal steps, which pass any corner and cost 14 to a straight step's 10.
    pub diagonals: bool,
    /// The leg that a route without diagonals prefers to take first.
    pub order: AxisOrder,
    /// The search gives up when it has met this many cells: 1 to [`MAX_CELLS`].
    pub cell_limit: u32,
}

impl Default for ProbeOptions {
    fn default() -> Self {
        let (plane, order) = Default::default();
        Self { plane, diagonals: false, order, cell_limit: 1 << 21 }
    }
}

impl ProbeOptions {
    fn rules(self) -> Result<MovementRules> {
        check_range("the limit on cells", self.cell_limit, 1, MAX_CELLS)?;
        let diagonals = if self.diagonals { Diagonals::Always } else { Diagonals::None };
        Ok(MovementRules { diagonals, ..MovementRules::default() })
    }

    /// The route if every cell were open: the L, or with diagonals, those first.
    ///
    /// Testing its cells before starting a [`Probe`] settles most requests with no search. One
    /// with more cells than the limit is [`Outcome::LimitReached`].
    pub fn open_ground_route(self, start: Cell, goal: Cell, route: &mut Route) -> Result<()> {
        let rules = self.rules()?;
        let (from, to) = (self.plane.point(start), self.plane.point(goal));
        let (x, y) = from.gaps(to);
        route.reset(self.plane, start, RouteForm::default());
        if (if self.diagonals { x.max(y) } else { x + y }) >= self.cell_limit.into() {
            route.fail(Outcome::LimitReached);
            return Ok(());
        }
        route.line.set([from, self.order.elbow(from, to, self.diagonals), to])?;
        route.succeed(Outcome::Found, rules.open_distance().between(from, to));
        Ok(())
    }
}

/// A straight run of cells to test in order, stopping at the first that is not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The first cell.
    pub first: Cell,
    /// What each next cell adds.
    pub step: Cell,
    /// The number of cells, at least 1.
    pub count: u32,
}

/// Finds a shortest route by asking about cells as it needs them.
///
/// It asks about no cell twice, and only about the goal and neighbours of cells that are open.
/// The start counts as open, unless it is the goal.
#[derive(Debug)]
pub struct Probe {
    search: Bidirectional,
    route: Route,
    options: ProbeOptions,
    start: Cell,
    asked: Option<Leg>,
}

impl Probe {
    /// An idle probe, which can serve any number of requests in turn.
    pub fn new() -> Result<Self> {
        let (route, options, start) = Default::default();
        Ok(Self { search: Bidirectional::new()?, route, options, start, asked: None })
    }

    /// Begins a request and gives its first question, dropping any unfinished one.
    pub fn start(
        &mut self,
        start: Cell,
        goal: Cell,
        options: ProbeOptions,
    ) -> Result<Option<Question>> {
        let rules = options.rules()?;
        (self.options, self.start, self.asked) = (options, start, None);
        self.route.reset(options.plane, start, RouteForm::default());
        self.search.start(
            [start, goal].map(|cell| options.plane.point(cell)),
            rules,
            options.order,
        )?;
        self.advance()
    }

    /// Takes the number of the question's cells that were open before one was not, and gives the
    /// next question. After the last, [`Self::route`] has the result.
    pub fn answer(&mut self, open: u32) -> Result<Option<Question>> {
        let question =
            self.asked.ok_or(Error::Invalid("the probe has asked nothing; start it first"))?;
        Tripwire::Query.cross();
        check_range("the number of open cells", open, 0, question.steps)?;
        self.asked = None;
        self.search.answer(question, open)?;
        self.advance()
    }

    /// The result of the last request, once it has no more questions.
    pub fn route(&self) -> &Route {
        &self.route
    }

    fn advance(&mut self) -> Result<Option<Question>> {
        match self.search.advance(self.options.cell_limit as usize, &mut self.route.line)? {
            Progress::Asking(question) => self.asked = Some(question),
            Progress::Found(cost) => self.route.succeed(Outcome::Found, cost),
            Progress::Unreachable => self.route.fail(Outcome::Unreachable),
            Progress::LimitReached => self.route.fail(Outcome::LimitReached),
        }
        let plane = self.options.plane;
        Ok(self.asked.map(|Leg { from, direction, steps }| Question {
            first: plane.cell(from, self.start),
            step: plane.cell(direction.step(), Cell::default()),
            count: steps,
        }))
    }
}
