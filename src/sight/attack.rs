//! All that a unit can attack from any of the places where it can stop.

use super::Vicinity;
use super::occluders::FURTHEST;
use super::point_set::PointSet;
use super::reach::Columns;
use super::runs::{CellRuns, Run};
use super::shadows::Caster;
use super::{Occluders, Reach};
use crate::error::Result;
use crate::geometry::{Body, Cell, Point, Rect};
use crate::grid::MAX_SIDE;
use crate::memory::TryGrow;

/// Tracing costs the cube of the reach for each word of stops, and casting less for each stop.
const FARTHEST_TRACED: i32 = 12;

/// The cells that a unit can attack after moving. It is a snapshot, and reusing one saves
/// allocation.
#[derive(Debug, Default)]
pub struct AttackCells {
    /// The points of the anchors, as a list and as a set.
    stops: Vec<Point>,
    stop_set: PointSet,
    /// The points that the agent covers at some stop.
    eyes: PointSet,
    /// What is in reach in each row from `first_row` on, counted from an anchor.
    ring: Vec<[Columns; 2]>,
    first_row: i32,
    hit: PointSet,
    caster: Caster,
    runs: Vec<Run>,
    cells: CellRuns,
}

impl AttackCells {
    /// The number of cells.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether nothing can be attacked.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cells, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter()
    }

    /// Writes the cells in the order of [`Self::iter`], as far as `cells` has room.
    pub fn write(&self, cells: &mut [Cell]) {
        self.cells.write(cells);
    }

    /// The cells as rectangles one row high.
    pub(crate) fn strips(&self) -> impl Iterator<Item = Rect> {
        self.cells.strips()
    }

    /// Finds what a checked `reach` hits from `stops`. Results are on the level of the first.
    pub(crate) fn find(
        &mut self,
        occluders: &Occluders,
        stops: impl Iterator<Item = Cell>,
        (body, reach): (Body, Reach),
    ) -> Result<()> {
        let (mut stops, plane) = (stops.peekable(), occluders.following.plane);
        self.cells.reset(plane, stops.peek().copied().unwrap_or_default());
        self.stops.clear();
        stops
            .map(|stop| plane.point(stop))
            .filter(|&anchor| occluders.has_footing(body, anchor))
            .try_for_each(|point| self.stops.try_push(point))?;
        if self.stops.is_empty() {
            return Ok(());
        }
        self.lay_out(occluders, body, reach)?;
        match reach {
            Reach { needs_sight: false, .. } => self.spread(),
            Reach { greatest: ..=FARTHEST_TRACED, .. } => self.trace(occluders, body),
            _ => self.cast(occluders, body, reach)?,
        }
        self.runs.clear();
        self.hit.runs().try_for_each(|run| self.runs.try_push(run))?;
        self.cells.add_registered(occluders, &self.runs)
    }

    fn lay_out(&mut self, occluders: &Occluders, body: Body, reach: Reach) -> Result<()> {
        let anchors = self.stops.iter().fold(Rect::EMPTY, |all, &point| all.union(Rect::at(point)));
        let window = occluders.window(anchors.union(body.at(anchors.max)).grown(reach.greatest))?;
        self.stop_set.reset(anchors)?;
        self.stops.iter().for_each(|&point| self.stop_set.add(point, 1));
        self.hit.reset(window)?;

        self.first_row = (window.min.y - anchors.max.y).max(-reach.greatest);
        let last_row =
            (window.max.y - anchors.min.y).min(reach.greatest.saturating_add(body.height - 1));
        self.ring.clear();
        (self.first_row..=last_row)
            .try_for_each(|row| self.ring.try_push(reach.columns(body, row.into())))
    }

    /// Without sight, a run of stops hits a run of cells in each row.
    fn spread(&mut self) {
        for Run { x, y, length } in self.stop_set.runs() {
            for (row, columns) in (i64::from(y) + i64::from(self.first_row)..).zip(&self.ring) {
                for &(first, last) in columns.iter().filter(|(first, last)| first <= last) {
                    self.hit.fill(
                        row,
                        (i64::from(x) + first, i64::from(x) + last + i64::from(length - 1)),
                    );
                }
            }
        }
    }

    /// Lines at one offset are parallel, so a word of stops follows them all at once.
    fn trace(&mut self, occluders: &Occluders, body: Body) {
        let Rect { min, max } = self.hit.points;
        let eyes = self.stop_set.points.union(body.at(self.stop_set.points.max));
        let vicinity = &Vicinity::new(occluders, self.hit.points.union(eyes));
        for (anchor, stops) in self.stop_set.words() {
            // The columns and the rows of the window, counted from the anchor.
            let (left, right, rows) =
                (min.x - anchor.x, max.x - anchor.x, min.y - anchor.y..=max.y - anchor.y);
            for eye in body.at(anchor).points() {
                let own_occluders = occluders.for_viewers(eye, stops);
                for (y, columns) in
                    (self.first_row..).zip(&self.ring).filter(|(y, _)| rows.contains(y))
                {
                    for x in columns
                        .iter()
                        .flat_map(|&(first, last)| first as i32..=right.min(last as i32))
                    {
                        // Lanes whose targets lie off the grid are dropped.
                        let skip = (left - x).max(0);
                        let target = anchor.plus(x + skip, y);
                        let lines = stops >> skip & self.hit.missing(target);
                        if lines != 0 {
                            let offset = Point::new(x - (eye.x - anchor.x), y - (eye.y - anchor.y));
                            let first = |side| own_occluders[side as usize % 4] >> skip;
                            self.hit.add(
                                target,
                                vicinity.trace((eye.plus(skip, 0), offset), lines, first),
                            );
                        }
                    }
                }
            }
        }
    }

    /// A field of view from each cell that some stop covers, cut to what those stops have in reach.
    fn cast(&mut self, occluders: &Occluders, body: Body, reach: Reach) -> Result<()> {
        let Self { stop_set, eyes, ring, first_row, hit, caster, runs: owners, .. } = self;
        eyes.reset(stop_set.points.union(body.at(stop_set.points.max)))?;
        for stops in stop_set.runs() {
            let ((first, last), y) = (stops.columns(), i64::from(stops.y));
            let columns = (first, last + i64::from(body.width - 1));
            (y..y + i64::from(body.height)).for_each(|y| eyes.fill(y, columns));
        }
        let across = (body.width - 1 + body.height - 1) as u32;
        let shape = (reach.measure, (reach.greatest as u32 + across).min(2 * MAX_SIDE));
        for eye in eyes.runs().flat_map(Run::points) {
            owners.clear();
            stop_set
                .runs_in(body.anchors_over(Rect::at(eye)))
                .try_for_each(|stops| owners.try_push(stops))?;
            let window = Rect::at(eye).grown_by(shape.1.min(FURTHEST)).intersection(hit.points);
            let view = caster.cast(&Vicinity::new(occluders, window), eye, shape)?;
            for stops in &*owners {
                let (origin, end) = stops.columns();
                let lowest = i64::from(stops.y) + i64::from(*first_row);
                for seen in view {
                    let (y, (left, right)) = (i64::from(seen.y), seen.columns());
                    let columns = ring.get((y - lowest) as usize).into_iter().flatten();
                    for &(first, last) in columns.filter(|(first, last)| first <= last) {
                        hit.fill(y, (left.max(origin + first), right.min(end + last)));
                    }
                }
            }
        }
        Ok(())
    }
}
