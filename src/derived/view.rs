//! The grid as an agent meets it that is large, has terrain costs or sees only open cells: a cell
//! for each of its anchors. Every search then treats it as a plain agent, and runs as fast.

use crate::agent::Fit;
use crate::error::Result;
use crate::geometry::{Direction, Point, Rect};
use crate::grid::{Changes, Grid, Spot};
use crate::memory::resize;

/// About how many cells are worked on at once, which keeps them in the cache.
const BAND: u64 = 1 << 14;

#[derive(Debug)]
pub(crate) struct View {
    pub grid: Grid,
    fit: Fit,
    /// The anchors that edits of the source may have changed.
    stale: Changes,
    band: Vec<Spot>,
}

impl View {
    /// None for an agent that meets every grid as it is.
    pub fn new(source: &Grid, fit: Fit) -> Option<Self> {
        let (grid, stale, band) = (Grid::new(source.plane()), Changes::default(), Vec::new());
        (fit != Fit::default()).then_some(Self { grid, fit, stale, band })
    }

    pub fn is_current(&self) -> bool {
        self.stale.is_empty()
    }

    /// Takes in the edit that `source.changes` describes.
    pub fn follow_edit(&mut self, source: &Grid) {
        source.changes.rects().for_each(|rect| self.stale.add(self.fit.body.anchors_over(rect)));
    }

    /// Brings the view up to date. Its `changes` then say where that made a difference.
    pub fn repair(&mut self, source: &Grid) -> Result<()> {
        let Self { grid, fit, stale, band } = self;
        let frame = source.frame();
        if grid.frame() != frame {
            stale.clear();
            source.cover(|rect| stale.add(fit.body.anchors_over(rect)));
        }
        if fit.open_cells_only {
            grid.make_room_for_states(source, fit.raises_costs())?;
        } else {
            grid.make_room_as(source, fit.raises_costs())?;
        }
        for rect in stale.rects() {
            // Anchors on the border have no cell, but a diagonal may pass their walls.
            let sites = frame.sites(rect).grown(1);
            let rows = (BAND / sites.width().max(1)).max(4 * fit.body.height as u64) as i32;
            for y in (sites.min.y..=sites.max.y).step_by(rows as usize) {
                let max = Point::new(sites.max.x, sites.max.y.min(y + rows - 1));
                rewrite(grid, source, fit, Rect { min: Point::new(sites.min.x, y), max }, band)?;
            }
        }
        stale.clear();
        Ok(())
    }
}

/// Writes the spots of `anchors`, which are sites, joining runs that double in length.
fn rewrite(
    view: &mut Grid,
    source: &Grid,
    fit: &Fit,
    anchors: Rect,
    band: &mut Vec<Spot>,
) -> Result<()> {
    let frame = source.frame();
    let covered = anchors.union(fit.body.at(anchors.max)).intersection(frame.all_sites().grown(1));
    let width = covered.width() as usize;
    resize(band, covered.area() as usize)?;
    for (row, span) in band.chunks_mut(width).zip(frame.spans(covered)) {
        row.iter_mut().zip(span).for_each(|(spot, index)| *spot = fit.cell(source, index));
        join_runs(row, 1, fit.body.width as usize, Direction::East);
    }
    join_runs(band, width, fit.body.height as usize, Direction::North);
    for (row, y) in band.chunks(width).zip(anchors.min.y..=anchors.max.y) {
        view.write_spots(Point::new(anchors.min.x, y), &row[..anchors.width() as usize])?;
    }
    Ok(())
}

/// Turns each spot into the run of `length` that begins with it, `stride` apart. Runs that pass
/// the end are cut short, which is right where they end on the border.
fn join_runs(spots: &mut [Spot], stride: usize, length: usize, side: Direction) {
    let mut done = 1;
    while done < length {
        let gain = done.min(length - done);
        for (place, next) in (gain * stride..spots.len()).enumerate() {
            spots[place] = spots[place].joined(spots[next], side);
        }
        done += gain;
    }
}
