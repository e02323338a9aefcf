//! A grid, a navigator and a model of them, kept in step under seeded random edits.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use gridwright::{Engine, force_engine};

use crate::Xy;
use crate::client::{Grid, Walker, rules};
use crate::map::Map;
use crate::model::{Agent, Model};

/// Every rule for diagonals.
pub const DIAGONALS: [gw_diagonals; 4] = [
    GW_DIAGONALS_NONE,
    GW_DIAGONALS_NO_CORNER_CUTTING,
    GW_DIAGONALS_PAST_ONE_CORNER,
    GW_DIAGONALS_ALWAYS,
];

/// The usual weights, both ends of their range, and some that share the queue's buckets.
const WEIGHTS: [(u32, u32); 8] =
    [(10, 14), (10, 14), (10, 14), (1, 1), (5, 10), (2, 3), (408, 577), (40_000, 65_535)];

/// Coordinates where chunks meet, as regions do at 0. They are small, so that floats stay fine.
const CROSSINGS: [i32; 4] = [0, 0, 32, -32];

/// Runs `test` with `count` seeds from `GRIDWRIGHT_SEED` or 0, and names the one that fails. The
/// engines take turns, as small random maps would nearly all be swept.
pub fn for_each_seed(count: u64, mut test: impl FnMut(&mut Rng) -> Result<()>) {
    let first = std::env::var("GRIDWRIGHT_SEED").map_or(0, |it| it.parse().expect("a number"));
    for seed in first..first + count {
        force_engine([None, Some(Engine::Jumps), Some(Engine::Sweeps)][seed as usize % 3]);
        let result = catch_unwind(AssertUnwindSafe(|| test(&mut Rng::with_seed(seed))));
        assert!(matches!(result, Ok(Ok(()))), "seed {seed} failed: {:?}", result.ok());
    }
    force_engine(None);
}

/// What random edits may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edits {
    /// Whether cells are registered and blocked.
    Plain,
    /// Their costs and zones too, and in some scenes the walls between them.
    CostsAndZones,
    /// Their terrain too, for an agent of a random size with random terrain costs.
    Agents,
}

/// The library and the model, side by side.
#[derive(Debug)]
pub struct Scene {
    /// The library's grid.
    pub grid: Grid,
    /// A navigator on it.
    pub walker: Walker,
    /// The navigator's rules.
    pub rules: gw_movement_rules,
    /// What the grid should hold.
    pub model: Model,
    corner: Xy,
    size: Xy,
    edits: Edits,
    /// The most runs of wall that one round of edits builds or removes.
    wall_runs: u8,
}

impl Scene {
    /// A scene that holds `map`.
    pub fn of(map: &Map, rules: gw_movement_rules) -> Result<Self> {
        Self::at((0, 0), map, rules)
    }

    fn at(corner: Xy, map: &Map, rules: gw_movement_rules) -> Result<Self> {
        let (grid, mut model) = (Grid::from_map_at(corner, map)?, Model::from_map(map));
        let moved = model.tiles.iter().map(|(&(x, y), &tile)| ((corner.0 + x, corner.1 + y), tile));
        model.tiles = moved.collect();
        let (walker, size) = (Walker::new(&grid, rules)?, (map.width, map.height));
        Ok(Self { grid, walker, rules, model, corner, size, edits: Edits::Plain, wall_runs: 0 })
    }

    /// A scene of about `size`, with random rules and clutter. Most lie across the corner of a
    /// chunk, and many across that of a region.
    pub fn random(size: Xy, edits: Edits, rng: &mut Rng) -> Result<Self> {
        let mut map = Map::filled(size.0, size.1, 1);
        let clutter = [0.0, 0.02, 0.1, 0.25, 0.4][rng.usize(0..5)];
        let dearest = if edits != Edits::Plain && rng.u8(0..3) == 0 { 4 } else { 1 };
        let roughness = [0.05, 0.2, 1.0][rng.usize(0..3)];
        let clutter = if edits == Edits::Agents { clutter / 5.0 } else { clutter };
        map.costs.fill_with(|| {
            if rng.f32() < clutter {
                0
            } else if rng.f32() < roughness {
                rng.u8(1..=dearest)
            } else {
                1
            }
        });
        let rules = rules(DIAGONALS[rng.usize(0..4)], WEIGHTS[rng.usize(..WEIGHTS.len())]);
        let wall_runs = if edits == Edits::Plain { 0 } else { [0, 3, 25][rng.usize(0..3)] };
        let corner = [size.0, size.1].map(|side| CROSSINGS[rng.usize(..4)] - rng.i32(0..side));
        let mut scene = Self { edits, wall_runs, ..Self::at(corner.into(), &map, rules)? };
        if edits == Edits::Agents {
            let dearest = (65_535 / rules.diagonal_weight).min(255) as i32;
            let terrain_costs = (0..rng.u8(0..4))
                .map(|_| [0, 1, 2, 3, 255][rng.usize(0..5)].min(dearest))
                .collect();
            let size = [(1, 1), (2, 1), (1, 2), (2, 2), (3, 3), (5, 2)][rng.usize(0..6)];
            scene.use_agent(Agent { size, terrain_costs })?;
        }
        scene.edit(rng)?;
        Ok(scene)
    }

    /// Replaces the navigator.
    pub fn use_rules(&mut self, rules: gw_movement_rules) -> Result<()> {
        (self.walker, self.rules) =
            (Walker::for_agent(&self.grid, rules, &self.model.agent)?, rules);
        Ok(())
    }

    /// Replaces the navigator with one for another agent.
    pub fn use_agent(&mut self, agent: Agent) -> Result<()> {
        self.model.agent = agent;
        self.use_rules(self.rules)
    }

    /// The cell at an offset from the map's least corner.
    pub fn place(&self, (x, y): Xy) -> Xy {
        (self.corner.0 + x, self.corner.1 + y)
    }

    /// A random cell, now and then just outside the map.
    pub fn pick(&self, rng: &mut Rng) -> Xy {
        let margin = i32::from(rng.u8(0..8) == 0) * 2;
        let mut along = |least: i32, side: i32| least + rng.i32(-margin..side + margin);
        (along(self.corner.0, self.size.0), along(self.corner.1, self.size.1))
    }

    /// A random open cell, if a few tries find one.
    pub fn pick_open(&self, rng: &mut Rng) -> Option<Xy> {
        (0..20).map(|_| self.pick(rng)).find(|&at| self.model.is_open(at))
    }

    /// Every registered cell and some that are not, in order.
    pub fn cells(&self) -> Vec<Xy> {
        let mut cells: Vec<_> =
            self.model.tiles.keys().copied().chain([(-999, 0), (i32::MIN, i32::MAX)]).collect();
        cells.sort_unstable();
        cells
    }

    /// Fewer than `most` random cells.
    pub fn pick_some(&self, most: usize, rng: &mut Rng) -> Vec<Xy> {
        (0..rng.usize(..most)).map(|_| self.pick(rng)).collect()
    }

    /// Edits a box of both the grid and the model.
    pub fn set(&mut self, corner: Xy, size: Xy, property: gw_property, value: i32) -> Result<()> {
        self.grid.set_box(corner, size, property, value)?;
        for (x, y) in Map::filled(size.0, size.1, 0).cells() {
            self.model.set((corner.0 + x, corner.1 + y), property, value);
        }
        Ok(())
    }

    /// Puts a wall on each edge that has a registered cell, in both the grid and the model.
    pub fn set_walls(
        &mut self,
        edges: impl IntoIterator<Item = (Xy, Xy)>,
        wall: gw_wall,
    ) -> Result<()> {
        let tiles = &self.model.tiles;
        let edges: Vec<_> = edges
            .into_iter()
            .filter(|(a, b)| tiles.contains_key(a) || tiles.contains_key(b))
            .collect();
        self.model.walls.extend(edges.iter().map(|&(a, b)| ((a.min(b), a.max(b)), wall)));
        self.grid.set_walls(&edges, wall)
    }

    /// Makes a few random edits of cells, lines and boxes.
    pub fn edit(&mut self, rng: &mut Rng) -> Result<()> {
        for _ in 0..rng.u8(0..=self.wall_runs) {
            let ((x, y), across, along_x) = (self.pick(rng), rng.i32(0..2) * 2 - 1, rng.bool());
            let edge = |n| {
                if along_x {
                    ((x + n, y), (x + n, y + across))
                } else {
                    ((x, y + n), (x + across, y + n))
                }
            };
            self.set_walls((0..[1, 2, 9][rng.usize(0..3)]).map(edge), rng.u32(0..4))?;
        }
        for _ in 0..rng.u8(1..6) {
            let (property, value) = match rng.u8(..[4, 8, 11][self.edits as usize]) {
                0 => (GW_PROPERTY_STATE, rng.i32(0..3)),
                1 => (GW_PROPERTY_REGISTERED, (rng.u8(0..4) > 0).into()),
                2 | 3 => (GW_PROPERTY_BLOCKED, rng.i32(0..2)),
                4 => (GW_PROPERTY_ZONE, rng.i32(-1..4)),
                8.. => (GW_PROPERTY_TERRAIN, [0, 1, 2, 255][rng.usize(0..4)]),
                _ => (GW_PROPERTY_COST, [1, 1, 2, 3, 5, 65_535][rng.usize(0..6)]),
            };
            let mut side = |most: i32| if rng.bool() { 1 } else { rng.i32(1..=most) };
            let size = (side(self.size.0), side(self.size.1));
            let (corner, size) = match rng.u8(0..12) {
                0 if property == GW_PROPERTY_COST => {
                    (self.place((-9, -9)), (self.size.0 * 2 + 18, self.size.1 * 2 + 18))
                }
                _ => (self.pick(rng), size),
            };
            self.set(corner, size, property, value)?;
        }
        Ok(())
    }

    /// The cells that 60 routes between random cells expand in all.
    pub fn expanded(&mut self, seed: u64) -> Result<i64> {
        let rng = &mut Rng::with_seed(seed);
        (0..60).map(|_| Ok(self.walker.find(self.pick(rng), self.pick(rng))?.expanded)).sum()
    }

    /// Checks the route from `from` to each goal against the model.
    pub fn assert_cheapest(&mut self, from: Xy, goals: impl IntoIterator<Item = Xy>) -> Result<()> {
        let costs = self.model.flood(&self.rules, from);
        for to in goals {
            let result = self.walker.find(from, to)?;
            let expected = match costs.get(&to) {
                _ if !self.model.is_open(from) => (GW_OUTCOME_START_NOT_OPEN, 0),
                _ if !self.model.is_open(to) => (GW_OUTCOME_GOAL_NOT_OPEN, 0),
                Some(&cost) => (GW_OUTCOME_FOUND, cost),
                None => (GW_OUTCOME_UNREACHABLE, 0),
            };
            assert_eq!(
                (result.outcome, result.cost),
                expected,
                "{from:?} to {to:?}, {:?}",
                self.rules
            );
            self.assert_walkable(&result, from, (expected.0 == GW_OUTCOME_FOUND).then_some(to));
        }
        Ok(())
    }

    /// Checks that the last route runs from `from` to `end` by legal steps that add up to its
    /// cost; or, with no `end`, that it has no cells.
    pub fn assert_walkable(&self, result: &gw_path_result, from: Xy, end: Option<Xy>) {
        let cells = self.walker.cells();
        assert_eq!((cells.first(), cells.last()), (end.map(|_| from).as_ref(), end.as_ref()));
        assert_eq!(self.model.walk(&self.rules, &cells), Some(result.cost), "{cells:?}");
    }
}
