#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>How a search ended. None of these is an error.</summary>
    public enum PathOutcome
    {
        /// <summary>The route runs from the start to the goal.</summary>
        Found = (int)NativeMethods.GW_OUTCOME_FOUND,

        /// <summary>The route stops short of the goal.</summary>
        Partial = (int)NativeMethods.GW_OUTCOME_PARTIAL,

        /// <summary>Both ends are open, and no route joins them.</summary>
        Unreachable = (int)NativeMethods.GW_OUTCOME_UNREACHABLE,

        /// <summary>The start is blocked or unregistered.</summary>
        StartNotOpen = (int)NativeMethods.GW_OUTCOME_START_NOT_OPEN,

        /// <summary>The goal is blocked or unregistered.</summary>
        GoalNotOpen = (int)NativeMethods.GW_OUTCOME_GOAL_NOT_OPEN,

        /// <summary>The search stopped at its limit, so a route may still exist.</summary>
        LimitReached = (int)NativeMethods.GW_OUTCOME_LIMIT_REACHED,
    }
}
