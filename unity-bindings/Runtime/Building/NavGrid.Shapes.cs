#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>The shape that walls of any kind make at a grid corner. Corner (x, z) is the least corner of cell (x, z).</summary>
        public PieceShape GetWallShape(Vector3Int corner)
        {
            PieceShape shape;
            Check(NativeMethods.gw_grid_read_wall_shapes(Handle, (gw_cell*)&corner, 1, (gw_piece_shape*)&shape));
            return shape;
        }

        /// <summary>Replaces the contents of <paramref name="shapes"/> with <see cref="GetWallShape"/> of each corner.</summary>
        public void GetWallShapes(ReadOnlySpan<Vector3Int> corners, List<PieceShape> shapes)
        {
            var buffer = ResultBuffer<PieceShape>.WithRoom(corners.Length, shapes, nameof(shapes));
            fixed (Vector3Int* first = corners)
            fixed (PieceShape* results = buffer.Items)
            {
                Check(NativeMethods.gw_grid_read_wall_shapes(Handle, (gw_cell*)first, (nuint)corners.Length, (gw_piece_shape*)results));
            }

            buffer.Deliver(NativeMethods.GW_OK, (uint)corners.Length, shapes);
        }

        /// <summary>The shape that a cell, such as one of road, makes with the neighbours joined to it. An unregistered cell is isolated.</summary>
        public PieceShape GetCellShape(Vector3Int cell, Joining joining)
        {
            PieceShape shape;
            Check(NativeMethods.gw_grid_read_cell_shapes(Handle, (gw_cell*)&cell, 1, (uint)joining, (gw_piece_shape*)&shape));
            return shape;
        }

        /// <summary>Replaces the contents of <paramref name="shapes"/> with <see cref="GetCellShape"/> of each cell.</summary>
        public void GetCellShapes(ReadOnlySpan<Vector3Int> cells, List<PieceShape> shapes, Joining joining)
        {
            var buffer = ResultBuffer<PieceShape>.WithRoom(cells.Length, shapes, nameof(shapes));
            fixed (Vector3Int* first = cells)
            fixed (PieceShape* results = buffer.Items)
            {
                Check(NativeMethods.gw_grid_read_cell_shapes(Handle, (gw_cell*)first, (nuint)cells.Length, (uint)joining, (gw_piece_shape*)results));
            }

            buffer.Deliver(NativeMethods.GW_OK, (uint)cells.Length, shapes);
        }

        /// <summary>
        /// Replaces the contents of <paramref name="cells"/> with all that are joined to <paramref name="start"/>, fewest moves away first,
        /// and lie a multiple of <paramref name="step"/> from it along both axes. An unregistered start gives none.
        /// </summary>
        /// <exception cref="ArgumentException">The step is below 1.</exception>
        public void FloodFill(Vector3Int start, List<Vector3Int> cells, Joining joining = Joining.Default, int step = 1)
        {
            var buffer = ResultBuffer<Vector3Int>.For(cells, nameof(cells));
            fixed (Vector3Int* results = buffer.Items)
            {
                uint length;
                int status = NativeMethods.gw_grid_flood_fill(
                    Handle, (gw_cell*)&start, (uint)joining, Lengths.AtLeast(1, step, "The step"), (gw_cell*)results, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, cells);
            }
        }
    }
}
