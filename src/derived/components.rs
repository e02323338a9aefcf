//! Connected components, exact after every edit.
//!
//! Each chunk labels its own parts, each region joins those of its chunks into *groups*, and the
//! groups are joined into components. An edit labels only the chunks that it touches, and a level
//! is joined again only if the links below it then differ. No number depends on the order of edits.

use super::parts::{Joins, Link, Parts, number_sets, root_of, unite};
use crate::error::Result;
use crate::geometry::{Direction, Point, Rect};
use crate::memory::{Shared, TryClone, TryGrow, collected, copied, share};
use crate::storage::{Bitmap, ChunkId, Chunks, Directory, Offset, RegionId};

#[derive(Debug, Default)]
pub(crate) struct Components {
    parts: Chunks<Parts>,
    /// Each region's page stands where a chunk of the same column and row would.
    regions: Chunks<Groups>,
    whole: Option<Shared<Whole>>,
}

#[derive(Debug)]
struct Groups {
    count: u32,
    /// Where the parts of each chunk begin in `by_part`.
    firsts: [u32; RegionId::CHUNKS],
    by_part: Vec<u32>,
    /// The links that leave the region, each with its group.
    outward: Vec<(u32, Link)>,
    /// The same from group to group, each once: the other region, its group, and this one's.
    links: Vec<(RegionId, u32, u32)>,
}

#[derive(Debug, Default)]
struct Whole {
    /// Numbers the regions, and tells where the groups of each begin in `by_group`.
    directory: Directory,
    firsts: Vec<u32>,
    /// A component has the number of its first group.
    by_group: Vec<u32>,
}

impl Components {
    /// A number that two points share exactly when steps join them; none if it is no node.
    #[inline]
    pub fn at(&self, point: Point) -> Option<u32> {
        let (id, part) = (ChunkId::of(point), self.parts.at(point)?.at(Offset::of(point))?);
        Some(
            self.of_groups(id.region())
                [self.regions.get(page_of(id.region()))?.of(id, part) as usize],
        )
    }

    /// No component has this number or a greater one.
    pub fn limit(&self) -> usize {
        self.whole.as_ref().map_or(0, |whole| whole.by_group.len())
    }

    pub fn parts(&self) -> &Chunks<Parts> {
        &self.parts
    }

    /// The component of each part of a chunk.
    #[inline]
    pub fn in_chunk(&self, id: ChunkId) -> impl Iterator<Item = u32> {
        let found = self.parts.get(id).zip(self.regions.get(page_of(id.region())));
        let groups = found.map_or(&[][..], |(parts, groups)| {
            &groups.by_part[groups.firsts[id.place()] as usize..][..parts.count.into()]
        });
        let components = self.of_groups(id.region());
        groups.iter().map(|&group| components[group as usize])
    }

    /// The cells of a chunk whose component `is_wanted`.
    pub fn cells_of(&self, id: ChunkId, is_wanted: impl Fn(u32) -> bool) -> Bitmap {
        let (Some(parts), Some(groups)) =
            (self.parts.get(id), self.regions.get(page_of(id.region())))
        else {
            return Bitmap::EMPTY;
        };
        let components = self.of_groups(id.region());
        let is_wanted = |part| is_wanted(components[groups.of(id, part) as usize]);
        if (0..parts.count).all(is_wanted) {
            return parts.joins.nodes;
        }
        Bitmap::from_rows(|row| {
            parts.runs(row).fold(0, |all, (part, run)| all | if is_wanted(part) { run } else { 0 })
        })
    }

    /// The component of each group of a region.
    #[inline]
    pub fn of_groups(&self, id: RegionId) -> &[u32] {
        let Some(whole) = &self.whole else { return &[] };
        match whole.directory.find(id.key()) {
            0 => &[],
            number => {
                &whole.by_group[whole.firsts[number - 1] as usize..whole.firsts[number] as usize]
            }
        }
    }

    /// Gives some chunks, which run row by row, the graphs that `joins_of` makes for them.
    pub fn repair(
        &mut self,
        ids: impl Iterator<Item = ChunkId>,
        joins_of: impl Fn(ChunkId) -> Joins,
    ) -> Result<()> {
        let (mut relinked, mut regions) = (Vec::new(), Vec::new());
        for id in ids {
            let (joins, old) = (joins_of(id), self.parts.get(id));
            if old.map_or(!joins.nodes.any(), |old| old.joins == joins) {
                continue;
            }
            let mut new = joins.nodes.any().then(|| Parts::label(&joins)).transpose()?;
            if let (Some(new), Some(old)) = (&mut new, old) {
                new.links = copied(&old.links)?;
            }
            if new.as_ref().map(|it| it.count) != old.map(|it| it.count) {
                regions.try_push(id.region())?;
            }
            self.parts.replace(id, new.map(share).transpose()?)?;
            // Links lead backward, so none comes from the south.
            [(0, 0), (1, 0), (0, 1), (-1, 0), (-1, 1), (1, 1)]
                .into_iter()
                .try_for_each(|(x, y)| relinked.try_push(id.plus(x, y)))?;
        }
        let mut links = Vec::new();
        for id in in_order(relinked) {
            let Some(parts) = self.parts.get(id) else { continue };
            parts.find_links(id, |other| self.parts.get(other), &mut links)?;
            if parts.links != links
                && let Some(parts) = self.parts.get_mut(id)?
            {
                parts.links = copied(&links)?;
                regions.try_push(id.region())?;
            }
        }
        self.join_regions(in_order(regions))
    }

    fn join_regions(&mut self, ids: Vec<RegionId>) -> Result<()> {
        let (mut relinked, mut is_changed) = (Vec::new(), false);
        for id in ids {
            let (mut new, old) = (self.group(id)?, self.regions.get(page_of(id)));
            is_changed |= new.count != old.map_or(0, |old| old.count);
            new.links = old.map_or(Ok(Vec::new()), |old| copied(&old.links))?;
            relinked.try_push(id)?;
            if old.is_none_or(|old| old.firsts != new.firsts || old.by_part != new.by_part) {
                let around = Direction::ALL.map(|way| RegionId::from_key(id.key().moved(way, 1)));
                around
                    .into_iter()
                    .filter(|it| it.key().y >= id.key().y)
                    .try_for_each(|it| relinked.try_push(it))?;
            }
            self.regions.replace(page_of(id), (new.count > 0).then(|| share(new)).transpose()?)?;
        }
        for id in in_order(relinked) {
            let Some(groups) = self.regions.get(page_of(id)) else { continue };
            let links = in_order(collected(groups.outward.iter().map(
                |&(group, Link { other, other_part, .. })| {
                    let others =
                        self.regions.get(page_of(other.region())).expect("a link leads to a part");
                    (other.region(), others.of(other, other_part), group)
                },
            ))?);
            if groups.links != links
                && let Some(groups) = self.regions.get_mut(page_of(id))?
            {
                (groups.links, is_changed) = (links, true);
            }
        }
        if is_changed {
            self.whole = Some(share(self.join()?)?);
        }
        Ok(())
    }

    /// Joins the parts of a region. It leaves `links` empty.
    fn group(&self, id: RegionId) -> Result<Groups> {
        let (mut firsts, mut total, mut outward) = ([0; RegionId::CHUNKS], 0, Vec::new());
        let chunks = self.parts.within(id.rect());
        for (chunk, parts) in chunks.clone() {
            firsts[chunk.place()] = total;
            total += u32::from(parts.count);
        }
        let mut by_part = counted(total)?;
        for (chunk, parts) in chunks {
            for &link in &parts.links {
                let part = firsts[chunk.place()] + u32::from(link.part);
                if link.other.region() == id {
                    unite(
                        &mut by_part,
                        part,
                        firsts[link.other.place()] + u32::from(link.other_part),
                    );
                } else {
                    outward.try_push((part, link))?;
                }
            }
        }
        let count = number_sets(&mut by_part);
        outward.iter_mut().for_each(|(part, _)| *part = by_part[*part as usize]);
        Ok(Groups { count, firsts, by_part, outward, links: Vec::new() })
    }

    fn join(&self) -> Result<Whole> {
        let (mut whole, mut total, mut links) = (Whole::default(), 0, Vec::new());
        whole.directory.reserve(self.regions.len())?;
        whole.firsts.try_reserve_exact(self.regions.len() + 1)?;
        for (page, groups) in self.regions.within(Rect::ALL) {
            whole.directory.insert(page.key())?;
            whole.firsts.push(total);
            groups.links.iter().try_for_each(|&(other, theirs, ours)| {
                links.try_push((other, theirs, total + ours))
            })?;
            total += groups.count;
        }
        whole.firsts.push(total);
        whole.by_group = counted(total)?;
        for (other, theirs, ours) in &mut links {
            *theirs += whole.firsts[whole.directory.find(other.key()) - 1];
            unite(&mut whole.by_group, *theirs, *ours);
        }
        for group in links.into_iter().flat_map(|(_, theirs, ours)| [theirs, ours]) {
            whole.by_group[group as usize] = root_of(&mut whole.by_group, group);
        }
        Ok(whole)
    }
}

impl Groups {
    #[inline]
    fn of(&self, chunk: ChunkId, part: u16) -> u32 {
        self.by_part[self.firsts[chunk.place()] as usize + usize::from(part)]
    }
}

impl TryClone for Groups {
    fn try_clone(&self) -> Result<Self> {
        let (by_part, outward) = (copied(&self.by_part)?, copied(&self.outward)?);
        Ok(Self { by_part, outward, links: copied(&self.links)?, ..*self })
    }
}

impl TryClone for Components {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            parts: self.parts.try_clone()?,
            regions: self.regions.try_clone()?,
            whole: self.whole.clone(),
        })
    }
}

#[inline(always)]
fn page_of(region: RegionId) -> ChunkId {
    ChunkId::from_key(region.key())
}

/// Sets that each hold only their own number.
fn counted(count: u32) -> Result<Vec<u32>> {
    let mut numbers = Vec::new();
    numbers.try_reserve_exact(count as usize)?;
    numbers.extend(0..count);
    Ok(numbers)
}

/// Sorted, and each once.
fn in_order<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
