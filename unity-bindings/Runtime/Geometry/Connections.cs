#nullable enable
using System;
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>The directions in which a road cell or a wall corner connects, or in which a unit can step.</summary>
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

        /// <summary>A diagonal step between <see cref="North"/> and <see cref="East"/>.</summary>
        NorthEast = (int)NativeMethods.GW_CONNECTS_NORTH_EAST,

        /// <summary>A diagonal step between <see cref="North"/> and <see cref="West"/>.</summary>
        NorthWest = (int)NativeMethods.GW_CONNECTS_NORTH_WEST,

        /// <summary>A diagonal step between <see cref="South"/> and <see cref="West"/>.</summary>
        SouthWest = (int)NativeMethods.GW_CONNECTS_SOUTH_WEST,

        /// <summary>A diagonal step between <see cref="South"/> and <see cref="East"/>.</summary>
        SouthEast = (int)NativeMethods.GW_CONNECTS_SOUTH_EAST,
    }
}
