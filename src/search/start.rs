//! Where a unit stands, and the steps that it can begin with.

use super::Terrain;
use crate::geometry::{Direction, Moves, Point};
use crate::rules::{Gaps, is_open};

/// A site that need not be open, so it may lie on the frame's border.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Start {
    pub site: Point,
    /// The legal steps out of it.
    pub moves: Moves,
    /// If not, no route may end there, and a search sets out from where its steps lead.
    pub is_open: bool,
}

impl Start {
    /// None for a point that is not open.
    #[inline]
    pub fn open(terrain: &Terrain, point: Point) -> Option<Self> {
        let site = terrain.open_site(point)?;
        Some(Self { site, moves: terrain.tables.moves[terrain.frame.index(site)], is_open: true })
    }

    /// A point that is not open, with the steps that it would have if it were. With no zone of its
    /// own it may step into any. None if there are no such steps.
    pub fn closed(terrain: &Terrain, point: Point) -> Option<Self> {
        let Terrain { world, grid, tables, frame } = *terrain;
        let site = frame.rect().grown(1).contains(point).then(|| frame.site(point))?;
        let zone_toward = |way| {
            let next = frame.locate(point.neighbour(way)?).filter(|&next| is_open(grid, next))?;
            Some(grid.zones().get(next))
        };
        let own_zones = || {
            let cells = frame.spans(frame.sites(tables.body.at(point))).flatten();
            let registered = cells.filter(|&index| world.states().get(index).is_registered());
            let zones = registered.map(|index| world.zones().get(index));
            zones.filter(|&zone| zone > 0 && !tables.fit.open_cells_only)
        };
        let (zones, gaps) =
            (Direction::ALL.map(zone_toward), Gaps::around(grid, frame.index(site)));
        let steps_into = |zone: i32| {
            let neighbours = Moves::all_where(|way| zones[way as usize] == Some(zone));
            let is_own = own_zones().next().is_none() || own_zones().any(|own| own == zone);
            tables.rules.legal(neighbours, gaps).when(is_own)
        };
        let moves = zones.into_iter().flatten().map(steps_into).fold(Moves::NONE, |a, b| a | b);
        moves.any().then_some(Self { site, moves, is_open: false })
    }

    /// The open sites that every route passes one of first, each with the step that leads to it.
    #[inline]
    pub fn footholds(self) -> impl Iterator<Item = (Point, Option<Direction>)> {
        let steps = self.moves.when(!self.is_open).iter();
        let stepped = steps.map(move |way| (self.site.moved(way, 1), Some(way)));
        self.is_open.then_some((self.site, None)).into_iter().chain(stepped)
    }

    /// Whether a route leads to an open site, other units aside.
    #[inline]
    pub fn connects(self, terrain: &Terrain, site: Point) -> bool {
        self.footholds().any(|(foothold, _)| terrain.connects(foothold, site))
    }

    /// False if [`Self::connects`] holds for no site in a tile of the areas.
    pub fn may_connect(self, terrain: &Terrain, tile: Point) -> bool {
        let areas = &terrain.tables.areas;
        self.footholds().any(|(site, _)| match areas.at(terrain.frame, site) {
            Some(area) => areas.in_tile(tile).contains(&area),
            None => crate::derived::tile_of(site) == tile,
        })
    }
}
