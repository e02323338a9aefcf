#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>The course that a run of wall takes.</summary>
    public enum WallRunStyle
    {
        /// <summary>All of x, then all of the other axis.</summary>
        XFirst = (int)NativeMethods.GW_RUN_STYLE_X_FIRST,

        /// <summary>All of z (or y, on the XY plane), then all of x.</summary>
        ZFirst = (int)NativeMethods.GW_RUN_STYLE_Z_FIRST,

        /// <summary>The shortest with nothing in its way; of those, one with the fewest turns. It is <see cref="XFirst"/> whenever that is clear.</summary>
        Avoiding = (int)NativeMethods.GW_RUN_STYLE_AVOIDING,
    }
}
