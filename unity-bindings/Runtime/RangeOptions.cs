#nullable enable
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>Options for one <see cref="Navigator.FindRange"/>. All are off by default.</summary>
    public struct RangeOptions
    {
        /// <summary>The budget is a number of steps, at most 30,000, and not a cost. Each cell gets the cheapest of its routes with the fewest steps.</summary>
        public bool BudgetInSteps { get; set; }

        /// <summary>Offers only cells whose rounded straight-line distance is at most the budget, in straight steps. Routes may still leave that disc.</summary>
        public bool Disc { get; set; }

        /// <summary>Does not offer the start.</summary>
        public bool OmitStart { get; set; }

        /// <summary>Cells that cannot be entered, such as those of enemies. They never bar the start, and are not corners.</summary>
        public CellList Occupied { get; set; }

        /// <inheritdoc cref="PathOptions.ToNative"/>
        internal readonly unsafe gw_range_options ToNative(Vector3Int* occupied, int occupiedCount) => new gw_range_options
        {
            size = (uint)sizeof(gw_range_options),
            flags = (BudgetInSteps ? NativeMethods.GW_RANGE_STEPS : 0)
                | (Disc ? NativeMethods.GW_RANGE_DISC : 0)
                | (OmitStart ? NativeMethods.GW_RANGE_OMIT_START : 0),
            occupied = (gw_cell*)occupied,
            occupied_count = (nuint)occupiedCount,
        };
    }
}
