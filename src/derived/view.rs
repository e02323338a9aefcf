//! A chunk as an agent meets it, with a cell for each of its anchors. Every search then treats it
//! as a plain agent, and runs as fast.

use std::ops::Range;

use bytemuck::Zeroable;

use super::window::{SPAN, Window};
use crate::agent::{CellData, Fit};
use crate::error::Result;
use crate::geometry::{Body, Direction, Moves, Point, Rect};
use crate::grid::{Cells, Chunk, Costs};
use crate::memory::resize;
use crate::simd::each;
use crate::storage::{CHUNK, CHUNK_CELLS, ChunkId, Offset, bytes_of};

/// Some rows of a chunk, and the ring around them.
#[derive(Debug, Zeroable)]
pub(super) struct View {
    /// 1 or 0.
    pub open: Window<u8>,
    /// As [`CellData::walls`]. Each of these three is filled in only if its flag is set.
    pub walls: Window<Moves>,
    pub zones: Window<i32>,
    pub costs: Window<u32>,
    pub has_walls: bool,
    pub has_zones: bool,
    pub has_costs: bool,
}

impl View {
    /// For an agent that meets the grid as it is.
    #[inline(always)]
    pub fn read(&mut self, cells: &Cells, id: ChunkId, rows: &Range<usize>) {
        let around = cells.chunks_around(id);
        let any = |has: fn(&Chunk) -> bool| around.as_flattened().iter().any(|chunk| has(chunk));
        self.has_walls = any(|chunk| chunk.walls.is_some());
        self.has_zones = any(|chunk| chunk.zones.stored().is_some());
        self.has_costs = any(|chunk| chunk.costs.stored().is_some());
        self.open.gather(
            &around,
            rows,
            #[inline(always)]
            |chunk, row| bytes_of(chunk.open(row)),
        );
        if self.has_walls {
            self.walls.gather(
                &around,
                rows,
                #[inline(always)]
                |chunk, row| {
                    let [[west, _], [south, _]] = &chunk.walls().0;
                    let (west, south) = (bytes_of(west[row]), bytes_of(south[row]));
                    each(|x| {
                        Moves::of(Direction::West).when(west[x] != 0)
                            | Moves::of(Direction::South).when(south[x] != 0)
                    })
                },
            );
        }
        if self.has_zones {
            self.zones.gather(
                &around,
                rows,
                #[inline(always)]
                |chunk, row| chunk.zones.row(row),
            );
            for (open, zones) in
                self.open.0.iter_mut().zip(&self.zones.0).take(rows.end + 2).skip(rows.start)
            {
                open.iter_mut().zip(zones).for_each(|(open, &zone)| *open &= u8::from(zone > 0));
            }
        }
        if self.has_costs {
            self.costs.gather(
                &around,
                rows,
                #[inline(always)]
                |chunk, row| chunk.costs.row(row),
            );
        }
    }

    /// For any other, from a band that holds these rows.
    pub fn read_band(&mut self, band: &Band, id: ChunkId, rows: &Range<usize>) {
        let (corner, mut found) = (id.corner(), [false; 3]);
        for line in rows.start..rows.end + 2 {
            let first = corner.plus(-1, line as i32 - 1);
            for (x, cell) in band.row(first)[..SPAN].iter().enumerate() {
                let (cost, zone) = if cell.is_open { (cell.cost, cell.zone) } else { (1, 1) };
                (self.open.0[line][x], self.walls.0[line][x]) = (cell.is_open.into(), cell.walls);
                (self.costs.0[line][x], self.zones.0[line][x]) = (cost, zone);
                found =
                    [found[0] | cell.walls.any(), found[1] | (zone != 1), found[2] | (cost != 1)];
            }
        }
        [self.has_walls, self.has_zones, self.has_costs] = found;
    }

    /// Writes the costs of some rows that were read from a band.
    pub fn write_costs(&self, rows: Range<usize>, costs: &mut Costs) -> Result<()> {
        if let Some(layer) = costs.write(self.has_costs)? {
            rows.for_each(|row| layer.0[row] = *self.costs.row(row, Point::default()));
        }
        Ok(())
    }
}

/// The anchors of a rectangle, for an agent that is large, has terrain costs or sees only open cells.
#[derive(Debug, Default)]
pub(super) struct Band {
    first: Point,
    width: usize,
    anchors: Vec<CellData>,
}

impl Band {
    /// Chunks with the same key share a band. Its sides are about the body's, or most of its cells
    /// would be there only for the anchors on its edges.
    pub fn key(body: Body, id: ChunkId) -> (i32, i32) {
        let shift = |side: i32| (side as u32).div_ceil(CHUNK as u32 / 2).ilog2();
        (id.key().y >> shift(body.height), id.key().x >> shift(body.width))
    }

    /// Becomes that of the rows that `parts` has of each of its chunks, and of the rings around them.
    pub fn fill(&mut self, cells: &Cells, fit: &Fit, parts: Rect) -> Result<()> {
        let columns = ChunkId::of(parts.min).rect().union(ChunkId::of(parts.max).rect());
        // The band of a body that has more cells than the grid need not hold it.
        let fits = fit.body.at(Point::default()).area() <= (cells.len() * CHUNK_CELLS) as u64;
        let Body { width, height } = if fits { fit.body } else { Body::ONE_CELL };
        let rows = parts.height() as usize + 1 + height as usize;
        self.first = Point::new(columns.min.x, parts.min.y).plus(-1, -1);
        self.width = columns.width() as usize + 1 + width as usize;
        self.anchors.clear();
        resize(&mut self.anchors, self.width * rows)?;
        if !fits {
            return Ok(());
        }
        for (row, y) in self.anchors.chunks_mut(self.width).zip(parts.min.y as i64 - 1..) {
            // In 64 bits, as the band may pass the ends of the plane.
            let (mut x, mut rest) = (i64::from(columns.min.x) - 1, &mut *row);
            while let Some(run) = rest
                .split_off_mut(..rest.len().min(CHUNK - x as usize % CHUNK))
                .filter(|it| !it.is_empty())
            {
                if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
                    let mut cell = cells.cell(Point::new(x, y));
                    for data in run.iter_mut() {
                        *data = fit.cell(cell);
                        cell.at = Offset::moved(cell.at, Direction::East, 1);
                    }
                }
                x += run.len() as i64;
            }
            join_runs(row, 1, width as usize, Direction::East);
        }
        join_runs(&mut self.anchors, self.width, height as usize, Direction::North);
        Ok(())
    }

    fn row(&self, first: Point) -> &[CellData] {
        let (x, y) = (first.x.wrapping_sub(self.first.x), first.y.wrapping_sub(self.first.y));
        &self.anchors[y as usize * self.width + x as usize..]
    }
}

/// Turns each cell into the run of `length` that begins with it, `stride` apart, by joining runs
/// that double in length. Runs that pass the end are cut short.
fn join_runs(cells: &mut [CellData], stride: usize, length: usize, side: Direction) {
    let mut done = 1;
    while done < length {
        let gain = done.min(length - done);
        for (place, next) in (gain * stride..cells.len()).enumerate() {
            cells[place] = cells[place].joined(cells[next], side);
        }
        done += gain;
    }
}
