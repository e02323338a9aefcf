//! Yaws, rotations and distances, against tables and formulas of their own.

use gridwright::{Cell, Metric, Plane, StepWeights};

const ORIGIN: Cell = Cell::new(0, 0, 0);

fn steps() -> impl Iterator<Item = Cell> {
    let range = || -12..=12;
    range().flat_map(move |x| range().flat_map(move |y| range().map(move |z| Cell::new(x, y, z))))
}

fn random_cell(random: &mut fastrand::Rng) -> Cell {
    let shift = random.u32(..32);
    Cell::new(random.i32(..) >> shift, random.i32(..) >> shift, random.i32(..) >> shift)
}

fn difference(from: Cell, to: Cell) -> [i128; 3] {
    [(from.x, to.x), (from.y, to.y), (from.z, to.z)].map(|(a, b)| i128::from(b) - i128::from(a))
}

#[test]
fn yaws_of_the_eight_directions_and_of_no_step() {
    let steps = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (0, 0)];
    let on_xz = steps.map(|(x, z)| Plane::Xz.yaw(ORIGIN, Cell::new(x, 0, z)));
    let on_xy = steps.map(|(x, y)| Plane::Xy.yaw(ORIGIN, Cell::new(x, y, 0)));
    assert_eq!(on_xz, [0, -45, -90, -135, 180, 135, 90, 45, 0]);
    assert_eq!(on_xy, [0, 45, 90, 135, 180, -135, -90, -45, 0]);
}

#[test]
fn a_step_off_the_plane_gives_its_full_angle() {
    let steps = [Cell::new(0, 1, 0), Cell::new(2, 1, 0), Cell::new(1, 1, 1)];
    assert_eq!(steps.map(|step| Plane::Xz.yaw(ORIGIN, step)), [90, 27, -55]);
}

#[test]
fn yaws_equal_the_rounded_arctangent() {
    let mut random = fastrand::Rng::with_seed(1);
    let far = (0..20_000).map(|_| (random_cell(&mut random), random_cell(&mut random)));
    for (from, to) in steps().map(|step| (ORIGIN, step)).chain(far) {
        let [x, y, z] = difference(from, to).map(|part| part as f64);
        let angle = y.hypot(z).atan2(x).to_degrees().round_ties_even() as i32;
        assert_eq!(Plane::Xz.yaw(from, to), if z > 0.0 { -angle } else { angle }, "{from} {to}");
        assert_eq!(Plane::Xy.yaw(from, to), if y < 0.0 { -angle } else { angle }, "{from} {to}");
    }
}

#[test]
fn a_rotation_turns_by_the_yaw_about_the_axis_off_the_plane() {
    for step in steps() {
        for (plane, axis) in [(Plane::Xz, 1), (Plane::Xy, 2)] {
            let mut expected = [0.0; 4];
            (expected[axis], expected[3]) =
                (f64::from(plane.yaw(ORIGIN, step)) / 2.0).to_radians().sin_cos();
            for (part, expected) in
                plane.rotation(ORIGIN, step).to_array().into_iter().zip(expected)
            {
                assert!((f64::from(part) - expected).abs() < 1e-7, "{plane:?} {step}");
            }
        }
    }
}

#[test]
fn distances_equal_their_formulas_over_the_whole_range() {
    let mut random = fastrand::Rng::with_seed(2);
    let [least, most] = [i32::MIN, i32::MAX].map(|end| Cell::new(end, end, end));
    let pairs = (0..20_000).map(|_| (random_cell(&mut random), random_cell(&mut random)));
    for (from, to) in pairs.chain([(least, most), (most, most)]) {
        let [x, y, z] = difference(from, to).map(i128::abs);
        for (plane, other) in [(Plane::Xz, z), (Plane::Xy, y)] {
            let measure = |metric: Metric| i128::from(metric.distance(plane, from, to));
            assert_eq!(measure(Metric::Manhattan), x + other);
            assert_eq!(measure(Metric::Chebyshev), x.max(other));
            assert_eq!(measure(Metric::Squared), (x * x + other * other).min(i64::MAX.into()));
            for (straight, diagonal) in [(10, 14), (1, 1), (1, 2), (408, 577), (65_535, 65_535)] {
                let cost =
                    i128::from(diagonal) * x.min(other) + i128::from(straight) * (x - other).abs();
                let weights = StepWeights::new(straight, diagonal).unwrap();
                assert_eq!(measure(Metric::Octile(weights)), cost);
            }
        }
    }
}
