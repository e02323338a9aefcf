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
        /// <summary>
        /// Checks whether a stored route can still be walked, with no search. Its cells may be a straight run apart, as corners are.
        /// Of the options it heeds the other units, <see cref="PathOptions.AllowOccupiedGoal"/>, <see cref="PathOptions.AllowAnyStart"/> and
        /// <see cref="PathOptions.OmitStart"/>, with which the first cell must be free too.
        /// </summary>
        public PathCheck CheckPath(CellList route, PathOptions options = default)
        {
            ReadOnlySpan<Vector3Int> cells = route.AsArgument(Grid.Plane, nameof(route));
            Units units = options.ReadUnits(Grid.Plane);
            gw_path_check check;
            fixed (Vector3Int* first = cells, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                Check(NativeMethods.gw_navigator_check_path(Handle, (gw_cell*)first, (nuint)cells.Length, &nativeOptions, &check));
            }

            return new PathCheck(check);
        }

        /// <summary>
        /// Shortens a route, which includes its start, to the last cell that a unit can walk to and stop on for <paramref name="budget"/>.
        /// Its cells may be a straight run apart. One that may not begin at its start is emptied. Of the options it heeds the other units,
        /// <see cref="PathOptions.AllowOccupiedGoal"/>, <see cref="PathOptions.AllowAnyStart"/> and <see cref="PathOptions.TurnCost"/>.
        /// </summary>
        /// <returns>The cost of what is left.</returns>
        /// <exception cref="ArgumentException">The budget is negative, or the options have <see cref="PathOptions.OmitStart"/>.</exception>
        public long TrimPath(List<Vector3Int> route, long budget, PathOptions options = default) =>
            TrimPath(route, route, static (_, cell) => cell, budget, options);

        /// <summary>Trims a list of either type of cell, which <paramref name="cells"/> refers to.</summary>
        internal long TrimPath<TCell>(List<TCell> route, CellList cells, Func<GridPlane, Vector3Int, TCell> convert, long budget, PathOptions options)
        {
            ReadOnlySpan<Vector3Int> stored = cells.AsArgument(Grid.Plane, nameof(route));
            Units units = options.ReadUnits(Grid.Plane);
            gw_path_trim trim;
            fixed (Vector3Int* first = stored, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                Check(NativeMethods.gw_navigator_trim_path(Handle, (gw_cell*)first, (nuint)stored.Length, budget, &nativeOptions, &trim));
            }

            int length = (int)trim.length;
            route.RemoveRange(length, route.Count - length);
            if (length > 0)
            {
                route[length - 1] = convert(Grid.Plane, *(Vector3Int*)&trim.end);
            }

            return trim.cost;
        }
    }
}
