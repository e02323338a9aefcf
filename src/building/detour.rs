//! The shortest way between two corners along clear edges; of those, one with the fewest turns.

use super::corners::Corner;
use crate::error::Result;
use crate::geometry::{Direction, Point, Polyline};
use crate::grid::Frame;
use crate::search::{Halt, Node, Offers, Place, Problem, Search, Space, Visit};

/// Sets `course` to the way between `ends`, or empties it, and tells whether there is one.
/// Every clear edge must have a cell in `frame`.
pub(super) fn find_detour(
    frame: Frame,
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
    let nodes = 2 * frame.len();
    let mut detour = Detour { frame, goal: frame.site(goal), edge_cost: nodes as u64, is_clear };
    let space = Space { nodes, least_step: 1, most_cost: (nodes as u64 + 1).pow(2) };
    let seeds =
        [Direction::East, Direction::North].map(|side| Node::new(detour.place(start, side), 0));
    search.reset(space, detour.estimate(seeds[0]).min(detour.estimate(seeds[1])), u64::MAX)?;
    for seed in seeds {
        search.seed(seed, detour.index(seed), detour.estimate(seed))?;
    }
    let Halt::Found(end) = search.run(&mut detour, u64::MAX)? else { return Ok(false) };
    detour.trace_back(end, search, course)?;
    Ok(true)
}

/// A place is a corner and the axis along which it was reached. A turn costs 1.
struct Detour<IsClear> {
    frame: Frame,
    /// A site.
    goal: Point,
    /// More than all the turns of any way, so that length decides first.
    edge_cost: u64,
    is_clear: IsClear,
}

fn axis_of(side: Direction) -> u32 {
    side as u32 & 1
}

impl<IsClear: Fn(Corner, Direction) -> bool> Detour<IsClear> {
    fn place(&self, corner: Point, side: Direction) -> Place {
        Place((self.frame.index(self.frame.site(corner)) as u32) << 1 | axis_of(side))
    }

    fn site(&self, place: Place) -> Point {
        self.frame.site_at(place.0 as usize >> 1)
    }

    fn corner(&self, place: Place) -> Result<Corner> {
        Corner::new(self.frame.point(self.site(place)))
    }

    fn step_cost(&self, from: Place, side: Direction) -> u64 {
        self.edge_cost + u64::from(from.0 & 1 != axis_of(side))
    }

    /// The clear edges that leave a corner, each with its far end.
    fn ways(&self, corner: Corner) -> impl Iterator<Item = (Direction, Point)> {
        let clear = Direction::SIDES.into_iter().filter(move |&side| (self.is_clear)(corner, side));
        clear.filter_map(move |side| Some((side, corner.next(side)?.point())))
    }

    fn trace_back(&self, mut node: Node, search: &Search, course: &mut Polyline) -> Result<()> {
        loop {
            let corner = self.corner(node.place)?;
            course.push(corner.point())?;
            if node.cost == 0 {
                course.reverse();
                return Ok(());
            }
            let Node { place, cost, .. } = node;
            node = self
                .ways(corner)
                .filter(|&(side, _)| axis_of(side) == place.0 & 1)
                .flat_map(|(side, far)| {
                    [side, side.turned(1)].map(|by| (side, self.place(far, by)))
                })
                .find_map(|(side, before)| {
                    let paid = search.labels.cost(before.0 as usize)?;
                    (paid + self.step_cost(before, side) == cost).then(|| Node::new(before, paid))
                })
                .expect("each cost on a cheapest way came from a neighbour's");
        }
    }
}

impl<IsClear: Fn(Corner, Direction) -> bool> Problem for Detour<IsClear> {
    fn index(&self, Node { place, .. }: Node) -> usize {
        place.0 as usize
    }

    fn estimate(&self, Node { place, .. }: Node) -> u64 {
        let (x, y) = self.site(place).gaps(self.goal);
        let aside = if place.0 & 1 == axis_of(Direction::East) { y } else { x };
        (x + y) * self.edge_cost + u64::from(aside > 0)
    }

    fn visit(&mut self, node: Node) -> Visit {
        if self.site(node.place) == self.goal { Visit::Goal } else { Visit::Expand }
    }

    fn expand(&mut self, node: Node, _: usize, offers: &mut Offers) -> Result<()> {
        for (side, far) in self.ways(self.corner(node.place)?) {
            let next =
                Node::new(self.place(far, side), node.cost + self.step_cost(node.place, side));
            offers.offer(next, self.index(next), true);
        }
        Ok(())
    }
}
