//! What the game has said about its cells. Edits record where they changed something.

mod census;
mod changes;
mod cost_counts;
mod edit;
mod extent;
mod frame;
mod layer;
mod objects;
mod placement;
mod property;
mod read;
mod runs;
mod selection;
mod spot;
#[cfg(test)]
mod tests;
mod walls;

use census::Census;
pub(crate) use changes::Changes;
use extent::Extent;
pub(crate) use frame::Frame;
pub(crate) use layer::Layer;
use objects::{Objects, Occupancy};
pub(crate) use placement::check_layer;
pub use placement::{OBJECT_LAYERS, Placement};
pub use property::{CellState, MAX_COST, Property, TERRAIN_KINDS};
pub use selection::Selection;
pub(crate) use selection::{Points, Values};
pub(crate) use spot::Spot;
pub use walls::WallKind;
pub(crate) use walls::Walls;

pub use crate::cell::{Edge, MAX_CELLS, MAX_SIDE};
use crate::geometry::{Bounds, Plane, Point, Rect, common_divisor};

/// How much a grid holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridSummary {
    /// The least box around the registered cells; all zero if there are none.
    pub bounds: Bounds,
    /// The number of open cells.
    pub open: u32,
    /// The number of blocked cells.
    pub blocked: u32,
}

#[derive(Debug)]
pub(crate) struct Grid {
    plane: Plane,
    frame: Frame,
    states: Layer<CellState>,
    costs: Layer<u32>,
    zones: Layer<i32>,
    terrains: Layer<u8>,
    low: Layer<bool>,
    opaque: Layer<bool>,
    walls: Layer<Walls>,
    objects: Objects,
    occupancy: Occupancy,
    extent: Extent,
    open: u32,
    census: Census,
    /// What edits have changed, until the owner passes it on.
    pub changes: Changes,
    /// The same for edits that only sight needs to know of.
    pub sight_changes: Changes,
}

impl Grid {
    pub fn new(plane: Plane) -> Self {
        Self {
            plane,
            frame: Frame::default(),
            states: Layer::new(CellState::Unregistered),
            costs: Layer::new(1),
            zones: Layer::new(1),
            terrains: Layer::new(0),
            low: Layer::new(false),
            opaque: Layer::new(false),
            walls: Layer::new(Walls::default()),
            objects: Objects::default(),
            occupancy: Occupancy::new(),
            extent: Extent::default(),
            open: 0,
            census: Census::new(),
            changes: Changes::default(),
            sight_changes: Changes::default(),
        }
    }

    pub fn plane(&self) -> Plane {
        self.plane
    }

    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The least rectangle around the registered cells.
    pub fn rect(&self) -> Rect {
        self.extent.rect(self.frame)
    }

    /// The sites of [`Self::rect`].
    #[inline]
    pub fn sites(&self) -> Rect {
        self.extent.sites()
    }

    /// Whether any cell of [`Self::rect`] is unregistered.
    pub fn has_holes(&self) -> bool {
        self.sites().area() != self.extent.count().into()
    }

    pub fn summary(&self) -> GridSummary {
        let blocked = self.extent.count() - self.open;
        GridSummary { bounds: self.rect().bounds(self.plane), open: self.open, blocked }
    }

    pub fn open_count(&self) -> u32 {
        self.open
    }

    pub fn states(&self) -> &Layer<CellState> {
        &self.states
    }

    pub fn costs(&self) -> &Layer<u32> {
        &self.costs
    }

    #[inline(always)]
    pub fn cost(&self, index: usize) -> u32 {
        self.costs.get(index)
    }

    #[inline]
    pub fn terrain(&self, index: usize) -> u8 {
        self.terrains.get(index)
    }

    pub fn walls(&self) -> &Layer<Walls> {
        &self.walls
    }

    pub fn zones(&self) -> &Layer<i32> {
        &self.zones
    }

    /// Whether the cell at `index` bounds rooms. An object never does, so furniture splits none.
    #[inline]
    pub fn is_tall(&self, index: usize) -> bool {
        (self.own_state(index) == CellState::Blocked) & !self.low.get(index)
    }

    /// Whether sight stops at the cell at `index`. Here a blocking object counts.
    #[inline]
    pub fn stops_sight(&self, index: usize) -> bool {
        (self.states.get(index) == CellState::Blocked) & !self.low.get(index)
            | self.opaque.get(index)
    }

    pub fn state(&self, point: Point) -> CellState {
        self.frame.locate(point).map_or(CellState::Unregistered, |index| self.states.get(index))
    }

    /// The cost of the cheapest open cell.
    pub fn least_cost(&self) -> u32 {
        self.census.least().unwrap_or(1)
    }

    /// The cost of the dearest open cell.
    pub fn greatest_cost(&self) -> u32 {
        self.census.greatest().unwrap_or(1)
    }

    /// The greatest number that divides the cost of every open cell.
    pub fn common_cost(&self) -> u32 {
        self.census.costs().map(u64::from).fold(self.least_cost().into(), common_divisor) as u32
    }

    /// Gives `note` rectangles that hold every registered cell, and leave out wide empty spaces.
    pub fn cover(&self, mut note: impl FnMut(Rect)) {
        const SIDE: i32 = 32;
        let (frame, sites) = (self.frame, self.sites());
        if sites.area() <= 2 * u64::from(self.extent.count()) {
            return note(self.rect());
        }
        for y in (sites.min.y..=sites.max.y).step_by(SIDE as usize) {
            for x in (sites.min.x..=sites.max.x).step_by(SIDE as usize) {
                let min = Point::new(x, y);
                let max = sites.nearest(Point::new(x + SIDE - 1, y + SIDE - 1));
                if self.has_any(Rect { min, max }, CellState::is_registered) {
                    note(Rect { min: frame.point(min), max: frame.point(max) });
                }
            }
        }
    }

    /// Whether one of `sites` has a state that is `wanted`.
    #[inline]
    pub fn has_any(&self, sites: Rect, wanted: impl Fn(CellState) -> bool) -> bool {
        let mut rows = self.frame.spans(sites).map(|span| &self.states.values()[span]);
        rows.any(|row| row.iter().fold(false, |any, &state| any | wanted(state)))
    }
}
