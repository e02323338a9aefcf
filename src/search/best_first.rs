//! A* a node at a time, after Hart, Nilsson and Raphael (1968), over any [`Problem`].
//!
//! Its time goes to mispredicted branches and cache misses. So successors are first *offered*,
//! without a branch, and the good ones are queued together later.

use super::labels::Labels;
use super::queue::Queue;
use super::{Arrival, Node, Visited};
use crate::error::Result;
use crate::memory::boxed;
use crate::simd::{LEVEL, vectorized};
use crate::storage::Paging;

/// The most offers that one expansion may make.
pub(crate) const MOST_SUCCESSORS: usize = 64;
const OFFER_SLOTS: usize = 2 * MOST_SUCCESSORS;

/// What to do with a node that has come to the front.
pub(crate) enum Visit {
    Expand,
    Skip,
    Goal,
    /// Leave it at the front, and return to the caller.
    Pause,
}

/// The size of what is searched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Space {
    pub chunks: usize,
    /// No step costs less.
    pub least_step: u64,
    /// No node is offered at a higher cost.
    pub most_cost: u64,
}

/// What is searched, and for what.
pub(crate) trait Problem {
    /// A lower bound on the cost still to pay, which no step lowers by more than it costs.
    fn estimate(&self, node: Node) -> u64;

    fn visit(&mut self, node: Node) -> Visit;

    /// Passes each successor of `node` to [`Successors::offer`].
    fn expand(&mut self, node: Node, successors: &mut Successors) -> Result<()>;
}

/// Successors that have their labels and wait to be queued.
pub(crate) struct Successors<'a> {
    pub labels: &'a mut Labels,
    pub arrivals: &'a mut Vec<Arrival>,
    nodes: &'a mut [Node; OFFER_SLOTS],
    count: usize,
}

impl Successors<'_> {
    /// Takes `node` if it is `legal` and the cheapest way to its place so far, and tells whether.
    #[inline(always)]
    pub fn offer(&mut self, node: Node, legal: bool) -> bool {
        let is_taken = self.labels.lower(node.id, node.cost, legal);
        self.nodes[self.count % OFFER_SLOTS] = node;
        self.count += usize::from(is_taken);
        is_taken
    }
}

/// Why [`Search::run`] returned.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Halt {
    /// The cheapest goal.
    Found(Node),
    /// No goal costs less than the bound.
    Exhausted,
    /// The budget ran out or the problem asked for a pause. Running again carries on exactly as
    /// if there had been none.
    Paused,
}

/// The whole state of a search. Its memory is reused from one search to the next.
#[derive(Debug)]
pub(crate) struct Search {
    pub labels: Labels,
    /// How each expanded node was reached, for the searches that record it.
    pub arrivals: Vec<Arrival>,
    /// The nodes expanded so far.
    pub expanded: u64,
    paging: Paging,
    queue: Queue<Node>,
    offered: Box<[Node; OFFER_SLOTS]>,
    offer_count: usize,
    /// Only routes that cost less are of interest.
    bound: u64,
    best: Option<Node>,
    /// Whether a goal was visited that costs too much.
    has_passed_goal: bool,
}

impl Search {
    pub fn new() -> Result<Self> {
        Ok(Self {
            labels: Labels::default(),
            arrivals: Vec::new(),
            paging: Paging::default(),
            expanded: 0,
            queue: Queue::new()?,
            offered: boxed(Node::default())?,
            offer_count: 0,
            bound: 0,
            best: None,
            has_passed_goal: false,
        })
    }

    /// Starts afresh, for a goal that costs less than `bound`. No estimate may be below `least_key`.
    pub fn reset(&mut self, space: Space, least_key: u64, bound: u64) {
        self.reset_labels(space.most_cost);
        // Most of them may have gone.
        if self.labels.chunks.len() > 2 * space.chunks {
            self.labels.chunks.clear();
        }
        self.queue.reset(least_key, space.least_step);
        (self.expanded, self.bound, self.best) = (0, bound, None);
        self.has_passed_goal = false;
    }

    /// Forgets every label, and lends them to a flood of another kind, for values up to `most`.
    pub fn visited(&mut self, most: u64) -> Result<Visited<'_>> {
        self.reset_labels(most);
        Visited::new(&mut self.paging, &mut self.labels)
    }

    #[inline]
    fn reset_labels(&mut self, most_cost: u64) {
        let offered = &self.offered[..std::mem::take(&mut self.offer_count)];
        offered.iter().for_each(|node| self.labels.note(node.cost));
        self.labels.reset(most_cost);
    }

    /// What a problem needs to give its first nodes their labels.
    pub fn successors(&mut self) -> Successors<'_> {
        let Self { labels, arrivals, offered, .. } = self;
        Successors { labels, arrivals, nodes: offered, count: 0 }
    }

    /// The cheapest goal so far.
    pub fn best(&self) -> Option<Node> {
        self.best
    }

    /// Whether the bound has left nodes unvisited.
    pub fn is_bounded(&self) -> bool {
        !self.queue.is_bucket_empty() || self.has_passed_goal
    }

    /// Adds a node to start from.
    pub fn seed(&mut self, node: Node, estimate: u64) -> Result<()> {
        self.labels.set(node.id, node.cost);
        self.queue.push(node.cost + estimate, node)
    }

    /// Searches until it knows the answer, or has expanded `budget` nodes since the start.
    pub fn run(&mut self, problem: &mut impl Problem, budget: u64) -> Result<Halt> {
        // After a failure there is no telling which labels were noted.
        vectorized!(*LEVEL, _simd => self.advance(problem, budget))
            .inspect_err(|_| self.labels = Labels::default())
    }

    #[inline(always)]
    fn advance(&mut self, problem: &mut impl Problem, budget: u64) -> Result<Halt> {
        let Self { labels, arrivals, expanded, queue, offered, offer_count, bound, best, .. } =
            self;
        let mut successors = Successors { labels, arrivals, nodes: offered, count: *offer_count };
        loop {
            // Waiting widens the dive at the goal, which only a long search can afford.
            if successors.count as u64 > (*expanded / 256).min(MOST_SUCCESSORS as u64 - 1)
                || queue.is_bucket_empty()
            {
                for &node in &successors.nodes[..std::mem::take(&mut successors.count)] {
                    successors.labels.note(node.cost);
                    queue.push(node.cost + problem.estimate(node), node)?;
                }
            }
            let Some(node) = queue.pop_below(*bound) else {
                *offer_count = successors.count;
                return Ok(best.map_or(Halt::Exhausted, Halt::Found));
            };
            if node.cost != successors.labels.get(node.id) {
                continue;
            }
            // A bucket can span several keys, so the rest of the goal's may hold a cheaper way.
            if best.is_some() && node.cost + problem.estimate(node) >= *bound {
                continue;
            }
            match problem.visit(node) {
                Visit::Expand if *expanded < budget => {
                    *expanded += 1;
                    problem.expand(node, &mut successors)?;
                }
                Visit::Expand | Visit::Pause => {
                    *offer_count = successors.count;
                    queue.push(node.cost + problem.estimate(node), node)?;
                    return Ok(Halt::Paused);
                }
                Visit::Goal if node.cost < *bound => (*bound, *best) = (node.cost, Some(node)),
                Visit::Goal => self.has_passed_goal = true,
                Visit::Skip => {}
            }
        }
    }
}
