//! Edits. Each checks and allocates first, so that what it then writes cannot fail.

use super::runs::{LEAST_RUN, span_where};
use super::selection::Points;
use super::{CellState, Grid, Property, Selection, Values};
use crate::error::{Error, Result};
use crate::geometry::{Point, Rect};

impl Grid {
    pub fn edit(&mut self, cells: Selection, property: Property, values: Values) -> Result<()> {
        let points = cells.on(self.plane)?;
        if let Values::Each(values) = values {
            points.check_count(values.len())?;
        }
        self.check_values(points, property, values)?;
        if property.registers() {
            self.check_objects_keep_cells(points, values)?;
            self.make_room(registered_by(points, values))?;
        } else {
            self.check_registered(points, values)?;
        }
        self.allocate(property, values)?;

        let is_state = property.registers() || property == Property::Blocked;
        if let Points::Rect(rect) = points
            && rect.width() >= LEAST_RUN
            && !(is_state && self.has_objects())
        {
            let changed = self.write_box(rect, property, values);
            self.finish(changed, property);
            return Ok(());
        }
        // The commonest is spelt out, so that it is compiled with its property folded in.
        match property {
            Property::Blocked => self.write_each(points, Property::Blocked, values),
            _ => self.write_each(points, property, values),
        }
        Ok(())
    }

    #[inline(always)]
    fn write_each(&mut self, points: Points, property: Property, values: Values) {
        let frame = self.frame;
        match points {
            Points::Listed(cells, plane) => {
                for (place, point) in cells.iter().map(|&cell| plane.point(cell)).enumerate() {
                    if frame.rect().contains(point)
                        && self.write(frame.site(point), property, values.at(place))
                    {
                        self.finish(Rect::at(point), property);
                    }
                }
            }
            Points::Rect(rect) => {
                let mut changed = Rect::EMPTY;
                for point in rect.intersection(frame.rect()).points() {
                    if self.write(frame.site(point), property, values.at(rect.place_of(point))) {
                        changed = changed.union(Rect::at(point));
                    }
                }
                self.finish(changed, property);
            }
        }
    }

    /// Records a change. A box is written whole first, so that its order decides no wall's fate.
    #[inline(always)]
    fn finish(&mut self, changed: Rect, property: Property) {
        if property.registers() && self.walls.is_allocated() {
            for index in self.frame.spans(self.frame.sites(changed)).flatten() {
                if self.states.get(index) == CellState::Unregistered {
                    self.drop_lone_walls(index);
                }
            }
        }
        match property {
            Property::Opaque => self.sight_changes.add(changed),
            _ => self.changes.add(changed),
        }
    }

    /// An unregistered cell reads as 0, so a load may give it that, whatever the property's range.
    #[inline]
    fn check_values(&self, points: Points, property: Property, values: Values) -> Result<()> {
        let values = match (property.check(values.as_slice()), values) {
            (Err(_), Values::Each(values)) => values,
            (checked, _) => return checked,
        };
        for run in values.split(|&value| value == 0) {
            property.check(run)?;
        }
        let mut is_misplaced = false;
        points.for_each_in(self.rect(), |point, place| {
            is_misplaced |= values[place] == 0 && self.state(point).is_registered();
        });
        if is_misplaced { property.check(&[0]) } else { Ok(()) }
    }

    /// Refuses an unregistered cell by name, unless a load gives it the 0 that it reads as.
    fn check_registered(&self, points: Points, values: Values) -> Result<()> {
        let Points::Listed(cells, plane) = points else { return Ok(()) };
        let is_refused = |&(place, &cell): &(usize, &_)| {
            self.state(plane.point(cell)) == CellState::Unregistered
                && !matches!(values, Values::Each(values) if values[place] == 0)
        };
        let refused = cells.iter().enumerate().find(is_refused);
        refused.map_or(Ok(()), |(_, &cell)| Err(Error::Unregistered(cell)))
    }

    fn make_room(&mut self, added: Rect) -> Result<()> {
        if added.is_empty() {
            return Ok(());
        }
        let (old, kept) = (self.frame, self.rect());
        // Even where the frame has room, this refuses a span past the limits.
        let new = old.grown_for(kept.union(added))?;
        if old.rect().intersection(added) == added {
            return Ok(());
        }
        let mut states = self.states.reframed(old, new, kept)?;
        states.allocate(new)?;
        let costs = self.costs.reframed(old, new, kept)?;
        let terrains = self.terrains.reframed(old, new, kept)?;
        let zones = self.zones.reframed(old, new, kept)?;
        let low = self.low.reframed(old, new, kept)?;
        let opaque = self.opaque.reframed(old, new, kept)?;
        let walls = self.walls.reframed(old, new, kept)?;
        let occupancy = self.occupancy.reframed(old, new, kept)?;
        self.extent = self.extent.reframed(old, new)?;
        (self.frame, self.states, self.costs, self.zones) = (new, states, costs, zones);
        self.low = low;
        self.opaque = opaque;
        self.walls = walls;
        self.terrains = terrains;
        self.occupancy = occupancy;
        Ok(())
    }

    fn allocate(&mut self, property: Property, values: Values) -> Result<()> {
        match property {
            Property::State | Property::Registered | Property::Blocked => Ok(()),
            Property::Cost => {
                self.census.admit(values.as_slice().iter().map(|&cost| cost as u32))?;
                self.costs.allocate(self.frame)
            }
            Property::Terrain => self.terrains.allocate(self.frame),
            Property::Zone => self.zones.allocate(self.frame),
            Property::Low => self.low.allocate(self.frame),
            Property::Opaque => self.opaque.allocate(self.frame),
        }
    }

    /// Writes one value, and tells whether that changed anything.
    #[inline(always)]
    fn write(&mut self, site: Point, property: Property, value: i32) -> bool {
        let index = self.frame.index(site);
        let was_registered = self.states.get(index) != CellState::Unregistered;
        let old = match property {
            Property::State => self.own_state(index) as i32,
            _ => self.value(index, property),
        };
        if old == value || !(was_registered || property.registers()) {
            return false;
        }
        self.count_open(index, -1);
        match property {
            Property::State | Property::Registered => {
                self.set_own_state(index, CellState::from_value(value));
                if value == 0 {
                    self.extent.remove(site);
                    self.forget(index);
                } else if !was_registered {
                    self.extent.add(site);
                }
            }
            Property::Blocked => self.set_own_state(index, CellState::from_value(value + 1)),
            Property::Cost => self.costs.set(index, value as u32),
            Property::Terrain => self.terrains.set(index, value as u8),
            Property::Zone => self.zones.set(index, value),
            Property::Low => self.low.set(index, value == 1),
            Property::Opaque => self.opaque.set(index, value == 1),
        }
        self.count_open(index, 1);
        true
    }

    /// Gives a cell the defaults again, but for its state.
    pub(super) fn forget(&mut self, index: usize) {
        self.costs.reset(index);
        self.terrains.reset(index);
        self.zones.reset(index);
        self.low.reset(index);
        self.opaque.reset(index);
    }

    /// Adds a cell to the counts of open cells, or takes it from them, if it is open.
    #[inline]
    pub(super) fn count_open(&mut self, index: usize, change: i32) {
        let change = change * i32::from(self.states.get(index) == CellState::Open);
        self.open = self.open.wrapping_add_signed(change);
        self.census.add(self.cost(index), change);
    }
}

/// The least rectangle around the cells that get a state other than unregistered.
fn registered_by(points: Points, values: Values) -> Rect {
    const PLANE: Rect = Rect { min: Rect::EMPTY.max, max: Rect::EMPTY.min };
    match (points, values) {
        (_, Values::Same(0)) => Rect::EMPTY,
        (Points::Rect(rect), Values::Same(_)) => rect,
        (Points::Rect(rect), Values::Each(values)) if !rect.is_empty() => {
            let rows = values.chunks(rect.width() as usize).zip(rect.min.y..=rect.max.y);
            let spans = rows.filter_map(|(row, y)| {
                let places = span_where(row.iter().map(|&value| value != 0))?;
                let at = |place: usize| Point::new(rect.min.x + place as i32, y);
                Some(Rect { min: at(places.start), max: at(places.end - 1) })
            });
            spans.fold(Rect::EMPTY, Rect::union)
        }
        _ => {
            let mut around = Rect::EMPTY;
            points.for_each_in(PLANE, |point, place| {
                if values.at(place) != 0 {
                    around = around.union(Rect::at(point));
                }
            });
            around
        }
    }
}
