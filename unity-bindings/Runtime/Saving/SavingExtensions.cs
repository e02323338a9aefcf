#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The calls of <see cref="NavGrid"/> that save, unload and list an area, for rectangles on either plane.</summary>
    public static class SavingExtensions
    {
        /// <inheritdoc cref="NavGrid.Save(BoundsInt)"/>
        public static byte[] Save(this NavGrid grid, RectInt area) => grid.Save(grid.Plane.ToBoundsInt(area));

        /// <inheritdoc cref="NavGrid.UnregisterWithObjects"/>
        public static void UnregisterWithObjects(this NavGrid grid, RectInt area) => grid.UnregisterWithObjects(grid.Plane.ToBoundsInt(area));

        /// <inheritdoc cref="NavGrid.GetWallsIn"/>
        public static void GetWallsIn(this NavGrid grid, RectInt area, List<PlacedWall> walls) => grid.GetWallsIn(grid.Plane.ToBoundsInt(area), walls);

        /// <inheritdoc cref="NavGrid.GetObjectsIn"/>
        public static void GetObjectsIn(this NavGrid grid, RectInt area, List<int> ids) => grid.GetObjectsIn(grid.Plane.ToBoundsInt(area), ids);
    }
}
