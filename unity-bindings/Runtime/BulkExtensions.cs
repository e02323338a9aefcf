#nullable enable
using System;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The bulk forms of questions about one cell, for 2D cells and rectangles, and for lists and sets of cells.</summary>
    public static class BulkExtensions
    {
        /// <inheritdoc cref="NavGrid.ReadLow(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadLow(this NavGrid grid, CellList cells, Span<int> flags) =>
            grid.ReadLow(cells.AsArgument(grid.Plane, nameof(cells)), flags);

        /// <inheritdoc cref="NavGrid.ReadLow(BoundsInt, Span{int})"/>
        public static void ReadLow(this NavGrid grid, RectInt area, Span<int> flags) => grid.ReadLow(grid.Plane.ToBoundsInt(area), flags);

        /// <inheritdoc cref="NavGrid.ReadOpaque(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadOpaque(this NavGrid grid, CellList cells, Span<int> flags) =>
            grid.ReadOpaque(cells.AsArgument(grid.Plane, nameof(cells)), flags);

        /// <inheritdoc cref="NavGrid.ReadOpaque(BoundsInt, Span{int})"/>
        public static void ReadOpaque(this NavGrid grid, RectInt area, Span<int> flags) => grid.ReadOpaque(grid.Plane.ToBoundsInt(area), flags);

        /// <inheritdoc cref="NavGrid.ReadBlockedItself(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadBlockedItself(this NavGrid grid, CellList cells, Span<int> flags) =>
            grid.ReadBlockedItself(cells.AsArgument(grid.Plane, nameof(cells)), flags);

        /// <inheritdoc cref="NavGrid.ReadBlockedItself(BoundsInt, Span{int})"/>
        public static void ReadBlockedItself(this NavGrid grid, RectInt area, Span<int> flags) => grid.ReadBlockedItself(grid.Plane.ToBoundsInt(area), flags);

        /// <inheritdoc cref="NavGrid.ReadObjects"/>
        public static void ReadObjects(this NavGrid grid, CellList cells, int layer, Span<int> ids, int absent = -1) =>
            grid.ReadObjects(cells.AsArgument(grid.Plane, nameof(cells)), layer, ids, absent);

        /// <inheritdoc cref="NavGrid.DescribeRooms"/>
        public static void DescribeRooms(this NavGrid grid, CellList cells, Span<Room> rooms) =>
            grid.DescribeRooms(cells.AsArgument(grid.Plane, nameof(cells)), rooms);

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
    }
}
