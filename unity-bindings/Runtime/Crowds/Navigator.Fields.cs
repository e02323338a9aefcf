#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // One flood that serves any number of units.
    public sealed unsafe partial class Navigator
    {
        // A flood costs far less for each cell than a search does.
        private const int FirstFieldBudget = 8192;

        /// <summary>
        /// Fills <paramref name="field"/> with the way to the nearest goal from every cell. Goals that are not open are left out.
        /// Until it is done, other threads read the field as it was.
        /// </summary>
        /// <returns><see cref="PathOutcome.Found"/>, or <see cref="PathOutcome.GoalNotOpen"/> if no route could end anywhere, which leaves the field empty.</returns>
        /// <exception cref="ArgumentException">The greatest cost or the distance is negative.</exception>
        public PathOutcome BuildFlowField(ReadOnlySpan<Vector3Int> goals, FlowField field, FlowFieldOptions options = default)
        {
            gw_field target = (field ?? throw new ArgumentNullException(nameof(field))).Handle;
            long ticket = field.TakeTicket();
            Units units = options.ReadUnits(Grid.Plane);
            ulong open;
            fixed (Vector3Int* first = goals, firstUnit = units.Cells)
            {
                gw_field_options nativeOptions = units.AddTo(options.ToNative(), firstUnit);
                Check(NativeMethods.gw_navigator_build_field(Handle, (gw_cell*)first, (nuint)goals.Length, &nativeOptions, target, &open));
            }

            field.NoteBuild(ticket, Grid.Plane);
            return open > 0 ? PathOutcome.Found : PathOutcome.GoalNotOpen;
        }

        /// <summary>
        /// As <see cref="BuildFlowField"/>, in slices that run and end as those of <see cref="FindPathAsync"/> do, on the grid as it is at
        /// the first. It copies the goals and the options before it returns. The field stays readable as it was, and changes all at once
        /// at the end, unless the task is cancelled or fails, or a build that was asked for later has already filled it.
        /// </summary>
        /// <inheritdoc cref="BuildFlowField" path="/returns|/exception"/>
        public Task<PathOutcome> BuildFlowFieldAsync(
            ReadOnlySpan<Vector3Int> goals, FlowField field, FlowFieldOptions options = default, CancellationToken cancellation = default) =>
            AwaitedField(goals, field, options, cancellation).Start();

        internal AwaitedCall<PathOutcome> AwaitedField(ReadOnlySpan<Vector3Int> goals, FlowField field, FlowFieldOptions options, CancellationToken cancellation)
        {
            if ((field ?? throw new ArgumentNullException(nameof(field))).IsDisposed)
            {
                throw new ObjectDisposedException(nameof(FlowField));
            }

            var build = new FieldBuild(this, goals, field, options);
            return new AwaitedCall<PathOutcome>(this, build.Advance, FirstFieldBudget, build, cancellation);
        }
    }
}
