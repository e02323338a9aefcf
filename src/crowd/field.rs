//! The cost from every cell to the nearest goal, and the steps that achieve it, from one flood
//! that runs outward from the goals.

use std::ops::ControlFlow;

use wide::f32x4;

use super::level::write_tiles;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Moves, Plane, Point};
use crate::grid::Frame;
use crate::memory::zeroed;
use crate::search::{Bounds, Course, Ends, Lane, Price, Request, Scratch, Sweep, Tariff, Terrain};

/// Levels take 32 bits where that leaves room for this many builds before they start over.
const NARROW_BUILDS: u64 = 8;
/// The highest levels. A level and a step together must fit a signed number.
const NARROW_TOP: u64 = 7 << 28;
const WIDE_TOP: u64 = 1 << 62;

/// A cell's level is `top` less its cost. Each build takes levels above all of the last one's, so
/// nothing is cleared and a build costs what it visits.
#[derive(Debug, Default)]
pub(crate) struct Field {
    pub(super) levels: Levels,
    pub(super) top: u64,
    /// A cell at this level or under it is not in the field.
    pub(super) floor: u64,
    /// For each cell in the field, the steps that begin a cheapest route.
    pub(super) cheapest: Vec<Moves>,
    pub(super) frame: Frame,
    pub(super) plane: Plane,
    pub(super) few_goals: FewGoals,
    /// Whether a diagonal costs no more than a side, so that it may lead out of the way and back.
    prefers_sides: bool,
}

#[derive(Debug)]
pub(super) enum Levels {
    Narrow(Vec<u32>),
    Wide(Vec<u64>),
}

impl Default for Levels {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

/// The goals, where they are few enough for units to head straight for one over plain ground.
#[derive(Debug, Default)]
pub(super) struct FewGoals {
    goals: [Point; 4],
    /// The number of open goals, which may be more.
    count: usize,
    /// What the cheapest ground costs for each cell of the longer gap, and of the shorter.
    long: f32,
    short: f32,
}

impl FewGoals {
    pub fn goals(&self) -> &[Point] {
        self.goals.get(..self.count).unwrap_or_default()
    }

    /// What four routes cost if nothing is in their way.
    #[inline(always)]
    pub fn across(&self, gaps: [f32x4; 2]) -> f32x4 {
        let [x, y] = gaps.map(f32x4::abs);
        x.fast_max(y) * self.long + x.fast_min(y) * self.short
    }
}

impl Field {
    /// Floods from the ends of the scratch's request, and gives their number. A failure leaves it
    /// empty.
    pub fn build(&mut self, terrain: &Terrain, scratch: &mut Scratch) -> Result<usize> {
        let Scratch { request, sweep, .. } = scratch;
        let built = self
            .make_room(terrain, request.limits.cost.min(terrain.space().most_cost) + 1)
            .and_then(|()| self.flood(terrain, request, sweep));
        built.inspect_err(|_| *self = Self::default())
    }

    /// The cost of a cheapest route from a cell to a goal.
    #[inline]
    pub fn cost_from(&self, cell: Cell) -> Option<u64> {
        self.find(self.plane.point(cell)).map(|(_, level)| self.top - level)
    }

    /// The second cell of a cheapest route to a goal.
    #[inline]
    pub fn next_cell(&self, cell: Cell) -> Option<Cell> {
        let point = self.plane.point(cell);
        let steps = self.cheapest[self.find(point)?.0];
        let sides = (steps & Moves::SIDES).when(self.prefers_sides);
        let direction = first_choice(if sides.any() { sides } else { steps })?;
        Some(self.plane.cell(point.moved(direction, 1), cell))
    }

    /// The index and the level of a point in the field.
    #[inline]
    fn find(&self, point: Point) -> Option<(usize, u64)> {
        let index = self.frame.locate(point)?;
        let level = match &self.levels {
            Levels::Narrow(levels) => levels[index].into(),
            Levels::Wide(levels) => levels[index],
        };
        (level > self.floor).then_some((index, level))
    }

    /// Takes `depth` levels that no cell has.
    fn make_room(&mut self, terrain: &Terrain, depth: u64) -> Result<()> {
        let length = terrain.frame.len();
        let is_narrow = depth.max(terrain.dearest_step()) <= NARROW_TOP / NARROW_BUILDS;
        if self.cheapest.len() < length {
            (self.cheapest, self.levels) = (zeroed(length)?, Levels::default());
        }
        let (length, top) = (self.cheapest.len(), self.top + depth);
        self.floor =
            match &mut self.levels {
                Levels::Narrow(levels) if is_narrow && levels.len() == length => {
                    if top > NARROW_TOP { wipe(levels) } else { self.top }
                }
                // Once wide they stay so, or bounded and full builds in turn would each allocate.
                Levels::Wide(levels) => {
                    if top > WIDE_TOP {
                        wipe(levels)
                    } else {
                        self.top
                    }
                }
                levels => {
                    *levels = if is_narrow {
                        Levels::Narrow(zeroed(length)?)
                    } else {
                        Levels::Wide(zeroed(length)?)
                    };
                    0
                }
            };
        (self.top, self.frame, self.plane) =
            (self.floor + depth, terrain.frame, terrain.grid.plane());
        Ok(())
    }

    fn flood(
        &mut self,
        terrain: &Terrain,
        request: &mut Request,
        sweep: &mut Sweep,
    ) -> Result<usize> {
        if request.goals.within > 0 {
            request.goals.light_all(terrain);
        }
        let (ends, tariff) = (request.ends(terrain), Tariff::new(terrain, Price::default())?);
        let course =
            Course { is_reversed: true, ends: Some(ends), ..Course::flood(terrain, tariff) };
        let bound = tariff.label_above(request.limits.cost);
        sweep.reset(&course, 0, Bounds { label: bound, key: bound })?;
        self.seed(ends, |site| sweep.seed(&course, site, None))?;
        sweep.run(&course, u64::MAX)?;
        let Self { levels, top, floor, cheapest, .. } = self;
        match levels {
            Levels::Narrow(levels) => {
                write_tiles((sweep, &course), (*top, *floor), levels, cheapest)
            }
            Levels::Wide(levels) => write_tiles((sweep, &course), (*top, *floor), levels, cheapest),
        }
        self.prefers_sides = !terrain.tables.rules.keeps_to(Direction::NorthEast);
        Ok(self.few_goals.count)
    }

    /// Gives `seed` each end, and notes them.
    fn seed(&mut self, ends: Ends, mut seed: impl FnMut(Point) -> Result<()>) -> Result<()> {
        let (terrain, few_goals) = (ends.terrain, &mut self.few_goals);
        let ruler = terrain.least_ruler();
        let (long, both) = (ruler.across((1, 0)), ruler.across((1, 1)));
        *few_goals =
            FewGoals { long: long as f32, short: (both - long) as f32, ..FewGoals::default() };
        let note = |site| {
            if let Some(slot) = few_goals.goals.get_mut(few_goals.count) {
                *slot = terrain.frame.point(site);
            }
            few_goals.count += 1;
            seed(site).map_or_else(ControlFlow::<Error>::Break, ControlFlow::Continue)
        };
        let flow = match ends.goals.within {
            0 => {
                let sites = ends.goals.points().iter().filter_map(|&goal| terrain.open_site(goal));
                sites.filter(|&site| ends.may_stop(site)).try_for_each(note)
            }
            _ => ends.try_for_each(|_| true, note),
        };
        flow.break_value().map_or(Ok(()), Err)
    }
}

/// Starts the levels over, and gives the new floor.
fn wipe<L: Lane>(levels: &mut [L]) -> u64 {
    // Memory that is never written is never mapped.
    levels.iter_mut().filter(|level| (**level).into() > 0).for_each(|level| *level = L::cut(0));
    0
}

/// Of equally good steps, the one furthest clockwise. A unit keeps to it for as long as it stays
/// good, so open ground is crossed with one turn, and units reach a goal evenly from all sides.
#[inline]
fn first_choice(steps: Moves) -> Option<Direction> {
    const CHOICES: [Option<Direction>; 256] = {
        let (mut choices, mut steps) = ([None; 256], 1);
        while steps < 256 {
            // The step after the longest run of directions that are not among them.
            let (mut gap, mut longest, mut eighth) = (0, 0, 0);
            while eighth < 16 {
                let direction = Direction::from_bits(eighth / 2 % 4 + eighth % 2 * 4);
                gap += 1;
                if Moves(steps as u8).has(direction) {
                    if gap > longest {
                        (choices[steps], longest) = (Some(direction), gap);
                    }
                    gap = 0;
                }
                eighth += 1;
            }
            steps += 1;
        }
        choices
    };
    CHOICES[usize::from(steps.0)]
}
