//! The bulk forms of questions about one cell.

use super::{NavGrid, Navigator};
use crate::building::Room;
use crate::error::Result;
use crate::geometry::Cell;
use crate::grid::{Selection, check_layer};
use crate::query;

impl Navigator {
    /// Writes the legal steps out of each cell. From the lowest bit up they are +x, +z, -x and -z,
    /// and then the diagonal between each of those and the next. On the XY plane, read y for z.
    pub fn read_steps(&self, cells: &[Cell], steps: &mut [u32]) -> Result<()> {
        self.query(|context, _| {
            Selection::Cells(cells).on(context.plane())?.check_count(steps.len())?;
            for (steps, &cell) in steps.iter_mut().zip(cells) {
                *steps = context.moves(context.point(cell)).0.into();
            }
            Ok(())
        })
    }

    /// Moves each cell to its [`Self::nearest_open`], and tells whether each has one.
    pub fn move_to_nearest_open(&self, cells: &mut [Cell]) -> Result<bool> {
        self.query(|context, _| {
            for cell in cells {
                let Some(open) = query::nearest_open(context, *cell)? else { return Ok(false) };
                *cell = open;
            }
            Ok(true)
        })
    }
}

impl NavGrid {
    /// Tells `report` the [`Self::object_at`] each cell, with its place among them.
    pub fn read_objects(
        &self,
        cells: &[Cell],
        layer: u32,
        mut report: impl FnMut(usize, Option<i32>),
    ) -> Result<()> {
        check_layer(layer)?;
        self.world.read(cells.len() as u64, |grid| {
            for (place, &cell) in cells.iter().enumerate() {
                let cell = grid.cells().cell(grid.plane().point(cell));
                report(place, cell.chunk.object(cell.at, layer));
            }
            Ok(())
        })
    }

    /// Tells `report` about the room at each cell, with its place among them.
    pub fn describe_rooms(
        &self,
        cells: &[Cell],
        mut report: impl FnMut(usize, Room),
    ) -> Result<()> {
        let rooms = self.world.rooms.get(&self.world)?;
        for (place, &cell) in cells.iter().enumerate() {
            report(place, rooms.room_at(cell)?);
        }
        Ok(())
    }
}
