//! What one query says about cells, such as "occupied", without editing the grid.

use super::ring::{Lines, RING, Ring};
use crate::error::Result;
use crate::geometry::{Direction, Point, Rect};
use crate::memory::{TryGrow, zeroed};
use crate::storage::{ChunkId, Directory, Layer, Offset, low_bits, set_bits};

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
    directory: Directory,
    /// Those past the directory's numbers are blank, and kept for later.
    pages: Vec<Layer<u8>>,
    /// The chunk that was last written, and its page.
    last: Option<(ChunkId, usize)>,
    /// Each point with a role.
    marked: Vec<Point>,
    /// Whether each row, and each column, may have a mark or a goal. Most rays need look no further.
    rows: Lines,
    columns: Lines,
    /// The cells where jumps stop: row by row, and then column by column.
    stops: Vec<Ring>,
    has_barriers: bool,
    /// Whether any row or column has a mark.
    has_lines: bool,
}

impl Marks {
    #[inline]
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.has_lines) {
            (self.rows, self.columns) = Default::default();
        }
        while let Some(point) = self.marked.pop() {
            let page = &mut self.pages[self.directory.find(ChunkId::of(point).key()) - 1];
            if std::mem::take(&mut page[Offset::of(point)]) & NO_PASSING != 0 {
                self.write_stops(point, false);
            }
        }
        (self.has_barriers, self.last) = (false, None);
        self.directory.clear();
    }

    pub fn with(&self, role: u8) -> impl Iterator<Item = Point> {
        self.marked.iter().copied().filter(move |&point| self.has(point, role))
    }

    pub fn is_empty(&self) -> bool {
        self.marked.is_empty()
    }

    /// How many points have a role.
    pub fn len(&self) -> usize {
        self.marked.len()
    }

    /// Whether any point may not be passed.
    #[inline(always)]
    pub fn has_barriers(&self) -> bool {
        self.has_barriers
    }

    /// Notes whether a flood has seen a point, and tells whether it had. It cannot fail for one
    /// that it has.
    #[inline]
    pub fn set_seen(&mut self, point: Point, is_seen: bool) -> Result<bool> {
        let roles = &mut self.page_mut(point)?[Offset::of(point)];
        Ok(std::mem::replace(roles, (*roles & !SEEN) | (SEEN * u8::from(is_seen))) & SEEN != 0)
    }

    /// Has jumps look out for stops in the rows and the columns of `rect`.
    #[inline]
    pub fn add_lines(&mut self, rect: Rect) {
        self.has_lines = true;
        self.rows.set(rect.min.y, rect.height());
        self.columns.set(rect.min.x, rect.width());
    }

    /// Jumps stop all round a point that cannot be passed, as their pruning took it for free.
    pub fn add(&mut self, point: Point, role: u8) -> Result<()> {
        self.marked.try_reserve(1)?;
        if role & NO_PASSING != 0 && self.stops.is_empty() {
            self.stops = zeroed(2 * RING)?;
        }
        let roles = &mut self.page_mut(point)?[Offset::of(point)];
        let old = std::mem::replace(roles, *roles | role);
        if old == 0 {
            self.marked.push(point);
        }
        if role & !old & NO_PASSING != 0 {
            self.has_barriers = true;
            self.add_lines(Rect::at(point).grown(1));
            self.write_stops(point, true);
        }
        Ok(())
    }

    /// Writes whether jumps stop at a point and its neighbours.
    #[inline(always)]
    fn write_stops(&mut self, point: Point, stops: bool) {
        let Point { x, y } = point.moved(Direction::SouthWest, 1);
        for step in 0..3 {
            self.stops[y.wrapping_add(step) as usize % RING].write(x, 0b111, stops);
            self.stops[RING + x.wrapping_add(step) as usize % RING].write(y, 0b111, stops);
        }
    }

    #[inline(always)]
    pub fn roles(&self, point: Point) -> u8 {
        if self.is_empty() { 0 } else { self.page(point).map_or(0, |page| page[Offset::of(point)]) }
    }

    /// Whether the point has every bit of `role`.
    #[inline(always)]
    pub fn has(&self, point: Point, role: u8) -> bool {
        self.roles(point) & role == role
    }

    /// Whether a point may not be passed. Most need no look-up, as jumps do not stop there.
    #[inline(always)]
    pub fn bars(&self, point: Point) -> bool {
        self.stops_at(point) && self.has(point, NO_PASSING)
    }

    #[inline(always)]
    pub fn allows_stopping(&self, point: Point) -> bool {
        !self.has(point, NO_STOPPING)
    }

    /// The points of a part of one chunk that have `role`, which includes [`NO_PASSING`].
    #[inline]
    pub fn barriers_in(&self, part: Rect, role: u8) -> impl Iterator<Item = Point> {
        let (page, wanted) =
            (self.page(part.min).filter(|_| self.has_barriers), low_bits(part.width() as usize));
        page.into_iter().flat_map(move |page| {
            let near = (part.min.y..=part.max.y).flat_map(move |y| {
                let columns = self.stops[y as usize % RING].word(part.min.x) as u32 & wanted;
                set_bits(columns).map(move |x| Point::new(part.min.x + x as i32, y))
            });
            near.filter(move |&point| page[Offset::of(point)] & role == role)
        })
    }

    /// Whether jumps stop at the point.
    #[inline(always)]
    pub fn stops_at(&self, point: Point) -> bool {
        self.has_barriers && self.stops[point.y as usize % RING].get(point.x)
    }

    /// Bit `n` tells whether a mark may lie on a line that a walk crosses after `n` steps.
    #[inline(always)]
    pub fn in_line(&self, from: Point, walk: Direction) -> u64 {
        let rows = self.rows.onward(from.y, walk.step().y > 0);
        if walk.is_diagonal() {
            rows | self.columns.onward(from.x, walk.step().x > 0)
        } else {
            rows
        }
    }

    /// Whether the row or the column of a point may have a mark.
    #[inline(always)]
    pub fn is_in_line(&self, point: Point) -> bool {
        self.rows.get(point.y) | self.columns.get(point.x)
    }

    /// Whether the line that a straight ray runs along may have a mark.
    #[inline(always)]
    pub fn is_along(&self, from: Point, ray: Direction) -> bool {
        if ray.step().y == 0 { self.rows.get(from.y) } else { self.columns.get(from.x) }
    }

    /// The steps to the first mark on a straight ray of `reach` steps.
    #[inline(always)]
    pub fn first_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        match direction.step() {
            _ if !self.has_barriers => None,
            Point { x, y: 0 } => self.stops[from.y as usize % RING].next(from.x, x > 0, reach),
            Point { y, .. } => self.stops[RING + from.x as usize % RING].next(from.y, y > 0, reach),
        }
    }

    #[inline(always)]
    fn page(&self, point: Point) -> Option<&Layer<u8>> {
        self.pages.get(self.directory.find(ChunkId::of(point).key()).wrapping_sub(1))
    }

    #[inline(always)]
    fn page_mut(&mut self, point: Point) -> Result<&mut Layer<u8>> {
        let page = match self.last {
            Some((id, page)) if id == ChunkId::of(point) => page,
            _ => self.turn_to(ChunkId::of(point))?,
        };
        Ok(&mut self.pages[page])
    }

    fn turn_to(&mut self, id: ChunkId) -> Result<usize> {
        let mut number = self.directory.find(id.key());
        if number == 0 {
            if self.pages.len() == self.directory.keys().len() {
                self.pages.try_push(Layer::filled(0))?;
            }
            number = self.directory.insert(id.key())?;
        }
        self.last = Some((id, number - 1));
        Ok(number - 1)
    }
}
