//! A bit for each cell of a chunk, and turning bits into bytes and back.

use std::ops::{BitAnd, BitOr, BitXor, Index, IndexMut, Not};

use bytemuck::must_cast;
use wide::u8x16;

use super::{CHUNK, ChunkId, Offset, Row};
use crate::geometry::{Direction, Rect};

/// A word for each row, whose bit `n` is the cell in column `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bitmap(pub [u32; CHUNK]);

impl Bitmap {
    pub const EMPTY: Self = Self([0; CHUNK]);

    #[inline(always)]
    pub fn from_rows(row: impl Fn(usize) -> u32) -> Self {
        let mut rows = Self::EMPTY;
        for (number, word) in rows.0.iter_mut().enumerate() {
            *word = row(number);
        }
        rows
    }

    /// The cells of a chunk that lie in `rect`.
    pub fn of_rect(id: ChunkId, rect: Rect) -> Self {
        let (mut bits, part) = (Self::EMPTY, id.rect().intersection(rect));
        if !part.is_empty() {
            let [columns, rows] = Offset::spans(part);
            bits.0[rows].fill(low_bits(columns.len()) << columns.start);
        }
        bits
    }

    #[inline(always)]
    pub fn get(&self, at: Offset) -> bool {
        self.0[at.row()] >> at.column() & 1 != 0
    }

    #[inline(always)]
    pub fn set(&mut self, at: Offset, is_set: bool) {
        let word = &mut self.0[at.row()];
        *word = *word & !(1 << at.column()) | u32::from(is_set) << at.column();
    }

    #[inline]
    pub fn any(&self) -> bool {
        self.columns() != 0
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Its cells, row by row.
    pub fn offsets(self) -> impl Iterator<Item = Offset> {
        (0..CHUNK)
            .flat_map(move |row| set_bits(self[row]).map(move |it| Offset::new(it as usize, row)))
    }

    /// The least rectangle around its cells, as they lie in the chunk `id`.
    pub fn rect(&self, id: ChunkId) -> Rect {
        let (columns, rows) = (self.columns(), bits_of(self.0.map(|word| word != 0)));
        let point =
            |end: fn(u32) -> u32| id.point(Offset::new(end(columns) as usize, end(rows) as usize));
        if rows == 0 {
            Rect::EMPTY
        } else {
            Rect { min: point(u32::trailing_zeros), max: point(u32::ilog2) }
        }
    }

    /// For each cell, the bit of its neighbour on one side, given the chunk that lies `beyond` that.
    #[inline]
    pub fn toward(&self, side: Direction, beyond: &Self) -> Self {
        const LAST: usize = CHUNK - 1;
        match side {
            Direction::East => Self::from_rows(|row| self[row] >> 1 | beyond[row] << LAST),
            Direction::West => Self::from_rows(|row| self[row] << 1 | beyond[row] >> LAST),
            Direction::North => {
                Self::from_rows(|row| if row < LAST { self[row + 1] } else { beyond[0] })
            }
            _ => Self::from_rows(|row| if row > 0 { self[row - 1] } else { beyond[LAST] }),
        }
    }

    #[inline]
    fn columns(&self) -> u32 {
        self.0.iter().fold(0, |all, word| all | word)
    }
}

impl Index<usize> for Bitmap {
    type Output = u32;

    #[inline(always)]
    fn index(&self, row: usize) -> &u32 {
        &self.0[row % CHUNK]
    }
}

impl IndexMut<usize> for Bitmap {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut u32 {
        &mut self.0[row % CHUNK]
    }
}

macro_rules! row_by_row {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Bitmap {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_rows(|row| self[row].$method(other[row]))
            }
        }
    )*};
}
row_by_row!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Bitmap {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_rows(|row| !self[row])
    }
}

/// A word with its lowest `count` bits set, or all of them.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> u32 {
    ((1_u64 << count.min(CHUNK)) - 1) as u32
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub(crate) fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = u32> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A bit for each flag.
#[inline(always)]
pub(crate) fn bits_of(flags: Row<bool>) -> u32 {
    let halves: [u8x16; 2] = must_cast::<Row<u8>, _>(flags.map(u8::from));
    let clear = |half: u8x16| half.simd_eq(u8x16::splat(0)).to_bitmask();
    !(clear(halves[0]) | clear(halves[1]) << 16)
}

/// 1 for each bit that is set, and 0 for the others.
#[inline(always)]
pub(crate) fn bytes_of(bits: u32) -> Row<u8> {
    static SPREAD: [[u8; 8]; 256] = {
        let (mut spread, mut place) = ([[0; 8]; 256], 0);
        while place < 256 * 8 {
            spread[place / 8][place % 8] = ((place / 8) >> (place % 8) & 1) as u8;
            place += 1;
        }
        spread
    };
    let part = |shift: u32| SPREAD[usize::from((bits >> shift) as u8)];
    must_cast([part(0), part(8), part(16), part(24)])
}
