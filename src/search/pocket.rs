//! Whether other units shut a few sites in. Connected areas know nothing of units, so without this
//! a search for a surrounded goal would cover the whole map.

use std::ops::ControlFlow;

use super::{CUT_OFF, Ends, Goals, Marks, NO_PASSING, Start, Terrain};
use crate::error::Result;
use crate::geometry::{Direction, Point};
use crate::memory::TryGrow;

/// The sites of a small flood. Its memory is reused.
#[derive(Debug, Default)]
pub(crate) struct Pocket {
    sites: Vec<Point>,
}

impl Pocket {
    /// The most sites that one request looks at for the sake of `filter`.
    pub fn allowance(filter: &Marks) -> usize {
        if filter.has_barriers() { 1024 + 4 * filter.len() } else { 0 }
    }

    /// Marks all that leads to an end as cut off, if that is not the start and no more than
    /// `most` sites. If so, it gives their number, or 1 for none.
    pub fn cut_off_ends(
        &mut self,
        (terrain, start): (&Terrain, Start),
        (goals, filter): (&Goals, &mut Marks),
        most: usize,
    ) -> Result<Option<usize>> {
        self.sites.clear();
        let list = |site| match self.sites.len() < most && self.sites.try_push(site).is_ok() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let ends = Ends { terrain, goals, filter };
        let reachable = start.reachable(terrain);
        let is_listed = ends.try_for_each(|id| reachable.meets(id), list);
        let cursor = terrain.cursor(start.site);
        let leads_in = |filter: &Marks, site: Point, way: Direction| {
            let before = site.moved(way, 1);
            cursor.moves(before).has(way.opposite()) && !filter.has(before, NO_PASSING)
        };
        let is_start = |_: &Marks, site| start.footholds().any(|(foothold, _)| foothold == site);
        let is_shut =
            is_listed.is_continue() && self.flood(terrain, filter, most, leads_in, is_start)?;
        for &site in self.sites.iter().filter(|_| is_shut) {
            filter.add(site, CUT_OFF)?;
        }
        Ok(is_shut.then_some(self.sites.len().clamp(1, most)))
    }

    /// Whether the start is shut in, with no end, among no more sites than the allowance.
    pub fn holds_start(
        &mut self,
        (terrain, start): (&Terrain, Start),
        (goals, filter): (&Goals, &mut Marks),
    ) -> Result<bool> {
        self.sites.clear();
        start.footholds().try_for_each(|(site, _)| self.sites.try_push(site))?;
        let leads_out = |filter: &Marks, site: Point, way| {
            terrain.moves(site).has(way) && !filter.has(site, NO_PASSING)
        };
        let is_end = |filter: &Marks, site| Ends { terrain, goals, filter }.contains(site);
        Ok(filter.has_barriers()
            && self.flood(terrain, filter, Self::allowance(filter), leads_out, is_end)?)
    }

    /// Adds the sites that `leads` to, and tells whether they ran out before one `is_exit`.
    fn flood(
        &mut self,
        terrain: &Terrain,
        filter: &mut Marks,
        most: usize,
        leads: impl Fn(&Marks, Point, Direction) -> bool,
        is_exit: impl Fn(&Marks, Point) -> bool,
    ) -> Result<bool> {
        self.sites.try_reserve(most + Direction::ALL.len())?;
        let mut done = 0;
        let mut spread = || -> Result<()> {
            self.sites.iter().try_for_each(|&site| filter.set_seen(site, true).map(drop))?;
            while let Some(&site) = self.sites.get(done)
                && self.sites.len() <= most
                && !is_exit(filter, site)
            {
                for way in terrain.tables.rules.directions().iter() {
                    if leads(filter, site, way) && !filter.set_seen(site.moved(way, 1), true)? {
                        self.sites.push(site.moved(way, 1));
                    }
                }
                done += 1;
            }
            Ok(())
        };
        let spread = spread();
        self.sites.iter().for_each(|&site| _ = filter.set_seen(site, false));
        spread.map(|()| done == self.sites.len())
    }
}
