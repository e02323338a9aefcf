//! What the game has said about its cells. Edits record where they changed something.

mod changes;
mod cost_counts;
mod edit;
mod extent;
mod frame;
mod layer;
mod objects;
mod placement;
mod property;
mod selection;
mod spot;
mod walls;

pub(crate) use changes::Changes;
use cost_counts::CostCounts;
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
use crate::error::Result;
use crate::geometry::{Bounds, Plane, Point, Rect};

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
    dear: CostCounts,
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
            dear: CostCounts::default(),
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
        self.own_state(index) == CellState::Blocked && !self.low.get(index)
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
        self.dear.least().filter(|_| self.dear.total() == self.open).unwrap_or(1)
    }

    /// The cost of the dearest open cell.
    pub fn greatest_cost(&self) -> u32 {
        self.dear.greatest().unwrap_or(1)
    }

    /// The greatest number that divides the cost of every open cell.
    pub fn common_cost(&self) -> u32 {
        let divisor = |mut a: u32, mut b: u32| {
            while b > 0 {
                (a, b) = (b, a % b);
            }
            a
        };
        self.dear.costs().fold(self.least_cost(), divisor)
    }

    /// Reads one value for each selected cell. An unregistered cell reads as 0.
    pub fn read(&self, cells: Selection, property: Property, values: &mut [i32]) -> Result<()> {
        let points = cells.on(self.plane)?;
        points.check_count(values.len())?;
        values.fill(0);
        points.for_each_in(self.frame.rect(), |point, place| {
            values[place] = self.value(self.frame.index(self.frame.site(point)), property);
        });
        Ok(())
    }

    #[inline]
    fn value(&self, index: usize, property: Property) -> i32 {
        match (property, self.states.get(index)) {
            (_, CellState::Unregistered) => 0,
            (Property::State, state) => state as i32,
            (Property::Registered, _) => 1,
            (Property::Blocked, _) => (self.own_state(index) == CellState::Blocked).into(),
            (Property::Cost, _) => self.costs.get(index) as i32,
            (Property::Terrain, _) => self.terrains.get(index).into(),
            (Property::Zone, _) => self.zones.get(index),
            (Property::Low, _) => self.low.get(index).into(),
            (Property::Opaque, _) => self.opaque.get(index).into(),
        }
    }
}
