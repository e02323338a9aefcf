#nullable enable
using System;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The calls of flow fields for one goal, for 2D cells on either plane, and for lists and sets of cells.</summary>
    public static class FlowFieldExtensions
    {
        /// <inheritdoc cref="Navigator.BuildFlowField"/>
        public static unsafe PathOutcome BuildFlowField(this Navigator navigator, Vector3Int goal, FlowField field, FlowFieldOptions options = default) =>
            navigator.BuildFlowField(new ReadOnlySpan<Vector3Int>(&goal, 1), field, options);

        /// <inheritdoc cref="Navigator.BuildFlowField"/>
        public static PathOutcome BuildFlowField(this Navigator navigator, Vector2Int goal, FlowField field, FlowFieldOptions options = default) =>
            navigator.BuildFlowField(navigator.Grid.Plane.ToVector3Int(goal), field, options);

        /// <inheritdoc cref="Navigator.BuildFlowField"/>
        public static PathOutcome BuildFlowField(this Navigator navigator, CellList goals, FlowField field, FlowFieldOptions options = default) =>
            navigator.BuildFlowField(goals.AsArgument(navigator.Grid.Plane, nameof(goals)), field, options);

        /// <inheritdoc cref="FlowField.Contains"/>
        public static bool Contains(this FlowField field, Vector2Int cell) => field.CostFrom(cell) >= 0;

        /// <inheritdoc cref="FlowField.CostFrom"/>
        public static long CostFrom(this FlowField field, Vector2Int cell)
        {
            lock (field.Gate)
            {
                return field.CostFrom(field.Plane.ToVector3Int(cell));
            }
        }

        /// <inheritdoc cref="FlowField.ReadCosts"/>
        public static void ReadCosts(this FlowField field, CellList cells, Span<long> costs)
        {
            lock (field.Gate)
            {
                field.ReadCosts(cells.AsArgument(field.Plane, nameof(cells)), costs);
            }
        }

        /// <inheritdoc cref="FlowField.NextCell"/>
        public static Vector2Int NextCell(this FlowField field, Vector2Int cell)
        {
            lock (field.Gate)
            {
                return field.Plane.ToVector2Int(field.NextCell(field.Plane.ToVector3Int(cell)));
            }
        }

        /// <inheritdoc cref="FlowField.ReadNextCells"/>
        public static void ReadNextCells(this FlowField field, CellList cells, Span<Vector3Int> next)
        {
            lock (field.Gate)
            {
                field.ReadNextCells(cells.AsArgument(field.Plane, nameof(cells)), next);
            }
        }
    }
}
