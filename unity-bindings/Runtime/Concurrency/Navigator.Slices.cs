#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;

namespace Gridwright
{
    // Long searches that do not hold up a frame.
    public sealed unsafe partial class Navigator
    {
        /// <summary>Creates a search for <see cref="PathSearch.Advance"/> to run. It copies the other units' cells. Dispose it when done.</summary>
        /// <exception cref="ArgumentException">The options are bad for <see cref="FindPath"/>, or have <see cref="PathOptions.Greedy"/>.</exception>
        public PathSearch StartSearch(Vector3Int from, Vector3Int to, PathOptions options = default) =>
            new PathSearch(this, from, new ReadOnlySpan<Vector3Int>(&to, 1), options);

        /// <summary>The same for <see cref="FindNearest"/>. It copies the goals, and <see cref="PathSearch.GoalIndex"/> tells which was reached.</summary>
        /// <inheritdoc cref="StartSearch(Vector3Int, Vector3Int, PathOptions)" path="/exception"/>
        public PathSearch StartSearch(Vector3Int from, CellList goals, PathOptions options = default) =>
            new PathSearch(this, from, goals.AsArgument(Grid.Plane, nameof(goals)), options);

        /// <summary>
        /// Runs a <see cref="PathSearch"/> on the thread pool, and gives its route in a new list. No edit waits for it. It copies the
        /// other units' cells before it returns. Cancelling, or disposing the navigator or the grid, ends the task at its next slice: as
        /// cancelled, or with <see cref="ObjectDisposedException"/>. WebGL has no threads, so there all awaited calls share about 2 ms
        /// of each frame on the main one.
        /// </summary>
        /// <inheritdoc cref="StartSearch(Vector3Int, Vector3Int, PathOptions)" path="/exception"/>
        public Task<(PathResult Result, List<Vector3Int> Path)> FindPathAsync(
            Vector3Int from, Vector3Int to, PathOptions options = default, CancellationToken cancellation = default)
        {
            PathSearch search = StartSearch(from, to, options);
            return AwaitedSearch.Start<Vector3Int>(search, search.Advance, cancellation);
        }

        /// <summary>As <see cref="FindPathAsync"/>, for <see cref="FindNearest"/>. It copies the goals too.</summary>
        /// <inheritdoc cref="StartSearch(Vector3Int, Vector3Int, PathOptions)" path="/exception"/>
        public Task<(PathResult Result, List<Vector3Int> Path, int GoalIndex)> FindNearestAsync(
            Vector3Int from, CellList goals, PathOptions options = default, CancellationToken cancellation = default)
        {
            PathSearch search = StartSearch(from, goals, options);
            return AwaitedSearch.StartNearest<Vector3Int>(search, search.Advance, cancellation);
        }
    }
}
