#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What <see cref="Navigator.Prepare()"/> has done for a navigator. Routes are cheapest in every state.</summary>
    public enum Readiness
    {
        /// <summary>It was never prepared.</summary>
        Unprepared = (int)NativeMethods.GW_READINESS_UNPREPARED,

        /// <summary>Preparing has more to do. What is done already speeds routes up.</summary>
        Preparing = (int)NativeMethods.GW_READINESS_PREPARING,

        /// <summary>All that preparing built is in use.</summary>
        Prepared = (int)NativeMethods.GW_READINESS_PREPARED,

        /// <summary>Edits have switched some or all of it off, so preparing again would pay.</summary>
        Outdated = (int)NativeMethods.GW_READINESS_OUTDATED,
    }
}
