#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>How to count the cells between two cells, for views and attacks.</summary>
    public enum DistanceMeasure
    {
        /// <summary>The straight-line distance, rounded: a radius gives a disc.</summary>
        Euclidean = (int)NativeMethods.GW_MEASURE_EUCLIDEAN,

        /// <summary>Steps without diagonals: a diamond.</summary>
        Manhattan = (int)NativeMethods.GW_MEASURE_MANHATTAN,

        /// <summary>Steps with diagonals: a square.</summary>
        Chebyshev = (int)NativeMethods.GW_MEASURE_CHEBYSHEV,
    }
}
