//! Turns the labels of a sweep into a field's levels and cheapest steps.

use bytemuck::{Pod, Zeroable, must_cast};
use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u16x16};

use crate::derived::{Line, SIDE, Square};
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::search::{Course, Lane, NO_PASSING, Sweep, Terrain, Vector, each};
use crate::simd::{LEVEL, vectorized};

/// Writes the tiles that a finished sweep has visited. A cell's level is `top` less its cost, and
/// that of one that is not in the field is `floor` or less.
pub(super) fn write_tiles<L: Lane>(
    (sweep, course): (&Sweep, &Course),
    (top, floor): (u64, u64),
    levels: &mut [L],
    cheapest: &mut [Moves],
) {
    let Terrain { grid, tables, frame, .. } = *course.terrain;
    let runs = sweep.visited_runs(course);
    let unit = course.tariff.cost_of(1);
    let most = (top - floor).div_ceil(unit);
    let is_even = grid.least_cost() == grid.greatest_cost();
    let level = if size_of::<L>() < 8 { *LEVEL } else { Level::baseline() };
    vectorized!(level, simd => {
        let mut spare: Square<L> = Zeroable::zeroed();
        let (zero, least) = (L::Vector::all(simd, 0), L::Vector::all(simd, top.wrapping_sub(most * unit)));
        for slot in runs.clone().flatten() {
            sweep.read(simd, slot, most, &mut spare);
            for (span, spare) in frame.spans(course.sites_from(sweep.corner(slot))).zip(&spare) {
                let spare = L::Vector::load(simd, spare);
                let level = spare.times(Vector::all(simd, unit)).plus(least);
                let level = level.minus(zero.topped(spare.equals(zero, simd)));
                store(&mut levels[span.start..], level.line(), span.len());
            }
        }
        // Long rows are read much faster than tiles are.
        for run in runs.clone() {
            let tiles = run.map(|slot| course.sites_from(sweep.corner(slot)));
            let (sites, to) = (tiles.fold(Rect::EMPTY, Rect::union), &mut *cheapest);
            match (tables.rules.has_diagonals(), is_even) {
                (false, false) => write_steps::<false, false, _, L>(simd, course, sites, levels, to),
                (false, true) => write_steps::<false, true, _, L>(simd, course, sites, levels, to),
                (true, false) => write_steps::<true, false, _, L>(simd, course, sites, levels, to),
                (true, true) => write_steps::<true, true, _, L>(simd, course, sites, levels, to),
            }
        }
    });
    let Some(ends) = course.ends else { return };
    for site in ends.filter.with(NO_PASSING).filter(|&site| !ends.contains(site)) {
        for way in Direction::ALL {
            let steps = &mut cheapest[frame.index(site.moved(way, -1))];
            *steps = *steps & !Moves::of(way);
        }
    }
}

/// A step is a cheapest one if it is legal and leads up by just what it costs.
#[inline(always)]
fn write_steps<const DIAGONALS: bool, const IS_EVEN: bool, S: Simd, L: Lane>(
    simd: S,
    course: &Course,
    sites: Rect,
    levels: &[L],
    cheapest: &mut [Moves],
) {
    let Terrain { grid, tables, frame, .. } = *course.terrain;
    let factor = if IS_EVEN { grid.least_cost() } else { 1 };
    let weights =
        [Direction::East, Direction::NorthEast].map(|way| tables.rules.step_cost(way, factor));
    let mut spare = ([[L::zeroed(); SIDE + 2]; 3], [[0; SIDE + 2]; 3], [Moves::NONE; SIDE]);
    for row in frame.spans(sites) {
        for first in row.clone().step_by(SIDE) {
            let span = first..row.end.min(first + SIDE);
            let near = Near::new(levels, span.start, frame.stride(), &mut spare.0);
            let costs = if IS_EVEN {
                None
            } else {
                Some(Near::new(grid.costs().values(), span.start, frame.stride(), &mut spare.1))
            };
            let (own, mut found) =
                (L::Vector::load(simd, near.line(Point::default())), u16x16::splat(simd, 0));
            // Spelt out, so that each direction is compiled with its offset folded in.
            macro_rules! try_steps {
            ($($way:ident),*) => {$(
                let way = Direction::$way;
                let mut price = L::Vector::all(simd, weights[usize::from(way.is_diagonal())]);
                if let Some(costs) = &costs {
                    price = price.times(Vector::load(simd, &each(|lane| L::cut(costs.line(way.step())[lane].into()))));
                }
                let leads_up = own.plus(price).equals(Vector::load(simd, near.line(way.step())), simd);
                found |= leads_up.to_vector().cast_unsigned() & u16::from(Moves::of(way).0);
            )*};
        }
            try_steps!(East, North, West, South);
            if DIAGONALS {
                try_steps!(NorthEast, NorthWest, SouthWest, SouthEast);
            }
            let (low, high) = found.split();
            let legal: [u8; SIDE] = must_cast(*view(&tables.moves, span.start, &mut spare.2));
            let steps = low.saturating_narrow(high) & u8x16::load_array(simd, legal);
            store(&mut cheapest[span.start..], must_cast(steps.to_array()), span.len());
        }
    }
}

/// The values of a line of cells, and of all their neighbours.
struct Near<'a, T>([&'a [T; SIDE + 2]; 3]);

impl<'a, T: Pod> Near<'a, T> {
    /// `spare` takes the place of rows that would pass the end of `values`.
    #[inline(always)]
    fn new(
        values: &'a [T],
        first: usize,
        stride: usize,
        [below, level, above]: &'a mut [[T; SIDE + 2]; 3],
    ) -> Self {
        Self([
            view(values, first - stride - 1, below),
            view(values, first - 1, level),
            view(values, first + stride - 1, above),
        ])
    }

    #[inline(always)]
    fn line(&self, step: Point) -> &Line<T> {
        self.0[(step.y + 1) as usize][(step.x + 1) as usize..]
            .first_chunk()
            .expect("it has a margin")
    }
}

/// The values from `first` on; near their end, copied into `spare`.
#[inline(always)]
fn view<'a, T: Pod, const N: usize>(
    values: &'a [T],
    first: usize,
    spare: &'a mut [T; N],
) -> &'a [T; N] {
    let values = &values[first..];
    values.first_chunk().unwrap_or_else(|| {
        spare[..values.len()].copy_from_slice(values);
        spare
    })
}

#[inline(always)]
fn store<T: Pod>(values: &mut [T], line: Line<T>, length: usize) {
    // A copy of a known length is one or two instructions.
    match values.first_chunk_mut() {
        Some(whole) if length == SIDE => *whole = line,
        _ => values[..length].copy_from_slice(&line[..length]),
    }
}
