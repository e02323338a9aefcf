#nullable enable
using System;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>A unit that walks to a tile in eight directions, and finds its route again when a tile is blocked.</summary>
    public sealed class TileWalk : IDisposable
    {
        private static readonly PathOptions Options = new PathOptions { OmitStart = true, AllowPartial = true };

        private Vector2Int goal;

        /// <summary>Creates a field with one wall.</summary>
        public TileWalk()
        {
            Tiles.Register(new RectInt(-12, -8, 25, 17));
            Tiles.SetBlocked(new RectInt(3, -4, 1, 9), true);
        }

        /// <summary>The field.</summary>
        public NavGrid Tiles { get; } = new NavGrid(GridPlane.XY);

        /// <summary>The unit.</summary>
        public Walker Unit { get; } = new Walker();

        /// <summary>How the last request ended.</summary>
        public PathResult Result { get; private set; }

        /// <summary>Heads for a tile, or for as near to it as the unit can get.</summary>
        public void WalkTo(Vector2Int tile)
        {
            goal = tile;
            Result = Tiles.SharedNavigator(Diagonals.Always).FindPath(Unit.Cell, goal, Unit.Route, Options);
        }

        /// <summary>Blocks or opens a tile, unless the unit is on it.</summary>
        public void Toggle(Vector2Int tile)
        {
            if (tile != Unit.Cell && Tiles.GetState(tile) != CellState.Unregistered)
            {
                Tiles.SetBlocked(tile, Tiles.IsOpen(tile));
                WalkTo(goal);
            }
        }

        /// <inheritdoc/>
        public void Dispose() => Tiles.Dispose();
    }
}
