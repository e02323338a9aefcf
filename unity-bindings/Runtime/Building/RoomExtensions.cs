#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using static Gridwright.GridPlaneExtensions;

namespace Gridwright
{
    /// <summary>The calls of <see cref="NavGrid"/> about rooms, for 2D cells and rectangles, and for lists and sets of cells.</summary>
    public static class RoomExtensions
    {
        /// <inheritdoc cref="NavGrid.SetLow(Vector3Int, bool)"/>
        public static void SetLow(this NavGrid grid, Vector2Int cell, bool low) => grid.SetLow(grid.Plane.ToVector3Int(cell), low);

        /// <inheritdoc cref="NavGrid.SetLow(ReadOnlySpan{Vector3Int}, bool)"/>
        public static void SetLow(this NavGrid grid, CellList cells, bool low) => grid.SetLow(cells.AsArgument(grid.Plane, nameof(cells)), low);

        /// <inheritdoc cref="NavGrid.SetLow(BoundsInt, bool)"/>
        public static void SetLow(this NavGrid grid, RectInt area, bool low) => grid.SetLow(grid.Plane.ToBoundsInt(area), low);

        /// <inheritdoc cref="NavGrid.IsLow"/>
        public static bool IsLow(this NavGrid grid, Vector2Int cell) => grid.IsLow(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.RoomAt"/>
        public static int RoomAt(this NavGrid grid, Vector2Int cell) => grid.RoomAt(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.ReadRooms"/>
        public static void ReadRooms(this NavGrid grid, CellList cells, Span<int> rooms) => grid.ReadRooms(cells.AsArgument(grid.Plane, nameof(cells)), rooms);

        /// <inheritdoc cref="NavGrid.GetRoom"/>
        public static Room GetRoom(this NavGrid grid, Vector2Int cell) => grid.GetRoom(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.GetRoomCells"/>
        public static void GetRoomCells(this NavGrid grid, Vector2Int cell, List<Vector2Int> cells)
        {
            grid.GetRoomCells(grid.Plane.ToVector3Int(cell), StagingFor(cells, nameof(cells)));
            grid.Plane.Deliver(cells);
        }

        /// <inheritdoc cref="NavGrid.ReadLow(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadLow(this NavGrid grid, CellList cells, Span<int> flags) =>
            grid.ReadLow(cells.AsArgument(grid.Plane, nameof(cells)), flags);

        /// <inheritdoc cref="NavGrid.ReadLow(BoundsInt, Span{int})"/>
        public static void ReadLow(this NavGrid grid, RectInt area, Span<int> flags) => grid.ReadLow(grid.Plane.ToBoundsInt(area), flags);

        /// <inheritdoc cref="NavGrid.DescribeRooms"/>
        public static void DescribeRooms(this NavGrid grid, CellList cells, Span<Room> rooms) =>
            grid.DescribeRooms(cells.AsArgument(grid.Plane, nameof(cells)), rooms);
    }
}
