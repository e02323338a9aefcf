//! Placements by id, in buckets that a copy of the grid shares.

use super::{Placement, Selection};
use crate::error::Result;
use crate::geometry::{Bounds, Cell, Point};
use crate::memory::{Shared, TryClone, copied, share};
use crate::storage::{ChunkId, Chunks};

/// A placement that owns its list of offsets.
#[derive(Clone, Debug)]
pub(super) struct Object {
    /// Its footprint holds only where there are no `offsets`.
    placement: Placement<'static>,
    offsets: Option<Shared<Vec<Cell>>>,
}

impl Object {
    pub fn new(placement: &Placement) -> Result<Self> {
        let (area, offsets) = match placement.footprint {
            Selection::Box(area) => (area, None),
            Selection::Cells(offsets) => (Bounds::default(), Some(share(copied(offsets)?)?)),
        };
        let &Placement { id, anchor, yaw, layer, blocks, .. } = placement;
        let placement = Placement { id, footprint: area.into(), anchor, yaw, layer, blocks };
        Ok(Self { placement, offsets })
    }

    pub fn placement(&self) -> Placement<'_> {
        match &self.offsets {
            None => self.placement,
            Some(offsets) => Placement { footprint: offsets[..].into(), ..self.placement },
        }
    }
}

/// In order of id.
#[derive(Debug, Default)]
struct Bucket(Vec<Object>);

impl Bucket {
    fn find(&self, id: i32) -> std::result::Result<usize, usize> {
        self.0.binary_search_by_key(&id, |object| object.placement.id)
    }
}

impl TryClone for Bucket {
    fn try_clone(&self) -> Result<Self> {
        copied(&self.0).map(Self)
    }
}

/// The buckets are laid out as 64 by 64 chunks, for the sharing that those have.
#[derive(Debug, Default)]
pub(super) struct ObjectStore(Chunks<Bucket>);

impl ObjectStore {
    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub fn get(&self, id: i32) -> Option<&Object> {
        let bucket = self.0.get(bucket_of(id))?;
        bucket.find(id).ok().map(|place| &bucket.0[place])
    }

    /// In no useful order.
    pub fn ids(&self) -> impl Iterator<Item = i32> {
        self.0.iter().flat_map(|(_, bucket)| bucket.0.iter().map(|object| object.placement.id))
    }

    /// Adds one whose id is not in use.
    pub fn insert(&mut self, object: Object) -> Result<()> {
        let bucket = self.0.get_or_add(bucket_of(object.placement.id), Bucket::default)?;
        let (Ok(place) | Err(place)) = bucket.find(object.placement.id);
        bucket.0.try_reserve(1)?;
        bucket.0.insert(place, object);
        Ok(())
    }

    /// Allocates all that removing an object will.
    pub fn reserve_removal(&mut self, id: i32) -> Result<()> {
        self.0.get_mut(bucket_of(id)).map(drop)
    }

    pub fn remove(&mut self, id: i32) -> Result<Option<Object>> {
        let Some(bucket) = self.0.get_mut(bucket_of(id))? else { return Ok(None) };
        let object = bucket.find(id).ok().map(|place| bucket.0.remove(place));
        if bucket.0.is_empty() {
            self.0.replace(bucket_of(id), None)?;
        }
        Ok(object)
    }
}

impl TryClone for ObjectStore {
    fn try_clone(&self) -> Result<Self> {
        self.0.try_clone().map(Self)
    }
}

/// Ids that follow each other share a bucket, eight at a time.
fn bucket_of(id: i32) -> ChunkId {
    let hash = ((id >> 3) as u32).wrapping_mul(0x9E37_79B9) >> 20;
    ChunkId::from_key(Point::new((hash % 64) as i32, (hash / 64) as i32))
}
