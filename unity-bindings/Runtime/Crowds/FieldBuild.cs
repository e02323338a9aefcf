#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>A flow field that is built a slice at a time, beside the one that it will replace.</summary>
    internal sealed unsafe class FieldBuild : NativeObject
    {
        private readonly FlowField field;
        private readonly GridPlane plane;
        private readonly long ticket;

        /// <summary>Copies the goals and the options.</summary>
        public FieldBuild(Navigator navigator, ReadOnlySpan<Vector3Int> goals, FlowField field, FlowFieldOptions options)
        {
            this.field = field;
            plane = navigator.Grid.Plane;
            ticket = field.TakeTicket();
            Units units = options.ReadUnits(plane);
            gw_field_build created;
            fixed (Vector3Int* first = goals, firstUnit = units.Cells)
            {
                gw_field_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                navigator.Check(NativeMethods.gw_field_build_create(navigator.Handle, (gw_cell*)first, (nuint)goals.Length, &nativeOptions, &created));
            }

            Id = created.id;
        }

        /// <summary>Tells whether it finished. Only the slice that does so touches the field.</summary>
        public bool Advance(int budget, out PathOutcome outcome)
        {
            long open;
            Check(NativeMethods.gw_field_build_advance(new gw_field_build { id = Id }, (uint)budget, field.Handle, &open));
            outcome = open > 0 ? PathOutcome.Found : PathOutcome.GoalNotOpen;
            if (open >= 0)
            {
                field.NoteBuild(ticket, plane);
            }

            return open >= 0;
        }

        private protected override void Destroy(ulong liveId) => _ = NativeMethods.gw_field_build_destroy(new gw_field_build { id = liveId });
    }
}
