//! Where landmarks go.

use rustc_hash::FxHashMap;

use super::store;
use crate::derived::{LANDMARKS, Landmarks, SIDE};
use crate::error::Result;
use crate::geometry::Point;
use crate::memory::collected;
use crate::search::Context;
use crate::storage::{CHUNK, CHUNK_CELLS, Offset};

/// About how many cells are looked at to place one landmark, on a large grid.
const SAMPLES: u64 = 2048;

/// In each connected component, so that all get every plane, the sampled cell of a tile's rim that the
/// other landmarks repel least. Like charges, they spread along its edge, where they bound
/// the most routes. Also gives the number of samples.
pub(super) fn place(
    context: &Context,
    landmarks: &Landmarks,
    plane: usize,
) -> Result<(Vec<Point>, u64)> {
    let (pages, open) = (&context.tables.steps, u64::from(context.tables.open_count()));
    let area = (pages.len() * CHUNK_CELLS) as u64;
    let stride = (open / SAMPLES).max(area / (16 * SAMPLES)).max(open.isqrt() / 4).max(1);
    let (mut furthest, mut jitter) = (FxHashMap::<u32, (u32, Point)>::default(), plane as u64);
    let first = plane / LANDMARKS * LANDMARKS;
    let others =
        (first..first + LANDMARKS).filter(|&other| other != plane && landmarks.is_active(other));
    let (samples, mut ids, mut passed) =
        (area / stride, pages.iter().map(|(id, _)| id).peekable(), 0);
    for sample in 0..samples {
        // Without the jitter, a regular map could hide all its open cells between samples.
        jitter = jitter.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let place = (sample * stride + (jitter >> 33) % stride) as usize;
        while passed < place / CHUNK_CELLS {
            (_, passed) = (ids.next(), passed + 1);
        }
        let mut at = [place % CHUNK, place / CHUNK % CHUNK];
        let axis = &mut at[(jitter >> 32 & 1) as usize];
        *axis = *axis / SIDE * SIDE + if *axis % SIDE < SIDE / 2 { 0 } else { SIDE - 1 };
        let point =
            ids.peek().expect("every place lies in a chunk").point(Offset::new(at[0], at[1]));
        if let Some(area) =
            context.tables.components.at(point).filter(|_| context.moves(point).any())
        {
            let nearness = store::nearness(landmarks, point);
            let push = |other| 1.0 / (f32::from(!nearness(other)) + 1.0);
            let candidate =
                (others.clone().map(push).fold(0.0, |sum, push| sum + push).to_bits(), point);
            furthest.try_reserve(1)?;
            furthest
                .entry(area)
                .and_modify(|best| *best = candidate.min(*best))
                .or_insert(candidate);
        }
    }
    let mut seeds = collected(furthest.into_values().map(|(_, point)| point))?;
    seeds.sort_unstable();
    Ok((seeds, 4 * samples))
}
