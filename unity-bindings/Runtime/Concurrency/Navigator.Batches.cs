#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Many routes in one call.
    public sealed unsafe partial class Navigator
    {
        /// <summary>
        /// Fills <paramref name="batch"/> with the route from each start to the goal at the same index, as <see cref="FindPath"/> would
        /// give it. All see one state of the grid. The work is shared among the <see cref="BatchThreads"/>, and the call waits for it.
        /// </summary>
        /// <exception cref="ArgumentException">The starts and goals differ in number, or an option is negative or at odds with another.</exception>
        public void FindPaths(CellList starts, CellList goals, PathBatch batch, PathOptions options = default)
        {
            int count = (batch ?? throw new ArgumentNullException(nameof(batch))).Stage(starts, goals, Grid.Plane);
            Units units = options.ReadUnits(Grid.Plane);
            ulong length = 0;
            fixed (gw_path_request* requests = batch.Requests)
            fixed (gw_path_result* results = batch.Results)
            fixed (Vector3Int* cells = batch.Buffer.Items, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                int status = NativeMethods.gw_navigator_find_paths(
                    Handle, requests, (nuint)count, &nativeOptions, results, (gw_cell*)cells, batch.Buffer.Capacity, &length);
                GC.KeepAlive(this);
                batch.Receive(status, count, length, Grid.Plane, hasSharedGoals: false);
            }
        }

        /// <summary>
        /// As <see cref="FindPaths"/>, from each start to whichever of the goals is cheapest for it, as <see cref="FindNearest"/> would give it.
        /// <see cref="PathBatch.GoalIndexOf"/> tells which.
        /// </summary>
        /// <exception cref="ArgumentException">An option is negative, or at odds with another.</exception>
        public void FindNearestPaths(CellList starts, CellList goals, PathBatch batch, PathOptions options = default)
        {
            ReadOnlySpan<Vector3Int> origins = (batch ?? throw new ArgumentNullException(nameof(batch))).Stage(starts, Grid.Plane);
            ReadOnlySpan<Vector3Int> ends = goals.AsArgument(Grid.Plane, nameof(goals));
            Units units = options.ReadUnits(Grid.Plane);
            ulong length = 0;
            fixed (gw_path_result* results = batch.Results)
            fixed (long* reached = batch.Reached)
            fixed (Vector3Int* firstStart = origins, firstEnd = ends, cells = batch.Buffer.Items, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                int status = NativeMethods.gw_navigator_find_nearest_paths(
                    Handle, (gw_cell*)firstStart, (nuint)origins.Length, (gw_cell*)firstEnd, (nuint)ends.Length, &nativeOptions,
                    results, reached, (gw_cell*)cells, batch.Buffer.Capacity, &length);
                GC.KeepAlive(this);
                batch.Receive(status, origins.Length, length, Grid.Plane, hasSharedGoals: true);
            }
        }
    }
}
