//! Routes read from costs alone, and the straight routes that are preferred to them.

use crate::error::Result;
use crate::geometry::{AxisOrder, Direction, Leg, Moves, Point, Polyline};
use crate::rules::MovementRules;

/// Steps and their costs, as one query sees them.
pub(crate) trait Ground {
    fn moves(&self, at: Point) -> Moves;

    /// The cost of the step in `direction` into `entered`, unless it is barred.
    fn step_cost(&self, direction: Direction, entered: Point) -> Option<u64>;

    /// The cost of walking a leg, or else how many of its steps are legal.
    #[inline]
    fn walk(&self, leg: Leg) -> std::result::Result<u64, u32> {
        let (mut at, mut cost) = (leg.from, 0);
        for taken in 0..leg.steps {
            if !self.moves(at).has(leg.direction) {
                return Err(taken);
            }
            at = at.moved(leg.direction, 1);
            cost += self.step_cost(leg.direction, at).ok_or(taken)?;
        }
        Ok(cost)
    }

    /// Sets `route` to an open-ground route that is legal and costs `cost`, if there is one: the
    /// L that `order` names or else the other, or with diagonals, those first or else last.
    fn straighten(
        &self,
        (start, end): (Point, Point),
        (order, diagonals): (AxisOrder, bool),
        cost: u64,
        route: &mut Polyline,
    ) -> Result<bool> {
        for elbow in [order.elbow(start, end, diagonals), order.elbow(end, start, diagonals)] {
            let legs = [Leg::between(start, elbow), Leg::between(elbow, end)].into_iter().flatten();
            if legs.map(|leg| self.walk(leg)).sum::<std::result::Result<u64, _>>() == Ok(cost) {
                route.set([start, elbow, end])?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Rebuilds the route from the cell labelled 0 to `end`, going straight wherever that costs
    /// no more, and gives its cost. `label` is the cost of reaching a cell, if it was reached.
    fn trace_back(
        &self,
        rules: MovementRules,
        label: impl Fn(Point) -> Option<u64>,
        end: Point,
        route: &mut Polyline,
    ) -> Result<u64> {
        let (mut at, mut heading, mut cost) = (end, Direction::North, 0);
        route.set([at])?;
        while let Some(here @ 1..) = label(at) {
            let step_in = |direction: Direction| {
                let before = at.moved(direction, -1);
                let step =
                    self.moves(before).has(direction).then(|| self.step_cost(direction, at))??;
                (label(before)? + step <= here).then_some((direction, step))
            };
            let kept = rules.keeps_to(heading).then(|| step_in(heading)).flatten();
            let back = kept.or_else(|| rules.directions().iter().find_map(step_in));
            let (direction, step) = back.expect("a labelled cell has a predecessor");
            if direction != heading {
                route.push(at)?;
            }
            (at, heading, cost) = (at.moved(direction, -1), direction, cost + step);
        }
        route.push(at)?;
        route.reverse();
        Ok(cost)
    }
}
