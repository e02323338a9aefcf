#nullable enable
using System;
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>The directions in which a road cell or a wall corner connects.</summary>
    [Flags]
    public enum Connections
    {
        /// <summary>Nowhere.</summary>
        None = 0,

        /// <summary>Toward +x.</summary>
        East = (int)NativeMethods.GW_CONNECTS_EAST,

        /// <summary>Toward +z, or +y on the XY plane.</summary>
        North = (int)NativeMethods.GW_CONNECTS_NORTH,

        /// <summary>Toward −x.</summary>
        West = (int)NativeMethods.GW_CONNECTS_WEST,

        /// <summary>Toward −z, or −y on the XY plane.</summary>
        South = (int)NativeMethods.GW_CONNECTS_SOUTH,
    }
}
