//! The rules as the manual words them, over a hash map, searched by the `pathfinding` crate.

use rustc_hash::FxHashMap as HashMap;

use gridwright::ffi::*;
use pathfinding::prelude::{dijkstra, dijkstra_all};

use crate::Xy;
use crate::map::Map;

/// A registered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Whether something stands on it.
    pub blocked: bool,
    /// What entering it multiplies a step's weight by.
    pub cost: i32,
    /// The zone that it is in.
    pub zone: i32,
}

/// What a grid should hold.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// The registered cells.
    pub tiles: HashMap<Xy, Tile>,
    /// The walls, by their two cells with the lesser first.
    pub walls: HashMap<(Xy, Xy), gw_wall>,
}

impl Model {
    /// The model of `map`.
    pub fn from_map(map: &Map) -> Self {
        let tile = |cost: u8| Tile { blocked: cost == 0, cost: cost.max(1).into(), zone: 1 };
        Self { tiles: map.cells().map(|at| (at, tile(map.cost(at)))).collect(), ..Self::default() }
    }

    /// Applies an edit to one cell, as that of a box does.
    pub fn set(&mut self, at: Xy, property: gw_property, value: i32) {
        if matches!(property, GW_PROPERTY_STATE | GW_PROPERTY_REGISTERED) {
            if value == 0 {
                self.tiles.remove(&at);
                self.walls
                    .retain(|(a, b), _| self.tiles.contains_key(a) || self.tiles.contains_key(b));
            } else {
                self.tiles.entry(at).or_insert(Tile { blocked: false, cost: 1, zone: 1 });
            }
        }
        let Some(tile) = self.tiles.get_mut(&at) else { return };
        match property {
            GW_PROPERTY_STATE => tile.blocked = value == GW_STATE_BLOCKED,
            GW_PROPERTY_BLOCKED => tile.blocked = value == 1,
            GW_PROPERTY_COST => tile.cost = value,
            GW_PROPERTY_ZONE => tile.zone = value,
            _ => {}
        }
    }

    /// Whether a unit can stand on the cell.
    pub fn is_open(&self, at: Xy) -> bool {
        self.tiles.get(&at).is_some_and(|tile| !tile.blocked && tile.zone > 0)
    }

    /// What stands between two cells.
    pub fn wall(&self, a: Xy, b: Xy) -> gw_wall {
        self.walls.get(&(a.min(b), a.max(b))).copied().unwrap_or(GW_WALL_NONE)
    }

    /// Whether walls leave a way between two neighbours: the edge, or one way round a diagonal.
    pub fn is_unwalled(&self, from: Xy, to: Xy) -> bool {
        let is_clear = |a, b| matches!(self.wall(a, b), GW_WALL_NONE | GW_WALL_DOOR);
        [(from.0, to.1), (to.0, from.1)].iter().any(|&via| is_clear(from, via) && is_clear(via, to))
    }

    fn joins(&self, from: Xy, to: Xy) -> bool {
        self.is_open(from)
            && self.is_open(to)
            && self.is_unwalled(from, to)
            && self.tiles[&from].zone == self.tiles[&to].zone
    }

    /// The cost of the step, if it is a legal one.
    pub fn step(&self, rules: &gw_movement_rules, from: Xy, to: Xy) -> Option<i64> {
        let weight = match ((to.0 - from.0).abs(), (to.1 - from.1).abs()) {
            (0, 1) | (1, 0) => rules.straight_weight,
            (1, 1) => {
                let corners = [(from.0, to.1), (to.0, from.1)];
                let ways =
                    corners.iter().filter(|&&via| self.joins(from, via) && self.joins(via, to));
                let needed = match rules.diagonals {
                    GW_DIAGONALS_NO_CORNER_CUTTING => 2,
                    GW_DIAGONALS_PAST_ONE_CORNER => 1,
                    GW_DIAGONALS_ALWAYS => 0,
                    _ => return None,
                };
                (ways.count() >= needed).then_some(rules.diagonal_weight)?
            }
            _ => return None,
        };
        self.joins(from, to).then(|| i64::from(weight) * i64::from(self.tiles[&to].cost))
    }

    /// The legal steps out of a cell, with their costs.
    pub fn steps(&self, rules: &gw_movement_rules, from: Xy) -> Vec<(Xy, i64)> {
        let around = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (from.0 + x, from.1 + y)));
        around.filter_map(|to| Some((to, self.step(rules, from, to)?))).collect()
    }

    /// The cost of walking `cells`, if each step is legal.
    pub fn walk(&self, rules: &gw_movement_rules, cells: &[Xy]) -> Option<i64> {
        cells.array_windows().map(|&[from, to]| self.step(rules, from, to)).sum()
    }

    /// The cost of a cheapest route from an open cell.
    pub fn cheapest(&self, rules: &gw_movement_rules, from: Xy, to: Xy) -> Option<i64> {
        dijkstra(&from, |&at| self.steps(rules, at), |&at| at == to).map(|(_, cost)| cost)
    }

    /// The cost of a cheapest route to each cell that has one, from an open cell.
    pub fn flood(&self, rules: &gw_movement_rules, from: Xy) -> HashMap<Xy, i64> {
        self.flood_with(rules, from, |_, _, cost| Some(cost))
    }

    /// As [`Self::flood`], where `price` can change the cost of each legal step, or bar it.
    pub fn flood_with(
        &self,
        rules: &gw_movement_rules,
        from: Xy,
        price: impl Fn(Xy, Xy, i64) -> Option<i64>,
    ) -> HashMap<Xy, i64> {
        let price = &price;
        let reached = dijkstra_all(&from, |&at| {
            self.steps(rules, at)
                .into_iter()
                .filter_map(move |(to, cost)| Some((to, price(at, to, cost)?)))
        });
        reached.into_iter().map(|(at, (_, cost))| (at, cost)).chain([(from, 0)]).collect()
    }
}

/// The cost between two cells on open ground.
pub fn open_distance(rules: &gw_movement_rules, from: Xy, to: Xy) -> i64 {
    let (x, y) = (i64::from(from.0.abs_diff(to.0)), i64::from(from.1.abs_diff(to.1)));
    let diagonals = if rules.diagonals == GW_DIAGONALS_NONE { 0 } else { x.min(y) };
    diagonals * i64::from(rules.diagonal_weight)
        + (x + y - 2 * diagonals) * i64::from(rules.straight_weight)
}
