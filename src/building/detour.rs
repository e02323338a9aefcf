//! The shortest way between two corners along clear edges; of those, one with the fewest turns.

use super::corners::Corner;
use crate::error::Result;
use crate::geometry::{Direction, Point, Polyline};
use crate::search::{Halt, Node, Problem, Search, Space, Successors, Visit};
use crate::storage::{CHUNK_CELLS, ChunkId, NodeId, Offset};

/// Sets `course` to the way between `ends`, or empties it, and tells whether there is one.
/// Every clear edge must lie beside one of so many `cells`.
pub(super) fn find_detour(
    cells: u32,
    ends: [Corner; 2],
    is_clear: impl Fn(Corner, Direction) -> bool,
    search: &mut Search,
    course: &mut Polyline,
) -> Result<bool> {
    course.clear();
    // A drag often ends outside the grid or inside an object, which needs no search.
    if !ends.iter().all(|&end| Direction::SIDES.into_iter().any(|side| is_clear(end, side))) {
        return Ok(false);
    }
    let [start, goal] = ends.map(Corner::point);
    // Each cell has four corners.
    let nodes = 8 * u64::from(cells);
    let mut detour = Detour { goal, edge_cost: nodes, is_clear };
    search.reset(
        Space { chunks: 0, least_step: 1, most_cost: (nodes + 1).pow(2) },
        detour.distance(start),
        u64::MAX,
    );
    for side in [Direction::East, Direction::North] {
        let seed = node(&mut search.successors(), (start, side), 0)?;
        search.seed(seed, detour.estimate(seed))?;
    }
    let Halt::Found(end) = search.run(&mut detour, u64::MAX)? else { return Ok(false) };
    detour.trace_back(end, &mut search.successors(), course)?;
    Ok(true)
}

/// A node is a corner and the axis along which it was reached. A turn costs 1.
struct Detour<IsClear> {
    goal: Point,
    /// More than all the turns of any way, so that length decides first.
    edge_cost: u64,
    is_clear: IsClear,
}

fn axis_of(side: Direction) -> u32 {
    side as u32 & 1
}

fn node(
    successors: &mut Successors,
    (corner, side): (Point, Direction),
    cost: u64,
) -> Result<Node> {
    let (labels, id, nodes) = (&mut *successors.labels, ChunkId::of(corner), 2 * CHUNK_CELLS);
    let table = labels.chunks.table(id.region())?;
    let number = match labels.chunks.get(table, id) {
        0 => labels.add_chunk(table, id, nodes)?,
        number => number,
    };
    let first = (number as usize - 1) * nodes;
    Ok(Node::new(
        corner,
        NodeId((first + 2 * Offset::of(corner).index()) as u32 | axis_of(side)),
        cost,
    ))
}

impl<IsClear: Fn(Corner, Direction) -> bool> Detour<IsClear> {
    fn distance(&self, corner: Point) -> u64 {
        let (x, y) = corner.gaps(self.goal);
        (x + y) * self.edge_cost
    }

    fn step_cost(&self, from: Node, side: Direction) -> u64 {
        self.edge_cost + u64::from(from.id.0 & 1 != axis_of(side))
    }

    /// The clear edges that leave a corner, each with its far end.
    fn ways(&self, corner: Corner) -> impl Iterator<Item = (Direction, Point)> {
        let clear = Direction::SIDES.into_iter().filter(move |&side| (self.is_clear)(corner, side));
        clear.filter_map(move |side| Some((side, corner.next(side)?.point())))
    }

    fn trace_back(
        &self,
        mut at: Node,
        successors: &mut Successors,
        course: &mut Polyline,
    ) -> Result<()> {
        course.push(at.point)?;
        while at.cost > 0 {
            let mut before = None;
            for (side, far) in
                self.ways(Corner::new(at.point)?).filter(|it| axis_of(it.0) == at.id.0 & 1)
            {
                for by in [side, side.turned(1)] {
                    let other = node(successors, (far, by), 0)?;
                    let paid = successors
                        .labels
                        .cost(other.id)
                        .filter(|paid| paid + self.step_cost(other, side) == at.cost);
                    before = before.or(paid.map(|cost| Node { cost, ..other }));
                }
            }
            at = before.expect("each cost on a cheapest way came from a neighbour's");
            course.push(at.point)?;
        }
        course.reverse();
        Ok(())
    }
}

impl<IsClear: Fn(Corner, Direction) -> bool> Problem for Detour<IsClear> {
    fn estimate(&self, Node { point, id, .. }: Node) -> u64 {
        let (x, y) = point.gaps(self.goal);
        let aside = if id.0 & 1 == axis_of(Direction::East) { y } else { x };
        self.distance(point) + u64::from(aside > 0)
    }

    fn visit(&mut self, node: Node) -> Visit {
        if node.point == self.goal { Visit::Goal } else { Visit::Expand }
    }

    fn expand(&mut self, from: Node, successors: &mut Successors) -> Result<()> {
        for (side, far) in self.ways(Corner::new(from.point)?) {
            let next = node(successors, (far, side), from.cost + self.step_cost(from, side))?;
            successors.offer(next, true);
        }
        Ok(())
    }
}
