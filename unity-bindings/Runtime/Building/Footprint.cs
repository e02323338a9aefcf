#nullable enable
using System;
using UnityEngine;

namespace Gridwright
{
    /// <summary>An object's cells at yaw 0, as offsets from the cell that it turns about. On an XZ grid, their y is z.</summary>
    public readonly struct Footprint
    {
        private readonly Vector2Int[]? offsets;

        /// <summary>A rectangle that turns about its least cell.</summary>
        public Footprint(int width, int height)
            : this(new RectInt(0, 0, width, height))
        {
        }

        /// <summary>A rectangle of offsets. <c>new RectInt(-1, -1, 3, 3)</c> turns about its middle.</summary>
        public Footprint(RectInt area)
            : this(area, null)
        {
        }

        /// <summary>Any set of cells. It copies them, so make it once and keep it.</summary>
        public Footprint(ReadOnlySpan<Vector2Int> offsets)
            : this(default, offsets.ToArray())
        {
        }

        internal Footprint(RectInt area, Vector2Int[]? offsets)
        {
            Area = area;
            this.offsets = offsets;
        }

        /// <summary>The rectangle, where there are no <see cref="Offsets"/>.</summary>
        public RectInt Area { get; }

        /// <summary>The set of cells; empty for a rectangle.</summary>
        public ReadOnlySpan<Vector2Int> Offsets => offsets;
    }
}
