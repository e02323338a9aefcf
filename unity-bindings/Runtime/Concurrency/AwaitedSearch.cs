#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Gridwright
{
    /// <summary>Drives a <see cref="PathSearch"/> to its end for a caller that awaits it.</summary>
    internal static class AwaitedSearch
    {
#if UNITY_WEBGL && !UNITY_EDITOR
        private const bool HasThreads = false;
#else
        private const bool HasThreads = true;
#endif

        // An edit waits for one slice, so this is small; each slice takes the grid's lock, so it is not tiny.
        private const int FirstBudget = 2048;

        /// <summary><see cref="PathSearch.Advance"/> for one type of cell.</summary>
        public delegate bool Slice<TCell>(int budget, List<TCell> path, out PathResult result);

        /// <summary>Takes over <paramref name="search"/>, and disposes it before the task ends.</summary>
        public static Task<(PathResult Result, List<TCell> Path)> Start<TCell>(
            PathSearch search, Slice<TCell> advance, CancellationToken cancellation) => HasThreads
            // Given the token, Task.Run could skip the work, and with it the disposal.
            ? Task.Run(() => Finish(search, advance, yieldsBetweenSlices: false, cancellation), CancellationToken.None)
            : Finish(search, advance, yieldsBetweenSlices: true, cancellation);

        /// <summary>As <see cref="Start"/>, and tells which goal was reached.</summary>
        public static async Task<(PathResult Result, List<TCell> Path, int GoalIndex)> StartNearest<TCell>(
            PathSearch search, Slice<TCell> advance, CancellationToken cancellation)
        {
            (PathResult result, List<TCell> path) = await Start(search, advance, cancellation).ConfigureAwait(!HasThreads);
            return (result, path, search.GoalIndex);
        }

        /// <summary>Runs the slices. One that yields resumes through the caller's synchronization context.</summary>
        internal static async Task<(PathResult Result, List<TCell> Path)> Finish<TCell>(
            PathSearch search, Slice<TCell> advance, bool yieldsBetweenSlices, CancellationToken cancellation)
        {
            using (search)
            {
                var path = new List<TCell>();
                for (int budget = FirstBudget; ;)
                {
                    cancellation.ThrowIfCancellationRequested();
                    long restarts = search.Restarts;
                    if (advance(budget, path, out PathResult result))
                    {
                        return (result, path);
                    }

                    // However often the grid is edited, one slice will in the end hold the whole search.
                    if (search.Restarts != restarts)
                    {
                        budget = (int)Math.Min(2L * budget, int.MaxValue);
                    }

                    if (yieldsBetweenSlices)
                    {
                        await Task.Yield();
                    }
                }
            }
        }
    }
}
