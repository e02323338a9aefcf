#nullable enable
using System;
using Gridwright.Native;
using Unity.Collections;
using Unity.Collections.LowLevel.Unsafe;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// A navigator as an unmanaged struct, for jobs and Burst. Any number of jobs may use copies of it at once, and its queries
    /// never throw. It owns nothing: keep the <see cref="Navigator"/>, as queries give <see cref="JobStatus.Disposed"/> once that is gone.
    /// </summary>
    public unsafe struct JobNavigator
    {
        private const int OptionWords = 10;

        private readonly gw_navigator handle;

        // Plain words, because the job system refuses a struct with a pointer field.
        private fixed ulong options[OptionWords];

        /// <summary>Makes the struct, outside the job. Every route that it finds has these options.</summary>
        /// <exception cref="ArgumentException">The options name other units. A job passes occupied cells with each request.</exception>
        public JobNavigator(Navigator navigator, PathOptions options = default)
        {
            handle = (navigator ?? throw new ArgumentNullException(nameof(navigator))).Handle;
            if (!options.ReadUnits(navigator.Grid.Plane).Cells.IsEmpty)
            {
                throw new ArgumentException("A job cannot read a managed collection; pass the occupied cells to FindPath.", nameof(options));
            }

            gw_path_options native = options.ToNative();
            fixed (ulong* words = this.options)
            {
                Buffer.MemoryCopy(&native, words, OptionWords * sizeof(ulong), sizeof(gw_path_options));
            }
        }

        /// <summary>Writes a cheapest route to the start of <paramref name="path"/>.</summary>
        public readonly JobPathResult FindPath(Vector3Int from, Vector3Int to, NativeArray<Vector3Int> path) => Find(from, to, path, null, 0);

        /// <summary>Writes a cheapest route that enters none of the <paramref name="occupied"/> cells.</summary>
        public readonly JobPathResult FindPath(Vector3Int from, Vector3Int to, NativeArray<Vector3Int> path, NativeArray<Vector3Int> occupied) =>
            Find(from, to, path, (gw_cell*)occupied.GetUnsafeReadOnlyPtr(), occupied.Length);

        /// <summary>Tells whether a route joins two cells, with no search.</summary>
        public readonly JobStatus IsReachable(Vector3Int from, Vector3Int to, out bool reachable)
        {
            uint answer = 0;
            int status = NativeMethods.gw_navigator_is_reachable(handle, (gw_cell*)&from, (gw_cell*)&to, &answer);
            reachable = answer != 0;
            return (JobStatus)status;
        }

        /// <summary>Reads <see cref="Navigator.AreaAt"/>.</summary>
        public readonly JobStatus AreaAt(Vector3Int cell, out int area)
        {
            uint answer = 0;
            int status = NativeMethods.gw_navigator_read_areas(handle, (gw_cell*)&cell, 1, &answer);
            area = (int)answer;
            return (JobStatus)status;
        }

        private readonly JobPathResult Find(Vector3Int from, Vector3Int to, NativeArray<Vector3Int> path, gw_cell* occupied, int occupiedCount)
        {
            JobNavigator copy = this;
            var request = (gw_path_options*)copy.options;
            request->occupied = occupied;
            request->occupied_count = (nuint)occupiedCount;
            gw_path_result result = default;
            int status = NativeMethods.gw_navigator_find_path(
                handle, (gw_cell*)&from, (gw_cell*)&to, request, (gw_cell*)path.GetUnsafePtr(), (nuint)path.Length, &result);
            return new JobPathResult((JobStatus)status, result);
        }
    }
}
