#nullable enable
using System;
using System.Buffers;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Where many units can attack after moving.
    public sealed unsafe partial class NavGrid
    {
        /// <summary>
        /// Writes, for each cell of an area, row by row with x fastest, the sum of the weights of the attackers that can move and then attack it.
        /// They all move under <paramref name="options"/>, on one state of the grid.
        /// </summary>
        /// <exception cref="ArgumentException">There is not one value for each cell, a budget or a reach is out of range, or a navigator is another grid's.</exception>
        public void CountThreats(IReadOnlyList<Attacker> attackers, BoundsInt area, Span<int> threats, RangeOptions options = default)
        {
            int count = (attackers ?? throw new ArgumentNullException(nameof(attackers))).Count;
            gw_attacker[] squad = ArrayPool<gw_attacker>.Shared.Rent(count);
            for (int i = 0; i < count; i++)
            {
                squad[i] = attackers[i].ToNative();
            }

            Units units = options.ReadUnits(Plane);
            fixed (gw_attacker* first = squad)
            fixed (Vector3Int* firstUnit = units.Cells)
            fixed (int* values = threats)
            {
                gw_range_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                int status = NativeMethods.gw_grid_count_threats(Handle, first, (nuint)count, &nativeOptions, (gw_box*)&area, values, (nuint)threats.Length);
                GC.KeepAlive(attackers);
                ArrayPool<gw_attacker>.Shared.Return(squad);
                Check(status);
            }
        }
    }
}
