#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The cells that a drag selects, which needs no grid. See also <see cref="NavGrid.FloodFill"/>.</summary>
    public static unsafe class Selections
    {
        /// <summary>
        /// Replaces the contents of <paramref name="cells"/> with those of the drag, in its order. They are <paramref name="step"/> apart
        /// and counted from <paramref name="from"/>, so a step may skip the far end.
        /// </summary>
        /// <exception cref="ArgumentException">The step is below 1, or there would be more cells than a grid can hold.</exception>
        public static void Select(DragShape shape, Vector3Int from, Vector3Int to, List<Vector3Int> cells, int step = 1, GridPlane plane = GridPlane.XZ)
        {
            NativePlugin.RequireMatchingVersion();
            var buffer = ResultBuffer<Vector3Int>.For(cells, nameof(cells));
            fixed (Vector3Int* results = buffer.Items)
            {
                uint length;
                int status = NativeMethods.gw_select(
                    (uint)plane, (uint)shape, (gw_cell*)&from, (gw_cell*)&to, Lengths.AtLeast(1, step, "The step"), (gw_cell*)results, buffer.Capacity, &length);
                buffer.Deliver(status, length, cells);
            }
        }

        /// <inheritdoc cref="Select(DragShape, Vector3Int, Vector3Int, List{Vector3Int}, int, GridPlane)"/>
        public static void Select(DragShape shape, Vector2Int from, Vector2Int to, List<Vector2Int> cells, int step = 1)
        {
            const GridPlane Plane = GridPlane.XY;
            Select(shape, Plane.ToVector3Int(from), Plane.ToVector3Int(to), GridPlaneExtensions.StagingFor(cells, nameof(cells)), step, Plane);
            Plane.Deliver(cells);
        }
    }
}
