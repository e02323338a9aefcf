#nullable enable
using System;
using System.Threading;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// The way to the nearest goal from every cell, for any number of units. <see cref="Navigator.BuildFlowField"/> fills it, any number
    /// of times. Its costs and next cells are a snapshot: later edits do not change them, and it may outlive its grid.
    /// Any thread may read it while it is built again: each call sees all of the old field, or all of the new.
    /// </summary>
    public sealed unsafe class FlowField : NativeObject
    {
        private readonly object gate = new object();
        private long lastTicket;
        private long builtTicket;

        /// <summary>Creates an empty field.</summary>
        public FlowField()
        {
            gw_field created;
            Check(NativeMethods.gw_field_create(&created));
            Id = created.id;
        }

        /// <summary>Whether an edit has changed the grid since the build, its grid or its navigator is gone, or it was never built.</summary>
        public bool IsOutdated
        {
            get
            {
                uint outdated;
                Check(NativeMethods.gw_field_is_outdated(Handle, &outdated));
                return outdated != 0;
            }
        }

        /// <summary>That of the last build. It lags the field by a moment, so it shapes results but never finds a cell.</summary>
        internal GridPlane Plane { get; private set; }

        internal gw_field Handle => new gw_field { id = Id };

        /// <summary>Whether a cell is in the field: it has a route to a goal, within the limit if there is one.</summary>
        public bool Contains(Vector3Int cell) => CostFrom(cell) >= 0;

        /// <summary>The cost of a cheapest route from a cell to a goal, or -1 if it is not in the field.</summary>
        public long CostFrom(Vector3Int cell)
        {
            long cost;
            ReadCosts(new ReadOnlySpan<Vector3Int>(&cell, 1), new Span<long>(&cost, 1));
            return cost;
        }

        /// <summary>Reads <see cref="CostFrom"/> for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadCosts(ReadOnlySpan<Vector3Int> cells, Span<long> costs)
        {
            nuint count = Lengths.OnePerCell(cells.Length, costs.Length, nameof(costs));
            fixed (Vector3Int* first = cells)
            fixed (long* values = costs)
            {
                Check(NativeMethods.gw_field_read_costs(Handle, (gw_cell*)first, count, values));
            }
        }

        /// <summary>The next cell on a cheapest route to a goal. A goal, and a cell that is not in the field, gives itself.</summary>
        public Vector3Int NextCell(Vector3Int cell)
        {
            Vector3Int next;
            ReadNextCells(new ReadOnlySpan<Vector3Int>(&cell, 1), new Span<Vector3Int>(&next, 1));
            return next;
        }

        /// <summary>Reads <see cref="NextCell"/> for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length, or overlap.</exception>
        public void ReadNextCells(ReadOnlySpan<Vector3Int> cells, Span<Vector3Int> next)
        {
            nuint count = Lengths.CountApart(cells, next, nameof(next));
            fixed (Vector3Int* from = cells, to = next)
            {
                Check(NativeMethods.gw_field_read_next_cells(Handle, (gw_cell*)from, count, (gw_cell*)to));
            }
        }

        /// <summary>
        /// Writes a unit vector on the plane for each world position. Following them by at most half a cell at a time leads to a goal,
        /// and never into a wall. The direction is zero on a goal, outside the field, for a position that is not finite, where an edit
        /// has since barred the way, and once the grid or the navigator is gone.
        /// </summary>
        /// <exception cref="ArgumentException">The two spans differ in length or overlap, or the layout is not on the grid's plane.</exception>
        public void Steer(CellLayout layout, ReadOnlySpan<Vector3> positions, Span<Vector3> directions)
        {
            gw_cell_layout cells = (layout ?? throw new ArgumentNullException(nameof(layout))).Native;
            nuint count = Lengths.CountApart(positions, directions, nameof(directions));
            fixed (Vector3* from = positions, to = directions)
            {
                Check(NativeMethods.gw_field_steer(Handle, &cells, (gw_position*)from, count, (gw_position*)to));
            }
        }

        /// <summary>Numbers a build as it is asked for. The library keeps the latest of those that finish, and so must <see cref="Plane"/>.</summary>
        internal long TakeTicket() => Interlocked.Increment(ref lastTicket);

        internal void NoteBuild(long ticket, GridPlane plane)
        {
            lock (gate)
            {
                if (ticket > builtTicket)
                {
                    (builtTicket, Plane) = (ticket, plane);
                }
            }
        }

        private protected override void Destroy(ulong liveId) => _ = NativeMethods.gw_field_destroy(new gw_field { id = liveId });
    }
}
