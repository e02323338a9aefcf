//! Where a unit stands, and the steps that it can begin with.

use super::Context;
use crate::derived::Components;
use crate::geometry::{Direction, Moves, Point};
use crate::storage::{Bitmap, ChunkId, Offset, RegionId};

/// A point that need not be open.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Start {
    pub point: Point,
    /// The legal steps out of it.
    pub moves: Moves,
    /// If not, no route may end there, and a search sets out from where its steps lead.
    pub is_open: bool,
}

impl Start {
    /// None for a point that is not open.
    #[inline]
    pub fn open(context: &Context, point: Point) -> Option<Self> {
        let (page, at) = (context.tables.page_at(point), Offset::of(point));
        page.open.get(at).then(|| Self { point, moves: page.moves[at], is_open: true })
    }

    /// A point that is not open, with the steps that it would have if it were. With no zone of its
    /// own it may step into any. None if there are no such steps.
    pub fn closed(context: &Context, point: Point) -> Option<Self> {
        let (tables, cells) = (context.tables, context.cells());
        let zone_toward = |way| {
            let next = point.neighbour(way).filter(|&next| context.is_open(next))?;
            Some(tables.fit.cell(cells.cell(next)).zone)
        };
        let zones = Direction::ALL.map(zone_toward);
        // With no open neighbour, the body may be far larger than the grid.
        let gaps = zones.iter().any(Option::is_some).then(|| context.gaps(point))?;
        let own_zones = || {
            let covered = tables.fit.body.at(point).points().map(|point| cells.cell(point));
            let zones = covered.filter(|cell| cell.is_registered()).map(|cell| cell.zone());
            zones.filter(|&zone| zone > 0 && !tables.fit.open_cells_only)
        };
        let steps_into = |zone: i32| {
            let neighbours = Moves::all_where(|way| zones[way as usize] == Some(zone));
            let is_own = own_zones().next().is_none() || own_zones().any(|own| own == zone);
            tables.rules.legal(neighbours, gaps).when(is_own)
        };
        let moves = zones.into_iter().flatten().map(steps_into).fold(Moves::NONE, |a, b| a | b);
        moves.any().then_some(Self { point, moves, is_open: false })
    }

    /// The open points that every route passes one of first, each with the step that leads to it.
    #[inline]
    pub fn footholds(self) -> impl Iterator<Item = (Point, Option<Direction>)> {
        let steps = self.moves.when(!self.is_open).iter();
        let stepped = steps.map(move |way| (self.point.moved(way, 1), Some(way)));
        self.is_open.then_some((self.point, None)).into_iter().chain(stepped)
    }

    /// What routes from here lead to, other units aside.
    #[inline]
    pub fn reachable<'a>(self, context: &Context<'a>) -> Reachable<'a> {
        let (all, mut components, mut count) = (&context.tables.components, [0; 8], 0);
        for component in self.footholds().filter_map(|(point, _)| all.at(point)) {
            (components[count], count) = (component, count + 1);
        }
        Reachable { all, components, count }
    }
}

/// Some of a grid's connected components.
pub(crate) struct Reachable<'a> {
    all: &'a Components,
    components: [u32; 8],
    count: usize,
}

impl Reachable<'_> {
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.all.at(point).is_some_and(|component| self.has(component))
    }

    /// Whether it contains a cell of a chunk.
    #[inline]
    pub fn meets(&self, id: ChunkId) -> bool {
        self.all.in_chunk(id).any(|component| self.has(component))
    }

    pub fn meets_region(&self, id: RegionId) -> bool {
        self.components[..self.count]
            .iter()
            .any(|component| self.all.of_groups(id).contains(component))
    }

    pub fn cells_of(&self, id: ChunkId) -> Bitmap {
        self.all.cells_of(id, |component| self.has(component))
    }

    #[inline]
    fn has(&self, component: u32) -> bool {
        self.components[..self.count].contains(&component)
    }
}
