#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Whether a cell exists, and whether it can be walked on.</summary>
    public enum CellState
    {
        /// <summary>Nothing is there. In an integer buffer this is 0.</summary>
        Unregistered = (int)NativeMethods.GW_CELL_UNREGISTERED,

        /// <summary>It can be walked on. In an integer buffer this is 1.</summary>
        Open = (int)NativeMethods.GW_CELL_OPEN,

        /// <summary>Something stands on it. In an integer buffer this is 2.</summary>
        Blocked = (int)NativeMethods.GW_CELL_BLOCKED,
    }
}
