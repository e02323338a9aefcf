// A fixed script of edits and queries. It checks each answer, then prints a hash of them all,
// which is the same on every platform.

#include "games.h"
#include "harness.h"
#include "worlds.h"

static int is_open(gw_grid grid, gw_cell cell) {
  int32_t state;
  OK(gw_grid_read_cells(grid, &cell, 1, GW_PROPERTY_STATE, &state));
  return state == GW_STATE_OPEN;
}

static gw_path_result probe_path(gw_grid grid, gw_cell start, gw_cell goal) {
  gw_probe probe;
  gw_question question;
  gw_cell cells[ROOM];
  gw_path_result result;
  OK(gw_probe_create(&probe));
  OK(gw_probe_start(probe, &start, &goal, NULL, &question));
  while (question.count > 0) {
    uint32_t open = 0;
    for (gw_cell cell = question.first; open < question.count && is_open(grid, cell); open++) {
      cell = at(cell.x + question.step.x, cell.z + question.step.z);
    }
    OK(gw_probe_answer(probe, open, &question));
  }
  OK(gw_probe_path(probe, cells, ROOM, &result));
  record_route(cells, result);
  OK(gw_probe_destroy(probe));
  return result;
}

static void edits_and_corners(void) {
  const gw_box square = {{-1, 0, -1}, {2, 1, 2}};
  const int32_t states[] = {GW_STATE_OPEN, GW_STATE_BLOCKED, GW_STATE_OPEN, GW_STATE_OPEN};
  const gw_cell start = at(-1, -1), goal = at(0, 0), corner = at(-1, 0);
  const int32_t cost = 3;
  int32_t read[4];
  gw_grid grid;
  gw_grid_summary summary;
  OK(gw_grid_create(GW_PLANE_XZ, &grid));
  OK(gw_grid_load_box(grid, &square, GW_PROPERTY_STATE, states, 4));
  OK(gw_grid_read_box(grid, &square, GW_PROPERTY_STATE, read, 4));
  CHECK(memcmp(read, states, sizeof read) == 0);
  OK(gw_grid_summarize(grid, &summary));
  CHECK(summary.open == 3 && summary.blocked == 1 && same(summary.bounds.size, square.size));
  CHECK(find_path(grid, GW_DIAGONALS_NO_CORNER_CUTTING, start, goal).cost == 20);
  CHECK(find_path(grid, GW_DIAGONALS_PAST_ONE_CORNER, start, goal).cost == 14);

  OK(gw_grid_set_cells(grid, &corner, 1, GW_PROPERTY_BLOCKED, 1));
  OK(gw_grid_load_cells(grid, &goal, 1, GW_PROPERTY_COST, &cost));
  CHECK(find_path(grid, GW_DIAGONALS_PAST_ONE_CORNER, start, goal).outcome == GW_OUTCOME_UNREACHABLE);
  CHECK(find_path(grid, GW_DIAGONALS_ALWAYS, start, goal).cost == 42);
  CHECK(find_path(grid, GW_DIAGONALS_NONE, start, corner).outcome == GW_OUTCOME_GOAL_NOT_OPEN);
  OK(gw_grid_destroy(grid));
}

static void routes_as_the_ground_fills(void) {
  const gw_grid grid = open_grid();
  for (int round = 0; round < 200; round++) {
    const gw_cell hole = random_cell(), start = random_cell(), goal = random_cell();
    OK(gw_grid_set_cells(grid, &hole, 1, GW_PROPERTY_BLOCKED, 1));
    OK(gw_grid_set_cells(grid, &start, 1, GW_PROPERTY_BLOCKED, 0));
    const gw_path_result four_way = find_path(grid, GW_DIAGONALS_NONE, start, goal);
    const gw_path_result eight_way = find_path(grid, GW_DIAGONALS_NO_CORNER_CUTTING, start, goal);
    CHECK(probe_path(grid, start, goal).cost == four_way.cost);
    CHECK(eight_way.outcome == four_way.outcome && eight_way.cost <= four_way.cost);
  }
  OK(gw_grid_destroy(grid));
}

/* Smooths a route, and moves an agent from its start to the first waypoint. */
static void follow(gw_navigator navigator, const gw_cell *route, uint32_t length) {
  gw_cell_layout layout = {GW_PLANE_XZ, {-0.5f, 0, -0.5f}, 1, 1};
  gw_position agent = {0, 0, 0}, step = {0, 0, 0};
  gw_cell waypoints[ROOM];
  uint32_t kept = 0;
  OK(gw_navigator_smooth_path(navigator, route, length, NULL, waypoints, ROOM, &kept));
  CHECK(kept >= 2 && kept < length && same(waypoints[kept - 1], route[length - 1]));
  agent.x = (float)route[0].x;
  agent.z = (float)route[0].z;
  step.x = (float)(waypoints[1].x - route[0].x);
  step.z = (float)(waypoints[1].z - route[0].z);
  OK(gw_navigator_move_agents(navigator, &layout, &agent, &step, 1));
  CHECK(same(at((int32_t)agent.x, (int32_t)agent.z), waypoints[1]));
}

static void options_and_areas(void) {
  const gw_grid grid = open_grid();
  const gw_box river = {{4, 0, 0}, {1, 1, SIDE}};
  const gw_cell start = at(0, 0), guard = at(1, 0), goals[] = {at(9, 0), at(2, 0), at(4, 0)};
  gw_path_options options = {.size = sizeof options, .occupied = &guard, .occupied_count = 1};
  gw_navigator navigator;
  gw_cell cells[ROOM], nearest;
  gw_path_result result;
  gw_path_check walk;
  uint32_t areas[3], answer;
  int64_t goal;
  OK(gw_navigator_create(grid, NULL, &navigator));
  OK(gw_grid_set_box(grid, &river, GW_PROPERTY_BLOCKED, 1));
  OK(gw_navigator_read_areas(navigator, goals, 3, areas));
  CHECK(areas[0] > 0 && areas[1] > 0 && areas[0] != areas[1] && areas[2] == 0);
  OK(gw_navigator_is_reachable(navigator, &start, &goals[0], &answer));
  CHECK(!answer);
  OK(gw_navigator_find_nearest_open(navigator, &goals[2], &nearest, &answer));
  CHECK(answer && same(nearest, at(3, 0)));
  OK(gw_navigator_find_way_out(navigator, &goals[2], &nearest, &answer));
  CHECK(answer && same(nearest, at(3, 0)));

  OK(gw_navigator_find_nearest(navigator, &start, goals, 3, &options, cells, ROOM, &result, &goal));
  CHECK(goal == 1 && result.cost == 40);
  record_route(cells, result);
  follow(navigator, cells, result.length);
  OK(gw_grid_set_cells(grid, &cells[3], 1, GW_PROPERTY_ZONE, 2));
  OK(gw_navigator_check_path(navigator, cells, result.length, &options, &walk));
  CHECK(walk.first_failure == 3 && walk.cost == 20);

  options.flags = GW_PATH_ALLOW_PARTIAL | GW_PATH_OMIT_START | GW_PATH_CORNERS_ONLY;
  OK(gw_navigator_find_path(navigator, &start, &goals[0], &options, cells, ROOM, &result));
  CHECK(result.outcome == GW_OUTCOME_PARTIAL && same(cells[result.length - 1], nearest));
  record_route(cells, result);
  OK(gw_navigator_destroy(navigator));
  OK(gw_grid_destroy(grid));
}

static void prepared_batches_and_slices(void) {
  const gw_grid grid = open_grid();
  const gw_box wall = {{4, 0, 0}, {1, 1, 10}};
  const gw_path_request requests[] = {{at(0, 0), at(8, 0)}, {at(0, 0), at(0, 2)}};
  gw_navigator navigator;
  gw_readiness readiness;
  gw_search search;
  gw_search_progress progress = {0};
  gw_cell cells[ROOM];
  gw_path_result results[2];
  uint64_t length;
  OK(gw_grid_set_box(grid, &wall, GW_PROPERTY_BLOCKED, 1));
  OK(gw_navigator_create(grid, NULL, &navigator));
  OK(gw_navigator_readiness(navigator, &readiness));
  CHECK(readiness == GW_READINESS_UNPREPARED);
  OK(gw_navigator_prepare(navigator, 0, &readiness));
  CHECK(readiness == GW_READINESS_PREPARED);

  OK(gw_threads_set_count(2));
  OK(gw_navigator_find_paths(navigator, requests, 2, NULL, results, cells, ROOM, &length));
  OK(gw_threads_stop());
  CHECK(results[0].cost == 280 && results[1].cost == 20 && length == 32);

  OK(gw_search_create(navigator, &requests[0].start, &requests[0].goal, NULL, &search));
  while (!progress.done) {
    OK(gw_search_advance(search, 1, cells, ROOM, results, &progress));
  }
  CHECK(results[0].cost == 280 && progress.restarts == 0);
  OK(gw_search_destroy(search));
  OK(gw_navigator_destroy(navigator));
  OK(gw_grid_destroy(grid));
}

/* Small costs and then great ones, so that each platform sweeps in narrow and wide lanes. */
static void weighted_ground(void) {
  const gw_movement_rules rules = {.size = sizeof rules, .diagonals = GW_DIAGONALS_PAST_ONE_CORNER};
  const gw_box ground = {{0, 0, 0}, {40, 1, 40}};
  const gw_cell starts[] = {at(0, 0), at(20, 3)}, goals[] = {at(39, 39), at(2, 37)};
  for (int32_t factor = 1; factor <= 5000; factor *= 5000) {
    gw_path_options options = {.size = sizeof options, .flags = GW_PATH_OMIT_START};
    gw_grid grid;
    gw_navigator navigator;
    gw_readiness readiness;
    gw_search search;
    gw_search_progress progress;
    gw_cell cells[ROOM];
    gw_path_result results[2];
    gw_path_check walk;
    int32_t costs[1600];
    int64_t reached[2], goal;
    uint64_t length;
    for (int32_t cell = 0; cell < 1600; cell++) {
      costs[cell] = (cell * cell / 7 % 9 + 1) * factor;
    }
    OK(gw_grid_create(GW_PLANE_XZ, &grid));
    OK(gw_grid_set_box(grid, &ground, GW_PROPERTY_REGISTERED, 1));
    OK(gw_grid_load_box(grid, &ground, GW_PROPERTY_COST, costs, 1600));
    OK(gw_navigator_create(grid, &rules, &navigator));
    for (options.turn_cost = 0; options.turn_cost <= 30; options.turn_cost += 15) {
      OK(gw_navigator_find_nearest_paths(navigator, starts, 2, goals, 2, &options, results, reached,
                                         cells, ROOM, &length));
      record_route(cells, results[0]);
      OK(gw_navigator_check_path_from(navigator, starts, cells, results[0].length, &options, &walk));
      CHECK(walk.first_failure == -1 && walk.cost == results[0].cost);
      OK(gw_search_create_nearest(navigator, &starts[1], goals, 2, &options, &search));
      OK(gw_search_advance(search, 1000000, cells, ROOM, results, &progress));
      OK(gw_search_goal(search, &goal));
      CHECK(goal == reached[1] && results[0].cost == results[1].cost);
      record_route(cells, results[0]);
      OK(gw_search_destroy(search));
      OK(gw_navigator_prepare(navigator, 0, &readiness));
    }
    OK(gw_threads_stop());
    OK(gw_navigator_destroy(navigator));
    OK(gw_grid_destroy(grid));
  }
}

static void ranges(void) {
  const gw_grid grid = open_grid();
  const gw_movement_rules rules = {.size = sizeof rules, .diagonals = GW_DIAGONALS_ALWAYS};
  const gw_range_options options = {.size = sizeof options,
                                    .flags = GW_RANGE_BUDGET_IN_STEPS | GW_RANGE_DISC | GW_RANGE_OMIT_START};
  const gw_cell start = at(5, 5), asked[] = {at(7, 6), at(7, 7)};
  gw_navigator navigator;
  gw_range range;
  gw_range_result found;
  gw_cell cells[ROOM];
  gw_path_result result;
  int64_t costs[2];
  uint32_t length;
  OK(gw_navigator_create(grid, &rules, &navigator));
  OK(gw_range_create(&range));
  OK(gw_navigator_find_range(navigator, &start, 2, &options, range, &found));
  OK(gw_navigator_destroy(navigator));
  OK(gw_grid_destroy(grid));

  OK(gw_range_cells(range, cells, ROOM, &length));
  CHECK(found.outcome == GW_OUTCOME_FOUND && found.length == 20 && length == 20);
  record_route(cells, (gw_path_result){.length = length});
  OK(gw_range_read_costs(range, asked, 2, costs));
  CHECK(costs[0] == 24 && costs[1] == -1);
  OK(gw_range_path(range, &asked[0], GW_PATH_OMIT_START, cells, ROOM, &result));
  CHECK(result.cost == 24 && result.length == 2 && same(cells[1], asked[0]));
  record_route(cells, result);
  OK(gw_range_destroy(range));
}

static void geometry(void) {
  const gw_cell start = at(0, 0), goal = at(2, 1);
  gw_cell cells[4];
  gw_path_result result;
  int32_t yaws[3];
  gw_quaternion rotations[3];
  int64_t distance;
  OK(gw_open_ground_path(&start, &goal, NULL, cells, 4, &result));
  OK(gw_yaws(GW_PLANE_XZ, cells, 4, yaws, 3));
  CHECK(yaws[0] == 0 && yaws[1] == 0 && yaws[2] == -90);
  OK(gw_rotations(GW_PLANE_XZ, cells, 4, rotations, 3));
  CHECK(rotations[0].w == 1 && rotations[2].y < -0.707f && rotations[2].y > -0.708f);
  OK(gw_distance(GW_PLANE_XZ, GW_METRIC_OCTILE, 0, 0, &start, &goal, &distance));
  CHECK(distance == 24);
  record_route(cells, result);
  record(yaws[2]);
  record(distance);
}

static void short_buffers_and_errors(void) {
  const gw_grid grid = open_grid();
  const gw_cell start = at(0, 0), goal = at(2, 2);
  const gw_box vast = {{0, 0, 0}, {GW_MAX_SIDE, 1, GW_MAX_SIDE}};
  const gw_path_options unsized = {0};
  gw_navigator navigator;
  gw_cell cells[5];
  gw_path_result result;
  uint32_t length;
  OK(gw_navigator_create(grid, NULL, &navigator));
  REFUSED(gw_navigator_find_path(navigator, &start, &goal, NULL, NULL, 0, &result),
          GW_ERROR_BUFFER_TOO_SMALL, "5 are needed");
  OK(gw_result_take(cells, result.length * sizeof *cells));
  CHECK(result.cost == 40 && same(cells[2], at(2, 0)) && same(cells[4], goal));
  record_route(cells, result);
  OK(gw_navigator_neighbours(navigator, &start, cells, 5, &length));
  CHECK(length == 2 && same(cells[0], at(1, 0)) && same(cells[1], at(0, 1)));

  REFUSED(gw_grid_summarize(grid, NULL), GW_ERROR_NULL_POINTER, "summary");
  REFUSED(gw_grid_set_box(grid, &vast, GW_PROPERTY_REGISTERED, 1), GW_ERROR_TOO_LARGE, "67108864");
  REFUSED(gw_navigator_find_path(navigator, &start, &goal, &unsized, cells, 5, &result),
          GW_ERROR_INVALID_ARGUMENT, "sizeof");
  OK(gw_grid_destroy(grid));
  REFUSED(gw_grid_destroy(grid), GW_ERROR_INVALID_HANDLE, "grid handle");
  OK(gw_navigator_destroy(navigator));
}

int main(void) {
  CHECK(gw_abi_version() == GW_ABI_VERSION);
  edits_and_corners();
  routes_as_the_ground_fills();
  options_and_areas();
  prepared_batches_and_slices();
  weighted_ground();
  ranges();
  builders_kit();
  nearby_objects();
  geometry();
  short_buffers_and_errors();
  a_battle();
  a_swarm();
  undo();
  streaming();
  a_far_island();
  a_field_in_slices();
  CHECK(gw_live_handles() == 0);
  printf("%016" PRIx64 "\n", hash);
  return EXIT_SUCCESS;
}
