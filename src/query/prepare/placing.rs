//! Where landmarks go.

use rustc_hash::FxHashMap;

use super::store;
use crate::derived::{LANDMARKS, Landmarks, SIDE, Tiling};
use crate::error::Result;
use crate::geometry::Point;
use crate::memory::TryGrow;
use crate::search::Terrain;

/// About how many cells are looked at to place one landmark, on a large grid.
const SAMPLES: u64 = 2048;

/// In each connected area, so that all get every plane, the sampled cell of a tile's rim that the
/// other landmarks repel least. Like charges, they spread along the area's edge, where they bound
/// the most routes. Also gives the number of samples.
pub(super) fn place(
    terrain: &Terrain,
    landmarks: &Landmarks,
    plane: usize,
) -> Result<(Vec<Point>, u64)> {
    let (sites, frame) = (terrain.grid.sites(), terrain.frame);
    let open = u64::from(terrain.grid.open_count());
    let stride = (open / SAMPLES).max(sites.area() / (16 * SAMPLES)).max(open.isqrt() / 4).max(1);
    let (mut furthest, mut jitter) = (FxHashMap::<u32, (u32, Point)>::default(), plane as u64);
    let first = plane / LANDMARKS * LANDMARKS;
    let others =
        (first..first + LANDMARKS).filter(|&other| other != plane && landmarks.is_active(other));
    let samples = sites.area() / stride;
    for sample in 0..samples {
        // Without the jitter, a regular map could hide all its open cells between samples.
        jitter = jitter.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let place = sample * stride + (jitter >> 33) % stride;
        let mut site = Point::new(
            sites.min.x + (place % sites.width()) as i32,
            sites.min.y + (place / sites.width()) as i32,
        );
        let corner = Tiling::corner_of(site);
        let (axis, low, most) = if jitter >> 32 & 1 == 0 {
            (&mut site.x, corner.x, sites.max.x)
        } else {
            (&mut site.y, corner.y, sites.max.y)
        };
        let high = low + SIDE as i32 - 1;
        *axis = if high - *axis < *axis - low && high <= most { high } else { low };
        if let Some(area) = terrain.tables.areas.at(frame, site) {
            let push = |other| {
                1.0 / (f32::from(!store::nearness(terrain, (landmarks, other), site)) + 1.0)
            };
            let candidate =
                (others.clone().map(push).fold(0.0, |sum, push| sum + push).to_bits(), site);
            furthest.try_reserve(1)?;
            furthest
                .entry(area)
                .and_modify(|best| *best = candidate.min(*best))
                .or_insert(candidate);
        }
    }
    let mut seeds = Vec::new();
    furthest.into_values().try_for_each(|(_, site)| seeds.try_push(site))?;
    seeds.sort_unstable();
    Ok((seeds, 4 * samples))
}
