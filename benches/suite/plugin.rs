//! The same few C calls on this build or on a plugin file, so that both can run in one process.

use std::ffi::{CStr, c_char};
use std::mem::offset_of;
use std::path::Path;
use std::ptr::null;

use anyhow::{Context, Result, bail};
use gridwright::ffi::*;
use libloading::Library;
use support::Xy;
use support::client::{c_cell, rules};

macro_rules! plugin {
    ($($name:ident($($argument:ty),*) -> $result:ty;)*) => {
        /// The exports of one build of the library.
        pub struct Plugin {
            $($name: unsafe extern "C" fn($($argument),*) -> $result,)*
            _library: Option<Library>,
        }

        impl Plugin {
            /// The build that the benchmarks are linked with.
            pub fn linked() -> Self {
                Self { $($name,)* _library: None }
            }

            fn open(path: &Path) -> Result<Self> {
                // SAFETY: the user names a build of this library, whose exports keep their
                // signatures within an ABI version. It stays loaded for as long as they are held.
                unsafe {
                    let library = Library::new(path.canonicalize()?)?;
                    Ok(Self { $($name: *library.get(stringify!($name).as_bytes())?,)* _library: Some(library) })
                }
            }
        }
    };
}

plugin! {
    gw_abi_version() -> u32;
    gw_last_error() -> *const c_char;
    gw_grid_create(gw_plane, *mut gw_grid) -> gw_status;
    gw_grid_destroy(gw_grid) -> gw_status;
    gw_grid_set_box(gw_grid, *const gw_box, gw_property, i32) -> gw_status;
    gw_navigator_create(gw_grid, *const gw_movement_rules, *mut gw_navigator) -> gw_status;
    gw_navigator_destroy(gw_navigator) -> gw_status;
    gw_navigator_prepare(gw_navigator, u32, *mut gw_readiness) -> gw_status;
    gw_navigator_readiness(gw_navigator, *mut gw_readiness) -> gw_status;
    gw_navigator_find_path(
        gw_navigator, *const gw_cell, *const gw_cell, *const gw_path_options,
        *mut gw_cell, usize, *mut gw_path_result
    ) -> gw_status;
    gw_navigator_find_nearest(
        gw_navigator, *const gw_cell, *const gw_cell, usize, *const gw_path_options,
        *mut gw_cell, usize, *mut gw_path_result, *mut i64
    ) -> gw_status;
}

impl Plugin {
    /// The build in a library file.
    pub fn load(path: &Path) -> Result<Self> {
        let plugin = Self::open(path).with_context(|| format!("loading {}", path.display()))?;
        // SAFETY: it takes no arguments.
        let version = unsafe { (plugin.gw_abi_version)() };
        if version != GW_ABI_VERSION {
            bail!("{} has ABI version {version}, not {GW_ABI_VERSION}", path.display());
        }
        Ok(plugin)
    }

    fn check(&self, status: gw_status) -> Result<()> {
        if status != GW_OK {
            // SAFETY: the message is never null, and ends in a zero byte.
            bail!("{}", unsafe { CStr::from_ptr((self.gw_last_error)()) }.to_string_lossy());
        }
        Ok(())
    }
}

/// A square grid in one plugin, with an 8-way navigator and room for any route.
pub struct World<'a> {
    plugin: &'a Plugin,
    grid: gw_grid,
    navigator: gw_navigator,
    cells: Vec<gw_cell>,
}

impl<'a> World<'a> {
    /// With every cell open.
    pub fn new(plugin: &'a Plugin, side: i32) -> Result<Self> {
        let cells = vec![gw_cell::default(); (side * side) as usize];
        let mut world =
            Self { plugin, grid: gw_grid::default(), navigator: gw_navigator::default(), cells };
        // SAFETY: the pointer is to a local.
        plugin.check(unsafe { (plugin.gw_grid_create)(GW_PLANE_XZ, &mut world.grid) })?;
        world.new_navigator()?;
        world.set_box((0, 0), (side, side), GW_PROPERTY_REGISTERED, 1)?;
        Ok(world)
    }

    pub fn new_navigator(&mut self) -> Result<()> {
        // An earlier plugin refuses a struct that is longer than its own.
        let size = offset_of!(gw_movement_rules, agent_width) as u32;
        let rules = gw_movement_rules { size, ..rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)) };
        // SAFETY: the pointers are to a local and to a field.
        self.plugin.check(unsafe {
            (self.plugin.gw_navigator_create)(self.grid, &rules, &mut self.navigator)
        })
    }

    pub fn drop_navigator(&mut self) -> Result<()> {
        // SAFETY: it takes no pointer.
        self.plugin.check(unsafe { (self.plugin.gw_navigator_destroy)(self.navigator) })
    }

    pub fn set_box(&self, corner: Xy, size: Xy, property: gw_property, value: i32) -> Result<()> {
        let bounds = gw_box { position: c_cell(corner), size: c_cell(size) };
        // SAFETY: the pointer is to a local.
        self.plugin
            .check(unsafe { (self.plugin.gw_grid_set_box)(self.grid, &bounds, property, value) })
    }

    pub fn prepare(&self, budget: u32) -> Result<()> {
        // SAFETY: the pointer is to a temporary.
        self.plugin
            .check(unsafe { (self.plugin.gw_navigator_prepare)(self.navigator, budget, &mut 0) })
    }

    pub fn is_prepared(&self) -> Result<bool> {
        let mut readiness = 0;
        // SAFETY: the pointer is to a local.
        self.plugin.check(unsafe {
            (self.plugin.gw_navigator_readiness)(self.navigator, &mut readiness)
        })?;
        Ok(readiness == GW_READINESS_PREPARED)
    }

    /// Writes a route's cells, and gives its cost if there is one.
    pub fn find(&mut self, from: Xy, to: Xy) -> Result<Option<i64>> {
        let (find, navigator) = (self.plugin.gw_navigator_find_path, self.navigator);
        // SAFETY: the pointers are to locals and to a buffer with its length.
        self.receive(|cells, capacity, result| unsafe {
            find(navigator, &c_cell(from), &c_cell(to), null(), cells, capacity, result)
        })
    }

    /// As [`Self::find`], to the nearest of `goals`.
    pub fn find_nearest(&mut self, from: Xy, goals: &[gw_cell]) -> Result<Option<i64>> {
        let (find, navigator) = (self.plugin.gw_navigator_find_nearest, self.navigator);
        let (from, count) = (c_cell(from), goals.len());
        // SAFETY: the pointers are to locals and to buffers with their lengths.
        self.receive(|cells, capacity, result| unsafe {
            find(navigator, &from, goals.as_ptr(), count, null(), cells, capacity, result, &mut 0)
        })
    }

    fn receive(
        &mut self,
        call: impl FnOnce(*mut gw_cell, usize, &mut gw_path_result) -> gw_status,
    ) -> Result<Option<i64>> {
        let mut result = gw_path_result::default();
        self.plugin.check(call(self.cells.as_mut_ptr(), self.cells.len(), &mut result))?;
        Ok((result.outcome == GW_OUTCOME_FOUND).then_some(result.cost))
    }
}

impl Drop for World<'_> {
    fn drop(&mut self) {
        // SAFETY: neither takes a pointer.
        unsafe {
            (self.plugin.gw_navigator_destroy)(self.navigator);
            (self.plugin.gw_grid_destroy)(self.grid);
        }
    }
}
