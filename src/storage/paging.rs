//! Numbers for the cells that one search comes to, so that its memory follows those alone.

use super::Directory;
use crate::error::Result;
use crate::geometry::{Direction, Point};
use crate::memory::TryGrow;

const SHIFT: u32 = 4;
/// The cells along a side of a page. It is a quarter of a chunk.
pub(crate) const PAGE: usize = 1 << SHIFT;
pub(crate) const PAGE_NODES: usize = PAGE * PAGE;

/// A page's number, and a place in it row by row. It means something only to its own search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(pub u32);

impl NodeId {
    #[inline(always)]
    pub fn new(page: usize, column: usize, row: usize) -> Self {
        Self((page * PAGE_NODES + row % PAGE * PAGE + column % PAGE) as u32)
    }

    /// Its place in an array over the nodes.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub fn page(self) -> usize {
        self.index() / PAGE_NODES
    }

    #[inline(always)]
    pub fn column(self) -> usize {
        self.index() % PAGE
    }

    #[inline(always)]
    pub fn row(self) -> usize {
        self.index() / PAGE % PAGE
    }
}

/// Pages count from 1, as they are added. Page 0 stands for all the others.
#[derive(Debug, Default)]
pub(crate) struct Paging {
    directory: Directory,
    pages: Vec<Page>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Page {
    corner: Point,
    /// The pages around it and its own, row by row.
    around: [u32; 9],
}

impl Paging {
    /// Leaves only page 0.
    #[inline]
    pub fn reset(&mut self) -> Result<()> {
        self.directory.clear();
        self.pages.clear();
        self.pages.try_push(Page::default())
    }

    /// Carries on taking the pages of another, under their numbers, until it has `count`.
    pub fn copy_from(&mut self, other: &Self, count: usize) -> Result<()> {
        let done = self.len();
        self.reserve(other.len() - done)?;
        self.pages.extend_from_slice(&other.pages[done..count]);
        let keys = &other.directory.keys()[done - 1..count - 1];
        keys.iter().try_for_each(|&key| self.directory.insert(key).map(drop))
    }

    /// Makes room for `more` pages.
    pub fn reserve(&mut self, more: usize) -> Result<()> {
        self.directory.reserve(more)?;
        Ok(self.pages.try_reserve(more)?)
    }

    /// The number of pages, with page 0.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.pages.len()
    }

    /// The least point of the page that holds `point`.
    #[inline(always)]
    pub fn corner_of(point: Point) -> Point {
        Point::new(point.x >> SHIFT << SHIFT, point.y >> SHIFT << SHIFT)
    }

    #[inline(always)]
    pub fn corner(&self, page: usize) -> Point {
        self.pages[page].corner
    }

    #[inline(always)]
    pub fn find(&self, point: Point) -> NodeId {
        NodeId::new(self.directory.find(key(point)), point.x as usize, point.y as usize)
    }

    #[inline(always)]
    pub fn point(&self, node: NodeId) -> Point {
        self.corner(node.page()).plus(node.column() as i32, node.row() as i32)
    }

    /// Numbers the page of a point, which has no number yet.
    #[inline]
    pub fn add(&mut self, point: Point) -> Result<NodeId> {
        self.pages.try_reserve(1)?;
        let (page, key) = (self.directory.insert(key(point))?, key(point));
        let find = |place: usize| {
            self.directory.find(key.plus(place as i32 % 3 - 1, place as i32 / 3 - 1)) as u32
        };
        let around =
            [find(0), find(1), find(2), find(3), page as u32, find(5), find(6), find(7), find(8)];
        self.pages.push(Page { corner: Self::corner_of(point), around });
        for (place, other) in around.into_iter().enumerate() {
            self.pages[other as usize].around[8 - place] = page as u32;
        }
        self.pages[0].around = [0; 9];
        Ok(NodeId::new(page, point.x as usize, point.y as usize))
    }

    /// The page that lies one step away, or none.
    #[inline(always)]
    pub fn page_toward(&self, page: usize, step: Point) -> usize {
        self.pages[page].around[(4 + 3 * step.y + step.x) as usize] as usize
    }

    /// The nodes one step away in the first so many directions.
    #[inline(always)]
    pub fn around<const WAYS: usize>(&self, node: NodeId) -> [NodeId; WAYS] {
        let is_inner = |at: usize| at.wrapping_sub(1) < PAGE - 2;
        if is_inner(node.column()) & is_inner(node.row()) {
            let step = |way: usize| {
                Direction::ALL[way].step().y * PAGE as i32 + Direction::ALL[way].step().x
            };
            return std::array::from_fn(|way| NodeId(node.0.wrapping_add_signed(step(way))));
        }
        let mut nodes = [node; WAYS];
        for (next, way) in nodes.iter_mut().zip(Direction::ALL) {
            *next = self.beside(node, way);
        }
        nodes
    }

    /// The node one step away, without a branch.
    #[inline(always)]
    pub fn beside(&self, node: NodeId, direction: Direction) -> NodeId {
        let (x, y) =
            (node.column() as i32 + direction.step().x, node.row() as i32 + direction.step().y);
        NodeId::new(self.page_toward(node.page(), key(Point::new(x, y))), x as usize, y as usize)
    }
}

#[inline(always)]
fn key(point: Point) -> Point {
    Point::new(point.x >> SHIFT, point.y >> SHIFT)
}
