//! The calls, in the order that they are timed. Those that leave a layer behind come last.

use std::ptr::null;

use anyhow::{Result, ensure};
use bytemuck::Zeroable;
use gridwright::ffi::*;
use support::client::{Grid, c_cell, check, path_options, rules};

use super::scene::{MANY, Scene};

/// Calls exports in turn, until one fails.
macro_rules! call {
    ($($export:ident($($argument:tt)*));+) => {{
        // SAFETY: each pointer is to a local, or to a buffer of the scene with its length.
        $(#[allow(unused_unsafe)] check(unsafe { $export($($argument)*) })?;)+
        anyhow::Ok(())
    }};
}

const ROOM: usize = Scene::ROOM;
const ORIGIN: gw_position = gw_position { x: 0.0, y: 0.0, z: 0.0 };
const LAYOUT: gw_cell_layout =
    gw_cell_layout { plane: GW_PLANE_XZ, origin: ORIGIN, width: 1.0, height: 1.0 };
const BOW: gw_reach = gw_reach { least: 1, greatest: 6, measure: GW_MEASURE_EUCLIDEAN, flags: 0 };
const OUTSIDE: gw_cell = gw_cell { x: 5000, y: 0, z: 40_000 };

type Call = fn(&mut Scene) -> Result<()>;

#[rustfmt::skip]
pub const CALLS: &[(&str, Call)] = &[
    ("Load a new grid", |s| load(Grid::new()?.0, s, GW_PROPERTY_STATE, &s.states)),
    ("Register a box, then block it", |s| {
        let grid = Grid::new()?;
        call!(gw_grid_set_box(grid.0, &s.area, GW_PROPERTY_REGISTERED, 1); gw_grid_set_box(grid.0, &s.area, GW_PROPERTY_BLOCKED, 1))
    }),
    ("Load a new grid with costs", |s| {
        let grid = Grid::new()?;
        load(grid.0, s, GW_PROPERTY_STATE, &s.states).and(load(grid.0, s, GW_PROPERTY_COST, &s.costs))
    }),
    ("Read the box", |s| call!(gw_grid_read_box(s.grid(), &s.area, GW_PROPERTY_STATE, s.out(), s.states.len()))),
    ("Read 10,000 cells", |s| call!(gw_grid_read_cells(s.grid(), s.many.as_ptr(), MANY, GW_PROPERTY_STATE, s.out()))),
    ("Register 10,000 one by one, asking after each", register_one_by_one),
    ("New navigator", |s| call!(gw_navigator_destroy(navigator(s.grid(), 1, 99)?))),
    ("New navigator, like one that there is", |s| call!(gw_navigator_destroy(navigator(s.grid(), 1, 0)?))),
    ("New navigator, 3×3", |s| call!(gw_navigator_destroy(navigator(s.grid(), 3, 0)?))),
    ("Snapshot, edit, restore and ask", undo),
    ("Save, and open the save", |s| {
        let (mut length, mut opened) = (0, Grid(gw_grid::default()));
        call!(gw_grid_save(s.grid(), s.out(), ROOM, &mut length); gw_grid_create_from_save(s.out(), length as usize, &mut opened.0))
    }),
    ("Save the box, unregister it, paste it and catch up", |s| {
        let mut length = 0;
        call!(
            gw_grid_save_box(s.grid(), &s.area, s.out(), ROOM, &mut length);
            gw_grid_unregister_with_objects(s.grid(), &s.area);
            gw_grid_paste(s.grid(), s.out(), length as usize);
            gw_navigator_catch_up(s.walker(), u32::MAX, unused()))
    }),
    ("Route across", |s| route(s, s.goal, path_options(0))),
    ("Route to the middle", |s| route(s, s.middle, path_options(0))),
    ("Route, 20 cells occupied", |s| route(s, s.goal, gw_path_options { occupied: s.many.as_ptr(), occupied_count: 20, ..path_options(0) })),
    ("Route, turn cost", |s| route(s, s.middle, gw_path_options { turn_cost: 15, ..path_options(0) })),
    ("Partial route to a cell outside", |s| route(s, OUTSIDE, path_options(GW_PATH_ALLOW_PARTIAL))),
    ("Nearest of 10,000", |s| nearest(s, s.many.as_ptr(), path_options(0))),
    ("Partial to 10,000 outside", |s| nearest(s, outside(s).as_ptr(), path_options(GW_PATH_ALLOW_PARTIAL))),
    ("The same, 10,000 expanded", |s| nearest(s, outside(s).as_ptr(), gw_path_options { max_expanded: 10_000, ..path_options(GW_PATH_ALLOW_PARTIAL) })),
    ("Route in slices of 1,000", route_in_slices),
    ("Batch of 4 routes", |s| call!(gw_navigator_find_paths(s.walker(), s.many.as_ptr().cast(), 4, null(), s.second_out(), s.out(), ROOM, unused()))),
    ("Nearest of 4, as a batch of 4 and as a search", nearest_in_other_ways),
    ("Check and trim the route", |s| call!(
        gw_navigator_check_path(s.walker(), s.route.as_ptr(), s.route.len(), null(), unused());
        gw_navigator_trim_path(s.walker(), s.route.as_ptr(), s.route.len(), i64::MAX, null(), unused()))),
    ("Smooth the route", |s| call!(gw_navigator_smooth_path(s.walker(), s.route.as_ptr(), s.route.len(), null(), s.out(), ROOM, unused()))),
    ("Check, trim and smooth it from the unit's cell", |s| call!(
        gw_navigator_check_path_from(s.walker(), &s.start, s.route.as_ptr(), s.route.len(), null(), unused());
        gw_navigator_trim_path_from(s.walker(), &s.start, s.route.as_ptr(), s.route.len(), i64::MAX, null(), unused());
        gw_navigator_smooth_path_from(s.walker(), &s.start, s.route.as_ptr(), s.route.len(), null(), s.out(), ROOM, unused()))),
    ("Yaws and rotations of the route", |s| call!(
        gw_yaws(GW_PLANE_XZ, s.route.as_ptr(), s.route.len(), s.out(), ROOM);
        gw_rotations(GW_PLANE_XZ, s.route.as_ptr(), s.route.len(), s.out(), ROOM))),
    ("Open-ground route, and by asking", route_by_asking),
    ("Areas of 10,000", |s| call!(gw_navigator_read_areas(s.walker(), s.many.as_ptr(), MANY, s.out()))),
    ("Neighbours, room and objects of a cell", |s| call!(
        gw_navigator_neighbours(s.walker(), &s.middle, s.out(), 8, unused());
        gw_grid_describe_room(s.grid(), &s.middle, unused());
        gw_grid_object_at(s.grid(), &s.middle, 0, unused(), unused());
        gw_grid_objects_at(s.grid(), &s.middle, s.out(), 16, unused()))),
    ("The same of 10,000", |s| call!(
        gw_navigator_read_steps(s.walker(), s.many.as_ptr(), MANY, s.out());
        gw_grid_describe_rooms(s.grid(), s.many.as_ptr(), MANY, s.out());
        gw_grid_read_objects(s.grid(), s.many.as_ptr(), MANY, 0, -1, s.out()))),
    ("Nearest open cell to 10,000", |s| {
        let mut cells: Vec<_> = s.edges.iter().map(|edge| edge.neighbour).collect();
        call!(gw_navigator_move_to_nearest_open(s.walker(), cells.as_mut_ptr(), MANY, unused()))
    }),
    ("Nearest open cell, from 250 away", |s| call!(gw_navigator_find_nearest_open(s.walker(), &c_cell((250, 250)), unused(), unused()))),
    ("Way out from beside the corner", |s| call!(gw_navigator_find_way_out(s.walker(), &c_cell((-1, 0)), unused(), unused()))),
    ("Range of 20 steps, read back", |s| call!(
        gw_navigator_find_range(s.walker(), &s.middle, 200, null(), s.handles.range, unused());
        gw_range_cells(s.handles.range, s.out(), ROOM, unused());
        gw_range_read_costs(s.handles.range, s.out(), 100, s.second_out());
        gw_range_path(s.handles.range, &s.middle, 0, s.out(), ROOM, unused()))),
    ("Attack cells and position", |s| call!(
        gw_navigator_find_attack_cells(s.walker(), s.handles.range, &BOW, s.out(), ROOM, unused());
        gw_navigator_find_attack_position(s.walker(), s.handles.range, &BOW, &s.middle, unused(), unused()))),
    ("Threats of one unit on the box", |s| {
        let attacker = gw_attacker { navigator: s.walker(), budget: 60, start: s.middle, weight: 1, reach: BOW };
        call!(gw_grid_count_threats(s.grid(), &attacker, 1, null(), &s.area, s.out(), s.states.len()))
    }),
    ("Field of view, radius 30", |s| call!(gw_grid_field_of_view(s.grid(), &s.middle, 30, GW_MEASURE_EUCLIDEAN, s.out(), ROOM, unused()))),
    ("10,000 lines of sight", |s| call!(gw_grid_read_lines_of_sight(s.grid(), &s.middle, 1, s.many.as_ptr(), MANY, s.out()))),
    ("Flow field", |s| call!(gw_navigator_build_field(s.walker(), &s.start, 1, null(), s.handles.field, unused()))),
    ("Flow field in slices of 10,000", field_in_slices),
    ("Read and steer 10,000", |s| call!(
        gw_field_read_costs(s.handles.field, s.many.as_ptr(), MANY, s.out());
        gw_field_read_next_cells(s.handles.field, s.many.as_ptr(), MANY, s.out());
        gw_field_steer(s.handles.field, &LAYOUT, s.positions.as_ptr(), MANY, s.second_out()))),
    ("Convert and move 10,000", |s| call!(
        gw_world_to_cells(&LAYOUT, s.positions.as_ptr(), MANY, s.out());
        gw_cells_to_world(&LAYOUT, s.many.as_ptr(), MANY, s.out());
        gw_navigator_move_agents(s.walker(), &LAYOUT, s.out(), s.second_out(), MANY))),
    ("Cut cells", |s| call!(gw_navigator_find_cut_cells(s.walker(), &s.start, 1, &s.middle, s.out(), ROOM, unused()))),
    ("Cut cells, start beside goal", |s| call!(gw_navigator_find_cut_cells(s.walker(), &s.start, 1, &c_cell((0, 2)), s.out(), ROOM, unused()))),
    ("Would one cell cut", |s| call!(gw_navigator_would_cut(s.walker(), &s.start, 1, &s.goal, &s.middle, 1, null(), 0, unused()))),
    ("Rooms of 10,000", |s| call!(gw_grid_read_rooms(s.grid(), s.many.as_ptr(), MANY, s.out()))),
    ("Cells of a room", |s| call!(gw_grid_room_cells(s.grid(), &s.start, s.out(), ROOM, unused()))),
    ("Flood fill", |s| call!(gw_grid_flood_fill(s.grid(), &s.start, 0, 1, s.out(), ROOM, unused()))),
    ("Select the outline", |s| call!(gw_select(GW_PLANE_XZ, GW_DRAG_OUTLINE, &s.start, &s.goal, 1, s.out(), ROOM, unused()))),
    ("Three kinds of shape of 10,000", |s| call!(
        gw_grid_read_wall_shapes(s.grid(), s.many.as_ptr(), MANY, s.out());
        gw_grid_read_cell_shapes(s.grid(), s.many.as_ptr(), MANY, 0, s.out());
        gw_shapes_among(GW_PLANE_XZ, s.many.as_ptr(), MANY, s.out()))),
    ("Wall run round obstacles", |s| {
        let options = gw_run_options { size: size_of::<gw_run_options>() as u32, flags: 0, style: GW_RUN_STYLE_AVOIDING };
        call!(gw_grid_check_wall_run(s.grid(), &s.start, &s.middle, &options, s.out(), ROOM / 4, unused()))
    }),
    ("Block and open a cell, asking after each", |s| toggle(s, 1, ask)),
    ("The same, asking for its room", |s| toggle(s, 1, |s| call!(gw_grid_describe_room(s.grid(), &s.start, unused())))),
    ("Block and open 10,000, asking after each", |s| toggle(s, MANY, ask)),
    ("Prepare after an edit", |s| toggle(s, 1, |_| Ok(())).and(call!(gw_navigator_prepare(s.walker(), 0, unused())))),
    ("Route across, prepared", |s| route(s, s.goal, path_options(0))),
    ("Block and open a cell, prepared", |s| toggle(s, 1, ask)),
    ("Load 10,000 zones", |s| call!(gw_grid_load_cells(s.grid(), s.many.as_ptr(), MANY, GW_PROPERTY_ZONE, s.ids.as_ptr()))),
    ("Set and read 10,000 walls, remove a run", |s| call!(
        gw_grid_set_walls(s.grid(), s.edges.as_ptr(), MANY, GW_WALL_DOOR);
        gw_grid_read_walls(s.grid(), s.edges.as_ptr(), MANY, s.out());
        gw_grid_walls_in(s.grid(), &s.area, s.out(), ROOM / 4, unused());
        gw_grid_set_wall_run(s.grid(), &s.start, &s.middle, null(), GW_WALL_NONE, s.out(), ROOM / 4, unused()))),
    ("Check, place twice and remove up to 10,000", |s| {
        let (placements, count) = (s.placements.as_ptr(), s.placements.len());
        call!(
            gw_grid_check_placements(s.grid(), placements, count, null(), 0, s.out(), unused());
            gw_grid_place(s.grid(), placements, count, null(), 0);
            gw_grid_objects_in(s.grid(), &s.area, s.out(), ROOM, unused());
            gw_grid_object_ids(s.grid(), s.out(), ROOM, unused());
            gw_grid_read_placements(s.grid(), s.out(), ROOM, unused(), s.second_out());
            gw_grid_read_placement(s.grid(), 0, unused(), s.out(), ROOM, unused());
            gw_placement_cells(GW_PLANE_XZ, placements, null(), 0, s.out(), ROOM, unused());
            gw_grid_remove_objects(s.grid(), s.ids.as_ptr(), MANY, unused());
            gw_grid_try_place(s.grid(), placements, count, null(), 0, s.out(), unused());
            gw_grid_remove_objects(s.grid(), s.ids.as_ptr(), MANY, unused()))
    }),
    ("Index: remove half, clear, add 10,000", |s| call!(
        gw_spatial_remove(s.handles.index, s.ids.as_ptr(), MANY / 2, unused());
        gw_spatial_clear(s.handles.index);
        gw_spatial_set(s.handles.index, s.ids.as_ptr(), s.positions.as_ptr(), MANY, 0))),
    ("Index: find all", |s| find(s, GW_REGION_CIRCLE)),
    ("Index: 8 nearest", |s| find(s, GW_REGION_NEAREST)),
    ("Index: separate all", |s| call!(gw_spatial_separate(s.handles.index, s.ids.as_ptr(), MANY, 1.0, 8, u32::MAX, s.out()))),
];

pub fn open(s: &mut Scene, navigators: usize) -> Result<()> {
    load(s.grid(), s, GW_PROPERTY_STATE, &s.states)?;
    s.handles.navigators =
        (0..navigators as u32).map(|kind| navigator(s.grid(), 1, kind)).collect::<Result<_>>()?;
    let it = &mut s.handles;
    call!(gw_range_create(&mut it.range); gw_field_create(&mut it.field))?;
    call!(gw_spatial_create(GW_PLANE_XZ, 1.0, &mut it.index); gw_probe_create(&mut it.probe))
}

pub fn close(Scene { handles: it, .. }: &Scene) -> Result<()> {
    it.navigators.iter().try_for_each(|&navigator| call!(gw_navigator_destroy(navigator)))?;
    call!(gw_range_destroy(it.range); gw_field_destroy(it.field))?;
    call!(gw_spatial_destroy(it.index); gw_probe_destroy(it.probe))
}

/// Somewhere to write a small result that is not needed.
fn unused<T>() -> *mut T {
    static mut SINK: [u64; 16] = [0; 16];
    (&raw mut SINK).cast()
}

fn load(grid: gw_grid, s: &Scene, property: gw_property, values: &[i32]) -> Result<()> {
    call!(gw_grid_load_box(grid, &s.area, property, values.as_ptr(), values.len()))
}

/// Those of one side and one `kind` share their tables.
fn navigator(grid: gw_grid, side: u32, kind: u32) -> Result<gw_navigator> {
    let weights = (10 + kind, 14 + kind * 2 / 5 + kind);
    let (mut rules, mut created) = (rules(GW_DIAGONALS_NO_CORNER_CUTTING, weights), <_>::zeroed());
    (rules.agent_width, rules.agent_height) = (side, side);
    call!(gw_navigator_create(grid, &rules, &mut created)).map(|()| created)
}

/// Keeps the longest route for the calls that take one.
fn route(s: &mut Scene, goal: gw_cell, options: gw_path_options) -> Result<()> {
    let (mut found, cells) = (gw_path_result::default(), s.out());
    call!(gw_navigator_find_path(s.walker(), &s.start, &goal, &options, cells, ROOM, &mut found))?;
    if found.length as usize > s.route.len() {
        let words: &[i32] = bytemuck::cast_slice(&s.buffers[0]);
        s.route.clear();
        s.route.extend(bytemuck::cast_slice::<_, gw_cell>(&words[..3 * found.length as usize]));
    }
    Ok(())
}

fn outside(s: &Scene) -> Vec<gw_cell> {
    s.many.iter().map(|cell| c_cell((cell.x, cell.z + s.area.size.z + 1))).collect()
}

fn nearest(s: &mut Scene, goals: *const gw_cell, options: gw_path_options) -> Result<()> {
    let (walker, start, cells, found) = (s.walker(), &{ s.start }, s.out(), unused());
    call!(gw_navigator_find_nearest(
        walker,
        start,
        goals,
        MANY,
        &options,
        cells,
        ROOM,
        found,
        s.second_out()
    ))
}

fn route_in_slices(s: &mut Scene) -> Result<()> {
    let (mut search, mut progress) = (gw_search::default(), gw_search_progress::default());
    call!(gw_search_create(s.walker(), &s.start, &s.goal, null(), &mut search))?;
    while progress.done == 0 {
        call!(gw_search_advance(search, 1000, s.out(), ROOM, unused(), &mut progress))?;
    }
    call!(gw_search_destroy(search))
}

fn field_in_slices(s: &mut Scene) -> Result<()> {
    let (mut build, mut open_goals) = (gw_field_build::default(), -1);
    call!(gw_field_build_create(s.walker(), &s.start, 1, null(), &mut build))?;
    while open_goals < 0 {
        call!(gw_field_build_advance(build, 10_000, s.handles.field, &mut open_goals))?;
    }
    call!(gw_field_build_destroy(build))
}

fn undo(s: &mut Scene) -> Result<()> {
    let (mut snapshot, mut fork) = (gw_snapshot::default(), Grid(gw_grid::default()));
    call!(
        gw_snapshot_create(s.grid(), &mut snapshot);
        gw_grid_create_from_snapshot(snapshot, &mut fork.0);
        gw_grid_set_cells(s.grid(), &s.middle, 1, GW_PROPERTY_BLOCKED, 1);
        gw_grid_restore(s.grid(), snapshot);
        gw_snapshot_destroy(snapshot))?;
    ask(s)
}

fn nearest_in_other_ways(s: &mut Scene) -> Result<()> {
    let (mut search, mut reached) = (gw_search::default(), [0; 4]);
    let (starts, goals) = (s.many.as_ptr(), s.many[4..].as_ptr());
    call!(
        gw_navigator_find_nearest_paths(s.walker(), starts, 4, goals, 4, null(), s.second_out(), reached.as_mut_ptr(), s.out(), ROOM, unused());
        gw_search_create_nearest(s.walker(), &s.start, goals, 4, null(), &mut search);
        gw_search_advance(search, u32::MAX, s.out(), ROOM, s.second_out(), unused());
        gw_search_goal(search, unused());
        gw_search_destroy(search))
}

fn route_by_asking(s: &mut Scene) -> Result<()> {
    let (probe, mut question) = (s.handles.probe, gw_question::default());
    call!(gw_open_ground_path(&s.start, &s.middle, null(), s.out(), ROOM, unused()))?;
    call!(gw_probe_start(probe, &s.start, &s.middle, null(), &mut question))?;
    while let gw_question { first, step, count: count @ 1.. } = question {
        let is_open = |n: &i32| {
            let (x, z, size) = (first.x + n * step.x, first.z + n * step.z, s.area.size);
            let is_inside = (0..size.x).contains(&x) && (0..size.z).contains(&z);
            is_inside && s.states[(z * size.x + x) as usize] == GW_STATE_OPEN
        };
        let open = (0..count as i32).take_while(is_open).count();
        call!(gw_probe_answer(probe, open as u32, &mut question))?;
    }
    call!(gw_probe_path(probe, s.out(), ROOM, unused()))
}

fn register_one_by_one(s: &mut Scene) -> Result<()> {
    let (grid, width, mut reachable) = (Grid::new()?, s.area.size.x, 0);
    let walker = navigator(grid.0, 1, 0)?;
    for cell in (0..MANY as i32).map(|n| c_cell((n % width, n / width))) {
        call!(gw_grid_set_cells(grid.0, &cell, 1, GW_PROPERTY_REGISTERED, 1))?;
        call!(gw_navigator_is_reachable(walker, &c_cell((0, 0)), &cell, &mut reachable))?;
        ensure!(reachable == 1, "a new cell is cut off");
    }
    call!(gw_navigator_destroy(walker))
}

fn toggle(s: &mut Scene, count: usize, then: Call) -> Result<()> {
    [1, 0].into_iter().try_for_each(|blocked| {
        call!(gw_grid_set_cells(s.grid(), s.many.as_ptr(), count, GW_PROPERTY_BLOCKED, blocked))?;
        then(s)
    })
}

fn ask(s: &mut Scene) -> Result<()> {
    let mut navigators = s.handles.navigators.iter();
    navigators.try_for_each(|&it| call!(gw_navigator_is_reachable(it, &s.start, &s.goal, unused())))
}

fn find(s: &mut Scene, region: gw_region) -> Result<()> {
    let (point, mut found) = (s.positions[0], 0);
    let count = if region == GW_REGION_NEAREST { 8 } else { 0 };
    let query =
        gw_spatial_query { region, layer_mask: !0, point, corner: point, radius: 1e6, count };
    call!(gw_spatial_find(s.handles.index, &query, 1, s.out(), ROOM, &mut found))?;
    ensure!(found == if count > 0 { count } else { MANY as u32 }, "{found} objects were found");
    Ok(())
}
