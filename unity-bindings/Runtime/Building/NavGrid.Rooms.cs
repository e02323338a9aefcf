#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Rooms, and the mark that keeps a blocked cell from bounding them.
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Marks cells as low, like a table or water, or takes the mark away. A blocked cell bounds rooms and stops sight unless it is low.</summary>
        /// <exception cref="ArgumentException">A cell is not registered.</exception>
        public void SetLow(Vector3Int cell, bool low) => Set(&cell, 1, NativeMethods.GW_PROPERTY_LOW, low ? 1 : 0);

        /// <inheritdoc cref="SetLow(Vector3Int, bool)"/>
        public void SetLow(ReadOnlySpan<Vector3Int> cells, bool low) => Set(cells, NativeMethods.GW_PROPERTY_LOW, low ? 1 : 0);

        /// <summary>Marks the registered cells of an area as low, or takes the mark away.</summary>
        public void SetLow(BoundsInt area, bool low) => Set(area, NativeMethods.GW_PROPERTY_LOW, low ? 1 : 0);

        /// <summary>Whether a cell is marked low.</summary>
        public bool IsLow(Vector3Int cell) => Get(cell, NativeMethods.GW_PROPERTY_LOW) != 0;

        /// <summary>
        /// A number above 0 that two cells share exactly when they are in one room, or 0 for a cell that is tall or unregistered.
        /// Any edit may change the numbers.
        /// </summary>
        public int RoomAt(Vector3Int cell)
        {
            int room;
            ReadRooms(new ReadOnlySpan<Vector3Int>(&cell, 1), new Span<int>(&room, 1));
            return room;
        }

        /// <summary>Reads <see cref="RoomAt"/> for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadRooms(ReadOnlySpan<Vector3Int> cells, Span<int> rooms)
        {
            nuint count = Lengths.OnePerCell(cells.Length, rooms.Length, nameof(rooms));
            fixed (Vector3Int* first = cells)
            fixed (int* values = rooms)
            {
                Check(NativeMethods.gw_grid_read_rooms(Handle, (gw_cell*)first, count, (uint*)values));
            }
        }

        /// <summary>The area and the bounds of the room at a cell, and whether it is outdoors.</summary>
        public Room GetRoom(Vector3Int cell)
        {
            gw_room room;
            Check(NativeMethods.gw_grid_describe_room(Handle, (gw_cell*)&cell, &room));
            return new Room(room);
        }

        /// <summary>Replaces the contents of <paramref name="cells"/> with those of the room at a cell, row by row, or empties it where there is none.</summary>
        public void GetRoomCells(Vector3Int cell, List<Vector3Int> cells)
        {
            var buffer = ResultBuffer<Vector3Int>.For(cells, nameof(cells));
            uint length = 0;
            fixed (Vector3Int* first = buffer.Items)
            {
                int status = NativeMethods.gw_grid_room_cells(Handle, (gw_cell*)&cell, (gw_cell*)first, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, cells);
            }
        }

        /// <summary>Reads <see cref="IsLow"/> as 1 or 0 for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadLow(ReadOnlySpan<Vector3Int> cells, Span<int> flags) => Get(cells, NativeMethods.GW_PROPERTY_LOW, flags, nameof(flags));

        /// <summary>Reads <see cref="IsLow"/> as 1 or 0 for every cell of an area, row by row with x fastest.</summary>
        /// <exception cref="ArgumentException"><paramref name="flags"/> does not have exactly one place for each cell.</exception>
        public void ReadLow(BoundsInt area, Span<int> flags) => Get(area, NativeMethods.GW_PROPERTY_LOW, flags);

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
