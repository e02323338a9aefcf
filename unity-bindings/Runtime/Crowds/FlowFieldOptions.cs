#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Options for one <see cref="Navigator.BuildFlowField"/>.</summary>
    public struct FlowFieldOptions
    {
        /// <summary>Leaves out the cells whose routes cost more than this, and the work of reaching them. Null is no limit.</summary>
        public long? MaxCost { get; set; }

        internal readonly unsafe gw_field_options ToNative() => new gw_field_options
        {
            size = (uint)sizeof(gw_field_options),
            flags = MaxCost.HasValue ? NativeMethods.GW_FIELD_LIMIT_COST : 0,
            max_cost = MaxCost ?? 0,
        };
    }
}
