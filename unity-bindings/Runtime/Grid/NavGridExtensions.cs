#nullable enable
using System;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The calls of <see cref="NavGrid"/> for 2D cells and rectangles, on either plane, and for lists and sets of cells.</summary>
    public static class NavGridExtensions
    {
        /// <inheritdoc cref="NavGrid.Register(Vector3Int)"/>
        public static void Register(this NavGrid grid, Vector2Int cell) => grid.Register(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.Register(ReadOnlySpan{Vector3Int})"/>
        public static void Register(this NavGrid grid, CellList cells) => grid.Register(cells.AsArgument(grid.Plane, nameof(cells)));

        /// <inheritdoc cref="NavGrid.Register(BoundsInt)"/>
        public static void Register(this NavGrid grid, RectInt area) => grid.Register(grid.Plane.ToBoundsInt(area));

        /// <inheritdoc cref="NavGrid.Unregister(Vector3Int)"/>
        public static void Unregister(this NavGrid grid, Vector2Int cell) => grid.Unregister(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.Unregister(ReadOnlySpan{Vector3Int})"/>
        public static void Unregister(this NavGrid grid, CellList cells) => grid.Unregister(cells.AsArgument(grid.Plane, nameof(cells)));

        /// <inheritdoc cref="NavGrid.Unregister(BoundsInt)"/>
        public static void Unregister(this NavGrid grid, RectInt area) => grid.Unregister(grid.Plane.ToBoundsInt(area));

        /// <inheritdoc cref="NavGrid.SetBlocked(Vector3Int, bool)"/>
        public static void SetBlocked(this NavGrid grid, Vector2Int cell, bool blocked) => grid.SetBlocked(grid.Plane.ToVector3Int(cell), blocked);

        /// <inheritdoc cref="NavGrid.SetBlocked(ReadOnlySpan{Vector3Int}, bool)"/>
        public static void SetBlocked(this NavGrid grid, CellList cells, bool blocked) =>
            grid.SetBlocked(cells.AsArgument(grid.Plane, nameof(cells)), blocked);

        /// <inheritdoc cref="NavGrid.SetBlocked(BoundsInt, bool)"/>
        public static void SetBlocked(this NavGrid grid, RectInt area, bool blocked) => grid.SetBlocked(grid.Plane.ToBoundsInt(area), blocked);

        /// <inheritdoc cref="NavGrid.SetCost(Vector3Int, int)"/>
        public static void SetCost(this NavGrid grid, Vector2Int cell, int cost) => grid.SetCost(grid.Plane.ToVector3Int(cell), cost);

        /// <inheritdoc cref="NavGrid.SetCost(ReadOnlySpan{Vector3Int}, int)"/>
        public static void SetCost(this NavGrid grid, CellList cells, int cost) => grid.SetCost(cells.AsArgument(grid.Plane, nameof(cells)), cost);

        /// <inheritdoc cref="NavGrid.SetCost(BoundsInt, int)"/>
        public static void SetCost(this NavGrid grid, RectInt area, int cost) => grid.SetCost(grid.Plane.ToBoundsInt(area), cost);

        /// <inheritdoc cref="NavGrid.SetZone(Vector3Int, int)"/>
        public static void SetZone(this NavGrid grid, Vector2Int cell, int zone) => grid.SetZone(grid.Plane.ToVector3Int(cell), zone);

        /// <inheritdoc cref="NavGrid.SetZone(ReadOnlySpan{Vector3Int}, int)"/>
        public static void SetZone(this NavGrid grid, CellList cells, int zone) => grid.SetZone(cells.AsArgument(grid.Plane, nameof(cells)), zone);

        /// <inheritdoc cref="NavGrid.SetZone(BoundsInt, int)"/>
        public static void SetZone(this NavGrid grid, RectInt area, int zone) => grid.SetZone(grid.Plane.ToBoundsInt(area), zone);

        /// <inheritdoc cref="NavGrid.Load(BoundsInt, ReadOnlySpan{CellState})"/>
        public static void Load(this NavGrid grid, RectInt area, ReadOnlySpan<CellState> states) => grid.Load(grid.Plane.ToBoundsInt(area), states);

        /// <inheritdoc cref="NavGrid.Load(BoundsInt, ReadOnlySpan{int})"/>
        public static void Load(this NavGrid grid, RectInt area, ReadOnlySpan<int> states) => grid.Load(grid.Plane.ToBoundsInt(area), states);

        /// <inheritdoc cref="NavGrid.LoadCosts(ReadOnlySpan{Vector3Int}, ReadOnlySpan{int})"/>
        public static void LoadCosts(this NavGrid grid, CellList cells, ReadOnlySpan<int> costs) =>
            grid.LoadCosts(cells.AsArgument(grid.Plane, nameof(cells)), costs);

        /// <inheritdoc cref="NavGrid.LoadCosts(BoundsInt, ReadOnlySpan{int})"/>
        public static void LoadCosts(this NavGrid grid, RectInt area, ReadOnlySpan<int> costs) => grid.LoadCosts(grid.Plane.ToBoundsInt(area), costs);

        /// <inheritdoc cref="NavGrid.LoadZones(ReadOnlySpan{Vector3Int}, ReadOnlySpan{int})"/>
        public static void LoadZones(this NavGrid grid, CellList cells, ReadOnlySpan<int> zones) =>
            grid.LoadZones(cells.AsArgument(grid.Plane, nameof(cells)), zones);

        /// <inheritdoc cref="NavGrid.LoadZones(BoundsInt, ReadOnlySpan{int})"/>
        public static void LoadZones(this NavGrid grid, RectInt area, ReadOnlySpan<int> zones) => grid.LoadZones(grid.Plane.ToBoundsInt(area), zones);

        /// <inheritdoc cref="NavGrid.Read(ReadOnlySpan{Vector3Int}, Span{CellState})"/>
        public static void Read(this NavGrid grid, CellList cells, Span<CellState> states) =>
            grid.Read(cells.AsArgument(grid.Plane, nameof(cells)), states);

        /// <inheritdoc cref="NavGrid.Read(BoundsInt, Span{CellState})"/>
        public static void Read(this NavGrid grid, RectInt area, Span<CellState> states) => grid.Read(grid.Plane.ToBoundsInt(area), states);

        /// <inheritdoc cref="NavGrid.ReadCosts(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadCosts(this NavGrid grid, CellList cells, Span<int> costs) =>
            grid.ReadCosts(cells.AsArgument(grid.Plane, nameof(cells)), costs);

        /// <inheritdoc cref="NavGrid.ReadCosts(BoundsInt, Span{int})"/>
        public static void ReadCosts(this NavGrid grid, RectInt area, Span<int> costs) => grid.ReadCosts(grid.Plane.ToBoundsInt(area), costs);

        /// <inheritdoc cref="NavGrid.ReadZones(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadZones(this NavGrid grid, CellList cells, Span<int> zones) =>
            grid.ReadZones(cells.AsArgument(grid.Plane, nameof(cells)), zones);

        /// <inheritdoc cref="NavGrid.ReadZones(BoundsInt, Span{int})"/>
        public static void ReadZones(this NavGrid grid, RectInt area, Span<int> zones) => grid.ReadZones(grid.Plane.ToBoundsInt(area), zones);

        /// <inheritdoc cref="NavGrid.GetState(Vector3Int)"/>
        public static CellState GetState(this NavGrid grid, Vector2Int cell) => grid.GetState(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.IsOpen(Vector3Int)"/>
        public static bool IsOpen(this NavGrid grid, Vector2Int cell) => grid.IsOpen(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.GetCost(Vector3Int)"/>
        public static int GetCost(this NavGrid grid, Vector2Int cell) => grid.GetCost(grid.Plane.ToVector3Int(cell));

        /// <inheritdoc cref="NavGrid.GetZone(Vector3Int)"/>
        public static int GetZone(this NavGrid grid, Vector2Int cell) => grid.GetZone(grid.Plane.ToVector3Int(cell));
    }
}
