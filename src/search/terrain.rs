//! A grid as one navigator sees it: all that a search reads.

use super::{Ground, Marks, NO_PASSING, NO_STOPPING, OCCUPIED, Space, Units};
use crate::derived::Tables;
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point, Rect, Ruler};
use crate::grid::{Frame, Grid};
use crate::rules::{Gaps, is_open};

#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    /// The game's grid.
    pub world: &'a Grid,
    /// That grid as the agent meets it, with a cell for each of its anchors.
    pub grid: &'a Grid,
    pub tables: &'a Tables,
    pub frame: Frame,
}

impl<'a> Terrain<'a> {
    pub fn new(world: &'a Grid, tables: &'a Tables) -> Self {
        Self { world, grid: tables.view_of(world), tables, frame: world.frame() }
    }

    /// The site of any point, if a unit can stand there.
    #[inline]
    pub fn open_site(&self, point: Point) -> Option<Point> {
        self.frame
            .locate(point)
            .filter(|&index| is_open(self.grid, index))
            .map(|_| self.frame.site(point))
    }

    /// The site and the cost of a step off `from`, a point that need not be open.
    pub fn step_off(&self, from: Point, direction: Direction) -> Option<(Point, u64)> {
        let site = self.open_site(from.neighbour(direction)?)?;
        let is_legal = self.tables.rules.directions().has(direction)
            && Gaps::around(self.grid, self.frame.index(site)).unwalled().has(direction.opposite());
        is_legal.then(|| (site, self.step_cost(direction, self.frame.index(site))))
    }

    /// Whether a route joins two open sites.
    #[inline]
    pub fn connects(&self, from: Point, to: Point) -> bool {
        let area = |site| self.tables.areas.at(self.frame, site);
        from == to || area(from).is_some_and(|ours| area(to) == Some(ours))
    }

    #[inline(always)]
    pub fn step_cost(&self, direction: Direction, entered: usize) -> u64 {
        self.tables.rules.step_cost(direction, self.grid.cost(entered))
    }

    /// The most that any step costs.
    pub fn dearest_step(&self) -> u64 {
        self.tables.rules.step_cost(Direction::NorthEast, self.grid.greatest_cost())
    }

    /// The size of a search of the whole grid. A route enters no cell twice, and one last walk and
    /// ray go beyond that.
    pub fn space(&self) -> Space {
        let least_step = self.tables.rules.step_cost(Direction::East, self.grid.least_cost());
        let most_steps = u64::from(self.grid.open_count()) + 512;
        Space { nodes: self.frame.len(), least_step, most_cost: most_steps * self.dearest_step() }
    }

    /// Measures the least that any route costs.
    pub fn least_ruler(&self) -> Ruler {
        self.tables.rules.ruler().scaled(self.grid.least_cost())
    }

    /// Clears `marks`, and marks each open site from which the agent would cover a cell of `units`.
    /// An agent on the point `start` is not in its own way, and may leave a zone of control.
    pub fn mark_units(&self, marks: &mut Marks, units: Units, start: Option<Point>) -> Result<()> {
        marks.clear();
        let (frame, body) = (self.frame, self.tables.body);
        let own = start.map_or(Rect::EMPTY, |start| body.at(start));
        for (cells, role) in [
            (units.occupied, OCCUPIED),
            (units.allies, NO_STOPPING),
            (units.controlled, NO_PASSING),
        ] {
            let points = cells.iter().map(|&cell| self.grid.plane().point(cell));
            for point in points.filter(|&point| role == NO_PASSING || !own.contains(point)) {
                for site in frame.sites(body.anchors_over(Rect::at(point))).points() {
                    if is_open(self.grid, frame.index(site)) && Some(frame.point(site)) != start {
                        marks.add(frame, site, role)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// This terrain without the cells that may not be passed, but for the site `end`.
    pub fn avoiding<'b>(&'b self, marks: &'b Marks, end: Point) -> impl Ground + 'b {
        Avoiding { terrain: self, marks, end }
    }
}

struct Avoiding<'a> {
    terrain: &'a Terrain<'a>,
    marks: &'a Marks,
    end: Point,
}

impl Ground for Avoiding<'_> {
    #[inline(always)]
    fn moves(&self, at: Point) -> Moves {
        self.terrain.tables.moves[self.terrain.frame.index(at)]
    }

    #[inline(always)]
    fn step_cost(&self, direction: Direction, entered: Point) -> Option<u64> {
        let is_barred = self.marks.has(entered, NO_PASSING) && entered != self.end;
        (!is_barred).then(|| self.terrain.step_cost(direction, self.terrain.frame.index(entered)))
    }
}
