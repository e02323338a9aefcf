//! Moves one plane of landmarks between its store and the pages of a sweep.
//!
//! Only the rims of tiles are ever read back. All inside a tile follows from them.

use crate::derived::{LANDMARKS, Landmarks, Nearness, SIDE, quarter_of, tile_rect};
use crate::error::Result;
use crate::geometry::{Direction, Moves, Point, Rect};
use crate::memory::zeroed_box;
use crate::search::{Context, Page};
use crate::storage::{ChunkId, Layer, Offset, Paging};

/// Fills the rim of an empty page.
pub(super) fn read((landmarks, plane): (&Landmarks, usize), corner: Point, page: &mut Page<u16>) {
    let (rims, cells) = (landmarks.rims.at(corner), landmarks.cells.at(corner));
    for side in Direction::SIDES {
        if let Some(rims) = rims {
            *page.rim(side) = rims.0[quarter_of(corner)][side as usize].as_flattened()[plane];
        } else if let Some(cells) = cells {
            for (level, at) in page.rim(side).iter_mut().zip(rim_offsets(corner, side)) {
                *level = cells[at].0[plane % LANDMARKS];
            }
        }
    }
}

/// Stores the rim of a page, and the rest too if it `is_settled`.
pub(super) fn write(
    (landmarks, plane): (&mut Landmarks, usize),
    corner: Point,
    page: &mut Page<u16>,
    is_settled: bool,
) -> Result<()> {
    let id = ChunkId::of(corner);
    page.merge_offers();
    if landmarks.rims.get(id).is_none()
        && landmarks.cells.get(id).is_none()
        && page.rows == [[0; SIDE]; SIDE]
    {
        return Ok(());
    }
    if !landmarks.quantization.is_flat() {
        let rims = &mut landmarks.rims.get_or_try_add(id, zeroed_box)?.0[quarter_of(corner)];
        for (side, planes) in Direction::SIDES.into_iter().zip(rims) {
            planes.as_flattened_mut()[plane] = *page.rim(side);
        }
        return Ok(());
    }
    let (cells, first) = (cells_mut(landmarks, id)?, Offset::of(corner));
    if is_settled {
        for (row, levels) in cells.0[first.row()..].iter_mut().zip(&page.rows) {
            row[first.column()..]
                .iter_mut()
                .zip(levels)
                .for_each(|(cell, &level)| cell.0[plane % LANDMARKS] = level);
        }
        return Ok(());
    }
    for side in Direction::SIDES {
        for (&level, at) in page.rim(side).iter().zip(rim_offsets(corner, side)) {
            cells[at].0[plane % LANDMARKS] = level;
        }
    }
    Ok(())
}

/// Makes a point on a rim a landmark.
pub(super) fn set_seed((landmarks, plane): (&mut Landmarks, usize), point: Point) -> Result<()> {
    let (corner, mut page) = (Paging::corner_of(point), Page::empty());
    read((landmarks, plane), corner, &mut page);
    page.rows[point.y as usize % SIDE][point.x as usize % SIDE] = u16::MAX;
    write((landmarks, plane), corner, &mut page, false)
}

/// That of a point on a rim, in any plane.
#[inline]
pub(super) fn nearness(landmarks: &Landmarks, point: Point) -> impl Fn(usize) -> u16 {
    let (side, lane) = match (point.y as usize % SIDE, point.x as usize % SIDE) {
        (0, column) => (Direction::South, column),
        (15, column) => (Direction::North, column),
        (row, 0) => (Direction::West, row),
        (row, _) => (Direction::East, row),
    };
    let (cell, rim) =
        (landmarks.cells.at(point), landmarks.rims_at(point)[side as usize].as_flattened());
    move |plane| cell.map_or(rim[plane][lane], |page| page[Offset::of(point)].0[plane % LANDMARKS])
}

/// Mends the cells of a small edit in all planes at once, and gives a bit for each plane whose bound
/// may still be broken. Only cells can tell which.
pub(super) fn mend_cells(
    context: &Context,
    landmarks: &mut Landmarks,
    points: Rect,
) -> Result<u32> {
    let (active, quantization) = (landmarks.active_mask(), landmarks.quantization);
    if !quantization.is_flat() {
        return Ok(u32::MAX);
    }
    let lack = |landmarks: &Landmarks, point: Point| {
        let offer = steps_into(context, point).iter().fold(Nearness::default(), |best, way| {
            let step = if way.is_diagonal() { quantization.diagonal } else { quantization.straight }
                as u16;
            best.zip(landmarks.at(point.moved(way, -1)), |best, before| {
                best.max(before.saturating_sub(step))
            })
        });
        offer.zip(landmarks.at(point), u16::saturating_sub)
    };
    for point in points.points() {
        let gain = lack(landmarks, point).zip(active, |lack, mask| lack & mask);
        if gain != Nearness::default() {
            let cell = &mut cells_mut(landmarks, ChunkId::of(point))?[Offset::of(point)];
            *cell = cell.zip(gain, u16::wrapping_add);
        }
    }
    let lacks = points.grown(1).points().map(|point| lack(landmarks, point));
    let lack = lacks.fold(Nearness::default(), |all, lack| all.zip(lack, u16::max));
    Ok(lack.0.iter().rfold(0, |planes, &lack| planes << 1 | u32::from(lack > 0)))
}

/// About how far the distances that leave a tile fall short, now that its steps have changed: what
/// they are when the tile is settled from only the cells where the flood came in.
pub(super) fn shortfall(
    context: &Context,
    (landmarks, plane): (&Landmarks, usize),
    corner: Point,
    settle: impl FnOnce(&mut Page<u16>),
) -> u64 {
    let (points, nearness) = (tile_rect(corner), |point| nearness(landmarks, point)(plane));
    let rim = || {
        let cells = (0..SIDE).flat_map(|row| {
            (0..SIDE)
                .step_by(if row % (SIDE - 1) == 0 { 1 } else { SIDE - 1 })
                .map(move |column| (row, column))
        });
        let cells = cells.map(|(row, column)| {
            (row, column, Point::new(corner.x + column as i32, corner.y + row as i32))
        });
        cells.filter(|&(.., point)| steps_into(context, point).any())
    };
    let mut page = Page::empty();
    for (row, column, point) in rim() {
        let own = nearness(point);
        let mut outside = steps_into(context, point).iter().map(|way| point.moved(way, -1));
        if own == u16::MAX
            || outside.any(|before| !points.contains(before) && nearness(before) > own)
        {
            page.rows[row][column] = own;
        }
    }
    settle(&mut page);
    let gaps =
        rim().map(|(row, column, point)| nearness(point).saturating_sub(page.rows[row][column]));
    gaps.max().unwrap_or(0).into()
}

#[inline]
fn steps_into(context: &Context, point: Point) -> Moves {
    Moves(
        context.tables.tiles.tile(point).words[0][point.y as usize % SIDE][point.x as usize % SIDE]
            as u8,
    )
}

fn cells_mut(landmarks: &mut Landmarks, id: ChunkId) -> Result<&mut Layer<Nearness>> {
    Ok(landmarks.cells.get_or_try_add(id, zeroed_box)?)
}

/// Those of the cells along one side of a tile.
#[inline]
fn rim_offsets(corner: Point, side: Direction) -> impl Iterator<Item = Offset> {
    let first = Offset::of(tile_rect(corner).edge(side).min);
    let along = if side.step().x == 0 { Direction::East } else { Direction::North };
    (0..SIDE as u32).map(move |place| first.moved(along, place))
}
