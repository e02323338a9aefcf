#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Whether a cell exists, and whether it can be walked on.</summary>
    public enum CellState
    {
        /// <summary>Nothing is there. In an integer buffer this is 0.</summary>
        Unregistered = NativeMethods.GW_STATE_UNREGISTERED,

        /// <summary>It can be walked on. In an integer buffer this is 1.</summary>
        Open = NativeMethods.GW_STATE_OPEN,

        /// <summary>Something stands on it. In an integer buffer this is 2.</summary>
        Blocked = NativeMethods.GW_STATE_BLOCKED,
    }
}
