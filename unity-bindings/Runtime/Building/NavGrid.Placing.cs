#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>What stands in the way of an object. It changes nothing.</summary>
        /// <exception cref="ArgumentException">A layer or a yaw is bad, a footprint is empty, or an id is in use.</exception>
        public PlacementCheck CheckPlacement(in Placement placement)
        {
            var batch = PlacementBuffer.Of(Plane, placement);
            Try(batch, place: false);
            return batch.Checks[0];
        }

        /// <summary>
        /// Replaces the contents of <paramref name="checks"/> with one for each placement, and tells whether all fit.
        /// Those that fit can be placed together.
        /// </summary>
        /// <inheritdoc cref="CheckPlacement" path="/exception"/>
        public bool CheckPlacements(ReadOnlySpan<Placement> placements, List<PlacementCheck> checks) =>
            Try(PlacementBuffer.Of(Plane, placements), place: false, checks);

        /// <inheritdoc cref="CheckPlacements(ReadOnlySpan{Placement}, List{PlacementCheck})"/>
        public bool CheckPlacements(List<Placement> placements, List<PlacementCheck> checks) =>
            Try(PlacementBuffer.Of(Plane, placements), place: false, checks);

        /// <summary>Places an object if it fits, and tells whether it did.</summary>
        /// <inheritdoc cref="CheckPlacement" path="/exception"/>
        public bool TryPlace(in Placement placement, out PlacementCheck check)
        {
            var batch = PlacementBuffer.Of(Plane, placement);
            bool placed = Try(batch, place: true);
            check = batch.Checks[0];
            return placed;
        }

        /// <summary>As <see cref="CheckPlacements(ReadOnlySpan{Placement}, List{PlacementCheck})"/>, and places them if all fit.</summary>
        public bool TryPlace(ReadOnlySpan<Placement> placements, List<PlacementCheck> checks) =>
            Try(PlacementBuffer.Of(Plane, placements), place: true, checks);

        /// <inheritdoc cref="TryPlace(ReadOnlySpan{Placement}, List{PlacementCheck})"/>
        public bool TryPlace(List<Placement> placements, List<PlacementCheck> checks) =>
            Try(PlacementBuffer.Of(Plane, placements), place: true, checks);

        /// <summary>Places objects: all or none. While one stands, no wall can be put across it and its cells cannot be unregistered.</summary>
        /// <exception cref="ArgumentException">One does not fit, a layer or a yaw is bad, a footprint is empty, or an id is in use.</exception>
        public void Place(in Placement placement) => Place(PlacementBuffer.Of(Plane, placement));

        /// <inheritdoc cref="Place(in Placement)"/>
        public void Place(ReadOnlySpan<Placement> placements) => Place(PlacementBuffer.Of(Plane, placements));

        /// <inheritdoc cref="Place(in Placement)"/>
        public void Place(List<Placement> placements) => Place(PlacementBuffer.Of(Plane, placements));

        /// <summary>Removes an object, and tells whether there was one. A cell that no other object blocks returns to its own state.</summary>
        public bool RemoveObject(int id) => RemoveObjects(new ReadOnlySpan<int>(&id, 1)) > 0;

        /// <summary>As <see cref="RemoveObject"/> for each id, in one edit. It tells how many objects there were.</summary>
        public int RemoveObjects(ReadOnlySpan<int> ids)
        {
            uint removed;
            fixed (int* first = ids)
            {
                Check(NativeMethods.gw_grid_remove_objects(Handle, first, (nuint)ids.Length, &removed));
            }

            return (int)removed;
        }

        /// <inheritdoc cref="RemoveObjects(ReadOnlySpan{int})"/>
        public int RemoveObjects(List<int> ids) => RemoveObjects(ResultBuffer<int>.For(ids, nameof(ids)).Hold(ids));

        /// <summary>Replaces the contents of <paramref name="cells"/> with those that a placement would cover, whether or not it fits.</summary>
        public void GetCoveredCells(in Placement placement, List<Vector3Int> cells)
        {
            var buffer = ResultBuffer<Vector3Int>.For(cells, nameof(cells));
            var batch = PlacementBuffer.Of(Plane, placement);
            uint length = 0;
            fixed (gw_placement* first = batch.Placements)
            fixed (Vector3Int* offsets = batch.Offsets, results = buffer.Items)
            {
                int status = NativeMethods.gw_placement_cells(
                    (uint)Plane, first, (gw_cell*)offsets, (nuint)batch.Offsets.Length, (gw_cell*)results, buffer.Capacity, &length);
                buffer.Deliver(status, length, cells);
            }
        }

        private void Place(PlacementBuffer batch)
        {
            fixed (gw_placement* first = batch.Placements)
            fixed (Vector3Int* offsets = batch.Offsets)
            {
                Check(NativeMethods.gw_grid_place(Handle, first, (nuint)batch.Placements.Length, (gw_cell*)offsets, (nuint)batch.Offsets.Length));
            }
        }

        private bool Try(PlacementBuffer batch, bool place, List<PlacementCheck> checks)
        {
            var buffer = ResultBuffer<PlacementCheck>.For(checks, nameof(checks));
            bool allFit = Try(batch, place);
            buffer.Deliver(batch.Checks, checks);
            return allFit;
        }

        private bool Try(PlacementBuffer batch, bool place)
        {
            nuint count = (nuint)batch.Placements.Length, offsetCount = (nuint)batch.Offsets.Length;
            uint misfits;
            fixed (gw_placement* first = batch.Placements)
            fixed (Vector3Int* offsets = batch.Offsets)
            fixed (PlacementCheck* checks = batch.Checks)
            {
                Check(place
                    ? NativeMethods.gw_grid_try_place(Handle, first, count, (gw_cell*)offsets, offsetCount, (gw_placement_check*)checks, &misfits)
                    : NativeMethods.gw_grid_check_placements(Handle, first, count, (gw_cell*)offsets, offsetCount, (gw_placement_check*)checks, &misfits));
            }

            foreach (ref PlacementCheck check in batch.Checks)
            {
                check = new PlacementCheck(check);
            }

            return misfits == 0;
        }
    }
}
