//! Edits of cells. One that fails changes nothing: most check and allocate before they write.

use once_cell::sync::OnceCell;

use super::selection::Points;
use super::write::Written;
use super::{Chunk, Counts, Grid, Heeds, MAX_CELLS, Property, Selection, Values};
use crate::cell::MAX_CHUNKS;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Point, Rect};
use crate::memory::{TryGrow, collected, unshare, zeroed};
use crate::storage::{CHUNK, ChunkId, Offset};

impl Grid {
    pub fn edit(&mut self, cells: Selection, property: Property, values: Values) -> Result<()> {
        let points = cells.on(self.plane)?;
        if let Values::Each(values) = values {
            points.check_count(values.len())?;
        }
        self.check_values(points, property, values)?;
        if property.registers() {
            self.check_objects_keep_cells(points, values)?;
        }
        self.write(points, property, values)
    }

    /// As [`Self::edit`], for values that are known to be good. It heeds no object.
    pub(super) fn write(
        &mut self,
        points: Points,
        property: Property,
        values: Values,
    ) -> Result<()> {
        let room = u64::from(MAX_CELLS) - self.counts.registered as u64;
        if !property.registers() || points.len() <= room || matches!(values, Values::Same(0)) {
            return self.write_unchecked(points, property, values);
        }
        if let (Points::Rect(rect), Values::Same(_)) = (points, values)
            && (rect.area() > MAX_CELLS.into() || ChunkId::count_over(rect) > MAX_CHUNKS.into())
        {
            return Err(Error::GridTooLarge);
        }
        self.atomically(|grid| {
            grid.write_unchecked(points, property, values)?;
            if grid.counts.registered as u32 > MAX_CELLS {
                Err(Error::GridTooLarge)
            } else {
                Ok(())
            }
        })
    }

    fn write_unchecked(
        &mut self,
        points: Points,
        property: Property,
        values: Values,
    ) -> Result<()> {
        let mut untidy = Vec::new();
        let written = match (points, property) {
            (Points::Rect(rect), _) => self.write_box(rect, property, values, &mut untidy),
            (Points::Listed(cells, _), Property::Blocked) => self.block_list(cells, values),
            (Points::Listed(cells, _), _) => self.write_list(cells, property, values, &mut untidy),
        };
        untidy.into_iter().try_for_each(|id| self.tidy(id))?;
        if written? {
            self.note_change(if property == Property::Opaque {
                Heeds::All
            } else {
                Heeds::Walking
            });
        }
        Ok(())
    }

    /// As [`Self::write_list`], in one pass, for the commonest edit. If a cell is refused, the flags
    /// before it are flipped back, which allocates nothing.
    fn block_list(&mut self, cells: &[Cell], values: Values) -> Result<bool> {
        // Nothing can fail after the last cell, so one alone needs no record.
        let (mut flips, mut is_changed) = (zeroed(cells.len().saturating_sub(1))?, false);
        for (place, &cell) in cells.iter().enumerate() {
            match self.block(cell, values, place) {
                Ok(is_flipped) => {
                    is_changed |= is_flipped;
                    flips.get_mut(place).into_iter().for_each(|flip| *flip = is_flipped);
                }
                Err(error) => {
                    for place in (0..place).rev().filter(|&place| flips[place]) {
                        self.block(cells[place], Values::Same(1 - values.at(place)), 0)?;
                    }
                    return Err(error);
                }
            }
        }
        Ok(is_changed)
    }

    #[inline(always)]
    fn block(&mut self, cell: Cell, values: Values, place: usize) -> Result<bool> {
        let point = self.plane.point(cell);
        let (at, chunk) = (Offset::of(point), self.cells.get_mut(ChunkId::of(point))?);
        let Some(chunk) = chunk.filter(|chunk| chunk.registered.get(at)) else {
            return values
                .spares_unregistered(place)
                .then_some(false)
                .ok_or(Error::Unregistered(cell));
        };
        let written = chunk.write(at, Property::Blocked, &[values.at(place)])?;
        Ok(count((&mut self.counts, &mut self.rect), point, Property::Blocked, written))
    }

    /// Tells whether that changed anything.
    fn write_list(
        &mut self,
        cells: &[Cell],
        property: Property,
        values: Values,
        untidy: &mut Vec<ChunkId>,
    ) -> Result<bool> {
        let plane = self.plane;
        for (place, &cell) in cells.iter().enumerate() {
            let (point, value) = (plane.point(cell), values.at(place));
            let chunk = self.reserve(ChunkId::of(point), property, |test| test(value), untidy)?;
            let is_registered = chunk.is_some_and(|chunk| chunk.registered.get(Offset::of(point)));
            if !(is_registered || property.registers() || values.spares_unregistered(place)) {
                return Err(Error::Unregistered(cell));
            }
        }
        let mut is_changed = false;
        for (place, &cell) in cells.iter().enumerate() {
            let point = plane.point(cell);
            if let Some(chunk) = self.cells.get_mut(ChunkId::of(point))? {
                let written = chunk.write(Offset::of(point), property, &[values.at(place)])?;
                is_changed |= count((&mut self.counts, &mut self.rect), point, property, written);
            }
        }
        Ok(is_changed)
    }

    /// Tells whether that changed anything.
    fn write_box(
        &mut self,
        rect: Rect,
        property: Property,
        values: Values,
        untidy: &mut Vec<ChunkId>,
    ) -> Result<bool> {
        let ids = match values {
            _ if !property.registers() || matches!(values, Values::Same(0)) => {
                collected(self.cells.within(rect).map(|(id, _)| id))?
            }
            Values::Same(_) if ChunkId::count_over(rect) > MAX_CHUNKS.into() => {
                return Err(Error::GridTooLarge);
            }
            _ => collected(ChunkId::over(rect))?,
        };
        let same = [values.as_slice().first().copied().unwrap_or(0); CHUNK];
        let rows_of = |id: ChunkId| {
            let (part, same) = (id.rect().intersection(rect), &same);
            (part.min.y..=part.max.y).map(move |y| {
                let (first, length) = (Point::new(part.min.x, y), part.width() as usize);
                match values {
                    Values::Same(_) => (first, &same[..length]),
                    Values::Each(values) => (first, &values[rect.place_of(first)..][..length]),
                }
            })
        };
        for &id in &ids {
            let has = |test: fn(i32) -> bool| match values {
                Values::Same(value) => test(value),
                Values::Each(_) => {
                    rows_of(id).any(|(_, row)| row.iter().fold(false, |any, &it| any | test(it)))
                }
            };
            self.reserve(id, property, has, untidy)?;
        }
        let mut is_changed = false;
        for id in ids {
            let Some(chunk) = self.cells.get_mut(id)? else { continue };
            for (first, row) in rows_of(id) {
                let written = chunk.write(Offset::of(first), property, row)?;
                is_changed |= count((&mut self.counts, &mut self.rect), first, property, written);
            }
        }
        Ok(is_changed)
    }

    /// Allocates all that writing to a chunk will, and lists those that may be left empty or with
    /// lone walls. `has` is as for [`Chunk::reserve`].
    #[inline(always)]
    fn reserve(
        &mut self,
        id: ChunkId,
        property: Property,
        has: impl Fn(fn(i32) -> bool) -> bool,
        untidy: &mut Vec<ChunkId>,
    ) -> Result<Option<&mut Chunk>> {
        if property.registers() {
            let is_missing = self.cells.get(id).is_none();
            if is_missing && has(|value| value != 0) {
                untidy.try_push(id)?;
                self.add_chunk(id)?;
            } else if !is_missing && has(|value| value == 0) && untidy.last() != Some(&id) {
                // These two keep the walls on its far sides.
                for next in [id.beside(Direction::East), id.beside(Direction::North)] {
                    if self.cells.chunk(next).walls.is_some() {
                        self.cells
                            .get_mut(next)?
                            .and_then(|it| it.walls.as_mut())
                            .map(unshare)
                            .transpose()?;
                        untidy.try_push(next)?;
                    }
                }
                untidy.try_push(id)?;
            }
        }
        let Some(chunk) = self.cells.get_mut(id)? else { return Ok(None) };
        chunk.reserve(property, has).map(|()| Some(chunk))
    }

    /// A chunk to write, which is added if it is missing and the grid has room.
    pub(super) fn add_chunk(&mut self, id: ChunkId) -> Result<&mut Chunk> {
        if self.cells.len() >= MAX_CHUNKS as usize && self.cells.get(id).is_none() {
            return Err(Error::GridTooLarge);
        }
        self.cells.get_or_add(id, Chunk::empty)
    }

    /// Drops a chunk's lone walls, and the chunk if it then holds nothing.
    pub(super) fn tidy(&mut self, id: ChunkId) -> Result<()> {
        self.drop_lone_walls(id)?;
        if self.cells.get(id).is_some_and(Chunk::is_empty) {
            self.cells.replace(id, None)?;
        }
        Ok(())
    }

    /// An unregistered cell reads as 0, so a load may give it that, whatever the property's range.
    #[inline]
    fn check_values(&self, points: Points, property: Property, values: Values) -> Result<()> {
        let values = match (property.check(values.as_slice()), values) {
            (Err(_), Values::Each(values)) => values,
            (checked, _) => return checked,
        };
        for run in values.split(|&value| value == 0) {
            property.check(run)?;
        }
        let is_misplaced = |(point, &value)| value == 0 && self.cells.cell(point).is_registered();
        if points.iter().zip(values).any(is_misplaced) { property.check(&[0]) } else { Ok(()) }
    }
}

/// Keeps the counts and the bounds in step with a write to the row of `first`, and tells
/// whether it changed anything.
#[inline(always)]
fn count(
    (all, bounds): (&mut Counts, &mut OnceCell<Rect>),
    first: Point,
    property: Property,
    written: Written,
) -> bool {
    let Written { is_changed, counts, gained, lost } = written;
    *all += counts;
    if property.registers()
        && gained | lost != 0
        && let Some(rect) = bounds.get_mut()
    {
        let point =
            |column: u32| Point::new(ChunkId::of(first).corner().x + column as i32, first.y);
        let span = |bits: u32| Rect { min: point(bits.trailing_zeros()), max: point(bits.ilog2()) };
        if gained != 0 {
            *rect = rect.union(span(gained));
        }
        if lost != 0
            && Direction::SIDES
                .into_iter()
                .any(|side| !rect.edge(side).intersection(span(lost)).is_empty())
        {
            bounds.take();
        }
    }
    is_changed
}
