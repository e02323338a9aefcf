#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Cells for a call to read. An array, a list or a set of <see cref="Vector3Int"/> or <see cref="Vector2Int"/> converts to it
    /// by itself, with no garbage. It refers to the collection, so each call sees what that holds at the time.
    /// </summary>
    public readonly struct CellList
    {
        private readonly object? source;

        private CellList(object? source) => this.source = source;

        /// <summary>The number of cells, where null is none.</summary>
        internal int Count => source == null ? 0 : source is ICollection<Vector3Int> cells ? cells.Count : ((ICollection<Vector2Int>)source).Count;

        internal bool IsTwoDimensional => source is ICollection<Vector2Int>;

        /// <summary>Refers to the cells.</summary>
        public static implicit operator CellList(Vector3Int[]? cells) => new CellList(cells);

        /// <summary>Refers to the cells.</summary>
        public static implicit operator CellList(List<Vector3Int>? cells) => new CellList(cells);

        /// <summary>Refers to the cells.</summary>
        public static implicit operator CellList(HashSet<Vector3Int>? cells) => new CellList(cells);

        /// <summary>Refers to the cells, whose y is z on an XZ grid.</summary>
        public static implicit operator CellList(Vector2Int[]? cells) => new CellList(cells);

        /// <summary>Refers to the cells, whose y is z on an XZ grid.</summary>
        public static implicit operator CellList(List<Vector2Int>? cells) => new CellList(cells);

        /// <summary>Refers to the cells, whose y is z on an XZ grid.</summary>
        public static implicit operator CellList(HashSet<Vector2Int>? cells) => new CellList(cells);

        /// <summary>The cells of a call's argument, valid until this thread reads its next one. With no plane, 2D cells lie on both.</summary>
        internal ReadOnlySpan<Vector3Int> AsArgument(GridPlane? plane, string parameterName) =>
            source == null ? throw new ArgumentNullException(parameterName) : Read(plane, ref Copies.ForThisThread.Argument);

        /// <summary>The cells of an option, where null is none. They have a copy of their own, as a call may read an argument too.</summary>
        internal ReadOnlySpan<Vector3Int> AsOption(GridPlane plane) => source == null ? default : Read(plane, ref Copies.ForThisThread.Option);

        /// <summary>The cells of three options, end to end.</summary>
        internal static ReadOnlySpan<Vector3Int> Join(GridPlane plane, CellList first, CellList second, CellList third)
        {
            if (second.source == null && third.source == null)
            {
                return first.AsOption(plane);
            }

            Span<Vector3Int> joined = Reserve(first.Count + second.Count + third.Count, ref Copies.ForThisThread.Joined);
            first.AsOption(plane).CopyTo(joined);
            second.AsOption(plane).CopyTo(joined.Slice(first.Count));
            third.AsOption(plane).CopyTo(joined.Slice(first.Count + second.Count));
            return joined;
        }

        private static Span<T> Copy<T>(ICollection<T> items, ref T[] room)
        {
            Span<T> copy = Reserve(items.Count, ref room);
            items.CopyTo(room, 0);
            return copy;
        }

        private static Span<T> Reserve<T>(int length, ref T[] room)
        {
            if (length > room.Length)
            {
                room = new T[Math.Max(length, 2 * room.Length)];
            }

            return new Span<T>(room, 0, length);
        }

        private ReadOnlySpan<Vector3Int> Read(GridPlane? plane, ref Vector3Int[] room)
        {
            if (source is ICollection<Vector3Int> cells)
            {
                return cells as Vector3Int[] ?? Copy(cells, ref room);
            }

            Span<Vector2Int> points = Copy((ICollection<Vector2Int>)source!, ref Copies.ForThisThread.Points);
            Span<Vector3Int> lifted = Reserve(points.Length, ref room);
            for (int i = 0; i < points.Length; i++)
            {
                lifted[i] = plane.HasValue ? plane.GetValueOrDefault().ToVector3Int(points[i]) : GridPlaneExtensions.OnBothPlanes(points[i]);
            }

            return lifted;
        }

        /// <summary>Arrays that can be pinned, unlike those inside a list or a set.</summary>
        private sealed class Copies
        {
            public Vector3Int[] Argument = Array.Empty<Vector3Int>();
            public Vector3Int[] Option = Array.Empty<Vector3Int>();
            public Vector3Int[] Joined = Array.Empty<Vector3Int>();
            public Vector2Int[] Points = Array.Empty<Vector2Int>();

            [ThreadStatic]
            private static Copies? forThisThread;

            public static Copies ForThisThread => forThisThread ??= new Copies();
        }
    }
}
