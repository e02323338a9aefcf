//! Some of the sites of a rectangle, as a bit for each.

use super::bits::{Bits, LANES, lanes};
use super::reach::Columns;
use super::runs::Run;
use crate::error::Result;
use crate::geometry::{Point, Rect};

/// A word, here, is [`LANES`] sites from one toward +x.
#[derive(Debug, Default)]
pub(super) struct SiteSet {
    pub sites: Rect,
    stride: usize,
    bits: Bits,
}

impl SiteSet {
    /// Makes this an empty set over `sites`.
    pub fn reset(&mut self, sites: Rect) -> Result<()> {
        // Where words share no byte, a read never waits for two earlier writes.
        (self.sites, self.stride) = (sites, (sites.width() as usize).next_multiple_of(64));
        self.bits.reset(self.stride * sites.height() as usize)
    }

    #[inline]
    pub fn add(&mut self, site: Point, word: u64) {
        self.bits.set(self.index(site), word);
    }

    /// The sites of a word that are in the rectangle and not in the set.
    #[inline]
    pub fn missing(&self, site: Point) -> u64 {
        !self.bits.word(self.index(site)) & lanes((self.sites.max.x - site.x + 1) as usize)
    }

    /// Adds what the rectangle has of some columns of a row.
    #[inline]
    pub fn fill(&mut self, y: i64, (first, last): Columns) {
        let Rect { min, max } = self.sites;
        let (mut x, last) = (first.max(min.x.into()), last.min(max.x.into()));
        while x <= last && (min.y.into()..=max.y.into()).contains(&y) {
            self.add(Point::new(x as i32, y as i32), lanes((last - x + 1) as usize));
            x += LANES as i64;
        }
    }

    /// Each word with a site in the set, and where it starts.
    pub fn words(&self) -> impl Iterator<Item = (Point, u64)> {
        let Rect { min, max } = self.sites;
        let row = move |y| (min.x..=max.x).step_by(LANES).map(move |x| Point::new(x, y));
        let word = |site: Point| {
            (site, !self.missing(site) & lanes((self.sites.max.x - site.x + 1) as usize))
        };
        (min.y..=max.y).flat_map(row).map(word).filter(|&(_, word)| word != 0)
    }

    /// The set as runs, row by row.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.runs_in(self.sites)
    }

    /// The same for the part of it that lies in `sites`.
    pub fn runs_in(&self, sites: Rect) -> impl Iterator<Item = Run> {
        let sites @ Rect { min, max } = self.sites.intersection(sites);
        (min.y..=max.y).flat_map(move |y| {
            let start = self.index(Point::new(min.x, y));
            let parts = self.bits.runs(start..start + sites.width() as usize);
            parts.map(move |part| Run {
                x: min.x + (part.start - start) as i32,
                y,
                length: part.len() as u32,
            })
        })
    }

    #[inline]
    fn index(&self, site: Point) -> usize {
        (site.y - self.sites.min.y) as usize * self.stride + (site.x - self.sites.min.x) as usize
    }
}
