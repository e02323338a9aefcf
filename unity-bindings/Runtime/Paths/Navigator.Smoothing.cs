#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Any-angle waypoints.
    public sealed unsafe partial class Navigator
    {
        /// <summary>
        /// Keeps those cells of a stored route between which an agent can walk in straight lines, clipping nothing and at no greater cost.
        /// It reads the route and the options as <see cref="CheckPath"/> does.
        /// </summary>
        /// <param name="route">Its first and last cells are always kept.</param>
        /// <param name="waypoints">Gets the cells that are kept. It may be the route's own list.</param>
        /// <param name="options">Those that the route was found with.</param>
        /// <exception cref="ArgumentException">The route cannot be walked.</exception>
        public void SmoothPath(CellList route, List<Vector3Int> waypoints, PathOptions options = default)
        {
            ReadOnlySpan<Vector3Int> cells = route.AsArgument(Grid.Plane, nameof(route));
            Units units = options.ReadUnits(Grid.Plane);
            var buffer = ResultBuffer<Vector3Int>.For(waypoints, nameof(waypoints));
            uint length;
            fixed (Vector3Int* first = cells, firstUnit = units.Cells, kept = buffer.Items)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                int status = NativeMethods.gw_navigator_smooth_path(
                    Handle, (gw_cell*)first, (nuint)cells.Length, &nativeOptions, (gw_cell*)kept, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, waypoints);
            }
        }
    }
}
