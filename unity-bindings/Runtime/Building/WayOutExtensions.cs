#nullable enable
using UnityEngine;

namespace Gridwright
{
    /// <summary>The 2D form of <see cref="Navigator.TryFindWayOut"/>.</summary>
    public static class WayOutExtensions
    {
        /// <inheritdoc cref="Navigator.TryFindWayOut"/>
        public static bool TryFindWayOut(this Navigator navigator, Vector2Int cell, out Vector2Int open)
        {
            bool found = navigator.TryFindWayOut(navigator.Lift(cell), out Vector3Int nearest);
            open = navigator.Grid.Plane.ToVector2Int(nearest);
            return found;
        }
    }
}
