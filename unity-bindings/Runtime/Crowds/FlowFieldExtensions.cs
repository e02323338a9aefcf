#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;
using static Gridwright.GridPlaneExtensions;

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

        /// <inheritdoc cref="Navigator.BuildFlowFieldAsync"/>
        public static unsafe Task<PathOutcome> BuildFlowFieldAsync(
            this Navigator navigator, Vector3Int goal, FlowField field, FlowFieldOptions options = default, CancellationToken cancellation = default) =>
            navigator.BuildFlowFieldAsync(new ReadOnlySpan<Vector3Int>(&goal, 1), field, options, cancellation);

        /// <inheritdoc cref="Navigator.BuildFlowFieldAsync"/>
        public static Task<PathOutcome> BuildFlowFieldAsync(
            this Navigator navigator, Vector2Int goal, FlowField field, FlowFieldOptions options = default, CancellationToken cancellation = default) =>
            navigator.BuildFlowFieldAsync(navigator.Grid.Plane.ToVector3Int(goal), field, options, cancellation);

        /// <inheritdoc cref="Navigator.BuildFlowFieldAsync"/>
        public static Task<PathOutcome> BuildFlowFieldAsync(
            this Navigator navigator, CellList goals, FlowField field, FlowFieldOptions options = default, CancellationToken cancellation = default) =>
            navigator.BuildFlowFieldAsync(goals.AsArgument(navigator.Grid.Plane, nameof(goals)), field, options, cancellation);

        /// <inheritdoc cref="FlowField.Contains"/>
        public static bool Contains(this FlowField field, Vector2Int cell) => field.CostFrom(cell) >= 0;

        /// <inheritdoc cref="FlowField.CostFrom"/>
        public static long CostFrom(this FlowField field, Vector2Int cell) => field.CostFrom(OnBothPlanes(cell));

        /// <inheritdoc cref="FlowField.ReadCosts"/>
        public static void ReadCosts(this FlowField field, CellList cells, Span<long> costs) =>
            field.ReadCosts(cells.AsArgument(plane: null, nameof(cells)), costs);

        /// <inheritdoc cref="FlowField.NextCell"/>
        public static Vector2Int NextCell(this FlowField field, Vector2Int cell) => Flatten(field.NextCell(OnBothPlanes(cell)), cell.y);

        /// <inheritdoc cref="FlowField.ReadNextCells"/>
        public static void ReadNextCells(this FlowField field, CellList cells, Span<Vector3Int> next)
        {
            ReadOnlySpan<Vector3Int> from = cells.AsArgument(plane: null, nameof(cells));
            field.ReadNextCells(from, next);
            if (cells.IsTwoDimensional)
            {
                GridPlane plane = field.Plane;
                for (int i = 0; i < next.Length; i++)
                {
                    next[i] = plane.ToVector3Int(Flatten(next[i], from[i].y));
                }
            }
        }

        // A step from a cell on both planes moves y or z, and leaves the other as it was.
        private static Vector2Int Flatten(Vector3Int next, int fromY) => new Vector2Int(next.x, next.y == fromY ? next.z : next.y);
    }
}
