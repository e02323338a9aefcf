#nullable enable
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>An area bounded by walls of any kind and by tall blocked cells, as it was when asked for. All zero where there is none.</summary>
    public readonly struct Room
    {
        private readonly gw_room native;

        internal Room(gw_room native) => this.native = native;

        /// <summary>As <see cref="NavGrid.RoomAt"/> gives it.</summary>
        public int Number => (int)native.number;

        /// <summary>How many cells it has.</summary>
        public int Area => (int)native.area;

        /// <summary>Whether it meets an unregistered cell with no wall between.</summary>
        public bool IsOutdoors => native.outdoors != 0;

        /// <summary>The least box around its cells, one cell thick.</summary>
        public unsafe BoundsInt Bounds
        {
            get
            {
                gw_box bounds = native.bounds;
                return *(BoundsInt*)&bounds;
            }
        }
    }
}
