//! What one query says about cells, such as "occupied" or "a goal", without editing the grid.

use crate::bits::{Bits, lanes};
use crate::error::Result;
use crate::geometry::{Cell, Direction, Point};
use crate::grid::Frame;
use crate::memory::{TryGrow, zeroed};

pub(crate) const GOAL: u8 = 1;
/// A route may not go on from here, as in a zone of control.
pub(crate) const NO_PASSING: u8 = 2;
/// A route may not end here, as on an ally.
pub(crate) const NO_STOPPING: u8 = 4;
pub(crate) const OCCUPIED: u8 = NO_PASSING | NO_STOPPING;

/// The cells that other units bear on, for one query.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Units<'a> {
    pub occupied: &'a [Cell],
    pub allies: &'a [Cell],
    pub controlled: &'a [Cell],
}

impl Units<'_> {
    pub fn is_empty(&self) -> bool {
        self.occupied.is_empty() && self.allies.is_empty() && self.controlled.is_empty()
    }
}

/// Allocates nothing until a query marks a cell, and clears only what was marked.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    frame: Frame,
    roles: Vec<u8>,
    /// Whether each row, and each column, has a mark. Most rays need look no further.
    rows: Bits,
    columns: Bits,
    /// Whether each cell has a mark: row after row, and column after column.
    by_row: Bits,
    by_column: Bits,
    /// Each site with a role, and how far around it jumps stop.
    marked: Vec<(Point, u8)>,
}

impl Marks {
    pub fn clear(&mut self) {
        while let Some((site, margin)) = self.marked.pop() {
            self.roles[self.frame.index(site)] = 0;
            self.write_stops(site, margin, false);
        }
    }

    /// Takes a role from every cell.
    pub fn remove(&mut self, role: u8) {
        self.marked.iter().for_each(|&(site, _)| self.roles[self.frame.index(site)] &= !role);
    }

    pub fn with(&self, role: u8) -> impl Iterator<Item = Point> {
        self.marked.iter().map(|&(site, _)| site).filter(move |&site| self.has(site, role))
    }

    pub fn is_empty(&self) -> bool {
        self.marked.is_empty()
    }

    /// Jumps stop all round a site that cannot be passed, as their pruning took it for free.
    pub fn add(&mut self, frame: Frame, site: Point, role: u8) -> Result<()> {
        if self.frame != frame {
            *self = Self::default();
            *self = Self {
                frame,
                roles: zeroed(frame.len())?,
                rows: Bits::new(frame.rows())?,
                columns: Bits::new(frame.stride())?,
                by_row: Bits::new(frame.len())?,
                by_column: Bits::new(frame.len())?,
                marked: Vec::new(),
            };
        }
        let old = self.roles[frame.index(site)];
        let margin = u8::from(role & !old & NO_PASSING != 0);
        if old == 0 || margin > 0 {
            self.marked.try_push((site, margin))?;
            self.write_stops(site, margin, true);
        }
        self.roles[frame.index(site)] |= role;
        Ok(())
    }

    /// Writes whether jumps stop at the sites within `margin` of `site`.
    #[inline(always)]
    fn write_stops(&mut self, site: Point, margin: u8, stops: bool) {
        let first = site.moved(Direction::SouthWest, margin.into());
        let side = 2 * usize::from(margin) + 1;
        let (mask, word) = (lanes(side), if stops { u64::MAX } else { 0 });
        self.rows.write(first.y as usize, mask, word);
        self.columns.write(first.x as usize, mask, word);
        for line in 0..side {
            let index = self.frame.index(first) + line * self.frame.stride();
            self.by_row.write(index, mask, word);
            self.by_column.write(self.column_index(first) + line * self.frame.rows(), mask, word);
        }
    }

    #[inline(always)]
    fn column_index(&self, site: Point) -> usize {
        site.x as usize * self.frame.rows() + site.y as usize
    }

    #[inline(always)]
    pub fn roles(&self, site: Point) -> u8 {
        if self.is_empty() { 0 } else { self.roles[self.frame.index(site)] }
    }

    /// Whether the site has every bit of `role`.
    #[inline(always)]
    pub fn has(&self, site: Point, role: u8) -> bool {
        self.roles(site) & role == role
    }

    /// Whether jumps stop at the site.
    #[inline(always)]
    pub fn stops_at(&self, site: Point) -> bool {
        !self.is_empty() && self.by_row.get(self.frame.index(site))
    }

    /// Bit `n` tells whether a mark lies on a line that a walk crosses after `n` steps.
    #[inline(always)]
    pub fn in_line(&self, from: Point, walk: Direction) -> u64 {
        if self.is_empty() {
            return 0;
        }
        let rows = self.rows.onward(from.y as usize, walk.step().y > 0);
        let columns = || self.columns.onward(from.x as usize, walk.step().x > 0);
        if walk.is_diagonal() { rows | columns() } else { rows }
    }

    /// The steps to the first mark on a straight ray of `reach` steps. There must be some marks.
    #[inline(always)]
    pub fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        match direction.step() {
            Point { x, y: 0 } if self.rows.get(from.y as usize) => {
                self.by_row.next(self.frame.index(from), x > 0, reach)
            }
            Point { x: 0, y } if self.columns.get(from.x as usize) => {
                self.by_column.next(self.column_index(from), y > 0, reach)
            }
            _ => None,
        }
    }
}
