#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Questions that connected areas answer with no search.
    public sealed unsafe partial class Navigator
    {
        /// <summary>Whether a route joins two cells, with no search. It is false if either is not open.</summary>
        public bool IsReachable(Vector3Int from, Vector3Int to)
        {
            uint reachable;
            Check(NativeMethods.gw_navigator_is_reachable(Handle, (gw_cell*)&from, (gw_cell*)&to, &reachable));
            return reachable != 0;
        }

        /// <summary>
        /// A number above 0 that two open cells share exactly when a route joins them, or 0 for a cell that is not open.
        /// Any edit may change the numbers.
        /// </summary>
        public int AreaAt(Vector3Int cell)
        {
            int area;
            ReadAreas(new ReadOnlySpan<Vector3Int>(&cell, 1), new Span<int>(&area, 1));
            return area;
        }

        /// <summary>Reads <see cref="AreaAt"/> for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadAreas(ReadOnlySpan<Vector3Int> cells, Span<int> areas)
        {
            nuint count = Lengths.OnePerCell(cells.Length, areas.Length, nameof(areas));
            fixed (Vector3Int* first = cells)
            fixed (int* values = areas)
            {
                Check(NativeMethods.gw_navigator_read_areas(Handle, (gw_cell*)first, count, (uint*)values));
            }
        }

        /// <summary>
        /// Finds the open cell nearest any cell by open-ground distance; on a tie, the one in the least row and then the least column.
        /// It is false only if no cell is open.
        /// </summary>
        public bool TryFindNearestOpen(Vector3Int cell, out Vector3Int nearest)
        {
            Vector3Int open = default;
            uint found;
            Check(NativeMethods.gw_navigator_find_nearest_open(Handle, (gw_cell*)&cell, (gw_cell*)&open, &found));
            nearest = open;
            return found != 0;
        }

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
