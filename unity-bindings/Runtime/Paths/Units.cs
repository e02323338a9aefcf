#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The occupied cells, allies and zones of control of one query, end to end, so that one <c>fixed</c> pins them all.</summary>
    internal readonly unsafe ref struct Units
    {
        private readonly int occupied;
        private readonly int allies;

        /// <summary>Reads the lists. The cells are valid until this thread reads its next units.</summary>
        public Units(GridPlane plane, CellList occupied, CellList allies, CellList controlled)
        {
            this.occupied = occupied.Count;
            this.allies = allies.Count;
            Cells = CellList.Join(plane, occupied, allies, controlled);
        }

        /// <summary>All of the cells.</summary>
        public ReadOnlySpan<Vector3Int> Cells { get; }

        private (nuint, nuint, nuint) Counts => ((nuint)occupied, (nuint)allies, (nuint)(Cells.Length - occupied - allies));

        /// <summary>Points the options at <see cref="Cells"/>, which the caller has pinned at <paramref name="first"/>.</summary>
        public gw_path_options AddTo(gw_path_options options, Vector3Int* first)
        {
            Split(first, out options.occupied, out options.allies, out options.controlled);
            (options.occupied_count, options.ally_count, options.controlled_count) = Counts;
            return options;
        }

        /// <inheritdoc cref="AddTo(gw_path_options, Vector3Int*)"/>
        public gw_range_options AddTo(gw_range_options options, Vector3Int* first)
        {
            Split(first, out options.occupied, out options.allies, out options.controlled);
            (options.occupied_count, options.ally_count, options.controlled_count) = Counts;
            return options;
        }

        /// <inheritdoc cref="AddTo(gw_path_options, Vector3Int*)"/>
        public gw_field_options AddTo(gw_field_options options, Vector3Int* first)
        {
            Split(first, out options.occupied, out options.allies, out options.controlled);
            (options.occupied_count, options.ally_count, options.controlled_count) = Counts;
            return options;
        }

        private void Split(Vector3Int* first, out gw_cell* firstOccupied, out gw_cell* firstAlly, out gw_cell* firstControlled)
        {
            firstOccupied = (gw_cell*)first;
            firstAlly = firstOccupied + occupied;
            firstControlled = firstAlly + allies;
        }
    }
}
