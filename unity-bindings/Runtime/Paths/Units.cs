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

        /// <summary>Points the options at <see cref="Cells"/>, which the caller has pinned at <paramref name="first"/>.</summary>
        public gw_path_options AddTo(gw_path_options options, Vector3Int* first)
        {
            options.occupied = (gw_cell*)first;
            options.occupied_count = (nuint)occupied;
            options.allies = options.occupied + occupied;
            options.ally_count = (nuint)allies;
            options.controlled = options.allies + allies;
            options.controlled_count = (nuint)(Cells.Length - occupied - allies);
            return options;
        }

        /// <inheritdoc cref="AddTo(gw_path_options, Vector3Int*)"/>
        public gw_range_options AddTo(gw_range_options options, Vector3Int* first)
        {
            options.occupied = (gw_cell*)first;
            options.occupied_count = (nuint)occupied;
            options.allies = options.occupied + occupied;
            options.ally_count = (nuint)allies;
            options.controlled = options.allies + allies;
            options.controlled_count = (nuint)(Cells.Length - occupied - allies);
            return options;
        }
    }
}
