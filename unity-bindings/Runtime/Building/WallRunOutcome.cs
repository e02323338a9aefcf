#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Whether a run of wall can be built.</summary>
    public enum WallRunOutcome
    {
        /// <summary>Nothing is in the way.</summary>
        Clear = (int)NativeMethods.GW_RUN_OUTCOME_CLEAR,

        /// <summary>Some pieces have a <see cref="WallPiece.Obstacle"/>.</summary>
        Obstructed = (int)NativeMethods.GW_RUN_OUTCOME_OBSTRUCTED,

        /// <summary>No run avoids what is in the way, so there are no pieces.</summary>
        NoPath = (int)NativeMethods.GW_RUN_OUTCOME_NO_PATH,
    }
}
