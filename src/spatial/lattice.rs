//! Which bin a position falls in.
//!
//! The bins form a rectangle that repeats across the plane, so their number follows the number of
//! objects and not the space between them. Each row's bins are adjacent in memory.

use std::ops::Range;

use glam::Vec2;

use super::objects::Object;
use super::shapes::Window;

/// A row costs a query a loop and a column nothing, so bins are narrower than they are high.
const COLUMNS_PER_ROW_HEIGHT: f32 = 4.0;
/// How many objects a square one row high should hold.
const OBJECTS_PER_SQUARE: f32 = 6.0;
const SAMPLES: usize = 32;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lattice {
    bins_per_unit: Vec2,
    column_bits: u32,
    row_bits: u32,
}

impl Lattice {
    /// Rows are a cell high, or higher where the objects are sparse. The bins number `count` or more.
    pub fn fitted(objects: &[Object], count: usize, cell_size: f32) -> Self {
        // The limits keep the scale finite and above 0, so that no product is NaN.
        let row_height =
            (spacing(objects) * OBJECTS_PER_SQUARE.sqrt()).max(cell_size).clamp(1e-30, 1e36);
        let bits = count.next_power_of_two().ilog2();
        let row_bits = bits.saturating_sub(2) / 2;
        let bins_per_unit = Vec2::new(COLUMNS_PER_ROW_HEIGHT, 1.0) / row_height;
        Self { bins_per_unit, column_bits: bits - row_bits, row_bits }
    }

    pub fn bin_count(self) -> usize {
        1 << (self.column_bits + self.row_bits)
    }

    pub fn row_height(self) -> f32 {
        self.bins_per_unit.y.recip()
    }

    #[inline]
    pub fn bin(self, position: Vec2) -> u32 {
        let [column, row] = self.lines(position);
        wrap(row, self.row_bits) << self.column_bits | wrap(column, self.column_bits)
    }

    /// Whether `window` reaches every bin.
    pub fn is_covered_by(self, window: Window) -> bool {
        self.bins_under(window) == self.bin_count()
    }

    pub fn bins_under(self, window: Window) -> usize {
        let (_, [columns, rows]) = self.lines_under(window);
        (columns * rows) as usize
    }

    /// Visits runs of bins that cover `window`, with no bin in two of them.
    #[inline]
    pub fn for_each_run(self, window: Window, mut visit: impl FnMut(Range<usize>)) {
        let ([left, bottom], [columns, rows]) = self.lines_under(window);
        let width = 1 << self.column_bits;
        let first = wrap(left, self.column_bits) as usize;
        let end = first + columns as usize;
        let mut run = first..end.min(width);
        loop {
            for row in bottom..bottom + rows as i32 {
                let start = (wrap(row, self.row_bits) as usize) << self.column_bits;
                visit(start + run.start..start + run.end);
            }
            if end <= width || run.start == 0 {
                return;
            }
            run = 0..end - width;
        }
    }

    /// The first column and row under `window`, and how many distinct ones there are.
    #[inline]
    fn lines_under(self, window: Window) -> ([i32; 2], [u32; 2]) {
        let (least, most) = (self.lines(window.least), self.lines(window.most));
        let count = |axis: usize, bits: u32| (most[axis].abs_diff(least[axis]) + 1).min(1 << bits);
        (least, [count(0, self.column_bits), count(1, self.row_bits)])
    }

    #[inline]
    fn lines(self, position: Vec2) -> [i32; 2] {
        (position * self.bins_per_unit).to_array().map(line)
    }
}

/// The nearest integer up to 2²³, and one more for each float after that. It never decreases,
/// and unlike a cast it neither needs a branch nor heaps distant objects on one line.
#[inline]
fn line(coordinate: f32) -> i32 {
    const NO_FRACTION: f32 = (1 << 23) as f32;
    let magnitude = ((coordinate.abs() + NO_FRACTION).to_bits() - NO_FRACTION.to_bits()) as i32;
    let sign = coordinate.to_bits() as i32 >> 31;
    (magnitude ^ sign) - sign
}

#[inline]
fn wrap(line: i32, bits: u32) -> u32 {
    line as u32 & ((1 << bits) - 1)
}

/// About the side of the square that a typical object has to itself. It comes from the gaps
/// between a few of them, as one stray object would spoil a figure taken from their bounds.
fn spacing(objects: &[Object]) -> f32 {
    if objects.len() < SAMPLES {
        return 0.0;
    }
    // Steps of the golden ratio do not fall in line with objects that were added row by row.
    let samples: [Vec2; SAMPLES] = std::array::from_fn(|sample| {
        let fraction = u64::from((sample as u32).wrapping_mul(0x9E37_79B9));
        objects[((fraction * objects.len() as u64) >> 32) as usize].position
    });
    let mut gaps = samples.map(|sample| {
        let squares = samples.iter().map(|other| sample.distance_squared(*other));
        // As bits, squares keep their order, and taking 1 sends a gap of 0 to the far end.
        squares
            .map(|square| square.to_bits().wrapping_sub(1))
            .fold(u32::MAX, u32::min)
            .wrapping_add(1)
    });
    let median = f32::from_bits(*gaps.select_nth_unstable(SAMPLES / 2).1);
    // Among random points, half have a neighbour within a circle of ln 2 times the area of each.
    let area_of_sample = median * (std::f32::consts::PI / std::f32::consts::LN_2);
    (area_of_sample * (SAMPLES as f32 / objects.len() as f32)).sqrt()
}
