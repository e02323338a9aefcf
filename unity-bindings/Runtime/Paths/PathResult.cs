#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What a search found, apart from the cells.</summary>
    public readonly struct PathResult
    {
        internal PathResult(PathOutcome outcome, long cost = 0)
        {
            Outcome = outcome;
            Cost = cost;
            Expanded = 0;
        }

        internal PathResult(gw_path_result native)
            : this((PathOutcome)native.outcome, native.cost)
        {
            Expanded = native.expanded;
        }

        /// <summary>How the search ended.</summary>
        public PathOutcome Outcome { get; }

        /// <summary>The cost of the route, or 0 where there is none.</summary>
        public long Cost { get; }

        /// <summary>How many cells the search expanded: what it cost, in the unit of <see cref="PathOptions.MaxExpanded"/>.</summary>
        public long Expanded { get; }

        /// <summary>Whether the route reaches the goal.</summary>
        public bool Found => Outcome == PathOutcome.Found;

        /// <summary>The outcome and the cost, for logs.</summary>
        public override string ToString() => $"{Outcome}, cost {Cost}";
    }
}
