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
                batch.Receive(status, count, length, Grid.Plane);
            }
        }
    }
}
