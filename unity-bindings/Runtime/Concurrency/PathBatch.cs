#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// The routes of one <see cref="Navigator.FindPaths"/> or <see cref="Navigator.FindNearestPaths"/> call, in the order asked for.
    /// Keep it and fill it again: it allocates only to grow. It needs no disposing,
    /// and no thread may use it while it is being filled.
    /// </summary>
    public sealed class PathBatch
    {
        private int[] firstCells = Array.Empty<int>();

        /// <summary>How many routes were asked for.</summary>
        public int Count { get; private set; }

        /// <summary>The cells of all the routes, one route after another. Valid until the batch is filled again.</summary>
        public ReadOnlySpan<Vector3Int> Cells => new ReadOnlySpan<Vector3Int>(Buffer.Items, 0, Buffer.Count);

        internal gw_path_request[] Requests { get; private set; } = Array.Empty<gw_path_request>();

        internal gw_path_result[] Results { get; private set; } = Array.Empty<gw_path_result>();

        internal long[] Reached { get; private set; } = Array.Empty<long>();

        internal ResultBuffer<Vector3Int> Buffer { get; } = new ResultBuffer<Vector3Int>();

        internal GridPlane Plane { get; private set; }

        /// <summary>What the search for one route found.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such route.</exception>
        public PathResult this[int index] => new PathResult(Results[Existing(index)]);

        /// <summary>The part of <see cref="Cells"/> that is one route's, with no copy. It is empty where there is no route.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such route.</exception>
        public ReadOnlySpan<Vector3Int> CellsOf(int index) => Cells.Slice(firstCells[Existing(index)], (int)Results[index].length);

        /// <summary>The place among the goals of the one that a route ends at, or nearest to if it is partial; -1 where there is no route.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such route.</exception>
        public int GoalIndexOf(int index) => (int)Reached[Existing(index)];

        /// <summary>Replaces the contents of <paramref name="path"/> with the cells of one route.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such route.</exception>
        public PathResult GetPath(int index, List<Vector3Int> path)
        {
            ResultBuffer<Vector3Int>.For(path, nameof(path)).Deliver(CellsOf(index), path);
            return this[index];
        }

        /// <summary>Writes <see cref="Requests"/> and gives their number. The old routes stay, as the call may yet be refused.</summary>
        internal unsafe int Stage(CellList starts, CellList goals, GridPlane plane)
        {
            // Reading the goals may overwrite the starts, so those go first.
            ReadOnlySpan<Vector3Int> ends = starts.AsArgument(plane, nameof(starts));
            int count = ends.Length;
            Reserve(count);
            for (int i = 0; i < count; i++)
            {
                Vector3Int start = ends[i];
                Requests[i].start = *(gw_cell*)&start;
            }

            ends = goals.AsArgument(plane, nameof(goals));
            _ = Lengths.OnePerCell(count, ends.Length, nameof(goals));
            for (int i = 0; i < count; i++)
            {
                Vector3Int goal = ends[i];
                Requests[i].goal = *(gw_cell*)&goal;
            }

            return count;
        }

        /// <summary>Gives a copy of the starts, which reading the goals cannot overwrite.</summary>
        internal ReadOnlySpan<Vector3Int> Stage(CellList starts, GridPlane plane)
        {
            ReadOnlySpan<Vector3Int> cells = starts.AsArgument(plane, nameof(starts));
            Reserve(cells.Length);
            Span<Vector3Int> copy = MemoryMarshal.Cast<gw_path_request, Vector3Int>(Requests)[..cells.Length];
            cells.CopyTo(copy);
            return copy;
        }

        /// <summary>Finishes the call that wrote to <see cref="Results"/> and <see cref="Buffer"/>.</summary>
        internal void Receive(int status, int count, ulong cellCount, GridPlane plane, bool hasSharedGoals)
        {
            Buffer.Receive(status, cellCount);
            Count = count;
            Plane = plane;
            for (int i = 0, next = 0; i < count; i++)
            {
                firstCells[i] = next;
                next += (int)Results[i].length;
                if (!hasSharedGoals)
                {
                    Reached[i] = (PathOutcome)Results[i].outcome is PathOutcome.Found or PathOutcome.Partial ? i : -1;
                }
            }
        }

        private void Reserve(int count)
        {
            if (count > Requests.Length)
            {
                int room = Math.Max(count, 2 * Requests.Length);
                gw_path_result[] results = Results;
                long[] reached = Reached;
                Array.Resize(ref results, room);
                Array.Resize(ref reached, room);
                Array.Resize(ref firstCells, room);
                Results = results;
                Reached = reached;
                Requests = new gw_path_request[room];
            }
        }

        private int Existing(int index) =>
            (uint)index < Count ? index : throw new ArgumentOutOfRangeException(nameof(index), index, $"The batch holds {Count} routes.");
    }
}
