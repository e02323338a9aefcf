//! What no answer shows: that a repair equals a rebuild, and how much is pruned and mended.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Gauge, Landmarks, Tables, needed_among_costs};
use crate::agent::{Agent, Fit};
use crate::error::Result;
use crate::geometry::{Bounds, Cell, Direction, Moves, Plane, Point, Rect, StepWeights};
use crate::grid::{Changes, Grid, Property, Values};
use crate::rules::{Diagonals, MovementRules};

/// A box, what to write there, and whether to repair straight afterwards.
type Edit = (Bounds, (Property, i32), bool);

fn edit() -> impl Strategy<Value = Edit> {
    let side = || prop_oneof![Just(1), 1..8, 1..60];
    let bounds = (-5..300, -5..40, side(), side()).prop_map(|(x, z, width, height)| {
        Bounds::new(Cell::new(x, 0, z), Cell::new(width, 1, height))
    });
    let write = prop_oneof![
        (Just(Property::State), 0..3),
        (Just(Property::Blocked), 0..2),
        (Just(Property::Cost), 1..3),
        (Just(Property::Zone), 0..3),
        (Just(Property::Terrain), 0..3),
    ];
    (bounds, write, any::<bool>())
}

fn diagonals() -> impl Strategy<Value = Diagonals> {
    use Diagonals::{Always, NoCornerCutting, PastOneCorner};
    prop::sample::select(&[Diagonals::None, NoCornerCutting, PastOneCorner, Always][..])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn repair_equals_rebuild(
        edits in prop::collection::vec(edit(), 1..30),
        diagonals in diagonals(),
        transposed: bool,
        (width, height) in prop_oneof![Just((1, 1)), (1..4_u32, 1..4_u32)],
        kinds in 0..4_usize,
    ) {
        let rules = MovementRules { diagonals, ..MovementRules::default() };
        let fit = Agent { width, height, terrain_costs: &[1, 2, 0][..kinds] }.checked(rules)?;
        let mut grid = Grid::new(Plane::Xz);
        let mut repaired = Tables::new(&grid, rules, fit);
        // Longer than the longest jump.
        let floor = Bounds::new(Cell::default(), Cell::new(300, 1, 36));
        let turn = |cell: Cell| if transposed { Cell::new(cell.z, cell.y, cell.x) } else { cell };
        for (bounds, (property, value), repair) in [(floor, (Property::State, 1), true)].into_iter().chain(edits) {
            let bounds = Bounds::new(turn(bounds.position), turn(bounds.size));
            grid.edit(bounds.into(), property, Values::Same(value))?;
            repaired.follow_edit(&grid);
            grid.changes.clear();
            if repair {
                let mut rebuilt = Tables::new(&grid, rules, fit);
                rebuilt.repair(&grid)?;
                repaired.repair(&grid)?;
                prop_assert!(repaired.is_current(&grid));
                let counts = |tables: &Tables| {
                    let view = tables.view_of(&grid);
                    (view.summary(), view.least_cost(), view.greatest_cost())
                };
                prop_assert_eq!(counts(&repaired), counts(&rebuilt));
                prop_assert!(repaired.moves == rebuilt.moves);
                prop_assert!(repaired.jumps == rebuilt.jumps);
                let area = |tables: &Tables, site| tables.areas.at(grid.frame(), site);
                prop_assert!(grid.frame().all_sites().points().all(|site| area(&repaired, site) == area(&rebuilt, site)));
                prop_assert!((0..grid.frame().len()).all(|index| repaired.rough.get(index) == rebuilt.rough.get(index)));
            }
        }
    }
}

fn open_ground(width: i32, height: i32, rules: MovementRules) -> Result<(Grid, Tables)> {
    let (mut grid, size) = (Grid::new(Plane::Xz), Cell::new(width, 1, height));
    grid.edit(Bounds::new(Cell::default(), size).into(), Property::State, Values::Same(1))?;
    let mut tables = Tables::new(&grid, rules, Fit::default());
    tables.repair(&grid)?;
    Ok((grid, tables))
}

#[test]
fn among_equal_costs_only_the_natural_steps_are_needed() -> Result<()> {
    use Direction::{East, North, NorthEast, West};
    for (diagonals, arrival, natural) in [
        (Diagonals::None, East, &[East][..]),
        (Diagonals::None, North, &[East, North, West]),
        (Diagonals::Always, North, &[North]),
        (Diagonals::Always, NorthEast, &[East, North, NorthEast]),
    ] {
        let rules = MovementRules { diagonals, ..MovementRules::default() };
        let (grid, tables) = open_ground(5, 5, rules)?;
        let (frame, costs) = (grid.frame(), vec![3; grid.frame().len()]);
        let middle = frame.index(frame.site(Point::new(2, 2)));
        let needed = needed_among_costs(frame, (&tables.moves, &costs), rules, middle, arrival);
        assert_eq!(needed, natural.iter().fold(Moves::NONE, |all, &step| all | Moves::of(step)));
    }
    Ok(())
}

#[test]
fn a_mend_that_gives_up_switches_off_only_the_lane_that_is_wrong() -> Result<()> {
    let rules = MovementRules { weights: StepWeights::new(1, 1)?, ..MovementRules::default() };
    let (grid, tables) = open_ground(2000, 1, rules)?;
    let frame = grid.frame();
    let mut landmarks = Landmarks::new(frame, Gauge::new(rules, &grid))?;
    let first = frame.index(frame.site(Point::default()));
    for (cell, nearness) in landmarks.cells_mut()[first..].iter_mut().zip((1..=2000).rev()) {
        cell.0[..2].fill(nearness);
    }
    (0..2).for_each(|lane| landmarks.set_active(lane, true));
    // The least error that there is, which the whole corridor would have to follow.
    landmarks.cells_mut()[first].0[0] += 1;
    let mut changes = Changes::default();
    changes.add(Rect::at(Point::default()));
    landmarks.mend(&grid, &tables.moves, &changes)?;
    assert_eq!(landmarks.active_lanes(), 1);
    landmarks.set_active(1, false);
    assert_eq!(landmarks.active_lanes(), 0);
    Ok(())
}
