#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The calls of <see cref="NavGrid"/> about objects, for 2D cells on either plane.</summary>
    public static class FootprintExtensions
    {
        /// <inheritdoc cref="NavGrid.TryGetObjectAt"/>
        public static bool TryGetObjectAt(this NavGrid grid, Vector2Int cell, int layer, out int id) =>
            grid.TryGetObjectAt(grid.Plane.ToVector3Int(cell), layer, out id);

        /// <inheritdoc cref="NavGrid.GetObjectsAt"/>
        public static void GetObjectsAt(this NavGrid grid, Vector2Int cell, List<int> ids) => grid.GetObjectsAt(grid.Plane.ToVector3Int(cell), ids);

        /// <inheritdoc cref="NavGrid.IsBlockedItself"/>
        public static bool IsBlockedItself(this NavGrid grid, Vector2Int cell) => grid.IsBlockedItself(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.GetCoveredCells"/>
        public static void GetCoveredCells(this NavGrid grid, in Placement placement, List<Vector2Int> cells)
        {
            grid.GetCoveredCells(placement, GridPlaneExtensions.StagingFor(cells, nameof(cells)));
            grid.Plane.Deliver(cells);
        }

        /// <inheritdoc cref="NavGrid.ReadBlockedItself(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadBlockedItself(this NavGrid grid, CellList cells, Span<int> flags) =>
            grid.ReadBlockedItself(cells.AsArgument(grid.Plane, nameof(cells)), flags);

        /// <inheritdoc cref="NavGrid.ReadBlockedItself(BoundsInt, Span{int})"/>
        public static void ReadBlockedItself(this NavGrid grid, RectInt area, Span<int> flags) => grid.ReadBlockedItself(grid.Plane.ToBoundsInt(area), flags);

        /// <inheritdoc cref="NavGrid.ReadObjects"/>
        public static void ReadObjects(this NavGrid grid, CellList cells, int layer, Span<int> ids, int absent = -1) =>
            grid.ReadObjects(cells.AsArgument(grid.Plane, nameof(cells)), layer, ids, absent);
    }
}
