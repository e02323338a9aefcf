//! Connected areas, exact after every edit.
//!
//! Each tile labels its own *parts* and lists their links to other tiles. An edit labels only the
//! tiles that it touches. Parts are joined into areas again only if the links then differ, and
//! that takes time in proportion to the tiles, not the cells.

use std::ops::Range;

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

    /// Follows changes to the moves in some rectangles of sites, and gives the tiles relabelled.
    pub fn repair(
        &mut self,
        source: Source,
        changed: impl Iterator<Item = Rect>,
    ) -> Result<Vec<Point>> {
        let everywhere = tiles_of(source.frame.all_sites());
        let (mut relabelled, mut relinked) = (Vec::new(), Vec::new());
        for tiles in changed.map(tiles_of) {
            tiles.points().try_for_each(|tile| relabelled.try_push(tile))?;
            tiles
                .grown(1)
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
        number_sets(&mut self.by_part);
        self.is_joined = true;
        Ok(())
    }

    fn slot(&self, tile: Point) -> usize {
        tile.y as usize * self.columns + tile.x as usize
    }

    fn label(&mut self, Source { frame, moves, joining }: Source, tile: Point) {
        let sites = sites_of(frame, Rect::at(tile));
        // Set 0 holds the cells with no step out.
        let mut sets = [0; (TILE * TILE) as usize + 1];
        let mut count = 1;
        for (row, span) in frame.spans(sites).enumerate() {
            let mut part = 0;
            let mut joined = 0;
            for index in span.clone() {
                if index == span.start || !moves[index].has(Direction::West) {
                    (part, joined) = (0, 0);
                    if moves[index].any() {
                        (part, sets[count]) = (count as u16, count as u32);
                        count += 1;
                    }
                }
                self.parts[index] = part;
                let leaving = Moves::of(Direction::West)
                    | Moves::ALL.when(row == 0)
                    | Moves::of(Direction::SouthWest).when(index == span.start)
                    | Moves::of(Direction::SouthEast).when(index + 1 == span.end);
                for direction in (moves[index] & joining & BACKWARD & !leaving).iter() {
                    let below = self.parts[frame.beside(index, direction)];
                    if std::mem::replace(&mut joined, below) != below {
                        unite(&mut sets, part.into(), below.into());
                    }
                }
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

fn tile_of(site: Point) -> Point {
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

/// Union-find in which a parent is never greater than its child.
fn unite(parents: &mut [u32], a: u32, b: u32) {
    let [a, b] = [a, b].map(|mut member| {
        while parents[member as usize] != member {
            parents[member as usize] = parents[parents[member as usize] as usize];
            member = parents[member as usize];
        }
        member
    });
    parents[a.max(b) as usize] = a.min(b);
}

/// Replaces each parent with its set's number, counted from 0, and gives the number of sets.
fn number_sets(parents: &mut [u32]) -> u32 {
    let mut count = 0;
    for member in 0..parents.len() {
        let parent = parents[member] as usize;
        parents[member] = if parent == member { count } else { parents[parent] };
        count += u32::from(parent == member);
    }
    count
}
