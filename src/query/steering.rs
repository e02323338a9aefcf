//! Directions for units that move freely over a flow field.
//!
//! Each direction stays within a convex patch of cells that legal steps join, and leaves its cell
//! only for a cheaper one, or for one as cheap whose own way out is cheaper. So a unit that follows
//! them meets no wall and cannot circle.

use glam::Vec2;

use super::field::{Field, Levels};
use crate::geometry::{Direction, Moves, Point};
use crate::search::{Level, Terrain};
use crate::spatial::CellLayout;

const CENTRE: Vec2 = Vec2::splat(0.5);
/// A unit heads for a gap of no width only from within this slope of the diagonal through it.
const STEEPEST_APPROACH: f32 = 4.0;

impl Field {
    /// Writes a unit vector or zero for each position. `terrain` is the grid as it is now.
    pub fn steer(
        &self,
        terrain: &Terrain,
        layout: &CellLayout,
        positions: &[Vec2],
        directions: &mut [Vec2],
    ) {
        // Only the cells' shape matters, and their size could overflow a square.
        let shape = layout.size() / layout.size().max_element();
        for (direction, &position) in directions.iter_mut().zip(positions) {
            let position = layout.in_cells(position);
            let heading = match &self.levels {
                Levels::Narrow(levels) => self.heading(levels, terrain, position),
                Levels::Wide(levels) => self.heading(levels, terrain, position),
            };
            *direction = (heading.unwrap_or_default() * shape).normalize_or_zero();
        }
    }

    /// Which way to go from a position, both in cells.
    #[inline(always)]
    fn heading<L: Level>(&self, levels: &[L], terrain: &Terrain, position: Vec2) -> Option<Vec2> {
        if !position.abs().cmplt(Vec2::splat(i32::MAX as f32)).all() {
            return None;
        }
        let floor = |value: f32| value as i32 - i32::from((value as i32) as f32 > value);
        let point = Point::new(floor(position.x), floor(position.y));
        let within = position - vector(point);
        let (index, now) = (self.frame.locate(point)?, terrain.frame.locate(point)?);
        let (level, moves) = (levels[index].into(), &terrain.tables.moves);
        let steps = self.cheapest[index] & moves[now];
        if level <= self.floor || !steps.any() {
            return None;
        }
        let level_at = |direction| levels[self.frame.beside(index, direction)].into();
        let goes_round = |first, second| {
            moves[now].has(first) & moves[terrain.frame.beside(now, first)].has(second)
        };
        let towards = |side: Direction| vector(side.step()) + CENTRE - within;

        let paired = steps.0 & (steps.0 >> 1 & 7 | steps.0 << 3 & 8);
        let diagonal = (steps & Moves::DIAGONALS | Moves(paired << 4)).iter().next();
        let side = (steps & Moves::SIDES).iter().next();
        let Some(diagonal) = diagonal else { return side.map(towards) };
        let [first, second] = diagonal.sides();
        let ways = [goes_round(first, second), goes_round(second, first)];
        if ways == [true; 2] && [first, second, diagonal].iter().all(|&way| level_at(way) > level) {
            let site = self.frame.site(point);
            if let Some((goal, ruler)) = self.lone_goal
                && ruler.across(site.gaps(goal)) == self.top - level
            {
                return Some(vector(goal) - vector(site) + CENTRE - within);
            }
            let along = |side: Direction| vector(side.step()) * f32::from(steps.has(side));
            return Some(vector(diagonal.step()) + along(first) + along(second));
        }
        if side.is_some() {
            return side.map(towards);
        }
        Some(match [ways[0] && level_at(first) >= level, ways[1] && level_at(second) >= level] {
            [true, true] => vector(diagonal.step()),
            [true, false] => towards(first),
            [false, true] => towards(second),
            [false, false] => through_corner(diagonal, within),
        })
    }
}

/// Between two blocked cells, the only way is a line through the corner where they meet.
fn through_corner(diagonal: Direction, within: Vec2) -> Vec2 {
    let step = vector(diagonal.step());
    let to_corner = step.max(Vec2::ZERO) - within;
    if to_corner == Vec2::ZERO {
        step
    } else if to_corner.abs().max_element() > STEEPEST_APPROACH * to_corner.abs().min_element() {
        CENTRE - within
    } else {
        to_corner / to_corner.abs().max_element()
    }
}

#[inline(always)]
fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}
