//! What no answer shows: that a repair equals a rebuild.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Tables, corners_in};
use crate::agent::Agent;
use crate::error::Result;
use crate::geometry::{Bounds, Cell, Plane};
use crate::grid::{Follower, Grid, Heeds, Property, Values};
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
        (Just(Property::Cost), 254..257),
        (Just(Property::Zone), 0..3),
        (Just(Property::Terrain), 0..3),
    ];
    (bounds, write, any::<bool>())
}

fn diagonals() -> impl Strategy<Value = Diagonals> {
    use Diagonals::{Always, NoCornerCutting, PastOneCorner};
    prop::sample::select(&[Diagonals::None, NoCornerCutting, PastOneCorner, Always][..])
}

fn follow(tables: &mut Tables, grid: &Grid, most: usize) -> Result<()> {
    let changed = tables.following.follow(grid, Heeds::Walking, most)?;
    tables.repair(&changed)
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
        let mut repaired = Tables::new(rules, fit);
        // Longer than the longest jump.
        let floor = Bounds::new(Cell::default(), Cell::new(300, 1, 36));
        let turn = |cell: Cell| if transposed { Cell::new(cell.z, cell.y, cell.x) } else { cell };
        for (bounds, (property, value), repair) in [(floor, (Property::State, 1), true)].into_iter().chain(edits) {
            let bounds = Bounds::new(turn(bounds.position), turn(bounds.size));
            grid.edit(bounds.into(), property, Values::Same(value))?;
            // A repair that is cut short leaves the tables exact for what they have taken.
            follow(&mut repaired, &grid, if repair { usize::MAX } else { value as usize })?;
            if repair {
                let mut rebuilt = Tables::new(rules, fit);
                follow(&mut rebuilt, &grid, usize::MAX)?;
                let counts = |it: &Tables| (it.open_count(), it.least_cost(), it.greatest_cost(), it.common_cost(), it.steps.len(), it.tiles.len());
                prop_assert_eq!(counts(&repaired), counts(&rebuilt));
                for (id, expected) in rebuilt.steps.iter() {
                    let page = repaired.page_at(id.corner());
                    prop_assert!(page.open == expected.open && page.rough == expected.rough);
                    prop_assert!(page.moves == expected.moves && page.jumps == expected.jumps);
                    prop_assert!(page.open.offsets().all(|at| page.costs.get(at) == expected.costs.get(at)));
                    for corner in corners_in(id) {
                        let [tile, expected] = [&repaired, &rebuilt].map(|it| it.tiles.tile(corner));
                        prop_assert!(tile.words == expected.words && tile.summary == expected.summary);
                    }
                    prop_assert!(id.rect().points().all(|at| repaired.components.at(at) == rebuilt.components.at(at)));
                }
            }
        }
    }
}
