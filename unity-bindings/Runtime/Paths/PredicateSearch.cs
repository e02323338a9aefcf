#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Shortest routes over ground that is known only through a predicate, and may be endless. Nothing is remembered between
    /// calls. Native code never calls the predicate, so it may throw, start another search, or use the list
    /// for the result, which is written after the last question.
    /// </summary>
    public static unsafe class PredicateSearch
    {
        /// <summary>How many cells a search may meet before it ends with <see cref="PathOutcome.LimitReached"/>, unless its options say otherwise.</summary>
        public const int DefaultCellLimit = 1 << 21;

        // A search takes one away to hold the route under test, so one that its predicate starts uses another.
        [ThreadStatic]
        private static Stack<ResultBuffer<Vector3Int>>? spareBuffers;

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
            Stack<ResultBuffer<Vector3Int>> spares = spareBuffers ??= new Stack<ResultBuffer<Vector3Int>>();
            ResultBuffer<Vector3Int> trial = spares.Count > 0 ? spares.Pop() : new ResultBuffer<Vector3Int>();
            bool found = false;
            try
            {
                PathResult result = Search(from, OnLevelOf(from, to, options.Plane), ref cells, trial, path, options);
                found = result.Found;
                return result;
            }
            finally
            {
                spares.Push(trial);
                if (!found)
                {
                    path.Clear();
                }
            }
        }

        private static PathResult Search<TCells>(
            Vector3Int from, Vector3Int to, ref TCells cells, ResultBuffer<Vector3Int> trial, List<Vector3Int> path, PredicateSearchOptions options)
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
            PathResult direct = OpenGroundRoute(from, to, nativeOptions, trial);
            if (!direct.Found)
            {
                return Probe.Search(from, to, ref cells, path, nativeOptions);
            }

            int closed = FirstClosed(trial, 1, ref cells);
            if (closed < 0)
            {
                trial.Refill(path);
                return direct;
            }

            bool bends = from.x != to.x && (from.y != to.y || from.z != to.z);

            // From just off the ground, step onto it and take the L from there, as a greedy search would.
            if (bends && closed == 1 && options.AllowAnyStart && !options.AllowDiagonals)
            {
                Vector3Int alongSecondLeg = trial.Items[trial.Count - 1] - trial.Items[trial.Count - 2];
                if (OpenGroundRoute(from + alongSecondLeg, to, nativeOptions, trial).Found && FirstClosed(trial, 0, ref cells) < 0)
                {
                    trial.Refill(path);
                    path.Insert(0, from);
                    return direct;
                }
            }

            // The route back from the goal is the other L, and testing it costs far less than a search.
            if (bends && OpenGroundRoute(to, from, nativeOptions, trial).Found && FirstClosed(trial, 1, ref cells) < 0)
            {
                trial.Refill(path);
                path.Reverse();
                return direct;
            }

            return Probe.Search(from, to, ref cells, path, nativeOptions);
        }

        private static Vector3Int OnLevelOf(Vector3Int start, Vector3Int cell, GridPlane plane) =>
            plane == GridPlane.XY ? new Vector3Int(cell.x, cell.y, start.z) : new Vector3Int(cell.x, start.y, cell.z);

        private static PathResult OpenGroundRoute(Vector3Int from, Vector3Int to, gw_probe_options options, ResultBuffer<Vector3Int> buffer)
        {
            NativePlugin.RequireMatchingVersion();
            gw_path_result result = default;
            fixed (Vector3Int* cells = buffer.Items)
            {
                int status = NativeMethods.gw_open_ground_path((gw_cell*)&from, (gw_cell*)&to, &options, (gw_cell*)cells, buffer.Capacity, &result);
                buffer.Receive(status, result.length);
            }

            return new PathResult(result);
        }

        /// <summary>The place of the first closed cell from <paramref name="first"/> on, or -1. The last cell is not asked about.</summary>
        private static int FirstClosed<TCells>(ResultBuffer<Vector3Int> route, int first, ref TCells cells)
            where TCells : struct, ICellPredicate
        {
            for (int i = first; i < route.Count - 1; i++)
            {
                if (!cells.IsOpen(route.Items[i]))
                {
                    return i;
                }
            }

            return -1;
        }

        private readonly struct DelegatePredicate : ICellPredicate
        {
            private readonly Func<Vector3Int, bool> isOpen;

            public DelegatePredicate(Func<Vector3Int, bool> isOpen) => this.isOpen = isOpen;

            public bool IsOpen(Vector3Int cell) => isOpen(cell);
        }
    }
}
