//! One set of arguments that can call any export by name.

use std::ffi::CStr;
use std::ptr::null_mut;

use gridwright::ffi::*;

const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/gridwright.h"));
/// How the header declares a parameter of each kind of handle.
pub const HANDLES: [&str; 9] = [
    "gw_field field",
    "gw_field_build build",
    "gw_grid grid",
    "gw_navigator navigator",
    "gw_probe probe",
    "gw_range range",
    "gw_search search",
    "gw_snapshot snapshot",
    "gw_spatial index",
];
const UNTOUCHED: i32 = 0x5A5A_5A5A;
/// The cells of the widest result.
const ROOM: usize = 16;

pub fn at(x: i32, z: i32) -> gw_cell {
    gw_cell { x, y: 0, z }
}

pub fn area(width: i32, depth: i32) -> gw_box {
    gw_box { position: at(0, 0), size: at(width, depth) }
}

/// Each export that returns a status, with the declarations of its parameters.
pub fn exports() -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    HEADER.split("\ngw_status ").skip(1).map(|declaration| {
        let (name, rest) = declaration.split_once('(').unwrap();
        (name, rest.split_once(')').unwrap().0.split(',').map(str::trim))
    })
}

/// The exports with a parameter whose declaration contains `text`.
pub fn taking(text: &str) -> Vec<&'static str> {
    let takers =
        exports().filter_map(|(name, mut all)| all.any(|p| p.contains(text)).then_some(name));
    takers.collect()
}

/// What a call can write to, other than a buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outputs {
    pub handle: u64,
    distance: i64,
    pub length: u32,
    summary: gw_grid_summary,
    result: gw_path_result,
    pub question: gw_question,
    goal: i64,
    answer: u32,
    nearest: gw_cell,
    check: gw_path_check,
    trim: gw_path_trim,
    room: gw_room,
    cuts: gw_cut_result,
    range: gw_range_result,
    run: gw_run_result,
    costs: [i64; 4],
    placement: gw_placement,
    placement_check: gw_placement_check,
    batch_length: u64,
    progress: gw_search_progress,
}

/// Arguments that every export accepts, until a test spoils one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arguments {
    pub grid: gw_grid,
    pub navigator: gw_navigator,
    pub probe: gw_probe,
    pub range: gw_range,
    pub field: gw_field,
    pub index: gw_spatial,
    pub search: gw_search,
    pub build: gw_field_build,
    pub snapshot: gw_snapshot,
    /// Room for a save, and how much of it is used.
    pub saved: ([[u8; 32]; 8], usize),
    /// The name of the parameter to pass as null.
    pub null: &'static str,
    pub plane: gw_plane,
    pub metric: gw_metric,
    pub wall: gw_wall,
    pub run_style: gw_run_style,
    pub drag: gw_drag,
    pub joining: gw_joining,
    /// Replaces the step of a selection, which is 1.
    pub step: Option<u32>,
    pub property: gw_property,
    pub values: [i32; 4],
    pub cells: [gw_cell; 4],
    pub bounds: gw_box,
    pub weights: (u32, u32),
    pub diagonals: gw_diagonals,
    pub flags: u32,
    /// Replaces the size of each option struct.
    pub size: Option<u32>,
    pub placement: gw_placement,
    pub cell_limit: u32,
    pub open: u32,
    pub max_cost: i64,
    pub budget: i64,
    pub slice: u32,
    pub threads: u32,
    /// A greatest distance, which is one less than a radius, and a measure.
    pub reach: (i32, gw_measure),
    pub least: i32,
    pub reach_flags: u32,
    pub capacity: usize,
    pub buffer: [[i32; 10]; ROOM],
    pub out: Outputs,
}

impl Arguments {
    /// An open 4 x 4 grid with five rugs and two walls on its rim, its snapshot, save and navigator,
    /// a range of one step, a probe that has asked a question, a search that one slice finishes,
    /// a field and a build of one, and an index of five objects.
    pub fn new() -> Self {
        let mut new =
            Self { values: [1; 4], bounds: area(4, 4), capacity: ROOM, ..Self::default() };
        new.cells = [at(1, 1), at(3, 3), at(0, 3), at(2, 0)];
        new.grid.id = new.accepted("gw_grid_create").handle;
        new.accepted("gw_grid_set_box");
        for layer in 0..=5 {
            new.placement =
                gw_placement { id: layer as i32, layer, offset_count: 5, ..Default::default() };
            // The last is left for the tests to place.
            if layer < 5 {
                new.accepted("gw_grid_place");
            }
        }
        let rim = [0, 1].map(|z| gw_edge { cell: at(-1, z), neighbour: at(0, z) });
        // SAFETY: the pointer is to two edges.
        assert_eq!(unsafe { gw_grid_set_walls(new.grid, rim.as_ptr(), 2, GW_WALL_SOLID) }, GW_OK);
        new.snapshot.id = new.accepted("gw_snapshot_create").handle;
        new.save();
        new.navigator.id = new.accepted("gw_navigator_create").handle;
        new.probe.id = new.accepted("gw_probe_create").handle;
        new.accepted("gw_probe_start");
        (new.range.id, new.budget) = (new.accepted("gw_range_create").handle, 10);
        new.accepted("gw_navigator_find_range");
        new.field.id = new.accepted("gw_field_create").handle;
        new.accepted("gw_navigator_build_field");
        new.build.id = new.accepted("gw_field_build_create").handle;
        (new.search.id, new.slice) = (new.accepted("gw_search_create").handle, 99);
        new.index.id = new.accepted("gw_spatial_create").handle;
        for id in 0..5 {
            Self { values: [id; 4], ..new }.accepted("gw_spatial_set");
        }
        let buffer = [[UNTOUCHED; 10]; ROOM];
        Self { values: [GW_STATE_BLOCKED; 4], bounds: area(2, 2), buffer, ..new }
    }

    #[rustfmt::skip]
    pub fn call(&mut self, export: &str) -> gw_status {
        let Self { grid, navigator, probe, range, null, plane, property, flags, capacity, size, .. } = *self;
        let Self { weights: (straight_weight, diagonal_weight), diagonals, cell_limit, .. } = *self;
        let size = |known: usize| size.unwrap_or(known as u32);
        let rules = gw_movement_rules { size: size(size_of::<gw_movement_rules>()), diagonals, straight_weight, diagonal_weight, ..Default::default() };
        let probe_options = gw_probe_options { size: size(size_of::<gw_probe_options>()), flags, plane, cell_limit };
        macro_rules! pointer {
            ($name:literal, $place:expr) => { if null == $name { null_mut() } else { (&raw mut $place).cast() } };
        }
        let (start, goal) = (pointer!("start", self.cells[0]), pointer!("goal", self.cells[1]));
        let (cells, points) = (pointer!("cells", self.cells), pointer!("points", self.cells));
        let (bounds, values) = (pointer!("bounds", self.bounds), pointer!("values", self.values));
        let (route, result) = (pointer!("cells", self.buffer), pointer!("result", self.out.result));
        let (cell, length) = (pointer!("cell", self.cells[0]), pointer!("length", self.out.length));
        let (occupied, occupied_count) = (pointer!("occupied", self.cells[3]), 1);
        let (allies, controlled) = (pointer!("allies", self.cells[3]), pointer!("controlled", self.cells[3]));
        let path_options = gw_path_options { size: size(size_of::<gw_path_options>()), max_cost: self.max_cost, occupied, occupied_count,
            allies, ally_count: 1, controlled, controlled_count: 1, ..support::client::path_options(flags) };
        let range_options = gw_range_options { size: size(size_of::<gw_range_options>()), flags, occupied, occupied_count,
            allies, ally_count: 1, controlled, controlled_count: 1 };
        let field_options = gw_field_options { size: size(size_of::<gw_field_options>()), flags, max_cost: self.max_cost, occupied, occupied_count,
            allies, ally_count: 1, controlled, controlled_count: 1, within: 0 };
        let mut request = gw_path_request { start: self.cells[0], goal: self.cells[1] };
        let mut rug = [at(0, 0), at(2, 0), at(1, 1), at(0, 2), at(2, 2)];
        let (placements, offsets) = (pointer!("placements", self.placement), pointer!("offsets", rug));
        let (checks, misfits) = (pointer!("checks", self.out.placement_check), pointer!("misfits", self.out.answer));
        let readiness = pointer!("readiness", self.out.answer);
        let mut wall_edge = gw_edge { cell: self.cells[0], neighbour: at(2, 1) };
        let run_options = gw_run_options { size: size(size_of::<gw_run_options>()), flags, style: self.run_style };
        let (from, to) = (pointer!("from", self.cells[0]), pointer!("to", self.cells[1]));
        let (pieces, piece_room) = (pointer!("pieces", self.buffer), capacity.min(size_of_val(&self.buffer) / size_of::<gw_wall_piece>()));
        let (shapes, step) = (pointer!("shapes", self.buffer), self.step.unwrap_or(1));
        let reach = gw_reach { least: self.least, greatest: self.reach.0, measure: self.reach.1, flags: self.reach_flags };
        let mut attacker = gw_attacker { navigator, budget: self.budget, start: self.cells[0], weight: 1, reach };
        let question = pointer!("question", self.out.question);
        let (index, ids) = (self.index, pointer!("ids", self.values));
        let mut positions = [gw_position { x: self.values[0] as f32, y: 0.0, z: 0.0 }; 4];
        let mut query = support::spatial::circle(gw_position::default(), 9.0);
        let mut layout = gw_cell_layout { plane, width: 1.0, height: 1.0, ..Default::default() };
        let (positions, layout) = (pointer!("positions", positions), pointer!("layout", layout));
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
                "gw_grid_plane" => gw_grid_plane(grid, pointer!("plane", self.out.answer)),
                "gw_grid_walls_in" => gw_grid_walls_in(grid, bounds, pointer!("walls", self.buffer), capacity, length),
                "gw_grid_objects_in" => gw_grid_objects_in(grid, bounds, pointer!("ids", self.buffer), capacity, length),
                "gw_grid_unregister_with_objects" => gw_grid_unregister_with_objects(grid, bounds),
                "gw_snapshot_create" => gw_snapshot_create(grid, pointer!("snapshot", self.out.handle)),
                "gw_snapshot_destroy" => gw_snapshot_destroy(self.snapshot),
                "gw_grid_restore" => gw_grid_restore(grid, self.snapshot),
                "gw_grid_create_from_snapshot" => gw_grid_create_from_snapshot(self.snapshot, pointer!("grid", self.out.handle)),
                "gw_grid_save" => gw_grid_save(grid, pointer!("bytes", self.buffer), capacity, length),
                "gw_grid_save_box" => gw_grid_save_box(grid, bounds, pointer!("bytes", self.buffer), capacity, length),
                "gw_grid_create_from_save" => gw_grid_create_from_save(pointer!("bytes", self.saved.0), self.saved.1, pointer!("grid", self.out.handle)),
                "gw_grid_paste" => gw_grid_paste(grid, pointer!("bytes", self.saved.0), self.saved.1),
                "gw_grid_set_walls" => gw_grid_set_walls(grid, pointer!("edges", wall_edge), 1, self.wall),
                "gw_grid_read_walls" => gw_grid_read_walls(grid, pointer!("edges", wall_edge), 1, pointer!("walls", self.buffer)),
                "gw_grid_check_wall_run" => gw_grid_check_wall_run(grid, from, to, &run_options, pieces, piece_room, pointer!("result", self.out.run)),
                "gw_grid_set_wall_run" => gw_grid_set_wall_run(grid, from, to, &run_options, self.wall, pieces, piece_room, pointer!("result", self.out.run)),
                "gw_grid_read_wall_shapes" => gw_grid_read_wall_shapes(grid, pointer!("corners", self.cells), 4, shapes),
                "gw_grid_read_cell_shapes" => gw_grid_read_cell_shapes(grid, cells, 4, self.joining, shapes),
                "gw_shapes_among" => gw_shapes_among(plane, cells, 4, shapes),
                "gw_select" => gw_select(plane, self.drag, from, to, step, route, capacity, length),
                "gw_grid_flood_fill" => gw_grid_flood_fill(grid, start, self.joining, step, route, capacity, length),
                "gw_navigator_create" => gw_navigator_create(grid, &rules, pointer!("navigator", self.out.handle)),
                "gw_grid_check_placements" => gw_grid_check_placements(grid, placements, 1, offsets, 5, checks, misfits),
                "gw_grid_try_place" => gw_grid_try_place(grid, placements, 1, offsets, 5, checks, misfits),
                "gw_grid_place" => gw_grid_place(grid, placements, 1, offsets, 5),
                "gw_grid_remove_objects" => gw_grid_remove_objects(grid, ids, 4, pointer!("removed", self.out.answer)),
                "gw_grid_object_at" => gw_grid_object_at(grid, cell, self.placement.layer, pointer!("id", self.buffer), pointer!("found", self.out.answer)),
                "gw_grid_objects_at" => gw_grid_objects_at(grid, cell, pointer!("ids", self.buffer), capacity, length),
                "gw_grid_object_ids" => gw_grid_object_ids(grid, pointer!("ids", self.buffer), capacity, length),
                "gw_grid_read_placement" => gw_grid_read_placement(grid, 0, pointer!("placement", self.out.placement),
                    pointer!("offsets", self.buffer), capacity, pointer!("found", self.out.answer)),
                "gw_grid_read_placements" => gw_grid_read_placements(grid, pointer!("words", self.buffer), capacity, length, pointer!("objects", self.out.answer)),
                "gw_placement_cells" => gw_placement_cells(plane, pointer!("placement", self.placement), offsets, 5, route, capacity, length),
                "gw_navigator_destroy" => gw_navigator_destroy(navigator),
                "gw_navigator_find_path" => gw_navigator_find_path(navigator, start, goal, &path_options, route, capacity, result),
                "gw_navigator_neighbours" => gw_navigator_neighbours(navigator, cell, route, capacity, length),
                "gw_navigator_read_areas" => gw_navigator_read_areas(navigator, cells, 4, pointer!("areas", self.buffer)),
                "gw_navigator_is_reachable" => gw_navigator_is_reachable(navigator, start, goal, pointer!("reachable", self.out.answer)),
                "gw_navigator_find_nearest_open" => gw_navigator_find_nearest_open(navigator, cell, pointer!("nearest", self.out.nearest), pointer!("found", self.out.answer)),
                "gw_navigator_find_nearest" => gw_navigator_find_nearest(navigator, start, pointer!("goals", self.cells[1]), 1, &path_options,
                    route, capacity, result, pointer!("goal", self.out.goal)),
                "gw_navigator_check_path" => gw_navigator_check_path(navigator, cells, 4, &path_options, pointer!("check", self.out.check)),
                "gw_navigator_trim_path" => gw_navigator_trim_path(navigator, cells, 4, self.budget, &path_options, pointer!("trim", self.out.trim)),
                "gw_navigator_check_path_from" => gw_navigator_check_path_from(navigator, start, cells, 4, &path_options, pointer!("check", self.out.check)),
                "gw_navigator_trim_path_from" => gw_navigator_trim_path_from(navigator, start, cells, 4, self.budget, &path_options, pointer!("trim", self.out.trim)),
                "gw_navigator_smooth_path_from" => gw_navigator_smooth_path_from(navigator, start, cells, 1, &path_options, pointer!("waypoints", self.buffer), capacity, length),
                "gw_navigator_find_nearest_paths" => gw_navigator_find_nearest_paths(navigator, pointer!("starts", self.cells[0]), 1, pointer!("goals", self.cells[1]), 1, &path_options,
                    pointer!("results", self.out.result), pointer!("reached", self.out.goal), route, capacity, pointer!("length", self.out.batch_length)),
                "gw_search_create_nearest" => gw_search_create_nearest(navigator, start, pointer!("goals", self.cells[1]), 1, &path_options, pointer!("search", self.out.handle)),
                "gw_search_goal" => gw_search_goal(self.search, pointer!("goal", self.out.goal)),
                "gw_navigator_find_range" => gw_navigator_find_range(navigator, start, self.budget, &range_options, range, pointer!("result", self.out.range)),
                "gw_navigator_find_paths" => gw_navigator_find_paths(navigator, pointer!("requests", request), 1, &path_options,
                    pointer!("results", self.out.result), route, capacity, pointer!("length", self.out.batch_length)),
                "gw_grid_read_lines_of_sight" => gw_grid_read_lines_of_sight(grid, pointer!("viewers", self.cells), 4, pointer!("targets", self.cells), 4, pointer!("seen", self.buffer)),
                "gw_grid_field_of_view" => gw_grid_field_of_view(grid, pointer!("viewer", self.cells[0]), self.reach.0 + 1, self.reach.1, route, capacity, length),
                "gw_navigator_find_attack_cells" => gw_navigator_find_attack_cells(navigator, range, pointer!("reach", attacker.reach), route, capacity, length),
                "gw_navigator_find_attack_position" => gw_navigator_find_attack_position(navigator, range, pointer!("reach", attacker.reach), pointer!("target", self.cells[0]),
                    pointer!("position", self.out.nearest), pointer!("cost", self.out.distance)),
                "gw_grid_count_threats" => gw_grid_count_threats(grid, pointer!("attackers", attacker), 1, &range_options, bounds, pointer!("threats", self.buffer), 4),
                "gw_grid_read_rooms" => gw_grid_read_rooms(grid, cells, 4, pointer!("rooms", self.buffer)),
                "gw_grid_describe_room" => gw_grid_describe_room(grid, cell, pointer!("room", self.out.room)),
                "gw_grid_describe_rooms" => gw_grid_describe_rooms(grid, cells, 4, pointer!("rooms", self.buffer)),
                "gw_grid_read_objects" => gw_grid_read_objects(grid, cells, 4, self.placement.layer, -1, pointer!("ids", self.buffer)),
                "gw_navigator_read_steps" => gw_navigator_read_steps(navigator, cells, 4, pointer!("steps", self.buffer)),
                "gw_navigator_move_to_nearest_open" => gw_navigator_move_to_nearest_open(navigator, route, 4, pointer!("found", self.out.answer)),
                "gw_grid_room_cells" => gw_grid_room_cells(grid, cell, route, capacity, length),
                "gw_navigator_find_way_out" => gw_navigator_find_way_out(navigator, cell, pointer!("nearest", self.out.nearest), pointer!("found", self.out.answer)),
                "gw_navigator_find_cut_cells" => gw_navigator_find_cut_cells(navigator, pointer!("starts", self.cells[0]), 1, goal,
                    route, capacity, pointer!("result", self.out.cuts)),
                "gw_navigator_would_cut" => {
                    let mut edge = gw_edge { cell: at(0, 0), neighbour: at(1, 0) };
                    gw_navigator_would_cut(navigator, pointer!("starts", self.cells[0]), 1, goal, cells, 4,
                        pointer!("edges", edge), 1, pointer!("cuts", self.out.answer))
                }
                "gw_navigator_prepare" => gw_navigator_prepare(navigator, 0, readiness),
                "gw_navigator_catch_up" => gw_navigator_catch_up(navigator, self.slice, pointer!("done", self.out.answer)),
                "gw_navigator_readiness" => gw_navigator_readiness(navigator, readiness),
                "gw_threads_set_count" => gw_threads_set_count(self.threads),
                "gw_threads_stop" => gw_threads_stop(),
                "gw_search_create" => gw_search_create(navigator, start, goal, &path_options, pointer!("search", self.out.handle)),
                "gw_search_destroy" => gw_search_destroy(self.search),
                "gw_search_advance" => gw_search_advance(self.search, self.slice, route, capacity, result, pointer!("progress", self.out.progress)),
                "gw_field_create" => gw_field_create(pointer!("field", self.out.handle)),
                "gw_field_destroy" => gw_field_destroy(self.field),
                "gw_navigator_build_field" => gw_navigator_build_field(navigator, pointer!("goals", self.cells), 1, &field_options,
                    self.field, pointer!("open_goals", self.out.batch_length)),
                "gw_field_build_create" => gw_field_build_create(navigator, pointer!("goals", self.cells), 1, &field_options, pointer!("build", self.out.handle)),
                "gw_field_build_destroy" => gw_field_build_destroy(self.build),
                "gw_field_build_advance" => gw_field_build_advance(self.build, self.slice, self.field, pointer!("open_goals", self.out.goal)),
                "gw_field_is_outdated" => gw_field_is_outdated(self.field, pointer!("outdated", self.out.answer)),
                "gw_field_read_costs" => gw_field_read_costs(self.field, cells, 4, pointer!("costs", self.out.costs)),
                "gw_field_read_next_cells" => gw_field_read_next_cells(self.field, cells, 4, pointer!("next", self.buffer)),
                "gw_field_steer" => gw_field_steer(self.field, layout, positions, 4, pointer!("directions", self.buffer)),
                "gw_range_create" => gw_range_create(pointer!("range", self.out.handle)),
                "gw_range_destroy" => gw_range_destroy(range),
                "gw_range_length" => gw_range_length(range, length),
                "gw_range_cells" => gw_range_cells(range, route, capacity, length),
                "gw_range_read_costs" => gw_range_read_costs(range, cells, 4, pointer!("costs", self.out.costs)),
                "gw_range_path" => gw_range_path(range, pointer!("goal", self.cells[0]), flags, route, capacity, result),
                "gw_open_ground_path" => gw_open_ground_path(start, goal, &probe_options, route, capacity, result),
                "gw_probe_create" => gw_probe_create(pointer!("probe", self.out.handle)),
                "gw_probe_destroy" => gw_probe_destroy(probe),
                "gw_probe_start" => gw_probe_start(probe, start, goal, &probe_options, question),
                "gw_probe_answer" => gw_probe_answer(probe, self.open, question),
                "gw_probe_path" => gw_probe_path(probe, route, capacity, result),
                "gw_world_to_cells" => gw_world_to_cells(layout, positions, 4, route),
                "gw_cells_to_world" => gw_cells_to_world(layout, cells, 4, pointer!("positions", self.buffer)),
                "gw_spatial_create" => gw_spatial_create(plane, 1.0, pointer!("index", self.out.handle)),
                "gw_spatial_destroy" => gw_spatial_destroy(index),
                "gw_spatial_set" => gw_spatial_set(index, ids, positions, 4, 0),
                "gw_spatial_remove" => gw_spatial_remove(index, ids, 4, pointer!("removed", self.out.answer)),
                "gw_spatial_separate" => gw_spatial_separate(index, ids, 4, 1.0, 8, !0, pointer!("pushes", self.buffer)),
                "gw_navigator_smooth_path" => gw_navigator_smooth_path(navigator, cells, 1, &path_options, pointer!("waypoints", self.buffer), capacity, length),
                "gw_navigator_move_agents" => gw_navigator_move_agents(navigator, layout, positions, pointer!("steps", self.values), 1),
                "gw_spatial_clear" => gw_spatial_clear(index),
                "gw_spatial_count" => gw_spatial_count(index, pointer!("count", self.out.answer)),
                "gw_spatial_contains" => gw_spatial_contains(index, 1, pointer!("found", self.out.answer)),
                "gw_spatial_find" => gw_spatial_find(index, pointer!("queries", query), 1, pointer!("ids", self.buffer), capacity, pointer!("ends", self.out.length)),
                "gw_result_take" => gw_result_take(pointer!("buffer", self.buffer), capacity),
                _ => panic!("add {export} to Arguments::call"),
            }
        }
    }

    pub fn accepted(&mut self, export: &str) -> Outputs {
        assert_eq!(self.call(export), GW_OK, "{export}: {}", last_error());
        self.out
    }

    fn save(&mut self) {
        let mut saver = Self { capacity: size_of_val(&self.saved.0), ..*self };
        let length = saver.accepted("gw_grid_save").length as usize;
        self.saved = (Default::default(), length);
        self.saved.0.as_flattened_mut()[..length]
            .copy_from_slice(&bytemuck::bytes_of(&saver.buffer)[..length]);
    }

    pub fn finish_probe(&mut self) {
        while self.out.question.count > 0 {
            self.open = self.out.question.count;
            self.accepted("gw_probe_answer");
        }
    }

    /// All that the objects can be asked. It uses up the probe's request.
    pub fn observe(mut self) -> Self {
        self.finish_probe();
        for export in
            ["gw_probe_path", "gw_navigator_find_path", "gw_grid_summarize", "gw_range_cells"]
        {
            self.accepted(export);
        }
        self.accepted("gw_field_read_costs");
        self.accepted("gw_grid_object_ids");
        self.accepted("gw_spatial_count");
        self.save();
        self.destroy();
        for place in 0..HANDLES.len() {
            *self.id(place) = 0;
        }
        Self { out: Outputs { handle: 0, ..self.out }, ..self }
    }

    /// The id of the handle at `place` in [`HANDLES`].
    pub fn id(&mut self, place: usize) -> &mut u64 {
        let Self { field, build, grid, navigator, probe, range, search, snapshot, index, .. } =
            self;
        [
            &mut field.id,
            &mut build.id,
            &mut grid.id,
            &mut navigator.id,
            &mut probe.id,
            &mut range.id,
            &mut search.id,
            &mut snapshot.id,
            &mut index.id,
        ]
        .into_iter()
        .nth(place)
        .unwrap()
    }

    pub fn destroy(mut self) {
        for parameter in HANDLES {
            self.accepted(&format!("{}_destroy", parameter.split_once(' ').unwrap().0));
        }
    }
}

pub fn last_error() -> String {
    // SAFETY: the message is never null, and ends with a zero.
    unsafe { CStr::from_ptr(gw_last_error()) }.to_str().unwrap().to_owned()
}
