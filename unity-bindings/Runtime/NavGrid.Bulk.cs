#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // The bulk forms of questions about one cell.
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Reads <see cref="IsLow"/> as 1 or 0 for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadLow(ReadOnlySpan<Vector3Int> cells, Span<int> flags) => Get(cells, NativeMethods.GW_PROPERTY_LOW, flags, nameof(flags));

        /// <summary>Reads <see cref="IsLow"/> as 1 or 0 for every cell of an area, row by row with x fastest.</summary>
        /// <exception cref="ArgumentException"><paramref name="flags"/> does not have exactly one place for each cell.</exception>
        public void ReadLow(BoundsInt area, Span<int> flags) => Get(area, NativeMethods.GW_PROPERTY_LOW, flags);

        /// <summary>Reads <see cref="IsOpaque"/> as 1 or 0 for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadOpaque(ReadOnlySpan<Vector3Int> cells, Span<int> flags) => Get(cells, NativeMethods.GW_PROPERTY_OPAQUE, flags, nameof(flags));

        /// <summary>Reads <see cref="IsOpaque"/> as 1 or 0 for every cell of an area, row by row with x fastest.</summary>
        /// <exception cref="ArgumentException"><paramref name="flags"/> does not have exactly one place for each cell.</exception>
        public void ReadOpaque(BoundsInt area, Span<int> flags) => Get(area, NativeMethods.GW_PROPERTY_OPAQUE, flags);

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

        /// <summary>Reads <see cref="GetRoom"/> for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void DescribeRooms(ReadOnlySpan<Vector3Int> cells, Span<Room> rooms)
        {
            nuint count = Lengths.OnePerCell(cells.Length, rooms.Length, nameof(rooms));
            fixed (Vector3Int* first = cells)
            fixed (Room* values = rooms)
            {
                Check(NativeMethods.gw_grid_describe_rooms(Handle, (gw_cell*)first, count, (gw_room*)values));
            }
        }
    }
}
