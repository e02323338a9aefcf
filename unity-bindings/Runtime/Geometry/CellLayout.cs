#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Where rectangular cells lie in the world. A cell includes its least edges and not its greatest. A position that is not
    /// finite, or a result that its type cannot hold, throws <see cref="ArgumentException"/>, and nothing is written.
    /// </summary>
    public sealed unsafe class CellLayout
    {
        private readonly gw_cell_layout native;

        /// <summary>Creates a layout of square cells.</summary>
        public CellLayout(GridPlane plane, float cellSize = 1f, Vector3 origin = default)
            : this(plane, new Vector2(cellSize, cellSize), origin)
        {
        }

        /// <summary>Creates a layout.</summary>
        /// <param name="plane">The plane of the cells.</param>
        /// <param name="cellSize">Along x, and then along the plane's other axis. Both must be above 0.</param>
        /// <param name="origin">The least corner of cell 0.</param>
        public CellLayout(GridPlane plane, Vector2 cellSize, Vector3 origin = default)
        {
            NativePlugin.RequireMatchingVersion();
            native = new gw_cell_layout { plane = (uint)plane, origin = *(gw_position*)&origin, width = cellSize.x, height = cellSize.y };

            // Converting nothing still has the library check the layout.
            WorldToCell(default, default);
        }

        internal gw_cell_layout Native => native;

        /// <summary>The cell that holds a position. Its coordinate off the plane is 0.</summary>
        public Vector3Int WorldToCell(Vector3 position)
        {
            Vector3Int cell;
            WorldToCell(new ReadOnlySpan<Vector3>(&position, 1), new Span<Vector3Int>(&cell, 1));
            return cell;
        }

        /// <summary>Writes the cell of each position, in one call.</summary>
        public void WorldToCell(ReadOnlySpan<Vector3> positions, Span<Vector3Int> cells)
        {
            nuint count = CountThatFits(positions.Length, cells.Length, nameof(cells));
            fixed (gw_cell_layout* layout = &native)
            fixed (Vector3* from = positions)
            fixed (Vector3Int* to = cells)
            {
                NativePlugin.Check(NativeMethods.gw_world_to_cells(layout, (gw_position*)from, count, (gw_cell*)to));
            }
        }

        /// <summary>The centre of a cell, level with the origin.</summary>
        public Vector3 CellToWorld(Vector3Int cell)
        {
            Vector3 centre;
            CellToWorld(new ReadOnlySpan<Vector3Int>(&cell, 1), new Span<Vector3>(&centre, 1));
            return centre;
        }

        /// <summary>Writes the centre of each cell, in one call.</summary>
        public void CellToWorld(ReadOnlySpan<Vector3Int> cells, Span<Vector3> centres)
        {
            nuint count = CountThatFits(cells.Length, centres.Length, nameof(centres));
            fixed (gw_cell_layout* layout = &native)
            fixed (Vector3Int* from = cells)
            fixed (Vector3* to = centres)
            {
                NativePlugin.Check(NativeMethods.gw_cells_to_world(layout, (gw_cell*)from, count, (gw_position*)to));
            }
        }

        private static nuint CountThatFits(int count, int room, string parameterName) =>
            count <= room ? (nuint)count : throw new ArgumentException($"There is room for {room} results, and {count} are needed.", parameterName);
    }
}
