//! The other ways to ask for a route, and the calls that take a stored one.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;

use super::Request;
use crate::Xy;
use crate::client::c_cells;
use crate::concurrent::{Batch, Sliced};
use crate::scene::Scene;

impl Request {
    /// Checks that slices and a batch give what one call does, under any limit on cells and in any
    /// form, and tells whether that took several slices.
    pub fn assert_same_every_way(&self, scene: &mut Scene, rng: &mut Rng) -> Result<bool> {
        let limit = [0, 0, rng.u32(1..30), rng.u32(1..900)][rng.usize(0..4)];
        let (result, goal) = self.run(scene, limit)?;
        self.assert_legal(scene, &result);
        assert!(limit == 0 || result.expanded <= limit.into(), "{self:?}");

        let form = rng.u32(..) & (GW_PATH_CORNERS_ONLY | GW_PATH_OMIT_START);
        let cells = in_form(&scene.walker.cells(), form);
        let shaped = Self { flags: self.flags | form, ..self.clone() };
        let (options, result) =
            (shaped.options(limit), gw_path_result { length: cells.len() as u32, ..result });
        let mut batch = Batch::default();
        let reached = batch.run_nearest(&scene.walker, &[self.from; 2], &self.goals, &options)?;
        assert_eq!((batch.results, reached), (vec![result; 2], vec![goal; 2]), "{shaped:?}");
        assert_eq!(batch.cells, c_cells(&cells).repeat(2), "{shaped:?}");

        let search = Sliced::to_nearest(&scene.walker, self.from, &self.goals, &options)?;
        let (budget, mut spent) = ([1, 7, 300][rng.usize(0..3)], 0);
        for slice in 0.. {
            let (found, progress) = search.advance(&mut scene.walker, budget)?;
            assert!(found.expanded <= spent + i64::from(budget), "{shaped:?}");
            if progress.done == 1 {
                assert_eq!(
                    (found, search.goal()?, scene.walker.cells()),
                    (result, goal, cells),
                    "{shaped:?}"
                );
                return Ok(slice > 0);
            }
            assert_eq!((found.outcome, found.length), (GW_OUTCOME_LIMIT_REACHED, 0));
            spent = found.expanded;
        }
        unreachable!("the loop has no end")
    }

    /// Checks what is said of the whole route `cells` in any form, with the unit anywhere along it,
    /// and tells whether it could be walked.
    pub fn assert_stored(&self, scene: &Scene, cells: &[Xy], rng: &mut Rng) -> Result<bool> {
        let form = rng.u32(..) & (GW_PATH_CORNERS_ONLY | GW_PATH_OMIT_START);
        let (stored, passed) = (in_form(cells, form), rng.usize(..cells.len()) * rng.usize(0..2));
        let (rest, here) = (&cells[passed..], cells[passed]);
        let Some(&last) = stored.last() else { return Ok(true) };
        // Without its start, a route does not tell that the unit is on its first run.
        let is_on_route = form & GW_PATH_OMIT_START == 0 || cells[..=passed].contains(&stored[0]);
        let walker =
            Self { from: here, goals: vec![last], flags: self.flags | form, ..self.clone() };
        let told = (passed > 0 || form & GW_PATH_OMIT_START != 0 || rng.bool()).then_some(here);
        let options = walker.options(0);

        let may_begin = scene.model.is_open(here) || !walker.steps(scene, here).is_empty();
        let cost_to = |step: usize| {
            let (cost, _) = walker.walk(scene, &rest[..=step]).filter(|_| may_begin)?;
            self.max_cost.is_none_or(|limit| cost <= limit).then_some(cost)
        };
        let costs: Vec<_> = (0..rest.len()).map_while(cost_to).collect();
        let may_stop = |step: usize| step == 0 || walker.may_end_on(scene, rest[step]);
        let place_of =
            |step: usize| stored.iter().position(|at| rest[step..].contains(at)).unwrap();
        let failure = match costs.len() {
            reached if reached < rest.len() => Some(place_of(reached)),
            reached => (!may_stop(reached - 1)).then_some(stored.len() - 1),
        };
        let paid = (0..costs.len())
            .rfind(|&step| stored[..failure.unwrap_or(stored.len())].contains(&rest[step]));
        let expected = gw_path_check {
            first_failure: failure.map_or(-1, |place| place as i64),
            cost: paid.map_or(0, |step| costs[step]),
        };
        assert_eq!(
            scene.walker.check_path_from(told, &stored, &options)?,
            expected,
            "{walker:?} {stored:?}"
        );

        let budget = rng.i64(0..=costs.last().unwrap_or(&0) + 20);
        let steps = usize::from(!is_on_route)..costs.len();
        let stop = steps.into_iter().rfind(|&step| costs[step] <= budget && may_stop(step));
        let trim = scene.walker.trim_path_from(told, &stored, budget, &options)?;
        assert_eq!(
            (trim.length > 0).then(|| (
                trim.length as usize - 1,
                (trim.end.x, trim.end.z),
                trim.cost
            )),
            stop.map(|step| (place_of(step), rest[step], costs[step])),
            "{walker:?} {stored:?} for {budget}"
        );

        let mut waypoints = Vec::new();
        let smoothed = scene.walker.smooth_from(told, &c_cells(&stored), &options, &mut waypoints);
        assert_eq!(smoothed.is_ok(), failure.is_none(), "{walker:?} {stored:?}");
        if smoothed.is_ok() {
            let mut left = rest[usize::from(form & GW_PATH_OMIT_START != 0)..].iter();
            assert!(form & GW_PATH_OMIT_START != 0 || (waypoints[0].x, waypoints[0].z) == here);
            assert!(waypoints.iter().all(|kept| left.any(|&at| at == (kept.x, kept.z))));
            assert_eq!(left.next(), None, "{walker:?} {stored:?}");
        }
        Ok(failure.is_none())
    }
}

/// What the flags `form` leave of a whole route.
fn in_form(cells: &[Xy], form: u32) -> Vec<Xy> {
    let step = |place: usize| {
        cells.get(place + 1).map(|next| (next.0 - cells[place].0, next.1 - cells[place].1))
    };
    let is_kept = |&place: &usize| match place {
        0 => form & GW_PATH_OMIT_START == 0,
        _ => form & GW_PATH_CORNERS_ONLY == 0 || step(place - 1) != step(place),
    };
    (0..cells.len()).filter(is_kept).map(|place| cells[place]).collect()
}
