//! A grid as one navigator sees it: all that a search reads.

use super::{Ground, Marks, OCCUPIED, Space};
use crate::derived::Tables;
use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves, Point, Ruler};
use crate::grid::{Frame, Grid};
use crate::rules::{Gaps, is_open};

#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub grid: &'a Grid,
    pub tables: &'a Tables,
    pub frame: Frame,
}

impl<'a> Terrain<'a> {
    pub fn new(grid: &'a Grid, tables: &'a Tables) -> Self {
        Self { grid, tables, frame: grid.frame() }
    }

    /// The site of any point, if a unit can stand there.
    #[inline]
    pub fn open_site(&self, point: Point) -> Option<Point> {
        self.frame
            .locate(point)
            .filter(|&index| is_open(self.grid, index))
            .map(|_| self.frame.site(point))
    }

    /// Whether walls part an open site from its neighbour in `direction`, whatever that is.
    pub fn is_walled(&self, site: Point, direction: Direction) -> bool {
        !Gaps::around(self.grid, self.frame.index(site)).unwalled().has(direction)
    }

    /// The site and the cost of a step off `from`, a point that need not be open.
    pub fn step_off(&self, from: Point, direction: Direction) -> Option<(Point, u64)> {
        let site = self.open_site(from.neighbour(direction)?)?;
        let is_legal = self.tables.rules.directions().has(direction)
            && !self.is_walled(site, direction.opposite());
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

    /// Clears `marks`, and marks the `cells` that could be in the way, but for the site `spared`.
    pub fn mark_occupied(&self, marks: &mut Marks, cells: &[Cell], spared: Point) -> Result<()> {
        marks.clear();
        let sites = cells.iter().filter_map(|&cell| self.open_site(self.grid.plane().point(cell)));
        sites.filter(|&site| site != spared).try_for_each(|site| marks.occupy(self.frame, site))
    }

    /// This terrain without the occupied cells, but for the site `end`.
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
        let is_barred = self.marks.has(entered, OCCUPIED) && entered != self.end;
        (!is_barred).then(|| self.terrain.step_cost(direction, self.terrain.frame.index(entered)))
    }
}
