// The parts of the client that build, fight and swarm.

#include "harness.h"

static void builders_kit(void) {
  const gw_grid grid = open_grid();
  const gw_cell corners[] = {at(2, 2), at(6, 5)}, outside = at(0, 0), inside = at(3, 3);
  gw_wall_piece pieces[8];
  gw_run_result run;
  for (int side = 0; side < 2; side++) {
    OK(gw_grid_set_wall_run(grid, &corners[side], &corners[1 - side], NULL, GW_WALL_SOLID, pieces, 8,
                            &run));
    CHECK(run.length == 7);
  }
  CHECK(find_path(grid, GW_DIAGONALS_ALWAYS, outside, inside).outcome == GW_OUTCOME_UNREACHABLE);

  const gw_edge door = {at(1, 3), at(2, 3)};
  const gw_placement sofa = {.id = 7, .anchor = at(4, 4), .area = {{0, 0, 0}, {2, 1, 1}}};
  const gw_edge through_sofa = {at(4, 4), at(5, 4)};
  gw_cell cells[ROOM];
  uint32_t length;
  OK(gw_grid_set_walls(grid, &door, 1, GW_WALL_DOOR));
  OK(gw_grid_place(grid, &sofa, 1, NULL, 0));
  REFUSED(gw_grid_set_walls(grid, &through_sofa, 1, GW_WALL_SOLID), GW_ERROR_INVALID_ARGUMENT, "7");
  OK(gw_grid_room_cells(grid, &inside, cells, ROOM, &length));
  CHECK(length == 12);

  const gw_path_options turning = {.size = sizeof turning, .turn_cost = 5};
  gw_navigator navigator;
  gw_path_result result;
  OK(gw_navigator_create(grid, NULL, &navigator));
  OK(gw_navigator_find_path(navigator, &outside, &inside, &turning, cells, ROOM, &result));
  CHECK(result.cost == 65);
  record_route(cells, result);
  OK(gw_navigator_destroy(navigator));
  OK(gw_grid_destroy(grid));
}

static void nearby_objects(void) {
  const int32_t ids[] = {5, 3, 9};
  const gw_position positions[] = {{0, 0, 0}, {-1.5f, 0, 1}, {40, 0, 0}};
  const gw_spatial_query circle = {.region = GW_REGION_CIRCLE, .layer_mask = 1, .radius = 2};
  gw_spatial index;
  int32_t found[3];
  uint32_t end;
  OK(gw_spatial_create(GW_PLANE_XZ, 1, &index));
  OK(gw_spatial_set(index, ids, positions, 3, 0));
  OK(gw_spatial_find(index, &circle, 1, found, 3, &end));
  CHECK(end == 2 && found[0] == 3 && found[1] == 5);
  OK(gw_spatial_destroy(index));
}

static gw_grid cluttered_grid(gw_cell spared) {
  const gw_grid grid = open_grid();
  for (int round = 0; round < 40; round++) {
    const gw_cell rock = random_cell(), marsh = random_cell();
    OK(gw_grid_set_cells(grid, &rock, 1, GW_PROPERTY_BLOCKED, 1));
    OK(gw_grid_set_cells(grid, &marsh, 1, GW_PROPERTY_TERRAIN, 1));
  }
  OK(gw_grid_set_box(grid, &(gw_box){spared, {2, 1, 2}}, GW_PROPERTY_BLOCKED, 0));
  return grid;
}

static void a_battle(void) {
  const gw_cell start = at(11, 11), ally = at(13, 11), guarded = at(9, 9);
  const gw_grid grid = cluttered_grid(start);
  const int32_t terrain_costs[] = {1, 3};
  const gw_movement_rules rules = {.size = sizeof rules, .agent_width = 2, .agent_height = 2,
                                   .terrain_costs = terrain_costs, .terrain_cost_count = 2};
  const gw_range_options options = {.size = sizeof options, .allies = &ally, .ally_count = 1,
                                    .controlled = &guarded, .controlled_count = 1};
  gw_attacker giant = {.budget = 50, .start = start, .weight = 2, .reach = {.least = 1, .greatest = 3}};
  gw_range range;
  gw_range_result found;
  gw_cell cells[ROOM], position;
  gw_path_result result;
  gw_path_trim trim;
  int32_t threats[ROOM], total = 0;
  uint8_t seen[ROOM];
  uint32_t length;
  int64_t cost;
  OK(gw_grid_field_of_view(grid, &start, 9, GW_MEASURE_EUCLIDEAN, cells, ROOM, &length));
  OK(gw_grid_read_lines_of_sight(grid, &start, 1, cells, length, seen));
  CHECK(length > 4);
  for (uint32_t n = 0; n < length; n++) {
    int32_t state;
    OK(gw_grid_read_cells(grid, &cells[n], 1, GW_PROPERTY_STATE, &state));
    CHECK(seen[n] || state == GW_STATE_BLOCKED);
  }
  record_route(cells, (gw_path_result){.length = length});

  OK(gw_navigator_create(grid, &rules, &giant.navigator));
  OK(gw_range_create(&range));
  OK(gw_navigator_find_range(giant.navigator, &start, giant.budget, &options, range, &found));
  OK(gw_navigator_find_attack_cells(giant.navigator, range, &giant.reach, cells, ROOM, &length));
  record_route(cells, (gw_path_result){.length = length});
  OK(gw_grid_count_threats(grid, &giant, 1, &options, &(gw_box){{0, 0, 0}, {SIDE, 1, SIDE}}, threats, ROOM));
  for (int i = 0; i < ROOM; i++) {
    total += threats[i];
  }
  CHECK(length > 0 && total == 2 * (int32_t)length);

  OK(gw_navigator_find_attack_position(giant.navigator, range, &giant.reach, cells, &position, &cost));
  OK(gw_range_path(range, &position, 0, cells, ROOM, &result));
  OK(gw_navigator_trim_path(giant.navigator, cells, result.length, cost - 1, NULL, &trim));
  CHECK(result.cost == cost && trim.length == result.length - 1);
  OK(gw_range_destroy(range));
  OK(gw_navigator_destroy(giant.navigator));
  OK(gw_grid_destroy(grid));
}

// Its own arithmetic scales only by powers of two, which no compiler can round differently.
static void a_swarm(void) {
  enum { UNITS = 50 };
  const gw_cell goal = at(20, 20);
  const gw_grid grid = cluttered_grid(goal);
  const gw_movement_rules rules = {.size = sizeof rules, .diagonals = GW_DIAGONALS_NO_CORNER_CUTTING};
  const gw_cell_layout layout = {.width = 1, .height = 1};
  gw_navigator navigator;
  gw_field field;
  gw_spatial index;
  gw_position positions[UNITS], steps[UNITS], pushes[UNITS];
  gw_cell cells[UNITS], next;
  int32_t ids[UNITS];
  int64_t before[UNITS], after[UNITS], gain = 0;
  uint64_t open_goals;
  uint32_t outdated;
  OK(gw_navigator_create(grid, &rules, &navigator));
  OK(gw_field_create(&field));
  OK(gw_spatial_create(GW_PLANE_XZ, 1, &index));
  OK(gw_navigator_build_field(navigator, &goal, 1, NULL, field, &open_goals));
  for (int i = 0; i < UNITS; i++) {
    ids[i] = i;
    cells[i] = at(i % 5, i % 3);
  }
  OK(gw_field_read_costs(field, cells, UNITS, before));
  OK(gw_cells_to_world(&layout, cells, UNITS, positions));
  for (int frame = 0; frame < 40; frame++) {
    OK(gw_spatial_set(index, ids, positions, UNITS, 0));
    OK(gw_field_steer(field, &layout, positions, UNITS, steps));
    OK(gw_spatial_separate(index, ids, UNITS, 1, 8, 1, pushes));
    for (int i = 0; i < UNITS; i++) {
      steps[i] = (gw_position){steps[i].x / 4 + pushes[i].x / 8, 0, steps[i].z / 4 + pushes[i].z / 8};
    }
    OK(gw_navigator_move_agents(navigator, &layout, positions, steps, UNITS));
  }
  OK(gw_world_to_cells(&layout, positions, UNITS, cells));
  OK(gw_field_read_costs(field, cells, UNITS, after));
  for (int i = 0; i < UNITS; i++) {
    uint32_t bits[3];
    memcpy(bits, &positions[i], sizeof bits);
    record((int64_t)bits[0] << 31 ^ bits[2]);
    CHECK((before[i] < 0) == (after[i] < 0));
    gain += before[i] - after[i];
  }
  CHECK(gain > 50 * UNITS);
  OK(gw_field_read_next_cells(field, &goal, 1, &next));
  OK(gw_grid_set_cells(grid, &goal, 1, GW_PROPERTY_COST, 2));
  OK(gw_field_is_outdated(field, &outdated));
  CHECK(open_goals == 1 && same(next, goal) && outdated);
  OK(gw_spatial_destroy(index));
  OK(gw_field_destroy(field));
  OK(gw_navigator_destroy(navigator));
  OK(gw_grid_destroy(grid));
}
