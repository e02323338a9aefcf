#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What keeps a piece of wall from being placed. A wall that is already there does not.</summary>
    public enum WallObstacle
    {
        /// <summary>Nothing.</summary>
        None = (int)NativeMethods.GW_OBSTACLE_NONE,

        /// <summary>Neither of its cells is registered.</summary>
        Outside = (int)NativeMethods.GW_OBSTACLE_OUTSIDE,

        /// <summary>Neither of its cells is open, leaving placed objects aside.</summary>
        Blocked = (int)NativeMethods.GW_OBSTACLE_BLOCKED,

        /// <summary>One placed object covers both of its cells.</summary>
        PlacedObject = (int)NativeMethods.GW_OBSTACLE_OBJECT,
    }
}
