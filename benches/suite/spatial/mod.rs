//! A frame of a survivor game: every object moves, and then circles are queried.

mod peers;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::{GW_PLANE_XY, gw_position, gw_spatial_query};
use support::spatial::{Answers, Index, at, circle};

use crate::Arguments;
use crate::timing::{heading, once, row};

const OBJECTS: usize = 10_000;
const FRAMES: usize = 12;
const PASSES: usize = 5;
/// The most that an object moves along an axis in a frame: 6 units a second, at 60 frames.
const SPEED: f32 = 0.1;

/// The same positions and queries, as the peers take them and as the C ABI does.
struct Frame {
    points: Vec<[f32; 2]>,
    centres: Vec<[f32; 2]>,
    positions: Vec<gw_position>,
    queries: Vec<gw_spatial_query>,
}

struct Scene {
    radius: f32,
    frames: Vec<Frame>,
}

type Contender = Box<dyn FnMut(&Frame, &mut Answers) -> Result<()>>;
/// Turns a number from -1 to 1 into a starting coordinate.
type Spread = fn(f32) -> f32;

/// The name, spread, speed, radius and number of queries.
const SCENES: [(&str, Spread, f32, f32, usize); 7] = [
    ("200×200, radius 2", |unit| unit * 100.0, SPEED, 2.0, 1000),
    ("200×200, radius 5", |unit| unit * 100.0, SPEED, 5.0, 1000),
    ("200×200, radius 10", |unit| unit * 100.0, SPEED, 10.0, 1000),
    (
        "A horde, densest in the middle, radius 1",
        |unit| unit * (0.2 + unit.abs()) * 50.0,
        SPEED,
        1.0,
        1000,
    ),
    ("Far apart (2e8 across), radius 5", |unit| unit * 1e8, SPEED, 5.0, 1000),
    ("200×200, 10 queries of radius 1e8", |unit| unit * 100.0, SPEED, 1e8, 10),
    ("All on one point, 10 queries", |_| 0.0, 0.0, 1.0, 10),
];

impl Scene {
    fn new(spread: Spread, speed: f32, radius: f32, queries: usize, rng: &mut Rng) -> Self {
        let mut pair = || [(); 2].map(|()| rng.f32() * 2.0 - 1.0);
        let objects: Vec<_> = (0..OBJECTS).map(|_| (pair().map(spread), pair())).collect();
        let frames = (0..FRAMES).map(|frame| {
            let time = frame as f32 * speed;
            let points: Vec<_> =
                objects.iter().map(|([x, y], [dx, dy])| [x + dx * time, y + dy * time]).collect();
            let centres: Vec<_> = (0..queries).map(|_| points[rng.usize(..OBJECTS)]).collect();
            let positions = points.iter().copied().map(at).collect();
            let queries = centres.iter().map(|&centre| circle(at(centre), radius)).collect();
            Frame { points, centres, positions, queries }
        });
        Self { radius, frames: frames.collect() }
    }

    fn right_answers(&self, frame: &Frame) -> Vec<Vec<i32>> {
        let inside = |&[x, y]: &[f32; 2]| {
            let is_near = |[a, b]: [f32; 2]| {
                (a - x) * (a - x) + (b - y) * (b - y) <= self.radius * self.radius
            };
            frame.points.iter().zip(0..).filter(|(at, _)| is_near(**at)).map(|(_, id)| id).collect()
        };
        frame.centres.iter().map(inside).collect()
    }

    /// The mean microseconds of a frame, over one pass.
    fn play(
        &self,
        name: &str,
        contender: &mut Contender,
        right: &[Vec<Vec<i32>>],
        answers: &mut Answers,
    ) -> Result<f64> {
        // Going back to the start is a longer move than a frame's, so it is not timed.
        contender(&self.frames[0], answers)?;
        let mut total = 0.0;
        for (frame, right) in self.frames.iter().zip(right).skip(1) {
            total += once(|| contender(frame, answers))?.0;
            let sorted = answers.each().map(|ids| {
                let mut ids = ids.to_vec();
                ids.sort_unstable();
                ids
            });
            ensure!(sorted.eq(right.iter().map(Vec::as_slice)), "{name} gave a wrong answer");
        }
        Ok(total / (FRAMES - 1) as f64)
    }
}

fn gridwright() -> Result<Contender> {
    let index = Index::new(GW_PLANE_XY, 1.0)?;
    let ids: Vec<_> = (0..OBJECTS as i32).collect();
    Ok(Box::new(move |frame, answers| {
        index.set(&ids, &frame.positions, 0)?;
        index.find(&frame.queries, answers)
    }))
}

pub fn run(arguments: &Arguments) -> Result<()> {
    heading(
        "Object index: µs for a frame of 10,000 moves and 1,000 circles",
        &[
            "Scene",
            "Found by a query",
            "Gridwright",
            "flat_spatial",
            "kiddo",
            "rstar",
            "× the fastest",
        ],
    );
    for (title, spread, speed, radius, queries) in SCENES {
        let scene = Scene::new(spread, speed, radius, queries, &mut Rng::with_seed(arguments.seed));
        let right: Vec<_> = scene.frames.iter().map(|frame| scene.right_answers(frame)).collect();
        let mut crates = vec![("Gridwright", vec![gridwright()?])];
        crates.extend(peers::all(&scene));
        let (mut best, mut answers) = (vec![f64::INFINITY; crates.len()], Answers::default());
        for _ in 0..PASSES {
            for ((name, contenders), best) in crates.iter_mut().zip(&mut best) {
                for contender in contenders {
                    *best = best.min(scene.play(name, contender, &right, &mut answers)?);
                }
            }
        }
        let found =
            right.iter().flatten().map(Vec::len).sum::<usize>() as f64 / (FRAMES * queries) as f64;
        let ratio = best[1..].iter().copied().fold(f64::INFINITY, f64::min) / best[0];
        row(title, &[&[found], &best[..], &[ratio]].concat());
    }
    Ok(())
}
