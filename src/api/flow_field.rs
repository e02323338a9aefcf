//! Flow fields, and their tie to the navigator that built them.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, RwLock, Weak};

use glam::Vec3;

use super::Navigator;
use super::sliced::{Sliced, Work};
use super::walker::Walker;
use crate::crowd::{Field, Steering};
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::grid::Heeds;
use crate::query::PathOptions;
use crate::search::{Context, Scratch};
use crate::spatial::CellLayout;

/// The way to the nearest goal from every cell, for any number of units.
///
/// Its costs and next cells are a snapshot: later edits do not change them, and it may outlive its
/// grid. Building into one again reuses its memory.
#[derive(Debug, Default)]
pub struct FlowField {
    field: Field,
    walker: Weak<Walker>,
    /// That of the grid at the build.
    revision: Option<u64>,
    /// Rises with each build that is asked for, so that a slow one does not replace a later.
    ticket: u64,
}

/// The most replaced fields whose memory a grid keeps.
const SPARE_FIELDS: usize = 2;

fn next_ticket() -> u64 {
    static TICKETS: AtomicU64 = AtomicU64::new(1);
    TICKETS.fetch_add(1, Ordering::Relaxed)
}

/// The choices of one request for a flow field. Each means what it does in [`PathOptions`], for a
/// route from any cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldOptions<'a> {
    /// Leaves out the cells whose routes cost more.
    pub max_cost: Option<u64>,
    /// Ends routes this many open-ground steps from a goal, which need not be open.
    pub within: u32,
    /// Cells that no route enters. Each is still in the field, so that a unit on one can leave it.
    pub occupied: &'a [Cell],
    /// Cells that routes pass but do not end on.
    pub allies: &'a [Cell],
    /// Cells that a route enters only to end there. Each is still in the field.
    pub controlled: &'a [Cell],
    /// Lets routes end on a goal that is occupied, or an ally's.
    pub allow_occupied_goal: bool,
}

impl<'a> FieldOptions<'a> {
    fn for_routes(&self) -> PathOptions<'a> {
        let &Self { max_cost, within, occupied, allies, controlled, allow_occupied_goal } = self;
        PathOptions {
            max_cost,
            within,
            allow_occupied_goal,
            occupied,
            allies,
            controlled,
            ..Default::default()
        }
    }
}

impl Navigator {
    /// Fills `field` with the cells whose route to the nearest goal costs `max_cost` or less.
    ///
    /// Goals that are not open are left out. It gives the number of the others; with none, the
    /// field is empty.
    pub fn build_flow_field(
        &self,
        goals: &[Cell],
        max_cost: Option<u64>,
        field: &mut FlowField,
    ) -> Result<usize> {
        self.build_flow_field_with(goals, &FieldOptions { max_cost, ..Default::default() }, field)
    }

    /// As [`Self::build_flow_field`], with any options. With a distance, it gives the number of
    /// cells where routes end.
    pub fn build_flow_field_with(
        &self,
        goals: &[Cell],
        options: &FieldOptions,
        field: &mut FlowField,
    ) -> Result<usize> {
        let built = self.search(|context, scratch| {
            field.begin(
                (&self.walker, next_ticket()),
                (context, scratch),
                goals,
                &options.for_routes(),
            )?;
            Ok(field.field.advance(context, scratch, u64::MAX)?.unwrap_or_default())
        });
        built.inspect_err(|error| {
            if *error != Error::GridGone {
                *field = FlowField::default();
            }
        })
    }

    /// As [`Self::build_flow_field_with`], for a field that other threads read meanwhile.
    pub(crate) fn rebuild_flow_field(
        &self,
        goals: &[Cell],
        options: &FieldOptions,
        field: &RwLock<FlowField>,
    ) -> Result<usize> {
        let world = self.walker.world()?;
        let mut built = world.fields.pop().unwrap_or_default();
        let ends = self.build_flow_field_with(goals, options, &mut built)?;
        field.write()?.replace_with(&mut built);
        world.fields.give_back(built, SPARE_FIELDS);
        Ok(ends)
    }
}

/// A flow field that is built over several calls, on the state of the grid at the first. The field
/// that it is to replace stays readable meanwhile.
#[derive(Debug)]
pub struct FieldBuild {
    request: Sliced,
    /// Taken as it is asked for. None once that build has begun.
    ticket: Option<u64>,
    built: FlowField,
    paused: Option<Work>,
}

impl FieldBuild {
    /// A build that has not begun.
    pub fn new(navigator: Arc<Navigator>, goals: &[Cell], options: &FieldOptions) -> Result<Self> {
        let request = Sliced::new(navigator, goals, &options.for_routes())?;
        Ok(Self { request, ticket: Some(next_ticket()), built: FlowField::default(), paused: None })
    }

    /// Does about `budget` cells' worth of the work. The slice that finishes gives what
    /// [`Navigator::build_flow_field_with`] does, and fills `field` unless a build that was asked
    /// for later has done so. Advancing a finished build builds again.
    pub fn advance(&mut self, budget: u32, field: &RwLock<FlowField>) -> Result<Option<usize>> {
        let Self { request, ticket, built, paused } = self;
        let (walker, world) = (&request.navigator.walker, request.navigator.walker.world()?);
        let mut work = match paused.take() {
            Some(work) => work,
            None => {
                let mut work = request.begin(&world)?;
                *built = world.fields.pop().unwrap_or_default();
                built.begin(
                    (walker, ticket.take().unwrap_or_else(next_ticket)),
                    (&work.pinned.context(), &mut work.scratch),
                    &request.goals,
                    &request.options(),
                )?;
                if request.options().max_cost.is_none() {
                    work.scratch.sweep.reserve(work.pinned.tables.tiles.tile_count())?;
                }
                work
            }
        };
        let ends = built.field.advance(&work.pinned.context(), &mut work.scratch, budget.into())?;
        if ends.is_none() {
            *paused = Some(work);
            return Ok(None);
        }
        work.end(&world);
        field.write()?.replace_with(built);
        world.fields.give_back(std::mem::take(built), SPARE_FIELDS);
        Ok(ends)
    }
}

impl FlowField {
    fn begin(
        &mut self,
        (walker, ticket): (&Arc<Walker>, u64),
        (context, scratch): (&Context, &mut Scratch),
        goals: &[Cell],
        options: &PathOptions,
    ) -> Result<()> {
        (self.walker, self.revision, self.ticket) =
            (Arc::downgrade(walker), context.tables.following.revision, ticket);
        scratch.request.compile(context, (None, goals), options)?;
        self.field.begin(context, scratch)
    }

    /// Changes places with one that was asked for later.
    fn replace_with(&mut self, built: &mut Self) {
        if built.ticket > self.ticket {
            std::mem::swap(self, built);
        }
    }

    /// The cost of a cheapest route from a cell to a goal, if the cell is in the field.
    #[inline]
    pub fn cost_from(&self, cell: Cell) -> Option<u64> {
        self.field.cost_from(cell)
    }

    /// The next cell on a cheapest route. A goal has none, nor has a cell outside the field.
    #[inline]
    pub fn next_cell(&self, cell: Cell) -> Option<Cell> {
        self.field.next_cell(cell)
    }

    /// Whether an edit has changed the grid since the build, its grid or its navigator is gone, or
    /// it was never built.
    pub fn is_outdated(&self) -> Result<bool> {
        let Some(world) = self.walker.upgrade().and_then(|walker| walker.world.upgrade()) else {
            return Ok(true);
        };
        Ok(Some(world.revision(Heeds::Walking)?) != self.revision)
    }

    /// Writes a unit vector on the plane for each world position. Following them by at most half
    /// a cell at a time leads to a goal, and never into a wall.
    ///
    /// The direction is zero on a goal, outside the field, for a position that is not finite, where
    /// an edit has since barred the way, and once the grid or the navigator is gone.
    pub fn steer(
        &self,
        layout: &CellLayout,
        positions: &[Vec3],
        directions: &mut [Vec3],
    ) -> Result<()> {
        if directions.len() != positions.len() {
            return Err(Error::Invalid("pass exactly one direction for each position"));
        }
        let Some((world, walker)) =
            self.walker.upgrade().and_then(|it| Some((it.world.upgrade()?, it)))
        else {
            directions.fill(Vec3::ZERO);
            return Ok(());
        };
        let pinned = walker.pin(&world)?;
        let context = pinned.context();
        if context.plane() != layout.plane() {
            return Err(Error::Invalid("the layout and the field's grid lie on different planes"));
        }
        let is_outdated = pinned.tables.following.revision != self.revision;
        Steering::new(&self.field, &context, layout, is_outdated).steer(positions, directions);
        Ok(())
    }
}
