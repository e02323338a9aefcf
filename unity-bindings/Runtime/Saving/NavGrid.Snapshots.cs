#nullable enable
using System;
using Gridwright.Native;

namespace Gridwright
{
    // Undo, and copies to try a move on.
    public sealed unsafe partial class NavGrid
    {
        private NavGrid(GridSnapshot snapshot)
        {
            gw_grid created;
            snapshot.Check(NativeMethods.gw_grid_create_from_snapshot(snapshot.Handle, &created));
            Id = created.id;
            Plane = ReadPlane();
        }

        /// <summary>Creates a grid of its own with the content and the plane of a snapshot, in constant time. Dispose it when done.</summary>
        public static NavGrid FromSnapshot(GridSnapshot snapshot) => new NavGrid(snapshot ?? throw new ArgumentNullException(nameof(snapshot)));

        /// <summary>Keeps all that the grid holds now, in constant time. Dispose it when done.</summary>
        public GridSnapshot Snapshot() => new GridSnapshot(this);

        /// <summary>
        /// Gives the grid the content of a snapshot, its own or another grid's, as one edit that costs what differs.
        /// Navigators follow, and the snapshot can be used again.
        /// </summary>
        /// <exception cref="ArgumentException">The snapshot is of a grid on another plane.</exception>
        public void Restore(GridSnapshot snapshot)
        {
            Check(NativeMethods.gw_grid_restore(Handle, (snapshot ?? throw new ArgumentNullException(nameof(snapshot))).Handle));
            GC.KeepAlive(snapshot);
        }
    }
}
