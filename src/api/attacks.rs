//! What units can attack after moving.

use std::sync::Arc;

use super::world::World;
use super::{NavGrid, Navigator};
use crate::error::{Error, Result};
use crate::geometry::{Body, Bounds, Cell, Rect};
use crate::grid::{Grid, Points};
use crate::memory::TryGrow;
use crate::query::{Budget, MovementRange, RangeOptions};
use crate::search::Terrain;
use crate::sight::{AttackCells, Reach, Screens};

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
        self.with_sight(range, |world, body| {
            cells.find(world, range.stops().map(|stop| stop.0), (body, reach))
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
        self.with_sight(range, |world, body| {
            let point = |cell| world.0.plane().point(cell);
            Ok(range.stops().fold(None, |best: Option<(Cell, u64)>, (stop, cost)| {
                let is_better = best.is_none_or(|best| cost < best.1)
                    && reach.hits(world, body, point(stop), point(target));
                if is_better { Some((stop, cost)) } else { best }
            }))
        })
    }

    fn with_sight<T>(
        &self,
        range: &MovementRange,
        query: impl FnOnce((&Grid, &Screens), Body) -> Result<T>,
    ) -> Result<T> {
        let shared = self.shared.upgrade().ok_or(Error::GridGone)?;
        let World { grid, screens, navigators, .. } = &*shared.read_screens()?;
        if range.lies_off(grid.plane()) {
            return Err(Error::Invalid(
                "the range and the navigator's grid lie on different planes",
            ));
        }
        query((grid, screens), navigators[self.key].tables.body)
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
            if attacker.navigator.shared.as_ptr() != Arc::as_ptr(&self.shared) {
                return Err(Error::Invalid("an attacker's navigator belongs to another grid"));
            }
        }
        let keys = attackers.iter().map(|attacker| attacker.navigator.key);
        let World { grid, screens, navigators, .. } = &*self.shared.read_screens_and(keys)?;
        let area = area.rect(grid.plane())?;
        Points::Rect(area).check_count(counts.len())?;

        let (mut range, mut cells, mut strips) =
            (MovementRange::default(), AttackCells::default(), Vec::new());
        self.shared.scratch.lend(|scratch| {
            attackers.iter().try_for_each(
                |&Attacker { navigator, start, budget, reach, weight }| {
                    let tables = &navigators[navigator.key].tables;
                    range.find(&Terrain::new(grid, tables), scratch, (start, budget), options)?;
                    cells.find(
                        (grid, screens),
                        range.stops().map(|stop| stop.0),
                        (tables.body, reach),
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
}
