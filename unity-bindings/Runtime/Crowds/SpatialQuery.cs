#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// One question for a spatial index. Edges count as inside, a length is from 0 to infinity, and an object is found only if
    /// it is on a layer of the mask. Ids come in ascending order, except from <see cref="Nearest"/>.
    /// </summary>
    public readonly unsafe struct SpatialQuery
    {
        /// <summary>The mask that leaves no object out.</summary>
        public const int AllLayers = ~0;

        // The only field, so that a span of queries crosses the ABI as it is.
        internal readonly gw_spatial_query Native;

        private SpatialQuery(uint region, Vector3 point, Vector3 corner, float radius, int count, int layerMask)
        {
            Native.region = region;
            Native.layer_mask = (uint)layerMask;
            Native.point = *(gw_position*)&point;
            Native.corner = *(gw_position*)&corner;
            Native.radius = radius;
            Native.count = (uint)count;
        }

        /// <summary>The objects within <paramref name="radius"/> of a point.</summary>
        public static SpatialQuery Circle(Vector3 centre, float radius, int layerMask = AllLayers) =>
            new SpatialQuery(NativeMethods.GW_REGION_CIRCLE, centre, default, radius, 0, layerMask);

        /// <summary>The objects in the box between two opposite corners, given in either order.</summary>
        public static SpatialQuery Box(Vector3 corner, Vector3 opposite, int layerMask = AllLayers) =>
            new SpatialQuery(NativeMethods.GW_REGION_BOX, corner, opposite, 0, 0, layerMask);

        /// <summary>The objects in the cells touched by the square of <paramref name="centre"/> ± <paramref name="range"/>.</summary>
        public static SpatialQuery TouchedCells(Vector3 centre, float range, int layerMask = AllLayers) =>
            new SpatialQuery(NativeMethods.GW_REGION_TOUCHED_CELLS, centre, default, range, 0, layerMask);

        /// <summary>Up to <paramref name="count"/> objects, nearest first, and by ascending id on a tie.</summary>
        /// <exception cref="ArgumentOutOfRangeException">The count is negative.</exception>
        public static SpatialQuery Nearest(Vector3 point, int count, float maxDistance = float.PositiveInfinity, int layerMask = AllLayers) =>
            count >= 0
                ? new SpatialQuery(NativeMethods.GW_REGION_NEAREST, point, default, maxDistance, count, layerMask)
                : throw new ArgumentOutOfRangeException(nameof(count), count, "The count must be 0 or more.");
    }
}
