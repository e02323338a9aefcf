//! What one query says about cells, such as "occupied", without editing the grid.

use crate::bits::{Bits, lanes};
use crate::derived::set_bits;
use crate::error::Result;
use crate::geometry::{Direction, Point, Rect};
use crate::grid::Frame;
use crate::memory::{TryGrow, zeroed};

/// No route from the start gets here.
pub(crate) const CUT_OFF: u8 = 1;
/// A route may not go on from here, as in a zone of control.
pub(crate) const NO_PASSING: u8 = 2;
/// A route may not end here, as on an ally.
pub(crate) const NO_STOPPING: u8 = 4;
pub(crate) const OCCUPIED: u8 = NO_PASSING | NO_STOPPING;
/// A flood has come here.
const SEEN: u8 = 8;

/// Allocates nothing until a query marks a cell, and clears only what was marked.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    frame: Frame,
    roles: Vec<u8>,
    /// Whether each row, and each column, has a mark or a goal. Most rays need look no further.
    rows: Bits,
    columns: Bits,
    /// Whether each cell has a mark: row after row, and column after column.
    by_row: Bits,
    by_column: Bits,
    /// Each site with a role, and whether jumps stop around it.
    marked: Vec<(Point, bool)>,
    has_barriers: bool,
    /// Whether any row or column has a mark.
    has_lines: bool,
}

impl Marks {
    #[inline]
    pub fn clear(&mut self) {
        self.has_barriers = false;
        if std::mem::take(&mut self.has_lines) {
            self.rows.clear();
            self.columns.clear();
        }
        while let Some((site, is_barrier)) = self.marked.pop() {
            self.roles[self.frame.index(site)] = 0;
            if is_barrier {
                self.write_stops(site, false);
            }
        }
    }

    pub fn with(&self, role: u8) -> impl Iterator<Item = Point> {
        self.marked.iter().map(|&(site, _)| site).filter(move |&site| self.has(site, role))
    }

    pub fn is_empty(&self) -> bool {
        self.marked.is_empty()
    }

    /// About how many sites have a role.
    pub fn len(&self) -> usize {
        self.marked.len()
    }

    /// Whether any site may not be passed.
    #[inline(always)]
    pub fn has_barriers(&self) -> bool {
        self.has_barriers
    }

    /// Notes whether a flood has seen a site, and tells whether it had. There must be some marks.
    #[inline]
    pub fn set_seen(&mut self, site: Point, is_seen: bool) -> bool {
        let roles = &mut self.roles[self.frame.index(site)];
        std::mem::replace(roles, (*roles & !SEEN) | (SEEN * u8::from(is_seen))) & SEEN != 0
    }

    #[inline]
    fn allocate(&mut self, frame: Frame) -> Result<()> {
        if self.frame != frame {
            *self = Self::default();
            *self = Self {
                frame,
                roles: zeroed(frame.len())?,
                rows: Bits::new(frame.rows())?,
                columns: Bits::new(frame.stride())?,
                by_row: Bits::new(frame.len())?,
                by_column: Bits::new(frame.len())?,
                ..Self::default()
            };
        }
        Ok(())
    }

    /// Has jumps look out for stops in the rows and the columns of some sites.
    #[inline]
    pub fn add_lines(&mut self, frame: Frame, Rect { min, max }: Rect) -> Result<()> {
        self.allocate(frame)?;
        self.has_lines = true;
        self.rows.set(min.y as usize..max.y as usize + 1);
        self.columns.set(min.x as usize..max.x as usize + 1);
        Ok(())
    }

    /// Jumps stop all round a site that cannot be passed, as their pruning took it for free.
    pub fn add(&mut self, frame: Frame, site: Point, role: u8) -> Result<()> {
        self.allocate(frame)?;
        let old = self.roles[frame.index(site)];
        let is_barrier = role & !old & NO_PASSING != 0;
        if old == 0 || is_barrier {
            self.marked.try_push((site, is_barrier))?;
        }
        if is_barrier {
            self.has_barriers = true;
            self.add_lines(frame, Rect::at(site).grown(1))?;
            self.write_stops(site, true);
        }
        self.roles[frame.index(site)] |= role;
        Ok(())
    }

    /// Writes whether jumps stop at `site` and its neighbours.
    #[inline(always)]
    fn write_stops(&mut self, site: Point, stops: bool) {
        let (first, side) = (site.moved(Direction::SouthWest, 1), 3);
        let (mask, word) = (lanes(side), if stops { u64::MAX } else { 0 });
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

    #[inline(always)]
    pub fn allows_stopping(&self, site: Point) -> bool {
        !self.has(site, NO_STOPPING)
    }

    /// Those of `sites`, at most 32 across, that are next to a barrier or are one. There must be some.
    pub fn near_barriers(&self, sites: Rect) -> impl Iterator<Item = Point> {
        (sites.min.y..=sites.max.y).flat_map(move |y| {
            let first = Point::new(sites.min.x, y);
            let bits = self.by_row.word(self.frame.index(first)) & lanes(sites.width() as usize);
            set_bits(bits as u32).map(move |column| first.moved(Direction::East, column as i32))
        })
    }

    /// Whether jumps stop at the site.
    #[inline(always)]
    pub fn stops_at(&self, site: Point) -> bool {
        self.has_barriers && self.by_row.get(self.frame.index(site))
    }

    /// Bit `n` tells whether a mark lies on a line that a walk crosses after `n` steps. There
    /// must be some lines.
    #[inline(always)]
    pub fn in_line(&self, from: Point, walk: Direction) -> u64 {
        let rows = self.rows.onward(from.y as usize, walk.step().y > 0);
        let columns = || self.columns.onward(from.x as usize, walk.step().x > 0);
        if walk.is_diagonal() { rows | columns() } else { rows }
    }

    /// Whether the row or the column of a site has a mark.
    #[inline(always)]
    pub fn is_in_line(&self, site: Point) -> bool {
        self.rows.get(site.y as usize) | self.columns.get(site.x as usize)
    }

    /// Whether the line that a straight ray runs along has a mark.
    #[inline(always)]
    pub fn is_along(&self, from: Point, ray: Direction) -> bool {
        if ray.step().y == 0 {
            self.rows.get(from.y as usize)
        } else {
            self.columns.get(from.x as usize)
        }
    }

    /// The steps to the first mark on a straight ray of `reach` steps.
    #[inline(always)]
    pub fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        match direction.step() {
            _ if !self.has_barriers => None,
            Point { x, y: 0 } => self.by_row.next(self.frame.index(from), x > 0, reach),
            Point { y, .. } => self.by_column.next(self.column_index(from), y > 0, reach),
        }
    }
}
