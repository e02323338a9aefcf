#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Content as bytes, for saved games and for worlds that stream.
    public sealed unsafe partial class NavGrid
    {
        private NavGrid(ReadOnlySpan<byte> bytes)
        {
            gw_grid created;
            fixed (byte* first = bytes)
            {
                Check(NativeMethods.gw_grid_create_from_save(first, (nuint)bytes.Length, &created));
            }

            Id = created.id;
            Plane = ReadPlane();
        }

        /// <summary>Creates a grid with the content and the plane of a save. Dispose it when done.</summary>
        /// <exception cref="ArgumentException">The bytes are missing, cut, corrupt, not a save, or from a newer version.</exception>
        public static NavGrid FromSave(ReadOnlySpan<byte> bytes) => new NavGrid(bytes);

        /// <summary>
        /// Gives all content in a new array: cells, costs, zones, terrain, marks, walls and objects, all from one state of the grid.
        /// Equal content gives equal bytes on every platform.
        /// </summary>
        public byte[] Save()
        {
            uint length = 0;
            int status = NativeMethods.gw_grid_save(Handle, null, 0, &length);
            return TakeSave(status, length);
        }

        /// <summary>As <see cref="Save()"/>, for the cells of an area, the walls beside them, and the objects whose first cell, row by row, is one of them.</summary>
        public byte[] Save(BoundsInt area)
        {
            uint length = 0;
            int status = NativeMethods.gw_grid_save_box(Handle, (gw_box*)&area, null, 0, &length);
            return TakeSave(status, length);
        }

        /// <summary>Replaces the area that was saved, as one edit. For <see cref="Save()"/>, that is the least box around the saved cells.</summary>
        /// <exception cref="ArgumentException">
        /// The bytes are bad for <see cref="FromSave"/> or from another plane; a saved object has an id that stays in use; or an object would meet
        /// another, or a wall, across the edge of the area.
        /// </exception>
        public void Paste(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = bytes)
            {
                Check(NativeMethods.gw_grid_paste(Handle, first, (nuint)bytes.Length));
            }
        }

        /// <summary>
        /// Unregisters an area, and removes the objects that <see cref="Save(BoundsInt)"/> would save. Others stay,
        /// and cover their cells again when those come back.
        /// </summary>
        public void UnregisterWithObjects(BoundsInt area) => Check(NativeMethods.gw_grid_unregister_with_objects(Handle, (gw_box*)&area));

        // A save that was given no room waits in the library, so it is made once and no thread keeps a buffer of its size.
        private byte[] TakeSave(int status, uint length)
        {
            if (status != NativeMethods.GW_ERROR_BUFFER_TOO_SMALL)
            {
                Check(status);
            }

            var bytes = new byte[length];
            fixed (byte* first = bytes)
            {
                Check(NativeMethods.gw_result_take(first, length));
            }

            return bytes;
        }
    }
}
