#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>
    /// All that a grid held at one moment, for <see cref="NavGrid.Restore"/> and <see cref="NavGrid.FromSnapshot"/>. It shares memory with
    /// its grid wherever that has not been edited since, and may outlive it. Any number of threads may use it at once.
    /// <see cref="NavGrid.Snapshot"/> creates it.
    /// </summary>
    public sealed unsafe class GridSnapshot : NativeObject
    {
        internal GridSnapshot(NavGrid grid)
        {
            gw_snapshot created;
            grid.Check(NativeMethods.gw_snapshot_create(grid.Handle, &created));
            Id = created.id;
        }

        internal gw_snapshot Handle => new gw_snapshot { id = Id };

        private protected override void Destroy(ulong liveId) => _ = NativeMethods.gw_snapshot_destroy(new gw_snapshot { id = liveId });
    }
}
