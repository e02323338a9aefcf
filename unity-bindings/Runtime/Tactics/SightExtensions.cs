#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using static Gridwright.GridPlaneExtensions;

namespace Gridwright
{
    /// <summary>The calls about sight and attacks, for 2D cells and rectangles, and for lists and sets of cells.</summary>
    public static class SightExtensions
    {
        /// <inheritdoc cref="NavGrid.SetOpaque(Vector3Int, bool)"/>
        public static void SetOpaque(this NavGrid grid, Vector2Int cell, bool opaque) => grid.SetOpaque(grid.Plane.ToVector3Int(cell), opaque);

        /// <inheritdoc cref="NavGrid.SetOpaque(ReadOnlySpan{Vector3Int}, bool)"/>
        public static void SetOpaque(this NavGrid grid, CellList cells, bool opaque) => grid.SetOpaque(cells.AsArgument(grid.Plane, nameof(cells)), opaque);

        /// <inheritdoc cref="NavGrid.SetOpaque(BoundsInt, bool)"/>
        public static void SetOpaque(this NavGrid grid, RectInt area, bool opaque) => grid.SetOpaque(grid.Plane.ToBoundsInt(area), opaque);

        /// <inheritdoc cref="NavGrid.IsOpaque"/>
        public static bool IsOpaque(this NavGrid grid, Vector2Int cell) => grid.IsOpaque(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.HasLineOfSight"/>
        public static bool HasLineOfSight(this NavGrid grid, Vector2Int a, Vector2Int b) =>
            grid.HasLineOfSight(grid.Plane.ToVector3Int(a), grid.Plane.ToVector3Int(b));

        /// <inheritdoc cref="NavGrid.ReadLinesOfSight(Vector3Int, ReadOnlySpan{Vector3Int}, Span{bool})"/>
        public static void ReadLinesOfSight(this NavGrid grid, Vector3Int viewer, CellList targets, Span<bool> seen) =>
            grid.ReadLinesOfSight(viewer, targets.AsArgument(grid.Plane, nameof(targets)), seen);

        /// <inheritdoc cref="NavGrid.ReadLinesOfSight(Vector3Int, ReadOnlySpan{Vector3Int}, Span{bool})"/>
        public static void ReadLinesOfSight(this NavGrid grid, Vector2Int viewer, CellList targets, Span<bool> seen) =>
            grid.ReadLinesOfSight(grid.Plane.ToVector3Int(viewer), targets, seen);

        /// <inheritdoc cref="NavGrid.GetFieldOfView"/>
        public static void GetFieldOfView(this NavGrid grid, Vector2Int viewer, int radius, List<Vector2Int> cells, DistanceMeasure measure = DistanceMeasure.Euclidean)
        {
            grid.GetFieldOfView(grid.Plane.ToVector3Int(viewer), radius, StagingFor(cells, nameof(cells)), measure);
            grid.Plane.Deliver(cells);
        }

        /// <inheritdoc cref="Navigator.FindAttackCells"/>
        public static void FindAttackCells(this Navigator navigator, MovementRange range, AttackReach reach, List<Vector2Int> cells)
        {
            navigator.FindAttackCells(range, reach, StagingFor(cells, nameof(cells)));
            navigator.Grid.Plane.Deliver(cells);
        }

        /// <inheritdoc cref="Navigator.TryFindAttackPosition"/>
        public static bool TryFindAttackPosition(this Navigator navigator, MovementRange range, AttackReach reach, Vector2Int target, out Vector2Int position)
        {
            bool found = navigator.TryFindAttackPosition(range, reach, navigator.Grid.Plane.ToVector3Int(target), out Vector3Int cell);
            position = navigator.Grid.Plane.ToVector2Int(cell);
            return found;
        }

        /// <inheritdoc cref="NavGrid.CountThreats"/>
        public static void CountThreats(this NavGrid grid, IReadOnlyList<Attacker> attackers, RectInt area, Span<int> threats, RangeOptions options = default) =>
            grid.CountThreats(attackers, grid.Plane.ToBoundsInt(area), threats, options);

        /// <inheritdoc cref="NavGrid.ReadOpaque(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadOpaque(this NavGrid grid, CellList cells, Span<int> flags) =>
            grid.ReadOpaque(cells.AsArgument(grid.Plane, nameof(cells)), flags);

        /// <inheritdoc cref="NavGrid.ReadOpaque(BoundsInt, Span{int})"/>
        public static void ReadOpaque(this NavGrid grid, RectInt area, Span<int> flags) => grid.ReadOpaque(grid.Plane.ToBoundsInt(area), flags);
    }
}
