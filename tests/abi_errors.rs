//! Each export refuses a bad argument with the right status and message, and changes nothing.
//!
//! The exports and their parameters are read from the header, so a new one cannot be missed.

#![expect(unsafe_code, reason = "these tests call the C ABI")]

use std::ffi::CStr;
use std::ptr::null_mut;

use bytemuck::{bytes_of, must_cast};
use gridwright::ffi::*;

const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/gridwright.h"));
const UNTOUCHED: i32 = 0x5A5A_5A5A;
/// The cells of the widest result.
const ROOM: usize = 16;

fn at(x: i32, z: i32) -> gw_cell {
    gw_cell { x, y: 0, z }
}

fn area(width: i32, depth: i32) -> gw_box {
    gw_box { position: at(0, 0), size: at(width, depth) }
}

/// Each export that returns a status, with the declarations of its parameters.
fn exports() -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    HEADER.split("\ngw_status ").skip(1).map(|declaration| {
        let (name, rest) = declaration.split_once('(').unwrap();
        (name, rest.split_once(')').unwrap().0.split(',').map(str::trim))
    })
}

/// The exports with a parameter whose declaration contains `text`.
fn taking(text: &str) -> Vec<&'static str> {
    let takers =
        exports().filter_map(|(name, mut all)| all.any(|p| p.contains(text)).then_some(name));
    takers.collect()
}

/// What a call can write to, other than a buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Outputs {
    handle: u64,
    distance: i64,
    length: u32,
    summary: gw_grid_summary,
    result: gw_path_result,
    question: gw_question,
}

/// Arguments that every export accepts, until a test spoils one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Arguments {
    grid: gw_grid,
    navigator: gw_navigator,
    probe: gw_probe,
    /// The name of the parameter to pass as null.
    null: &'static str,
    plane: gw_plane,
    metric: gw_metric,
    property: gw_property,
    values: [i32; 4],
    cells: [gw_cell; 4],
    bounds: gw_box,
    weights: (u32, u32),
    diagonals: gw_diagonals,
    flags: u32,
    /// Replaces the size of each option struct.
    size: Option<u32>,
    cell_limit: u32,
    open: u32,
    capacity: usize,
    buffer: [[i32; 4]; ROOM],
    out: Outputs,
}

impl Arguments {
    /// An open 4 x 4 grid, its navigator, and a probe that has asked a question.
    fn new() -> Self {
        let mut new =
            Self { values: [1; 4], bounds: area(4, 4), capacity: ROOM, ..Self::default() };
        new.cells = [at(1, 1), at(3, 3), at(0, 3), at(2, 0)];
        new.grid.id = new.accepted("gw_grid_create").handle;
        new.accepted("gw_grid_set_box");
        new.navigator.id = new.accepted("gw_navigator_create").handle;
        new.probe.id = new.accepted("gw_probe_create").handle;
        new.accepted("gw_probe_start");
        let buffer = [[UNTOUCHED; 4]; ROOM];
        Self { values: [GW_STATE_BLOCKED; 4], bounds: area(2, 2), buffer, ..new }
    }

    #[rustfmt::skip]
    fn call(&mut self, export: &str) -> gw_status {
        let Self { grid, navigator, probe, null, plane, property, flags, capacity, size, .. } = *self;
        let Self { weights: (straight_weight, diagonal_weight), diagonals, cell_limit, .. } = *self;
        let size = |known: usize| size.unwrap_or(known as u32);
        let rules = gw_movement_rules { size: size(size_of::<gw_movement_rules>()), diagonals, straight_weight, diagonal_weight };
        let path_options = support::client::path_options(flags);
        let probe_options = gw_probe_options { size: size(size_of::<gw_probe_options>()), flags, plane, cell_limit };
        macro_rules! pointer {
            ($name:literal, $place:expr) => { if null == $name { null_mut() } else { (&raw mut $place).cast() } };
        }
        let (start, goal) = (pointer!("start", self.cells[0]), pointer!("goal", self.cells[1]));
        let (cells, points) = (pointer!("cells", self.cells), pointer!("points", self.cells));
        let (bounds, values) = (pointer!("bounds", self.bounds), pointer!("values", self.values));
        let (route, result) = (pointer!("cells", self.buffer), pointer!("result", self.out.result));
        let question = pointer!("question", self.out.question);
        // SAFETY: each pointer is null, or points to as many items as the call is told.
        unsafe {
            match export {
                "gw_yaws" => gw_yaws(plane, points, 4, pointer!("yaws", self.buffer), capacity),
                "gw_rotations" => gw_rotations(plane, points, 4, pointer!("rotations", self.buffer), capacity),
                "gw_distance" => gw_distance(plane, self.metric, straight_weight, diagonal_weight,
                    pointer!("from", self.cells[0]), pointer!("to", self.cells[1]), pointer!("distance", self.out.distance)),
                "gw_grid_create" => gw_grid_create(plane, pointer!("grid", self.out.handle)),
                "gw_grid_destroy" => gw_grid_destroy(grid),
                "gw_grid_set_cells" => gw_grid_set_cells(grid, cells, 4, property, self.values[3]),
                "gw_grid_set_box" => gw_grid_set_box(grid, bounds, property, self.values[3]),
                "gw_grid_load_cells" => gw_grid_load_cells(grid, cells, 4, property, values),
                "gw_grid_load_box" => gw_grid_load_box(grid, bounds, property, values, 4),
                "gw_grid_read_cells" => gw_grid_read_cells(grid, cells, 4, property, pointer!("values", self.buffer)),
                "gw_grid_read_box" => gw_grid_read_box(grid, bounds, property, pointer!("values", self.buffer), 4),
                "gw_grid_summarize" => gw_grid_summarize(grid, pointer!("summary", self.out.summary)),
                "gw_navigator_create" => gw_navigator_create(grid, &rules, pointer!("navigator", self.out.handle)),
                "gw_navigator_destroy" => gw_navigator_destroy(navigator),
                "gw_navigator_find_path" => gw_navigator_find_path(navigator, start, goal, &path_options, route, capacity, result),
                "gw_navigator_neighbours" => gw_navigator_neighbours(navigator, pointer!("cell", self.cells[0]), route, capacity, pointer!("length", self.out.length)),
                "gw_open_ground_route" => gw_open_ground_route(start, goal, &probe_options, route, capacity, result),
                "gw_probe_create" => gw_probe_create(pointer!("probe", self.out.handle)),
                "gw_probe_destroy" => gw_probe_destroy(probe),
                "gw_probe_start" => gw_probe_start(probe, start, goal, &probe_options, question),
                "gw_probe_answer" => gw_probe_answer(probe, self.open, question),
                "gw_probe_route" => gw_probe_route(probe, route, capacity, result),
                "gw_result_take" => gw_result_take(pointer!("buffer", self.buffer), capacity),
                _ => panic!("add {export} to Arguments::call"),
            }
        }
    }

    fn accepted(&mut self, export: &str) -> Outputs {
        assert_eq!(self.call(export), GW_OK, "{export}: {}", last_error());
        self.out
    }

    fn finish_probe(&mut self) {
        while self.out.question.count > 0 {
            self.open = self.out.question.count;
            self.accepted("gw_probe_answer");
        }
    }

    /// All that the three objects can be asked. It uses up the probe's request.
    fn observe(mut self) -> Self {
        self.finish_probe();
        for export in ["gw_probe_route", "gw_navigator_find_path", "gw_grid_summarize"] {
            self.accepted(export);
        }
        self.destroy();
        let (grid, navigator, probe, handle) = Default::default();
        Self { grid, navigator, probe, out: Outputs { handle, ..self.out }, ..self }
    }

    fn destroy(mut self) {
        for export in ["gw_grid_destroy", "gw_navigator_destroy", "gw_probe_destroy"] {
            self.accepted(export);
        }
    }
}

fn last_error() -> String {
    // SAFETY: the message is never null, and ends with a zero.
    unsafe { CStr::from_ptr(gw_last_error()) }.to_str().unwrap().to_owned()
}

#[track_caller]
fn assert_fails(mut arguments: Arguments, export: &str, status: gw_status, words: &str) {
    let before = arguments;
    assert_eq!(arguments.call(export), status, "{export}, expecting {words:?}: {}", last_error());
    assert!(last_error().contains(words), "{export} says {:?}, not {words:?}", last_error());
    assert_eq!(arguments, before, "{export} wrote an output");
}

#[track_caller]
fn assert_refused(
    exports: &[&str],
    status: gw_status,
    words: &str,
    spoil: impl Fn(&mut Arguments),
) {
    assert!(!exports.is_empty(), "no export to refuse with {words:?}");
    for export in exports {
        let good = Arguments::new();
        let mut bad = good;
        spoil(&mut bad);
        assert_fails(bad, export, status, words);
        assert_eq!(good.observe(), Arguments::new().observe(), "{export} changed an object");
    }
}

#[track_caller]
fn assert_invalid(exports: &[&str], words: &str, spoil: impl Fn(&mut Arguments)) {
    assert_refused(exports, GW_ERROR_INVALID_ARGUMENT, words, spoil);
}

#[test]
fn null_pointers() {
    for (export, parameters) in exports() {
        let pointers = parameters.filter_map(|parameter| Some(parameter.split_once('*')?.1));
        for name in pointers.filter(|name| !["options", "rules"].contains(name)) {
            let words = format!("`{name}` is null");
            assert_refused(&[export], GW_ERROR_NULL_POINTER, &words, |bad| bad.null = name);
        }
    }
}

#[test]
fn null_dead_forged_and_wrong_kind_handles() {
    let (dead, live) = (Arguments::new(), Arguments::new());
    dead.destroy();
    let ids = |of: Arguments| [of.grid.id, of.navigator.id, of.probe.id];
    for (place, kind) in ["grid", "navigator", "probe"].into_iter().enumerate() {
        let (exports, words) = (taking(&format!("gw_{kind} {kind}")), format!("the {kind} handle"));
        let (own, others) = (ids(live)[place], [1, 2].map(|n| ids(live)[(place + n) % 3]));
        let forged = [0, 1, u64::MAX, own ^ (1 << 31), own ^ (1 << 32), own ^ (1 << 63)];
        for id in forged.into_iter().chain(others).chain([ids(dead)[place]]) {
            assert_refused(&exports, GW_ERROR_INVALID_HANDLE, &words, |bad| {
                (bad.grid, bad.navigator, bad.probe) =
                    (must_cast(id), must_cast(id), must_cast(id));
            });
        }
    }
    live.destroy();
}

#[test]
fn a_navigator_whose_grid_is_gone() {
    let mut arguments = Arguments::new();
    arguments.accepted("gw_grid_destroy");
    for export in ["gw_navigator_find_path", "gw_navigator_neighbours"] {
        assert_fails(arguments, export, GW_ERROR_INVALID_HANDLE, "has been destroyed");
    }
    arguments.accepted("gw_navigator_destroy");
    arguments.accepted("gw_probe_destroy");
}

#[test]
fn every_short_buffer_keeps_its_result_for_one_take() {
    let mut good = Arguments::new();
    good.finish_probe();
    for export in taking("capacity") {
        let (needed, item_size) = match export {
            "gw_yaws" => (3, size_of::<i32>()),
            "gw_rotations" => (3, size_of::<gw_quaternion>()),
            "gw_navigator_neighbours" => (4, size_of::<gw_cell>()),
            _ => (5, size_of::<gw_cell>()),
        };
        let (mut exact, size) = (Arguments { capacity: needed, ..good }, needed * item_size);
        exact.accepted(export);
        assert_eq!(bytes_of(&exact.buffer)[size..], bytes_of(&good.buffer)[size..], "{export}");
        for capacity in 0..needed {
            let mut short = Arguments { capacity, ..good };
            assert_eq!(short.call(export), GW_ERROR_BUFFER_TOO_SMALL, "{export}");
            assert!(last_error().contains(&format!("holds {capacity} and {needed} are needed")));
            assert_eq!((short.out, short.buffer), (exact.out, good.buffer), "{export}");

            short.capacity = size - 1;
            assert_fails(
                short,
                "gw_result_take",
                GW_ERROR_BUFFER_TOO_SMALL,
                &format!("{size} are"),
            );
            short.capacity = size;
            short.accepted("gw_result_take");
            assert_eq!(short.buffer, exact.buffer, "{export}");
            assert_fails(
                short,
                "gw_result_take",
                GW_ERROR_INVALID_ARGUMENT,
                "no result is waiting",
            );
        }
    }
    good.destroy();
}

#[test]
fn unknown_options_and_flags() {
    let planes = [taking("gw_plane"), taking("gw_probe_options")].concat();
    assert_invalid(&planes, "plane is 2", |bad| bad.plane = 2);
    assert_invalid(&taking("gw_metric"), "metric is 4", |bad| bad.metric = 4);
    assert_invalid(&taking("gw_property"), "property is 99", |bad| bad.property = 99);
    assert_invalid(&taking("*rules"), "diagonal rule is 4", |bad| bad.diagonals = 4);
    assert_invalid(&taking("*options"), "bits 0x80000000", |bad| bad.flags = 1 | 1 << 31);
    assert_invalid(&taking("gw_probe_options"), "limit", |bad| bad.cell_limit = GW_MAX_CELLS + 1);
    assert_invalid(&["gw_probe_answer"], "open cells", |bad| bad.open = bad.out.question.count + 1);
}

#[test]
fn bad_struct_sizes() {
    let exports = [taking("*options"), taking("*rules")].concat();
    for size in [0, 3, 6, 1000, u32::MAX] {
        assert_invalid(&exports, &format!("size as {size};"), |bad| bad.size = Some(size));
    }
}

#[test]
fn senseless_weights() {
    let exports = [taking("*rules"), taking("straight_weight")].concat();
    for weights in [(65_536, 0), (u32::MAX, u32::MAX)] {
        assert_invalid(&exports, "the straight step weight", |bad| bad.weights = weights);
    }
    for weights in [(10, 9), (10, 21), (0, 21), (65_535, 65_536)] {
        assert_invalid(&exports, "the diagonal step weight", |bad| bad.weights = weights);
    }
}

#[test]
fn bad_values_cells_and_boxes() {
    let edits =
        [taking("const int32_t *values"), vec!["gw_grid_set_cells", "gw_grid_set_box"]].concat();
    assert_invalid(&edits, "state is 3", |bad| bad.values[3] = 3);
    assert_invalid(&edits, "cost is 0", |bad| {
        (bad.property, bad.values[3]) = (GW_PROPERTY_COST, 0)
    });
    assert_invalid(
        &["gw_grid_set_cells", "gw_grid_load_cells"],
        "(9, 0, 9) is not registered",
        |bad| {
            (bad.property, bad.cells[3]) = (GW_PROPERTY_ZONE, at(9, 9));
        },
    );
    assert_invalid(&taking("gw_box"), "box is -2", |bad| bad.bounds = area(2, -2));
    assert_invalid(&taking("gw_box"), "box is 2", |bad| bad.bounds.position.x = i32::MAX);
    let whole_boxes = ["gw_grid_load_box", "gw_grid_read_box"];
    assert_invalid(&whole_boxes, "4 values for 6 cells", |bad| bad.bounds = area(2, 3));
}

#[test]
fn spans_past_the_limits() {
    let words = format!("{GW_MAX_SIDE} on a side and {GW_MAX_CELLS} in all");
    for far in [at(32_768, 0), at(0, -32_765), at(8192, 8191), at(i32::MIN, i32::MAX - 1)] {
        let edits =
            ["gw_grid_set_cells", "gw_grid_load_cells", "gw_grid_set_box", "gw_grid_load_box"];
        assert_refused(&edits, GW_ERROR_TOO_LARGE, &words, |bad| {
            (bad.cells[3], bad.bounds.position) = (far, far);
        });
    }
}
