#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The calls of <see cref="NavGrid"/> about walls, shapes and fills for 2D cells, on either plane, and for lists and sets of cells.</summary>
    public static class WallExtensions
    {
        /// <inheritdoc cref="NavGrid.SetWall"/>
        public static void SetWall(this NavGrid grid, Vector2Int cell, Vector2Int neighbour, WallKind kind) =>
            grid.SetWall(grid.Plane.ToVector3Int(cell), grid.Plane.ToVector3Int(neighbour), kind);

        /// <inheritdoc cref="NavGrid.GetWall"/>
        public static WallKind GetWall(this NavGrid grid, Vector2Int cell, Vector2Int neighbour) =>
            grid.GetWall(grid.Plane.ToVector3Int(cell), grid.Plane.ToVector3Int(neighbour));

        /// <inheritdoc cref="NavGrid.CheckWallRun"/>
        public static WallRunOutcome CheckWallRun(this NavGrid grid, Vector2Int from, Vector2Int to, List<WallPiece>? pieces = null, WallRunOptions options = default) =>
            grid.CheckWallRun(grid.Plane.ToVector3Int(from), grid.Plane.ToVector3Int(to), pieces, options);

        /// <inheritdoc cref="NavGrid.PlaceWallRun"/>
        public static WallRunOutcome PlaceWallRun(
            this NavGrid grid, Vector2Int from, Vector2Int to, WallKind kind, List<WallPiece>? pieces = null, WallRunOptions options = default) =>
            grid.PlaceWallRun(grid.Plane.ToVector3Int(from), grid.Plane.ToVector3Int(to), kind, pieces, options);

        /// <inheritdoc cref="NavGrid.RemoveWallRun"/>
        public static WallRunOutcome RemoveWallRun(this NavGrid grid, Vector2Int from, Vector2Int to, List<WallPiece>? pieces = null, WallRunOptions options = default) =>
            grid.RemoveWallRun(grid.Plane.ToVector3Int(from), grid.Plane.ToVector3Int(to), pieces, options);

        /// <inheritdoc cref="NavGrid.GetWallShape"/>
        public static PieceShape GetWallShape(this NavGrid grid, Vector2Int corner) => grid.GetWallShape(grid.Plane.ToVector3Int(corner));

        /// <inheritdoc cref="NavGrid.GetWallShapes"/>
        public static void GetWallShapes(this NavGrid grid, CellList corners, List<PieceShape> shapes) =>
            grid.GetWallShapes(corners.AsArgument(grid.Plane, nameof(corners)), shapes);

        /// <inheritdoc cref="NavGrid.GetCellShape"/>
        public static PieceShape GetCellShape(this NavGrid grid, Vector2Int cell, Joining joining) => grid.GetCellShape(grid.Plane.ToVector3Int(cell), joining);

        /// <inheritdoc cref="NavGrid.GetCellShapes"/>
        public static void GetCellShapes(this NavGrid grid, CellList cells, List<PieceShape> shapes, Joining joining) =>
            grid.GetCellShapes(cells.AsArgument(grid.Plane, nameof(cells)), shapes, joining);

        /// <inheritdoc cref="NavGrid.FloodFill"/>
        public static void FloodFill(this NavGrid grid, Vector2Int start, List<Vector2Int> cells, Joining joining = Joining.Default, int step = 1)
        {
            grid.FloodFill(grid.Plane.ToVector3Int(start), GridPlaneExtensions.StagingFor(cells, nameof(cells)), joining, step);
            grid.Plane.Deliver(cells);
        }
    }
}
