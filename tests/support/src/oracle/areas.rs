//! Connected areas.

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;

use crate::scene::Scene;

impl Scene {
    /// Checks the area of every cell.
    pub fn assert_areas(&self, rng: &mut Rng) -> Result<()> {
        let cells: Vec<_> = self.model.tiles.keys().copied().collect();
        let (mut unseen, mut numbers) = (HashSet::<_>::from_iter(cells.clone()), HashSet::new());
        for from in cells {
            let area = self.walker.areas(&[from])?[0];
            assert_eq!(area > 0, self.model.is_open(from));
            if area > 0 && unseen.contains(&from) {
                let connected = self.model.flood(&self.rules, from);
                let members: Vec<_> = connected.keys().copied().collect();
                assert!(self.walker.areas(&members)?.iter().all(|&other| other == area));
                assert!(numbers.insert(area), "two areas share a number");
                members.iter().for_each(|at| _ = unseen.remove(at));
                let to = self.pick(rng);
                assert_eq!(self.walker.is_reachable(from, to)?, connected.contains_key(&to));
            }
        }
        Ok(())
    }
}
