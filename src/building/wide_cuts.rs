//! Cut cells for a large agent, from which one blocked cell takes a whole rectangle of anchors.
//!
//! This is offline connectivity by divide and conquer. A box of cells is tried with all of them
//! blocked. If the ends stay joined, none is a cut; otherwise each half is tried, which only gives
//! anchors back. The anchors are joined in a disjoint-set forest whose unions can be undone, so a
//! level of halving passes over the area once at most.

use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::memory::{TryGrow, filled};
use crate::search::{Context, Visited};
use crate::storage::Bitmap;

/// The cells that would part one of `starts` from `goal`, to which all are joined.
pub(super) fn find_wide_cuts(
    context: &Context,
    (starts, goal): (impl Iterator<Item = Point>, Point),
    numbers: &mut Visited,
) -> Result<Vec<Point>> {
    let (body, joining) = (context.tables.fit.body, context.tables.rules.joining());
    let (area, count) = number_area(context, goal, numbers)?;
    let mut forest = Forest::new(count)?;
    starts
        .chain([goal])
        .filter_map(|end| numbers.at(end))
        .for_each(|it| forest.nodes[it as usize].ends = 1);
    let ends: u32 = forest.nodes.iter().map(|node| node.ends).sum();

    // Each box waits with the anchors that its parent took, and the unions that were made then.
    let (mut cuts, mut boxes) = (Vec::new(), Vec::new());
    boxes.try_push((area.union(body.at(area.max)), area, 0))?;
    while let Some((cells, taken_before, unions)) = boxes.pop() {
        let taken = body.anchors_over(cells).intersection(area);
        forest.undo_to(unions);
        let returned = rest_of(taken_before, taken);
        for (id, page) in context.tables.steps.within(returned) {
            for at in (page.open & Bitmap::of_rect(id, returned)).offsets() {
                let point = id.point(at);
                let Some(number) = numbers.at(point) else { continue };
                for next in (page.moves[at] & joining).iter().map(|way| point.moved(way, 1)) {
                    // A step between two returned anchors is met from both.
                    if !(taken.contains(next) || next > point && returned.contains(next))
                        && let Some(other) = numbers.at(next)
                    {
                        forest.join(number as u32, other as u32);
                    }
                }
            }
        }
        if !taken.contains(goal) && forest.nodes[forest.root(0)].ends == ends {
            continue;
        }
        if cells.area() == 1 {
            cuts.try_push(cells.min)?;
        } else {
            for half in cells.halves() {
                boxes.try_push((half, taken, forest.joined.len()))?;
            }
        }
    }
    Ok(cuts)
}

/// Numbers the anchors joined to `goal` from 0, its own. Gives their least box and their count.
fn number_area(context: &Context, goal: Point, numbers: &mut Visited) -> Result<(Rect, usize)> {
    let (mut area, mut found, mut done) = (Rect::EMPTY, Vec::new(), 0);
    found.try_push(numbers.set(goal, 0)?)?;
    while let Some(&node) = found.get(done) {
        area = area.union(Rect::at(numbers.point(node)));
        for way in (context.moves(numbers.point(node)) & context.tables.rules.joining()).iter() {
            let next = numbers.step(node, way)?;
            if numbers.labels.cost(next).is_none() {
                numbers.labels.set(next, found.len() as u64);
                found.try_push(next)?;
            }
        }
        done += 1;
    }
    Ok((area, done))
}

/// What `whole` has besides `part`, which differs from it on one side at most.
fn rest_of(whole: Rect, part: Rect) -> Rect {
    let Rect { min, max } = whole;
    if part.min.x > min.x {
        Rect { min, max: Point::new(part.min.x - 1, max.y) }
    } else if part.min.y > min.y {
        Rect { min, max: Point::new(max.x, part.min.y - 1) }
    } else if part.max.x < max.x {
        Rect { min: Point::new(part.max.x + 1, min.y), max }
    } else if part.max.y < max.y {
        Rect { min: Point::new(min.x, part.max.y + 1), max }
    } else {
        Rect::EMPTY
    }
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// How many anchors its tree has, and how many of them are starts or the goal.
    size: u32,
    ends: u32,
}

/// Union by size, without the path compression that could not be undone.
struct Forest {
    nodes: Vec<Node>,
    /// The roots that were given a parent, in order. It has room for every node.
    joined: Vec<u32>,
}

impl Forest {
    const NO_PARENT: u32 = u32::MAX;

    fn new(count: usize) -> Result<Self> {
        let nodes = filled(count, Node { parent: Self::NO_PARENT, size: 1, ends: 0 })?;
        let mut joined = Vec::new();
        joined.try_reserve_exact(count)?;
        Ok(Self { nodes, joined })
    }

    #[inline]
    fn root(&self, mut number: u32) -> usize {
        while self.nodes[number as usize].parent != Self::NO_PARENT {
            number = self.nodes[number as usize].parent;
        }
        number as usize
    }

    #[inline]
    fn join(&mut self, one: u32, other: u32) {
        let (mut small, mut large) = (self.root(one), self.root(other));
        if small == large {
            return;
        }
        if self.nodes[small].size > self.nodes[large].size {
            (small, large) = (large, small);
        }
        self.nodes[small].parent = large as u32;
        self.nodes[large].size += self.nodes[small].size;
        self.nodes[large].ends += self.nodes[small].ends;
        self.joined.push(small as u32);
    }

    fn undo_to(&mut self, unions: usize) {
        for small in self.joined.drain(unions..).rev() {
            let Node { parent, size, ends } = self.nodes[small as usize];
            self.nodes[small as usize].parent = Self::NO_PARENT;
            self.nodes[parent as usize].size -= size;
            self.nodes[parent as usize].ends -= ends;
        }
    }
}
