//! What no answer shows: that a repair equals a rebuild.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Tables;
use crate::agent::Agent;
use crate::geometry::{Bounds, Cell, Plane};
use crate::grid::{Grid, Property, Values};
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
                prop_assert!(repaired.tiles == rebuilt.tiles);
                let area = |tables: &Tables, site| tables.areas.at(grid.frame(), site);
                prop_assert!(grid.frame().all_sites().points().all(|site| area(&repaired, site) == area(&rebuilt, site)));
                prop_assert!((0..grid.frame().len()).all(|index| repaired.rough.get(index) == rebuilt.rough.get(index)));
            }
        }
    }
}
