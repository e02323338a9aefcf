#nullable enable
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Gridwright
{
    /// <summary>Hands a <see cref="PathSearch"/> over to an <see cref="AwaitedCall{TResult}"/>.</summary>
    internal static class AwaitedSearch
    {
        // A small part of a frame's 2 ms, yet far more than a slice costs to begin.
        private const int FirstBudget = 1024;

        /// <summary><see cref="PathSearch.Advance"/> for one type of cell.</summary>
        public delegate bool Slice<TCell>(int budget, List<TCell> path, out PathResult result);

        /// <summary>Takes over <paramref name="search"/>, and disposes it before the task ends.</summary>
        public static Task<(PathResult Result, List<TCell> Path)> Start<TCell>(PathSearch search, Slice<TCell> advance, CancellationToken cancellation)
        {
            var path = new List<TCell>();
            bool Advance(int budget, out (PathResult Result, List<TCell> Path) found)
            {
                found.Path = path;
                return advance(budget, path, out found.Result);
            }

            return new AwaitedCall<(PathResult, List<TCell>)>(search.Navigator, Advance, FirstBudget, search, cancellation).Start();
        }

        /// <summary>As <see cref="Start"/>, and tells which goal was reached.</summary>
        public static Task<(PathResult Result, List<TCell> Path, int GoalIndex)> StartNearest<TCell>(
            PathSearch search, Slice<TCell> advance, CancellationToken cancellation)
        {
            var path = new List<TCell>();
            bool Advance(int budget, out (PathResult, List<TCell>, int) found)
            {
                bool isDone = advance(budget, path, out PathResult result);
                found = (result, path, search.GoalIndex);
                return isDone;
            }

            return new AwaitedCall<(PathResult, List<TCell>, int)>(search.Navigator, Advance, FirstBudget, search, cancellation).Start();
        }
    }
}
