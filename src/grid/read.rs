//! Reading cells back in bulk.

use std::array::from_fn;

use super::{CellRef, Chunk, Grid, Points, Property, Selection};
use crate::error::Result;
use crate::geometry::Point;
use crate::storage::{ChunkId, Offset, Row, bytes_of};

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
                for id in ChunkId::over(rect) {
                    let (chunk, part) = (self.cells.chunk(id), id.rect().intersection(rect));
                    let [columns, rows] = Offset::spans(part);
                    for (row, y) in rows.zip(part.min.y..=part.max.y) {
                        let values = &mut values[rect.place_of(Point::new(part.min.x, y))..]
                            [..columns.len()];
                        match values.as_mut_array() {
                            Some(whole) => *whole = chunk.values(row, property),
                            None => values
                                .copy_from_slice(&chunk.values(row, property)[columns.clone()]),
                        }
                    }
                }
            }
        }
        Ok(())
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
        let registered = bytes_of(self.registered[row]);
        let kept =
            |values: Row<i32>| from_fn(|column| values[column] & -i32::from(registered[column]));
        let bytes = match property {
            Property::State => {
                let open = bytes_of(self.open(row));
                from_fn(|column| 2 * registered[column] - open[column])
            }
            Property::Registered => registered,
            Property::Blocked => bytes_of(self.blocked[row]),
            Property::Low => bytes_of(self.low[row]),
            Property::Opaque => bytes_of(self.opaque[row]),
            Property::Terrain => self.terrains.row(row),
            Property::Cost => return kept(bytemuck::must_cast(self.costs.row(row))),
            Property::Zone => return kept(self.zones.row(row)),
        };
        from_fn(|column| bytes[column].into())
    }
}
