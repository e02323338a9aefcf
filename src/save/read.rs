//! Reading a save, which may be any bytes at all. It takes memory only for what is really there.

use bytemuck::must_cast;

use super::container::{Reader, malformed, take};
use super::records::{self, Bits, Footprint, Head, Object, Rows, Run, from_rows};
use crate::cell::MAX_CHUNKS;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Plane, Point, Rect};
use crate::grid::{
    Cells, Chunk, ChunkWalls, Grid, MAX_CELLS, OBJECT_LAYERS, Placement, Property, Selection,
};
use crate::memory::{TryGrow, collected, share};
use crate::storage::{Bitmap, CHUNK_CELLS, ChunkId, Layer};

/// The most bytes of a chunk's column and row, of a bitmap, and of a run.
const KEY: usize = 10;
const BITMAP: usize = CHUNK_CELLS / 8;
const RUN: usize = 7;

/// The content of a save.
#[derive(Default)]
pub(crate) struct Saved {
    pub plane: Plane,
    rect: Rect,
    cells: Cells,
    objects: Vec<Object>,
    /// Those of all the objects, one after another.
    offsets: Vec<Cell>,
}

impl Saved {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let (mut reader, mut saved, mut heads) = (Reader::new(bytes)?, Self::default(), 0);
        reader.section((records::HEAD, 64), |bytes| {
            heads += 1;
            saved.read_head(take(bytes)?)
        })?;
        if heads != 1 {
            return Err(malformed("it does not begin with one head"));
        }
        let mut count = 0;
        reader.section((records::CELLS, MAX_CHUNKS as usize * (KEY + 2 * BITMAP)), |bytes| {
            count += saved.read_cells(take(bytes)?)?;
            if count > MAX_CELLS { Err(Error::GridTooLarge) } else { Ok(()) }
        })?;
        let chunks = saved.cells.len();
        reader.section((records::MARKS, chunks * (KEY + 2 * BITMAP)), |bytes| {
            saved.read_marks(take(bytes)?)
        })?;
        for (tag, property, _) in records::VALUES {
            reader.section((tag, chunks * (KEY + CHUNK_CELLS * RUN)), |bytes| {
                saved.read_runs(bytes, property)
            })?;
        }
        reader.section((records::WALLS, 3 * chunks * (KEY + 4 * BITMAP)), |bytes| {
            saved.read_walls(take(bytes)?)
        })?;
        reader.section((records::OBJECTS, usize::MAX), |bytes| saved.read_object(bytes, count))?;
        reader.finish().map(|()| saved)
    }

    /// Replaces what belongs to its box in `grid`.
    pub fn paste(&self, grid: &mut Grid) -> Result<()> {
        if grid.plane() != self.plane {
            return Err(Error::Invalid("the save and the grid lie on different planes"));
        }
        let mut offsets = &self.offsets[..];
        let placements = collected(self.objects.iter().map(|object| {
            let &Object { id, anchor, yaw, layer, blocks, .. } = object;
            let footprint = match object.footprint {
                Footprint::Box(area) => Selection::Box(must_cast(area)),
                Footprint::Cells(count) => {
                    Selection::Cells(offsets.split_off(..count as usize).unwrap_or_default())
                }
            };
            Placement { id, footprint, anchor: must_cast(anchor), yaw, layer: layer.into(), blocks }
        }))?;
        grid.paste(self.rect, &self.cells, &placements)
    }

    fn read_head(&mut self, Head { is_xy, corners }: Head) -> Result<()> {
        self.plane = if is_xy { Plane::Xy } else { Plane::Xz };
        let Some([min, max]) = corners.map(|corners| corners.map(|[x, y]| Point::new(x, y))) else {
            return Ok(());
        };
        self.rect = Rect { min, max };
        if min.x > max.x || min.y > max.y {
            Err(malformed("its box is inside out"))
        } else {
            Ok(())
        }
    }

    /// Gives the number of cells.
    fn read_cells(&mut self, (key, bits): Bits<[Rows; 2]>) -> Result<u32> {
        let (id, [registered, blocked]) = (chunk_id(key)?, bits.map(from_rows));
        check_among(registered, Bitmap::of_rect(id, self.rect))?;
        check_among(blocked, registered)?;
        match self.cells.replace(id, Some(share(Chunk::with_cells(registered, blocked))?))? {
            Some(_) => Err(malformed("a chunk comes twice")),
            None if self.cells.len() > MAX_CHUNKS as usize => Err(Error::GridTooLarge),
            None => Ok(registered.count()),
        }
    }

    fn read_marks(&mut self, (key, bits): Bits<[Rows; 2]>) -> Result<()> {
        let chunk = self.chunk(key)?;
        [chunk.low, chunk.opaque] = bits.map(from_rows);
        check_among(chunk.low | chunk.opaque, chunk.registered)
    }

    fn read_runs(&mut self, bytes: &mut &[u8], property: Property) -> Result<()> {
        let (chunk, mut values) = (self.chunk(take(bytes)?)?, Layer::filled(0));
        let mut rest = values.0.as_flattened_mut();
        while !rest.is_empty() {
            let (length, value): Run = take(bytes)?;
            let run = rest.split_off_mut(..length.into()).filter(|run| !run.is_empty());
            run.ok_or(malformed("the runs of a chunk do not add up"))?.fill(value);
        }
        property
            .check(values.0.as_flattened())
            .map_err(|_| malformed("a cost or a terrain is out of range"))?;
        chunk.load(property, &values)
    }

    fn read_walls(&mut self, (key, bits): Bits<[[Rows; 2]; 2]>) -> Result<()> {
        let (id, walls) = (chunk_id(key)?, ChunkWalls(bits.map(|axis| axis.map(from_rows))));
        let mut edges = self.cells.edges_beside(id, |_, chunk| chunk.registered);
        // No edge lies past the ends of the plane.
        if id.corner().x == i32::MIN {
            edges[0] = Bitmap::from_rows(|row| edges[0][row] & !1);
        }
        if id.corner().y == i32::MIN {
            edges[1][0] = 0;
        }
        if walls.among(edges) != walls {
            return Err(malformed("a wall has no cell beside it"));
        }
        self.cells.get_or_add(id, Chunk::empty)?.walls = Some(share(walls)?);
        Ok(())
    }

    fn read_object(&mut self, bytes: &mut &[u8], cells: u32) -> Result<()> {
        let object: Object = take(bytes)?;
        if self.objects.last().is_some_and(|last| last.id >= object.id)
            || self.objects.len() >= OBJECT_LAYERS as usize * cells as usize
        {
            return Err(malformed("the objects are out of order, or too many for the cells"));
        }
        if let Footprint::Cells(count) = object.footprint {
            if count > MAX_CELLS || count as usize > bytes.len() / 3 {
                return Err(malformed("a footprint claims more cells than it can have"));
            }
            (0..count)
                .try_for_each(|_| self.offsets.try_push(must_cast(take::<[i32; 3]>(bytes)?)))?;
        }
        self.objects.try_push(object)
    }

    fn chunk(&mut self, key: [i32; 2]) -> Result<&mut Chunk> {
        self.cells
            .get_mut(chunk_id(key)?)?
            .ok_or(malformed("it describes a chunk that has no cells"))
    }
}

fn chunk_id([x, y]: [i32; 2]) -> Result<ChunkId> {
    let id = ChunkId::from_key(Point::new(x, y));
    if ChunkId::of(id.corner()) == id {
        Ok(id)
    } else {
        Err(malformed("a chunk lies off the plane"))
    }
}

fn check_among(cells: Bitmap, allowed: Bitmap) -> Result<()> {
    if (cells & !allowed).any() {
        Err(malformed("it describes a cell that it does not hold"))
    } else {
        Ok(())
    }
}
