#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Whether a run of wall can be built.</summary>
    public enum RunOutcome
    {
        /// <summary>Nothing is in the way.</summary>
        Clear = (int)NativeMethods.GW_RUN_CLEAR,

        /// <summary>Some pieces have a <see cref="WallPiece.Obstacle"/>.</summary>
        Obstructed = (int)NativeMethods.GW_RUN_OBSTRUCTED,

        /// <summary>No run avoids what is in the way, so there are no pieces.</summary>
        NoRoute = (int)NativeMethods.GW_RUN_NO_ROUTE,
    }
}
