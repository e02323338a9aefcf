#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// The cells that a unit can reach, with the cost of each and the route to it. <see cref="Navigator.FindRange"/> fills it,
    /// any number of times. It is a snapshot: later edits do not change it, and it may outlive its grid.
    /// </summary>
    public sealed unsafe class MovementRange : NativeObject
    {
        /// <summary>Creates an empty range.</summary>
        public MovementRange()
        {
            gw_range created;
            Check(NativeMethods.gw_range_create(&created));
            Id = created.id;
        }

        /// <summary>How many cells are on offer.</summary>
        public int Count
        {
            get
            {
                uint length;
                Check(NativeMethods.gw_range_length(Handle, &length));
                return (int)length;
            }
        }

        /// <summary>Held while it is filled, and while a call reads it by <see cref="Plane"/>, so that the two agree.</summary>
        internal object Gate { get; } = new object();

        internal GridPlane Plane { get; set; }

        internal gw_range Handle => new gw_range { id = Id };

        /// <summary>Whether a cell is on offer.</summary>
        public bool Contains(Vector3Int cell) => CostTo(cell) >= 0;

        /// <summary>The cost of the route to a cell, or -1 if it is not on offer.</summary>
        public long CostTo(Vector3Int cell)
        {
            long cost;
            ReadCosts(new ReadOnlySpan<Vector3Int>(&cell, 1), new Span<long>(&cost, 1));
            return cost;
        }

        /// <summary>Reads <see cref="CostTo"/> for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadCosts(ReadOnlySpan<Vector3Int> cells, Span<long> costs)
        {
            nuint count = Lengths.OnePerCell(cells.Length, costs.Length, nameof(costs));
            fixed (Vector3Int* first = cells)
            fixed (long* values = costs)
            {
                Check(NativeMethods.gw_range_read_costs(Handle, (gw_cell*)first, count, values));
            }
        }

        /// <summary>Replaces the contents of <paramref name="cells"/> with the cells on offer, from the start outward.</summary>
        public void GetCells(List<Vector3Int> cells)
        {
            var buffer = ResultBuffer<Vector3Int>.For(cells, nameof(cells));
            uint length = 0;
            fixed (Vector3Int* items = buffer.Items)
            {
                int status = NativeMethods.gw_range_cells(Handle, (gw_cell*)items, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, cells);
            }
        }

        /// <summary>
        /// Replaces the contents of <paramref name="path"/> with the route to a cell, with no search. A cell that is not on offer is unreachable.
        /// </summary>
        /// <exception cref="ArgumentException">
        /// The options have more than <see cref="PathOptions.OmitStart"/>, <see cref="PathOptions.CornersOnly"/> and <see cref="PathOptions.ZFirst"/>.
        /// </exception>
        public PathResult PathTo(Vector3Int cell, List<Vector3Int> path, PathOptions options = default)
        {
            if (options.AffectsSearch)
            {
                throw new ArgumentException("A range has found its routes already; only OmitStart, CornersOnly and ZFirst can shape them.", nameof(options));
            }

            var buffer = ResultBuffer<Vector3Int>.For(path, nameof(path));
            gw_path_result result = default;
            fixed (Vector3Int* items = buffer.Items)
            {
                int status = NativeMethods.gw_range_path(Handle, (gw_cell*)&cell, options.ShapeFlags, (gw_cell*)items, buffer.Capacity, &result);
                GC.KeepAlive(this);
                buffer.Deliver(status, result.length, path);
            }

            return new PathResult(result);
        }

        private protected override void Destroy(ulong liveId) => _ = NativeMethods.gw_range_destroy(new gw_range { id = liveId });
    }
}
