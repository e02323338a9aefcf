#nullable enable
using System.Collections.Generic;
using UnityEngine;
using static Gridwright.GridPlaneExtensions;

namespace Gridwright
{
    /// <summary>The calls of <see cref="PathSearch"/> for 2D cells, on either plane.</summary>
    public static class PathSearchExtensions
    {
        /// <inheritdoc cref="PathSearch.Advance"/>
        public static bool Advance(this PathSearch search, int budget, List<Vector2Int> path, out PathResult result)
        {
            bool isDone = search.Advance(budget, StagingFor(path, nameof(path)), out result);
            if (isDone)
            {
                search.Navigator.Grid.Plane.Deliver(path);
            }

            return isDone;
        }
    }
}
