//! Tables skip the empty space between islands, which changes no answer.

use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{Grid, Walker, rules};
use support::model::{Agent, open_distance};
use support::scene::{DIAGONALS, for_each_seed};

fn near((x, y): Xy, rng: &mut Rng) -> Xy {
    (x + rng.i32(-3..30), y + rng.i32(-3..30))
}

#[test]
fn islands_give_the_same_answers_with_and_without_blocked_cells_between() {
    for_each_seed(30, |rng| {
        let (sparse, full) = (Grid::new()?, Grid::new()?);
        full.set_box((-10, -10), (300, 200), GW_PROPERTY_STATE, GW_STATE_BLOCKED)?;
        let corners: Vec<_> = (0..6).map(|_| (rng.i32(0..240), rng.i32(0..140))).collect();
        let mut open = Vec::new();
        for &corner in &corners {
            let size = (rng.i32(1..40), rng.i32(1..40));
            for grid in [&sparse, &full] {
                grid.set_box(corner, size, GW_PROPERTY_STATE, GW_STATE_OPEN)?;
            }
            open.extend(
                (0..size.0 * size.1).map(|n| (corner.0 + n % size.0, corner.1 + n / size.0)),
            );
        }
        let rules = rules(DIAGONALS[rng.usize(0..4)], (10, 14));
        let agent = Agent { size: (rng.i32(1..4), rng.i32(1..4)), ..Agent::default() };
        let mut on_sparse = Walker::for_agent(&sparse, rules, &agent)?;
        let (mut on_full, small) =
            (Walker::for_agent(&full, rules, &agent)?, Walker::new(&sparse, rules)?);
        for &corner in corners.iter().cycle().take(30) {
            let (from, to) = (near(corner, rng), near(corner, rng));
            let (found, expected) = (on_sparse.find(from, to)?, on_full.find(from, to)?);
            assert_eq!((found.outcome, found.cost), (expected.outcome, expected.cost));
            assert_eq!(sparse.room_cells(from)?, full.room_cells(from)?);
            let at = (rng.i32(-50..350), rng.i32(-50..250));
            let rank = |&cell: &Xy| (open_distance(&rules, at, cell), cell.1, cell.0);
            assert_eq!(small.nearest_open(at)?, open.iter().copied().min_by_key(rank));
        }
        Ok(())
    });
}
