//! Taking a box out of a grid, and putting one in.
//!
//! A box has its cells, the walls beside those of them that are registered, and the objects whose
//! first cell, row by row, lies in it. So boxes that tile a world lose nothing between them, in
//! whatever order they come and go.

use super::selection::Points;
use super::{Chunk, ChunkWalls, Edge, Grid, Heeds, MAX_CELLS, Placement, Property, Values};
use crate::cell::MAX_OVERHANG;
use crate::error::{Error, Misfit, Result};
use crate::geometry::{Cell, Direction, Point, Rect};
use crate::memory::collected;
use crate::storage::{Bitmap, CHUNK, ChunkId, Optional, set_bits};

impl Grid {
    /// The ids of the objects that belong to `rect`, from least to greatest. It refuses a box
    /// whose edge passes through a large object.
    pub fn objects_of(&self, rect: Rect) -> Result<Vec<i32>> {
        let mut ids = self.objects_in(rect)?;
        for placement in ids.iter().filter_map(|&id| self.placement(id)) {
            if !self.points_of(&placement).all(|point| rect.contains(point)) {
                self.check_may_overhang(&placement)?;
            }
        }
        ids.retain(|&id| self.placement(id).is_some_and(|it| rect.contains(self.first_point(&it))));
        Ok(ids)
    }

    /// Unregisters the cells of `rect`, and removes the objects that belong to it.
    pub fn clear(&mut self, rect: Rect) -> Result<()> {
        self.atomically(|grid| grid.take_out(rect))
    }

    fn take_out(&mut self, rect: Rect) -> Result<()> {
        self.remove_objects(&self.objects_of(rect)?)?;
        self.write(Points::Rect(rect), Property::Registered, Values::Same(0))
    }

    /// Replaces what belongs to `rect` with `chunks` and `placements`, which may be anything.
    pub fn paste(
        &mut self,
        rect: Rect,
        chunks: &super::Cells,
        placements: &[Placement],
    ) -> Result<()> {
        self.atomically(|grid| {
            // The walls beside cells outside the box stay, unless the box has its own word on them.
            grid.take_out(rect)?;
            chunks.iter().try_for_each(|(id, chunk)| grid.add_cells(id, chunk))?;
            if grid.counts.registered as u32 > MAX_CELLS {
                return Err(Error::GridTooLarge);
            }
            let ids = chunks
                .iter()
                .flat_map(|(id, _)| [id, id.beside(Direction::East), id.beside(Direction::North)]);
            let mut ids = collected(ids)?;
            ids.sort_unstable();
            ids.dedup();
            for id in ids {
                grid.replace_walls(
                    id,
                    chunks.edges_beside(id, |_, it| it.registered),
                    chunks.chunk(id).walls(),
                )?;
            }
            for placement in placements {
                grid.check_pasted(rect, placement)?;
                grid.add_objects(std::slice::from_ref(placement))?;
            }
            grid.note_change(Heeds::Walking);
            Ok(())
        })
    }

    /// Registers the cells of `source`, where none is registered yet.
    fn add_cells(&mut self, id: ChunkId, source: &Chunk) -> Result<()> {
        if !source.registered.any() {
            return Ok(());
        }
        let chunk = self.add_chunk(id)?;
        let (before, is_alone) = (chunk.counts(), !chunk.registered.any());
        chunk.registered = chunk.registered | source.registered;
        chunk.blocked = chunk.blocked | source.blocked;
        chunk.low = chunk.low | source.low;
        chunk.opaque = chunk.opaque | source.opaque;
        copy(&mut chunk.costs, &source.costs, (source.registered, is_alone))?;
        copy(&mut chunk.zones, &source.zones, (source.registered, is_alone))?;
        copy(&mut chunk.terrains, &source.terrains, (source.registered, is_alone))?;
        let after = chunk.counts();
        self.counts.registered += after.registered - before.registered;
        self.counts.open += after.open - before.open;
        if let Some(bounds) = self.rect.get_mut() {
            *bounds = bounds.union(source.registered.rect(id));
        }
        Ok(())
    }

    /// Gives some `edges` of a chunk the walls that `source` has on them.
    fn replace_walls(
        &mut self,
        id: ChunkId,
        edges: [Bitmap; 2],
        source: &ChunkWalls,
    ) -> Result<()> {
        let (old, added) = (*self.cells.chunk(id).walls(), source.among(edges));
        let kept = old.among(edges.map(|bits| !bits));
        let new = ChunkWalls(
            [0, 1].map(|axis| [0, 1].map(|kind| kept.0[axis][kind] | added.0[axis][kind])),
        );
        let covered = self.cells.chunk(id).covered();
        for ([walking, sight], side) in added.0.into_iter().zip([Direction::West, Direction::South])
        {
            for point in ((walking | sight) & covered).offsets().map(|at| id.point(at)) {
                let [cell, neighbour] =
                    [point.moved(side, 1), point].map(|it| self.plane.cell(it, Cell::default()));
                let edge = Edge { cell, neighbour };
                self.object_across(edge)
                    .map_or(Ok(()), |id| Err(Error::WallCrossesObject { edge, id }))?;
            }
        }
        if new != old {
            *self.walls_mut(id)? = new;
            self.tidy(id)?;
        }
        Ok(())
    }

    /// As a placement is checked, but a small object may overhang the cells that are there.
    fn check_pasted(&self, rect: Rect, placement: &Placement) -> Result<()> {
        let (&Placement { id, anchor, .. }, cells) = (placement, &self.cells);
        let misfit = |misfit| Err(Error::DoesNotFit { id, misfit });
        if self.placement(id).is_some() {
            return Err(Error::RepeatedId(id));
        }
        let is_inside = |point: Point| rect.contains(point) && cells.cell(point).is_registered();
        if !placement.points(self.plane)?.all(|point| point.is_some_and(is_inside)) {
            self.check_may_overhang(placement)?;
            if placement.points(self.plane)?.any(|point| point.is_none())
                || !is_inside(self.first_point(placement))
            {
                return misfit(Misfit::Outside(anchor));
            }
        }
        let mut points = collected(self.points_of(placement))?;
        points.sort_unstable_by_key(|point| point.by_rows());
        self.obstacle_to(placement, &points).map_or(Ok(()), misfit)
    }

    /// The limit keeps a small save from claiming a great many chunks.
    fn check_may_overhang(&self, placement: &Placement) -> Result<()> {
        let mut around = Rect::EMPTY;
        let fits = self.points_of(placement).all(|point| {
            around = around.union(Rect::at(point));
            around.width().max(around.height()) <= MAX_OVERHANG.into()
        });
        if fits { Ok(()) } else { Err(Error::Overhangs(placement.id)) }
    }

    fn first_point(&self, placement: &Placement) -> Point {
        self.points_of(placement).min_by_key(|point| point.by_rows()).unwrap_or_default()
    }
}

/// Copies the values of `cells`. If they are to be the chunk's only ones, the layer is shared.
fn copy<T: Copy + PartialEq + From<u8>, const DEFAULT: u8>(
    to: &mut Optional<T, DEFAULT>,
    from: &Optional<T, DEFAULT>,
    (cells, is_alone): (Bitmap, bool),
) -> Result<()> {
    if is_alone {
        *to = from.clone();
    } else if let Some(from) = from.stored()
        && let Some(to) = to.write(true)?
    {
        for row in 0..CHUNK {
            set_bits(cells[row])
                .for_each(|column| to.0[row][column as usize] = from.0[row][column as usize]);
        }
    }
    Ok(())
}
