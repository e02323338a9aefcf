//! All that movement reads about a cell, as one value, for grids that are derived from others.

use super::{CellState, Extent, Grid, Walls};
use crate::error::Result;
use crate::geometry::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub state: CellState,
    pub walls: Walls,
    pub cost: u32,
    pub zone: i32,
}

impl Default for Spot {
    fn default() -> Self {
        Self { state: CellState::Unregistered, walls: Walls::default(), cost: 1, zone: 1 }
    }
}

impl Grid {
    #[inline]
    pub fn spot(&self, index: usize) -> Spot {
        Spot {
            state: self.states.get(index),
            walls: self.walls.get(index),
            cost: self.costs.get(index),
            zone: self.zones.get(index),
        }
    }

    /// Gets ready for spots that take only their state from `source`, starting afresh if its frame
    /// has changed.
    pub fn make_room_for_states(&mut self, source: &Self, has_own_costs: bool) -> Result<()> {
        let frame = source.frame;
        if self.frame != frame {
            let extent = Extent::default().reframed(frame, frame)?;
            *self = Self { frame, extent, ..Self::new(source.plane) };
        }
        self.states.allocate(frame)?;
        if has_own_costs {
            self.costs.allocate(frame)?;
        }
        Ok(())
    }

    /// As [`Self::make_room_for_states`], for spots that take all that `source` has.
    pub fn make_room_as(&mut self, source: &Self, has_own_costs: bool) -> Result<()> {
        let frame = source.frame;
        self.make_room_for_states(source, has_own_costs || source.costs.is_allocated())?;
        if source.zones.is_allocated() {
            self.zones.allocate(frame)?;
        }
        if source.walls.is_allocated() {
            self.walls.allocate(frame)?;
        }
        Ok(())
    }

    /// Writes a row of spots from the site `first` on, and records what that changes.
    pub fn write_spots(&mut self, first: Point, spots: &[Spot]) -> Result<()> {
        self.census.admit(spots.iter().map(|spot| spot.cost))?;
        let mut changed = Rect::EMPTY;
        for (&spot, site) in spots.iter().zip((first.x..).map(|x| Point::new(x, first.y))) {
            let index = self.frame.index(site);
            let old = self.spot(index);
            if old == spot {
                continue;
            }
            match [old, spot].map(|spot| spot.state != CellState::Unregistered) {
                [false, true] => self.extent.add(site),
                [true, false] => self.extent.remove(site),
                _ => {}
            }
            self.count_open(index, -1);
            self.states.set(index, spot.state);
            self.walls.set(index, spot.walls);
            self.costs.set(index, spot.cost);
            self.zones.set(index, spot.zone);
            self.count_open(index, 1);
            changed =
                changed.union(Rect::at(self.frame.point(self.frame.all_sites().nearest(site))));
        }
        self.changes.add(changed);
        Ok(())
    }
}
