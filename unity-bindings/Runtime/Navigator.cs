#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Finds routes on one grid under one set of rules, and follows the grid's edits by itself. Any number of threads may
    /// query it at once. It may be disposed before or after its grid; once either is, queries throw <see cref="ObjectDisposedException"/>.
    /// </summary>
    public sealed unsafe class Navigator : NativeObject
    {
        /// <summary>Creates a navigator. Keep it: it holds tables as large as the grid.</summary>
        /// <exception cref="ArgumentException">The rules make no sense.</exception>
        public Navigator(NavGrid grid, MovementRules rules = default)
        {
            Grid = grid ?? throw new ArgumentNullException(nameof(grid));
            gw_movement_rules nativeRules = rules.ToNative();
            gw_navigator created;
            Check(NativeMethods.gw_navigator_create(grid.Handle, &nativeRules, &created));
            Id = created.id;
        }

        /// <summary>The grid that it walks on.</summary>
        public NavGrid Grid { get; }

        private gw_navigator Handle => new gw_navigator { id = Id };

        /// <summary>
        /// Replaces the contents of <paramref name="path"/> with a cheapest route, both ends included, or empties it where there is none.
        /// </summary>
        public PathResult FindPath(Vector3Int from, Vector3Int to, List<Vector3Int> path, PathOptions options = default)
        {
            var buffer = ResultBuffer<Vector3Int>.For(path, nameof(path));
            gw_path_options nativeOptions = options.ToNative();
            gw_path_result result = default;
            fixed (Vector3Int* cells = buffer.Items)
            {
                int status = NativeMethods.gw_navigator_find_path(
                    Handle, (gw_cell*)&from, (gw_cell*)&to, &nativeOptions, (gw_cell*)cells, buffer.Capacity, &result);
                GC.KeepAlive(this);
                buffer.Deliver(status, result.length, path);
            }

            return new PathResult(result);
        }

        /// <summary>Replaces the contents of <paramref name="neighbours"/> with the cells that one legal step from a cell reaches.</summary>
        public void GetNeighbours(Vector3Int cell, List<Vector3Int> neighbours)
        {
            var buffer = ResultBuffer<Vector3Int>.For(neighbours, nameof(neighbours));
            uint length = 0;
            fixed (Vector3Int* cells = buffer.Items)
            {
                int status = NativeMethods.gw_navigator_neighbours(Handle, (gw_cell*)&cell, (gw_cell*)cells, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, neighbours);
            }
        }

        private protected override void Destroy(ulong liveId) => _ = NativeMethods.gw_navigator_destroy(new gw_navigator { id = liveId });
    }
}
