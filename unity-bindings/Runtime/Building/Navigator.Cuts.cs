#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Where building would cut starts off from a goal.
    public sealed unsafe partial class Navigator
    {
        /// <summary>
        /// Replaces the contents of <paramref name="cells"/> with each cell that, blocked alone, would take the last route to the goal
        /// from a start. That includes all that the agent covers on the goal and on the starts that have a route. The cells run row by row.
        /// </summary>
        /// <returns>How many starts have no route as it is. They add no cells.</returns>
        public int FindCutCells(Vector3Int from, Vector3Int to, List<Vector3Int> cells) => FindCuts(new ReadOnlySpan<Vector3Int>(&from, 1), to, cells);

        /// <inheritdoc cref="FindCutCells(Vector3Int, Vector3Int, List{Vector3Int})"/>
        public int FindCutCells(CellList starts, Vector3Int to, List<Vector3Int> cells) => FindCuts(starts.AsArgument(Grid.Plane, nameof(starts)), to, cells);

        /// <summary>
        /// Whether a start that has a route to the goal would have none, were all of <paramref name="cells"/> blocked and all of
        /// <paramref name="walls"/> built. The grid is not touched, and what lies outside it is ignored.
        /// </summary>
        /// <exception cref="ArgumentException">An edge's cells are not side by side.</exception>
        public bool WouldCut(Vector3Int from, Vector3Int to, CellList cells = default, ReadOnlySpan<CellEdge> walls = default) =>
            PlanCuts(new ReadOnlySpan<Vector3Int>(&from, 1), to, cells, walls);

        /// <inheritdoc cref="WouldCut(Vector3Int, Vector3Int, CellList, ReadOnlySpan{CellEdge})"/>
        public bool WouldCut(CellList starts, Vector3Int to, CellList cells = default, ReadOnlySpan<CellEdge> walls = default) =>
            PlanCuts(starts.AsArgument(Grid.Plane, nameof(starts)), to, cells, walls);

        private int FindCuts(ReadOnlySpan<Vector3Int> starts, Vector3Int to, List<Vector3Int> cells)
        {
            var buffer = ResultBuffer<Vector3Int>.For(cells, nameof(cells));
            gw_cut_result result = default;
            fixed (Vector3Int* firstStart = starts, first = buffer.Items)
            {
                int status = NativeMethods.gw_navigator_find_cut_cells(
                    Handle, (gw_cell*)firstStart, (nuint)starts.Length, (gw_cell*)&to, (gw_cell*)first, buffer.Capacity, &result);
                GC.KeepAlive(this);
                buffer.Deliver(status, (uint)result.length, cells);
            }

            return (int)result.stranded;
        }

        private bool PlanCuts(ReadOnlySpan<Vector3Int> starts, Vector3Int to, CellList cells, ReadOnlySpan<CellEdge> walls)
        {
            ReadOnlySpan<Vector3Int> blocked = cells.AsOption(Grid.Plane);
            uint cuts;
            fixed (Vector3Int* firstStart = starts, firstBlocked = blocked)
            fixed (CellEdge* firstWall = walls)
            {
                Check(NativeMethods.gw_navigator_would_cut(
                    Handle, (gw_cell*)firstStart, (nuint)starts.Length, (gw_cell*)&to,
                    (gw_cell*)firstBlocked, (nuint)blocked.Length, (gw_edge*)firstWall, (nuint)walls.Length, &cuts));
            }

            return cuts != 0;
        }
    }
}
