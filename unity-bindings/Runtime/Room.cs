#nullable enable
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>An area bounded by walls of any kind and by tall blocked cells, as it was when asked for. All zero where there is none.</summary>
    public readonly struct Room
    {
        internal unsafe Room(gw_room native)
        {
            Number = (int)native.number;
            Area = (int)native.area;
            IsOutdoors = native.outdoors != 0;
            Bounds = *(BoundsInt*)&native.bounds;
        }

        /// <summary>As <see cref="NavGrid.RoomAt"/> gives it.</summary>
        public int Number { get; }

        /// <summary>How many cells it has.</summary>
        public int Area { get; }

        /// <summary>Whether it meets an unregistered cell with no wall between.</summary>
        public bool IsOutdoors { get; }

        /// <summary>The least box around its cells, one cell thick.</summary>
        public BoundsInt Bounds { get; }
    }
}
