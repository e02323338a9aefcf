#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>How a run of wall is laid. The default is an L, x first.</summary>
    public struct WallRunOptions
    {
        /// <summary>Its course.</summary>
        public WallRunStyle Style { get; set; }

        /// <summary>Lets pieces stand where neither side is open, so that none meets <see cref="WallObstacle.Blocked"/>.</summary>
        public bool ThroughBlocked { get; set; }

        internal readonly unsafe gw_run_options ToNative() => new gw_run_options
        {
            size = (uint)sizeof(gw_run_options),
            flags = ThroughBlocked ? NativeMethods.GW_RUN_THROUGH_BLOCKED : 0,
            style = (uint)Style,
        };
    }
}
