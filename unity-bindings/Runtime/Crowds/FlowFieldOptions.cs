#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Options for one <see cref="Navigator.BuildFlowField"/>.</summary>
    public struct FlowFieldOptions
    {
        /// <summary>Leaves out the cells whose routes cost more than this, and the work of reaching them. Null is no limit.</summary>
        public long? MaxCost { get; set; }

        /// <inheritdoc cref="PathOptions.Within"/>
        public int Within { get; set; }

        /// <summary>Cells that no route enters. Each is still in the field, so that a unit on one can leave it.</summary>
        public CellList Occupied { get; set; }

        /// <summary>Cells that routes pass but do not end on.</summary>
        public CellList Allies { get; set; }

        /// <summary>Cells that a route enters only to end there. Each is still in the field, so that a unit on one can leave it.</summary>
        public CellList Controlled { get; set; }

        /// <inheritdoc cref="PathOptions.AllowOccupiedGoal"/>
        public bool AllowOccupiedGoal { get; set; }

        internal readonly Units ReadUnits(GridPlane plane) => new Units(plane, Occupied, Allies, Controlled);

        /// <summary>All but the other units.</summary>
        internal readonly unsafe gw_field_options ToNative() => new gw_field_options
        {
            size = (uint)sizeof(gw_field_options),
            flags = (MaxCost.HasValue ? NativeMethods.GW_FIELD_LIMIT_COST : 0) | (AllowOccupiedGoal ? NativeMethods.GW_FIELD_ALLOW_OCCUPIED_GOAL : 0),
            max_cost = MaxCost ?? 0,
            within = Lengths.AtLeast(0, Within, nameof(Within)),
        };
    }
}
