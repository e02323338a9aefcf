//! Turns the labels of a sweep into a field's levels and cheapest steps, a tile at a time.

use std::ops::Range;

use bytemuck::{Zeroable, must_cast};
use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u16x16};

use crate::derived::{Line, SIDE, Square};
use crate::geometry::{Direction, Moves, Point};
use crate::search::{Around, Course, Lane, Sweep, Vector};
use crate::simd::{LEVEL, each, vectorized};
use crate::storage::Offset;

/// Appends the levels of some slots, for which there is room. A cell's level is `most` less its
/// label, and 0 if it is not in the field.
pub(super) fn write_levels<L: Lane>(
    sweep: &Sweep,
    slots: Range<usize>,
    most: u64,
    levels: &mut Vec<Square<L>>,
) {
    vectorized!(level_for::<L>(), simd => for slot in slots {
        let mut tile = Zeroable::zeroed();
        if sweep.was_visited(slot) {
            sweep.read(simd, slot, most, &mut tile);
        }
        levels.push(tile);
    });
}

/// Appends their cheapest steps, once all the levels are written.
pub(super) fn write_steps<L: Lane>(
    (sweep, course): (&Sweep, &Course),
    slots: Range<usize>,
    levels: &[Square<L>],
    cheapest: &mut Vec<Square<Moves>>,
) {
    let tables = course.context.tables;
    vectorized!(level_for::<L>(), simd => {
        let mut near = Zeroable::zeroed();
        for slot in slots {
            let tile = (sweep, course, slot, levels);
            cheapest.push(match (tables.rules.has_diagonals(), tables.is_even()) {
                _ if !sweep.was_visited(slot) => Zeroable::zeroed(),
                (false, false) => steps_of::<false, false, _, L>(simd, tile, &mut near),
                (false, true) => steps_of::<false, true, _, L>(simd, tile, &mut near),
                (true, false) => steps_of::<true, false, _, L>(simd, tile, &mut near),
                (true, true) => steps_of::<true, true, _, L>(simd, tile, &mut near),
            });
        }
    });
}

fn level_for<L>() -> Level {
    if size_of::<L>() < 8 { *LEVEL } else { Level::baseline() }
}

/// A step is a cheapest one if it is legal and leads up by just what it costs.
#[inline(always)]
fn steps_of<const DIAGONALS: bool, const IS_EVEN: bool, S: Simd, L: Lane>(
    simd: S,
    (sweep, course, slot, all_levels): (&Sweep, &Course, usize, &[Square<L>]),
    (levels, costs): &mut (Near<L>, Near<u32>),
) -> Square<Moves> {
    let (tables, corner) = (course.context.tables, sweep.corner(slot));
    gather(
        levels,
        #[inline(always)]
        |tile| {
            let tile = &all_levels[sweep.paging().page_toward(slot, tile)];
            #[inline(always)]
            move |row| &tile[row % SIDE]
        },
    );
    if !IS_EVEN {
        let around = Around::new(tables, corner);
        gather(
            costs,
            #[inline(always)]
            |Point { x, y }| {
                let corner = corner.plus(x * SIDE as i32, y * SIDE as i32);
                let (costs, first) = (around.tile(corner).costs.stored(), Offset::of(corner));
                #[inline(always)]
                move |row| {
                    costs.map_or(&[1; SIDE], |it| it.half_row(first.row() + row, first.column()))
                }
            },
        );
    }
    let factor = if IS_EVEN { tables.least_cost().into() } else { 1 };
    let weights = [course.tariff.straight * factor, course.tariff.diagonal * factor];
    let (legal, first, mut steps) =
        (&tables.page_at(corner).moves, Offset::of(corner), [[Moves::NONE; SIDE]; SIDE]);
    for (row, steps) in steps.iter_mut().enumerate() {
        let (own, mut found) =
            (L::Vector::load(simd, line(levels, row, Point::default())), u16x16::splat(simd, 0));
        // Spelt out, so that each direction is compiled with its offset folded in.
        macro_rules! try_steps {
            ($($way:ident),*) => {$(
                let way = Direction::$way;
                let mut price = L::Vector::all(simd, weights[usize::from(way.is_diagonal())]);
                if !IS_EVEN {
                    price = price.times(Vector::load(simd, &each(|lane| L::cut(line(costs, row, way.step())[lane].into()))));
                }
                let leads_up = own.plus(price).equals(Vector::load(simd, line(levels, row, way.step())), simd);
                found |= leads_up.to_vector().cast_unsigned() & u16::from(Moves::of(way).0);
            )*};
        }
        try_steps!(East, North, West, South);
        if DIAGONALS {
            try_steps!(NorthEast, NorthWest, SouthWest, SouthEast);
        }
        let is_outside = own.equals(Vector::all(simd, 0), simd).to_vector().cast_unsigned();
        let (low, high) = (found & !is_outside).split();
        let legal: [u8; SIDE] = must_cast(*legal.half_row(first.row() + row, first.column()));
        *steps =
            must_cast((low.saturating_narrow(high) & u8x16::load_array(simd, legal)).to_array());
    }
    steps
}

/// The values of a tile, and of the ring around it.
type Near<T> = [[T; SIDE + 2]; SIDE + 2];

/// `rows_of` reads the tile at an offset.
#[inline(always)]
fn gather<'a, T: Copy + 'a, R: Fn(usize) -> &'a Line<T>>(
    near: &mut Near<T>,
    rows_of: impl Fn(Point) -> R,
) {
    for (y, lines, rows) in [(-1, 0, SIDE - 1..SIDE), (0, 1, 0..SIDE), (1, SIDE + 1, 0..1)] {
        let (west, own, east) =
            (rows_of(Point::new(-1, y)), rows_of(Point::new(0, y)), rows_of(Point::new(1, y)));
        for (line, row) in near[lines..].iter_mut().zip(rows) {
            line[1..=SIDE].copy_from_slice(own(row));
            (line[0], line[SIDE + 1]) = (west(row)[SIDE - 1], east(row)[0]);
        }
    }
}

#[inline(always)]
fn line<T>(near: &Near<T>, row: usize, step: Point) -> &Line<T> {
    near[(row + 1).wrapping_add_signed(step.y as isize)][(step.x + 1) as usize..]
        .first_chunk()
        .expect("it has a ring")
}
