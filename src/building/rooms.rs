//! Rooms: the connected areas of a walker that only walls and tall cells stop.

use std::ops::Range;

use once_cell::sync::OnceCell;

use super::joining::sides_where;
use crate::derived::{AreaSource, Areas, set_bits, sites_of, tiles_of};
use crate::error::Result;
use crate::geometry::{Bounds, Cell, Direction, Moves, Point, Rect};
use crate::grid::{CellState, Changes, Frame, Grid};
use crate::memory::{filled, resize, zeroed};

// Rooms join by their sides alone, which leaves the diagonal bits of a cell's byte for marks.
/// Marks every cell of a room, so that a room of one cell is an area too.
const FLOOR: Direction = Direction::NorthEast;
/// Marks a cell with no wall between it and an unregistered one.
const EXPOSED: Direction = Direction::NorthWest;

/// An area bounded by walls of any kind and by tall blocked cells. All zero where there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// Above 0, and shared by exactly the cells of this room. Any edit may change the numbers.
    pub number: u32,
    /// How many cells it has.
    pub area: u32,
    /// Whether it meets an unregistered cell with no wall between.
    pub is_outdoors: bool,
    /// The least box around its cells.
    pub bounds: Bounds,
}

/// What some cells of one room add up to.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    cells: u32,
    is_exposed: bool,
    sites: Rect,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.cells += other.cells;
        self.is_exposed |= other.is_exposed;
        self.sites = self.sites.union(other.sites);
    }
}

/// A grid's rooms. They depend on its content alone, so they are built by the first question and
/// repaired by the first after each edit.
#[derive(Debug, Default)]
pub(crate) struct Rooms {
    frame: Frame,
    /// The sides by which each cell joins its neighbours, and its marks.
    openings: Vec<Moves>,
    areas: Areas,
    /// For each tile, row by row, a tally of each of its parts.
    by_tile: Vec<Vec<Tally>>,
    /// Summed on demand, as most questions need only a number.
    by_room: OnceCell<Vec<Tally>>,
    pending: Changes,
}

impl Rooms {
    /// Takes in the edit that `grid.changes` describes.
    pub fn follow_edit(&mut self, grid: &Grid) {
        if self.frame == grid.frame() {
            grid.changes.rects().for_each(|rect| self.pending.add(rect));
        } else {
            *self = Self::default();
        }
    }

    pub fn is_current(&self, grid: &Grid) -> bool {
        self.pending.is_empty() && self.frame == grid.frame()
    }

    /// Brings the rooms up to date, labelling only the tiles that have changed.
    pub fn repair(&mut self, grid: &Grid) -> Result<()> {
        let frame = grid.frame();
        if self.frame != frame {
            *self = Self {
                frame,
                openings: zeroed(frame.len())?,
                areas: Areas::new(frame)?,
                by_tile: filled(tiles_of(frame.all_sites()).area() as usize, Vec::new())?,
                ..Self::default()
            };
            grid.cover(|rect| self.pending.add(rect));
        }
        let Self { openings, areas, by_tile, by_room, pending, .. } = self;
        let changed = || pending.rects().map(|rect| frame.sites(rect.grown(1)));
        for span in changed().flat_map(|sites| frame.spans(sites)) {
            write_openings(grid, span.clone(), &mut openings[span]);
        }
        let source = AreaSource { frame, moves: openings, joining: Moves::SIDES };
        let columns = tiles_of(frame.all_sites()).width() as usize;
        by_room.take();
        for tile in areas.repair(source, changed())? {
            let tallies = &mut by_tile[tile.y as usize * columns + tile.x as usize];
            tally_parts(source, areas, tile, tallies)?;
        }
        pending.clear();
        Ok(())
    }

    /// The number of the room at any point, or 0.
    pub fn number_at(&self, point: Point) -> u32 {
        let site = self.frame.locate(point).map(|_| self.frame.site(point));
        site.and_then(|site| self.areas.at(self.frame, site)).map_or(0, |area| area + 1)
    }

    pub fn room_at(&self, grid: &Grid, cell: Cell) -> Result<Room> {
        let (number, tally) = self.tally_at(grid.plane().point(cell))?;
        let bounds = self.points_of(tally).bounds(grid.plane());
        Ok(Room { number, area: tally.cells, is_outdoors: tally.is_exposed, bounds })
    }

    /// The cells of the room at `cell`, row by row.
    pub fn cells_at(&self, grid: &Grid, cell: Cell) -> Result<Vec<Cell>> {
        let (number, tally) = self.tally_at(grid.plane().point(cell))?;
        let (frame, tiles, mut cells) = (self.frame, tiles_of(tally.sites), Vec::new());
        cells.try_reserve_exact(tally.cells as usize)?;
        for y in tally.sites.min.y..=tally.sites.max.y {
            let row = tiles_of(Rect::at(Point::new(0, y))).min.y;
            for tile in (tiles.min.x..=tiles.max.x).map(|x| Point::new(x, row)) {
                let (areas, sites) = (self.areas.in_tile(tile), sites_of(frame, Rect::at(tile)));
                let first = Point::new(sites.min.x, y);
                let parts = &self.areas.parts()[frame.index(first)..][..sites.width() as usize];
                let Some(last) = areas.len().checked_sub(1) else { continue };
                let area_of = |part: u16| areas[usize::from(part).wrapping_sub(1).min(last)];
                let is_inside = |part| (part > 0) & (area_of(part) + 1 == number);
                // As bits, so that no branch hangs on each cell.
                let inside =
                    parts.iter().rfold(0, |bits, &part| bits << 1 | u32::from(is_inside(part)));
                let sites = set_bits(inside).map(|x| first.moved(Direction::East, x as i32));
                sites.for_each(|site| cells.push(grid.plane().cell(frame.point(site), cell)));
            }
        }
        Ok(cells)
    }

    fn tally_at(&self, point: Point) -> Result<(u32, Tally)> {
        Ok(match self.number_at(point) {
            0 => (0, Tally::default()),
            number => (number, self.by_room.get_or_try_init(|| self.sum())?[number as usize - 1]),
        })
    }

    fn points_of(&self, tally: Tally) -> Rect {
        match tally.sites {
            Rect::EMPTY => Rect::EMPTY,
            Rect { min, max } => Rect { min: self.frame.point(min), max: self.frame.point(max) },
        }
    }

    fn sum(&self) -> Result<Vec<Tally>> {
        let mut by_room = Vec::<Tally>::new();
        for (tile, tallies) in tiles_of(self.frame.all_sites()).points().zip(&self.by_tile) {
            for (&area, &tally) in self.areas.in_tile(tile).iter().zip(tallies) {
                if by_room.len() <= area as usize {
                    resize(&mut by_room, area as usize + 1)?;
                }
                by_room[area as usize].add(tally);
            }
        }
        Ok(by_room)
    }
}

/// Writes the byte of each cell in `span`, a part of one row.
fn write_openings(grid: &Grid, span: Range<usize>, openings: &mut [Moves]) {
    let is_registered = |index| grid.states().get(index) != CellState::Unregistered;
    let (frame, is_floor) = (grid.frame(), |index| is_registered(index) & !grid.is_tall(index));
    for (opening, index) in openings.iter_mut().zip(span) {
        let (bare, beside) = (grid.walls().get(index).bare(), |side| frame.beside(index, side));
        let outward = bare & sides_where(|side| !is_registered(beside(side)));
        let marks = Moves::of(FLOOR) | Moves::of(EXPOSED).when(outward.any());
        *opening =
            (bare & sides_where(|side| is_floor(beside(side))) | marks).when(is_floor(index));
    }
}

fn tally_parts(
    AreaSource { frame, moves, .. }: AreaSource,
    areas: &Areas,
    tile: Point,
    tallies: &mut Vec<Tally>,
) -> Result<()> {
    tallies.clear();
    resize(tallies, areas.in_tile(tile).len())?;
    for span in frame.spans(sites_of(frame, Rect::at(tile))) {
        let mut min = frame.site_at(span.start);
        for run in areas.parts()[span].chunk_by(|part, next| part == next) {
            let max = min.moved(Direction::East, run.len() as i32 - 1);
            if let Some(part) = run[0].checked_sub(1) {
                let openings = &moves[frame.index(min)..=frame.index(max)];
                tallies[usize::from(part)].add(Tally {
                    cells: run.len() as u32,
                    is_exposed: openings
                        .iter()
                        .fold(Moves::NONE, |all, &one| all | one)
                        .has(EXPOSED),
                    sites: Rect { min, max },
                });
            }
            min = max.moved(Direction::East, 1);
        }
    }
    Ok(())
}
