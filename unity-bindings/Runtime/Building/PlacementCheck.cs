#nullable enable
using UnityEngine;

namespace Gridwright
{
    /// <summary>What stands in the way of one placement. The default is <see cref="Fit.Outside"/>.</summary>
    public readonly struct PlacementCheck
    {
        // The library writes these, as a gw_placement_check.
        private readonly uint fit;
        private readonly int other;
        private readonly Vector3Int cell;

        /// <summary>Recodes what the library wrote, where a fit is all zeroes like a default.</summary>
        internal PlacementCheck(in PlacementCheck written) => (fit, other, cell) = (written.fit ^ (uint)Fit.Outside, written.other, written.cell);

        /// <summary>Whether it fits, or why not.</summary>
        public Fit Fit => (Fit)(fit ^ (uint)Fit.Outside);

        /// <summary>The id of the object in the way, for <see cref="Fit.Taken"/> and <see cref="Fit.Overlaps"/>.</summary>
        public int ObjectId => other;

        /// <summary>A cell at fault, unless it fits.</summary>
        public Vector3Int Cell => cell;
    }
}
