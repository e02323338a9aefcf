#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>How a search ended. None of these is an error.</summary>
    public enum PathOutcome
    {
        /// <summary>The route reaches the goal.</summary>
        Found = (int)NativeMethods.GW_OUTCOME_FOUND,

        /// <summary>The route ends as near the goal as it can.</summary>
        Partial = (int)NativeMethods.GW_OUTCOME_PARTIAL,

        /// <summary>No route exists.</summary>
        Unreachable = (int)NativeMethods.GW_OUTCOME_UNREACHABLE,

        /// <summary>A unit cannot stand on the start.</summary>
        StartNotOpen = (int)NativeMethods.GW_OUTCOME_START_NOT_OPEN,

        /// <summary>A unit cannot stand on the goal, or it is occupied.</summary>
        GoalNotOpen = (int)NativeMethods.GW_OUTCOME_GOAL_NOT_OPEN,

        /// <summary>The search stopped at its limit, so a route may still exist.</summary>
        LimitReached = (int)NativeMethods.GW_OUTCOME_LIMIT_REACHED,
    }
}
