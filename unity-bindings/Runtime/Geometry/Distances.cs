#nullable enable
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>Distances between cells on a plane, ignoring all that is in the way.</summary>
    public static unsafe class Distances
    {
        /// <summary>The number of steps without diagonals.</summary>
        public static long Manhattan(Vector3Int from, Vector3Int to, GridPlane plane = GridPlane.XZ) =>
            Measure(NativeMethods.GW_METRIC_MANHATTAN, from, to, plane);

        /// <summary>The number of steps with diagonals.</summary>
        public static long Chebyshev(Vector3Int from, Vector3Int to, GridPlane plane = GridPlane.XZ) =>
            Measure(NativeMethods.GW_METRIC_CHEBYSHEV, from, to, plane);

        /// <summary>The cost of the steps with diagonals. The weights are those of <see cref="MovementRules"/>.</summary>
        public static long Octile(Vector3Int from, Vector3Int to, GridPlane plane = GridPlane.XZ, int straightWeight = 10, int diagonalWeight = 14) =>
            Measure(NativeMethods.GW_METRIC_OCTILE, from, to, plane, straightWeight, diagonalWeight);

        /// <summary>The square of the straight-line distance, which stops at <see cref="long.MaxValue"/>.</summary>
        public static long Squared(Vector3Int from, Vector3Int to, GridPlane plane = GridPlane.XZ) =>
            Measure(NativeMethods.GW_METRIC_SQUARED, from, to, plane);

        private static long Measure(uint metric, Vector3Int from, Vector3Int to, GridPlane plane, int straightWeight = 0, int diagonalWeight = 0)
        {
            NativePlugin.RequireMatchingVersion();
            long distance;
            NativePlugin.Check(NativeMethods.gw_distance((uint)plane, metric, (uint)straightWeight, (uint)diagonalWeight, (gw_cell*)&from, (gw_cell*)&to, &distance));
            return distance;
        }
    }
}
