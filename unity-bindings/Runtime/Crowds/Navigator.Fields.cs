#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // One flood that serves any number of units.
    public sealed unsafe partial class Navigator
    {
        /// <summary>Fills <paramref name="field"/> with the way to the nearest goal from every cell. Goals that are not open are left out.</summary>
        /// <returns><see cref="PathOutcome.Found"/>, or <see cref="PathOutcome.GoalNotOpen"/> if no route could end anywhere, which leaves the field empty.</returns>
        /// <exception cref="ArgumentException">The greatest cost or the distance is negative.</exception>
        public PathOutcome BuildFlowField(ReadOnlySpan<Vector3Int> goals, FlowField field, FlowFieldOptions options = default)
        {
            gw_field target = (field ?? throw new ArgumentNullException(nameof(field))).Handle;
            Units units = options.ReadUnits(Grid.Plane);
            ulong open;
            fixed (Vector3Int* first = goals, firstUnit = units.Cells)
            {
                gw_field_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                lock (field.Gate)
                {
                    Check(NativeMethods.gw_navigator_build_field(Handle, (gw_cell*)first, (nuint)goals.Length, &nativeOptions, target, &open));
                    field.Plane = Grid.Plane;
                }
            }

            return open > 0 ? PathOutcome.Found : PathOutcome.GoalNotOpen;
        }
    }
}
