//! Reading what a sweep has found.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::front::{Front, NOT_WAITING};
use super::lanes::{Lane, Vector};
use super::page::{Page, Width, with_pages};
use super::{Course, Sweep};
use crate::derived::{PACKED_COST, SIDE, Square};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point, Polyline};
use crate::search::Start;
use crate::storage::{NodeId, Offset, Paging};

impl Sweep {
    /// The *slots* of the tiles that it has come to, in that order.
    pub fn slots(&self) -> Range<usize> {
        1..self.front.heads.len()
    }

    /// Its page numbers are the slots.
    pub fn paging(&self) -> &Paging {
        &self.front.paging
    }

    /// The least point of the tile in a slot.
    pub fn corner(&self, slot: usize) -> Point {
        self.front.heads[slot].corner
    }

    /// The page of a slot, in a sweep whose course has a prior.
    pub fn page(&mut self, slot: usize) -> &mut Page<u16> {
        &mut self.narrow.pages[slot]
    }

    /// Whether a slot's page has been settled.
    pub fn was_visited(&self, slot: usize) -> bool {
        self.front.heads[slot].was_visited
    }

    /// The key of a slot, if it waits for a visit.
    pub fn key(&self, slot: usize) -> Option<u64> {
        Some(self.front.heads[slot].key).filter(|&key| key != NOT_WAITING)
    }

    /// The least label that a point would get from a neighbour, and the step for that. Cells that
    /// units bar get none of their own.
    pub fn label_on_entering(
        &self,
        course: &Course,
        start: Start,
        point: Point,
    ) -> Option<(u64, Direction)> {
        let (context, depth) = (course.context, self.front.depth);
        let entered = |way: Direction| {
            let before = point.moved(way, -1);
            let label = if before == start.point {
                start.moves.has(way).then_some(0)?
            } else {
                let node = Some(self.front.paging.find(before))
                    .filter(|_| context.moves(before).has(way))?;
                let page = node.page() * depth + way as usize % depth;
                let level =
                    with_pages!(self, |store| store.pages[page].level(node.row(), node.column()));
                (level > 0).then(|| self.front.heads[node.page()].ceiling - level)?
            };
            Some((label + course.tariff.weight(way) * u64::from(context.cost(point)), way))
        };
        context.tables.rules.directions().iter().filter_map(entered).min_by_key(|&(label, _)| label)
    }

    /// The label of a point, by any heading.
    pub fn label(&self, point: Point) -> Option<u64> {
        let (node, depth) = (self.front.paging.find(point), self.front.depth);
        let (slot, row, column) = (node.page(), node.row(), node.column());
        let level = with_pages!(self, |store| {
            store.pages[slot * depth..][..depth].iter().map(|page| page.level(row, column)).max()?
        });
        (level > 0).then(|| self.front.heads[slot].ceiling - level)
    }

    /// For each cell of a visited slot that has one page, `most` less its label, or 0 where that is
    /// no more or it has none. `most` must fit `T`.
    #[inline(always)]
    pub fn read<S: Simd, T: Lane>(&self, simd: S, slot: usize, most: u64, spare: &mut Square<T>) {
        let ceiling = self.front.heads[slot].ceiling;
        let (least, gap) = (ceiling.saturating_sub(most), most.saturating_sub(ceiling));
        if self.width == Width::Bits16 {
            let least = u16x16::all(simd, least.min(u16::TOP));
            for (spare, levels) in spare.iter_mut().zip(&self.narrow.pages[slot].rows) {
                let kept = u16x16::load(simd, levels).minus(least);
                let absent = T::Vector::all(simd, 0).topped(kept.simd_eq(0));
                *spare = T::Vector::widened(kept).plus(Vector::all(simd, gap)).minus(absent).line();
            }
        } else {
            self.read_wide(slot, (least, gap), spare);
        }
    }

    #[inline(never)]
    fn read_wide<T: Lane>(&self, slot: usize, (least, gap): (u64, u64), spare: &mut Square<T>) {
        with_pages!(self, |store| {
            for (spare, &level) in
                spare.as_flattened_mut().iter_mut().zip(store.pages[slot].rows.as_flattened())
            {
                let kept = Into::<u64>::into(level).saturating_sub(least);
                *spare = T::cut(if kept > 0 { kept + gap } else { 0 });
            }
        });
    }

    /// Rebuilds a route from `start` to the point `end`, which has a label or can be entered, going straight wherever
    /// that costs no more, and gives its cost.
    pub fn trace(
        &self,
        course: &Course,
        (start, end): (Start, Point),
        route: &mut Polyline,
    ) -> Result<u64> {
        let label = with_pages!(self, |store| self.trace_over(
            course,
            &store.pages,
            (start, end),
            route
        )?);
        route.reverse();
        Ok(course.tariff.cost_of(label))
    }

    fn trace_over<L: Lane>(
        &self,
        course: &Course,
        pages: &[Page<L>],
        (start, end): (Start, Point),
        route: &mut Polyline,
    ) -> Result<u64> {
        let (front, tariff, rules) = (&self.front, &course.tariff, course.context.tables.rules);
        let tiles = &course.context.tables.tiles;
        let (mut corner, mut tile) = (Paging::corner_of(end), tiles.tile(end));
        let label = |point, heading| front.label(pages, front.paging.find(point), heading);
        let best_heading = |point| rules.directions().iter().min_by_key(|&way| label(point, way));
        let (mut at, mut node, mut total) = (end, front.paging.find(end), 0);
        let mut heading = best_heading(end).filter(|_| front.depth > 1).unwrap_or(Direction::North);
        let mut here = label(at, heading);
        if here == u64::MAX {
            (here, heading) = self.label_on_entering(course, start, end).unwrap_or((here, heading));
        }
        route.set([at])?;
        while at != start.point {
            if Paging::corner_of(at) != corner {
                (corner, tile) = (Paging::corner_of(at), tiles.tile(at));
            }
            // Only an end that units bar can lie in a tile that has no page.
            let node_before = |way: Direction| match node.page() {
                0 => front.paging.find(at.moved(way, -1)),
                _ => front.paging.beside(node, way.opposite()),
            };
            let word = tile.words[0][at.y as usize % SIDE][at.x as usize % SIDE];
            let cost = match u32::from(word >> 8) {
                0 | PACKED_COST => tile.costs.get(Offset::of(at)),
                cost => cost,
            };
            let kept = Moves::of(heading).when(front.depth > 1 || rules.keeps_to(heading));
            let (others, mut back) = ((rules.directions() & !kept).when(front.depth == 1), None);
            for way in kept.iter().chain(others.iter()) {
                let (is_legal, before) = match at.moved(way, -1) == start.point {
                    true => (start.moves.has(way), 0),
                    false => {
                        (Moves(word as u8).has(way), front.label(pages, node_before(way), way))
                    }
                };
                let step = tariff.weight(way) * u64::from(cost);
                if is_legal & (before.saturating_add(step) <= here) {
                    back = Some((way, step, before));
                    break;
                }
            }
            let Some((way, step, before)) = back else {
                assert!(front.depth > 1, "a labelled cell has a predecessor");
                route.push(at)?;
                heading = best_heading(at).unwrap_or(heading);
                (here, total) = (label(at, heading), total + tariff.turn);
                continue;
            };
            if way != heading {
                route.push(at)?;
            }
            (node, at) = (node_before(way), at.moved(way, -1));
            (heading, here, total) = (way, before, total + step);
        }
        route.push(at).map(|()| total)
    }
}

impl Front {
    /// That of being ready to step on from a node in `heading`, or `u64::MAX`.
    #[inline(always)]
    fn label<L: Lane>(&self, pages: &[Page<L>], node: NodeId, heading: Direction) -> u64 {
        let page = &pages[node.page() * self.depth + (heading as usize & (self.depth - 1))];
        let level = page.level(node.row(), node.column());
        if level > 0 { self.heads[node.page()].ceiling - level } else { u64::MAX }
    }
}
