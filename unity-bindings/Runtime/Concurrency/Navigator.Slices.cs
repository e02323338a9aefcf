#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;

namespace Gridwright
{
    // Long searches that do not hold up a frame.
    public sealed partial class Navigator
    {
        /// <summary>Creates a search for <see cref="PathSearch.Advance"/> to run. It copies the other units' cells. Dispose it when done.</summary>
        /// <exception cref="ArgumentException">
        /// The options are bad for <see cref="FindPath"/>, or have <see cref="PathOptions.Greedy"/> or <see cref="PathOptions.AllowAnyStart"/>.
        /// </exception>
        public PathSearch StartSearch(Vector3Int from, Vector3Int to, PathOptions options = default) => new PathSearch(this, from, to, options);

        /// <summary>
        /// Finds a route on the thread pool, in slices between which the grid can be edited, and gives it in a new list. It copies the
        /// other units' cells before it returns. Cancelling, or disposing the navigator or the grid, ends the task at its next slice: as
        /// cancelled, or with <see cref="ObjectDisposedException"/>. WebGL has no threads, so there the slices take turns on the main one.
        /// </summary>
        /// <inheritdoc cref="StartSearch" path="/exception"/>
        public Task<(PathResult Result, List<Vector3Int> Path)> FindPathAsync(
            Vector3Int from, Vector3Int to, PathOptions options = default, CancellationToken cancellation = default)
        {
            PathSearch search = StartSearch(from, to, options);
            return AwaitedSearch.Start<Vector3Int>(search, search.Advance, cancellation);
        }
    }
}
