#nullable enable
using UnityEngine;

namespace Gridwright
{
    /// <summary>The wall calls of <see cref="NavGrid"/> for 2D cells, on either plane.</summary>
    public static class WallExtensions
    {
        /// <inheritdoc cref="NavGrid.SetWall"/>
        public static void SetWall(this NavGrid grid, Vector2Int cell, Vector2Int neighbour, WallKind kind) =>
            grid.SetWall(grid.Plane.ToVector3Int(cell), grid.Plane.ToVector3Int(neighbour), kind);

        /// <inheritdoc cref="NavGrid.GetWall"/>
        public static WallKind GetWall(this NavGrid grid, Vector2Int cell, Vector2Int neighbour) =>
            grid.GetWall(grid.Plane.ToVector3Int(cell), grid.Plane.ToVector3Int(neighbour));
    }
}
