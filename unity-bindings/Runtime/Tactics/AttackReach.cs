#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>The cells that a unit can attack from one place. For a large agent, distance counts from the nearest cell that it covers, and it sees from all of them.</summary>
    public readonly struct AttackReach
    {
        /// <summary>A reach from <paramref name="least"/> to <paramref name="greatest"/> cells away, both included.</summary>
        public AttackReach(int least, int greatest, DistanceMeasure measure = DistanceMeasure.Euclidean, bool ignoreSight = false) =>
            (Least, Greatest, Measure, IgnoreSight) = (least, greatest, measure, ignoreSight);

        /// <summary>The least distance; 0 includes the unit's own cells.</summary>
        public int Least { get; }

        /// <summary>The greatest distance, with no upper limit.</summary>
        public int Greatest { get; }

        /// <summary>How both are counted.</summary>
        public DistanceMeasure Measure { get; }

        /// <summary>Whether a target need not be in line of sight, as for a catapult.</summary>
        public bool IgnoreSight { get; }

        internal gw_reach ToNative() =>
            new gw_reach { least = Least, greatest = Greatest, measure = (uint)Measure, flags = IgnoreSight ? NativeMethods.GW_REACH_IGNORE_SIGHT : 0 };
    }
}
