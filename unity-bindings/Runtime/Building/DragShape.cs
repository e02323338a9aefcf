#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What a drag between two cells selects.</summary>
    public enum DragShape
    {
        /// <summary>The filled rectangle, row by row from the start, x fastest.</summary>
        Rectangle = (int)NativeMethods.GW_DRAG_RECTANGLE,

        /// <summary>The outermost cells of that rectangle, once round from the start, along x first.</summary>
        Outline = (int)NativeMethods.GW_DRAG_OUTLINE,

        /// <summary>The cell nearest the straight line at each place along its longer axis. A tie goes toward the end.</summary>
        Line = (int)NativeMethods.GW_DRAG_LINE,
    }
}
