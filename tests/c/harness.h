// What the parts of the client share: checks, the hash of the answers, and a small grid.

#pragma once

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridwright.h"

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == GW_OK)
#define REFUSED(call, status, words) CHECK((call) == (status) && strstr(gw_last_error(), (words)))

enum { SIDE = 24, ROOM = SIDE * SIDE };

static uint64_t hash = UINT64_C(14695981039346656037);

static void check(int holds, const char *text, const char *file, int line) {
  if (!holds) {
    fprintf(stderr, "%s:%d: %s\nlast error: %s\n", file, line, text, gw_last_error());
    exit(EXIT_FAILURE);
  }
}

// FNV-1a over values and not bytes, so that byte order does not matter.
static void record(int64_t value) { hash = (hash ^ (uint64_t)value) * UINT64_C(1099511628211); }

static void record_route(const gw_cell *cells, gw_path_result result) {
  record(result.outcome);
  record(result.cost);
  for (uint32_t i = 0; i < result.length; i++) {
    record(cells[i].x);
    record(cells[i].y);
    record(cells[i].z);
  }
}

static gw_cell at(int32_t x, int32_t z) { return (gw_cell){x, 0, z}; }

static int same(gw_cell a, gw_cell b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

// rand() differs between C libraries.
static gw_cell random_cell(void) {
  static uint32_t state = 1;
  state = state * 1664525u + 1013904223u;
  return at((int32_t)(state >> 16) % SIDE, (int32_t)(state >> 16) / SIDE % SIDE);
}

static gw_grid open_grid(void) {
  const gw_box all = {{0, 0, 0}, {SIDE, 1, SIDE}};
  gw_grid grid;
  OK(gw_grid_create(GW_PLANE_XZ, &grid));
  OK(gw_grid_set_box(grid, &all, GW_PROPERTY_REGISTERED, 1));
  return grid;
}

static gw_path_result find_path(gw_grid grid, gw_diagonals diagonals, gw_cell start, gw_cell goal) {
  const gw_movement_rules rules = {.size = sizeof rules, .diagonals = diagonals};
  gw_navigator navigator;
  gw_cell cells[ROOM];
  gw_path_result result;
  OK(gw_navigator_create(grid, &rules, &navigator));
  OK(gw_navigator_find_path(navigator, &start, &goal, NULL, cells, ROOM, &result));
  CHECK(result.length == 0 || (same(cells[0], start) && same(cells[result.length - 1], goal)));
  record_route(cells, result);
  OK(gw_navigator_destroy(navigator));
  return result;
}
