#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    public sealed unsafe partial class NavGrid
    {
        private readonly FootprintCache footprints = new FootprintCache();

        /// <summary>Finds the object on one layer of any cell.</summary>
        /// <exception cref="ArgumentException">There is no such layer.</exception>
        public bool TryGetObjectAt(Vector3Int cell, int layer, out int id)
        {
            int foundId;
            uint found;
            Check(NativeMethods.gw_grid_object_at(Handle, (gw_cell*)&cell, Lengths.AtLeast(0, layer, "The layer"), &foundId, &found));
            id = foundId;
            return found != 0;
        }

        /// <summary>Replaces the contents of <paramref name="ids"/> with the objects on any cell, from the lowest layer up.</summary>
        public void GetObjectsAt(Vector3Int cell, List<int> ids)
        {
            var buffer = ResultBuffer<int>.For(ids, nameof(ids));
            uint length = 0;
            fixed (int* first = buffer.Items)
            {
                int status = NativeMethods.gw_grid_objects_at(Handle, (gw_cell*)&cell, first, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, ids);
            }
        }

        /// <summary>Reads back the placement of the object with an id, if there is one.</summary>
        public bool TryGetPlacement(int id, out Placement placement)
        {
            ResultBuffer<Vector3Int> buffer = ResultBuffer<Vector3Int>.Shared;
            gw_placement native = default;
            uint found = 0;
            fixed (Vector3Int* first = buffer.Items)
            {
                int status = NativeMethods.gw_grid_read_placement(Handle, id, &native, (gw_cell*)first, buffer.Capacity, &found);
                GC.KeepAlive(this);
                buffer.Receive(status, native.offset_count);
            }

            Vector2Int[]? offsets = buffer.Count == 0 ? null : footprints.Share(Plane, buffer.Items.AsSpan(0, buffer.Count));
            var footprint = new Footprint(Plane.ToRectInt(*(BoundsInt*)&native.area), offsets);
            bool blocks = (native.flags & NativeMethods.GW_PLACEMENT_BLOCKS) != 0;
            placement = new Placement(native.id, footprint, *(Vector3Int*)&native.anchor, native.yaw, (int)native.layer, blocks);
            return found != 0;
        }

        /// <summary>
        /// Replaces the contents of <paramref name="placements"/> with every object, in order of id, for
        /// <see cref="Place(List{Placement})"/> to rebuild. It reads them one by one, so it can see part of another thread's edit.
        /// </summary>
        public void GetPlacements(List<Placement> placements)
        {
            _ = placements ?? throw new ArgumentNullException(nameof(placements));
            ResultBuffer<int> ids = ResultBuffer<int>.Shared;
            uint length = 0;
            fixed (int* first = ids.Items)
            {
                int status = NativeMethods.gw_grid_object_ids(Handle, first, ids.Capacity, &length);
                GC.KeepAlive(this);
                ids.Receive(status, length);
            }

            placements.Clear();
            foreach (int id in ids.Items.AsSpan(0, ids.Count))
            {
                if (TryGetPlacement(id, out Placement placement))
                {
                    placements.Add(placement);
                }
            }
        }

        /// <summary>Whether the game has blocked a cell. Unlike <see cref="GetState"/>, it ignores objects, so this is what to save.</summary>
        public bool IsBlockedItself(Vector3Int cell) => Get(cell, NativeMethods.GW_PROPERTY_BLOCKED) != 0;

        /// <summary>Reads <see cref="IsBlockedItself"/> as 1 or 0 for every cell of an area, row by row with x fastest.</summary>
        /// <exception cref="ArgumentException"><paramref name="flags"/> does not have exactly one place for each cell.</exception>
        public void ReadBlockedItself(BoundsInt area, Span<int> flags) => Get(area, NativeMethods.GW_PROPERTY_BLOCKED, flags);
    }
}
