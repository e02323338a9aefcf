#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;
using static Gridwright.GridPlaneExtensions;

namespace Gridwright
{
    /// <summary>The calls of <see cref="Navigator"/> for 2D cells, on either plane, and for lists and sets of cells.</summary>
    public static class NavigatorExtensions
    {
        /// <inheritdoc cref="Navigator.FindPath"/>
        public static PathResult FindPath(this Navigator navigator, Vector2Int from, Vector2Int to, List<Vector2Int> path, PathOptions options = default)
        {
            PathResult result = navigator.FindPath(navigator.Lift(from), navigator.Lift(to), StagingFor(path, nameof(path)), options);
            navigator.Grid.Plane.Deliver(path);
            return result;
        }

        /// <inheritdoc cref="Navigator.FindNearest"/>
        public static PathResult FindNearest(
            this Navigator navigator, Vector2Int from, CellList goals, List<Vector2Int> path, out int goalIndex, PathOptions options = default)
        {
            PathResult result = navigator.FindNearest(navigator.Lift(from), goals, StagingFor(path, nameof(path)), out goalIndex, options);
            navigator.Grid.Plane.Deliver(path);
            return result;
        }

        /// <inheritdoc cref="Navigator.StartSearch(Vector3Int, Vector3Int, PathOptions)"/>
        public static PathSearch StartSearch(this Navigator navigator, Vector2Int from, Vector2Int to, PathOptions options = default) =>
            navigator.StartSearch(navigator.Lift(from), navigator.Lift(to), options);

        /// <inheritdoc cref="Navigator.StartSearch(Vector3Int, CellList, PathOptions)"/>
        public static PathSearch StartSearch(this Navigator navigator, Vector2Int from, CellList goals, PathOptions options = default) =>
            navigator.StartSearch(navigator.Lift(from), goals, options);

        /// <inheritdoc cref="Navigator.FindPathAsync"/>
        public static Task<(PathResult Result, List<Vector2Int> Path)> FindPathAsync(
            this Navigator navigator, Vector2Int from, Vector2Int to, PathOptions options = default, CancellationToken cancellation = default)
        {
            PathSearch search = navigator.StartSearch(from, to, options);
            return AwaitedSearch.Start<Vector2Int>(search, search.Advance, cancellation);
        }

        /// <inheritdoc cref="Navigator.FindNearestAsync"/>
        public static Task<(PathResult Result, List<Vector2Int> Path, int GoalIndex)> FindNearestAsync(
            this Navigator navigator, Vector2Int from, CellList goals, PathOptions options = default, CancellationToken cancellation = default)
        {
            PathSearch search = navigator.StartSearch(from, goals, options);
            return AwaitedSearch.StartNearest<Vector2Int>(search, search.Advance, cancellation);
        }

        /// <inheritdoc cref="Navigator.CheckPath(Vector3Int, CellList, PathOptions)"/>
        public static PathCheck CheckPath(this Navigator navigator, Vector2Int here, CellList route, PathOptions options = default) =>
            navigator.CheckPath(navigator.Lift(here), route, options);

        /// <inheritdoc cref="Navigator.TrimPath(Vector3Int, List{Vector3Int}, long, PathOptions)"/>
        public static long TrimPath(this Navigator navigator, Vector2Int here, List<Vector2Int> route, long budget, PathOptions options = default) =>
            navigator.TrimFrom(navigator.Lift(here), route, route, static (plane, cell) => plane.ToVector2Int(cell), budget, options);

        /// <inheritdoc cref="Navigator.TrimPath(List{Vector3Int}, long, PathOptions)"/>
        public static long TrimPath(this Navigator navigator, List<Vector2Int> route, long budget, PathOptions options = default) =>
            navigator.TrimFrom(null, route, route, static (plane, cell) => plane.ToVector2Int(cell), budget, options);

        /// <inheritdoc cref="Navigator.FindRange"/>
        public static PathOutcome FindRange(this Navigator navigator, Vector2Int from, long budget, MovementRange range, RangeOptions options = default) =>
            navigator.FindRange(navigator.Lift(from), budget, range, options);

        /// <inheritdoc cref="Navigator.GetNeighbours"/>
        public static void GetNeighbours(this Navigator navigator, Vector2Int cell, List<Vector2Int> neighbours)
        {
            navigator.GetNeighbours(navigator.Lift(cell), StagingFor(neighbours, nameof(neighbours)));
            navigator.Grid.Plane.Deliver(neighbours);
        }

        /// <inheritdoc cref="Navigator.SmoothPath(Vector3Int, CellList, List{Vector3Int}, PathOptions)"/>
        public static void SmoothPath(this Navigator navigator, Vector2Int here, CellList route, List<Vector2Int> waypoints, PathOptions options = default)
        {
            navigator.SmoothPath(navigator.Lift(here), route, StagingFor(waypoints, nameof(waypoints)), options);
            navigator.Grid.Plane.Deliver(waypoints);
        }

        /// <inheritdoc cref="Navigator.SmoothPath(CellList, List{Vector3Int}, PathOptions)"/>
        public static void SmoothPath(this Navigator navigator, CellList route, List<Vector2Int> waypoints, PathOptions options = default)
        {
            navigator.SmoothPath(route, StagingFor(waypoints, nameof(waypoints)), options);
            navigator.Grid.Plane.Deliver(waypoints);
        }

        /// <inheritdoc cref="Navigator.IsReachable"/>
        public static bool IsReachable(this Navigator navigator, Vector2Int from, Vector2Int to) =>
            navigator.IsReachable(navigator.Lift(from), navigator.Lift(to));

        /// <inheritdoc cref="Navigator.AreaAt"/>
        public static int AreaAt(this Navigator navigator, Vector2Int cell) => navigator.AreaAt(navigator.Lift(cell));

        /// <inheritdoc cref="Navigator.ReadAreas"/>
        public static void ReadAreas(this Navigator navigator, CellList cells, Span<int> areas) =>
            navigator.ReadAreas(cells.AsArgument(navigator.Grid.Plane, nameof(cells)), areas);

        /// <inheritdoc cref="Navigator.TryFindNearestOpen"/>
        public static bool TryFindNearestOpen(this Navigator navigator, Vector2Int cell, out Vector2Int nearest)
        {
            bool found = navigator.TryFindNearestOpen(navigator.Lift(cell), out Vector3Int open);
            nearest = navigator.Grid.Plane.ToVector2Int(open);
            return found;
        }

        /// <inheritdoc cref="Navigator.ReadSteps"/>
        public static void ReadSteps(this Navigator navigator, CellList cells, Span<Connections> steps) =>
            navigator.ReadSteps(cells.AsArgument(navigator.Grid.Plane, nameof(cells)), steps);

        /// <inheritdoc cref="Navigator.TryMoveToNearestOpen"/>
        public static bool TryMoveToNearestOpen(this Navigator navigator, Span<Vector2Int> cells)
        {
            GridPlane plane = navigator.Grid.Plane;
            Span<Vector3Int> lifted = stackalloc Vector3Int[Math.Min(cells.Length, 256)];
            for (; !cells.IsEmpty; cells = cells[lifted.Length..])
            {
                lifted = lifted[..Math.Min(cells.Length, lifted.Length)];
                for (int i = 0; i < lifted.Length; i++)
                {
                    lifted[i] = plane.ToVector3Int(cells[i]);
                }

                if (!navigator.TryMoveToNearestOpen(lifted))
                {
                    return false;
                }

                for (int i = 0; i < lifted.Length; i++)
                {
                    cells[i] = plane.ToVector2Int(lifted[i]);
                }
            }

            return true;
        }

        internal static Vector3Int Lift(this Navigator navigator, Vector2Int cell) => navigator.Grid.Plane.ToVector3Int(cell);
    }
}
