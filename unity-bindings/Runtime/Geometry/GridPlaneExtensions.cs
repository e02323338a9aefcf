#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright
{
    /// <summary>Converts between 2D and 3D cells. Unlike Unity's casts, it is right on XZ too, where a 2D cell's y is z.</summary>
    public static class GridPlaneExtensions
    {
        [ThreadStatic]
        private static List<Vector3Int>? staging;

        /// <summary>The cell on the plane, with 0 as its third coordinate.</summary>
        public static Vector3Int ToVector3Int(this GridPlane plane, Vector2Int cell) => Lift(plane, cell, 0);

        /// <summary>The cell without its third coordinate.</summary>
        public static Vector2Int ToVector2Int(this GridPlane plane, Vector3Int cell) =>
            new Vector2Int(cell.x, plane == GridPlane.XZ ? cell.z : cell.y);

        /// <summary>The area on the plane, one cell thick.</summary>
        public static BoundsInt ToBoundsInt(this GridPlane plane, RectInt area) =>
            new BoundsInt(Lift(plane, area.position, 0), Lift(plane, area.size, 1));

        /// <summary>The area without its third axis.</summary>
        public static RectInt ToRectInt(this GridPlane plane, BoundsInt area) =>
            new RectInt(plane.ToVector2Int(area.position), plane.ToVector2Int(area.size));

        /// <summary>A cell that is right on either plane, for a read that races with a change of plane. The third coordinate is ignored.</summary>
        internal static Vector3Int OnBothPlanes(Vector2Int cell) => new Vector3Int(cell.x, cell.y, cell.y);

        /// <summary>The list that a 3D query fills on behalf of the caller's 2D one, for <see cref="Deliver"/>.</summary>
        internal static List<Vector3Int> StagingFor(List<Vector2Int> list, string parameterName) =>
            list != null ? staging ??= new List<Vector3Int>() : throw new ArgumentNullException(parameterName);

        /// <summary>Replaces the contents of <paramref name="list"/> with what this thread has staged.</summary>
        internal static void Deliver(this GridPlane plane, List<Vector2Int> list)
        {
            list.Clear();
            foreach (Vector3Int cell in staging!)
            {
                list.Add(plane.ToVector2Int(cell));
            }
        }

        private static Vector3Int Lift(GridPlane plane, Vector2Int cell, int third) =>
            plane == GridPlane.XZ ? new Vector3Int(cell.x, third, cell.y) : new Vector3Int(cell.x, cell.y, third);
    }
}
