#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // The bulk forms of questions about one cell.
    public sealed unsafe partial class Navigator
    {
        /// <summary>Reads the directions of <see cref="GetNeighbours"/> for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadSteps(ReadOnlySpan<Vector3Int> cells, Span<Connections> steps)
        {
            nuint count = Lengths.OnePerCell(cells.Length, steps.Length, nameof(steps));
            fixed (Vector3Int* first = cells)
            fixed (Connections* values = steps)
            {
                Check(NativeMethods.gw_navigator_read_steps(Handle, (gw_cell*)first, count, (uint*)values));
            }
        }

        /// <summary>Moves each cell to the one that <see cref="TryFindNearestOpen"/> gives. It is false only if there is a cell to move and none is open.</summary>
        public bool TryMoveToNearestOpen(Span<Vector3Int> cells)
        {
            uint found;
            fixed (Vector3Int* first = cells)
            {
                Check(NativeMethods.gw_navigator_move_to_nearest_open(Handle, (gw_cell*)first, (nuint)cells.Length, &found));
            }

            return found != 0;
        }
    }
}
