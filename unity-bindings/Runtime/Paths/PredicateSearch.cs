#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Shortest routes over ground that is known only through a predicate, and may be endless. Nothing is remembered between
    /// calls. Native code never calls the predicate, so it may throw or start another search.
    /// </summary>
    public static unsafe class PredicateSearch
    {
        /// <summary>How many cells a search may meet before it ends with <see cref="PathOutcome.LimitReached"/>, unless its options say otherwise.</summary>
        public const int DefaultCellLimit = 1 << 21;

        /// <summary>
        /// Replaces the contents of <paramref name="path"/> with a shortest route over open cells, both ends included,
        /// or empties it where there is none.
        /// </summary>
        public static PathResult FindPath(
            Vector3Int from, Vector3Int to, Func<Vector3Int, bool> isOpen, List<Vector3Int> path, PredicateSearchOptions options = default) =>
            FindPath(from, to, new DelegatePredicate(isOpen ?? throw new ArgumentNullException(nameof(isOpen))), path, options);

        /// <inheritdoc cref="FindPath(Vector3Int, Vector3Int, Func{Vector3Int, bool}, List{Vector3Int}, PredicateSearchOptions)"/>
        public static PathResult FindPath<TCells>(
            Vector3Int from, Vector3Int to, TCells cells, List<Vector3Int> path, PredicateSearchOptions options = default)
            where TCells : struct, ICellPredicate
        {
            _ = path ?? throw new ArgumentNullException(nameof(path));
            bool found = false;
            try
            {
                PathResult result = Search(from, OnLevelOf(from, to, options.Plane), ref cells, path, options);
                found = result.Found;
                return result;
            }
            finally
            {
                // The list may hold an open-ground route that failed its test.
                if (!found)
                {
                    path.Clear();
                }
            }
        }

        private static PathResult Search<TCells>(Vector3Int from, Vector3Int to, ref TCells cells, List<Vector3Int> path, PredicateSearchOptions options)
            where TCells : struct, ICellPredicate
        {
            if (!options.AllowAnyStart && !cells.IsOpen(from))
            {
                return new PathResult(PathOutcome.StartNotOpen);
            }

            if (!cells.IsOpen(to))
            {
                return new PathResult(PathOutcome.GoalNotOpen);
            }

            gw_probe_options nativeOptions = options.ToNative();
            PathResult direct = OpenGroundRoute(from, to, nativeOptions, path);
            if (direct.Found && IsOpenBetweenEnds(path, ref cells))
            {
                return direct;
            }

            // The route back from the goal is the other L, and testing it costs far less than a search.
            bool bends = from.x != to.x && (from.y != to.y || from.z != to.z);
            if (bends && OpenGroundRoute(to, from, nativeOptions, path).Found && IsOpenBetweenEnds(path, ref cells))
            {
                path.Reverse();
                return direct;
            }

            return Probe.Search(from, to, ref cells, path, nativeOptions);
        }

        private static Vector3Int OnLevelOf(Vector3Int start, Vector3Int cell, GridPlane plane) =>
            plane == GridPlane.XY ? new Vector3Int(cell.x, cell.y, start.z) : new Vector3Int(cell.x, start.y, cell.z);

        private static PathResult OpenGroundRoute(Vector3Int from, Vector3Int to, gw_probe_options options, List<Vector3Int> path)
        {
            NativePlugin.RequireMatchingVersion();
            var buffer = ResultBuffer<Vector3Int>.For(path, nameof(path));
            gw_path_result result = default;
            fixed (Vector3Int* cells = buffer.Items)
            {
                int status = NativeMethods.gw_open_ground_path((gw_cell*)&from, (gw_cell*)&to, &options, (gw_cell*)cells, buffer.Capacity, &result);
                buffer.Deliver(status, result.length, path);
            }

            return new PathResult(result);
        }

        private static bool IsOpenBetweenEnds<TCells>(List<Vector3Int> path, ref TCells cells)
            where TCells : struct, ICellPredicate
        {
            for (int i = 1; i < path.Count - 1; i++)
            {
                if (!cells.IsOpen(path[i]))
                {
                    return false;
                }
            }

            return true;
        }

        private readonly struct DelegatePredicate : ICellPredicate
        {
            private readonly Func<Vector3Int, bool> isOpen;

            public DelegatePredicate(Func<Vector3Int, bool> isOpen) => this.isOpen = isOpen;

            public bool IsOpen(Vector3Int cell) => isOpen(cell);
        }
    }
}
