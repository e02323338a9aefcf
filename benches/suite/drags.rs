//! What a building game asks on each frame of a drag: wall runs, piece shapes and selections.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::Grid;
use support::drags::{run_options, select, shapes_among};
use support::map::Map;
use support::{Xy, generate};

use crate::Arguments;
use crate::timing::{each, heading, row};

const SIDE: i32 = 512;

pub fn run(arguments: &Arguments) -> Result<()> {
    let rng = &mut Rng::with_seed(arguments.seed);
    let town = generate::town(SIDE, rng);
    let ends = |(x, y): Xy| [(x, y), (x + 25, y + 15)];
    let drags = std::iter::repeat_with(|| ends((rng.i32(0..SIDE - 25), rng.i32(0..SIDE - 15))));
    let outdoors = drags.filter(|ends| ends.iter().all(|&end| town.cost(end) > 0));
    let drags: Vec<_> = outdoors.take(arguments.queries).collect();
    let (town, field) = (Grid::from_map(&town)?, Grid::from_map(&Map::filled(SIDE, SIDE, 1))?);
    heading("Drags of 25×15 on 512×512", &["Work", "µs"]);
    runs(&town, &field, &drags)?;
    shapes(&town, &field, &drags)?;
    selections(&field, &drags)
}

fn runs(town: &Grid, field: &Grid, drags: &[[Xy; 2]]) -> Result<()> {
    let mut room = vec![gw_wall_piece::default(); 9999];
    for (name, grid, style, walls) in [
        ("Check a 40-piece L", field, GW_RUN_STYLE_X_FIRST, &[None][..]),
        (
            "Place and remove it",
            field,
            GW_RUN_STYLE_X_FIRST,
            &[Some(GW_WALL_SOLID), Some(GW_WALL_NONE)],
        ),
        ("Check an avoiding run in a town", town, GW_RUN_STYLE_AVOIDING, &[None]),
    ] {
        let time = each(drags, |&ends| {
            for &wall in walls {
                let (outcome, pieces) =
                    grid.wall_run(ends, &run_options(style, 0), wall, &mut room)?;
                let is_walled_in =
                    (style, outcome) == (GW_RUN_STYLE_AVOIDING, GW_RUN_OUTCOME_NO_PATH);
                ensure!(
                    is_walled_in || outcome == GW_RUN_OUTCOME_CLEAR && pieces.len() >= 40,
                    "{name} failed"
                );
            }
            Ok(())
        })?;
        row(name, &[time]);
    }
    Ok(())
}

fn shapes(town: &Grid, field: &Grid, drags: &[[Xy; 2]]) -> Result<()> {
    let (mut room, mut courses) = ([gw_wall_piece::default(); 40], Vec::<Vec<Xy>>::new());
    for &ends in drags {
        let options = run_options(GW_RUN_STYLE_X_FIRST, 0);
        let (_, pieces) = field.wall_run(ends, &options, Some(GW_WALL_SOLID), &mut room)?;
        courses.push(pieces.iter().map(|piece| (piece.corner.x, piece.corner.z)).collect());
    }
    let time = |name: &str, find: &dyn Fn(&[Xy]) -> Result<Vec<gw_piece_shape>>| {
        let time = each(&courses, |course| {
            ensure!(find(course)?[1].connections & GW_CONNECTS_EAST != 0, "{name} failed");
            Ok(())
        });
        time.map(|time| row(name, &[time]))
    };
    time("Shapes of 40 wall corners", &|course| field.wall_shapes(course))?;
    time("Shapes of 40 cells", &|course| town.cell_shapes(course, GW_JOINING_ANY_STATE))?;
    time("Shapes among 40 listed cells", &shapes_among)
}

fn selections(field: &Grid, drags: &[[Xy; 2]]) -> Result<()> {
    let mut room = vec![gw_cell::default(); (SIDE * SIDE) as usize];
    for (name, drag, count) in [
        ("Select the rectangle", GW_DRAG_RECTANGLE, 26 * 16),
        ("Select its outline", GW_DRAG_OUTLINE, 80),
        ("Select the line", GW_DRAG_LINE, 26),
    ] {
        let time = each(drags, |&ends| {
            ensure!(select(drag, ends, 1, &mut room)?.len() == count, "{name} failed");
            Ok(())
        })?;
        row(name, &[time]);
    }
    let time = each(&[drags[0][0]], |&start| {
        let filled = field.flood_fill(start, GW_JOINING_ACROSS_WALLS, 1, &mut room)?.len();
        ensure!(filled == room.len(), "the fill missed cells");
        Ok(())
    })?;
    row("Flood fill the whole grid", &[time]);
    Ok(())
}
