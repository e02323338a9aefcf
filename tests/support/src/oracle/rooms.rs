//! Rooms.

use std::collections::HashSet;

use anyhow::Result;
use gridwright::ffi::*;
use pathfinding::prelude::bfs_reach;

use crate::Xy;
use crate::scene::Scene;

/// The four cells that share an edge with a cell.
pub fn sides((x, y): Xy) -> [Xy; 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

impl Scene {
    fn is_floor(&self, at: Xy) -> bool {
        self.model.tiles.get(&at).is_some_and(|tile| !tile.blocked || tile.low)
    }

    fn unwalled(&self, at: Xy) -> impl Iterator<Item = Xy> {
        sides(at).into_iter().filter(move |&next| self.model.wall(at, next) == GW_WALL_NONE)
    }

    /// Checks the room of every cell.
    pub fn assert_rooms(&self) -> Result<()> {
        let Self { grid, model, .. } = self;
        let (mut seen, mut numbers) = (HashSet::new(), HashSet::from([0]));
        for &at in model.tiles.keys().chain(&[(-3, -3), (i32::MAX, i32::MIN)]) {
            if !self.is_floor(at) {
                assert_eq!(grid.rooms(&[at])?, [0]);
                assert_eq!((grid.room(at)?, grid.room_cells(at)?), Default::default());
            } else if !seen.contains(&at) {
                let floor = |&at: &Xy| self.unwalled(at).filter(|&next| self.is_floor(next));
                let mut cells: Vec<_> = bfs_reach(at, floor).collect();
                cells.sort_unstable_by_key(|&(x, y)| (y, x));
                let mut around = cells.iter().flat_map(|&at| self.unwalled(at));
                let is_outdoors = around.any(|next| !model.tiles.contains_key(&next));
                let room = grid.room(at)?;
                assert_eq!((room.area as usize, room.outdoors == 1), (cells.len(), is_outdoors));
                assert_eq!(room.bounds, box_around(&cells));
                assert_eq!(grid.room_cells(at)?, cells);
                assert_eq!(grid.rooms(&cells)?, vec![room.number; cells.len()]);
                assert!(numbers.insert(room.number), "{at:?} shares {room:?}");
                seen.extend(cells);
            }
        }
        Ok(())
    }
}

fn box_around(cells: &[Xy]) -> gw_box {
    let least = cells.iter().fold(cells[0], |a, b| (a.0.min(b.0), a.1.min(b.1)));
    let most = cells.iter().fold(cells[0], |a, b| (a.0.max(b.0), a.1.max(b.1)));
    let size = gw_cell { x: most.0 - least.0 + 1, y: 1, z: most.1 - least.1 + 1 };
    gw_box { position: crate::client::c_cell(least), size }
}
