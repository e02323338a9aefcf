#nullable enable
using System;
using UnityEngine;

namespace Gridwright
{
    /// <summary>Builds a grid in one call, by asking about each cell of an area once. The caller disposes the grid.</summary>
    public static class NavGridBuilder
    {
        /// <summary>Registers the area, and blocks each cell that <paramref name="isOpen"/> refuses.</summary>
        /// <inheritdoc cref="FromCosts" path="/remarks"/>
        public static NavGrid FromPredicate(GridPlane plane, BoundsInt area, Func<Vector3Int, bool> isOpen) =>
            isOpen != null ? FromCosts(plane, area, cell => isOpen(cell) ? 1 : 0) : throw new ArgumentNullException(nameof(isOpen));

        /// <summary>Registers the area, and gives each cell its cost. A cost of 0 or less blocks the cell.</summary>
        /// <remarks>The cells come row by row with x fastest, and have the area's position off the plane.</remarks>
        /// <exception cref="ArgumentException">The area or a cost is too large.</exception>
        public static NavGrid FromCosts(GridPlane plane, BoundsInt area, Func<Vector3Int, int> costOf)
        {
            _ = costOf ?? throw new ArgumentNullException(nameof(costOf));
            var grid = new NavGrid(plane);
            try
            {
                grid.Register(area);
                Fill(grid, area, costOf);
                return grid;
            }
            catch
            {
                grid.Dispose();
                throw;
            }
        }

        /// <summary>The cell at a place in an area's row-by-row order.</summary>
        internal static Vector3Int CellAt(GridPlane plane, BoundsInt area, int index) =>
            area.position + plane.ToVector3Int(new Vector2Int(index % area.size.x, index / area.size.x));

        private static void Fill(NavGrid grid, BoundsInt area, Func<Vector3Int, int> costOf)
        {
            var states = new CellState[grid.RegisteredCount];
            var costs = new int[states.Length];
            for (int i = 0; i < states.Length; i++)
            {
                int cost = costOf(CellAt(grid.Plane, area, i));
                states[i] = cost > 0 ? CellState.Open : CellState.Blocked;
                costs[i] = Math.Max(cost, 1);
            }

            grid.Load(area, states);
            if (Array.Exists(costs, cost => cost > 1))
            {
                grid.LoadCosts(area, costs);
            }
        }
    }
}
