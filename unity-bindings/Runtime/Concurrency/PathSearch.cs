#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// A request for a route that is answered a slice at a time, with no threads. It works on the grid as it was at its first slice,
    /// and gives the route that <see cref="Navigator.FindPath"/> gave then. If edits have since barred that route, it searches again.
    /// <see cref="Navigator.StartSearch(Vector3Int, Vector3Int, PathOptions)"/> creates it.
    /// </summary>
    public sealed unsafe class PathSearch : NativeObject
    {
        internal PathSearch(Navigator navigator, Vector3Int from, ReadOnlySpan<Vector3Int> goals, PathOptions options)
        {
            Navigator = navigator;
            Units units = options.ReadUnits(navigator.Grid.Plane);
            gw_search created;
            fixed (Vector3Int* firstGoal = goals, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                Check(NativeMethods.gw_search_create_nearest(
                    navigator.Handle, (gw_cell*)&from, (gw_cell*)firstGoal, (nuint)goals.Length, &nativeOptions, &created));
            }

            Id = created.id;
        }

        /// <summary>How often it has searched again, because an edit had barred the route that it found.</summary>
        public long Restarts { get; private set; }

        /// <summary>The goal index of <see cref="Navigator.FindNearest"/>, for the last slice that finished the search; -1 before that.</summary>
        public int GoalIndex { get; private set; } = -1;

        internal Navigator Navigator { get; }

        private gw_search Handle => new gw_search { id = Id };

        /// <summary>
        /// Expands at most <paramref name="budget"/> cells, and tells whether that finished the search. Only the slice that finishes
        /// touches <paramref name="path"/>; the others report <see cref="PathOutcome.LimitReached"/>. Advancing a finished search asks again.
        /// </summary>
        /// <exception cref="ArgumentException">The budget is less than 1.</exception>
        /// <exception cref="ObjectDisposedException">The search, its navigator or its grid has been disposed.</exception>
        public bool Advance(int budget, List<Vector3Int> path, out PathResult result)
        {
            // The library would carry on, but every other query ends with its navigator.
            if (Navigator.IsDisposed)
            {
                throw new ObjectDisposedException(nameof(Navigator));
            }

            var buffer = ResultBuffer<Vector3Int>.For(path, nameof(path));
            gw_path_result slice = default;
            gw_search_progress progress = default;
            fixed (Vector3Int* cells = buffer.Items)
            {
                int status = NativeMethods.gw_search_advance(
                    Handle, Lengths.AtLeast(1, budget, nameof(budget)), (gw_cell*)cells, buffer.Capacity, &slice, &progress);
                if (progress.done != 0)
                {
                    buffer.Deliver(status, slice.length, path);
                    long goal;
                    Check(NativeMethods.gw_search_goal(Handle, &goal));
                    GoalIndex = (int)goal;
                }
                else
                {
                    Check(status);
                }
            }

            Restarts = progress.restarts;
            result = new PathResult(slice);
            return progress.done != 0;
        }

        private protected override void Destroy(ulong liveId) => _ = NativeMethods.gw_search_destroy(new gw_search { id = liveId });
    }
}
