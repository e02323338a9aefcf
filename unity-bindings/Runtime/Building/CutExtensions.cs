#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using static Gridwright.GridPlaneExtensions;

namespace Gridwright
{
    /// <summary>The calls of <see cref="Navigator"/> about cuts, for 2D cells and for lists of edges.</summary>
    public static class CutExtensions
    {
        /// <inheritdoc cref="Navigator.FindCutCells(Vector3Int, Vector3Int, List{Vector3Int})"/>
        public static int FindCutCells(this Navigator navigator, Vector2Int from, Vector2Int to, List<Vector2Int> cells)
        {
            int stranded = navigator.FindCutCells(navigator.Lift(from), navigator.Lift(to), StagingFor(cells, nameof(cells)));
            navigator.Grid.Plane.Deliver(cells);
            return stranded;
        }

        /// <inheritdoc cref="Navigator.FindCutCells(Vector3Int, Vector3Int, List{Vector3Int})"/>
        public static int FindCutCells(this Navigator navigator, CellList starts, Vector2Int to, List<Vector2Int> cells)
        {
            int stranded = navigator.FindCutCells(starts, navigator.Lift(to), StagingFor(cells, nameof(cells)));
            navigator.Grid.Plane.Deliver(cells);
            return stranded;
        }

        /// <inheritdoc cref="Navigator.WouldCut(Vector3Int, Vector3Int, CellList, ReadOnlySpan{CellEdge})"/>
        public static bool WouldCut(this Navigator navigator, Vector2Int from, Vector2Int to, CellList cells = default, ReadOnlySpan<CellEdge> walls = default) =>
            navigator.WouldCut(navigator.Lift(from), navigator.Lift(to), cells, walls);

        /// <inheritdoc cref="Navigator.WouldCut(Vector3Int, Vector3Int, CellList, ReadOnlySpan{CellEdge})"/>
        public static bool WouldCut(this Navigator navigator, CellList starts, Vector2Int to, CellList cells = default, ReadOnlySpan<CellEdge> walls = default) =>
            navigator.WouldCut(starts, navigator.Lift(to), cells, walls);

        /// <inheritdoc cref="Navigator.WouldCut(Vector3Int, Vector3Int, CellList, ReadOnlySpan{CellEdge})"/>
        public static bool WouldCut(this Navigator navigator, Vector3Int from, Vector3Int to, List<CellEdge> walls, CellList cells = default) =>
            navigator.WouldCut(from, to, cells, Hold(walls));

        /// <inheritdoc cref="Navigator.WouldCut(Vector3Int, Vector3Int, CellList, ReadOnlySpan{CellEdge})"/>
        public static bool WouldCut(this Navigator navigator, CellList starts, Vector3Int to, List<CellEdge> walls, CellList cells = default) =>
            navigator.WouldCut(starts, to, cells, Hold(walls));

        private static ReadOnlySpan<CellEdge> Hold(List<CellEdge> walls) => ResultBuffer<CellEdge>.For(walls, nameof(walls)).Hold(walls);
    }
}
