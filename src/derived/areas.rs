//! Connected areas, exact after every edit.
//!
//! Each tile labels its own *parts* and lists their links to other tiles. An edit labels only the
//! tiles that it touches. Parts are joined into areas again only if the links then differ, and
//! that takes time in proportion to the tiles, not the cells.

use std::ops::Range;

use once_cell::sync::OnceCell;

use super::labelling::{Row, number_sets, set_bits, unite};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::grid::Frame;
use crate::memory::{TryGrow, filled, zeroed};

/// The side of a tile, in sites.
const TILE: i32 = 32;
/// The steps to cells that come earlier, row by row. Every step is one of these or its reverse.
const BACKWARD: Moves = Moves(
    Moves::of(Direction::West).0
        | Moves::of(Direction::South).0
        | Moves::of(Direction::SouthWest).0
        | Moves::of(Direction::SouthEast).0,
);

/// Joins a part of one tile to a part of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Link {
    part: u16,
    other_part: u16,
    other_tile: u32,
}

#[derive(Clone, Debug, Default)]
struct Tile {
    parts: u16,
    /// Where its parts begin in `Areas::by_part`.
    first: u32,
    links: Vec<Link>,
}

/// What areas are made from.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub frame: Frame,
    pub moves: &'a [Moves],
    /// The steps that can join what the others do not.
    pub joining: Moves,
}

#[derive(Debug, Default)]
pub(crate) struct Areas {
    /// Each cell's part in its tile, counted from 1; 0 for a cell with no step out.
    parts: Vec<u16>,
    tiles: Vec<Tile>,
    columns: usize,
    by_part: Vec<u32>,
    is_joined: bool,
    /// The tiles around each area, found on demand.
    boxes: OnceCell<Vec<Rect>>,
    count: u32,
}

impl Areas {
    pub fn new(frame: Frame) -> Result<Self> {
        let columns = frame.stride().div_ceil(TILE as usize);
        let tiles = filled(columns * frame.rows().div_ceil(TILE as usize), Tile::default())?;
        Ok(Self { parts: zeroed(frame.len())?, tiles, columns, ..Self::default() })
    }

    /// A number that two sites share exactly when a route joins them; none if it has no step out.
    #[inline]
    pub fn at(&self, frame: Frame, site: Point) -> Option<u32> {
        let part = self.parts[frame.index(site)].checked_sub(1)?;
        Some(self.by_part[self.tiles[self.slot(tile_of(site))].first as usize + usize::from(part)])
    }

    /// Each cell's place in [`Self::in_tile`], counted from 1; 0 for a cell with no step out.
    pub fn parts(&self) -> &[u16] {
        &self.parts
    }

    /// The areas that have cells in a tile.
    pub fn in_tile(&self, tile: Point) -> &[u32] {
        &self.by_part[self.tiles[self.slot(tile)].part_range()]
    }

    /// The sites of the least rectangle of tiles that holds an area.
    pub fn around(&self, frame: Frame, area: u32) -> Result<Rect> {
        let boxes = self.boxes.get_or_try_init(|| -> Result<_> {
            let mut boxes = filled(self.count as usize, Rect::EMPTY)?;
            for tile in tiles_of(frame.all_sites()).points() {
                for &area in self.in_tile(tile) {
                    boxes[area as usize] = boxes[area as usize].union(Rect::at(tile));
                }
            }
            Ok(boxes)
        })?;
        Ok(sites_of(frame, boxes[area as usize]))
    }

    /// Follows changes to the moves in some rectangles of sites, and gives the tiles relabelled.
    pub fn repair(
        &mut self,
        source: Source,
        changed: impl Iterator<Item = Rect>,
    ) -> Result<Vec<Point>> {
        let everywhere = tiles_of(source.frame.all_sites());
        let (mut relabelled, mut relinked) = (Vec::new(), Vec::new());
        for tiles in changed.filter(|sites| !sites.is_empty()).map(tiles_of) {
            tiles.points().try_for_each(|tile| relabelled.try_push(tile))?;
            // Links lead backward, so none comes from the south, and only a diagonal from the west.
            let from_west = i32::from(source.joining.has(Direction::SouthEast));
            let min = Point::new(tiles.min.x - from_west, tiles.min.y);
            Rect { min, ..tiles.grown(1) }
                .intersection(everywhere)
                .points()
                .try_for_each(|tile| relinked.try_push(tile))?;
        }
        for tiles in [&mut relabelled, &mut relinked] {
            tiles.sort_unstable_by_key(|tile| (tile.y, tile.x));
            tiles.dedup();
        }
        relabelled.iter().for_each(|&tile| self.label(source, tile));
        let mut links = Vec::new();
        relinked.into_iter().try_for_each(|tile| self.link(source, tile, &mut links))?;
        if !self.is_joined {
            self.join()?;
        }
        Ok(relabelled)
    }

    fn join(&mut self) -> Result<()> {
        let mut total = 0;
        for tile in &mut self.tiles {
            tile.first = total;
            total += u32::from(tile.parts);
        }
        self.by_part.clear();
        self.by_part.try_reserve(total as usize)?;
        self.by_part.extend(0..total);
        for tile in &self.tiles {
            for link in &tile.links {
                let other = self.tiles[link.other_tile as usize].first + u32::from(link.other_part);
                unite(&mut self.by_part, tile.first + u32::from(link.part) - 1, other - 1);
            }
        }
        self.count = number_sets(&mut self.by_part);
        self.boxes.take();
        self.is_joined = true;
        Ok(())
    }

    fn slot(&self, tile: Point) -> usize {
        tile.y as usize * self.columns + tile.x as usize
    }

    fn label(&mut self, Source { frame, moves, joining }: Source, tile: Point) {
        let sites = sites_of(frame, Rect::at(tile));
        // Set 0 holds the cells with no step out.
        let mut sets = [0; (TILE * TILE) as usize + 2];
        let mut count = 1;
        let (width, mut starts_below) = (sites.width() as usize, 0);
        for (row, span) in frame.spans(sites).enumerate() {
            // A run is a stretch of a row that steps join. Each begins as a set of its own.
            let steps = Row::new(&moves[span.clone()]);
            let starts = steps.any() & !(steps.with(Direction::West) & !1);
            for (place, (part, moves)) in
                self.parts[span.clone()].iter_mut().zip(&moves[span.clone()]).enumerate()
            {
                sets[count] = count as u32;
                count += (starts >> place & 1) as usize;
                *part = (count as u16 - 1) * u16::from(moves.any());
            }
            let below = std::mem::replace(&mut starts_below, starts);
            let mut join = |direction, places: u32| {
                for index in set_bits(places).map(|place| span.start + place as usize) {
                    let other = self.parts[frame.beside(index, direction)];
                    unite(&mut sets, self.parts[index].into(), other.into());
                }
            };
            if row > 0 {
                // One step joins two runs, however long they lie side by side.
                let south = steps.with(Direction::South);
                join(Direction::South, south & (starts | below | !(south << 1)));
            }
            if row > 0 && joining.has(Direction::SouthWest) {
                // A diagonal adds nothing where it ends in the run that the step south does.
                let (south, inside) = (steps.with(Direction::South), !(1 << (width - 1)));
                let (west, east) =
                    (steps.with(Direction::SouthWest), steps.with(Direction::SouthEast));
                join(Direction::SouthWest, west & !1 & (!south | below));
                join(Direction::SouthEast, east & inside & (!south | below >> 1));
            }
        }
        let parts = number_sets(&mut sets[..count]) as u16 - 1;
        for span in frame.spans(sites) {
            self.parts[span].iter_mut().for_each(|part| *part = sets[usize::from(*part)] as u16);
        }
        let slot = self.slot(tile);
        self.is_joined &= std::mem::replace(&mut self.tiles[slot].parts, parts) == parts;
    }

    fn link(&mut self, source: Source, tile: Point, links: &mut Vec<Link>) -> Result<()> {
        let Rect { min, max } = sites_of(source.frame, Rect::at(tile));
        let south = Rect { min, max: Point::new(max.x, min.y) };
        let west = Rect { min, max: Point::new(min.x, max.y) };
        let east = Rect { min: Point::new(max.x, min.y), max };
        links.clear();
        for (edge, outward) in [
            (south, BACKWARD & !Moves::of(Direction::West)),
            (west, Moves::of(Direction::West) | Moves::of(Direction::SouthWest)),
            (east, Moves::of(Direction::SouthEast)),
        ] {
            for direction in (outward & source.joining).iter() {
                for site in edge.points() {
                    let index = source.frame.index(site);
                    if source.moves[index].has(direction) {
                        let link = Link {
                            part: self.parts[index],
                            other_part: self.parts[source.frame.beside(index, direction)],
                            other_tile: self.slot(tile_of(site.moved(direction, 1))) as u32,
                        };
                        if links.last() != Some(&link) {
                            links.try_push(link)?;
                        }
                    }
                }
            }
        }
        let slot = self.slot(tile);
        if self.tiles[slot].links != *links {
            std::mem::swap(&mut self.tiles[slot].links, links);
            self.is_joined = false;
        }
        Ok(())
    }
}

impl Tile {
    fn part_range(&self) -> Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.parts)
    }
}

/// The tile that holds a site.
pub(crate) fn tile_of(site: Point) -> Point {
    Point::new(site.x.div_euclid(TILE), site.y.div_euclid(TILE))
}

/// The tiles that hold `sites`.
pub(crate) fn tiles_of(sites: Rect) -> Rect {
    if sites.is_empty() { sites } else { Rect { min: tile_of(sites.min), max: tile_of(sites.max) } }
}

/// The sites of some tiles that lie inside the border.
pub(crate) fn sites_of(frame: Frame, tiles: Rect) -> Rect {
    let min = Point::new(tiles.min.x * TILE, tiles.min.y * TILE);
    let max = Point::new(tiles.max.x * TILE + TILE - 1, tiles.max.y * TILE + TILE - 1);
    Rect { min, max }.intersection(frame.all_sites())
}
