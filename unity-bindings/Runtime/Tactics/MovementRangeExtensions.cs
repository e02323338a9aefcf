#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using static Gridwright.GridPlaneExtensions;

namespace Gridwright
{
    /// <summary>The calls of <see cref="MovementRange"/> for 2D cells, on either plane, and for lists and sets of cells.</summary>
    public static class MovementRangeExtensions
    {
        /// <inheritdoc cref="MovementRange.Contains"/>
        public static bool Contains(this MovementRange range, Vector2Int cell) => range.CostTo(cell) >= 0;

        /// <inheritdoc cref="MovementRange.CostTo"/>
        public static long CostTo(this MovementRange range, Vector2Int cell)
        {
            lock (range.Gate)
            {
                return range.CostTo(range.Plane.ToVector3Int(cell));
            }
        }

        /// <inheritdoc cref="MovementRange.ReadCosts"/>
        public static void ReadCosts(this MovementRange range, CellList cells, Span<long> costs)
        {
            lock (range.Gate)
            {
                range.ReadCosts(cells.AsArgument(range.Plane, nameof(cells)), costs);
            }
        }

        /// <inheritdoc cref="MovementRange.GetCells"/>
        public static void GetCells(this MovementRange range, List<Vector2Int> cells)
        {
            lock (range.Gate)
            {
                range.GetCells(StagingFor(cells, nameof(cells)));
                range.Plane.Deliver(cells);
            }
        }

        /// <inheritdoc cref="MovementRange.PathTo"/>
        public static PathResult PathTo(this MovementRange range, Vector2Int cell, List<Vector2Int> path, PathOptions options = default)
        {
            lock (range.Gate)
            {
                PathResult result = range.PathTo(range.Plane.ToVector3Int(cell), StagingFor(path, nameof(path)), options);
                range.Plane.Deliver(path);
                return result;
            }
        }
    }
}
