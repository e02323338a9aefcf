//! Seeded maps of several shapes, and queries on them.

use fastrand::Rng;

use crate::Xy;
use crate::map::{Map, Query};

/// Makes a square map of the given side.
pub type Generator = fn(i32, &mut Rng) -> Map;

/// Maps whose open cells all cost 1.
pub const UNIFORM: [(&str, Generator); 5] =
    [("rooms", rooms), ("caves", caves), ("town", town), ("maze", maze), ("noise", noise)];

/// Maps with costs.
pub const WEIGHTED: [(&str, Generator); 3] =
    [("regions", regions), ("roads", roads), ("speckles", speckles)];

fn paint(map: &mut Map, corner: Xy, (width, height): Xy, cost: u8) {
    map.paste(corner, &Map::filled(width, height, cost));
}

fn scatter(side: i32, mut cost: impl FnMut() -> u8) -> Map {
    Map { width: side, height: side, costs: (0..side * side).map(|_| cost()).collect() }
}

/// Square rooms, with a door in most walls.
pub fn rooms(side: i32, rng: &mut Rng) -> Map {
    const ROOM: i32 = 16;
    let mut map = Map::filled(side, side, 1);
    for (x, y) in map.cells().filter(|(x, y)| x % ROOM == 0 && y % ROOM == 0) {
        paint(&mut map, (x, y), (ROOM, 1), 0);
        paint(&mut map, (x, y), (1, ROOM), 0);
        for door in [(x + rng.i32(1..ROOM), y), (x, y + rng.i32(1..ROOM))] {
            map.set(door, (rng.f32() < 0.8).into());
        }
    }
    map
}

/// Noise that each cell's neighbours have voted smooth.
pub fn caves(side: i32, rng: &mut Rng) -> Map {
    let mut map = scatter(side, || (rng.f32() < 0.52).into());
    let around = Map::filled(5, 5, 0);
    for _ in 0..4 {
        let open =
            |(x, y)| around.cells().map(|(a, b)| map.cost((x + a - 2, y + b - 2))).sum::<u8>();
        map.costs = map.cells().map(|at| (open(at) > 12).into()).collect();
    }
    map
}

/// Open ground with buildings.
pub fn town(side: i32, rng: &mut Rng) -> Map {
    let mut map = Map::filled(side, side, 1);
    for _ in 0..side * side / 600 {
        let corner = (rng.i32(0..side), rng.i32(0..side));
        paint(&mut map, corner, (rng.i32(4..24), rng.i32(4..24)), 0);
    }
    map
}

/// Corridors seven cells wide, with one way between any two places.
pub fn maze(side: i32, rng: &mut Rng) -> Map {
    maze_of_width(side, 7, rng)
}

/// As [`maze`], with corridors of any width.
pub fn maze_of_width(side: i32, width: i32, rng: &mut Rng) -> Map {
    let pitch = width + 1;
    let mut map = Map::filled(side, side, 0);
    let mut trail = vec![(0, 0)];
    while let Some(&(x, y)) = trail.last() {
        let mut ways = [(x + pitch, y), (x - pitch, y), (x, y + pitch), (x, y - pitch)];
        rng.shuffle(&mut ways);
        let is_new = |&at: &Xy| at.0.min(at.1) >= 0 && at.0.max(at.1) < side && map.cost(at) == 0;
        if let Some((a, b)) = ways.into_iter().find(is_new) {
            let size = ((a - x).abs() + width, (b - y).abs() + width);
            paint(&mut map, (a.min(x), b.min(y)), size, 1);
            trail.push((a, b));
        } else {
            trail.pop();
        }
    }
    map
}

/// Halls with pillars, each joined by a passage to the one before, as in a small game level.
pub fn dungeon(side: i32, rng: &mut Rng) -> Map {
    let (mut map, mut last) = (Map::filled(side, side, 0), None);
    for _ in 0..side * side / 400 {
        let size = (rng.i32(6..20), rng.i32(6..20));
        let (x, y) = (rng.i32(1..side - size.0), rng.i32(1..side - size.1));
        paint(&mut map, (x, y), size, 1);
        for _ in 0..size.0 * size.1 / 40 {
            map.set((x + rng.i32(0..size.0), y + rng.i32(0..size.1)), 0);
        }
        let (x, y) = (x + size.0 / 2, y + size.1 / 2);
        if let Some((a, b)) = last.replace((x, y)) {
            paint(&mut map, (x.min(a), y), ((x - a).abs() + 2, 2), 1);
            paint(&mut map, (a, y.min(b)), (2, (y - b).abs() + 2), 1);
        }
    }
    map
}

/// One cell in ten blocked at random.
pub fn noise(side: i32, rng: &mut Rng) -> Map {
    scatter(side, || (rng.f32() >= 0.1).into())
}

/// Overlapping patches, each of one cost.
pub fn regions(side: i32, rng: &mut Rng) -> Map {
    let mut map = Map::filled(side, side, 1);
    for _ in 0..side * side / 900 {
        let corner = (rng.i32(0..side), rng.i32(0..side));
        paint(&mut map, corner, (rng.i32(8..48), rng.i32(8..48)), rng.u8(0..10));
    }
    map
}

/// A town on slow ground, crossed by cheap roads.
pub fn roads(side: i32, rng: &mut Rng) -> Map {
    let mut map = town(side, rng);
    map.costs.iter_mut().for_each(|cost| *cost *= 3);
    for _ in 0..side / 48 {
        paint(&mut map, (rng.i32(0..side), 0), (2, side), 1);
        paint(&mut map, (0, rng.i32(0..side)), (side, 2), 1);
    }
    map
}

/// A random cost for each cell.
pub fn speckles(side: i32, rng: &mut Rng) -> Map {
    scatter(side, || rng.u8(1..10))
}

/// Random pairs of open cells for which `accept` holds. They list no length.
pub fn queries(
    map: &Map,
    count: usize,
    rng: &mut Rng,
    accept: impl FnMut(&Query) -> bool,
) -> Vec<Query> {
    let open: Vec<_> = map.cells().filter(|&at| map.cost(at) > 0).collect();
    let mut pick = || open[rng.usize(..open.len())];
    let pairs = std::iter::repeat_with(|| Query { from: pick(), to: pick(), length: f64::NAN });
    pairs.filter(accept).take(count).collect()
}
