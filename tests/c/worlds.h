// The parts of the client that undo, save and stream.

#include "harness.h"

typedef struct {
  uint8_t bytes[4096];
  uint32_t length;
} save;

static save save_of(gw_grid grid) {
  save all;
  OK(gw_grid_save(grid, all.bytes, sizeof all.bytes, &all.length));
  return all;
}

static int has_content(gw_grid grid, const save *content) {
  const save now = save_of(grid);
  return now.length == content->length && memcmp(now.bytes, content->bytes, now.length) == 0;
}

static void record_save(const save *content) {
  for (uint32_t i = 0; i < content->length; i++) {
    record(content->bytes[i]);
  }
}

// It lies in four chunks, and has something for each section of a save.
static gw_grid village(void) {
  const gw_box ground = {{-10, 0, -10}, {20, 1, 20}}, marsh = {{-3, 0, -8}, {6, 1, 14}};
  const gw_box hedge = {{5, 0, -4}, {1, 1, 9}}, yard = {{-10, 0, 7}, {3, 1, 3}};
  const gw_edge fence[] = {{at(-1, 0), at(0, 0)}, {at(-6, 2), at(-6, 3)}};
  const gw_placement cart = {
      .id = 7, .anchor = at(-1, 3), .area = {{0, 0, 0}, {2, 1, 1}}, .flags = GW_PLACEMENT_BLOCKS};
  gw_grid grid;
  OK(gw_grid_create(GW_PLANE_XZ, &grid));
  OK(gw_grid_set_box(grid, &ground, GW_PROPERTY_REGISTERED, 1));
  OK(gw_grid_set_box(grid, &marsh, GW_PROPERTY_COST, 300));
  OK(gw_grid_set_box(grid, &marsh, GW_PROPERTY_TERRAIN, 2));
  OK(gw_grid_set_box(grid, &hedge, GW_PROPERTY_BLOCKED, 1));
  OK(gw_grid_set_box(grid, &hedge, GW_PROPERTY_LOW, 1));
  OK(gw_grid_set_box(grid, &yard, GW_PROPERTY_ZONE, -5));
  OK(gw_grid_set_walls(grid, fence, 2, GW_WALL_WINDOW));
  OK(gw_grid_place(grid, &cart, 1, NULL, 0));
  return grid;
}

static void undo(void) {
  const gw_grid grid = village();
  const save before = save_of(grid);
  const gw_box river = {{0, 0, -10}, {1, 1, 20}};
  const gw_cell west = at(-9, 0), east = at(9, 0);
  gw_navigator navigator;
  gw_snapshot snapshot;
  gw_grid trial;
  uint32_t reachable, done = 0;
  OK(gw_navigator_create(grid, NULL, &navigator));
  OK(gw_snapshot_create(grid, &snapshot));
  OK(gw_grid_set_box(grid, &river, GW_PROPERTY_BLOCKED, 1));
  OK(gw_navigator_is_reachable(navigator, &west, &east, &reachable));
  CHECK(!reachable && !has_content(grid, &before));

  OK(gw_grid_create_from_snapshot(snapshot, &trial));
  OK(gw_grid_restore(grid, snapshot));
  OK(gw_snapshot_destroy(snapshot));
  while (!done) {
    OK(gw_navigator_catch_up(navigator, 100, &done));
  }
  OK(gw_navigator_is_reachable(navigator, &west, &east, &reachable));
  CHECK(reachable && has_content(grid, &before) && has_content(trial, &before));
  OK(gw_grid_set_box(trial, &river, GW_PROPERTY_COST, 9));
  CHECK(has_content(grid, &before));
  OK(gw_navigator_destroy(navigator));
  OK(gw_grid_destroy(trial));
  OK(gw_grid_destroy(grid));
}

static void streaming(void) {
  const gw_grid grid = village();
  const save whole = save_of(grid);
  const gw_box west = {{-10, 0, -10}, {10, 1, 20}};
  save half;
  gw_grid copy;
  gw_plane plane;
  gw_placed_wall walls[2];
  int32_t id;
  uint32_t length;
  OK(gw_grid_walls_in(grid, &west, walls, 2, &length));
  CHECK(length == 2 && same(walls[1].edge.cell, at(-6, 2)) && walls[1].wall == GW_WALL_WINDOW);
  OK(gw_grid_objects_in(grid, &west, &id, 1, &length));
  CHECK(length == 1 && id == 7);

  OK(gw_grid_save_box(grid, &west, half.bytes, sizeof half.bytes, &half.length));
  OK(gw_grid_unregister_with_objects(grid, &west));
  OK(gw_grid_object_ids(grid, &id, 1, &length));
  CHECK(length == 0);
  REFUSED(gw_grid_paste(grid, half.bytes, half.length - 1), GW_ERROR_INVALID_ARGUMENT, "cut short");
  OK(gw_grid_paste(grid, half.bytes, half.length));
  OK(gw_grid_create_from_save(whole.bytes, whole.length, &copy));
  OK(gw_grid_plane(copy, &plane));
  CHECK(plane == GW_PLANE_XZ && has_content(grid, &whole) && has_content(copy, &whole));
  CHECK(find_path(copy, GW_DIAGONALS_ALWAYS, at(-9, 0), at(9, 0)).outcome == GW_OUTCOME_FOUND);
  record_save(&whole);
  record_save(&half);
  OK(gw_grid_destroy(copy));
  OK(gw_grid_destroy(grid));
}

static void a_far_island(void) {
  const gw_grid grid = open_grid();
  const gw_box island = {{INT32_MAX - 39, 0, INT32_MIN}, {40, 1, 3}};
  const gw_cell landing = island.position, cape = at(INT32_MAX, INT32_MIN + 2);
  gw_grid copy;
  OK(gw_grid_set_box(grid, &island, GW_PROPERTY_REGISTERED, 1));
  CHECK(find_path(grid, GW_DIAGONALS_NONE, at(0, 0), cape).outcome == GW_OUTCOME_UNREACHABLE);

  const save both = save_of(grid);
  OK(gw_grid_create_from_save(both.bytes, both.length, &copy));
  CHECK(find_path(copy, GW_DIAGONALS_ALWAYS, landing, cape).cost == 398);
  record_save(&both);
  OK(gw_grid_destroy(copy));
  OK(gw_grid_destroy(grid));
}

static void a_field_in_slices(void) {
  const gw_grid grid = village();
  const gw_cell goal = at(9, 0), unit = at(-9, 0);
  const int64_t cheapest = find_path(grid, GW_DIAGONALS_NONE, unit, goal).cost;
  gw_navigator navigator;
  gw_field field;
  gw_field_build build;
  int64_t open_goals, cost;
  OK(gw_navigator_create(grid, NULL, &navigator));
  OK(gw_field_create(&field));
  OK(gw_field_build_create(navigator, &goal, 1, NULL, &build));
  OK(gw_field_build_advance(build, 1, field, &open_goals));
  CHECK(open_goals == -1);
  while (open_goals < 0) {
    OK(gw_field_read_costs(field, &unit, 1, &cost));
    CHECK(cost == -1);
    OK(gw_field_build_advance(build, 50, field, &open_goals));
  }
  OK(gw_field_read_costs(field, &unit, 1, &cost));
  CHECK(open_goals == 1 && cost == cheapest);
  OK(gw_field_build_destroy(build));
  OK(gw_field_destroy(field));
  OK(gw_navigator_destroy(navigator));
  OK(gw_grid_destroy(grid));
}
