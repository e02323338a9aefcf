//! What rooms cost after an edit, and what cut cells cost in full floods.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::{Grid, Walker, rules};
use support::map::Map;
use support::{Xy, generate};

use crate::Arguments;
use crate::baseline::Baseline;
use crate::timing::{each, heading, once, row};

pub fn run(arguments: &Arguments) -> Result<()> {
    rooms(&mut Rng::with_seed(arguments.seed))?;
    cuts(&mut Rng::with_seed(arguments.seed))
}

/// The walls of a house on each plot of 16×16 cells, each with the cell inside first.
pub fn houses(side: i32, rng: &mut Rng) -> Vec<(Xy, Xy)> {
    let mut walls = Vec::new();
    for (column, row) in Map::filled(side / 16, side / 16, 0).cells() {
        let (left, bottom) = (column * 16 + rng.i32(1..5), row * 16 + rng.i32(1..5));
        let (right, top) = (left + rng.i32(4..11), bottom + rng.i32(4..11));
        for x in left..=right {
            walls.extend([((x, bottom), (x, bottom - 1)), ((x, top), (x, top + 1))]);
        }
        for y in bottom..=top {
            walls.extend([((left, y), (left - 1, y)), ((right, y), (right + 1, y))]);
        }
    }
    walls
}

/// Each edit opens a house to the street or closes it again, so each changes the rooms.
fn rooms(rng: &mut Rng) -> Result<()> {
    heading(
        "One wall edit and then the room at a cell, on a 512×512 town of 1,024 houses",
        &["Work", "µs", "Labelling afresh ÷ this"],
    );
    let (walls, ground) = (houses(512, rng), Map::filled(512, 512, 1));
    let town = || {
        let grid = Grid::from_map(&ground)?;
        grid.set_walls(&walls, GW_WALL_SOLID).map(|()| grid)
    };
    let mut afresh = f64::INFINITY;
    for _ in 0..5 {
        let grid = town()?;
        afresh = afresh.min(once(|| grid.rooms(&[(0, 0)]))?.0);
    }
    let grid = town()?;
    let pieces: Vec<_> = (0..500).map(|_| walls[rng.usize(..walls.len())]).collect();
    let edits = |is_outdoors: &dyn Fn(Xy, Xy) -> Result<bool>| {
        let pair = each(&pieces, |&(inside, outside)| {
            [GW_WALL_NONE, GW_WALL_SOLID].into_iter().try_for_each(|wall| {
                grid.set_walls(&[(inside, outside)], wall)?;
                ensure!(is_outdoors(inside, outside)? == (wall == GW_WALL_NONE), "wrong room");
                Ok(())
            })
        });
        pair.map(|time| time / 2.0)
    };
    let numbered = edits(&|a, b| grid.rooms(&[a, b]).map(|rooms| rooms[0] == rooms[1]))?;
    let described = edits(&|inside, _| Ok(grid.room(inside)?.outdoors == 1))?;
    for (name, time) in [
        ("Labelling afresh", afresh),
        ("An edit and the room's number", numbered),
        ("An edit, and the room's area and whether it is outdoors", described),
    ] {
        row(name, &[time, afresh / time]);
    }
    Ok(())
}

fn cuts(rng: &mut Rng) -> Result<()> {
    heading(
        "Cut cells on 128×128",
        &["Map", "A full flood, µs", "All cut cells, in floods", "Trying one cell, in floods"],
    );
    for (name, generator) in generate::UNIFORM {
        let map = generator(128, rng);
        let (grid, straight) = (Grid::from_map(&map)?, Baseline::new(&map, false));
        let ends = generate::queries(&map, 1, rng, |query| {
            straight.route_cost(query.from, query.to).is_some_and(|cost| cost > 1000)
        });
        let (from, to) = (ends[0].from, ends[0].to);
        for (ways, diagonals) in [(4, GW_DIAGONALS_NONE), (8, GW_DIAGONALS_NO_CORNER_CUTTING)] {
            let baseline = Baseline::new(&map, diagonals != GW_DIAGONALS_NONE);
            let mut walker = Walker::new(&grid, rules(diagonals, (10, 14)))?;
            let cost = walker.find(from, to)?.cost;
            let (route, (cuts, _)) = (walker.cells(), walker.cut_cells(&[from], to)?);
            let flood = each(&[(); 20], |()| {
                ensure!(baseline.flood_cost(from, to) == Some(cost), "the flood is wrong");
                Ok(())
            })?;
            let all = each(&[(); 20], |()| walker.cut_cells(&[from], to).map(drop))?;
            let trial = each(&route, |&at| {
                let would_cut = walker.would_cut(&[from], to, &[at], &[])?;
                ensure!(would_cut == cuts.contains(&at), "a trial and the cut cells disagree");
                Ok(())
            })?;
            row(&format!("{name}, {ways}-way"), &[flood, all / flood, trial / flood]);
        }
    }
    Ok(())
}
