#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// The direction of each step between consecutive points, so n − 1 results for n points. A yaw is the signed angle from +x
    /// in whole degrees: about +y on XZ, where +z is −90, and about +z on XY, where +y is 90.
    /// </summary>
    public static unsafe class Rotations
    {
        /// <summary>Replaces the contents of <paramref name="yaws"/> with the yaw of each step.</summary>
        public static void GetYaws(ReadOnlySpan<Vector3Int> points, List<int> yaws, GridPlane plane = GridPlane.XZ)
        {
            NativePlugin.RequireMatchingVersion();
            var buffer = ResultBuffer<int>.For(yaws, nameof(yaws));
            fixed (Vector3Int* first = points)
            fixed (int* results = buffer.Items)
            {
                int status = NativeMethods.gw_yaws((uint)plane, (gw_cell*)first, (nuint)points.Length, results, buffer.Capacity);
                buffer.Deliver(status, StepCount(points), yaws);
            }
        }

        /// <inheritdoc cref="GetYaws(ReadOnlySpan{Vector3Int}, List{int}, GridPlane)"/>
        public static void GetYaws(List<Vector3Int> points, List<int> yaws, GridPlane plane = GridPlane.XZ) =>
            GetYaws(AsSpan(points), yaws, plane);

        /// <summary>Replaces the contents of <paramref name="rotations"/> with the turn by each step's yaw.</summary>
        public static void GetQuaternions(ReadOnlySpan<Vector3Int> points, List<Quaternion> rotations, GridPlane plane = GridPlane.XZ)
        {
            NativePlugin.RequireMatchingVersion();
            var buffer = ResultBuffer<Quaternion>.For(rotations, nameof(rotations));
            fixed (Vector3Int* first = points)
            fixed (Quaternion* results = buffer.Items)
            {
                int status = NativeMethods.gw_rotations((uint)plane, (gw_cell*)first, (nuint)points.Length, (gw_quaternion*)results, buffer.Capacity);
                buffer.Deliver(status, StepCount(points), rotations);
            }
        }

        /// <inheritdoc cref="GetQuaternions(ReadOnlySpan{Vector3Int}, List{Quaternion}, GridPlane)"/>
        public static void GetQuaternions(List<Vector3Int> points, List<Quaternion> rotations, GridPlane plane = GridPlane.XZ) =>
            GetQuaternions(AsSpan(points), rotations, plane);

        private static uint StepCount(ReadOnlySpan<Vector3Int> points) => (uint)Math.Max(points.Length - 1, 0);

        private static ReadOnlySpan<Vector3Int> AsSpan(List<Vector3Int> points) => ResultBuffer<Vector3Int>.For(points, nameof(points)).Hold(points);
    }
}
