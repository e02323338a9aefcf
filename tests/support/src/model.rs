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
    /// Its kind of terrain.
    pub terrain: i32,
    /// Whether it can be seen over when it is blocked.
    pub low: bool,
    /// Whether it stops sight even when it is open.
    pub opaque: bool,
}

impl Tile {
    const OPEN: Self =
        Self { blocked: false, cost: 1, zone: 1, terrain: 0, low: false, opaque: false };
}

/// Who walks.
#[derive(Clone, Debug)]
pub struct Agent {
    /// The cells that it covers along each axis.
    pub size: Xy,
    /// What each kind of terrain multiplies a cost by; 0 bars it.
    pub terrain_costs: Vec<i32>,
}

impl Default for Agent {
    fn default() -> Self {
        Self { size: (1, 1), terrain_costs: Vec::new() }
    }
}

impl Agent {
    /// The cells that it covers from an anchor.
    pub fn covers(&self, at: Xy) -> impl Iterator<Item = Xy> + use<> {
        let (width, height) = self.size;
        (0..width * height)
            .map(move |n| (at.0.saturating_add(n % width), at.1.saturating_add(n / width)))
    }
}

/// What a grid should hold.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// The registered cells.
    pub tiles: HashMap<Xy, Tile>,
    /// The walls, by their two cells with the lesser first.
    pub walls: HashMap<(Xy, Xy), gw_wall>,
    /// Whom the questions below are about.
    pub agent: Agent,
}

impl Model {
    /// The model of `map`.
    pub fn from_map(map: &Map) -> Self {
        let tile = |cost: u8| Tile { blocked: cost == 0, cost: cost.max(1).into(), ..Tile::OPEN };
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
                self.tiles.entry(at).or_insert(Tile::OPEN);
            }
        }
        let Some(tile) = self.tiles.get_mut(&at) else { return };
        match property {
            GW_PROPERTY_STATE => tile.blocked = value == GW_STATE_BLOCKED,
            GW_PROPERTY_BLOCKED => tile.blocked = value == 1,
            GW_PROPERTY_COST => tile.cost = value,
            GW_PROPERTY_ZONE => tile.zone = value,
            GW_PROPERTY_LOW => tile.low = value == 1,
            GW_PROPERTY_OPAQUE => tile.opaque = value == 1,
            GW_PROPERTY_TERRAIN => tile.terrain = value,
            _ => {}
        }
    }

    /// Whether the agent can stand with its anchor on the cell.
    pub fn is_open(&self, at: Xy) -> bool {
        self.tiles.contains_key(&at)
            && self.agent.covers(at).all(|cell| {
                let inner_edges = [
                    (cell.0 - i32::from(cell.0 > at.0), cell.1),
                    (cell.0, cell.1 - i32::from(cell.1 > at.1)),
                ];
                self.tiles.get(&cell).is_some_and(|tile| {
                    !tile.blocked
                        && self.price(tile) > 0
                        && tile.zone > 0
                        && tile.zone == self.tiles[&at].zone
                }) && inner_edges.iter().all(|&other| self.is_clear(cell, other))
            })
    }

    fn price(&self, tile: &Tile) -> i64 {
        let factor = self.agent.terrain_costs.get(tile.terrain as usize).unwrap_or(&1);
        i64::from(tile.cost) * i64::from(*factor)
    }

    fn is_clear(&self, a: Xy, b: Xy) -> bool {
        a == b || matches!(self.wall(a, b), GW_WALL_NONE | GW_WALL_DOOR)
    }

    /// What stands between two cells.
    pub fn wall(&self, a: Xy, b: Xy) -> gw_wall {
        self.walls.get(&(a.min(b), a.max(b))).copied().unwrap_or(GW_WALL_NONE)
    }

    /// Whether a cell can touch its neighbour: past no wall, and diagonally by an open cell.
    pub fn is_beside(&self, rules: &gw_movement_rules, from: Xy, to: Xy) -> bool {
        let passes = |via: Xy| {
            let is_open = |tile: &Tile| !tile.blocked && tile.zone > 0 && self.price(tile) > 0;
            via == from
                || rules.diagonals == GW_DIAGONALS_ALWAYS
                || self.tiles.get(&via).is_some_and(is_open)
        };
        let mut ways = [(from.0, to.1), (to.0, from.1)].into_iter();
        ways.any(|via| self.is_clear(from, via) && self.is_clear(via, to) && passes(via))
    }

    /// Whether walls leave every cell of an agent a way to a neighbour: the edge, or the same way
    /// round a diagonal.
    pub fn lets_through(&self, agent: &Agent, from: Xy, to: Xy) -> bool {
        let slides = |a, b| agent.covers(a).zip(agent.covers(b)).all(|(a, b)| self.is_clear(a, b));
        [(from.0, to.1), (to.0, from.1)].iter().any(|&via| slides(from, via) && slides(via, to))
    }

    fn joins(&self, from: Xy, to: Xy) -> bool {
        self.is_open(from)
            && self.is_open(to)
            && self.lets_through(&self.agent, from, to)
            && self.tiles[&from].zone == self.tiles[&to].zone
    }

    /// The cost of the step, if it is a legal one.
    pub fn step(&self, rules: &gw_movement_rules, from: Xy, to: Xy) -> Option<i64> {
        self.step_where(rules, (from, to), |a, b| self.joins(a, b))
    }

    fn step_where(
        &self,
        rules: &gw_movement_rules,
        (from, to): (Xy, Xy),
        joins: impl Fn(Xy, Xy) -> bool,
    ) -> Option<i64> {
        let weight = match ((to.0 - from.0).abs(), (to.1 - from.1).abs()) {
            (0, 1) | (1, 0) => rules.straight_weight,
            (1, 1) => {
                let corners = [(from.0, to.1), (to.0, from.1)];
                let ways = corners.iter().filter(|&&via| joins(from, via) && joins(via, to));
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
        Some(i64::from(weight) * joins(from, to).then(|| self.price_at(to))??)
    }

    /// The cost of the dearest cell that the agent covers from an open anchor.
    pub fn price_at(&self, at: Xy) -> Option<i64> {
        self.agent.covers(at).map(|cell| self.price(&self.tiles[&cell])).max()
    }

    /// The legal steps out of a cell, with their costs.
    pub fn steps(&self, rules: &gw_movement_rules, from: Xy) -> Vec<(Xy, i64)> {
        around(from).filter_map(|to| Some((to, self.step(rules, from, to)?))).collect()
    }

    /// The steps that a cell would have if it were open. It keeps to a zone that it covers, if any.
    pub fn steps_off(&self, rules: &gw_movement_rules, from: Xy) -> Vec<(Xy, i64)> {
        let covered = self.agent.covers(from).filter_map(|at| self.tiles.get(&at));
        let zones: Vec<_> = covered.map(|tile| tile.zone).filter(|&zone| zone > 0).collect();
        let step = |to: Xy| {
            let zone = self.is_open(to).then(|| self.tiles[&to].zone)?;
            let is_open = |at| at == from || self.is_open(at) && self.tiles[&at].zone == zone;
            let joins = |a, b| is_open(a) && is_open(b) && self.lets_through(&self.agent, a, b);
            let cost = self.step_where(rules, (from, to), joins)?;
            (zones.is_empty() || zones.contains(&zone)).then_some((to, cost))
        };
        around(from).filter_map(step).collect()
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

/// A cell and its eight neighbours.
pub fn around(at: Xy) -> impl Iterator<Item = Xy> {
    (-1..=1).flat_map(move |x| (-1..=1).map(move |y| (at.0 + x, at.1 + y)))
}

/// The cost between two cells on open ground.
pub fn open_distance(rules: &gw_movement_rules, from: Xy, to: Xy) -> i64 {
    let (x, y) = (i64::from(from.0.abs_diff(to.0)), i64::from(from.1.abs_diff(to.1)));
    let diagonals = if rules.diagonals == GW_DIAGONALS_NONE { 0 } else { x.min(y) };
    diagonals * i64::from(rules.diagonal_weight)
        + (x + y - 2 * diagonals) * i64::from(rules.straight_weight)
}
