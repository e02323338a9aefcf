//! Labels for a flood over cells, which take memory only where it goes.

use super::Labels;
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point};
use crate::storage::{NodeId, PAGE_NODES, Paging};

pub(crate) struct Visited<'a> {
    paging: &'a mut Paging,
    pub labels: &'a mut Labels,
}

impl<'a> Visited<'a> {
    /// `labels` must have been reset.
    pub(super) fn new(paging: &'a mut Paging, labels: &'a mut Labels) -> Result<Self> {
        paging.reset()?;
        labels.grow(PAGE_NODES)?;
        Ok(Self { paging, labels })
    }

    #[inline(always)]
    pub fn node(&mut self, point: Point) -> Result<NodeId> {
        Some(self.paging.find(point))
            .filter(|node| node.page() > 0)
            .map_or_else(|| self.add(point), Ok)
    }

    /// The node one step away.
    #[inline(always)]
    pub fn step(&mut self, node: NodeId, direction: Direction) -> Result<NodeId> {
        let next = Some(self.paging.beside(node, direction)).filter(|next| next.page() > 0);
        next.map_or_else(|| self.add(self.point(node).moved(direction, 1)), Ok)
    }

    /// The nodes one step away in the first so many directions. Those that are not `wanted` may
    /// stand for nothing.
    #[inline(always)]
    pub fn around<const WAYS: usize>(
        &mut self,
        node: NodeId,
        wanted: Moves,
    ) -> Result<[NodeId; WAYS]> {
        let mut nodes = self.paging.around::<WAYS>(node);
        for (next, way) in nodes.iter_mut().zip(Direction::ALL) {
            if (next.page() == 0) & wanted.has(way) {
                *next = self.node(self.point(node).moved(way, 1))?;
            }
        }
        Ok(nodes)
    }

    #[inline(always)]
    pub fn point(&self, node: NodeId) -> Point {
        self.paging.point(node)
    }

    /// The label of a point, if it has one.
    #[inline]
    pub fn at(&self, point: Point) -> Option<u64> {
        self.labels.cost(self.paging.find(point))
    }

    #[inline]
    pub fn set(&mut self, point: Point, label: u64) -> Result<NodeId> {
        self.node(point).inspect(|&node| self.labels.set(node, label))
    }

    #[cold]
    fn add(&mut self, point: Point) -> Result<NodeId> {
        self.labels.grow((self.paging.len() + 1) * PAGE_NODES)?;
        self.paging.add(point)
    }
}
