//! The exact box around the registered cells, kept up as they come and go.

use super::{CellState, Frame};
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::memory::zeroed;

#[derive(Debug, Default)]
pub(super) struct Extent {
    /// Registered cells in each column and each row of the frame.
    columns: Vec<u16>,
    rows: Vec<u16>,
    /// In sites.
    bounds: Rect,
    count: u32,
}

impl Extent {
    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn sites(&self) -> Rect {
        self.bounds
    }

    pub fn rect(&self, frame: Frame) -> Rect {
        match self.bounds {
            Rect::EMPTY => Rect::EMPTY,
            Rect { min, max } => Rect { min: frame.point(min), max: frame.point(max) },
        }
    }

    #[inline]
    pub fn add(&mut self, site: Point) {
        self.columns[site.x as usize] += 1;
        self.rows[site.y as usize] += 1;
        self.bounds = self.bounds.union(Rect::at(site));
        self.count += 1;
    }

    pub fn remove(&mut self, site: Point) {
        self.columns[site.x as usize] -= 1;
        self.rows[site.y as usize] -= 1;
        self.count -= 1;
        self.tighten();
    }

    /// Follows a change to the cells of a row from the site `first` on, and tells whether any were
    /// unregistered. [`Self::tighten`] must follow.
    pub fn replace_run(&mut self, first: Point, old: &[CellState], new: &[CellState]) -> bool {
        let (mut gained, mut lost) = (0, 0);
        for ((count, old), new) in self.columns[first.x as usize..].iter_mut().zip(old).zip(new) {
            let (was, is) = (old.is_registered(), new.is_registered());
            *count = *count + u16::from(is) - u16::from(was);
            (gained, lost) = (gained + u16::from(is & !was), lost + u16::from(was & !is));
        }
        self.rows[first.y as usize] = self.rows[first.y as usize] + gained - lost;
        self.count = self.count + u32::from(gained) - u32::from(lost);
        if gained > 0 {
            let max = Point::new(first.x + new.len() as i32 - 1, first.y);
            self.bounds = self.bounds.union(Rect { min: first, max });
        }
        lost > 0
    }

    /// Takes empty rows and columns off the edges of the box.
    pub fn tighten(&mut self) {
        if self.count == 0 {
            self.bounds = Rect::EMPTY;
            return;
        }
        let Rect { min, max } = &mut self.bounds;
        for (counts, min, max) in
            [(&self.columns, &mut min.x, &mut max.x), (&self.rows, &mut min.y, &mut max.y)]
        {
            while counts[*min as usize] == 0 {
                *min += 1;
            }
            while counts[*max as usize] == 0 {
                *max -= 1;
            }
        }
    }

    pub fn reframed(&self, from: Frame, to: Frame) -> Result<Self> {
        let (old, new) = (self.bounds, to.sites(self.rect(from)));
        let (mut columns, mut rows) = (zeroed(to.stride())?, zeroed(to.rows())?);
        if !old.is_empty() {
            let line = |min: i32, max: i32| min as usize..=max as usize;
            columns[line(new.min.x, new.max.x)]
                .copy_from_slice(&self.columns[line(old.min.x, old.max.x)]);
            rows[line(new.min.y, new.max.y)]
                .copy_from_slice(&self.rows[line(old.min.y, old.max.y)]);
        }
        Ok(Self { columns, rows, bounds: new, count: self.count })
    }
}
