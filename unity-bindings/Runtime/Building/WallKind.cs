#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What stands on the edge between two cells.</summary>
    public enum WallKind
    {
        /// <summary>Nothing.</summary>
        None = (int)NativeMethods.GW_WALL_NONE,

        /// <summary>Stops walking and sight.</summary>
        Solid = (int)NativeMethods.GW_WALL_SOLID,

        /// <summary>Stops only sight.</summary>
        Door = (int)NativeMethods.GW_WALL_DOOR,

        /// <summary>Stops only walking.</summary>
        Window = (int)NativeMethods.GW_WALL_WINDOW,
    }
}
