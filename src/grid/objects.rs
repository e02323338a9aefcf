//! The objects that stand on a grid, and what they do to its cells and edges.
//!
//! `Grid::states` holds what a walker meets, so nothing that searches needs to know of objects.
//! The state that the game gave a cell is set aside while an object blocks it.

use rustc_hash::FxHashMap;

use super::selection::Points;
use super::{CellState, Edge, Frame, Grid, Layer, OBJECT_LAYERS, Placement, Selection, Values};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Cell, Point, Rect};
use crate::memory::{TryGrow, copied};

/// A placement that owns its list of offsets.
#[derive(Debug)]
struct Object {
    /// Its footprint holds only where there are no `offsets`.
    placement: Placement<'static>,
    offsets: Vec<Cell>,
}

impl Object {
    fn new(placement: &Placement) -> Result<Self> {
        let (area, offsets) = match placement.footprint {
            Selection::Box(area) => (area, Vec::new()),
            Selection::Cells(offsets) => (Bounds::default(), copied(offsets)?),
        };
        let &Placement { id, anchor, yaw, layer, blocks, .. } = placement;
        let placement = Placement { id, footprint: area.into(), anchor, yaw, layer, blocks };
        Ok(Self { placement, offsets })
    }

    fn placement(&self) -> Placement<'_> {
        match self.offsets.as_slice() {
            [] => self.placement,
            offsets => Placement { footprint: offsets.into(), ..self.placement },
        }
    }
}

/// What stands on one cell, as a bit for each layer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cover {
    taken: u16,
    blocking: u16,
    /// The cell's own state, while `blocking` has a bit.
    beneath: CellState,
}

/// Which objects stand on each cell. Arrays keep a look-up's cost apart from the object count.
#[derive(Debug)]
pub(super) struct Occupancy {
    covers: Layer<Cover>,
    /// An id means something only where the cover has its layer's bit.
    ids: [Layer<i32>; OBJECT_LAYERS as usize],
}

impl Occupancy {
    pub fn new() -> Self {
        Self { covers: Layer::new(Cover::default()), ids: std::array::from_fn(|_| Layer::new(0)) }
    }

    pub fn reframed(&self, from: Frame, to: Frame, kept: Rect) -> Result<Self> {
        let mut copy = Self { covers: self.covers.reframed(from, to, kept)?, ..Self::new() };
        for (new, old) in copy.ids.iter_mut().zip(&self.ids) {
            *new = old.reframed(from, to, kept)?;
        }
        Ok(copy)
    }
}

/// Every object, by id.
#[derive(Debug, Default)]
pub(super) struct Objects(FxHashMap<i32, Object>);

impl Grid {
    pub(super) fn has_objects(&self) -> bool {
        !self.objects.0.is_empty()
    }

    pub fn placement(&self, id: i32) -> Option<Placement<'_>> {
        self.objects.0.get(&id).map(Object::placement)
    }

    /// The id of every object, from least to greatest.
    pub fn object_ids(&self) -> Result<Vec<i32>> {
        let mut ids = Vec::new();
        ids.try_reserve_exact(self.objects.0.len())?;
        ids.extend(self.objects.0.keys());
        ids.sort_unstable();
        Ok(ids)
    }

    #[inline]
    pub fn object_on(&self, index: usize, layer: u32) -> Option<i32> {
        let is_taken = self.occupancy.covers.get(index).taken >> layer & 1 != 0;
        is_taken.then(|| self.occupancy.ids[layer as usize].get(index))
    }

    /// The objects on a point, from the lowest layer up.
    pub fn objects_at(&self, point: Point) -> impl Iterator<Item = i32> {
        let covered = |&index: &usize| self.occupancy.covers.get(index).taken != 0;
        self.frame.locate(point).filter(covered).into_iter().flat_map(move |index| {
            (0..OBJECT_LAYERS).filter_map(move |layer| self.object_on(index, layer))
        })
    }

    /// The object that a wall on `edge` would cross; of several, the one on the lowest layer.
    pub fn object_across(&self, edge: Edge) -> Option<i32> {
        let [near, far] = [edge.cell, edge.neighbour].map(|cell| self.plane.point(cell));
        self.objects_at(near).find(|&id| self.objects_at(far).any(|other| other == id))
    }

    /// The state that the game gave a cell, whatever stands on it.
    #[inline]
    pub fn own_state(&self, index: usize) -> CellState {
        match self.occupancy.covers.get(index) {
            Cover { blocking: 0, .. } => self.states.get(index),
            cover => cover.beneath,
        }
    }

    #[inline]
    pub(super) fn set_own_state(&mut self, index: usize, state: CellState) {
        match self.occupancy.covers.get(index) {
            Cover { blocking: 0, .. } => self.states.set(index, state),
            cover => self.occupancy.covers.set(index, Cover { beneath: state, ..cover }),
        }
    }

    /// Refuses an edit that would unregister a cell from under an object.
    pub(super) fn check_objects_keep_cells(&self, points: Points, values: Values) -> Result<()> {
        let mut refusal = None;
        if self.has_objects() && values.as_slice().contains(&0) {
            points.for_each_in(self.frame.rect(), |point, place| {
                if refusal.is_none() && values.at(place) == 0 {
                    let cell = self.plane.cell(point, Cell::default());
                    refusal = self.objects_at(point).next().map(|id| Error::Covered { cell, id });
                }
            });
        }
        refusal.map_or(Ok(()), Err)
    }

    /// Adds objects that are known to fit: all of them, or none if memory runs out.
    pub fn add_objects(&mut self, placements: &[Placement]) -> Result<()> {
        let mut objects = Vec::new();
        for placement in placements {
            objects.try_push(Object::new(placement)?)?;
            self.occupancy.covers.allocate(self.frame)?;
            self.occupancy.ids[placement.layer as usize].allocate(self.frame)?;
        }
        self.objects.0.try_reserve(objects.len())?;
        for object in objects {
            self.write_object(&object.placement(), true);
            self.objects.0.insert(object.placement.id, object);
        }
        Ok(())
    }

    /// Tells whether there was such an object.
    pub fn remove_object(&mut self, id: i32) -> bool {
        let removed = self.objects.0.remove(&id);
        removed.inspect(|object| self.write_object(&object.placement(), false)).is_some()
    }

    fn write_object(&mut self, placement: &Placement, stands: bool) {
        let bit = 1 << placement.layer;
        let with = |bits: u16, is_set: bool| if is_set { bits | bit } else { bits & !bit };
        let points = placement.points(self.plane).expect("it was checked before it was added");
        for point in points.flatten() {
            let index = self.frame.index(self.frame.site(point));
            let (old, beneath) = (self.occupancy.covers.get(index), self.own_state(index));
            let blocking = with(old.blocking, stands && placement.blocks);
            self.occupancy
                .covers
                .set(index, Cover { taken: with(old.taken, stands), blocking, beneath });
            self.occupancy.ids[placement.layer as usize].set(index, placement.id);

            let state = if blocking == 0 { beneath } else { CellState::Blocked };
            if state != self.states.get(index) {
                self.count_open(index, -1);
                self.states.set(index, state);
                self.count_open(index, 1);
                self.changes.add(Rect::at(point));
            }
        }
    }
}
