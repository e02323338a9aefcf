#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What a search in a job found, apart from the cells. It can be stored in a <c>NativeArray</c>.</summary>
    /// <remarks>One that no job has written is <see cref="JobStatus.Disposed"/> and <see cref="PathOutcome.Unreachable"/>.</remarks>
    public readonly struct JobPathResult
    {
        // Counted from failures, because success is 0 and so are the fields of a default.
        private readonly int status;
        private readonly int outcome;

        internal JobPathResult(JobStatus status, gw_path_result native)
        {
            bool searched = status == JobStatus.Ok || status == JobStatus.BufferTooSmall;
            this.status = status - JobStatus.Disposed;
            outcome = searched ? (PathOutcome)native.outcome - PathOutcome.Unreachable : 0;
            Cost = native.cost;
            Length = (int)native.length;
        }

        /// <summary>Whether the call did its work.</summary>
        public JobStatus Status => JobStatus.Disposed + status;

        /// <summary>How the search ended. It is <see cref="PathOutcome.Unreachable"/> where the call was refused.</summary>
        public PathOutcome Outcome => PathOutcome.Unreachable + outcome;

        /// <summary>The cost of the route, or 0 where there is none.</summary>
        public long Cost { get; }

        /// <summary>The number of cells in the route, whether or not they fitted.</summary>
        public int Length { get; }

        /// <summary>Whether the array now begins with a route that reaches the goal.</summary>
        public bool Found => Status == JobStatus.Ok && Outcome == PathOutcome.Found;
    }
}
