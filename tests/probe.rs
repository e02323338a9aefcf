//! The probe, against the `pathfinding` crate and on endless ground.

use std::collections::HashSet;

use gridwright::{AxisOrder, Cell, Outcome, Plane, Probe, ProbeOptions};
use pathfinding::prelude::dijkstra;

type Spot = (i32, i32);

/// Where cells lie on the axis off the plane.
const LEVEL: i32 = 7;

fn cell(plane: Plane, (x, y): Spot) -> Cell {
    if plane == Plane::Xz { Cell::new(x, LEVEL, y) } else { Cell::new(x, y, LEVEL) }
}

fn spot(plane: Plane, at: Cell) -> Spot {
    let spot = (at.x, if plane == Plane::Xz { at.z } else { at.y });
    assert_eq!(cell(plane, spot), at, "a cell left the start's level");
    spot
}

fn steps_from((x, y): Spot, diagonals: bool) -> impl Iterator<Item = (Spot, u64)> {
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    steps.into_iter().take(if diagonals { 8 } else { 4 }).filter_map(move |(dx, dy)| {
        Some(((x.checked_add(dx)?, y.checked_add(dy)?), if dx * dy == 0 { 10 } else { 14 }))
    })
}

/// Runs a request, checking each question and each step of the route.
fn search(
    probe: &mut Probe,
    [start, goal]: [Spot; 2],
    options: ProbeOptions,
    is_open: impl Fn(Spot) -> bool,
) -> (Outcome, u64) {
    let ProbeOptions { plane, diagonals, .. } = options;
    let mut asked = HashSet::new();
    let mut next = probe.start(cell(plane, start), cell(plane, goal), options).unwrap();
    while let Some(question) = next {
        let (first, step) = (question.first, question.step);
        let run = (0..question.count as i32)
            .map(|n| Cell::new(first.x + n * step.x, first.y + n * step.y, first.z + n * step.z));
        let open = run.map(|at| spot(plane, at)).take_while(|&at| {
            assert!(asked.insert(at), "asked about {at:?} twice");
            assert!(at != start || at == goal, "asked about the start");
            let is_known_open = |(by, _)| by == start || (asked.contains(&by) && is_open(by));
            assert!(at == goal || steps_from(at, diagonals).any(is_known_open), "{at:?} is astray");
            is_open(at)
        });
        next = probe.answer(open.count() as u32).unwrap();
    }

    let (outcome, cost) = (probe.route().outcome(), probe.route().cost());
    let route: Vec<Spot> = probe.route().to_vec().into_iter().map(|at| spot(plane, at)).collect();
    if outcome == Outcome::Found {
        assert_eq!((route.first(), route.last()), (Some(&start), Some(&goal)));
        let step_costs = route.array_windows().map(|&[from, to]| {
            assert!(asked.contains(&to) && is_open(to), "{to:?} is not known to be open");
            steps_from(from, diagonals).find(|step| step.0 == to).expect("a legal step").1
        });
        assert_eq!(step_costs.sum::<u64>(), cost);
    } else {
        assert_eq!((route.len(), cost), (0, 0));
    }
    (outcome, cost)
}

fn search_afresh(ends: [Spot; 2], is_open: impl Fn(Spot) -> bool) -> (Outcome, u64) {
    let options = ProbeOptions { cell_limit: 20_000, ..ProbeOptions::default() };
    search(&mut Probe::new().unwrap(), ends, options, is_open)
}

#[test]
fn costs_are_cheapest_on_random_ground() {
    let mut probe = Probe::new().unwrap();
    for seed in 0..3000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (reach, holes) = (random.i32(1..20), random.f64() * 0.6);
        let square = (-reach..reach).flat_map(|x| (-reach..reach).map(move |y| (x, y)));
        let open: HashSet<Spot> = square.filter(|_| random.f64() >= holes).collect();
        let [start, goal] =
            [(); 2].map(|()| (random.i32(-reach..reach), random.i32(-reach..reach)));
        let options = ProbeOptions {
            plane: if random.bool() { Plane::Xz } else { Plane::Xy },
            order: if random.bool() { AxisOrder::XFirst } else { AxisOrder::ZFirst },
            diagonals: random.bool(),
            ..ProbeOptions::default()
        };
        let steps =
            |&at: &Spot| steps_from(at, options.diagonals).filter(|to| open.contains(&to.0));
        let expected = dijkstra(&start, steps, |at| *at == goal && open.contains(at))
            .map_or((Outcome::Unreachable, 0), |(_, cost)| (Outcome::Found, cost));
        let found = search(&mut probe, [start, goal], options, |at| open.contains(&at));
        assert_eq!(found, expected, "seed {seed}");
    }
}

#[test]
fn an_enclosed_end_on_endless_ground_is_unreachable() {
    let outside_ring = |(x, y): Spot| x.abs().max(y.abs()) != 5;
    assert_eq!(search_afresh([(0, 0), (90, 40)], outside_ring).0, Outcome::Unreachable);
    assert_eq!(search_afresh([(90, 40), (0, 0)], outside_ring).0, Outcome::Unreachable);
}

#[test]
fn an_endless_wall_reaches_the_limit_unless_it_has_a_gap() {
    assert_eq!(search_afresh([(-3, 0), (3, 0)], |(x, _)| x != 0).0, Outcome::LimitReached);
    assert_eq!(search_afresh([(-3, 0), (3, 0)], |(x, y)| x != 0 || y == 20), (Outcome::Found, 460));
}

#[test]
fn a_far_goal_cannot_outrun_the_limit() {
    let ends = [(i32::MIN, i32::MIN), (i32::MAX, i32::MAX)];
    assert_eq!(search_afresh(ends, |_| true).0, Outcome::LimitReached);
}

#[test]
fn routes_do_not_wrap_at_the_ends_of_the_plane() {
    for (edge, inward) in [(i32::MAX, -1), (i32::MIN, 1)] {
        let ends = [(edge, edge), (edge, edge + 2 * inward)];
        assert_eq!(search_afresh(ends, |at| at != (edge, edge + inward)), (Outcome::Found, 40));
    }
}

#[test]
fn a_new_request_drops_an_unfinished_one() {
    let (mut probe, options) = (Probe::new().unwrap(), ProbeOptions::default());
    probe.start(Cell::new(0, 0, 0), Cell::new(9, 0, 9), options).unwrap();
    probe.answer(0).unwrap();
    assert_eq!(search(&mut probe, [(0, 0), (9, 0)], options, |_| true), (Outcome::Found, 90));
}
