//! Routes read from costs alone, and the straight routes that are preferred to them.

use crate::error::Result;
use crate::geometry::{AxisOrder, Direction, Leg, Moves, OpenDistance, Point, Polyline};
use crate::rules::MovementRules;

/// Steps and their costs, as one query sees them.
pub(crate) trait Ground {
    fn moves(&self, at: Point) -> Moves;

    /// The cost of the step in `direction` into `entered`, unless it is barred.
    fn step_cost(&self, direction: Direction, entered: Point) -> Option<u64>;

    /// What a leg costs, if it is legal and that is `most` or less.
    #[inline]
    fn leg_cost(&self, leg: Leg, most: u64) -> Option<u64> {
        cost_by_steps(self, leg, most)
    }

    /// Sets `route` to an open-ground route that is legal and costs `cost`, if there is one: the
    /// L that `order` names or else the other, or with diagonals, those first or else last. No step
    /// of such a route costs less than `least_cost` measures.
    fn straighten(
        &self,
        (start, end): (Point, Point),
        (order, diagonals): (AxisOrder, bool),
        (cost, least_cost): (u64, OpenDistance),
        route: &mut Polyline,
    ) -> Result<bool> {
        let Some(excess) = cost.checked_sub(least_cost.between(start, end)) else {
            return Ok(false);
        };
        let walk = |excess: u64, leg: Leg| {
            let most = excess
                + least_cost.between(leg.from, leg.from.moved(leg.direction, leg.steps as i32));
            Some(most - self.leg_cost(leg, most)?)
        };
        for elbow in [order.elbow(start, end, diagonals), order.elbow(end, start, diagonals)] {
            let mut legs =
                [Leg::between(start, elbow), Leg::between(elbow, end)].into_iter().flatten();
            if legs.try_fold(excess, walk) == Some(0) {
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

/// [`Ground::leg_cost`], a step at a time.
#[inline]
pub(super) fn cost_by_steps(
    ground: &(impl Ground + ?Sized),
    Leg { from, direction, steps }: Leg,
    most: u64,
) -> Option<u64> {
    (0..steps as i32).map(|step| from.moved(direction, step)).try_fold(0, |cost, at| {
        ground.moves(at).has(direction).then_some(())?;
        Some(cost + ground.step_cost(direction, at.moved(direction, 1))?)
            .filter(|&cost| cost <= most)
    })
}
