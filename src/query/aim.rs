//! What a search heads for: the goals that areas say it can reach, or the points nearest them.

use std::ops::ControlFlow;

use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::search::{
    CUT_OFF, Context, Ends, Goals, NO_STOPPING, Nearest, PointTree, Reachable, Request, Start,
};

/// Puts beacons on the goals, and tells whether one can be met at a point connected to `start`.
#[inline]
pub(super) fn aim_at_goals(context: &Context, request: &mut Request, start: Start) -> bool {
    let Request { goals, filter, .. } = request;
    let (ends, mut beacons) = (Ends { context, goals, filter }, goals.beacons);
    let reachable = start.reachable(context);
    let is_connected = |&goal: &Point| match goals.within {
        0 => ends.may_stop(goal) && reachable.contains(goal),
        _ => has_connected_end(ends, &reachable, goals.around(context, goal)),
    };
    beacons.clear(context, Some(start.point), goals.within);
    // Of many goals, it takes less time to head for all than to ask about each.
    let wanted = goals.points().iter().filter(|goal| !goals.are_few() || is_connected(goal));
    wanted.for_each(|&goal| beacons.add(goals.core(context, goal)));
    let is_found = match goals.within {
        _ if goals.are_few() => beacons.regions().next().is_some(),
        0 => goals.points().iter().any(is_connected),
        _ => {
            goals.points().iter().take(2).any(is_connected)
                || beacons.regions().any(|region| has_connected_end(ends, &reachable, region))
        }
    };
    goals.beacons = beacons;
    is_found
}

fn has_connected_end(ends: Ends, reachable: &Reachable, points: Rect) -> bool {
    let stop = |point| match reachable.contains(point) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    ends.try_for_each_in(points, |id| reachable.meets(id), stop).is_break()
}

/// Makes `stand_ins` the points connected to `start` that are free to stop on and nearest a goal,
/// and tells whether there are any.
pub(super) fn aim_near_goals(
    context: &Context,
    (request, start): (&Request, Start),
    stand_ins: &mut Goals,
) -> Result<bool> {
    let (goals, reachable) = (&request.goals, start.reachable(context));
    let wanted = |point| request.filter.roles(point) & (NO_STOPPING | CUT_OFF) == 0;
    let own = goals.nearest_to(context, start.point).filter(|_| start.is_open);
    let mut nearest =
        Nearest::new(context, (Some(&reachable), wanted), own.map_or(u64::MAX, |it| it.0));
    if goals.are_few() {
        goals
            .points()
            .iter()
            .try_for_each(|&goal| nearest.look_around(goals.core(context, goal)))?;
    } else {
        let shortfall = Shortfall::new(context, goals)?;
        nearest.look_in(Rect::ALL, |rect, most| shortfall.of(rect, most))?;
    }
    let points = nearest.points.iter().copied();
    stand_ins.set((context, Some(start.point)), points.clone(), (0, false))?;
    points.for_each(|point| stand_ins.beacons.add(Rect::at(point)));
    Ok(!nearest.points.is_empty())
}

/// Measures how far short of the goals a partial route ends.
pub(super) struct Shortfall<'a> {
    context: &'a Context<'a>,
    goals: &'a Goals,
    /// The goals, unless they are few.
    tree: Option<PointTree>,
}

impl<'a> Shortfall<'a> {
    pub fn new(context: &'a Context, goals: &'a Goals) -> Result<Self> {
        let tree =
            || PointTree::new(context.tables.rules.open_distance(), goals.points().iter().copied());
        Ok(Self { context, goals, tree: (!goals.are_few()).then(tree).transpose()? })
    }

    /// The least open-ground distance to a goal from an anchor among the points `anchors`, if that
    /// is `most` or less.
    #[inline]
    pub fn of(&self, anchors: Rect, most: u64) -> Option<u64> {
        let covered = anchors.union(self.goals.body(self.context).at(anchors.max));
        if let Some(tree) = &self.tree {
            return tree.distance(covered, most);
        }
        let open_distance = self.context.tables.rules.open_distance();
        let distances =
            self.goals.points().iter().map(|&goal| open_distance.across(covered.gaps(goal)));
        distances.min().filter(|&distance| distance <= most)
    }
}
