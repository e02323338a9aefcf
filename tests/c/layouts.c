// Compiles only if each struct has the layout that the library and the C# layer rely on.

#include "gridwright.h"

// C99 has no static assertion, but an array cannot have a negative length.
#define SIZE(type, bytes) typedef char type##_size_check[sizeof(type) == (bytes) ? 1 : -1]
#define FIELD(type, field, offset) \
  typedef char type##_##field##_offset_check[offsetof(type, field) == (offset) ? 1 : -1]

SIZE(gw_grid, 8);
FIELD(gw_grid, id, 0);
SIZE(gw_navigator, 8);
FIELD(gw_navigator, id, 0);
SIZE(gw_probe, 8);
FIELD(gw_probe, id, 0);
SIZE(gw_cell, 12);
FIELD(gw_cell, x, 0);
FIELD(gw_cell, y, 4);
FIELD(gw_cell, z, 8);
SIZE(gw_quaternion, 16);
FIELD(gw_quaternion, x, 0);
FIELD(gw_quaternion, y, 4);
FIELD(gw_quaternion, z, 8);
FIELD(gw_quaternion, w, 12);
SIZE(gw_box, 24);
FIELD(gw_box, position, 0);
FIELD(gw_box, size, 12);
SIZE(gw_grid_summary, 32);
FIELD(gw_grid_summary, bounds, 0);
FIELD(gw_grid_summary, open, 24);
FIELD(gw_grid_summary, blocked, 28);
SIZE(gw_movement_rules, 16);
FIELD(gw_movement_rules, size, 0);
FIELD(gw_movement_rules, diagonals, 4);
FIELD(gw_movement_rules, straight_weight, 8);
FIELD(gw_movement_rules, diagonal_weight, 12);
SIZE(gw_path_options, 32 + 2 * sizeof(void *));
FIELD(gw_path_options, size, 0);
FIELD(gw_path_options, flags, 4);
FIELD(gw_path_options, max_cost, 8);
FIELD(gw_path_options, max_expanded, 16);
FIELD(gw_path_options, within, 20);
FIELD(gw_path_options, occupied, 24);
FIELD(gw_path_options, occupied_count, 24 + sizeof(void *));
FIELD(gw_path_options, turn_cost, 24 + 2 * sizeof(void *));
SIZE(gw_route_check, 16);
FIELD(gw_route_check, first_failure, 0);
FIELD(gw_route_check, cost, 8);
SIZE(gw_range, 8);
FIELD(gw_range, id, 0);
SIZE(gw_range_options, 8 + 2 * sizeof(void *));
FIELD(gw_range_options, size, 0);
FIELD(gw_range_options, flags, 4);
FIELD(gw_range_options, occupied, 8);
FIELD(gw_range_options, occupied_count, 8 + sizeof(void *));
SIZE(gw_range_result, 8);
FIELD(gw_range_result, outcome, 0);
FIELD(gw_range_result, length, 4);
SIZE(gw_path_request, 24);
FIELD(gw_path_request, start, 0);
FIELD(gw_path_request, goal, 12);
SIZE(gw_search, 8);
FIELD(gw_search, id, 0);
SIZE(gw_search_progress, 8);
FIELD(gw_search_progress, done, 0);
FIELD(gw_search_progress, restarts, 4);
SIZE(gw_path_result, 24);
FIELD(gw_path_result, cost, 0);
FIELD(gw_path_result, expanded, 8);
FIELD(gw_path_result, outcome, 16);
FIELD(gw_path_result, length, 20);
SIZE(gw_probe_options, 16);
FIELD(gw_probe_options, size, 0);
FIELD(gw_probe_options, flags, 4);
FIELD(gw_probe_options, plane, 8);
FIELD(gw_probe_options, cell_limit, 12);
SIZE(gw_question, 28);
FIELD(gw_question, first, 0);
FIELD(gw_question, step, 12);
FIELD(gw_question, count, 24);
SIZE(gw_spatial, 8);
FIELD(gw_spatial, id, 0);
SIZE(gw_position, 12);
FIELD(gw_position, x, 0);
FIELD(gw_position, y, 4);
FIELD(gw_position, z, 8);
SIZE(gw_cell_layout, 24);
FIELD(gw_cell_layout, plane, 0);
FIELD(gw_cell_layout, origin, 4);
FIELD(gw_cell_layout, width, 16);
FIELD(gw_cell_layout, height, 20);
SIZE(gw_spatial_query, 40);
FIELD(gw_spatial_query, region, 0);
FIELD(gw_spatial_query, layer_mask, 4);
FIELD(gw_spatial_query, point, 8);
FIELD(gw_spatial_query, corner, 20);
FIELD(gw_spatial_query, radius, 32);
FIELD(gw_spatial_query, count, 36);
