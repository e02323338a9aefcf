//! The answers to many requests for routes.

use super::workers;
use crate::error::Result;
use crate::geometry::Cell;
use crate::query::Route;

/// Routes in the order of their requests. Reusing one for many batches saves allocation.
#[derive(Debug, Default)]
pub struct RouteBatch {
    /// Those from `count` on are kept only for their memory.
    routes: Vec<Route>,
    count: usize,
}

impl RouteBatch {
    /// One route for each request.
    pub fn routes(&self) -> &[Route] {
        &self.routes[..self.count]
    }

    /// The number of cells in all the routes.
    pub fn cell_count(&self) -> usize {
        self.routes().iter().map(Route::len).fold(0, usize::saturating_add)
    }

    /// Writes the cells of all the routes, one route after another.
    ///
    /// # Panics
    /// If `cells` is shorter than [`Self::cell_count`].
    pub fn write(&self, mut cells: &mut [Cell]) {
        /// Fewer cells are written sooner than threads wake.
        const WORTH_SHARING: usize = 50_000;
        let mut parts = Vec::new();
        let is_shared = cells.len() >= WORTH_SHARING && parts.try_reserve_exact(self.count).is_ok();
        for route in self.routes() {
            let part = cells.split_off_mut(..route.len()).expect("the buffer holds every route");
            if is_shared { parts.push(part) } else { route.write(part) }
        }
        let write = |first: usize, parts: &mut [&mut [Cell]]| {
            parts.iter_mut().zip(&self.routes[first..]).for_each(|(part, route)| route.write(part));
            Ok(())
        };
        workers::for_each_run(&mut parts, write).expect("writing cannot fail");
    }

    pub(super) fn resize(&mut self, count: usize) -> Result<&mut [Route]> {
        if let Some(more) = count.checked_sub(self.routes.len()) {
            self.routes.try_reserve(more)?;
            self.routes.resize_with(count, Route::default);
        }
        self.count = count;
        Ok(&mut self.routes[..count])
    }
}
