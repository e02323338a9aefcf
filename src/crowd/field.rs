//! The cost from every cell to the nearest goal, and the steps that achieve it, from one flood
//! that runs outward from the goals.

use std::ops::ControlFlow;

use wide::f32x4;

use super::level::{write_levels, write_steps};
use crate::derived::{Square, tile_rect};
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Moves, Plane, Point, Rect};
use crate::search::{
    Bounds, Context, Course, Ends, Halt, Lane, NO_PASSING, Price, Scratch, Sweep, Tariff,
};
use crate::storage::{NodeId, Paging};

/// Writing a tile's levels, or its steps, is about as much work as expanding this many cells.
const WRITE: u64 = 4;

/// It has a page for each tile that its flood came to, so a build costs what it visits.
#[derive(Debug, Default)]
pub(crate) struct Field {
    pub(super) paging: Paging,
    /// A cell's level is `most` less its cost in units, and 0 if it is not in the field.
    pub(super) levels: Levels,
    pub(super) most: u64,
    pub(super) unit: u64,
    /// For each cell in the field, the steps that begin a cheapest route.
    pub(super) cheapest: Vec<Square<Moves>>,
    /// Around its tiles.
    pub(super) extent: Rect,
    pub(super) plane: Plane,
    pub(super) few_goals: FewGoals,
    /// Whether a diagonal costs no more than a side, so that it may lead out of the way and back.
    prefers_sides: bool,
}

#[derive(Debug)]
pub(super) enum Levels {
    Narrow(Vec<Square<u32>>),
    Wide(Vec<Square<u64>>),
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
    /// Empties it, and starts a flood from the ends of the scratch's request.
    pub fn begin(
        &mut self,
        context: &Context,
        Scratch { request, sweep, .. }: &mut Scratch,
    ) -> Result<()> {
        if request.goals.within > 0 {
            request.goals.light_all(context);
        }
        let course = course(request.ends(context))?;
        let most = course.tariff.label_above(request.limits.cost.min(context.space().most_cost));
        (self.most, self.unit, self.plane, self.extent) =
            (most, course.tariff.cost_of(1), context.plane(), Rect::EMPTY);
        self.prefers_sides = !context.tables.rules.keeps_to(Direction::NorthEast);
        // Once wide they stay so, or bounded and full builds in turn would each allocate.
        match &mut self.levels {
            Levels::Narrow(levels) if most + context.dearest_step() <= u32::MAX.into() => {
                levels.clear()
            }
            Levels::Wide(levels) => levels.clear(),
            levels => *levels = Levels::Wide(Vec::new()),
        }
        self.cheapest.clear();
        self.paging.reset()?;
        sweep.reset(&course, 0, Bounds { label: most, key: most })?;
        self.seed(request.ends(context), |point| sweep.seed(&course, point, None))
    }

    /// Does about `budget` cells' worth of the build. If that finishes it, it gives the number of ends.
    pub fn advance(
        &mut self,
        context: &Context,
        scratch: &mut Scratch,
        budget: u64,
    ) -> Result<Option<usize>> {
        let (sweep, ends) = (&mut scratch.sweep, scratch.request.ends(context));
        let (course, limit) = (course(ends)?, sweep.expanded.saturating_add(budget));
        if matches!(sweep.run(&course, limit)?, Halt::Paused) {
            return Ok(None);
        }
        let tiles =
            (limit.saturating_sub(sweep.expanded) / WRITE + 1).try_into().unwrap_or(usize::MAX);
        match &mut self.levels {
            Levels::Narrow(levels) => {
                write((sweep, &course), (self.most, tiles), levels, &mut self.cheapest)?
            }
            Levels::Wide(levels) => {
                write((sweep, &course), (self.most, tiles), levels, &mut self.cheapest)?
            }
        }
        let slots = self.paging.len()..self.cheapest.len().max(1);
        self.paging.copy_from(sweep.paging(), slots.end)?;
        self.extent =
            slots.map(|slot| tile_rect(sweep.corner(slot))).fold(self.extent, Rect::union);
        if self.cheapest.len() < sweep.paging().len() {
            return Ok(None);
        }
        for point in ends.filter.with(NO_PASSING).filter(|&point| !ends.contains(point)) {
            for way in Direction::ALL {
                let node = self.paging.find(point.moved(way, -1));
                let steps = &mut self.cheapest[node.page()][node.row()][node.column()];
                *steps = *steps & !Moves::of(way);
            }
        }
        Ok(Some(self.few_goals.count))
    }

    /// The cost of a cheapest route from a cell to a goal.
    #[inline]
    pub fn cost_from(&self, cell: Cell) -> Option<u64> {
        let node = self.paging.find(self.plane.point(cell));
        let level = match &self.levels {
            Levels::Narrow(levels) => {
                (*levels.as_flattened().as_flattened().get(node.index())?).into()
            }
            Levels::Wide(levels) => *levels.as_flattened().as_flattened().get(node.index())?,
        };
        (level > 0).then(|| (self.most - level) * self.unit)
    }

    /// The second cell of a cheapest route to a goal.
    #[inline]
    pub fn next_cell(&self, cell: Cell) -> Option<Cell> {
        let point = self.plane.point(cell);
        let steps = self.steps(self.paging.find(point));
        let sides = (steps & Moves::SIDES).when(self.prefers_sides);
        let direction = first_choice(if sides.any() { sides } else { steps })?;
        Some(self.plane.cell(point.moved(direction, 1), cell))
    }

    /// The steps that begin a cheapest route.
    #[inline(always)]
    pub(super) fn steps(&self, node: NodeId) -> Moves {
        self.cheapest.as_flattened().as_flattened().get(node.index()).copied().unwrap_or_default()
    }

    /// Gives `seed` each end, and notes them.
    fn seed(&mut self, ends: Ends, mut seed: impl FnMut(Point) -> Result<()>) -> Result<()> {
        let (context, few_goals) = (ends.context, &mut self.few_goals);
        let open_distance = context.least_distance();
        let (long, both) = (open_distance.across((1, 0)), open_distance.across((1, 1)));
        *few_goals =
            FewGoals { long: long as f32, short: (both - long) as f32, ..FewGoals::default() };
        let note = |point| {
            if let Some(slot) = few_goals.goals.get_mut(few_goals.count) {
                *slot = point;
            }
            few_goals.count += 1;
            seed(point).map_or_else(ControlFlow::<Error>::Break, ControlFlow::Continue)
        };
        let flow = match ends.goals.within {
            0 => {
                let points =
                    ends.goals.points().iter().copied().filter(|&goal| context.is_open(goal));
                points.filter(|&point| ends.may_stop(point)).try_for_each(note)
            }
            _ => ends.try_for_each(|_| true, note),
        };
        flow.break_value().map_or(Ok(()), Err)
    }
}

fn course(ends: Ends) -> Result<Course> {
    let tariff = Tariff::new(ends.context, Price::default())?;
    Ok(Course { is_reversed: true, ends: Some(ends), ..Course::flood(ends.context, tariff) })
}

/// Carries on with the levels of a finished sweep and then with its steps, for so many `tiles`.
fn write<L: Lane>(
    (sweep, course): (&Sweep, &Course),
    (most, tiles): (u64, usize),
    levels: &mut Vec<Square<L>>,
    cheapest: &mut Vec<Square<Moves>>,
) -> Result<()> {
    let all = sweep.paging().len();
    levels.try_reserve(all - levels.len())?;
    cheapest.try_reserve(all - cheapest.len())?;
    let first = tiles.min(all - levels.len());
    write_levels(sweep, levels.len()..levels.len() + first, most, levels);
    let then = (tiles - first).min(all - cheapest.len());
    write_steps((sweep, course), cheapest.len()..cheapest.len() + then, levels, cheapest);
    Ok(())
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
