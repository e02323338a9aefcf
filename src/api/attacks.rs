//! What units can attack after moving.

use std::sync::Arc;

use super::latest::{Latest, follow};
use super::{NavGrid, Navigator};
use crate::derived::Tables;
use crate::error::{Error, Result};
use crate::geometry::{Body, Bounds, Cell, Rect};
use crate::grid::Points;
use crate::memory::{Shared, TryGrow, collected};
use crate::query::{Budget, MovementRange, RangeOptions};
use crate::search::Context;
use crate::sight::{AttackCells, Occluders, Reach};

/// One unit of a count of threats.
#[derive(Clone, Copy, Debug)]
pub struct Attacker<'a> {
    /// How it moves.
    pub navigator: &'a Navigator,
    /// Where it stands. If that is not open, it threatens nothing.
    pub start: Cell,
    /// How far it may go before it attacks.
    pub budget: Budget,
    /// How far it strikes.
    pub reach: Reach,
    /// What it adds to each cell that it threatens: 1 to count units, or its damage.
    pub weight: i32,
}

impl Navigator {
    /// Fills `cells` with all that this agent can attack from the start of `range` or from any
    /// cell that it offers.
    pub fn find_attack_cells(
        &self,
        range: &MovementRange,
        reach: Reach,
        cells: &mut AttackCells,
    ) -> Result<()> {
        reach.check()?;
        self.with_sight(range, |occluders, body| {
            cells.find(occluders, range.stops().map(|stop| stop.0), (body, reach))
        })
    }

    /// The cheapest of those places from which it can attack `target`, and its cost. Of equals,
    /// the first in the range.
    pub fn find_attack_position(
        &self,
        range: &MovementRange,
        reach: Reach,
        target: Cell,
    ) -> Result<Option<(Cell, u64)>> {
        reach.check()?;
        self.with_sight(range, |occluders, body| {
            let point = |cell| occluders.following.plane.point(cell);
            Ok(range.stops().fold(None, |best: Option<(Cell, u64)>, (stop, cost)| {
                let is_better = best.is_none_or(|best| cost < best.1)
                    && reach.hits(occluders, body, point(stop), point(target));
                if is_better { Some((stop, cost)) } else { best }
            }))
        })
    }

    fn with_sight<T>(
        &self,
        range: &MovementRange,
        query: impl FnOnce(&Occluders, Body) -> Result<T>,
    ) -> Result<T> {
        let world = self.walker.world()?;
        let occluders = world.occluders.get(&world)?;
        if range.lies_off(occluders.following.plane) {
            return Err(Error::Invalid(
                "the range and the navigator's grid lie on different planes",
            ));
        }
        query(&occluders, self.walker.kind.fit.body)
    }
}

impl NavGrid {
    /// Writes, for each cell of `area`, the sum of the weights of the attackers that can move and
    /// then attack it. They all move under `options`, on one state of the grid.
    pub fn count_threats(
        &self,
        attackers: &[Attacker],
        options: &RangeOptions,
        area: Bounds,
        counts: &mut [i32],
    ) -> Result<()> {
        for attacker in attackers {
            attacker.reach.check()?;
            if attacker.navigator.walker.world.as_ptr() != Arc::as_ptr(&self.world) {
                return Err(Error::Invalid("an attacker's navigator belongs to another grid"));
            }
        }
        let mut kinds =
            collected(attackers.iter().map(|attacker| &attacker.navigator.walker.tables))?;
        kinds.sort_unstable_by_key(|kind| Arc::as_ptr(kind));
        kinds.dedup_by_key(|kind| Arc::as_ptr(kind));
        let (occluders, tables) = self.pin_together(&kinds)?;
        let area = area.rect(occluders.following.plane)?;
        Points::Rect(area).check_count(counts.len())?;

        let (mut range, mut cells, mut strips) =
            (MovementRange::default(), AttackCells::default(), Vec::new());
        self.world.scratch.lend(|scratch| {
            attackers.iter().try_for_each(
                |&Attacker { navigator, start, budget, reach, weight }| {
                    let kind = kinds.partition_point(|it| {
                        Arc::as_ptr(it) < Arc::as_ptr(&navigator.walker.tables)
                    });
                    let tables = &tables[kind];
                    range.find(&Context::new(tables, None), scratch, (start, budget), options)?;
                    cells.find(
                        &occluders,
                        range.stops().map(|stop| stop.0),
                        (tables.fit.body, reach),
                    )?;
                    cells
                        .strips()
                        .try_for_each(|strip| strips.try_push((strip.intersection(area), weight)))
                },
            )
        })?;
        counts.fill(0);
        for (strip, weight) in strips.into_iter().filter(|strip| strip.0 != Rect::EMPTY) {
            let (column, row) = strip.min.gaps(area.min);
            let counts =
                &mut counts[(row * area.width() + column) as usize..][..strip.width() as usize];
            counts.iter_mut().for_each(|count| *count = count.saturating_add(weight));
        }
        Ok(())
    }

    /// What stops sight, and some tables in the order of their addresses, all of one state.
    fn pin_together(
        &self,
        kinds: &[&Arc<Latest<Tables>>],
    ) -> Result<(Shared<Occluders>, Vec<Shared<Tables>>)> {
        // Long repairs come first, each under its own lock alone.
        self.world.occluders.get(&self.world)?;
        kinds.iter().try_for_each(|kind| kind.get(&self.world).map(drop))?;
        let (mut occluders, mut locked) = (self.world.occluders.lock()?, Vec::new());
        kinds.iter().try_for_each(|kind| locked.try_push(kind.lock()?))?;
        // With all of them locked, none can get ahead of this.
        let grid = self.world.pin()?;
        follow(&mut occluders, grid.clone(), usize::MAX)?;
        locked
            .iter_mut()
            .try_for_each(|tables| follow(tables, grid.clone(), usize::MAX).map(drop))?;
        Ok((occluders.clone(), collected(locked.iter().map(|tables| Shared::clone(tables)))?))
    }
}
