//! Writing one property to a part of a row of a chunk. One cell is the shortest such part.

use super::{Chunk, Counts, Property};
use crate::error::Result;
use crate::memory::unshare;
use crate::storage::{CHUNK, Layer, Offset, Optional, bits_of, low_bits, set_bits};

/// What writing has done.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Written {
    pub is_changed: bool,
    pub counts: Counts,
    /// The columns that were registered by it, and those that were unregistered.
    pub gained: u32,
    pub lost: u32,
}

impl Chunk {
    /// Allocates all that writing `property` will. `has` tells whether some value that it will be
    /// given passes a test.
    #[inline(always)]
    pub(super) fn reserve(
        &mut self,
        property: Property,
        has: impl Fn(fn(i32) -> bool) -> bool,
    ) -> Result<()> {
        match property {
            Property::State | Property::Registered if has(|value| value == 0) => {
                self.walls.as_mut().map(unshare).transpose()?;
                self.costs.write(false)?;
                self.zones.write(false)?;
                self.terrains.write(false).map(drop)
            }
            Property::Cost => self.costs.write(has(|value| value > 1)).map(drop),
            Property::Zone => self.zones.write(has(|value| value != 1)).map(drop),
            Property::Terrain => self.terrains.write(has(|value| value != 0)).map(drop),
            _ => Ok(()),
        }
    }

    /// Writes `values` from `first` on. It cannot fail after [`Self::reserve`].
    #[inline(always)]
    pub(super) fn write(
        &mut self,
        first: Offset,
        property: Property,
        values: &[i32],
    ) -> Result<Written> {
        let (row, span) = (first.row(), low_bits(values.len()) << first.column());
        let (registered, open) = (self.registered[row], self.open(row));
        let equal = |wanted: i32| where_equal(values, wanted) << first.column();
        let put = |word: &mut u32, mask: u32, bits: u32| {
            std::mem::replace(word, *word & !mask | bits & mask) != *word
        };
        let is_changed = match property {
            Property::State => {
                put(&mut self.registered[row], span, !equal(0))
                    | put(&mut self.blocked[row], span, equal(2))
            }
            Property::Registered => put(&mut self.registered[row], span, equal(1)),
            Property::Blocked => put(&mut self.blocked[row], span & registered, equal(1)),
            Property::Low => put(&mut self.low[row], span & registered, equal(1)),
            Property::Opaque => put(&mut self.opaque[row], span & registered, equal(1)),
            Property::Cost => merge(&mut self.costs, (first, registered), values, |it| it as u32)?,
            Property::Zone => merge(&mut self.zones, (first, registered), values, |it| it)?,
            Property::Terrain => {
                merge(&mut self.terrains, (first, registered), values, |it| it as u8)?
            }
        };
        let (gained, lost) =
            (self.registered[row] & !registered, registered & !self.registered[row]);
        if lost != 0 {
            self.forget(row, lost)?;
        }
        let count = |bits: u32| match values {
            [_] => i32::from(bits & span != 0),
            _ => (bits & span).count_ones() as i32,
        };
        let counts = Counts {
            registered: count(gained) - count(lost),
            open: count(self.open(row)) - count(open),
        };
        Ok(Written { is_changed, counts, gained, lost })
    }

    /// Writes a property that registers nothing to each registered cell.
    pub fn load(&mut self, property: Property, values: &Layer<i32>) -> Result<()> {
        self.reserve(property, |_| true)?;
        (0..CHUNK)
            .try_for_each(|row| self.write(Offset::new(0, row), property, &values.0[row]).map(drop))
    }

    /// Gives some cells of a row the defaults again.
    fn forget(&mut self, row: usize, columns: u32) -> Result<()> {
        for bits in [&mut self.blocked, &mut self.low, &mut self.opaque] {
            bits[row] &= !columns;
        }
        let cells = (Offset::new(0, row), columns);
        merge(&mut self.costs, cells, &[0; CHUNK], |_| 1)?;
        merge(&mut self.zones, cells, &[0; CHUNK], |_| 1)?;
        merge(&mut self.terrains, cells, &[0; CHUNK], |_| 0).map(drop)
    }
}

/// A bit for each value that is `wanted`.
#[inline(always)]
fn where_equal(values: &[i32], wanted: i32) -> u32 {
    match values.try_into() {
        Ok(&row) => bits_of(<[i32; CHUNK]>::map(row, |value| value == wanted)),
        Err(_) => values.iter().rfold(0, |bits, &value| bits << 1 | u32::from(value == wanted)),
    }
}

/// Writes `values` from `first` on to those of `columns`, and tells whether that changed any.
#[inline(always)]
fn merge<T: Copy + PartialEq + From<u8>, const DEFAULT: u8>(
    layer: &mut Optional<T, DEFAULT>,
    (first, columns): (Offset, u32),
    values: &[i32],
    convert: impl Fn(i32) -> T,
) -> Result<bool> {
    let Some(layer) = layer.write(false)? else { return Ok(false) };
    let (old, mut is_changed) = (&mut layer.0[first.row()][first.column()..], false);
    let mut put = |old: &mut T, value: i32| {
        is_changed |= std::mem::replace(old, convert(value)) != convert(value)
    };
    match (<&[i32; CHUNK]>::try_from(values), columns >> first.column() & low_bits(values.len())) {
        // This one is vector code.
        (Ok(row), u32::MAX) => {
            old[..CHUNK].iter_mut().zip(row).for_each(|(old, &value)| put(old, value))
        }
        (_, wanted) => {
            set_bits(wanted).for_each(|place| put(&mut old[place as usize], values[place as usize]))
        }
    }
    Ok(is_changed)
}
