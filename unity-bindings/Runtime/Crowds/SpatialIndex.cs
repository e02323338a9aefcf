#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright
{
    /// <summary>Finds objects by position. Each has an id of the game's choosing, which may be any int. Any thread may use it.</summary>
    public sealed class SpatialIndex : SpatialIndexBase<int>
    {
        /// <summary>Creates an empty index.</summary>
        /// <param name="plane">The plane that distances are measured on.</param>
        /// <param name="cellSize">The side of the cells of <see cref="SpatialQuery.TouchedCells"/>. Keep it to the usual query's radius or less.</param>
        public SpatialIndex(GridPlane plane, float cellSize = 1f)
            : base(plane, cellSize)
        {
        }

        /// <inheritdoc/>
        public override bool Contains(int item) => ContainsId(item);

        /// <inheritdoc/>
        public override void Set(ReadOnlySpan<int> items, ReadOnlySpan<Vector3> positions, int layers = 0) => SetIds(items, positions, layers);

        /// <inheritdoc/>
        public override int Remove(ReadOnlySpan<int> items) => RemoveIds(items);

        private protected override int ItemWith(int id) => id;

        private protected override ReadOnlySpan<int> IdsOf(ReadOnlySpan<int> items) => items;

        private protected override List<int> IdListFor(List<int> results) => results;
    }
}
