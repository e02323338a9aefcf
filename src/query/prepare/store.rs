//! Moves one plane of landmarks between its store and the pages of a sweep.
//!
//! Only the rims of tiles are ever read back. All inside a tile follows from them.

use crate::derived::{LANDMARKS, Landmarks, Nearness, SIDE, Store, Tiling};
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::search::{Page, Terrain};

/// Fills the rim of an empty page.
pub(super) fn read(
    terrain: &Terrain,
    (landmarks, plane): (&Landmarks, usize),
    corner: Point,
    page: &mut Page<u16>,
) {
    for side in Direction::SIDES {
        match &landmarks.store {
            Store::Rims(rims) => {
                *page.rim(side) = rims[tile(terrain, corner)][side as usize].as_flattened()[plane];
            }
            Store::Cells(cells) => {
                for (level, index) in
                    page.rim(side).iter_mut().zip(rim_indices(terrain, corner, side))
                {
                    *level = cells[index].0[plane % LANDMARKS];
                }
            }
        }
    }
}

/// Stores the rim of a page, and the rest too if it `is_settled`. Memory that is never written is
/// never mapped, so only what differs is.
pub(super) fn write(
    terrain: &Terrain,
    (landmarks, plane): (&mut Landmarks, usize),
    corner: Point,
    page: &mut Page<u16>,
    is_settled: bool,
) {
    page.merge_offers();
    match &mut landmarks.store {
        Store::Rims(rims) => {
            for (side, planes) in Direction::SIDES.into_iter().zip(&mut rims[tile(terrain, corner)])
            {
                update(&mut planes.as_flattened_mut()[plane], *page.rim(side));
            }
        }
        Store::Cells(cells) if is_settled => {
            let sites = Tiling::sites_from(corner).intersection(terrain.frame.all_sites());
            for (span, levels) in terrain.frame.spans(sites).zip(&page.rows) {
                for (cell, &level) in cells[span].iter_mut().zip(levels) {
                    update(&mut cell.0[plane % LANDMARKS], level);
                }
            }
        }
        Store::Cells(cells) => {
            for side in Direction::SIDES {
                for (&level, index) in page.rim(side).iter().zip(rim_indices(terrain, corner, side))
                {
                    update(&mut cells[index].0[plane % LANDMARKS], level);
                }
            }
        }
    }
}

/// Makes a site on a rim a landmark.
pub(super) fn set_seed(
    terrain: &Terrain,
    (landmarks, plane): (&mut Landmarks, usize),
    site: Point,
) {
    let (corner, mut page) = (Tiling::corner_of(site), Page::empty());
    read(terrain, (landmarks, plane), corner, &mut page);
    page.rows[(site.y - corner.y) as usize][(site.x - corner.x) as usize] = u16::MAX;
    write(terrain, (landmarks, plane), corner, &mut page, false);
}

/// That of a site on a rim.
pub(super) fn nearness(
    terrain: &Terrain,
    (landmarks, plane): (&Landmarks, usize),
    site: Point,
) -> u16 {
    match &landmarks.store {
        Store::Cells(cells) => cells[terrain.frame.index(site)].0[plane % LANDMARKS],
        Store::Rims(rims) => {
            let (_, row, column) = terrain.tables.tiles.tiling.locate(site);
            let (side, lane) = match (row, column) {
                (0, _) => (Direction::South, column),
                (15, _) => (Direction::North, column),
                (_, 0) => (Direction::West, row),
                _ => (Direction::East, row),
            };
            rims[tile(terrain, site)][side as usize].as_flattened()[plane][lane]
        }
    }
}

/// Mends the cells of a small edit in all planes at once, and gives a bit for each plane whose bound
/// may still be broken. Only cells can tell which.
pub(super) fn mend_cells(terrain: &Terrain, landmarks: &mut Landmarks, sites: Rect) -> u32 {
    let (active, gauge, frame) = (landmarks.active_mask(), landmarks.gauge, terrain.frame);
    let Store::Cells(cells) = &mut landmarks.store else { return u32::MAX };
    let offered = |cells: &[Nearness], site: Point| {
        steps_into(terrain, site).iter().fold(Nearness::default(), |best, way| {
            let step = if way.is_diagonal() { gauge.diagonal } else { gauge.straight } as u16;
            let before = cells[frame.index(site.moved(way, -1))];
            best.zip(before, |best, before| best.max(before.saturating_sub(step)))
        })
    };
    for site in sites.points() {
        let offer = offered(cells, site).zip(active, |offer, mask| offer & mask);
        let cell = &mut cells[frame.index(site)];
        update(cell, cell.zip(offer, u16::max));
    }
    let around = sites.grown(1).intersection(frame.all_sites()).points();
    let lacks =
        around.map(|site| offered(cells, site).zip(cells[frame.index(site)], u16::saturating_sub));
    let lack = lacks.fold(Nearness::default(), |all, lack| all.zip(lack, u16::max));
    lack.0.iter().rfold(0, |planes, &lack| planes << 1 | u32::from(lack > 0))
}

/// About how far the distances that leave a tile fall short, now that its steps have changed: what
/// they are when the tile is settled from only the cells where the flood came in.
pub(super) fn shortfall(
    terrain: &Terrain,
    plane: (&Landmarks, usize),
    corner: Point,
    settle: impl FnOnce(&mut Page<u16>),
) -> u64 {
    let sites = Tiling::sites_from(corner);
    let rim = || {
        let cells = (0..SIDE).flat_map(|row| {
            (0..SIDE)
                .step_by(if row % (SIDE - 1) == 0 { 1 } else { SIDE - 1 })
                .map(move |column| (row, column))
        });
        let cells = cells.map(|(row, column)| {
            (row, column, Point::new(corner.x + column as i32, corner.y + row as i32))
        });
        cells.filter(|&(.., site)| steps_into(terrain, site).any())
    };
    let mut page = Page::empty();
    for (row, column, site) in rim() {
        let own = nearness(terrain, plane, site);
        let mut outside = steps_into(terrain, site).iter().map(|way| site.moved(way, -1));
        if own == u16::MAX
            || outside
                .any(|before| !sites.contains(before) && nearness(terrain, plane, before) > own)
        {
            page.rows[row][column] = own;
        }
    }
    settle(&mut page);
    let gaps = rim().map(|(row, column, site)| {
        nearness(terrain, plane, site).saturating_sub(page.rows[row][column])
    });
    gaps.max().unwrap_or(0).into()
}

fn steps_into(terrain: &Terrain, site: Point) -> Moves {
    let (tile, row, column) = terrain.tables.tiles.tiling.locate(site);
    Moves(terrain.tables.tiles.words[tile][0][row][column] as u8)
}

fn tile(terrain: &Terrain, site: Point) -> usize {
    terrain.tables.tiles.tiling.inner(site)
}

/// Those of the cells along one side of a tile that lie in the frame.
#[inline]
fn rim_indices(terrain: &Terrain, corner: Point, side: Direction) -> impl Iterator<Item = usize> {
    let (frame, sites) = (terrain.frame, Tiling::sites_from(corner).edge(side));
    let (first, count) = (frame.index(sites.min), sites.intersection(frame.all_sites()).area());
    let stride = if side.step().x == 0 { 1 } else { frame.stride() };
    (0..count as usize).map(move |place| first + place * stride)
}

#[inline(always)]
fn update<T: PartialEq>(stored: &mut T, value: T) {
    if *stored != value {
        *stored = value;
    }
}
