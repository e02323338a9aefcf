//! Edits of a box, a part of a row at a time. Each pass is a plain loop over slices, which the
//! compiler turns into vector code.

use std::ops::Range;

use super::{CellState, Grid, Layer, Property, Values};
use crate::geometry::{Direction, Point, Rect};

/// The most cells in a run.
const RUN: usize = 512;
/// Narrower boxes are quicker cell by cell.
pub(super) const LEAST_RUN: u64 = 8;

impl Grid {
    /// Writes the part of `rect` that is in the frame, and gives the least box around the changes.
    pub(super) fn write_box(&mut self, rect: Rect, property: Property, values: Values) -> Rect {
        let (inside, mut changed) = (rect.intersection(self.frame.rect()), Rect::EMPTY);
        let same = [values.as_slice().first().copied().unwrap_or(0); RUN];
        for y in inside.min.y..=inside.max.y {
            for x in (inside.min.x..=inside.max.x).step_by(RUN) {
                let (first, length) = (Point::new(x, y), RUN.min((inside.max.x - x) as usize + 1));
                let values = match values {
                    Values::Same(_) => &same[..length],
                    Values::Each(values) => &values[rect.place_of(first)..][..length],
                };
                if let Some(places) = self.write_run(self.frame.site(first), property, values) {
                    let [min, max] = [places.start, places.end - 1]
                        .map(|place| first.moved(Direction::East, place as i32));
                    changed = changed.union(Rect { min, max });
                }
            }
        }
        self.extent.tighten();
        changed
    }

    /// Gives the places from the first change to the last.
    fn write_run(
        &mut self,
        site: Point,
        property: Property,
        values: &[i32],
    ) -> Option<Range<usize>> {
        let first = self.frame.index(site);
        let span = first..first + values.len();
        let states = &self.states.values()[span.clone()];
        match property {
            Property::State | Property::Registered | Property::Blocked => {
                self.write_states(site, property, values)
            }
            Property::Cost => {
                let old = &self.costs.values()[span.clone()];
                differences(old, states, values, |value| value as u32)?;
                self.count_run(span.clone(), -1);
                let states = &self.states.values()[span.clone()];
                let changed = merge(&mut self.costs, first, states, values, |value| value as u32);
                self.count_run(span, 1);
                changed
            }
            Property::Terrain => merge(&mut self.terrains, first, states, values, |it| it as u8),
            Property::Zone => merge(&mut self.zones, first, states, values, |it| it),
            Property::Low => merge(&mut self.low, first, states, values, |it| it == 1),
            Property::Opaque => merge(&mut self.opaque, first, states, values, |it| it == 1),
        }
    }

    fn write_states(
        &mut self,
        site: Point,
        property: Property,
        values: &[i32],
    ) -> Option<Range<usize>> {
        let first = self.frame.index(site);
        let span = first..first + values.len();
        let new = &mut [CellState::Unregistered; RUN][..values.len()];
        let old = &self.states.values()[span.clone()];
        let cells = new.iter_mut().zip(old).zip(values);
        let state = |number: u8| CellState::from_value(number.into());
        match property {
            Property::Registered => {
                cells.for_each(|((new, &old), &it)| *new = state((old as u8).max(1) * it as u8))
            }
            Property::Blocked => cells
                .for_each(|((new, &old), &it)| *new = state((old as u8).min(1) * (it as u8 + 1))),
            _ => cells.for_each(|((new, _), &it)| *new = state(it as u8)),
        }
        let changed = span_where(old.iter().zip(&*new).map(|(old, new)| old != new))?;
        let has_lost_cells = self.extent.replace_run(site, old, new);
        self.count_run(span.clone(), -1);
        self.states.values_mut()[span.clone()].copy_from_slice(new);
        if has_lost_cells {
            let gone = span.clone().zip(&*new).filter(|(_, state)| !state.is_registered());
            gone.for_each(|(index, _)| self.forget(index));
        }
        self.count_run(span, 1);
        Some(changed)
    }

    /// As [`Self::count_open`], for each cell of a run.
    fn count_run(&mut self, span: Range<usize>, change: i32) {
        let states = &self.states.values()[span.clone()];
        let open = states.iter().fold(0, |sum, &state| sum + i16::from(state == CellState::Open));
        self.open = self.open.wrapping_add_signed(change * i32::from(open));
        let costs = self.costs.values().get(span).unwrap_or(&[1]);
        if costs.iter().fold(0, |bits, cost| bits | cost ^ costs[0]) == 0 {
            return self.census.add(costs[0], change * i32::from(open));
        }
        for (&cost, &state) in costs.iter().zip(states) {
            self.census.add(cost, change * i32::from(state == CellState::Open));
        }
    }
}

/// Writes `values` to the registered cells from the index `first` on, and gives what changed.
#[inline]
fn merge<T: Copy + PartialEq>(
    layer: &mut Layer<T>,
    first: usize,
    states: &[CellState],
    values: &[i32],
    convert: impl Fn(i32) -> T + Copy,
) -> Option<Range<usize>> {
    let old = &mut layer.values_mut()[first..first + values.len()];
    let changed = differences(old, states, values, convert)?;
    for ((old, state), &value) in old.iter_mut().zip(states).zip(values) {
        *old = std::hint::select_unpredictable(state.is_registered(), convert(value), *old);
    }
    Some(changed)
}

#[inline]
fn differences<T: Copy + PartialEq>(
    old: &[T],
    states: &[CellState],
    values: &[i32],
    convert: impl Fn(i32) -> T + Copy,
) -> Option<Range<usize>> {
    let cells = old.iter().zip(states).zip(values);
    span_where(
        cells.map(move |((&old, state), &new)| state.is_registered() & (old != convert(new))),
    )
}

/// The places from the first flag that is set to the last.
#[inline]
pub(super) fn span_where(
    flags: impl DoubleEndedIterator<Item = bool> + ExactSizeIterator + Clone,
) -> Option<Range<usize>> {
    // A search that may stop early is not vector code, so it is kept for where it will find one.
    if flags.clone().next() != Some(true) && !flags.clone().fold(false, |any, flag| any | flag) {
        return None;
    }
    Some(flags.clone().position(|flag| flag)?..flags.clone().rposition(|flag| flag)? + 1)
}
