#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Agents that are not tied to cells.
    public sealed unsafe partial class Navigator
    {
        /// <summary>
        /// Adds a step to each world position, along the plane, but stops it short of any edge that this navigator cannot cross,
        /// so that it slides along that. A position on a cell that is not open stays where it is.
        /// </summary>
        /// <exception cref="ArgumentException">
        /// The two spans differ in length or overlap, something in them is not finite, or the layout is not on the grid's plane.
        /// </exception>
        public void MoveAgents(CellLayout layout, Span<Vector3> positions, ReadOnlySpan<Vector3> steps)
        {
            gw_cell_layout cells = (layout ?? throw new ArgumentNullException(nameof(layout))).Native;
            nuint count = Lengths.CountApart(steps, positions, nameof(positions));
            fixed (Vector3* first = positions, firstStep = steps)
            {
                Check(NativeMethods.gw_navigator_move_agents(Handle, &cells, (gw_position*)first, (gw_position*)firstStep, count));
            }
        }
    }
}
