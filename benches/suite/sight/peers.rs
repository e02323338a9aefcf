//! Other crates' fields of view. Each has its own rule at the rims of shadows, so their cells
//! differ a little from ours. They read a flat array, and may list a cell twice.

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point};
use coord_2d::{ICoord, UCoord};
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, MapData};
use shadowcast::vision_distance::Circle;
use support::Xy;
use support::map::Map;

/// Lists in `Stage::seen` what a viewer sees within a radius.
pub type Peer = fn(&mut Stage, Xy, i32);

/// How many of the first peers are symmetric between open cells, which a run checks.
pub const SYMMETRIC_PEERS: usize = 3;
pub const PEERS: [(&str, Peer); 5] = [
    ("symmetric-shadowcasting", symmetric),
    ("bracket-pathfinding", bracket),
    ("adam_fov_rs", adam),
    ("shadowcast", shadowcast),
    ("doryen-fov", doryen),
];

/// A map in each peer's form, and the memory that they reuse.
pub struct Stage {
    ground: Ground,
    context: shadowcast::Context<u8>,
    doryen: MapData,
    seen: Vec<Xy>,
}

impl Stage {
    pub fn new(map: &Map) -> Self {
        let mut doryen = MapData::new(map.width as usize, map.height as usize);
        doryen.transparent = map.costs.iter().map(|&cost| cost > 0).collect();
        let ground = Ground { side: map.width, is_clear: doryen.transparent.clone() };
        Self { ground, context: Default::default(), doryen, seen: Vec::new() }
    }

    pub fn view(&mut self, peer: Peer, viewer: Xy, radius: i32) -> &[Xy] {
        self.seen.clear();
        peer(self, viewer, radius);
        std::hint::black_box(&self.seen)
    }
}

struct Ground {
    side: i32,
    is_clear: Vec<bool>,
}

impl Ground {
    fn blocks(&self, x: i32, y: i32) -> bool {
        x.min(y) < 0 || x.max(y) >= self.side || !self.is_clear[(y * self.side + x) as usize]
    }
}

impl BaseMap for Ground {
    fn is_opaque(&self, index: usize) -> bool {
        !self.is_clear[index]
    }
}

impl Algorithm2D for Ground {
    fn dimensions(&self) -> Point {
        Point::new(self.side, self.side)
    }
}

impl shadowcast::InputGrid for Ground {
    /// The viewer, and the square of the radius.
    type Grid = (ICoord, u32);
    type Opacity = u8;

    fn size(&self, _: &Self::Grid) -> UCoord {
        UCoord::new(self.side as u32, self.side as u32)
    }

    fn get_opacity(&self, &(viewer, squared): &Self::Grid, at: ICoord) -> u8 {
        u8::from(
            (at - viewer).magnitude2() > squared
                || !self.is_clear[(at.y * self.side + at.x) as usize],
        )
    }
}

/// It has no radius, so what lies past that is opaque.
fn symmetric(Stage { ground, seen, .. }: &mut Stage, (x, y): Xy, radius: i32) {
    let is_near = |a: i32, b: i32| (a - x).pow(2) + (b - y).pow(2) <= radius * (radius + 1);
    symmetric_shadowcasting::compute_fov(
        (x as isize, y as isize),
        &mut |(a, b)| !is_near(a as i32, b as i32) || ground.blocks(a as i32, b as i32),
        &mut |(a, b)| seen.extend(Some((a as i32, b as i32)).filter(|&(a, b)| is_near(a, b))),
    );
}

fn bracket(Stage { ground, seen, .. }: &mut Stage, (x, y): Xy, radius: i32) {
    let view =
        FieldOfViewAlg::SymmetricShadowcasting.field_of_view_set(Point::new(x, y), radius, ground);
    seen.extend(view.into_iter().map(|at| (at.x, at.y)));
}

fn adam(Stage { ground, seen, .. }: &mut Stage, viewer: Xy, radius: i32) {
    let (size, blocks) =
        ([ground.side as u32; 2], |at: adam_fov_rs::IVec2| ground.blocks(at.x, at.y));
    adam_fov_rs::compute_fov(viewer, radius as usize, size, blocks, |at| seen.push(at.into()));
}

/// It sweeps on past its radius unless what lies there is opaque.
fn shadowcast(Stage { ground, context, seen, .. }: &mut Stage, (x, y): Xy, radius: i32) {
    let (viewer, squared) = (ICoord::new(x, y), (radius * (radius + 1)) as u32);
    let disc = Circle::new_squared(squared);
    context.for_each_visible(viewer, ground, &(viewer, squared), disc, 1, |at, _, _| {
        seen.push((at.x, at.y))
    });
}

/// It marks cells in an array, which is read and cleared around the viewer only.
fn doryen(Stage { ground, doryen, seen, .. }: &mut Stage, (x, y): Xy, radius: i32) {
    FovRecursiveShadowCasting::new().compute_fov(
        doryen,
        x as usize,
        y as usize,
        radius as usize,
        true,
    );
    let around = |centre: i32| (centre - radius).max(0)..(centre + radius + 1).min(ground.side);
    for b in around(y) {
        for a in around(x) {
            if std::mem::take(&mut doryen.fov[(b * ground.side + a) as usize]) {
                seen.push((a, b));
            }
        }
    }
}
