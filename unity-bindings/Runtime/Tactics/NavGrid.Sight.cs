#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Line of sight, field of view, and the mark that makes any cell stop them.
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Marks cells as opaque, like smoke, or takes the mark away. An opaque cell stops sight even if it is open or low. No route changes.</summary>
        /// <exception cref="ArgumentException">A cell is not registered.</exception>
        public void SetOpaque(Vector3Int cell, bool opaque) => Set(&cell, 1, NativeMethods.GW_PROPERTY_OPAQUE, opaque ? 1 : 0);

        /// <inheritdoc cref="SetOpaque(Vector3Int, bool)"/>
        public void SetOpaque(ReadOnlySpan<Vector3Int> cells, bool opaque) => Set(cells, NativeMethods.GW_PROPERTY_OPAQUE, opaque ? 1 : 0);

        /// <summary>Marks the registered cells of an area as opaque, or takes the mark away.</summary>
        public void SetOpaque(BoundsInt area, bool opaque) => Set(area, NativeMethods.GW_PROPERTY_OPAQUE, opaque ? 1 : 0);

        /// <summary>Whether a cell is marked opaque. A blocked cell stops sight without the mark.</summary>
        public bool IsOpaque(Vector3Int cell) => Get(cell, NativeMethods.GW_PROPERTY_OPAQUE) != 0;

        /// <summary>Whether two cells see each other, which is the same both ways. Sight crosses unregistered cells, but they neither see nor are seen.</summary>
        public bool HasLineOfSight(Vector3Int a, Vector3Int b)
        {
            byte seen;
            Check(NativeMethods.gw_grid_read_lines_of_sight(Handle, (gw_cell*)&a, 1, (gw_cell*)&b, 1, &seen));
            return seen != 0;
        }

        /// <summary>Reads <see cref="HasLineOfSight"/> from one viewer to each target in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadLinesOfSight(Vector3Int viewer, ReadOnlySpan<Vector3Int> targets, Span<bool> seen) =>
            ReadLinesOfSight(new ReadOnlySpan<Vector3Int>(&viewer, 1), targets, seen);

        /// <summary>Reads <see cref="HasLineOfSight"/> for each viewer and the target at the same index in one call.</summary>
        /// <exception cref="ArgumentException">The spans differ in length.</exception>
        public void ReadLinesOfSight(ReadOnlySpan<Vector3Int> viewers, ReadOnlySpan<Vector3Int> targets, Span<bool> seen)
        {
            nuint count = Lengths.OnePerCell(targets.Length, seen.Length, nameof(seen));
            fixed (Vector3Int* from = viewers, to = targets)
            fixed (bool* answers = seen)
            {
                Check(NativeMethods.gw_grid_read_lines_of_sight(Handle, (gw_cell*)from, (nuint)viewers.Length, (gw_cell*)to, count, (byte*)answers));
            }
        }

        /// <summary>
        /// Replaces the contents of <paramref name="cells"/> with those in view within <paramref name="radius"/>, each once and the viewer's
        /// first. They are the cells to which it has line of sight, and those that stop sight and show a face to a clear one of them, with the
        /// corners between such faces. The radius has no upper limit.
        /// </summary>
        /// <exception cref="ArgumentException">The radius is negative.</exception>
        public void GetFieldOfView(Vector3Int viewer, int radius, List<Vector3Int> cells, DistanceMeasure measure = DistanceMeasure.Euclidean)
        {
            var buffer = ResultBuffer<Vector3Int>.For(cells, nameof(cells));
            uint length = 0;
            fixed (Vector3Int* first = buffer.Items)
            {
                int status = NativeMethods.gw_grid_field_of_view(Handle, (gw_cell*)&viewer, radius, (uint)measure, (gw_cell*)first, buffer.Capacity, &length);
                GC.KeepAlive(this);
                buffer.Deliver(status, length, cells);
            }
        }

        /// <summary>Reads <see cref="IsOpaque"/> as 1 or 0 for each cell in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length.</exception>
        public void ReadOpaque(ReadOnlySpan<Vector3Int> cells, Span<int> flags) => Get(cells, NativeMethods.GW_PROPERTY_OPAQUE, flags, nameof(flags));

        /// <summary>Reads <see cref="IsOpaque"/> as 1 or 0 for every cell of an area, row by row with x fastest.</summary>
        /// <exception cref="ArgumentException"><paramref name="flags"/> does not have exactly one place for each cell.</exception>
        public void ReadOpaque(BoundsInt area, Span<int> flags) => Get(area, NativeMethods.GW_PROPERTY_OPAQUE, flags);
    }
}
