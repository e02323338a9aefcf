//! What one query says about cells, such as "occupied" or "a goal", without editing the grid.

use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves, Point};
use crate::grid::Frame;
use crate::memory::{TryGrow, zeroed};

/// Jumps stop here. Every marked cell has this role.
pub(crate) const STOP: u8 = 1;
pub(crate) const GOAL: u8 = 2;
/// A route may not go on from here, as in a zone of control.
pub(crate) const NO_PASSING: u8 = 4;
/// A route may not end here, as on an ally.
pub(crate) const NO_STOPPING: u8 = 8;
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
    rows: Vec<bool>,
    columns: Vec<bool>,
    marked: Vec<Point>,
}

impl Marks {
    pub fn clear(&mut self) {
        for site in self.marked.drain(..) {
            self.roles[self.frame.index(site)] = 0;
            (self.rows[site.y as usize], self.columns[site.x as usize]) = (false, false);
        }
    }

    /// Takes a role from every cell.
    pub fn remove(&mut self, role: u8) {
        self.marked.iter().for_each(|&site| self.roles[self.frame.index(site)] &= !role);
    }

    pub fn with(&self, role: u8) -> impl Iterator<Item = Point> {
        self.marked.iter().copied().filter(move |&site| self.has(site, role))
    }

    pub fn is_empty(&self) -> bool {
        self.marked.is_empty()
    }

    pub fn add(&mut self, frame: Frame, site: Point, role: u8) -> Result<()> {
        if self.frame != frame {
            *self = Self::default();
            let (rows, columns) = (zeroed(frame.rows())?, zeroed(frame.stride())?);
            *self = Self { frame, roles: zeroed(frame.len())?, rows, columns, marked: Vec::new() };
        }
        let roles = &mut self.roles[frame.index(site)];
        if *roles == 0 {
            self.marked.try_push(site)?;
            (self.rows[site.y as usize], self.columns[site.x as usize]) = (true, true);
        }
        *roles |= role | STOP;
        Ok(())
    }

    /// As [`Self::add`], for another unit's role. Jumps stop all round a site that cannot be
    /// passed, as their pruning took it for free.
    pub fn add_unit(&mut self, frame: Frame, site: Point, role: u8) -> Result<()> {
        self.add(frame, site, role)?;
        let around = Moves::ALL.when(role & NO_PASSING != 0);
        around.iter().try_for_each(|around| self.add(frame, site.moved(around, 1), STOP))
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

    /// Bit `n` tells whether a mark lies on a line that a walk crosses after `n` steps.
    #[inline(always)]
    pub fn in_line(&self, from: Point, walk: Direction, reach: u32) -> u64 {
        let crosses = |lines: &[bool], line: i32| lines.get(line as usize) == Some(&true);
        (0..reach + 1).take_while(|_| !self.is_empty()).fold(0, |bits, steps| {
            let site = from.moved(walk, steps as i32);
            let is_marked =
                crosses(&self.rows, site.y) | (walk.is_diagonal() & crosses(&self.columns, site.x));
            bits | u64::from(is_marked) << steps
        })
    }

    /// The steps to the first mark on a straight ray of `reach` steps.
    #[inline(always)]
    pub fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        let line = if direction.step().y == 0 {
            self.rows.get(from.y as usize)
        } else {
            self.columns.get(from.x as usize)
        };
        if line != Some(&true) {
            return None;
        }
        (1..reach + 1).find(|&steps| self.has(from.moved(direction, steps as i32), STOP))
    }
}
