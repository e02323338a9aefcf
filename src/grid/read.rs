//! Reading cells back in bulk.

use super::{CellRef, Chunk, Grid, Points, Property, Selection};
use crate::error::Result;
use crate::geometry::Rect;
use crate::simd::{LEVEL, each, vectorized};
use crate::storage::{CHUNK, ChunkId, Offset, Row};

impl Grid {
    /// Reads one value for each selected cell. An unregistered cell reads as 0.
    pub fn read(&self, cells: Selection, property: Property, values: &mut [i32]) -> Result<()> {
        let points = cells.on(self.plane)?;
        points.check_count(values.len())?;
        match points {
            Points::Listed(cells, plane) => {
                let cells =
                    cells.iter().map(|&cell| self.cells.cell(plane.point(cell))).zip(values);
                // The commonest is spelt out, so that it is compiled with its property folded in.
                match property {
                    Property::State => {
                        cells.for_each(|(cell, value)| *value = cell.value(Property::State))
                    }
                    _ => cells.for_each(|(cell, value)| *value = cell.value(property)),
                }
            }
            Points::Rect(rect) => {
                vectorized!(*LEVEL, _simd => self.read_box(rect, property, values))
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn read_box(&self, rect: Rect, property: Property, values: &mut [i32]) {
        for id in ChunkId::over(rect) {
            let (chunk, part) = (self.cells.chunk(id), id.rect().intersection(rect));
            let [columns, rows] = Offset::spans(part);
            for (row, values) in
                rows.zip(values[rect.place_of(part.min)..].chunks_mut(rect.width() as usize))
            {
                let (values, all) = (&mut values[..columns.len()], chunk.values(row, property));
                match values.as_mut_array() {
                    Some(whole) => *whole = all,
                    None => values.copy_from_slice(&all[columns.clone()]),
                }
            }
        }
    }
}

impl CellRef<'_> {
    #[inline(always)]
    fn value(self, property: Property) -> i32 {
        let Self { chunk, at, .. } = self;
        let value = match property {
            Property::State => return self.state() as i32,
            Property::Registered => 1,
            Property::Blocked => chunk.blocked.get(at).into(),
            Property::Low => chunk.low.get(at).into(),
            Property::Opaque => chunk.opaque.get(at).into(),
            Property::Cost => self.cost() as i32,
            Property::Zone => self.zone(),
            Property::Terrain => chunk.terrains.get(at).into(),
        };
        value * i32::from(self.is_registered())
    }
}

impl Chunk {
    /// [`CellRef::value`] for each cell of a row, as vector code.
    #[inline(always)]
    pub fn values(&self, row: usize, property: Property) -> Row<i32> {
        let bit = |word: u32, column: usize| i32::from(word & 1 << column != 0);
        let (registered, open) = (self.registered[row], self.open(row));
        let values = match property {
            Property::State => each(|x| 2 - bit(open, x)),
            Property::Registered => [1; CHUNK],
            Property::Blocked => each(|x| bit(self.blocked[row], x)),
            Property::Low => each(|x| bit(self.low[row], x)),
            Property::Opaque => each(|x| bit(self.opaque[row], x)),
            Property::Terrain => self.terrains.row(row).map(i32::from),
            Property::Cost => bytemuck::must_cast(self.costs.row(row)),
            Property::Zone => self.zones.row(row),
        };
        each(|x| values[x] & -bit(registered, x))
    }
}
