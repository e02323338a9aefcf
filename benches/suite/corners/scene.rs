//! The shapes, and the arguments that the calls take on each.

use anyhow::{Context, Result};
use bytemuck::zeroed_vec;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{Grid, c_cell};

/// How many cells or objects a bulk call is given.
pub const MANY: usize = 10_000;

#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    pub navigators: usize,
    size: Xy,
    state: fn(Xy, &mut Rng) -> i32,
    /// How many different cells the bulk calls are given.
    spread: usize,
}

pub const SHAPES: [Shape; 9] = [
    shape("21²", (21, 21), scattered),
    shape("512²", (512, 512), scattered),
    shape("4096²", (4096, 4096), scattered),
    shape("1×30,000", (1, 30_000), |_, _| GW_STATE_OPEN),
    shape("Spiral, 512²", (512, 512), spiral),
    shape("Checkers, 512²", (512, 512), |(x, y), _| open_if((x + y) % 2 == 0)),
    shape("Islands, 2048²", (2048, 2048), |(x, y), _| (x % 510 < 8 && y % 510 < 8).into()),
    Shape { navigators: 10, ..shape("Ten navigators, 512²", (512, 512), scattered) },
    Shape { spread: 1, ..shape("One point, 512²", (512, 512), scattered) },
];

const fn shape(name: &'static str, size: Xy, state: fn(Xy, &mut Rng) -> i32) -> Shape {
    Shape { name, navigators: 1, size, state, spread: MANY }
}

fn open_if(is_open: bool) -> i32 {
    if is_open { GW_STATE_OPEN } else { GW_STATE_BLOCKED }
}

/// A fifth is blocked, but not so near the diagonal that it could shut a route's end in.
fn scattered((x, y): Xy, rng: &mut Rng) -> i32 {
    open_if(rng.u8(..5) > 0 || (x - y).abs() < 2 && x % 16 != 8)
}

/// Rings of wall, each with a gap, and a bar beside the gap that sends a route the long way round.
fn spiral((x, y): Xy, _: &mut Rng) -> i32 {
    let ring = x.min(y).min(511 - x).min(511 - y);
    open_if((ring % 2 == 0) != (x == ring && y == ring + 1))
}

#[derive(Default)]
pub struct Handles {
    pub navigators: Vec<gw_navigator>,
    pub range: gw_range,
    pub field: gw_field,
    pub index: gw_spatial,
    pub probe: gw_probe,
}

pub struct Scene {
    grid: Grid,
    pub handles: Handles,
    pub area: gw_box,
    pub states: Vec<i32>,
    pub costs: Vec<i32>,
    /// The first open cell, and the first on or after the middle and near the end of the diagonal.
    pub start: gw_cell,
    pub middle: gw_cell,
    pub goal: gw_cell,
    /// Open cells at random, and an edge, a position, an id and a placement for each.
    pub many: Vec<gw_cell>,
    pub edges: Vec<gw_edge>,
    pub positions: Vec<gw_position>,
    pub ids: Vec<i32>,
    pub placements: Vec<gw_placement>,
    pub route: Vec<gw_cell>,
    /// Room for any result.
    pub buffers: [Vec<u64>; 2],
}

impl Scene {
    pub fn new(shape: &Shape, seed: u64) -> Result<Self> {
        let ((width, height), mut rng) = (shape.size, Rng::with_seed(seed));
        let at = |index: usize| (index as i32 % width, index as i32 / width);
        let area = (width * height) as usize;
        let states: Vec<_> = (0..area).map(|index| (shape.state)(at(index), &mut rng)).collect();
        let open: Vec<_> = (0..area).filter(|&index| states[index] == GW_STATE_OPEN).collect();
        let open_from = |(x, y): Xy| {
            let found = open.iter().find(|&&index| index as i32 >= y * width + x);
            found.map(|&index| c_cell(at(index))).context("no cell is open")
        };
        let mut many: Vec<_> =
            (0..shape.spread).map(|_| c_cell(at(open[rng.usize(..open.len())]))).collect();
        many = many.repeat(MANY / shape.spread);
        let ids: Vec<_> = (0..MANY as i32).collect();
        let one_cell = gw_box { position: c_cell((0, 0)), size: c_cell((1, 1)) };
        let placement =
            |(&anchor, &id)| gw_placement { id, anchor, area: one_cell, ..Default::default() };
        let mut placements: Vec<_> = many.iter().zip(&ids).map(placement).collect();
        placements.sort_by_key(|it| (it.anchor.x, it.anchor.z));
        placements.dedup_by_key(|it| (it.anchor.x, it.anchor.z));
        let edge = |&cell: &gw_cell| gw_edge { cell, neighbour: c_cell((cell.x + 1, cell.z)) };
        let position = |cell: &gw_cell| {
            let [x, z] = [cell.x, cell.z].map(|along| along as f32 + 0.5);
            gw_position { x, y: 0.0, z }
        };
        Ok(Self {
            grid: Grid::new()?,
            handles: Handles::default(),
            area: gw_box { position: c_cell((0, 0)), size: c_cell(shape.size) },
            costs: (0..area).map(|_| rng.i32(1..10)).collect(),
            start: open_from((0, 0))?,
            middle: open_from((width / 2, height / 2))?,
            goal: open_from((width - 1, height - 1)).or_else(|_| open_from((0, height - 1)))?,
            edges: many.iter().map(edge).collect(),
            positions: many.iter().map(position).collect(),
            route: Vec::with_capacity(area),
            buffers: [zeroed_vec(2 * Self::ROOM), zeroed_vec(16 * MANY)],
            states,
            many,
            ids,
            placements,
        })
    }

    /// How many cells the first buffer holds.
    pub const ROOM: usize = 1 << 24;

    pub fn grid(&self) -> gw_grid {
        self.grid.0
    }

    pub fn walker(&self) -> gw_navigator {
        self.handles.navigators[0]
    }

    pub fn out<T>(&mut self) -> *mut T {
        self.buffers[0].as_mut_ptr().cast()
    }

    pub fn second_out<T>(&mut self) -> *mut T {
        self.buffers[1].as_mut_ptr().cast()
    }
}
