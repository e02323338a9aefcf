#nullable enable
using System;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The terrain calls of <see cref="NavGrid"/> for 2D cells, on either plane, and for lists and sets of cells.</summary>
    public static class CellTerrainExtensions
    {
        /// <inheritdoc cref="NavGrid.SetTerrain(Vector3Int, int)"/>
        public static void SetTerrain(this NavGrid grid, Vector2Int cell, int terrain) => grid.SetTerrain(grid.Plane.ToVector3Int(cell), terrain);

        /// <inheritdoc cref="NavGrid.SetTerrain(ReadOnlySpan{Vector3Int}, int)"/>
        public static void SetTerrain(this NavGrid grid, CellList cells, int terrain) => grid.SetTerrain(cells.AsArgument(grid.Plane, nameof(cells)), terrain);

        /// <inheritdoc cref="NavGrid.SetTerrain(BoundsInt, int)"/>
        public static void SetTerrain(this NavGrid grid, RectInt area, int terrain) => grid.SetTerrain(grid.Plane.ToBoundsInt(area), terrain);

        /// <inheritdoc cref="NavGrid.LoadTerrains(ReadOnlySpan{Vector3Int}, ReadOnlySpan{int})"/>
        public static void LoadTerrains(this NavGrid grid, CellList cells, ReadOnlySpan<int> terrains) =>
            grid.LoadTerrains(cells.AsArgument(grid.Plane, nameof(cells)), terrains);

        /// <inheritdoc cref="NavGrid.LoadTerrains(BoundsInt, ReadOnlySpan{int})"/>
        public static void LoadTerrains(this NavGrid grid, RectInt area, ReadOnlySpan<int> terrains) => grid.LoadTerrains(grid.Plane.ToBoundsInt(area), terrains);

        /// <inheritdoc cref="NavGrid.ReadTerrains(ReadOnlySpan{Vector3Int}, Span{int})"/>
        public static void ReadTerrains(this NavGrid grid, CellList cells, Span<int> terrains) =>
            grid.ReadTerrains(cells.AsArgument(grid.Plane, nameof(cells)), terrains);

        /// <inheritdoc cref="NavGrid.ReadTerrains(BoundsInt, Span{int})"/>
        public static void ReadTerrains(this NavGrid grid, RectInt area, Span<int> terrains) => grid.ReadTerrains(grid.Plane.ToBoundsInt(area), terrains);

        /// <inheritdoc cref="NavGrid.GetTerrain(Vector3Int)"/>
        public static int GetTerrain(this NavGrid grid, Vector2Int cell) => grid.GetTerrain(grid.Plane.ToVector3Int(cell));
    }
}
