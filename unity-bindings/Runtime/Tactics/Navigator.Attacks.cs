#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // What the agent can attack after moving.
    public sealed unsafe partial class Navigator
    {
        /// <summary>
        /// Replaces the contents of <paramref name="cells"/> with all that this agent can attack from the start of <paramref name="range"/>
        /// or from any cell that it offers, row by row.
        /// </summary>
        /// <exception cref="ArgumentException">The least distance is negative or above the greatest, or the range was found on another plane.</exception>
        public void FindAttackCells(MovementRange range, AttackReach reach, List<Vector3Int> cells)
        {
            gw_range stops = (range ?? throw new ArgumentNullException(nameof(range))).Handle;
            var buffer = ResultBuffer<Vector3Int>.For(cells, nameof(cells));
            gw_reach nativeReach = reach.ToNative();
            uint length = 0;
            fixed (Vector3Int* first = buffer.Items)
            {
                int status = NativeMethods.gw_navigator_find_attack_cells(Handle, stops, &nativeReach, (gw_cell*)first, buffer.Capacity, &length);
                GC.KeepAlive(this);
                GC.KeepAlive(range);
                buffer.Deliver(status, length, cells);
            }
        }

        /// <summary>Finds the cheapest place in <paramref name="range"/>, its start included, from which this agent can attack <paramref name="target"/>.</summary>
        /// <exception cref="ArgumentException">The least distance is negative or above the greatest, or the range was found on another plane.</exception>
        public bool TryFindAttackPosition(MovementRange range, AttackReach reach, Vector3Int target, out Vector3Int position)
        {
            gw_range stops = (range ?? throw new ArgumentNullException(nameof(range))).Handle;
            gw_reach nativeReach = reach.ToNative();
            Vector3Int found;
            long cost;
            Check(NativeMethods.gw_navigator_find_attack_position(Handle, stops, &nativeReach, (gw_cell*)&target, (gw_cell*)&found, &cost));
            GC.KeepAlive(range);
            position = found;
            return cost >= 0;
        }
    }
}
