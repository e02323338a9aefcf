#nullable enable
using System;
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>When two cells that are side by side belong together, as a road or in a flood fill.</summary>
    [Flags]
    public enum Joining
    {
        /// <summary>When both are open or both are blocked, and no wall of any kind stands between them.</summary>
        Default = 0,

        /// <summary>They must also have the same cost.</summary>
        SameCost = (int)NativeMethods.GW_JOINING_SAME_COST,

        /// <summary>They must also have the same zone.</summary>
        SameZone = (int)NativeMethods.GW_JOINING_SAME_ZONE,

        /// <summary>One may be open and the other blocked.</summary>
        AnyState = (int)NativeMethods.GW_JOINING_ANY_STATE,

        /// <summary>A door does not part them.</summary>
        AcrossDoors = (int)NativeMethods.GW_JOINING_ACROSS_DOORS,

        /// <summary>No wall of any kind parts them.</summary>
        AcrossWalls = (int)NativeMethods.GW_JOINING_ACROSS_WALLS,
    }
}
