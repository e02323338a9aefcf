#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // What stands in an area, for a game that has to show it after a paste or a restore.
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Replaces the contents of <paramref name="walls"/> with each wall on a side of a cell of an area, row by row.</summary>
        public void GetWallsIn(BoundsInt area, List<PlacedWall> walls)
        {
            var buffer = ResultBuffer<PlacedWall>.For(walls, nameof(walls));
            uint length = 0;
            fixed (PlacedWall* first = buffer.Items)
            {
                int status = NativeMethods.gw_grid_walls_in(Handle, (gw_box*)&area, (gw_placed_wall*)first, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, walls);
            }
        }

        /// <summary>Replaces the contents of <paramref name="ids"/> with each object that covers a cell of an area, in order of id.</summary>
        public void GetObjectsIn(BoundsInt area, List<int> ids)
        {
            var buffer = ResultBuffer<int>.For(ids, nameof(ids));
            uint length = 0;
            fixed (int* first = buffer.Items)
            {
                int status = NativeMethods.gw_grid_objects_in(Handle, (gw_box*)&area, first, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, ids);
            }
        }
    }
}
