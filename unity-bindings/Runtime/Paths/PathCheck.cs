#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What walking a stored route would meet.</summary>
    public readonly struct PathCheck
    {
        internal PathCheck(gw_path_check native)
        {
            FirstFailure = (int)native.first_failure;
            Cost = native.cost;
        }

        /// <summary>Whether the whole route can still be walked.</summary>
        public bool IsWalkable => FirstFailure < 0;

        /// <summary>The index of the first cell that cannot be reached, or -1 if all can.</summary>
        public int FirstFailure { get; }

        /// <summary>What the route now costs with its turns, up to the cell before the first failure.</summary>
        public long Cost { get; }
    }
}
