//! A map from chunks to pages, whose copies share all that neither has written.

use std::hint::cold_path;

use super::{ChunkId, Directory, RegionId, set_bits};
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::memory::{Shared, TryClone, TryGrow, copied, is_same, share, unshare};

type Pages<P> = [Option<Shared<P>>; RegionId::CHUNKS];

/// The pages of 8 by 8 chunks. A copy of the map shares these too, so it costs a 64th of the chunks.
#[derive(Debug)]
struct Region<P> {
    pages: Shared<Pages<P>>,
    /// A bit for each page that it has.
    present: u64,
    /// The clock when it was last opened for writing.
    stamp: u64,
}

impl<P> Region<P> {
    /// A bit for each page that is not the other's.
    fn difference(&self, other: &Self) -> u64 {
        if Shared::ptr_eq(&self.pages, &other.pages) {
            return 0;
        }
        let pairs = self.pages.iter().zip(&*other.pages);
        pairs.rfold(0, |bits, (a, b)| bits << 1 | u64::from(!is_same(a.as_ref(), b.as_ref())))
    }
}

impl<P> Clone for Region<P> {
    fn clone(&self) -> Self {
        Self { pages: self.pages.clone(), ..*self }
    }
}

/// The pages of one region, which are read with no look-up.
pub(crate) struct RegionPages<'a, P>(Option<&'a Pages<P>>);

impl<P> Clone for RegionPages<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for RegionPages<'_, P> {}

impl<'a, P> RegionPages<'a, P> {
    pub const NONE: Self = Self(None);

    /// The page of a chunk that lies in the region.
    #[inline(always)]
    pub fn get(self, id: ChunkId) -> Option<&'a P> {
        self.0?[id.place()].as_deref()
    }
}

#[derive(Debug)]
pub(crate) struct Chunks<P> {
    directory: Directory,
    /// In the order of the directory's numbers, which depends on their history.
    regions: Vec<Region<P>>,
    /// Row by row. Whatever a result could depend on goes in this order.
    order: Vec<RegionId>,
    len: usize,
    /// Rises whenever a mirror may have looked since the last write.
    clock: u64,
    /// The clock when a region was last removed.
    last_removal: u64,
}

impl<P> Default for Chunks<P> {
    fn default() -> Self {
        let (directory, regions, order) = Default::default();
        Self { directory, regions, order, len: 0, clock: 0, last_removal: 0 }
    }
}

impl<P> TryClone for Chunks<P> {
    fn try_clone(&self) -> Result<Self> {
        let (regions, order) = (copied(&self.regions)?, copied(&self.order)?);
        Ok(Self { directory: self.directory.try_clone()?, regions, order, ..*self })
    }
}

impl<P> Chunks<P> {
    /// The number of pages.
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn get(&self, id: ChunkId) -> Option<&P> {
        self.shared(id).map(|page| &**page)
    }

    /// The page that holds a point.
    #[inline(always)]
    pub fn at(&self, point: Point) -> Option<&P> {
        self.get(ChunkId::of(point))
    }

    #[inline(always)]
    pub fn shared(&self, id: ChunkId) -> Option<&Shared<P>> {
        self.region(id.region())?.pages[id.place()].as_ref()
    }

    #[inline(always)]
    pub fn in_region(&self, id: RegionId) -> RegionPages<'_, P> {
        RegionPages(self.region(id).map(|region| &*region.pages))
    }

    /// The pages around a chunk and its own, row by row.
    #[inline]
    pub fn around(&self, id: ChunkId) -> [[Option<&P>; 3]; 3] {
        let row = |y| [self.get(id.plus(-1, y)), self.get(id.plus(0, y)), self.get(id.plus(1, y))];
        [row(-1), row(0), row(1)]
    }

    /// The regions that hold some of `rect` and have a page, row by row.
    pub fn regions_within(&self, rect: Rect) -> impl Iterator<Item = RegionId> + Clone {
        let [min, max] = [rect.min, rect.max].map(|point| ChunkId::of(point).region().key());
        let from_row = move |y| {
            &self.order
                [self.order.partition_point(|&id| id < RegionId::from_key(Point::new(min.x, y)))..]
        };
        let mut rest = from_row(min.y);
        std::iter::from_fn(move || {
            loop {
                let Point { x, y } = rest.first().filter(|id| id.key().y <= max.y)?.key();
                if (min.x..=max.x).contains(&x) {
                    return rest.split_off_first().copied();
                }
                rest = from_row(y + i32::from(x > max.x));
            }
        })
    }

    /// The pages that hold some of `rect`, a region at a time. It takes no time over empty space.
    #[inline]
    pub fn within(&self, rect: Rect) -> impl Iterator<Item = (ChunkId, &P)> + Clone {
        self.regions_within(rect).flat_map(move |id| {
            let region = self.region(id).expect("it is listed");
            set_bits(region.present & id.places_over(rect)).filter_map(move |place| {
                Some((id.chunk(place as usize), region.pages[place as usize].as_deref()?))
            })
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = (ChunkId, &P)> + Clone {
        self.within(Rect::ALL)
    }

    /// Gives a chunk a page or none, and gives back its old one. It cannot fail for a chunk whose
    /// page has been written since the map was last copied.
    pub fn replace(&mut self, id: ChunkId, page: Option<Shared<P>>) -> Result<Option<Shared<P>>> {
        let number = match self.directory.find(id.region().key()) {
            0 if page.is_none() => return Ok(None),
            0 => self.add_region(id.region())?,
            number => number,
        };
        let (region, is_present) = (&mut self.regions[number - 1], page.is_some());
        let old = std::mem::replace(&mut unshare(&mut region.pages)?[id.place()], page);
        self.clock += 1;
        self.len = self.len + usize::from(is_present) - usize::from(old.is_some());
        region.present = region.present & !(1 << id.place()) | u64::from(is_present) << id.place();
        region.stamp = self.clock;
        if region.present == 0 {
            self.directory.swap_remove(number);
            self.regions.swap_remove(number - 1);
            self.order.remove(self.order.partition_point(|&other| other < id.region()));
            self.last_removal = self.clock;
            if 4 * self.order.len() < self.order.capacity() {
                self.order.shrink_to(2 * self.order.len());
                self.regions.shrink_to(2 * self.order.len());
            }
        }
        Ok(old)
    }

    /// Takes the pages of `other`, as if they had been written. A failure changes nothing.
    pub fn assign(&mut self, other: &Self) -> Result<()> {
        if self.directory.keys() != other.directory.keys() {
            let mut next = other.try_clone()?;
            next.succeed(self);
            *self = next;
            return Ok(());
        }
        (self.clock, self.len) = (self.clock + 1, other.len);
        for (ours, theirs) in self.regions.iter_mut().zip(&other.regions) {
            if !Shared::ptr_eq(&ours.pages, &theirs.pages) {
                *ours = Region { stamp: self.clock, ..theirs.clone() };
            }
        }
        Ok(())
    }

    /// Takes the place of `previous` in the eyes of its mirrors, which then find what differs.
    pub fn succeed(&mut self, previous: &Self) {
        self.clock = previous.clock + 1;
        let mut kept = 0;
        for (region, &key) in self.regions.iter_mut().zip(self.directory.keys()) {
            let old = previous.region(RegionId::from_key(key));
            kept += usize::from(old.is_some());
            let same = old.filter(|old| Shared::ptr_eq(&old.pages, &region.pages));
            region.stamp = same.map_or(self.clock, |old| old.stamp);
        }
        let has_lost = kept < previous.regions.len();
        self.last_removal = if has_lost { self.clock } else { previous.last_removal };
    }

    /// For each region whose pages in `source` are not these, a bit for each that differs. Both were
    /// the same when the source's clock stood at `since`, or else that is none.
    pub fn differences(&self, source: &Self, since: Option<u64>) -> Result<Vec<(RegionId, u64)>> {
        let mut found = Vec::new();
        for (theirs, &key) in source.regions.iter().zip(source.directory.keys()) {
            if Some(theirs.stamp) > since {
                let id = RegionId::from_key(key);
                let places = self.region(id).map_or(theirs.present, |ours| ours.difference(theirs));
                if places != 0 {
                    found.try_push((id, places))?;
                }
            }
        }
        if Some(source.last_removal) > since && self.order != source.order {
            for (ours, &key) in self.regions.iter().zip(self.directory.keys()) {
                if source.directory.find(key) == 0 {
                    found.try_push((RegionId::from_key(key), ours.present))?;
                }
            }
        }
        found.sort_unstable();
        Ok(found)
    }

    #[inline(always)]
    fn region(&self, id: RegionId) -> Option<&Region<P>> {
        self.regions.get(self.directory.find(id.key()).wrapping_sub(1))
    }

    #[cold]
    fn add_region(&mut self, id: RegionId) -> Result<usize> {
        let pages = share([const { None }; RegionId::CHUNKS])?;
        self.regions.try_reserve(1)?;
        self.order.try_reserve(1)?;
        let number = self.directory.insert(id.key())?;
        self.regions.push(Region { pages, present: 0, stamp: 0 });
        self.order.insert(self.order.partition_point(|&other| other < id), id);
        Ok(number)
    }
}

impl<P: TryClone> Chunks<P> {
    /// A page to write, which is copied first if it is shared.
    #[inline(always)]
    pub fn get_mut(&mut self, id: ChunkId) -> Result<Option<&mut P>> {
        let number = self.directory.find(id.region().key());
        let Some(region) = self.regions.get_mut(number.wrapping_sub(1)) else { return Ok(None) };
        self.clock += 1;
        region.stamp = self.clock;
        unshare(&mut region.pages)?[id.place()].as_mut().map(unshare).transpose()
    }

    /// As [`Self::get_mut`], with a new page where there is none.
    #[inline]
    pub fn get_or_add(&mut self, id: ChunkId, new: impl FnOnce() -> P) -> Result<&mut P> {
        self.get_or_try_add(id, || Ok(new()))
    }

    #[inline]
    pub fn get_or_try_add(
        &mut self,
        id: ChunkId,
        new: impl FnOnce() -> Result<P>,
    ) -> Result<&mut P> {
        if self.get(id).is_none() {
            cold_path();
            self.replace(id, Some(share(new()?)?))?;
        }
        Ok(self.get_mut(id)?.expect("it has a page"))
    }
}

/// Another map's pages as they were when it last followed. This is how all that is derived learns
/// of edits: as it shares each page, a write makes a new one, and the old one is there to compare.
#[derive(Debug)]
pub(crate) struct Mirror<P> {
    pub pages: Chunks<P>,
    /// The source's clock when all were the same.
    followed: Option<u64>,
}

impl<P> Default for Mirror<P> {
    fn default() -> Self {
        Self { pages: Chunks::default(), followed: None }
    }
}

impl<P> TryClone for Mirror<P> {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self { pages: self.pages.try_clone()?, followed: self.followed })
    }
}

impl<P> Mirror<P> {
    /// Drops the pages that `source` has lost and takes up to `most` of its new ones, showing `note`
    /// each chunk's old page and its new one, row by row. It tells whether that was all.
    pub fn follow(
        &mut self,
        source: &Chunks<P>,
        mut most: usize,
        mut note: impl FnMut(ChunkId, Option<&P>, Option<&P>) -> Result<()>,
    ) -> Result<bool> {
        let (mut ids, mut is_whole) = (Vec::new(), true);
        for (region, places) in self.pages.differences(source, self.followed)? {
            let new = places & source.region(region).map_or(0, |it| it.present);
            let (lost, count) = (region.chunks(places & !new), new.count_ones() as usize);
            lost.chain(region.chunks(new).take(most)).try_for_each(|id| ids.try_push(id))?;
            (is_whole, most) = (is_whole && count <= most, most.saturating_sub(count));
        }
        ids.sort_unstable();
        for id in ids {
            note(
                id,
                self.pages.replace(id, source.shared(id).cloned())?.as_deref(),
                source.get(id),
            )?;
        }
        self.followed = if is_whole { Some(source.clock) } else { self.followed };
        Ok(is_whole)
    }

    /// Lets it follow another map, whose clock is its own.
    pub fn detach(&mut self) {
        self.followed = None;
    }
}
