//! The object index as its users see it.

use std::sync::{Mutex, RwLock, RwLockReadGuard, RwLockWriteGuard};

use glam::Vec3;

use super::objects::{Objects, Runs};
use super::scales::Scales;
use super::separation::{Crowd, Separation};
use super::shapes::{Circle, PreciseCircle, TouchedCells, Window};
use super::{Matches, Region, SpatialQuery, check_cell_size, check_finite, lift, project};
use crate::error::{Error, Result};
use crate::geometry::Plane;
use crate::tripwire::Tripwire;

/// Points on an unbounded plane, each with an id and layers. Any number of threads may use one
/// index: an edit waits for the queries in flight.
///
/// ```
/// use glam::Vec3;
/// use gridwright::{Matches, Plane, Region, SpatialIndex, SpatialQuery};
///
/// let gems = SpatialIndex::new(Plane::Xy, 1.0)?;
/// gems.set(&[7, 8], &[Vec3::X, Vec3::splat(9.0)], 0)?;
///
/// let region = Region::Circle { radius: 2.0 };
/// let mut matches = Matches::default();
/// gems.query([SpatialQuery { point: Vec3::ZERO, region, layer_mask: !0 }], &mut matches)?;
/// assert_eq!(matches.ids(), [7]);
/// # Ok::<(), gridwright::Error>(())
/// ```
#[derive(Debug)]
pub struct SpatialIndex {
    plane: Plane,
    cell_size: f32,
    contents: RwLock<Contents>,
}

#[derive(Debug, Default)]
struct Contents {
    objects: Objects,
    bins: Scales,
    crowd: Mutex<Crowding>,
}

/// The scratch of [`SpatialIndex::separate`].
#[derive(Debug, Default)]
struct Crowding {
    runs: Runs,
    crowd: Crowd,
}

impl SpatialIndex {
    /// An empty index. It is fastest where `cell_size` is no more than the usual query's radius.
    pub fn new(plane: Plane, cell_size: f32) -> Result<Self> {
        check_cell_size(cell_size)?;
        Ok(Self { plane, cell_size, contents: RwLock::default() })
    }

    /// The number of objects.
    pub fn count(&self) -> Result<usize> {
        Ok(self.contents.read()?.objects.all().len())
    }

    /// Whether an object has this id.
    pub fn contains(&self, id: i32) -> Result<bool> {
        Ok(self.contents.read()?.objects.contains(id))
    }

    /// Adds or moves objects, in order, and puts them on `layers`. Where that is 0, an object
    /// keeps its layers, and a new one gets the mask 1.
    pub fn set(&self, ids: &[i32], positions: &[Vec3], layers: u32) -> Result<()> {
        if ids.len() != positions.len() {
            return Err(Error::Invalid("pass exactly one position for each id"));
        }
        check_finite(positions)?;
        let Contents { objects, bins, .. } = &mut *self.contents.write()?;
        Tripwire::Edit.cross();
        objects.set(ids, positions, self.plane, layers, |slot, run| bins.set(slot, run))
    }

    /// Removes objects, and returns how many there were. An unknown id is passed over.
    pub fn remove(&self, ids: &[i32]) -> Result<usize> {
        let Contents { objects, bins, crowd } = &mut *self.contents.write()?;
        let before = objects.all().len();
        ids.iter().filter_map(|&id| objects.remove(id)).for_each(|slot| bins.remove(slot));
        if objects.shrink() {
            (*bins, *crowd) = Default::default();
        }
        Ok(before - objects.all().len())
    }

    /// Removes every object.
    pub fn clear(&self) -> Result<()> {
        *self.contents.write()? = Contents::default();
        Ok(())
    }

    /// Replaces `matches` with the answers to `queries`, all from one state of the index.
    pub fn query<Queries>(&self, queries: Queries, matches: &mut Matches) -> Result<()>
    where
        Queries: IntoIterator<Item = SpatialQuery> + Clone,
    {
        queries.clone().into_iter().enumerate().try_for_each(|(item, query)| query.check(item))?;
        let bins = &self.sorted_contents()?.bins;
        matches.begin(bins.coarse())?;
        Tripwire::Query.cross();
        queries.into_iter().try_for_each(|query| {
            self.answer(bins, query, matches)?;
            matches.end_query()
        })
    }

    /// Writes the push that parts each of `ids` from its neighbours, which need not be among them.
    /// It costs a pass over the whole index, however few they are.
    pub fn separate(&self, ids: &[i32], separation: Separation, pushes: &mut [Vec3]) -> Result<()> {
        if ids.len() != pushes.len() {
            return Err(Error::Invalid("pass room for exactly one push for each id"));
        }
        let Contents { objects, crowd, .. } = &*self.contents.read()?;
        let Crowding { runs, crowd } = &mut *crowd.lock()?;
        objects.find_runs(ids, runs)?;
        if let Some(item) = runs.first_unknown() {
            return Err(Error::UnknownId(ids[item]));
        }
        crowd.separate(objects.all(), separation)?;
        let mut done = 0;
        for run in runs.all() {
            let found = crowd.pushes(run.start as usize..run.end as usize);
            for (push, found) in pushes[done..].iter_mut().zip(found) {
                *push = lift(self.plane, found);
            }
            done += run.len();
        }
        Ok(())
    }

    #[inline]
    fn answer(&self, bins: &Scales, query: SpatialQuery, matches: &mut Matches) -> Result<()> {
        let (centre, mask) = (project(self.plane, query.point), query.layer_mask);
        match query.region {
            Region::Circle { radius } => match (Circle { centre, radius }) {
                circle if circle.fits_single_precision() => matches.add_inside(bins, circle, mask),
                circle => matches.add_inside(bins, PreciseCircle(circle), mask),
            },
            Region::Box { corner } => {
                let corner = project(self.plane, corner);
                let window = Window { least: centre.min(corner), most: centre.max(corner) };
                matches.add_inside(bins, window, mask)
            }
            Region::TouchedCells { range } => {
                matches.add_inside(bins, TouchedCells::new(centre, range, self.cell_size), mask)
            }
            Region::Nearest { count, radius } => {
                matches.add_nearest(bins, Circle { centre, radius }, count as usize, mask)
            }
        }
    }

    fn sorted_contents(&self) -> Result<RwLockReadGuard<'_, Contents>> {
        let contents = self.contents.read()?;
        if contents.bins.coarse().is_current() {
            return Ok(contents);
        }
        drop(contents);
        let mut contents = self.contents.write()?;
        let Contents { objects, bins, .. } = &mut *contents;
        // Another query may have got here first.
        if !bins.coarse().is_current() {
            bins.sort(objects.all(), self.cell_size)?;
        }
        Ok(RwLockWriteGuard::downgrade(contents))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_follow_the_number_of_objects_and_not_where_they_have_been() -> Result<()> {
        let index = SpatialIndex::new(Plane::Xy, 1.0)?;
        let bin_count =
            || index.sorted_contents().map(|sorted| sorted.bins.coarse().lattice().bin_count());
        let ids: Vec<_> = (0..1024).collect();
        for spacing in [1.0, -7.0, 1e9] {
            let positions: Vec<_> =
                ids.iter().map(|&id| Vec3::splat(id as f32 * spacing)).collect();
            index.set(&ids, &positions, 0)?;
            assert_eq!(bin_count()?, 1024);
        }
        index.remove(&ids[1..])?;
        assert_eq!(bin_count()?, 1);
        Ok(())
    }
}
