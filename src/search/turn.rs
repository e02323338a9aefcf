//! Expansion with the heading in the state, for routes that pay for each turn.
//!
//! A cell has a state for each heading, which can only go straight on, and a *free* one, which
//! has paid for a turn and can go any way. So each cell pays for trying every direction once, and
//! a heading that costs as much as the free state is dropped.

use super::{
    Arrival, Heuristic, Labels, Node, Offers, Place, Price, Problem, Space, Terrain, Visit,
};
use crate::error::{Error, Result};
use crate::geometry::{Direction, Leg, Moves, Point, Polyline};

/// A state's slot among its cell's labels: 0 is free, and the rest are the headings.
const FREE: u8 = 0;

/// What turns cost. A label is `scale` times a route's cost, plus its turns if they break ties.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnPrice {
    pub scale: u64,
    turn: u64,
    slots: usize,
}

impl TurnPrice {
    /// None if turns make no difference.
    pub fn new(terrain: &Terrain, price: Price) -> Result<Option<Self>> {
        let Price { turn: turn_cost, counts_turns: fewest_turns } = price;
        if !price.heeds_turns() {
            return Ok(None);
        }
        let scale = if fewest_turns { u64::from(terrain.grid.open_count()) + 2 } else { 1 };
        let slots = if terrain.tables.rules.has_diagonals() { 9 } else { 5 };
        let price = Self { scale, turn: turn_cost * scale + u64::from(fewest_turns), slots };
        if price.space(terrain).most_cost >= 1 << 61 {
            return Err(Error::Invalid(
                "the grid is too large and dear to count turns too; lower its costs or weights",
            ));
        }
        Ok(Some(price))
    }

    pub fn space(self, terrain: &Terrain) -> Space {
        let Space { nodes, least_step, most_cost } = terrain.space();
        let turns = self.turn.saturating_mul(u64::from(terrain.grid.open_count()) + 2);
        Space {
            nodes: nodes.saturating_mul(self.slots),
            // Ties are broken by single turns, so then no two keys may share a bucket.
            least_step: if self.scale > 1 { 1 } else { least_step.min(self.turn) },
            most_cost: most_cost.saturating_mul(self.scale).saturating_add(turns),
        }
    }

    /// Rebuilds the route to the cheapest state of `end`, and gives its cost.
    pub fn trace_back(
        self,
        terrain: &Terrain,
        labels: &Labels,
        end: Point,
        route: &mut Polyline,
    ) -> Result<u64> {
        let label =
            |site, slot: u8| labels.get(terrain.frame.index(site) * self.slots + usize::from(slot));
        let cheapest =
            |site| (0..self.slots as u8).min_by_key(|&slot| label(site, slot)).unwrap_or(FREE);
        let (mut site, mut slot, mut total) = (end, cheapest(end), 0);
        route.set([site])?;
        while slot != FREE {
            let heading = Direction::from_bits(slot - 1);
            total += terrain.step_cost(heading, terrain.frame.index(site)) * self.scale;
            site = site.moved(heading, -1);
            if label(site, slot) > label(site, FREE) {
                route.push(site)?;
                slot = cheapest(site);
                total += self.turn * u64::from(slot != FREE);
            }
        }
        route.reverse();
        Ok(total / self.scale)
    }
}

pub(crate) struct TurnSearch<'a, V, H> {
    pub terrain: Terrain<'a>,
    pub visit: V,
    pub heuristic: H,
    pub price: TurnPrice,
    /// The goal, if there is only one.
    pub goal: Option<Point>,
}

impl<V, H> TurnSearch<'_, V, H> {
    /// Whether the goal is out of line, so that one more turn is certain.
    #[inline(always)]
    fn must_turn(&self, node: Node) -> bool {
        let leg = self.goal.and_then(|goal| Some((Leg::between(node.site(), goal)?, goal)));
        leg.is_some_and(|(Leg { from, direction, steps }, goal)| {
            let is_allowed = match slot_of(node) {
                FREE => self.terrain.tables.rules.directions().has(direction),
                slot => slot - 1 == direction as u8,
            };
            !is_allowed || from.moved(direction, steps as i32) != goal
        })
    }
}

impl<V: FnMut(Node) -> Visit, H: Heuristic> Problem for TurnSearch<'_, V, H> {
    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        node.place.index(&self.terrain.frame) * self.price.slots + usize::from(slot_of(node))
    }

    #[inline(always)]
    fn estimate(&self, node: Node) -> u64 {
        self.heuristic.estimate(node.place) * self.price.scale
            + self.price.turn * u64::from(self.must_turn(node))
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        (self.visit)(node)
    }

    #[inline(always)]
    fn expand(&mut self, node: Node, index: usize, offers: &mut Offers) -> Result<()> {
        let (Terrain { tables, frame, .. }, slot) = (self.terrain, slot_of(node));
        let cell = node.place.index(&frame);
        let mut moves = tables.moves[cell];
        if slot != FREE {
            let free = index - usize::from(slot);
            moves = moves
                & Moves::of(Direction::from_bits(slot - 1))
                    .when(node.cost < offers.labels.get(free));
            offers.offer(state(node.place, FREE, node.cost + self.price.turn), free, true);
        }
        for direction in moves.iter() {
            let (next, slot) = (frame.beside(cell, direction), direction as u8 + 1);
            let cost = node.cost + self.terrain.step_cost(direction, next) * self.price.scale;
            let free = next * self.price.slots;
            let is_of_use = cost < offers.labels.get(free);
            offers.offer(
                state(node.place.moved(direction, 1), slot, cost),
                free + usize::from(slot),
                is_of_use,
            );
        }
        Ok(())
    }
}

#[inline(always)]
fn state(place: Place, slot: u8, cost: u64) -> Node {
    Node { cost, place, arrival: Arrival::by(slot.checked_sub(1).map(Direction::from_bits)) }
}

#[inline(always)]
fn slot_of(node: Node) -> u8 {
    node.arrival.directions + node.arrival.ray
}
