#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What a search in a job found, apart from the cells. It can be stored in a <c>NativeArray</c>.</summary>
    public readonly struct JobPathResult
    {
        internal JobPathResult(JobStatus status, gw_path_result native)
        {
            bool searched = status == JobStatus.Ok || status == JobStatus.BufferTooSmall;
            Status = status;
            Outcome = searched ? (PathOutcome)native.outcome : PathOutcome.Unreachable;
            Cost = native.cost;
            Length = (int)native.length;
        }

        /// <summary>Whether the call did its work.</summary>
        public JobStatus Status { get; }

        /// <summary>How the search ended. It is <see cref="PathOutcome.Unreachable"/> where the call was refused.</summary>
        public PathOutcome Outcome { get; }

        /// <summary>The cost of the route, or 0 where there is none.</summary>
        public long Cost { get; }

        /// <summary>The number of cells in the route, whether or not they fitted.</summary>
        public int Length { get; }

        /// <summary>Whether the array now begins with a route that reaches the goal.</summary>
        public bool Found => Status == JobStatus.Ok && Outcome == PathOutcome.Found;
    }
}
