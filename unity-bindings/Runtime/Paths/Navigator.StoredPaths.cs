#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Questions about routes that the game has stored.
    public sealed unsafe partial class Navigator
    {
        /// <summary>Checks whether a unit can still walk a stored route, with no search. Its cells may be a straight run apart, as corners are.</summary>
        /// <param name="here">The unit's cell. If that is on the route, what it has passed is left out.</param>
        /// <param name="route">Its last cell counts as the goal.</param>
        /// <param name="options">Those that the route was found with.</param>
        public PathCheck CheckPath(Vector3Int here, CellList route, PathOptions options = default) => CheckFrom(&here, route, options);

        /// <summary>
        /// As <see cref="CheckPath(Vector3Int, CellList, PathOptions)"/>, for a unit on the route's first cell.
        /// With <see cref="PathOptions.OmitStart"/> that cell must be free, and the step onto it is not checked.
        /// </summary>
        /// <exception cref="ArgumentException">The route has no start, and is only corners or that of a large agent among other units.</exception>
        public PathCheck CheckPath(CellList route, PathOptions options = default) => CheckFrom(null, route, options);

        /// <summary>
        /// Shortens a route to the last cell that a unit can walk to and stop on for <paramref name="budget"/>, or empties it if there is none.
        /// It reads the rest as <see cref="CheckPath(Vector3Int, CellList, PathOptions)"/> does.
        /// </summary>
        /// <returns>What the unit pays to get there.</returns>
        /// <exception cref="ArgumentException">The budget is negative.</exception>
        public long TrimPath(Vector3Int here, List<Vector3Int> route, long budget, PathOptions options = default) =>
            TrimFrom(here, route, route, static (_, cell) => cell, budget, options);

        /// <summary>As <see cref="TrimPath(Vector3Int, List{Vector3Int}, long, PathOptions)"/>, for a unit on the route's first cell.</summary>
        /// <exception cref="ArgumentException">The budget is negative, or the options have <see cref="PathOptions.OmitStart"/>.</exception>
        public long TrimPath(List<Vector3Int> route, long budget, PathOptions options = default) =>
            TrimFrom(null, route, route, static (_, cell) => cell, budget, options);

        /// <summary>Keeps those cells of a stored route between which an agent can walk in straight lines, clipping nothing and at no greater cost.</summary>
        /// <param name="here">The unit's cell, which is the first waypoint unless the options have <see cref="PathOptions.OmitStart"/>.</param>
        /// <param name="route">It is read as by <see cref="CheckPath(Vector3Int, CellList, PathOptions)"/>. Its last cell is always kept.</param>
        /// <param name="waypoints">Gets the cells that are kept. It may be the route's own list.</param>
        /// <param name="options">Those that the route was found with.</param>
        /// <exception cref="ArgumentException">The route cannot be walked.</exception>
        public void SmoothPath(Vector3Int here, CellList route, List<Vector3Int> waypoints, PathOptions options = default) =>
            SmoothFrom(&here, route, waypoints, options);

        /// <summary>As <see cref="SmoothPath(Vector3Int, CellList, List{Vector3Int}, PathOptions)"/>, from the route's first cell, which is kept.</summary>
        /// <exception cref="ArgumentException"><see cref="CheckPath(CellList, PathOptions)"/> would fail the route, or refuse it.</exception>
        public void SmoothPath(CellList route, List<Vector3Int> waypoints, PathOptions options = default) => SmoothFrom(null, route, waypoints, options);

        /// <summary>Trims a list of either type of cell, which <paramref name="cells"/> refers to.</summary>
        internal long TrimFrom<TCell>(
            Vector3Int? here, List<TCell> route, CellList cells, Func<GridPlane, Vector3Int, TCell> convert, long budget, PathOptions options)
        {
            ReadOnlySpan<Vector3Int> stored = cells.AsArgument(Grid.Plane, nameof(route));
            Units units = options.ReadUnits(Grid.Plane);
            Vector3Int unit = here.GetValueOrDefault();
            gw_path_trim trim;
            fixed (Vector3Int* first = stored, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                Check(NativeMethods.gw_navigator_trim_path_from(
                    Handle, here.HasValue ? (gw_cell*)&unit : null, (gw_cell*)first, (nuint)stored.Length, budget, &nativeOptions, &trim));
            }

            int length = (int)trim.length;
            route.RemoveRange(length, route.Count - length);
            if (length > 0)
            {
                route[length - 1] = convert(Grid.Plane, *(Vector3Int*)&trim.end);
            }

            return trim.cost;
        }

        private PathCheck CheckFrom(Vector3Int* here, CellList route, PathOptions options)
        {
            ReadOnlySpan<Vector3Int> cells = route.AsArgument(Grid.Plane, nameof(route));
            Units units = options.ReadUnits(Grid.Plane);
            gw_path_check check;
            fixed (Vector3Int* first = cells, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                Check(NativeMethods.gw_navigator_check_path_from(Handle, (gw_cell*)here, (gw_cell*)first, (nuint)cells.Length, &nativeOptions, &check));
            }

            return new PathCheck(check);
        }

        private void SmoothFrom(Vector3Int* here, CellList route, List<Vector3Int> waypoints, PathOptions options)
        {
            ReadOnlySpan<Vector3Int> cells = route.AsArgument(Grid.Plane, nameof(route));
            Units units = options.ReadUnits(Grid.Plane);
            var buffer = ResultBuffer<Vector3Int>.For(waypoints, nameof(waypoints));
            uint length;
            fixed (Vector3Int* first = cells, firstUnit = units.Cells, kept = buffer.Items)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                int status = NativeMethods.gw_navigator_smooth_path_from(
                    Handle, (gw_cell*)here, (gw_cell*)first, (nuint)cells.Length, &nativeOptions, (gw_cell*)kept, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, waypoints);
            }
        }
    }
}
