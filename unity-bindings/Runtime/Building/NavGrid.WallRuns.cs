#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>
        /// Tells whether a run of wall between two grid corners can be built, and replaces the contents of <paramref name="pieces"/>
        /// with its pieces, in order. Corner (x, z) is the least corner of cell (x, z).
        /// </summary>
        /// <exception cref="ArgumentException">The corners are farther apart than a grid can span.</exception>
        public WallRunOutcome CheckWallRun(Vector3Int from, Vector3Int to, List<WallPiece>? pieces = null, WallRunOptions options = default) =>
            PlanWallRun(from, to, null, pieces, options);

        /// <summary>As <see cref="CheckWallRun"/>, and if the run is clear, puts <paramref name="kind"/> on every piece. Otherwise nothing changes.</summary>
        public WallRunOutcome PlaceWallRun(Vector3Int from, Vector3Int to, WallKind kind, List<WallPiece>? pieces = null, WallRunOptions options = default) =>
            PlanWallRun(from, to, kind, pieces, options);

        /// <summary>Removes the walls along a run, which nothing obstructs. <see cref="WallPiece.Existing"/> tells what was removed.</summary>
        public WallRunOutcome RemoveWallRun(Vector3Int from, Vector3Int to, List<WallPiece>? pieces = null, WallRunOptions options = default) =>
            PlanWallRun(from, to, WallKind.None, pieces, options);

        private WallRunOutcome PlanWallRun(Vector3Int from, Vector3Int to, WallKind? kindToSet, List<WallPiece>? pieces, WallRunOptions options)
        {
            var buffer = ResultBuffer<WallPiece>.Shared;
            gw_run_options native = options.ToNative();
            while (true)
            {
                gw_run_result result;
                int status;
                fixed (WallPiece* first = buffer.Items)
                {
                    status = kindToSet is WallKind kind
                        ? NativeMethods.gw_grid_set_wall_run(Handle, (gw_cell*)&from, (gw_cell*)&to, &native, (uint)kind, (gw_wall_piece*)first, buffer.Capacity, &result)
                        : NativeMethods.gw_grid_check_wall_run(Handle, (gw_cell*)&from, (gw_cell*)&to, &native, (gw_wall_piece*)first, buffer.Capacity, &result);
                }

                GC.KeepAlive(this);
                if (pieces == null)
                {
                    buffer.Receive(status, result.length);
                }
                else
                {
                    buffer.Deliver(status, result.length, pieces);
                }

                // An edit whose pieces did not fit has changed nothing, and the buffer has now grown.
                if (status == NativeMethods.GW_OK || kindToSet == null)
                {
                    return (WallRunOutcome)result.outcome;
                }
            }
        }
    }
}
