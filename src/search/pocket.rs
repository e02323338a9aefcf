//! Whether other units shut a few points in. Connected areas know nothing of units, so without this
//! a search for a surrounded goal would cover the whole map.

use std::ops::ControlFlow;

use super::{CUT_OFF, Context, Ends, Goals, Marks, Start};
use crate::error::Result;
use crate::geometry::{Direction, Point};
use crate::memory::TryGrow;

/// The points of a small flood. Its memory is reused.
#[derive(Debug, Default)]
pub(crate) struct Pocket {
    points: Vec<Point>,
}

impl Pocket {
    /// The most points that one request looks at for the sake of `filter`.
    pub fn allowance(filter: &Marks) -> usize {
        if filter.has_barriers() { 1024 + 4 * filter.len() } else { 0 }
    }

    /// Marks all that leads to an end as cut off, if that is not the start and no more than
    /// `most` points. If so, it gives their number, or 1 for none.
    pub fn cut_off_ends(
        &mut self,
        (context, start): (&Context, Start),
        (goals, filter): (&Goals, &mut Marks),
        most: usize,
    ) -> Result<Option<usize>> {
        self.points.clear();
        let list = |point| match self.points.len() < most && self.points.try_push(point).is_ok() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let ends = Ends { context, goals, filter };
        let reachable = start.reachable(context);
        let is_listed = ends.try_for_each(|id| reachable.meets(id), list);
        let cursor = context.cursor(start.point);
        let leads_in = |filter: &Marks, point: Point, way: Direction| {
            let before = point.moved(way, 1);
            cursor.moves(before).has(way.opposite()) && !filter.bars(before)
        };
        let is_start = |_: &Marks, point| start.footholds().any(|(foothold, _)| foothold == point);
        let is_shut =
            is_listed.is_continue() && self.flood(context, filter, most, leads_in, is_start)?;
        for &point in self.points.iter().filter(|_| is_shut) {
            filter.add(point, CUT_OFF)?;
        }
        Ok(is_shut.then_some(self.points.len().clamp(1, most)))
    }

    /// Whether the start is shut in, with no end, among no more points than the allowance.
    pub fn holds_start(
        &mut self,
        (context, start): (&Context, Start),
        (goals, filter): (&Goals, &mut Marks),
    ) -> Result<bool> {
        self.points.clear();
        start.footholds().try_for_each(|(point, _)| self.points.try_push(point))?;
        let leads_out = |filter: &Marks, point: Point, way| {
            context.moves(point).has(way) && !filter.bars(point)
        };
        let is_end = |filter: &Marks, point| Ends { context, goals, filter }.contains(point);
        Ok(filter.has_barriers()
            && self.flood(context, filter, Self::allowance(filter), leads_out, is_end)?)
    }

    /// Adds the points that `leads` to, and tells whether they ran out before one `is_exit`.
    fn flood(
        &mut self,
        context: &Context,
        filter: &mut Marks,
        most: usize,
        leads: impl Fn(&Marks, Point, Direction) -> bool,
        is_exit: impl Fn(&Marks, Point) -> bool,
    ) -> Result<bool> {
        self.points.try_reserve(most + Direction::ALL.len())?;
        let mut done = 0;
        let mut spread = || -> Result<()> {
            self.points.iter().try_for_each(|&point| filter.set_seen(point, true).map(drop))?;
            while let Some(&point) = self.points.get(done)
                && self.points.len() <= most
                && !is_exit(filter, point)
            {
                for way in context.tables.rules.directions().iter() {
                    if leads(filter, point, way) && !filter.set_seen(point.moved(way, 1), true)? {
                        self.points.push(point.moved(way, 1));
                    }
                }
                done += 1;
            }
            Ok(())
        };
        let spread = spread();
        self.points.iter().for_each(|&point| _ = filter.set_seen(point, false));
        spread.map(|()| done == self.points.len())
    }
}
