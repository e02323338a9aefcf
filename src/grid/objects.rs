//! The objects that stand on a grid, and what they do to its cells and edges.

use super::chunk::Cover;
use super::object_store::Object;
use super::selection::Points;
use super::walls::Walls;
use super::{Chunk, Edge, Grid, Heeds, OBJECT_LAYERS, Placement, Values, WallKind};
use crate::error::{Error, Misfit, Result};
use crate::geometry::{Cell, Direction, Point, Rect};
use crate::memory::{TryGrow, collected, share, unshare};
use crate::storage::{Bitmap, ChunkId, Layer, Offset};

impl Grid {
    pub fn placement(&self, id: i32) -> Option<Placement<'_>> {
        self.objects.get(id).map(Object::placement)
    }

    /// The id of every object, from least to greatest.
    pub fn object_ids(&self) -> Result<Vec<i32>> {
        let mut ids = collected(self.objects.ids())?;
        ids.sort_unstable();
        Ok(ids)
    }

    /// The id of each object that covers a cell of `rect`, from least to greatest.
    pub fn objects_in(&self, rect: Rect) -> Result<Vec<i32>> {
        let mut ids = Vec::new();
        for (id, chunk) in self.cells.within(rect) {
            for cover in chunk.covers() {
                for at in (cover.taken & Bitmap::of_rect(id, rect)).offsets() {
                    if ids.last() != Some(&cover.ids[at]) {
                        ids.try_push(cover.ids[at])?;
                    }
                }
            }
        }
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    /// The objects on a point, from the lowest layer up.
    #[inline]
    pub fn objects_at(&self, point: Point) -> impl Iterator<Item = i32> {
        let cell = self.cells.cell(point);
        cell.chunk.covers().filter(move |it| it.taken.get(cell.at)).map(move |it| it.ids[cell.at])
    }

    /// The object that a wall on `edge` would cross; of several, the one on the lowest layer.
    #[inline]
    pub fn object_across(&self, edge: Edge) -> Option<i32> {
        let [near, far] = [edge.cell, edge.neighbour].map(|cell| self.plane.point(cell));
        self.objects_at(near).find(|&id| self.objects_at(far).any(|other| other == id))
    }

    /// The first object or wall in the way of one that would cover `points`, which run row by row.
    pub fn obstacle_to(&self, placement: &Placement, points: &[Point]) -> Option<Misfit> {
        let (cells, named) = (&self.cells, |point| self.plane.cell(point, placement.anchor));
        let mut walled = None;
        for cell in points.iter().map(|&point| cells.cell(point)) {
            if let Some(other) = cell.chunk.object(cell.at, placement.layer) {
                return Some(Misfit::Taken(named(cell.point), other));
            }
            // Two sides are enough, as the other cell of an inner edge is covered too.
            let is_parted = |side| {
                cells.wall(cell, side) != WallKind::None
                    && points
                        .binary_search_by_key(&cell.point.moved(side, 1).by_rows(), |it| {
                            it.by_rows()
                        })
                        .is_ok()
            };
            if walled.is_none()
                && cells.walls(cell) != Walls::default()
                && (is_parted(Direction::East) || is_parted(Direction::North))
            {
                walled = Some(Misfit::CrossesWall(named(cell.point)));
            }
        }
        walled
    }

    /// Refuses an edit that would unregister a cell from under an object.
    pub(super) fn check_objects_keep_cells(&self, points: Points, values: Values) -> Result<()> {
        if self.objects.is_empty() || !values.as_slice().contains(&0) {
            return Ok(());
        }
        let refusal = |point: Point, place: usize| {
            let id = self.objects_at(point).next()?;
            let cell = self.plane.cell(point, Cell::default());
            (values.at(place) == 0 && self.cells.cell(point).is_registered())
                .then_some(Error::Covered { cell, id })
        };
        let first = match points {
            Points::Listed(..) => {
                points.iter().zip(0..).find_map(|(point, place)| refusal(point, place))
            }
            Points::Rect(rect) => self.cells.within(rect).find_map(|(id, chunk)| {
                let mut covered = (chunk.covered() & Bitmap::of_rect(id, rect)).offsets();
                covered.find_map(|at| refusal(id.point(at), rect.place_of(id.point(at))))
            }),
        };
        first.map_or(Ok(()), Err)
    }

    /// Adds objects that are known to fit: all of them, or none if memory runs out.
    pub fn add_objects(&mut self, placements: &[Placement]) -> Result<()> {
        for (count, placement) in placements.iter().enumerate() {
            let added = self
                .reserve_cover(placement)
                .and_then(|()| self.objects.insert(Object::new(placement)?));
            if let Err(error) = added {
                // Nothing shares what was just written, so this allocates nothing.
                placements[..count]
                    .iter()
                    .try_for_each(|it| self.objects.remove(it.id).map(drop))?;
                placements[..=count].iter().try_for_each(|it| self.tidy_cover(it))?;
                return Err(error);
            }
        }
        placements.iter().try_for_each(|placement| self.write_object(placement, true))
    }

    /// Removes the objects with any of these ids, or none if memory runs out, and tells how many.
    pub fn remove_objects(&mut self, ids: &[i32]) -> Result<usize> {
        for &id in ids {
            if let Some(object) = self.objects.get(id).cloned() {
                self.objects.reserve_removal(id)?;
                self.reserve_cover(&object.placement())?;
            }
        }
        let mut count = 0;
        for &id in ids {
            if self.objects.get(id).is_some()
                && let Some(object) = self.objects.remove(id)?
            {
                self.write_object(&object.placement(), false)?;
                self.tidy_cover(&object.placement())?;
                count += 1;
            }
        }
        Ok(count)
    }

    /// The points of a placement that has been checked.
    pub(super) fn points_of<'a>(
        &self,
        placement: &'a Placement,
    ) -> impl Iterator<Item = Point> + use<'a> {
        placement.points(self.plane).expect("it was checked before it was added").flatten()
    }

    /// The chunks under a placement. Some may come again, but not twice running.
    fn chunks_of<'a>(&self, placement: &'a Placement) -> impl Iterator<Item = ChunkId> + use<'a> {
        let mut last = None;
        self.points_of(placement).map(ChunkId::of).filter(move |&id| last.replace(id) != Some(id))
    }

    fn reserve_cover(&mut self, placement: &Placement) -> Result<()> {
        self.chunks_of(placement)
            .try_for_each(|id| self.add_chunk(id)?.cover_mut(placement.layer).map(drop))
    }

    /// Drops what holds nothing any more.
    fn tidy_cover(&mut self, placement: &Placement) -> Result<()> {
        for id in self.chunks_of(placement) {
            let (layer, covers) = (placement.layer as usize, self.cells.chunk(id).covers.as_ref());
            if covers.is_some_and(|all| all[layer].as_ref().is_some_and(|it| !it.taken.any())) {
                let covers = &mut self.add_chunk(id)?.covers;
                covers
                    .as_mut()
                    .map(unshare)
                    .transpose()?
                    .into_iter()
                    .for_each(|all| all[layer] = None);
                covers.take_if(|all| all.iter().all(Option::is_none));
            }
            if self.cells.get(id).is_some_and(Chunk::is_empty) {
                self.cells.replace(id, None)?;
            }
        }
        Ok(())
    }

    fn write_object(&mut self, placement: &Placement, stands: bool) -> Result<()> {
        for point in self.points_of(placement) {
            let (chunk, at) = (self.add_chunk(ChunkId::of(point))?, Offset::of(point));
            let cover = chunk.cover_mut(placement.layer)?;
            cover.taken.set(at, stands);
            cover.blocking.set(at, stands && placement.blocks);
            cover.ids[at] = placement.id;
            let is_obstructed = chunk.covers().any(|cover| cover.blocking.get(at));
            let was_open = chunk.open(at.row());
            chunk.obstructed.set(at, is_obstructed);
            let gain = chunk.open(at.row()).cmp(&was_open) as i32;
            if gain != 0 {
                self.counts.open += gain;
                self.note_change(Heeds::Walking);
            }
        }
        Ok(())
    }
}

impl Chunk {
    fn cover_mut(&mut self, layer: u32) -> Result<&mut Cover> {
        let is_new = self.covers.as_ref().is_none_or(|all| all[layer as usize].is_none());
        let empty = || {
            share(Cover { taken: Bitmap::EMPTY, blocking: Bitmap::EMPTY, ids: Layer::filled(0) })
        };
        let new = is_new.then(empty).transpose()?;
        let covers = match &mut self.covers {
            Some(covers) => covers,
            none => none.insert(share([const { None }; OBJECT_LAYERS as usize])?),
        };
        let cover = &mut unshare(covers)?[layer as usize];
        unshare(cover.get_or_insert_with(|| new.expect("one was made")))
    }
}
