//! The one reading of a call's options.

use super::PathOptions;
use crate::error::Result;
use crate::geometry::{Cell, Point, Rect};
use crate::search::{Context, Limits, NO_PASSING, NO_STOPPING, OCCUPIED, Price, Request, Start};
use crate::storage::CHUNK_CELLS;

impl Request {
    /// Becomes the request of a unit that stands on `origin`, if that is known.
    #[inline]
    pub fn compile(
        &mut self,
        context: &Context,
        (origin, goals): (Option<Cell>, &[Cell]),
        options: &PathOptions,
    ) -> Result<()> {
        let origin = origin.map(|cell| context.point(cell));
        self.start = origin.and_then(|point| {
            let closed = || Start::closed(context, point);
            Start::open(context, point).or_else(|| options.any_start.then(closed)?)
        });
        let points = goals.iter().map(|&cell| context.point(cell));
        self.goals.set((context, origin), points, (options.within, options.allow_occupied_goal))?;
        self.price = Price { turn: options.turn_cost.into(), counts_turns: options.fewest_turns };
        self.limits = Limits {
            cost: options.max_cost.unwrap_or(u64::MAX),
            expanded: options.max_expanded.unwrap_or(u64::MAX),
        };
        (self.order, self.is_partial) = (options.order, options.partial && !goals.is_empty());
        self.filter.clear();
        if options.has_units() { self.mark_units(context, origin, options) } else { Ok(()) }
    }

    /// Marks each open point from which the agent would cover another unit's cell. An agent is not
    /// in its own way, and may leave a zone of control that it starts in.
    fn mark_units(
        &mut self,
        context: &Context,
        origin: Option<Point>,
        options: &PathOptions,
    ) -> Result<()> {
        let body = context.tables.fit.body;
        let own = origin.map_or(Rect::EMPTY, |origin| body.at(origin));
        for (cells, role) in [
            (options.occupied, OCCUPIED),
            (options.allies, NO_STOPPING),
            (options.controlled, NO_PASSING),
        ] {
            let points = cells.iter().map(|&cell| context.point(cell));
            for point in points.filter(|&point| role == NO_PASSING || !own.contains(point)) {
                let anchors = body.anchors_over(Rect::at(point));
                let is_spared = role == OCCUPIED && self.has_shared_goal(context, anchors);
                let mut mark =
                    |anchor: Point| match context.is_open(anchor) && Some(anchor) != origin {
                        true => self.filter.add(anchor, if is_spared { NO_STOPPING } else { role }),
                        false => Ok(()),
                    };
                // The anchors of a huge body are mostly empty space.
                if anchors.area() <= CHUNK_CELLS as u64 {
                    anchors.points().try_for_each(mark)?;
                } else {
                    let parts = context
                        .tables
                        .steps
                        .within(anchors)
                        .map(|(id, _)| id.rect().intersection(anchors));
                    parts.flat_map(Rect::points).try_for_each(&mut mark)?;
                }
            }
        }
        Ok(())
    }

    /// Whether one of the points `anchors` is an open goal that may be shared. What the agent would
    /// cover there can be passed all the way.
    fn has_shared_goal(&self, context: &Context, anchors: Rect) -> bool {
        let mut is_found = false;
        if self.goals.may_share {
            let note = |_, goal| is_found |= context.is_open(goal);
            self.goals.for_each_near(context, anchors, note);
        }
        is_found
    }
}
