#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Whether diagonal steps are allowed. A diagonal has two ways round, each of two straight steps.</summary>
    public enum Diagonals
    {
        /// <summary>Straight steps only.</summary>
        None = (int)NativeMethods.GW_DIAGONALS_NONE,

        /// <summary>Both ways round must be legal.</summary>
        NoCornerCutting = (int)NativeMethods.GW_DIAGONALS_NO_CORNER_CUTTING,

        /// <summary>One way round must be legal.</summary>
        PastOneCorner = (int)NativeMethods.GW_DIAGONALS_PAST_ONE_CORNER,

        /// <summary>A diagonal may pass between two blocked cells.</summary>
        Always = (int)NativeMethods.GW_DIAGONALS_ALWAYS,
    }
}
