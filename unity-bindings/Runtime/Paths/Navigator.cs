#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Finds routes on one grid under one set of rules, and follows the grid's edits by itself. Any number of threads may
    /// query it at once. It may be disposed before or after its grid; once either is, queries throw <see cref="ObjectDisposedException"/>.
    /// </summary>
    public sealed unsafe partial class Navigator : NativeObject
    {
        /// <summary>Creates a navigator. Keep it: creating it builds tables for every cell, unless a navigator with equal rules has them to share.</summary>
        /// <exception cref="ArgumentException">The rules make no sense.</exception>
        public Navigator(NavGrid grid, MovementRules rules = default)
        {
            Grid = grid ?? throw new ArgumentNullException(nameof(grid));
            int[] terrainCosts = rules.TerrainCosts?.ToArray() ?? Array.Empty<int>();
            gw_navigator created;
            fixed (int* first = terrainCosts)
            {
                gw_movement_rules nativeRules = rules.ToNative(first, terrainCosts.Length);
                Check(NativeMethods.gw_navigator_create(grid.Handle, &nativeRules, &created));
            }

            Id = created.id;
        }

        /// <summary>The grid that it walks on.</summary>
        public NavGrid Grid { get; }

        internal gw_navigator Handle => new gw_navigator { id = Id };

        /// <summary>
        /// Replaces the contents of <paramref name="path"/> with a cheapest route, both ends included, or empties it where there is none.
        /// </summary>
        /// <exception cref="ArgumentException">An option is negative, or at odds with another.</exception>
        public PathResult FindPath(Vector3Int from, Vector3Int to, List<Vector3Int> path, PathOptions options = default)
        {
            var buffer = ResultBuffer<Vector3Int>.For(path, nameof(path));
            Units units = options.ReadUnits(Grid.Plane);
            gw_path_result result = default;
            fixed (Vector3Int* cells = buffer.Items, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                int status = NativeMethods.gw_navigator_find_path(
                    Handle, (gw_cell*)&from, (gw_cell*)&to, &nativeOptions, (gw_cell*)cells, buffer.Capacity, &result);
                GC.KeepAlive(this);
                buffer.Deliver(status, result.length, path);
            }

            return new PathResult(result);
        }

        /// <summary>
        /// As <see cref="FindPath"/>, to whichever goal is cheapest to reach, in one search. <paramref name="goalIndex"/> is that one's
        /// place in <paramref name="goals"/>: the nearest one's for a partial route, and -1 where there is no route.
        /// </summary>
        public PathResult FindNearest(Vector3Int from, CellList goals, List<Vector3Int> path, out int goalIndex, PathOptions options = default)
        {
            ReadOnlySpan<Vector3Int> ends = goals.AsArgument(Grid.Plane, nameof(goals));
            Units units = options.ReadUnits(Grid.Plane);
            var buffer = ResultBuffer<Vector3Int>.For(path, nameof(path));
            gw_path_result result = default;
            long goal;
            fixed (Vector3Int* cells = buffer.Items, firstEnd = ends, firstUnit = units.Cells)
            {
                gw_path_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                int status = NativeMethods.gw_navigator_find_nearest(
                    Handle, (gw_cell*)&from, (gw_cell*)firstEnd, (nuint)ends.Length, &nativeOptions, (gw_cell*)cells, buffer.Capacity, &result, &goal);
                GC.KeepAlive(this);
                buffer.Deliver(status, result.length, path);
            }

            goalIndex = (int)goal;
            return new PathResult(result);
        }

        /// <summary>Fills <paramref name="range"/> with every cell that a route reaches for <paramref name="budget"/> or less.</summary>
        /// <returns><see cref="PathOutcome.Found"/>, or <see cref="PathOutcome.StartNotOpen"/>, which leaves the range empty.</returns>
        /// <remarks>The budget is a cost, where a plain step is 10, unless <see cref="RangeOptions.BudgetInSteps"/> is set.</remarks>
        /// <exception cref="ArgumentException">The budget is negative, or more than 30,000 steps.</exception>
        public PathOutcome FindRange(Vector3Int from, long budget, MovementRange range, RangeOptions options = default)
        {
            gw_range target = (range ?? throw new ArgumentNullException(nameof(range))).Handle;
            Units units = options.ReadUnits(Grid.Plane);
            gw_range_result result;
            fixed (Vector3Int* firstUnit = units.Cells)
            {
                gw_range_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                lock (range.Gate)
                {
                    Check(NativeMethods.gw_navigator_find_range(Handle, (gw_cell*)&from, budget, &nativeOptions, target, &result));
                    range.Plane = Grid.Plane;
                }
            }

            return (PathOutcome)result.outcome;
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
