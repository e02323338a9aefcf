//! Directions for units that move freely over a flow field.
//!
//! Units go through four passes, a batch at a time: finding their cells, reading those, aiming, and
//! working out directions. None branches on a unit, so reads overlap and the rest runs in lanes.

use std::convert::identity;

use bytemuck::{must_cast, must_cast_mut, must_cast_ref};
use glam::{Vec3, Vec3Swizzles};
use wide::{f32x4, i32x4};

use super::aim::{Aim, Plan, SQUEEZE};
use super::field::{Field, Levels};
use super::squeeze::way_from_squeeze;
use crate::derived::Square;
use crate::geometry::{Direction, Moves, Plane, Point};
use crate::rules::Diagonals;
use crate::search::{Context, Lane};
use crate::spatial::CellLayout;
use crate::storage::NodeId;

const BATCH: usize = 128;
const GROUPS: usize = BATCH / 4;
/// A unit heads for a gap of no width only from within this slope of the diagonal through it.
const STEEPEST_APPROACH: f32 = 4.0;

/// A value for each unit of a batch, four to a group.
type Lanes<T> = [T; GROUPS];
/// Four points or vectors: along x, and along the plane's other axis.
type Four = [f32x4; 2];

/// A field on the grid as it is now.
pub(crate) struct Steering<'a> {
    field: &'a Field,
    context: &'a Context<'a>,
    layout: &'a CellLayout,
    /// Whether the field's own steps do not tell all that is legal now, and that matters.
    needs_moves: bool,
    /// A unit this near a corner, in cells, may be on any side of it.
    rounding: f32,
}

#[derive(Default)]
struct Batch {
    /// World positions, then positions within cells, and at last directions.
    vectors: [Lanes<f32x4>; 2],
    cells: [Lanes<i32x4>; 2],
    /// Their nodes in the field.
    nodes: Lanes<i32x4>,
    /// Whether each lies in some cell.
    is_inside: Lanes<i32x4>,
    /// Steps, and then aims.
    aims: Lanes<i32x4>,
    /// Only the low 32 bits. A false match at worst picks another safe heading.
    costs: Lanes<i32x4>,
}

impl Batch {
    /// `aim` takes a unit's steps, its cell and its node.
    #[inline(always)]
    fn set_aims(&mut self, groups: usize, aim: impl Fn(Moves, Point, NodeId) -> Aim) {
        let ([xs, ys], nodes): (&[[i32; BATCH]; 2], &[u32; BATCH]) =
            (must_cast_ref(&self.cells), must_cast_ref(&self.nodes));
        let aims: &mut [u32; BATCH] = must_cast_mut(&mut self.aims);
        for unit in 0..4 * groups.min(GROUPS) {
            aims[unit] = must_cast(aim(
                Moves(aims[unit] as u8),
                Point::new(xs[unit], ys[unit]),
                NodeId(nodes[unit]),
            ));
        }
    }
}

impl<'a> Steering<'a> {
    pub fn new(
        field: &'a Field,
        context: &'a Context,
        layout: &'a CellLayout,
        is_outdated: bool,
    ) -> Self {
        // Each array that is left alone saves a unit a cache miss.
        let needs_moves = is_outdated || context.tables.rules.cuts_corners();
        Self { field, context, layout, needs_moves, rounding: layout.rounding(field.extent) }
    }

    /// Writes a unit vector or zero for each position.
    pub fn steer(&self, positions: &[Vec3], directions: &mut [Vec3]) {
        match self.layout.plane() {
            _ if self.field.extent.is_empty() => directions.fill(Vec3::ZERO),
            Plane::Xy => self.steer_turned(positions, directions, identity),
            Plane::Xz => self.steer_turned(positions, directions, Vec3::xzy),
        }
    }

    /// `turn` brings the plane's axes first, and takes them back.
    #[inline]
    fn steer_turned(
        &self,
        positions: &[Vec3],
        directions: &mut [Vec3],
        turn: impl Fn(Vec3) -> Vec3,
    ) {
        let mut batch = Batch::default();
        for (positions, directions) in positions.chunks(BATCH).zip(directions.chunks_mut(BATCH)) {
            let [xs, ys]: &mut [[f32; BATCH]; 2] = must_cast_mut(&mut batch.vectors);
            for ((x, y), &position) in xs.iter_mut().zip(ys).zip(positions) {
                // A height that is not finite makes this NaN.
                (*x, *y) = (turn(position).xy() + turn(position).z * 0.0).into();
            }
            self.run(&mut batch, positions.len().div_ceil(4));
            let [xs, ys]: &[[f32; BATCH]; 2] = must_cast_ref(&batch.vectors);
            for ((&x, &y), direction) in xs.iter().zip(ys).zip(directions) {
                *direction = turn(Vec3::new(x, y, 0.0));
            }
        }
    }

    #[inline(never)]
    fn run(&self, batch: &mut Batch, groups: usize) {
        let groups = groups.min(GROUPS);
        self.locate(batch, groups);
        match &self.field.levels {
            Levels::Narrow(levels) => self.read(levels, batch, groups),
            Levels::Wide(levels) => self.read(levels, batch, groups),
        }
        self.aim(batch, groups);
        if self.context.tables.rules.diagonals == Diagonals::Always {
            self.leave_squeezes(batch, groups);
        }
        self.direct(batch, groups);
    }

    fn locate(&self, batch: &mut Batch, groups: usize) {
        for group in 0..groups {
            let mut is_inside = i32x4::splat(-1);
            for axis in 0..2 {
                let position = self.layout.along(axis, batch.vectors[axis][group]);
                is_inside &=
                    must_cast::<_, i32x4>(position.abs().simd_lt(f32x4::splat(i32::MAX as f32)));
                let whole = position.fast_trunc_int();
                let cell =
                    whole + must_cast::<_, i32x4>(f32x4::from_i32x4(whole).simd_gt(position));
                batch.vectors[axis][group] = position - f32x4::from_i32x4(cell);
                batch.cells[axis][group] = cell;
            }
            batch.is_inside[group] = is_inside;
        }
    }

    /// Reads each unit's cost, and those of its cheapest steps that are still legal.
    #[inline(never)]
    fn read<L: Lane>(&self, levels: &[Square<L>], batch: &mut Batch, groups: usize) {
        let (field, levels) = (self.field, levels.as_flattened().as_flattened());
        let [xs, ys]: &[[i32; BATCH]; 2] = must_cast_ref(&batch.cells);
        let nodes: &mut [u32; BATCH] = must_cast_mut(&mut batch.nodes);
        let costs: &mut [u32; BATCH] = must_cast_mut(&mut batch.costs);
        let steps: &mut [u32; BATCH] = must_cast_mut(&mut batch.aims);
        for unit in 0..4 * groups.min(GROUPS) {
            let cell = Point::new(xs[unit], ys[unit]);
            let node = field.paging.find(cell);
            (nodes[unit], steps[unit]) = (node.0, (field.steps(node) & self.legal(cell)).0.into());
            costs[unit] =
                ((field.most - levels[node.index()].into()) as u32).wrapping_mul(field.unit as u32);
        }
    }

    /// The steps that may be taken now, or all where the field has no others.
    #[inline(always)]
    fn legal(&self, cell: Point) -> Moves {
        if self.needs_moves { self.context.moves(cell) } else { Moves::ALL }
    }

    /// Turns each unit's steps into its aim.
    #[inline(never)]
    fn aim(&self, batch: &mut Batch, groups: usize) {
        let (rules, field, context) = (self.context.tables.rules, self.field, self.context);
        if rules.weights.diagonal() == rules.weights.straight() {
            // The cells beside a diagonal may then be no cheaper, so sides must come first.
            for steps in &mut batch.aims[..groups] {
                let sides = *steps & i32x4::splat(Moves::SIDES.0.into());
                *steps = sides | *steps & sides.simd_eq(i32x4::splat(0));
            }
        }
        let has_diagonal = |steps: Moves| (steps & Moves::DIAGONALS).any();
        match rules.diagonals {
            // Both ways round must be cheapest routes, or the far cell could lie over a ridge.
            Diagonals::None => batch.set_aims(groups, |steps, cell, node| {
                Plan::of(steps).aim_round(Moves::ALL, |side| {
                    field.steps(field.paging.beside(node, side)) & self.legal(cell.moved(side, 1))
                })
            }),
            Diagonals::NoCornerCutting => {
                batch.set_aims(groups, |steps, _, _| Plan::of(steps).aim(has_diagonal(steps)));
            }
            Diagonals::PastOneCorner | Diagonals::Always => {
                batch.set_aims(groups, |steps, cell, _| {
                    let first = context.moves(cell).when(has_diagonal(steps));
                    Plan::of(steps).aim_round(first, |side| context.moves(cell.moved(side, 1)))
                })
            }
        }
    }

    /// A step that ends on the very point of a squeeze may be rounded into a cell beside it.
    #[inline(never)]
    fn leave_squeezes(&self, batch: &mut Batch, groups: usize) {
        let limit = f32x4::splat(0.5 - self.rounding);
        for group in 0..groups {
            let [x, y] = [0, 1].map(|axis| batch.vectors[axis][group] - f32x4::HALF);
            let is_on_corner = x.abs().fast_min(y.abs()).simd_ge(limit);
            if (is_on_corner & must_cast::<_, f32x4>(batch.is_inside[group])).any() {
                self.aim_from_corners(batch, group, is_on_corner);
            }
        }
    }

    #[cold]
    fn aim_from_corners(&self, batch: &mut Batch, group: usize, is_on_corner: f32x4) {
        let chosen = (must_cast::<_, i32x4>(is_on_corner) & batch.is_inside[group]).to_array();
        for lane in (0..4).filter(|&lane| chosen[lane] != 0) {
            let [x, y] = [0, 1].map(|axis| batch.cells[axis][group].to_array()[lane]);
            let sides = [(0, Direction::East), (1, Direction::North)].map(|(axis, side)| {
                let is_past_centre = batch.vectors[axis][group].to_array()[lane] > 0.5;
                if is_past_centre { side } else { side.opposite() }
            });
            let cell = Point::new(x, y);
            if let Some(way) = way_from_squeeze(self.field, self.context, cell, sides) {
                let aims: &mut [Aim; 4] = must_cast_mut(&mut batch.aims[group]);
                aims[lane] = Plan::of(Moves::of(way)).aim(true);
                // As from the centre it heads straight across, and so stays on the corner till then.
                for axis in &mut batch.vectors {
                    must_cast_mut::<_, [f32; 4]>(&mut axis[group])[lane] = 0.5;
                }
            }
        }
    }

    fn direct(&self, batch: &mut Batch, groups: usize) {
        // Only the cells' shape matters, and their size could overflow a square.
        let shape = (self.layout.size() / self.layout.size().max_element()).to_array();
        let zero = f32x4::ZERO;
        for group in 0..groups {
            let aims = batch.aims[group] & batch.is_inside[group];
            let aim = [aims << 16_i32 >> 16_i32, aims >> 16_i32].map(f32x4::from_i32x4);
            let to_centre = [0, 1].map(|axis| f32x4::HALF - batch.vectors[axis][group]);
            let is_slanted = (aim[0] * aim[1]).simd_ne(zero);
            let mut way = [0, 1].map(|axis| aim[axis] + (to_centre[axis] & !is_slanted));

            let cost = f32x4::from_i32x4(batch.costs[group]);
            for &goal in self.field.few_goals.goals() {
                let gaps = [(0, goal.x), (1, goal.y)].map(|(axis, at)| {
                    f32x4::from_i32x4(i32x4::splat(at) - batch.cells[axis][group])
                });
                let is_ahead = (gaps[0] * aim[0]).simd_gt(zero) & (gaps[1] * aim[1]).simd_gt(zero);
                let is_plain = self.field.few_goals.across(gaps).simd_eq(cost);
                way = choose(
                    is_ahead & is_plain,
                    [0, 1].map(|axis| gaps[axis] + to_centre[axis]),
                    way,
                );
            }
            let is_squeezed = aim[0].abs().simd_eq(f32x4::splat(SQUEEZE.into()));
            if is_squeezed.any() {
                way = choose(is_squeezed, through_corner(aim, to_centre, self.rounding), way);
            }

            let way = [0, 1].map(|axis| way[axis] * shape[axis]);
            let length = (way[0] * way[0] + way[1] * way[1]).sqrt();
            let is_moving = (aim[0].abs() + aim[1].abs()).simd_gt(zero) & length.simd_gt(zero);
            [batch.vectors[0][group], batch.vectors[1][group]] =
                way.map(|way| (way / length) & is_moving);
        }
    }
}

/// Between two blocked cells, the only way is a line through the corner where they meet.
fn through_corner(aim: Four, to_centre: Four, rounding: f32) -> Four {
    let to_corner = [0, 1].map(|axis| to_centre[axis] + f32x4::HALF.copysign(aim[axis]));
    let [x, y] = to_corner.map(f32x4::abs);
    let (far, near) = (x.max(y), x.min(y));
    // Within rounding the slope is noise, and a unit that backed off would return to the same spot.
    let if_steep = choose(far.simd_le(f32x4::splat(rounding)), aim, to_centre);
    choose(far.simd_ge(near * STEEPEST_APPROACH), if_steep, to_corner)
}

#[inline(always)]
fn choose(mask: f32x4, chosen: Four, otherwise: Four) -> Four {
    [0, 1].map(|axis| mask.select(chosen[axis], otherwise[axis]))
}
