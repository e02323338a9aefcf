//! How long an edit or a read takes while another thread works on the same grid.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::{Grid, Walker, path_options, rules};
use support::concurrent::Batch;
use support::generate;

use crate::Arguments;
use crate::timing::{heading, once, percentile, row};

const SIDE: i32 = 2048;
const CALLS: usize = 2000;

type Work = fn(&Grid, &mut Walker, &mut Rng) -> Result<()>;

const OTHERS: [(&str, Work); 4] = [
    ("Nothing", |_, _, _| {
        thread::sleep(Duration::from_millis(10));
        Ok(())
    }),
    ("Routes", |_, walker, rng| walker.find(any(rng), any(rng)).map(drop)),
    ("Batches of 16", |_, walker, rng| {
        Batch::new([(); 16].map(|()| (any(rng), any(rng)))).run(walker, &path_options(0)).map(drop)
    }),
    ("Preparing", |grid, _, _| new_walker(grid)?.prepare(0).map(drop)),
];

pub fn run(arguments: &Arguments) -> Result<()> {
    let columns = [
        "Another thread",
        "Its call",
        "Edit, p99",
        "÷ idle",
        "Worst",
        "Read, p99",
        "÷ idle",
        "Worst",
    ];
    heading("Calls beside other work on 2048×2048 with a cost in each cell, µs", &columns);
    let rng = &mut Rng::with_seed(arguments.seed);
    let (grid, mut idle) = (Grid::from_map(&generate::speckles(SIDE, rng))?, None);
    for (name, work) in OTHERS {
        let (mut walker, mut other_rng) = (new_walker(&grid)?, rng.fork());
        let (mut times, mut calls) = ([Vec::new(), Vec::new()], Vec::new());
        thread::scope(|scope| {
            let timing = scope.spawn(|| {
                for _ in 0..CALLS {
                    // Spread out, so that most meet a state that a query has pinned.
                    thread::sleep(Duration::from_micros(500));
                    let (at, blocked) = (any(rng), rng.i32(0..2));
                    times[0].push(once(|| grid.set(at, GW_PROPERTY_BLOCKED, blocked))?.0);
                    let (time, is_low) = once(|| grid.is_low(any(rng)))?;
                    ensure!(!is_low, "no cell is low");
                    times[1].push(time);
                }
                Ok(())
            });
            while !timing.is_finished() {
                calls.push(once(|| work(&grid, &mut walker, &mut other_rng))?.0);
            }
            timing.join().expect("no panic")
        })?;
        let [edit, read] = times.each_mut().map(|it| [0.99, 1.0].map(|part| percentile(it, part)));
        let (idle_edit, idle_read) = *idle.get_or_insert((edit[0], read[0]));
        let call = percentile(&mut calls, 0.5);
        row(
            name,
            &[call, edit[0], edit[0] / idle_edit, edit[1], read[0], read[0] / idle_read, read[1]],
        );
    }
    Ok(())
}

fn any(rng: &mut Rng) -> (i32, i32) {
    (rng.i32(0..SIDE), rng.i32(0..SIDE))
}

fn new_walker(grid: &Grid) -> Result<Walker> {
    Walker::new(grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))
}
