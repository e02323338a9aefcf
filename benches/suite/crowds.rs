//! Swarms: a whole frame, separation in awkward layouts, and smoothing.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::{Grid, Walker, c_cells, path_options, rules};
use support::crowd::brute_force_push;
use support::field::{Field, UNIT_CELLS};
use support::generate;
use support::spatial::{Answers, Index, circle};

use crate::Arguments;
use crate::scale::open_grid;
use crate::timing::{each, heading, row};

const COUNTS: [usize; 2] = [10_000, 100_000];
const RULE: (f32, u32, u32) = (1.0, 8, !0);

/// The place of an agent, from its number and the side of a square with two agents to a cell.
type Layout = fn(usize, f32, &mut Rng) -> [f32; 2];

const LAYOUTS: [(&str, Layout); 5] = [
    ("Two to a cell", |_, side, rng| square(side, rng)),
    ("A tenth so, the rest far apart", |agent, side, rng| {
        square(side * if agent % 10 == 0 { 0.316 } else { 1e4 }, rng)
    }),
    ("A column", |_, side, rng| [rng.f32() * 4.0, rng.f32() * side * side / 4.0]),
    ("All within one radius", |_, _, rng| square(0.7, rng)),
    ("All on one spot", |_, _, _| [5.0; 2]),
];

fn square(side: f32, rng: &mut Rng) -> [f32; 2] {
    [rng.f32() * side, rng.f32() * side]
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let rng = &mut Rng::with_seed(arguments.seed);
    heading("Swarms", &["Work", "10,000 agents, µs", "100,000 agents, µs", "Large ÷ small"]);
    let mut compare = |name: &str, layout, time: fn(&mut Swarm) -> Result<f64>| -> Result<()> {
        let [few, many] = COUNTS.map(|count| time(&mut Swarm::new(count, layout, rng)?));
        let (few, many) = (few?, many?);
        row(name, &[few, many, many / few]);
        Ok(())
    };
    compare("A frame: move in the index, steer, separate", LAYOUTS[0].1, Swarm::time_frame)?;
    compare("Moving along walls", LAYOUTS[0].1, Swarm::time_moves)?;
    for (name, layout) in LAYOUTS {
        compare(&format!("Separation: {}", name.to_lowercase()), layout, Swarm::time_separation)?;
    }
    for (name, layout) in &LAYOUTS[..2] {
        compare(&format!("1,000 circles: {}", name.to_lowercase()), *layout, Swarm::time_circles)?;
    }
    smoothing(rng)
}

struct Swarm {
    index: Index,
    ids: Vec<i32>,
    positions: Vec<gw_position>,
    pushes: Vec<gw_position>,
    side: i32,
}

impl Swarm {
    fn new(count: usize, layout: Layout, rng: &mut Rng) -> Result<Self> {
        let side = (count as f32 / 2.0).sqrt();
        let spots = (0..count).map(|agent| layout(agent, side, rng));
        let positions: Vec<_> = spots.map(|[x, z]| gw_position { x, y: 0.0, z }).collect();
        let (index, ids) = (Index::new(GW_PLANE_XZ, 1.0)?, Vec::from_iter(0..count as i32));
        index.set(&ids, &positions, 0)?;
        Ok(Self { index, ids, pushes: positions.clone(), positions, side: side as i32 + 1 })
    }

    fn time_separation(&mut self) -> Result<f64> {
        let time = each(&[()], |()| self.index.separate(&self.ids, RULE, &mut self.pushes))?;
        self.check_pushes().map(|()| time)
    }

    fn time_frame(&mut self) -> Result<f64> {
        let (grid, field) = (open_grid(self.side)?, Field::new()?);
        let walker = Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
        field.build(&walker, &[(self.side / 2, self.side / 2)], None)?;
        let mut directions = self.positions.clone();
        let time = each(&[()], |()| {
            self.index.set(&self.ids, &self.positions, 0)?;
            field.steer(&UNIT_CELLS, &self.positions, &mut directions)?;
            self.index.separate(&self.ids, RULE, &mut self.pushes)
        })?;
        self.check_pushes().map(|()| time)
    }

    fn time_moves(&mut self) -> Result<f64> {
        let grid = open_grid(self.side)?;
        let walker = Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
        self.index.separate(&self.ids, RULE, &mut self.pushes)?;
        self.pushes.iter_mut().for_each(|push| (push.x, push.z) = (push.x * 0.1, push.z * 0.1));
        let time =
            each(&[()], |()| walker.move_agents(&UNIT_CELLS, &mut self.positions, &self.pushes))?;
        let arena = 0.0..self.side as f32;
        ensure!(self.positions.iter().all(|at| arena.contains(&at.x) && arena.contains(&at.z)));
        Ok(time)
    }

    fn time_circles(&mut self) -> Result<f64> {
        let centres = self.positions.iter().step_by(10).take(1000);
        let (queries, mut answers) =
            (Vec::from_iter(centres.map(|&at| circle(at, 2.0))), Answers::default());
        let time = each(&[()], |()| self.index.find(&queries, &mut answers))?;
        ensure!((0..).step_by(10).zip(answers.each()).all(|(id, found)| found.contains(&id)));
        Ok(time)
    }

    fn check_pushes(&self) -> Result<()> {
        let objects = Vec::from_iter((0..).zip(self.positions.iter().map(|at| [at.x, at.z])));
        for (&object, push) in objects.iter().zip(&self.pushes).take(12) {
            let [x, z] = brute_force_push(object, &objects, RULE.0, RULE.1);
            let error = (x - f64::from(push.x)).hypot(z - f64::from(push.z));
            ensure!(error < 1e-4, "wrong push for {object:?}");
        }
        Ok(())
    }
}

fn smoothing(rng: &mut Rng) -> Result<()> {
    heading("Smoothing", &["Map", "Mean cells", "Mean waypoints", "µs", "ns a cell"]);
    for side in [64, 1024] {
        let map = generate::rooms(side, rng);
        let grid = Grid::from_map(&map)?;
        let mut walker = Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
        let mut routes = Vec::new();
        while routes.len() < 100 {
            let [from, to] = [(); 2].map(|()| (rng.i32(0..side), rng.i32(0..side)));
            if walker.find(from, to)?.outcome == GW_OUTCOME_FOUND {
                routes.push(c_cells(&walker.cells()));
            }
        }
        let (options, mut waypoints, mut kept) = (path_options(0), Vec::new(), Vec::new());
        let time = each(&routes, |route| {
            walker.smooth(route, &options, &mut waypoints)?;
            ensure!(waypoints.last() == route.last(), "the waypoints end elsewhere");
            kept.push(waypoints.len());
            Ok(())
        })?;
        let cells = routes.iter().map(Vec::len).sum::<usize>() as f64 / routes.len() as f64;
        let kept = kept.iter().sum::<usize>() as f64 / kept.len() as f64;
        row(&format!("Rooms, {side}×{side}"), &[cells, kept, time, time * 1e3 / cells]);
    }
    Ok(())
}
