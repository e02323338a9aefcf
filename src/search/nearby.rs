//! The regions that a jump search has at hand, whose chunks it reads with no look-up.

use super::{Context, Heuristic, Successors};
use crate::derived::{NO_STEPS, Nearness, StepPage};
use crate::error::Result;
use crate::geometry::Point;
use crate::memory::resize;
use crate::storage::{CHUNK_CELLS, ChunkId, Layer, NodeId, Offset, RegionId, RegionPages};

/// The regions along a side of the square that a search has at hand.
const NEAR: usize = 4;

pub(super) struct Nearby<'a> {
    pub context: Context<'a>,
    near: [Near<'a>; NEAR * NEAR],
}

impl<'a> Nearby<'a> {
    #[inline(always)]
    pub fn new(context: Context<'a>) -> Self {
        Self { context, near: [Near::NONE; NEAR * NEAR] }
    }

    /// The chunk of a point. One that is new gets its labels.
    #[inline(always)]
    pub fn chunk(&mut self, point: Point, successors: &mut Successors) -> Result<Known<'a>> {
        let id = ChunkId::of(point);
        let near = &mut self.near[Near::place(id)];
        if near.id != id.region() {
            meet_region(near, &self.context, id.region(), successors)?;
        }
        let number = match successors.labels.chunks.get(near.table, id) {
            0 => meet_chunk(near.table, id, successors)?,
            number => number,
        };
        let page = near.steps.get(id).unwrap_or(&NO_STEPS);
        Ok(Known { page, first: (number - 1) * CHUNK_CELLS as u32 })
    }

    #[inline(always)]
    pub fn estimate(&self, heuristic: &impl Heuristic, point: Point) -> u64 {
        let id = ChunkId::of(point);
        match &self.near[Near::place(id)] {
            near if near.id == id.region() => {
                heuristic.estimate_in(near.nearness.get(id).map(Box::as_ref), point)
            }
            _ => heuristic.estimate(point),
        }
    }
}

/// A region that the search has come to.
#[derive(Clone, Copy)]
struct Near<'a> {
    id: RegionId,
    steps: RegionPages<'a, StepPage>,
    nearness: RegionPages<'a, Box<Layer<Nearness>>>,
    /// That of its chunks' numbers.
    table: usize,
}

impl Near<'_> {
    /// No region lies so far out.
    const NONE: Self = Self {
        id: RegionId::from_key(Point::new(i32::MAX, 0)),
        steps: RegionPages::NONE,
        nearness: RegionPages::NONE,
        table: 0,
    };

    #[inline(always)]
    fn place(id: ChunkId) -> usize {
        let Point { x, y } = id.region().key();
        y as usize % NEAR * NEAR + x as usize % NEAR
    }
}

/// A chunk that has its labels.
#[derive(Clone, Copy)]
pub(super) struct Known<'a> {
    pub page: &'a StepPage,
    /// The node of its first cell.
    first: u32,
}

impl Known<'_> {
    #[inline(always)]
    pub fn node(self, at: Offset) -> NodeId {
        NodeId(self.first + at.index() as u32)
    }
}

#[cold]
fn meet_region<'a>(
    near: &mut Near<'a>,
    context: &Context<'a>,
    id: RegionId,
    successors: &mut Successors,
) -> Result<()> {
    let table = successors.labels.chunks.table(id)?;
    let nearness = context.landmarks.map_or(RegionPages::NONE, |it| it.cells.in_region(id));
    *near = Near { id, steps: context.tables.steps.in_region(id), nearness, table };
    Ok(())
}

/// Gives a new chunk its labels and its arrivals.
#[cold]
fn meet_chunk(table: usize, id: ChunkId, successors: &mut Successors) -> Result<u32> {
    let nodes = (successors.labels.chunks.len() + 1) * CHUNK_CELLS;
    resize(successors.arrivals, nodes.max(successors.arrivals.len()))?;
    successors.labels.add_chunk(table, id, CHUNK_CELLS)
}
