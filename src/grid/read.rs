//! Reading cells back in bulk.

use super::{CellState, Grid, Layer, Points, Property, Selection};
use crate::error::Result;
use crate::geometry::{Point, Rect};

impl Grid {
    /// Reads one value for each selected cell. An unregistered cell reads as 0.
    pub fn read(&self, cells: Selection, property: Property, values: &mut [i32]) -> Result<()> {
        let points = cells.on(self.plane)?;
        points.check_count(values.len())?;
        if !matches!(points, Points::Rect(rect) if self.frame.rect().intersection(rect) == rect) {
            values.fill(0);
        }
        match property {
            Property::State => self.read_layer(points, &self.states, |it| it as i32, values),
            Property::Blocked if !self.has_objects() => {
                self.read_layer(points, &self.states, |it| it as i32 - 1, values);
            }
            Property::Cost => self.read_layer(points, &self.costs, |it| it as i32, values),
            Property::Terrain => self.read_layer(points, &self.terrains, i32::from, values),
            Property::Zone => self.read_layer(points, &self.zones, |it| it, values),
            Property::Low => self.read_layer(points, &self.low, i32::from, values),
            Property::Opaque => self.read_layer(points, &self.opaque, i32::from, values),
            Property::Blocked | Property::Registered => {
                points.for_each_in(self.frame.rect(), |point, place| {
                    values[place] = self.value(self.frame.index(self.frame.site(point)), property);
                });
            }
        }
        Ok(())
    }

    #[inline]
    fn read_layer<T: Copy + PartialEq>(
        &self,
        points: Points,
        layer: &Layer<T>,
        convert: impl Fn(T) -> i32,
        values: &mut [i32],
    ) {
        let (frame, states) = (self.frame, self.states.values());
        let value = |state: CellState, stored| convert(stored) & -i32::from(state.is_registered());
        let rect = match points {
            Points::Rect(rect) if layer.is_allocated() => rect,
            _ => {
                return points.for_each_in(frame.rect(), |point, place| {
                    let index = frame.index(frame.site(point));
                    values[place] = value(states[index], layer.get(index));
                });
            }
        };
        let inside @ Rect { min, max } = rect.intersection(frame.rect());
        for (y, span) in (min.y..=max.y).zip(frame.spans(frame.sites(inside))) {
            let row = values[rect.place_of(Point::new(min.x, y))..].iter_mut();
            for ((read, &state), &stored) in
                row.zip(&states[span.clone()]).zip(&layer.values()[span])
            {
                *read = value(state, stored);
            }
        }
    }

    #[inline]
    pub(super) fn value(&self, index: usize, property: Property) -> i32 {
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
