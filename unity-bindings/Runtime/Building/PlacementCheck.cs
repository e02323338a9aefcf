#nullable enable
using UnityEngine;

namespace Gridwright
{
    /// <summary>What stands in the way of one placement.</summary>
    public readonly struct PlacementCheck
    {
        // The library writes these, as a gw_placement_check.
#pragma warning disable CS0649
        private readonly uint fit;
        private readonly int other;
        private readonly Vector3Int cell;
#pragma warning restore CS0649

        /// <summary>Whether it fits, or why not.</summary>
        public Fit Fit => (Fit)fit;

        /// <summary>The id of the object in the way, for <see cref="Fit.Taken"/> and <see cref="Fit.Overlaps"/>.</summary>
        public int ObjectId => other;

        /// <summary>A cell at fault, unless it fits.</summary>
        public Vector3Int Cell => cell;
    }
}
