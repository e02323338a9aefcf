//! Turns the labels of a sweep into a field's levels and cheapest steps.

use bytemuck::Pod;
use fearless_simd::Level as Instructions;

use crate::derived::{Line, SIDE};
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::search::{Course, NO_PASSING, Sweep};
use crate::simd::{LEVEL, vectorized};

/// The top of a field less a cell's cost. A level and a step together must fit.
pub(super) trait Level: Pod + Ord + Into<u64> {
    /// A value that is known to fit.
    fn cut(value: u64) -> Self;

    /// Wraps.
    fn plus_steps(self, weight: Self, cost: u32) -> Self;
}

macro_rules! level {
    ($($level:ty),*) => {$(
        impl Level for $level {
            #[inline(always)]
            fn cut(value: u64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn plus_steps(self, weight: Self, cost: u32) -> Self {
                self.wrapping_add(weight.wrapping_mul(cost.into()))
            }
        }
    )*};
}
level!(u32, u64);

/// Writes the tiles that a finished sweep has visited. A cell that is not in the field gets `floor`.
pub(super) fn write_tiles<L: Level>(
    (sweep, course): (&Sweep, &Course),
    range: (u64, u64),
    levels: &mut [L],
    cheapest: &mut [Moves],
) {
    let instructions: Instructions = *LEVEL;
    let visited = || (0..sweep.slots()).filter(|&slot| sweep.was_visited(slot));
    vectorized!(instructions, _simd => {
        for slot in visited() {
            write_levels((sweep, course), slot, range, levels);
        }
        for slot in visited() {
            write_steps(course, course.sites_from(sweep.corner(slot)), levels, cheapest);
        }
    });
    let (Some(ends), frame) = (course.ends, course.terrain.frame) else { return };
    for site in ends.filter.with(NO_PASSING).filter(|&site| !ends.contains(site)) {
        for way in Direction::ALL {
            let steps = &mut cheapest[frame.index(site.moved(way, -1))];
            *steps = *steps & !Moves::of(way);
        }
    }
}

#[inline(always)]
fn write_levels<L: Level>(
    (sweep, course): (&Sweep, &Course),
    slot: usize,
    (top, floor): (u64, u64),
    levels: &mut [L],
) {
    let (sites, frame) = (course.sites_from(sweep.corner(slot)), course.terrain.frame);
    let (unit, most) = (course.tariff.cost_of(1), (top - floor).div_ceil(course.tariff.cost_of(1)));
    let level = |label: u64| L::cut((top - floor).saturating_sub(label.min(most) * unit) + floor);
    sweep.read(
        slot,
        L::cut(floor),
        level,
        #[inline(always)]
        |row, line| {
            if (row as u64) < sites.height() {
                let first = frame.index(Point::new(sites.min.x, sites.min.y + row as i32));
                store(&mut levels[first..], line, sites.width() as usize);
            }
        },
    );
}

/// A step is a cheapest one if it is legal and leads up by just what it costs.
#[inline(always)]
fn write_steps<L: Level>(course: &Course, sites: Rect, levels: &[L], cheapest: &mut [Moves]) {
    let terrain = course.terrain;
    let (frame, rules, costs) =
        (terrain.frame, terrain.tables.rules, terrain.grid.costs().values());
    for span in frame.spans(sites) {
        let (own, mut found) = (load(levels, span.start), [0_u32; SIDE]);
        for way in rules.directions().iter() {
            let next = frame.beside(span.start, way);
            let (weight, there) = (L::cut(rules.weights.of(way)), load(levels, next));
            let costs = if costs.is_empty() { [1; SIDE] } else { load(costs, next) };
            for lane in 0..SIDE {
                found[lane] |= u32::from(own[lane].plus_steps(weight, costs[lane]) == there[lane])
                    << way as u8;
            }
        }
        let mut steps = load(&terrain.tables.moves, span.start);
        for lane in 0..SIDE {
            steps[lane] = steps[lane] & Moves(found[lane] as u8);
        }
        store(&mut cheapest[span.start..], steps, span.len());
    }
}

/// The values from `first` on, with zeroes past their end.
#[inline(always)]
fn load<T: Pod>(values: &[T], first: usize) -> Line<T> {
    match values[first..].first_chunk() {
        Some(&line) => line,
        None => {
            std::array::from_fn(|lane| values.get(first + lane).copied().unwrap_or(T::zeroed()))
        }
    }
}

#[inline(always)]
fn store<T: Pod>(values: &mut [T], line: Line<T>, length: usize) {
    // A copy of a known length is one or two instructions.
    match values.first_chunk_mut() {
        Some(whole) if length == SIDE => *whole = line,
        _ => values[..length].copy_from_slice(&line[..length]),
    }
}
