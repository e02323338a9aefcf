#nullable enable
using Gridwright.Native;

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

        /// <summary>The unit may step off a start that is not open, as with <see cref="PathOptions.AllowAnyStart"/>. That start is not on offer.</summary>
        public bool AllowAnyStart { get; set; }

        /// <summary>Cells that cannot be entered, such as those of enemies. They never bar the start, and are not corners.</summary>
        public CellList Occupied { get; set; }

        /// <summary>Cells that can be passed but not stopped on, such as those of allies. They never bar the start.</summary>
        public CellList Allies { get; set; }

        /// <summary>Cells that end the move of a unit that enters them, such as an enemy's zone of control. The start can always be left.</summary>
        public CellList Controlled { get; set; }

        internal readonly Units ReadUnits(GridPlane plane) => new Units(plane, Occupied, Allies, Controlled);

        /// <summary>All but the other units.</summary>
        internal readonly unsafe gw_range_options ToNative() => new gw_range_options
        {
            size = (uint)sizeof(gw_range_options),
            flags = (BudgetInSteps ? NativeMethods.GW_RANGE_BUDGET_IN_STEPS : 0)
                | (Disc ? NativeMethods.GW_RANGE_DISC : 0)
                | (AllowAnyStart ? NativeMethods.GW_RANGE_ALLOW_ANY_START : 0)
                | (OmitStart ? NativeMethods.GW_RANGE_OMIT_START : 0),
        };
    }
}
