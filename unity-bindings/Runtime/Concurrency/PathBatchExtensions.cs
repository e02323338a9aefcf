#nullable enable
using System.Collections.Generic;
using UnityEngine;
using static Gridwright.GridPlaneExtensions;

namespace Gridwright
{
    /// <summary>The calls of <see cref="PathBatch"/> for 2D cells, on either plane.</summary>
    public static class PathBatchExtensions
    {
        /// <inheritdoc cref="PathBatch.GetPath"/>
        public static PathResult GetPath(this PathBatch batch, int index, List<Vector2Int> path)
        {
            PathResult result = batch.GetPath(index, StagingFor(path, nameof(path)));
            batch.Plane.Deliver(path);
            return result;
        }
    }
}
