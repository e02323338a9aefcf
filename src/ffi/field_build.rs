//! Flow fields that are built a slice at a time.

use std::sync::Mutex;

use bytemuck::{Pod, Zeroable};

use super::field::{field_options, gw_field, gw_field_options};
use super::handles::{Handle, handle};
use super::navigator::gw_navigator;
use super::pointers::{out, slice};
use super::status::{guard, gw_status};
use super::types::gw_cell;
use crate::error::check_range;
use crate::{Error, FieldBuild};

/// A request for a flow field that is answered over several calls, on the state of the grid at the
/// first. It holds no lock between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_field_build {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_field_build, Mutex<FieldBuild>, "field build");

/// Creates a build that has not begun. It copies the goals and `options`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_field_build_create(
    navigator: gw_navigator,
    goals: *const gw_cell,
    count: usize,
    options: *const gw_field_options,
    build: *mut gw_field_build,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (goals, options, build) = unsafe {
            (slice("goals", goals, count)?, field_options(options)?, out("build", build)?)
        };
        let created = FieldBuild::new(navigator.get()?, goals, &options)?;
        *build = gw_field_build::create(Mutex::new(created))?;
        Ok(())
    })
}

/// Destroys a build, finished or not.
#[unsafe(no_mangle)]
pub extern "C" fn gw_field_build_destroy(build: gw_field_build) -> gw_status {
    guard(|| build.destroy())
}

/// Does about `budget` cells' worth of the work, which must be 1 or more. While work is left,
/// `open_goals` gets -1 and `field` stays as it is. The slice that finishes writes what
/// `gw_navigator_build_field` does, and fills `field` unless a build that was asked for later has
/// done so. Advancing a finished build builds again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_field_build_advance(
    build: gw_field_build,
    budget: u32,
    field: gw_field,
    open_goals: *mut i64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let open_goals = unsafe { out("open_goals", open_goals) }?;
        check_range("the budget", budget, 1, u32::MAX)?;
        let (build, field) = (build.get()?, field.get()?);
        let ends = build.lock().map_err(Error::from)?.advance(budget, &field)?;
        *open_goals = ends.map_or(-1, |ends| ends as i64);
        Ok(())
    })
}
