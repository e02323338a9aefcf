//! What one query says about cells, such as "occupied", without editing the grid.

use crate::error::Result;
use crate::geometry::{Direction, Point, Rect};
use crate::memory::TryGrow;
use crate::storage::{Bitmap, ChunkId, Directory, Layer, Offset, low_bits, set_bits};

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
    pages: Vec<Page>,
    /// Each point with a role.
    marked: Vec<Point>,
    /// Whether each row, and each column, may have a mark or a goal. Most rays need look no further.
    rows: Lines,
    columns: Lines,
    has_barriers: bool,
    /// Whether any row or column has a mark.
    has_lines: bool,
}

#[derive(Debug)]
struct Page {
    roles: Layer<u8>,
    /// The cells where jumps stop: row by row, and column by column.
    stops: [Bitmap; 2],
}

impl Marks {
    #[inline]
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.has_lines) {
            (self.rows, self.columns) = Default::default();
        }
        while let Some(point) = self.marked.pop() {
            self.pages[self.directory.find(ChunkId::of(point).key()) - 1].roles
                [Offset::of(point)] = 0;
        }
        if std::mem::take(&mut self.has_barriers) {
            self.pages[..self.directory.keys().len()]
                .iter_mut()
                .for_each(|page| page.stops = Default::default());
        }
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
        let roles = &mut self.page_mut(point)?.roles[Offset::of(point)];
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
        let roles = &mut self.page_mut(point)?.roles[Offset::of(point)];
        let old = std::mem::replace(roles, *roles | role);
        if old == 0 {
            self.marked.push(point);
        }
        if role & !old & NO_PASSING != 0 {
            let around = Rect::at(point).grown(1);
            self.has_barriers = true;
            self.add_lines(around);
            for id in ChunkId::over(around) {
                let [columns, rows] = Offset::spans(id.rect().intersection(around));
                let [by_row, by_column] = &mut self.page_mut(id.corner())?.stops;
                rows.clone()
                    .for_each(|row| by_row[row] |= low_bits(columns.len()) << columns.start);
                columns.for_each(|column| by_column[column] |= low_bits(rows.len()) << rows.start);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn roles(&self, point: Point) -> u8 {
        if self.is_empty() {
            0
        } else {
            self.page(point).map_or(0, |page| page.roles[Offset::of(point)])
        }
    }

    /// Whether the point has every bit of `role`.
    #[inline(always)]
    pub fn has(&self, point: Point, role: u8) -> bool {
        self.roles(point) & role == role
    }

    #[inline(always)]
    pub fn allows_stopping(&self, point: Point) -> bool {
        !self.has(point, NO_STOPPING)
    }

    /// The points of a part of one chunk that have `role`, which includes [`NO_PASSING`].
    #[inline]
    pub fn barriers_in(&self, part: Rect, role: u8) -> impl Iterator<Item = Point> {
        let ([columns, rows], id) = (Offset::spans(part), ChunkId::of(part.min));
        let wanted = low_bits(columns.len()) << columns.start;
        self.page(part.min).into_iter().flat_map(move |page| {
            let near = rows.clone().flat_map(move |row| {
                set_bits(page.stops[0][row] & wanted)
                    .map(move |column| Offset::new(column as usize, row))
            });
            near.filter(move |&at| page.roles[at] & role == role).map(move |at| id.point(at))
        })
    }

    /// Whether jumps stop at the point.
    #[inline(always)]
    pub fn stops_at(&self, point: Point) -> bool {
        self.page(point).is_some_and(|page| page.stops[0].get(Offset::of(point)))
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
        let (step, mut gap) = (direction.step(), 1);
        while self.has_barriers && gap <= reach {
            let point = from.moved(direction, gap as i32);
            let at = Offset::of(point);
            let (layout, line, place) =
                if step.y == 0 { (0, at.row(), at.column()) } else { (1, at.column(), at.row()) };
            let line = self.page(point).map_or(0, |page| page.stops[layout][line]);
            let clear = if step.x + step.y > 0 {
                (line >> place).trailing_zeros()
            } else {
                (line << (31 - place)).leading_zeros()
            };
            if clear < u32::BITS {
                return Some(gap + clear).filter(|&gap| gap <= reach);
            }
            gap += at.room(direction);
        }
        None
    }

    #[inline(always)]
    fn page(&self, point: Point) -> Option<&Page> {
        self.pages.get(self.directory.find(ChunkId::of(point).key()).wrapping_sub(1))
    }

    #[inline]
    fn page_mut(&mut self, point: Point) -> Result<&mut Page> {
        let mut number = self.directory.find(ChunkId::of(point).key());
        if number == 0 {
            if self.pages.len() == self.directory.keys().len() {
                self.pages.try_push(Page { roles: Layer::filled(0), stops: Default::default() })?;
            }
            number = self.directory.insert(ChunkId::of(point).key())?;
        }
        Ok(&mut self.pages[number - 1])
    }
}

/// A bit for each coordinate along one axis, upward and again downward. Coordinates that differ by
/// a multiple of 1,024 share one, which only costs a needless look.
#[derive(Debug, Default)]
struct Lines([Bitmap; 2]);

impl Lines {
    /// Sets `count` of them from `first` on.
    #[inline]
    fn set(&mut self, first: i32, count: u64) {
        let count = count.min(1024) as usize;
        for (words, first) in
            self.0.iter_mut().zip([first as usize, (!first as usize).wrapping_sub(count - 1)])
        {
            let mut done = 0;
            while done < count {
                let at = first.wrapping_add(done);
                words[at / 32] |= low_bits(count - done) << (at % 32);
                done += 32 - at % 32;
            }
        }
    }

    #[inline(always)]
    fn get(&self, at: i32) -> bool {
        self.0[0][at as usize / 32] >> (at as usize % 32) & 1 != 0
    }

    /// Bit `n` is that of the coordinate `n` further on, for `n` up to 32.
    #[inline(always)]
    fn onward(&self, at: i32, is_upward: bool) -> u64 {
        let (words, at) =
            if is_upward { (&self.0[0], at as usize) } else { (&self.0[1], !at as usize) };
        (u64::from(words[at / 32]) | u64::from(words[at / 32 + 1]) << 32) >> (at % 32)
    }
}
