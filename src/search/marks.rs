//! What one query says about cells, such as "occupied" or "a goal", without editing the grid.

use crate::error::Result;
use crate::geometry::{Direction, Point};
use crate::grid::Frame;
use crate::memory::{TryGrow, zeroed};

/// Jumps stop here. Every marked cell has this role.
pub(crate) const STOP: u8 = 1;
pub(crate) const GOAL: u8 = 2;
pub(crate) const OCCUPIED: u8 = 4;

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

    pub fn occupied(&self) -> impl Iterator<Item = Point> {
        self.marked.iter().copied().filter(|&site| self.has(site, OCCUPIED))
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

    /// Marks a site as occupied. Jumps stop all round it, as their pruning took it for free.
    pub fn occupy(&mut self, frame: Frame, site: Point) -> Result<()> {
        self.add(frame, site, OCCUPIED)?;
        Direction::ALL
            .into_iter()
            .try_for_each(|around| self.add(frame, site.moved(around, 1), STOP))
    }

    #[inline(always)]
    pub fn has(&self, site: Point, role: u8) -> bool {
        !self.is_empty() && self.roles[self.frame.index(site)] & role != 0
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
