#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>What a search found, apart from the cells. The default is <see cref="PathOutcome.Unreachable"/>.</summary>
    public readonly struct PathResult
    {
        // Counted from Unreachable, because Found is 0 and so are the fields of a default.
        private readonly int outcome;

        internal PathResult(PathOutcome outcome, long cost = 0)
        {
            this.outcome = outcome - PathOutcome.Unreachable;
            Cost = cost;
            Expanded = 0;
        }

        internal PathResult(gw_path_result native)
            : this((PathOutcome)native.outcome, native.cost)
        {
            Expanded = native.expanded;
        }

        /// <summary>How the search ended.</summary>
        public PathOutcome Outcome => PathOutcome.Unreachable + outcome;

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
