//! Each export refuses a bad argument with the right status and message, and changes nothing.
//!
//! The exports and their parameters are read from the header, so a new one cannot be missed.

#![expect(unsafe_code, reason = "these tests call the C ABI")]

mod arguments;

use arguments::{Arguments, HANDLES, area, at, exports, last_error, taking};
use bytemuck::bytes_of;
use gridwright::ffi::*;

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
        for name in pointers.filter(|name| !["options", "rules", "here"].contains(name)) {
            let words = format!("`{name}` is null");
            assert_refused(&[export], GW_ERROR_NULL_POINTER, &words, |bad| bad.null = name);
        }
    }
    let exports = [taking("gw_path_options"), taking("gw_range_options")].concat();
    for name in ["occupied", "allies", "controlled"] {
        let words = format!("`{name}` is null");
        assert_refused(&exports, GW_ERROR_NULL_POINTER, &words, |bad| bad.null = name);
    }
}

#[test]
fn null_dead_forged_and_wrong_kind_handles() {
    let (mut dead, mut live) = (Arguments::new(), Arguments::new());
    dead.destroy();
    for (place, parameter) in HANDLES.into_iter().enumerate() {
        let (exports, own) = (taking(parameter), *live.id(place));
        let words = format!("{} handle", parameter.split_once(' ').unwrap().1);
        let others =
            (0..HANDLES.len()).filter(|&other| other != place).map(|other| *live.id(other));
        let forged = [0, 1, u64::MAX, own ^ (1 << 31), own ^ (1 << 32), own ^ (1 << 63)];
        for id in forged.into_iter().chain(others).chain([*dead.id(place)]) {
            assert_refused(&exports, GW_ERROR_INVALID_HANDLE, &words, |bad| *bad.id(place) = id);
        }
    }
    live.destroy();
}

#[test]
fn a_navigator_whose_grid_is_gone() {
    let mut arguments = Arguments::new();
    arguments.accepted("gw_grid_destroy");
    let slices = vec!["gw_search_advance", "gw_field_build_advance"];
    let queries = [taking("gw_navigator navigator"), slices].concat();
    for export in queries.into_iter().filter(|&export| export != "gw_navigator_destroy") {
        assert_fails(arguments, export, GW_ERROR_INVALID_HANDLE, "has been destroyed");
    }
    arguments.accepted("gw_range_path");
    arguments.grid.id = arguments.accepted("gw_grid_create_from_snapshot").handle;
    arguments.destroy();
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
            "gw_spatial_find" => (5, size_of::<i32>()),
            "gw_grid_objects_at" | "gw_grid_objects_in" | "gw_grid_object_ids" => {
                (5, size_of::<i32>())
            }
            "gw_grid_walls_in" => (2, size_of::<gw_placed_wall>()),
            "gw_grid_save" | "gw_grid_save_box" => {
                let mut roomy = Arguments { capacity: size_of_val(&good.buffer), ..good };
                (roomy.accepted(export).length as usize, 1)
            }
            "gw_grid_read_placements" => (150, size_of::<i32>()),
            "gw_grid_room_cells" => (16, size_of::<gw_cell>()),
            "gw_grid_field_of_view" => (9, size_of::<gw_cell>()),
            "gw_navigator_find_cut_cells" => (2, size_of::<gw_cell>()),
            "gw_range_path" => (1, size_of::<gw_cell>()),
            "gw_grid_check_wall_run" | "gw_grid_set_wall_run" => (4, size_of::<gw_wall_piece>()),
            "gw_navigator_smooth_path" | "gw_navigator_smooth_path_from" => {
                (1, size_of::<gw_cell>())
            }
            "gw_select" => (9, size_of::<gw_cell>()),
            "gw_grid_flood_fill" => (16, size_of::<gw_cell>()),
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
    let planes =
        [taking("gw_plane plane"), taking("gw_cell_layout"), taking("gw_probe_options")].concat();
    assert_invalid(&planes, "plane is 2", |bad| bad.plane = 2);
    assert_invalid(&taking("gw_metric"), "metric is 4", |bad| bad.metric = 4);
    assert_invalid(&taking("gw_wall wall"), "kind of wall is 4", |bad| bad.wall = 4);
    assert_invalid(&taking("gw_property"), "property is 99", |bad| bad.property = 99);
    assert_invalid(&taking("*rules"), "diagonal rule is 4", |bad| bad.diagonals = 4);
    let flagged = [taking("*options"), taking("path_flags")].concat();
    assert_invalid(&flagged, "flags has the unknown bits 0x80000000", |bad| {
        bad.flags = 1 | 1 << 31
    });
    assert_invalid(&taking("gw_probe_options"), "limit", |bad| bad.cell_limit = GW_MAX_CELLS + 1);
    assert_invalid(&["gw_probe_answer"], "open cells", |bad| bad.open = bad.out.question.count + 1);
}

#[test]
fn senseless_limits_and_budgets() {
    let routes = taking("gw_path_options");
    assert_invalid(&routes, "cost is -1", |bad| {
        (bad.flags, bad.max_cost) = (GW_PATH_LIMIT_COST, -1)
    });
    assert_invalid(&routes, "without GW_PATH_LIMIT_COST", |bad| bad.max_cost = 1);
    assert_invalid(&["gw_navigator_find_path", "gw_navigator_find_nearest"], "greedy", |bad| {
        bad.flags = GW_PATH_GREEDY
    });
    let fields = taking("gw_field_options");
    assert_invalid(&fields, "cost is -1", |bad| {
        (bad.flags, bad.max_cost) = (GW_FIELD_LIMIT_COST, -1)
    });
    assert_invalid(&fields, "without GW_FIELD_LIMIT_COST", |bad| bad.max_cost = 1);
    let slices = ["gw_search_advance", "gw_field_build_advance", "gw_navigator_catch_up"];
    assert_invalid(&slices, "budget is 0", |bad| bad.slice = 0);
    assert_invalid(&["gw_threads_set_count"], "is 257", |bad| bad.threads = 257);
    assert_invalid(&taking("int64_t budget"), "budget is -1", |bad| bad.budget = -1);
    let mut ranges = taking("int64_t budget");
    ranges.retain(|export| !routes.contains(export));
    assert_invalid(&ranges, "budget is 30001", |bad| {
        (bad.flags, bad.budget) = (GW_RANGE_BUDGET_IN_STEPS, 30_001)
    });
}

#[test]
fn senseless_reaches() {
    assert_invalid(&taking("gw_measure"), "measure is 3", |bad| bad.reach.1 = 3);
    assert_invalid(&taking("gw_measure"), "radius is -1", |bad| bad.reach.0 = -2);
    let attacks = [taking("gw_reach"), taking("gw_attacker")].concat();
    assert_invalid(&attacks, "measure is 3", |bad| bad.reach.1 = 3);
    assert_invalid(&attacks, "greatest distance is -1", |bad| bad.reach.0 = -1);
    assert_invalid(&attacks, "least distance is 1; it must be from 0 to 0", |bad| bad.least = 1);
    assert_invalid(&attacks, "bits 0x2", |bad| bad.reach_flags = 3);
    let threats = taking("gw_attacker");
    assert_invalid(&threats, "budget is -1", |bad| bad.budget = -1);
    assert_invalid(&threats, "4 values for 6 cells", |bad| bad.bounds = area(2, 3));
    assert_invalid(&threats, "another grid", |bad| bad.grid = Arguments::new().grid);
    assert_refused(&threats, GW_ERROR_INVALID_HANDLE, "navigator handle", |bad| {
        bad.navigator.id = 0
    });
}

#[test]
fn bad_placements() {
    let exports = taking("offset_count");
    assert_invalid(&exports, "yaw of 45", |bad| bad.placement.yaw = 45);
    assert_invalid(&exports, "bits 0x2", |bad| bad.placement.flags = 3);
    assert_invalid(&exports, "no cells", |bad| bad.placement.offset_count = 0);
    for first in [1, u32::MAX] {
        assert_invalid(&exports, "past the end", |bad| bad.placement.first_offset = first);
    }
    let layered = [exports, vec!["gw_grid_object_at", "gw_grid_read_objects"]].concat();
    assert_invalid(&layered, "layer is 16", |bad| bad.placement.layer = GW_OBJECT_LAYERS);
    assert_invalid(&taking("*placements"), "id 4 is already in use", |bad| bad.placement.id = 4);
    assert_invalid(&["gw_grid_place"], "taken by object 2", |bad| bad.placement.layer = 2);
}

#[test]
fn foreign_cut_and_corrupt_saves() {
    let readers = taking("const uint8_t *bytes");
    assert_invalid(&readers, "not a Gridwright save", |bad| bad.saved.1 = 0);
    assert_invalid(&readers, "not a Gridwright save", |bad| bad.saved.0[0][0] = b'P');
    assert_invalid(&readers, "cut short or corrupt", |bad| bad.saved.1 -= 1);
    assert_invalid(&readers, "cut short or corrupt", |bad| bad.saved.0[1][0] ^= 1);
}

#[test]
fn a_snapshot_or_a_save_of_the_other_plane() {
    let good = Arguments::new();
    let mut upright = Arguments { plane: GW_PLANE_XY, ..good };
    upright.grid.id = upright.accepted("gw_grid_create").handle;
    for export in ["gw_grid_restore", "gw_grid_paste"] {
        assert_fails(upright, export, GW_ERROR_INVALID_ARGUMENT, "different planes");
    }
    upright.accepted("gw_grid_destroy");
    good.destroy();
}

#[test]
fn senseless_runs_and_selections() {
    let runs = taking("gw_run_options");
    assert_invalid(&runs, "style of run is 3", |bad| bad.run_style = 3);
    assert_invalid(&runs, "along an axis is 32769", |bad| bad.cells[1] = at(1, 32_770));
    let cornered = [runs, taking("*corners")].concat();
    assert_invalid(&cornered, "coordinate is -2147483648", |bad| bad.cells[1].z = i32::MIN);
    assert_invalid(&taking("gw_joining"), "bits 0x20", |bad| bad.joining = 33);
    assert_invalid(&["gw_select", "gw_grid_flood_fill"], "step is 0", |bad| bad.step = Some(0));
    assert_invalid(&["gw_select"], "shape of drag is 3", |bad| bad.drag = 3);
    for ends in [[at(0, 0), at(8192, 8191)], [at(i32::MIN, i32::MIN), at(i32::MAX, i32::MAX)]] {
        assert_invalid(&["gw_select"], "selected cells", |bad| {
            bad.cells[..2].copy_from_slice(&ends)
        });
    }
}

#[test]
fn bad_struct_sizes() {
    let exports = [taking("*options"), taking("*rules")].concat();
    for size in [0, 3, 6, 1000, u32::MAX] {
        assert_invalid(&exports, &format!("size as {size};"), |bad| bad.size = Some(size));
    }
}

#[test]
fn a_message_is_whole_and_keeps_nothing_of_a_longer_one() {
    let good = Arguments::new();
    Arguments { size: Some(3), ..good }.call("gw_navigator_create");
    let known = size_of::<gw_movement_rules>();
    let advice = format!("set it to the struct's sizeof, {known} here");
    assert_eq!(last_error(), format!("`rules` gives its size as 3; {advice}"));
    Arguments { null: "cell", ..good }.call("gw_navigator_neighbours");
    assert_eq!(last_error(), "`cell` is null; it must point to memory");
    good.destroy();
}

#[test]
fn a_buffer_that_is_longer_than_memory() {
    assert_invalid(&["gw_yaws"], "`yaws` is misaligned or impossibly long", |bad| {
        bad.capacity = isize::MAX as usize / size_of::<i32>() + 1
    });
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
    assert_invalid(&["gw_grid_set_walls", "gw_grid_read_walls"], "not side by side", |bad| {
        bad.cells[0] = at(0, 0)
    });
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
    assert_invalid(&taking("gw_box"), "XZ plane", |bad| {
        bad.bounds.size = gw_cell { x: 20, y: 20, z: 0 }
    });
    assert_invalid(&taking("gw_box"), "box is 2", |bad| bad.bounds.position.x = i32::MAX);
    let whole_boxes = ["gw_grid_load_box", "gw_grid_read_box"];
    assert_invalid(&whole_boxes, "4 values for 6 cells", |bad| bad.bounds = area(2, 3));
}

#[test]
fn boxes_past_the_limits() {
    let words = format!("{GW_MAX_CELLS} cells, in {GW_MAX_CHUNKS} chunks");
    for (width, depth) in [(8193, 8192), (1, 1 << 23), (i32::MAX, i32::MAX)] {
        assert_refused(&["gw_grid_set_box"], GW_ERROR_TOO_LARGE, &words, |bad| {
            bad.bounds = area(width, depth)
        });
    }
}
