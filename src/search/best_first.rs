//! The one search loop: A*, after Hart, Nilsson and Raphael (1968), over any [`Problem`].

use super::labels::Labels;
use super::queue::Queue;
use crate::error::Result;
use crate::geometry::{Moves, Point};
use crate::memory::zeroed;

/// A place that a search has reached.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
pub(crate) struct Node {
    pub cost: u64,
    /// Its place among the labels.
    pub index: u32,
    x: u16,
    y: u16,
    /// The steps worth trying from here.
    pub onward: Moves,
}

impl Node {
    #[inline(always)]
    pub fn new(site: Point, index: usize, cost: u64, onward: Moves) -> Self {
        Self { cost, index: index as u32, x: site.x as u16, y: site.y as u16, onward }
    }

    #[inline(always)]
    pub fn site(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.index as usize
    }
}

/// What to do with a node that has come to the front.
pub(crate) enum Visit {
    Expand,
    Skip,
    Goal,
    /// Put it back, and return to the caller.
    Pause,
}

/// What is searched, and for what.
pub(crate) trait Problem {
    /// A lower bound on the cost still to pay, which no step lowers by more than it costs.
    fn estimate(&self, node: Node) -> u64;

    fn visit(&mut self, node: Node) -> Visit;

    /// Pushes each successor of `node` that is an improvement.
    fn expand(&mut self, node: Node, search: &mut Search) -> Result<()>;
}

/// Why [`Search::run`] returned.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Halt {
    /// The cheapest goal.
    Found(Node),
    /// No goal costs less than the bound.
    Exhausted,
    /// The budget ran out or the problem asked for a pause. Running again carries on.
    Paused,
}

/// The whole state of a search. Its memory is reused from one search to the next.
#[derive(Debug)]
pub(crate) struct Search {
    pub labels: Labels,
    /// Where each labelled node was reached from, for the searches that record it.
    pub parents: Vec<u32>,
    /// The nodes expanded so far.
    pub expanded: u64,
    queue: Queue,
    /// Only routes that cost less are of interest.
    bound: u64,
    best: Option<Node>,
}

impl Search {
    pub fn new() -> Result<Self> {
        let (labels, queue) = (Labels::default(), Queue::new()?);
        Ok(Self { labels, parents: Vec::new(), expanded: 0, queue, bound: 0, best: None })
    }

    /// Starts afresh, among `nodes` nodes, for a goal that costs less than `bound`.
    pub fn start(
        &mut self,
        nodes: usize,
        (start, estimate): (Node, u64),
        least_step: u64,
        bound: u64,
    ) -> Result<()> {
        self.reset(nodes, estimate, least_step, bound)?;
        self.push(start, estimate)
    }

    /// As [`Self::start`], leaving the caller to push any number of starts.
    pub fn reset(
        &mut self,
        nodes: usize,
        least_key: u64,
        least_step: u64,
        bound: u64,
    ) -> Result<()> {
        self.labels.reset(nodes)?;
        self.queue.reset(least_key, least_step);
        (self.expanded, self.bound, self.best) = (0, bound, None);
        Ok(())
    }

    pub fn reserve_parents(&mut self, nodes: usize) -> Result<()> {
        if self.parents.len() < nodes {
            self.parents = Vec::new();
            self.parents = zeroed(nodes)?;
        }
        Ok(())
    }

    /// Whether `node` is cheaper than any way to its place found so far.
    #[inline(always)]
    pub fn improves(&self, node: Node) -> bool {
        node.cost < self.labels.get(node.index())
    }

    /// Queues a node that [`Self::improves`].
    #[inline(always)]
    pub fn push(&mut self, node: Node, estimate: u64) -> Result<()> {
        self.labels.set(node.index(), node.cost);
        self.queue.push(node.cost + estimate, node)
    }

    /// Searches until it knows the answer, or has expanded `budget` nodes since the start.
    #[inline(always)]
    pub fn run(&mut self, problem: &mut impl Problem, budget: u64) -> Result<Halt> {
        while let Some(node) = self.queue.pop_below(self.bound) {
            if node.cost != self.labels.get(node.index()) {
                continue;
            }
            // A bucket can span several keys, so the rest of the goal's may hold a cheaper way.
            if self.best.is_some() && node.cost + problem.estimate(node) >= self.bound {
                continue;
            }
            match problem.visit(node) {
                Visit::Expand if self.expanded < budget => {
                    self.expanded += 1;
                    problem.expand(node, self)?;
                }
                Visit::Expand | Visit::Pause => {
                    // It comes first again, so a pause does not change the course of the search.
                    self.push(node, problem.estimate(node))?;
                    return Ok(Halt::Paused);
                }
                Visit::Goal if node.cost < self.bound => {
                    (self.bound, self.best) = (node.cost, Some(node));
                }
                Visit::Goal | Visit::Skip => {}
            }
        }
        Ok(self.best.map_or(Halt::Exhausted, Halt::Found))
    }
}
