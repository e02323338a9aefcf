#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Whether an object fits. Of several reasons why not, the first in this list is given.</summary>
    public enum Fit
    {
        /// <summary>It can be placed.</summary>
        Fits = (int)NativeMethods.GW_FIT_FITS,

        /// <summary>It would cover a cell that is not registered.</summary>
        Outside = (int)NativeMethods.GW_FIT_OUTSIDE,

        /// <summary>It would share a cell with an object on the same layer.</summary>
        Taken = (int)NativeMethods.GW_FIT_TAKEN,

        /// <summary>A wall, door or window stands between two of its cells.</summary>
        CrossesWall = (int)NativeMethods.GW_FIT_CROSSES_WALL,

        /// <summary>It would share a cell with an object on the same layer that is earlier in the batch and fits.</summary>
        Overlaps = (int)NativeMethods.GW_FIT_OVERLAPS,
    }
}
