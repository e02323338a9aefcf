//! The connected *parts* of one chunk, and their links to those of the chunks before it.

use crate::error::Result;
use crate::geometry::Direction::{South, SouthEast, SouthWest, West};
use crate::geometry::{Direction, Point};
use crate::memory::{TryClone, TryGrow, copied};
use crate::storage::{Bitmap, CHUNK, CHUNK_CELLS, ChunkId, Offset, low_bits, set_bits};

/// The steps to cells that come earlier, row by row. Every step is one of these or its reverse.
pub(crate) const BACKWARD: [Direction; 4] = [West, South, SouthWest, SouthEast];

/// A graph over the cells of a chunk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Joins {
    pub nodes: Bitmap,
    /// For each of [`BACKWARD`], the nodes that have that step.
    pub steps: [Bitmap; 4],
}

/// Joins a part of one chunk to a part of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub other: ChunkId,
    pub other_part: u16,
    pub part: u16,
}

/// A *run* is a stretch of a row that steps join. Each lies in one part.
#[derive(Debug)]
pub(crate) struct Parts {
    pub count: u16,
    /// The first cell of each run, and for each row the runs before it.
    starts: Bitmap,
    firsts: [u16; CHUNK],
    by_run: Vec<u16>,
    pub(super) links: Vec<Link>,
    pub(super) joins: Joins,
}

impl Parts {
    /// With no links yet.
    pub(super) fn label(joins: &Joins) -> Result<Self> {
        let Joins { nodes, steps: [west, south, south_west, south_east] } = joins;
        let starts = Bitmap::from_rows(|row| nodes[row] & !(west[row] & !1));
        let (mut firsts, mut sets, mut count) = ([0; CHUNK], [0; CHUNK_CELLS], 0);
        for row in 0..CHUNK {
            firsts[row] = count as u16;
            for _ in set_bits(starts[row]) {
                (sets[count % CHUNK_CELLS], count) = (count as u32, count + 1);
            }
            let Some(below) = row.checked_sub(1) else { continue };
            let run = |row: usize, column: u32| run_at(starts[row], firsts[row], column).into();
            // One step joins two runs, however long they lie side by side, and a diagonal adds
            // nothing where it ends in the run that the step south does.
            let (straight, under) = (south[row], starts[below]);
            for (shift, columns) in [
                (0, straight & (starts[row] | under | !(straight << 1))),
                (-1, south_west[row] & !1 & (!straight | under)),
                (1, south_east[row] & low_bits(CHUNK - 1) & (!straight | under >> 1)),
            ] {
                for column in set_bits(columns) {
                    unite(
                        &mut sets,
                        run(row, column),
                        run(below, column.wrapping_add_signed(shift)),
                    );
                }
            }
        }
        let parts = number_sets(&mut sets[..count]) as u16;
        let mut by_run = Vec::new();
        if parts > 1 {
            by_run.try_reserve_exact(count)?;
            by_run.extend(sets[..count].iter().map(|&part| part as u16));
        }
        Ok(Self { count: parts, starts, firsts, by_run, links: Vec::new(), joins: *joins })
    }

    /// The part of a cell, if it is a node.
    #[inline(always)]
    pub fn at(&self, at: Offset) -> Option<u16> {
        self.joins.nodes.get(at).then(|| self.of_node(at))
    }

    /// The runs of a row: the part of each, and a bit for each of its columns.
    pub fn runs(&self, row: usize) -> impl Iterator<Item = (u16, u32)> {
        let (starts, inner) = (self.starts[row], self.joins.nodes[row] & !self.starts[row]);
        set_bits(starts).zip(usize::from(self.firsts[row])..).map(move |(first, run)| {
            let length = 1 + (inner >> first >> 1).trailing_ones();
            (self.by_run.get(run).copied().unwrap_or(0), low_bits(length as usize) << first)
        })
    }

    /// Replaces the contents of `links` with those of the chunk `id`, in order.
    pub(super) fn find_links<'a>(
        &self,
        id: ChunkId,
        parts_of: impl Fn(ChunkId) -> Option<&'a Self>,
        links: &mut Vec<Link>,
    ) -> Result<()> {
        links.clear();
        for (way, steps) in
            BACKWARD.into_iter().zip(&self.joins.steps).filter(|(_, steps)| steps.any())
        {
            let Point { x, y } = way.step();
            let side = if x == 0 { 0 } else { 1 << if x < 0 { 0 } else { CHUNK - 1 } };
            let mut known: Option<(ChunkId, &Self)> = None;
            for row in 0..if x == 0 { 1 } else { CHUNK } {
                for column in set_bits(steps[row] & if row == 0 && y < 0 { u32::MAX } else { side })
                {
                    let at = Offset::new(column as usize, row);
                    let next = id.point(at).moved(way, 1);
                    let other = ChunkId::of(next);
                    known = known
                        .filter(|it| it.0 == other)
                        .or_else(|| Some((other, parts_of(other)?)));
                    let (_, parts) = known.expect("a step leads to a node");
                    let link = Link {
                        other,
                        other_part: parts.of_node(Offset::of(next)),
                        part: self.of_node(at),
                    };
                    if links.last() != Some(&link) {
                        links.try_push(link)?;
                    }
                }
            }
        }
        links.sort_unstable();
        links.dedup();
        Ok(())
    }

    #[inline(always)]
    fn of_node(&self, at: Offset) -> u16 {
        if self.by_run.is_empty() {
            return 0;
        }
        self.by_run
            [usize::from(run_at(self.starts[at.row()], self.firsts[at.row()], at.column() as u32))]
    }
}

impl TryClone for Parts {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self { by_run: copied(&self.by_run)?, links: copied(&self.links)?, ..*self })
    }
}

#[inline(always)]
fn run_at(starts: u32, first: u16, column: u32) -> u16 {
    first + (starts << (CHUNK as u32 - 1 - column)).count_ones() as u16 - 1
}

/// Union-find in which a parent is never greater than its child.
#[inline]
pub(super) fn unite(parents: &mut [u32], a: u32, b: u32) {
    let (a, b) = (root_of(parents, a), root_of(parents, b));
    parents[a.max(b) as usize] = a.min(b);
}

#[inline]
pub(super) fn root_of(parents: &mut [u32], mut member: u32) -> u32 {
    while parents[member as usize] != member {
        parents[member as usize] = parents[parents[member as usize] as usize];
        member = parents[member as usize];
    }
    member
}

/// Replaces each parent with its set's number, counted from 0, and gives the number of sets.
pub(super) fn number_sets(parents: &mut [u32]) -> u32 {
    let mut count = 0;
    for member in 0..parents.len() {
        let parent = parents[member] as usize;
        parents[member] = if parent == member { count } else { parents[parent] };
        count += u32::from(parent == member);
    }
    count
}
