#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>Placements as the library takes them, valid until this thread asks for the next.</summary>
    internal sealed unsafe class PlacementBuffer
    {
        [ThreadStatic]
        private static PlacementBuffer? forThisThread;

        private gw_placement[] placements = new gw_placement[64];
        private Vector3Int[] offsets = new Vector3Int[64];
        private PlacementCheck[] checks = Array.Empty<PlacementCheck>();
        private int count;
        private int offsetCount;

        public ReadOnlySpan<gw_placement> Placements => placements.AsSpan(0, count);

        public ReadOnlySpan<Vector3Int> Offsets => offsets.AsSpan(0, offsetCount);

        /// <summary>Room for a check of each placement.</summary>
        public Span<PlacementCheck> Checks => Reserve(ref checks, count).AsSpan(0, count);

        public static PlacementBuffer Of(GridPlane plane, in Placement placement) => Empty().Add(plane, placement);

        public static PlacementBuffer Of(GridPlane plane, ReadOnlySpan<Placement> placements)
        {
            PlacementBuffer buffer = Empty();
            foreach (ref readonly Placement placement in placements)
            {
                buffer.Add(plane, placement);
            }

            return buffer;
        }

        public static PlacementBuffer Of(GridPlane plane, List<Placement> placements)
        {
            PlacementBuffer buffer = Empty();
            foreach (Placement placement in placements ?? throw new ArgumentNullException(nameof(placements)))
            {
                buffer.Add(plane, placement);
            }

            return buffer;
        }

        private static PlacementBuffer Empty()
        {
            PlacementBuffer buffer = forThisThread ??= new PlacementBuffer();
            buffer.count = buffer.offsetCount = 0;
            return buffer;
        }

        private static T[] Reserve<T>(ref T[] items, int length)
        {
            if (length > items.Length)
            {
                Array.Resize(ref items, Math.Max(length, 2 * items.Length));
            }

            return items;
        }

        private PlacementBuffer Add(GridPlane plane, in Placement placement)
        {
            Vector3Int anchor = placement.Anchor;
            BoundsInt area = plane.ToBoundsInt(placement.Footprint.Area);
            ReadOnlySpan<Vector2Int> listed = placement.Footprint.Offsets;
            Reserve(ref placements, count + 1)[count++] = new gw_placement
            {
                id = placement.Id,
                anchor = *(gw_cell*)&anchor,
                yaw = placement.Yaw,
                layer = Lengths.AtLeast(0, placement.Layer, "The layer"),
                flags = placement.Blocks ? NativeMethods.GW_PLACEMENT_BLOCKS : 0,
                area = *(gw_box*)&area,
                first_offset = (uint)offsetCount,
                offset_count = (uint)listed.Length,
            };
            Reserve(ref offsets, offsetCount + listed.Length);
            foreach (Vector2Int offset in listed)
            {
                offsets[offsetCount++] = plane.ToVector3Int(offset);
            }

            return this;
        }
    }
}
