#nullable enable
using System;
using Gridwright.Native;
using Unity.Burst;
using Unity.Collections;
using Unity.Collections.LowLevel.Unsafe;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// A navigator as an unmanaged struct, for jobs and Burst. Any number of jobs may use copies of it at once, and its queries
    /// never throw. It owns nothing: keep the <see cref="Navigator"/>, as queries give <see cref="JobStatus.Disposed"/> once that is gone.
    /// </summary>
    /// <remarks>An array that Unity's safety checks forbid gives <see cref="JobStatus.InvalidArgument"/>, but under Burst Unity ends the job.</remarks>
    public unsafe struct JobNavigator
    {
        private const int OptionWords = 10;

        private readonly gw_navigator handle;

        // Plain words, because the job system refuses a struct with a pointer field.
        private fixed ulong options[OptionWords];

        /// <summary>Makes the struct, outside the job. Every route that it finds has these options.</summary>
        /// <exception cref="ArgumentException">The options name other units. A job passes those with each request.</exception>
        public JobNavigator(Navigator navigator, PathOptions options = default)
        {
            handle = (navigator ?? throw new ArgumentNullException(nameof(navigator))).Handle;
            if (!options.ReadUnits(navigator.Grid.Plane).Cells.IsEmpty)
            {
                throw new ArgumentException("A job cannot read a managed collection; pass the other units to each query, as JobUnits.", nameof(options));
            }

            gw_path_options native = options.ToNative();
            fixed (ulong* words = this.options)
            {
                Buffer.MemoryCopy(&native, words, OptionWords * sizeof(ulong), sizeof(gw_path_options));
            }
        }

        /// <summary>Writes a cheapest route to the start of <paramref name="path"/>, which must not be <c>[ReadOnly]</c>.</summary>
        public readonly JobPathResult FindPath(Vector3Int from, Vector3Int to, NativeArray<Vector3Int> path, JobUnits units = default)
        {
            if (!TryOptionsWith(units, out gw_path_options request) || !TryAddress(path, toWrite: true, out gw_cell* cells))
            {
                return new JobPathResult(JobStatus.InvalidArgument, default);
            }

            gw_path_result result = default;
            int status = NativeMethods.gw_navigator_find_path(handle, (gw_cell*)&from, (gw_cell*)&to, &request, cells, (nuint)path.Length, &result);
            return new JobPathResult((JobStatus)status, result);
        }

        /// <summary>Writes a cheapest route that enters none of the <paramref name="occupied"/> cells.</summary>
        public readonly JobPathResult FindPath(Vector3Int from, Vector3Int to, NativeArray<Vector3Int> path, NativeArray<Vector3Int> occupied) =>
            FindPath(from, to, path, (JobUnits)occupied);

        /// <summary>
        /// Writes a route to whichever goal is cheapest to reach, in one search. <paramref name="goalIndex"/> is that one's place in
        /// <paramref name="goals"/>: the nearest one's for a partial route, and -1 where there is no route.
        /// </summary>
        public readonly JobPathResult FindNearest(
            Vector3Int from, NativeArray<Vector3Int> goals, NativeArray<Vector3Int> path, out int goalIndex, JobUnits units = default)
        {
            goalIndex = -1;
            if (!TryOptionsWith(units, out gw_path_options request)
                || !TryAddress(goals, toWrite: false, out gw_cell* ends)
                || !TryAddress(path, toWrite: true, out gw_cell* cells))
            {
                return new JobPathResult(JobStatus.InvalidArgument, default);
            }

            gw_path_result result = default;
            long goal = -1;
            int status = NativeMethods.gw_navigator_find_nearest(
                handle, (gw_cell*)&from, ends, (nuint)goals.Length, &request, cells, (nuint)path.Length, &result, &goal);
            goalIndex = (int)goal;
            return new JobPathResult((JobStatus)status, result);
        }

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

        private static bool TryAddress(NativeArray<Vector3Int> array, bool toWrite, out gw_cell* first)
        {
            first = null;
            bool allowed = true;

            // The editor throws when asked for the address of a default array.
            if (array.Length > 0)
            {
                TestAccess(array, toWrite, ref allowed);
                first = allowed ? AddressOf(array, toWrite) : null;
            }

            return allowed;
        }

        // Unity tells that an array is forbidden to this job only by throwing, and Burst cannot compile a catch.
        [BurstDiscard]
        private static void TestAccess(NativeArray<Vector3Int> array, bool toWrite, ref bool allowed)
        {
            try
            {
                _ = AddressOf(array, toWrite);
            }
            catch (InvalidOperationException)
            {
                allowed = false;
            }
        }

        private static gw_cell* AddressOf(NativeArray<Vector3Int> array, bool toWrite) =>
            (gw_cell*)(toWrite ? array.GetUnsafePtr() : array.GetUnsafeReadOnlyPtr());

        private readonly bool TryOptionsWith(JobUnits units, out gw_path_options request)
        {
            JobNavigator copy = this;
            request = *(gw_path_options*)copy.options;
            request.occupied_count = (nuint)units.Occupied.Length;
            request.ally_count = (nuint)units.Allies.Length;
            request.controlled_count = (nuint)units.Controlled.Length;
            return TryAddress(units.Occupied, toWrite: false, out request.occupied)
                && TryAddress(units.Allies, toWrite: false, out request.allies)
                && TryAddress(units.Controlled, toWrite: false, out request.controlled);
        }
    }
}
