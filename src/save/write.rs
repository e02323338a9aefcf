//! Writing a save. Nothing in it depends on the order of edits.

use bytemuck::must_cast;
use serde::Serialize;

use super::container::{Writer, put};
use super::records::{self, Footprint, Head, Object, Rows, Run, to_rows};
use crate::error::Result;
use crate::geometry::{Plane, Point, Rect};
use crate::grid::{Chunk, Grid, Placement, Property, Selection};
use crate::memory::collected;
use crate::storage::{Bitmap, CHUNK, ChunkId, bytes_of};

/// All that belongs to `rect`.
pub(crate) fn save(grid: &Grid, rect: Rect) -> Result<Vec<u8>> {
    let (objects, cells) = (grid.objects_of(rect)?, grid.cells());
    // The walls on the far sides of the box are kept with the cells beyond.
    let mut chunks = collected(cells.within(rect.grown(1)))?;
    chunks.sort_unstable_by_key(|&(id, _)| id);
    let saved = |id, chunk: &Chunk| chunk.registered & Bitmap::of_rect(id, rect);

    let mut writer = Writer::new()?;
    let corners = (!rect.is_empty()).then(|| [rect.min, rect.max].map(pair));
    writer.section(records::HEAD, |bytes| {
        put(bytes, &Head { is_xy: grid.plane() == Plane::Xy, corners })
    })?;
    writer.section(records::CELLS, |bytes| {
        put_bits(bytes, &chunks, |id, chunk| {
            [chunk.registered, chunk.blocked].map(|it| it & saved(id, chunk))
        })
    })?;
    writer.section(records::MARKS, |bytes| {
        put_bits(bytes, &chunks, |id, chunk| {
            [chunk.low, chunk.opaque].map(|it| it & saved(id, chunk))
        })
    })?;
    for (tag, property, default) in records::VALUES {
        let mut stored = chunks.iter().filter(|(_, chunk)| chunk.stores(property));
        writer.section(tag, |bytes| {
            stored.try_for_each(|&(id, chunk)| {
                put_runs(bytes, (id, chunk, saved(id, chunk)), (property, default))
            })
        })?;
    }
    writer.section(records::WALLS, |bytes| {
        put_bits::<4>(bytes, &chunks, |id, chunk| {
            let walls = chunk.walls().among(cells.edges_beside(id, saved));
            std::array::from_fn(|place| walls.bitmaps()[place])
        })
    })?;
    writer.section(records::OBJECTS, |bytes| {
        objects.iter().filter_map(|&id| grid.placement(id)).try_for_each(|it| put_object(bytes, it))
    })?;
    writer.finish()
}

fn pair(Point { x, y }: Point) -> [i32; 2] {
    [x, y]
}

/// A record for each chunk that has a bit set.
fn put_bits<const N: usize>(
    bytes: &mut Vec<u8>,
    chunks: &[(ChunkId, &Chunk)],
    bitmaps: impl Fn(ChunkId, &Chunk) -> [Bitmap; N],
) -> Result<()>
where
    [Rows; N]: Serialize,
{
    let all = chunks.iter().map(|&(id, chunk)| (id, bitmaps(id, chunk)));
    all.filter(|(_, bits)| bits.iter().any(Bitmap::any))
        .try_for_each(|(id, bits)| put(bytes, &(pair(id.key()), bits.map(to_rows))))
}

/// Nothing, if all the `saved` cells of the chunk have the default.
fn put_runs(
    bytes: &mut Vec<u8>,
    (id, chunk, saved): (ChunkId, &Chunk, Bitmap),
    (property, default): (Property, i32),
) -> Result<()> {
    let rows: [_; CHUNK] = std::array::from_fn(|row| {
        let (mut values, is_saved) = (chunk.values(row, property), bytes_of(saved[row]));
        values
            .iter_mut()
            .zip(is_saved)
            .for_each(|(value, is_saved)| *value = if is_saved != 0 { *value } else { default });
        values
    });
    if rows == [[default; CHUNK]; CHUNK] {
        return Ok(());
    }
    put(bytes, &pair(id.key()))?;
    let mut runs = rows.as_flattened().chunk_by(|one, next| one == next);
    runs.try_for_each(|run| put::<Run>(bytes, &(run.len() as u16, run[0])))
}

fn put_object(bytes: &mut Vec<u8>, placement: Placement) -> Result<()> {
    let Placement { id, anchor, yaw, layer, blocks, footprint } = placement;
    let (footprint, offsets) = match footprint {
        Selection::Box(area) => (Footprint::Box(must_cast(area)), &[][..]),
        Selection::Cells(offsets) => (Footprint::Cells(offsets.len() as u32), offsets),
    };
    put(
        bytes,
        &Object { id, anchor: must_cast(anchor), yaw, layer: layer as u8, blocks, footprint },
    )?;
    offsets.iter().try_for_each(|&offset| put::<[i32; 3]>(bytes, &must_cast(offset)))
}
