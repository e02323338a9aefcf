//! Whether planned cells and walls would cut a start off.
//!
//! Floods spread in turn from each cell that would lose a step, and merge where they meet. Once only
//! one still spreads, it is sure to reach all that is left. So a trial costs the way round the plan,
//! or the smaller side of the cut, as in Even and Shiloach (1981).

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::cut_cells::joined_starts;
use crate::error::Result;
use crate::geometry::{Cell, Direction, Moves, Rect};
use crate::grid::Edge;
use crate::memory::TryGrow;
use crate::rules::Gaps;
use crate::search::{Labels, Search, Terrain};

/// The label of an anchor that the plan closes. Any other is the number of a flood, plus one.
const CLOSED: u64 = 0;

/// For each cell from which a planned wall may take a step, its own sides that get one.
type PlannedWalls = FxHashMap<usize, Moves>;

/// Whether a start that has a route would have none, with `cells` blocked and `edges` walled.
pub(crate) fn would_cut(
    terrain: &Terrain,
    search: &mut Search,
    (starts, goal): (&[Cell], Cell),
    cells: &[Cell],
    edges: &[Edge],
) -> Result<bool> {
    let (frame, walls) = (terrain.frame, plan_walls(terrain, edges)?);
    let Some((goal, joined)) = joined_starts(terrain, starts, goal) else { return Ok(false) };
    let labels = search.fresh_labels(frame.len(), frame.len() as u64)?;
    for_each_closed(terrain, (cells, edges), |index| {
        labels.set(index, CLOSED);
        Ok(())
    })?;

    let mut floods =
        Floods { labels, floods: Vec::new(), waiting: VecDeque::new(), ends: 0, spreading: 0 };
    for index in joined.chain([goal]) {
        let Some(flood) = floods.seed(index)? else { return Ok(true) };
        floods.ends += 1 - std::mem::replace(&mut floods.floods[flood].ends, 1);
    }
    let old_steps = |index: usize| terrain.tables.moves[index] & terrain.tables.rules.joining();
    let steps = |index| joining_steps(terrain, &walls, index);
    let mut meet_plan = |index| {
        if terrain.connects(frame.site_at(index), frame.site_at(goal))
            && let Some(flood) = floods.seed(index)?
            && !std::mem::replace(&mut floods.floods[flood].meets_plan, true)
        {
            floods.spreading += 1;
        }
        Ok(())
    };
    for_each_closed(terrain, (cells, edges), |index| {
        old_steps(index).iter().try_for_each(|way| meet_plan(frame.beside(index, way)))
    })?;
    let loses_a_step = |&index: &usize| old_steps(index).any() && steps(index) != old_steps(index);
    walls.keys().copied().filter(loses_a_step).try_for_each(meet_plan)?;
    floods.part_the_ends(|index| steps(index).iter().map(move |way| frame.beside(index, way)))
}

#[derive(Clone, Copy)]
struct Flood {
    /// Its own number, until it is merged.
    merged_into: usize,
    /// How many of its cells are waiting.
    front: u32,
    /// How many starts and goals it has.
    ends: u32,
    meets_plan: bool,
}

struct Floods<'a> {
    labels: &'a mut Labels,
    floods: Vec<Flood>,
    waiting: VecDeque<u32>,
    ends: u32,
    /// How many floods that meet the plan have a front. The rest will run into one of those.
    spreading: usize,
}

impl Floods<'_> {
    /// The flood that starts at a cell, unless that is closed.
    fn seed(&mut self, index: usize) -> Result<Option<usize>> {
        if let Some(label) = self.labels.cost(index) {
            return Ok((label != CLOSED).then(|| label as usize - 1));
        }
        let flood = self.floods.len();
        self.floods.try_push(Flood { merged_into: flood, front: 0, ends: 0, meets_plan: false })?;
        self.claim(index, flood).map(|()| Some(flood))
    }

    /// Spreads until it is known whether some ends are apart from the others.
    fn part_the_ends<Next: Iterator<Item = usize>>(
        mut self,
        neighbours: impl Fn(usize) -> Next,
    ) -> Result<bool> {
        while self.spreading > 1
            && let Some(index) = self.waiting.pop_front().map(|index| index as usize)
        {
            let flood = self.flood_of(self.labels.get(index));
            for next in neighbours(index) {
                match self.labels.cost(next) {
                    None => self.claim(next, flood)?,
                    Some(label) if label == CLOSED || label == flood as u64 + 1 => {}
                    Some(label) => self.merge(label, flood),
                }
            }
            let Flood { front, ends, meets_plan, .. } = &mut self.floods[flood];
            *front -= 1;
            if *ends == self.ends || *front == 0 && *ends > 0 {
                return Ok(*ends < self.ends);
            }
            self.spreading -= usize::from(*front == 0 && *meets_plan);
        }
        Ok(false)
    }

    #[inline]
    fn claim(&mut self, index: usize, flood: usize) -> Result<()> {
        self.labels.set(index, flood as u64 + 1);
        self.floods[flood].front += 1;
        self.waiting.try_reserve(1)?;
        self.waiting.push_back(index as u32);
        Ok(())
    }

    fn merge(&mut self, label: u64, into: usize) {
        let flood = self.flood_of(label);
        if flood != into {
            self.floods[flood].merged_into = into;
            let (merged, into) = (self.floods[flood], &mut self.floods[into]);
            self.spreading -= usize::from(merged.meets_plan && into.meets_plan);
            into.front += merged.front;
            into.ends += merged.ends;
            into.meets_plan |= merged.meets_plan;
        }
    }

    #[inline]
    fn flood_of(&mut self, label: u64) -> usize {
        let mut flood = label as usize - 1;
        while self.floods[flood].merged_into != flood {
            let further = self.floods[self.floods[flood].merged_into].merged_into;
            (self.floods[flood].merged_into, flood) = (further, further);
        }
        flood
    }
}

/// Visits the anchors from which the agent would cover one of `cells`, or both cells of one of
/// `edges`. Some may come twice.
#[inline]
fn for_each_closed(
    terrain: &Terrain,
    (cells, edges): (&[Cell], &[Edge]),
    mut visit: impl FnMut(usize) -> Result<()>,
) -> Result<()> {
    let (frame, plane) = (terrain.frame, terrain.grid.plane());
    let over = |cell| terrain.tables.body.anchors_over(Rect::at(plane.point(cell)));
    let astride = edges.iter().map(|edge| over(edge.cell).intersection(over(edge.neighbour)));
    for anchors in cells.iter().map(|&cell| over(cell)).chain(astride) {
        frame.spans(frame.sites(anchors)).try_for_each(|mut span| span.try_for_each(&mut visit))?;
    }
    Ok(())
}

fn plan_walls(terrain: &Terrain, edges: &[Edge]) -> Result<PlannedWalls> {
    let (frame, mut walls) = (terrain.frame, PlannedWalls::default());
    for &edge in edges {
        let Some((index, side)) = terrain.world.locate_edge(edge)? else { continue };
        for (index, side) in [(index, side), (frame.beside(index, side), side.opposite())] {
            // An anchor has the walls of all that it covers, even on the border.
            let anchors = terrain.tables.body.anchors_over(Rect::at(frame.site_at(index)));
            for index in frame.spans(anchors.intersection(frame.all_sites().grown(1))).flatten() {
                walls.try_reserve(5)?;
                *walls.entry(index).or_default() |= Moves::of(side);
                // One on the border may lack a neighbour.
                for next in Direction::SIDES.map(|side| frame.beside(index, side)) {
                    if next < frame.len() {
                        walls.entry(next).or_default();
                    }
                }
            }
        }
    }
    Ok(walls)
}

/// The joining steps out of a cell that the planned walls leave.
#[inline]
fn joining_steps(terrain: &Terrain, walls: &PlannedWalls, index: usize) -> Moves {
    let rules = terrain.tables.rules;
    let steps = terrain.tables.moves[index] & rules.joining();
    if !walls.contains_key(&index) {
        return steps;
    }
    let planned = |index| walls.get(&index).copied().unwrap_or_default();
    let walkable = |index| terrain.grid.walls().get(index).walkable() & !planned(index);
    rules.legal(steps, Gaps::among(terrain.frame, index, walkable))
}
