//! Pruning and landmarks change no answer, so only the number of expanded cells shows them at work.

use anyhow::Result;
use fastrand::Rng;
use support::client::rules;
use support::generate;
use support::map::Map;
use support::scene::{DIAGONALS, Scene};

type Generator = fn(i32, &mut Rng) -> Map;
/// For each rule of diagonals, the cells expanded before preparing and after.
type Counts = [[i64; 2]; 4];

/// Lower a figure when a change earns it. Raise one only when the benchmarks show a gain.
#[test]
fn routes_expand_at_most_a_fiftieth_more_cells_than_recorded() -> Result<()> {
    let recorded: [(Generator, Counts); 3] = [
        (generate::rooms, [[818, 330], [776, 349], [755, 370], [755, 370]]),
        (generate::noise, [[1049, 981], [1264, 925], [930, 862], [918, 741]]),
        (generate::speckles, [[14289, 2123], [22134, 3727], [22134, 3727], [22134, 3727]]),
    ];
    for (generate, recorded) in recorded {
        let (map, mut counts) = (generate(96, &mut Rng::with_seed(1)), Counts::default());
        for (diagonals, [before, after]) in DIAGONALS.into_iter().zip(&mut counts) {
            let mut scene = Scene::of(&map, rules(diagonals, (10, 14)))?;
            *before = scene.expanded(2)?;
            scene.walker.prepare(0)?;
            *after = scene.expanded(2)?;
        }
        let mut pairs = counts.as_flattened().iter().zip(recorded.as_flattened());
        assert!(pairs.all(|(count, most)| *count <= most + most / 50), "{counts:?}");
    }
    Ok(())
}
