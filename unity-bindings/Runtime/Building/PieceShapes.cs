#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The shapes of roads that the game keeps in a collection of its own.</summary>
    public static unsafe class PieceShapes
    {
        /// <summary>Replaces the contents of <paramref name="shapes"/> with the shape that each cell makes with the others.</summary>
        public static void Among(CellList cells, List<PieceShape> shapes, GridPlane plane = GridPlane.XZ)
        {
            NativePlugin.RequireMatchingVersion();
            ReadOnlySpan<Vector3Int> members = cells.AsArgument(plane, nameof(cells));
            var buffer = ResultBuffer<PieceShape>.WithRoom(members.Length, shapes, nameof(shapes));
            fixed (Vector3Int* first = members)
            fixed (PieceShape* results = buffer.Items)
            {
                int status = NativeMethods.gw_shapes_among((uint)plane, (gw_cell*)first, (nuint)members.Length, (gw_piece_shape*)results);
                buffer.Deliver(status, (uint)members.Length, shapes);
            }
        }
    }
}
