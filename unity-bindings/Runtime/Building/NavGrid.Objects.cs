#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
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

            placement = ToPlacement(native, buffer.Items);
            return found != 0;
        }

        /// <summary>
        /// Replaces the contents of <paramref name="placements"/> with every object, in order of id, for
        /// <see cref="Place(List{Placement})"/> to rebuild. All come from one state of the grid.
        /// </summary>
        public void GetPlacements(List<Placement> placements)
        {
            _ = placements ?? throw new ArgumentNullException(nameof(placements));
            ResultBuffer<int> buffer = ResultBuffer<int>.Shared;
            uint length = 0, count = 0;
            fixed (int* first = buffer.Items)
            {
                int status = NativeMethods.gw_grid_read_placements(Handle, first, buffer.Capacity, &length, &count);
                GC.KeepAlive(this);
                buffer.Receive(status, length);
            }

            ReadOnlySpan<int> words = buffer.Items.AsSpan(0, buffer.Count);
            int head = (int)count * (sizeof(gw_placement) / sizeof(int));
            ReadOnlySpan<Vector3Int> offsets = MemoryMarshal.Cast<int, Vector3Int>(words.Slice(head));
            placements.Clear();
            foreach (gw_placement native in MemoryMarshal.Cast<int, gw_placement>(words.Slice(0, head)))
            {
                placements.Add(ToPlacement(native, offsets));
            }
        }

        /// <summary>Whether the game has blocked a cell. Unlike <see cref="GetState"/>, it ignores objects, so this is what to save.</summary>
        public bool IsBlockedItself(Vector3Int cell) => Get(cell, NativeMethods.GW_PROPERTY_BLOCKED) != 0;

        /// <summary>Reads <see cref="IsBlockedItself"/> as 1 or 0 for every cell of an area, row by row with x fastest.</summary>
        /// <exception cref="ArgumentException"><paramref name="flags"/> does not have exactly one place for each cell.</exception>
        public void ReadBlockedItself(BoundsInt area, Span<int> flags) => Get(area, NativeMethods.GW_PROPERTY_BLOCKED, flags);

        private Placement ToPlacement(gw_placement native, ReadOnlySpan<Vector3Int> offsets)
        {
            Vector2Int[]? listed = native.offset_count == 0 ? null : footprints.Share(Plane, offsets.Slice((int)native.first_offset, (int)native.offset_count));
            var footprint = new Footprint(Plane.ToRectInt(*(BoundsInt*)&native.area), listed);
            bool blocks = (native.flags & NativeMethods.GW_PLACEMENT_BLOCKS) != 0;
            return new Placement(native.id, footprint, *(Vector3Int*)&native.anchor, native.yaw, (int)native.layer, blocks);
        }

        /// <summary>Reads <see cref="IsBlockedItself"/> as 1 or 0 for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadBlockedItself(ReadOnlySpan<Vector3Int> cells, Span<int> flags) => Get(cells, NativeMethods.GW_PROPERTY_BLOCKED, flags, nameof(flags));

        /// <summary>Reads the object on one layer of each cell in one call, and <paramref name="absent"/> where there is none.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length, or there is no such layer.</exception>
        public void ReadObjects(ReadOnlySpan<Vector3Int> cells, int layer, Span<int> ids, int absent = -1)
        {
            nuint count = Lengths.OnePerCell(cells.Length, ids.Length, nameof(ids));
            fixed (Vector3Int* first = cells)
            fixed (int* values = ids)
            {
                Check(NativeMethods.gw_grid_read_objects(Handle, (gw_cell*)first, count, Lengths.AtLeast(0, layer, "The layer"), absent, values));
            }
        }
    }
}
