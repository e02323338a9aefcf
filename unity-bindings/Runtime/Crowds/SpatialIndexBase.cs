#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.InteropServices;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Points on an unbounded plane, as both <see cref="SpatialIndex"/> and <see cref="SpatialIndex{T}"/> offer them.
    /// A query replaces the contents of the caller's list, which later edits do not touch. A refused call throws
    /// <see cref="ArgumentException"/> and changes nothing.
    /// </summary>
    /// <typeparam name="T">What names an object.</typeparam>
    public abstract unsafe class SpatialIndexBase<T> : NativeObject
    {
        private protected SpatialIndexBase(GridPlane plane, float cellSize)
        {
            gw_spatial created;
            Check(NativeMethods.gw_spatial_create((uint)plane, cellSize, &created));
            Id = created.id;
        }

        /// <summary>How many objects it holds.</summary>
        public int Count
        {
            get
            {
                uint count;
                Check(NativeMethods.gw_spatial_count(Handle, &count));
                return (int)count;
            }
        }

        private protected gw_spatial Handle => new gw_spatial { id = Id };

        /// <summary>Whether it holds an object.</summary>
        public abstract bool Contains(T item);

        /// <summary>Adds an object, or moves it.</summary>
        /// <param name="item">The object.</param>
        /// <param name="position">Must be finite. The coordinate off the plane is otherwise ignored.</param>
        /// <param name="layers">A bit for each layer. With 0, an object keeps its layers, and a new one gets the mask 1.</param>
        public void Set(T item, Vector3 position, int layers = 0) =>
            Set(MemoryMarshal.CreateReadOnlySpan(ref item, 1), new ReadOnlySpan<Vector3>(&position, 1), layers);

        /// <summary>Adds or moves many objects in one call. It is fastest when they keep their order from call to call.</summary>
        [SuppressMessage("Naming", "CA1716", Justification = "Set is reserved only in Visual Basic, and no outside class can derive from this one.")]
        public abstract void Set(ReadOnlySpan<T> items, ReadOnlySpan<Vector3> positions, int layers = 0);

        /// <summary>Removes an object wherever it is, and says whether it was there.</summary>
        public bool Remove(T item) => Remove(MemoryMarshal.CreateReadOnlySpan(ref item, 1)) == 1;

        /// <summary>Removes many objects in one call, and returns how many of them were there.</summary>
        public abstract int Remove(ReadOnlySpan<T> items);

        /// <summary>Removes every object.</summary>
        public virtual void Clear() => Check(NativeMethods.gw_spatial_clear(Handle));

        /// <summary>Answers <see cref="SpatialQuery.Circle"/>.</summary>
        public void QueryCircle(Vector3 centre, float radius, List<T> results, int layerMask = SpatialQuery.AllLayers) =>
            Query(SpatialQuery.Circle(centre, radius, layerMask), results);

        /// <summary>Answers <see cref="SpatialQuery.Box"/>.</summary>
        public void QueryBox(Vector3 corner, Vector3 opposite, List<T> results, int layerMask = SpatialQuery.AllLayers) =>
            Query(SpatialQuery.Box(corner, opposite, layerMask), results);

        /// <summary>Answers <see cref="SpatialQuery.TouchedCells"/>.</summary>
        public void QueryTouchedCells(Vector3 centre, float range, List<T> results, int layerMask = SpatialQuery.AllLayers) =>
            Query(SpatialQuery.TouchedCells(centre, range, layerMask), results);

        /// <summary>Answers <see cref="SpatialQuery.Nearest"/>.</summary>
        public void QueryNearest(
            Vector3 point, int count, List<T> results, float maxDistance = float.PositiveInfinity, int layerMask = SpatialQuery.AllLayers) =>
            Query(SpatialQuery.Nearest(point, count, maxDistance, layerMask), results);

        /// <summary>Finds the one nearest object, and says whether there is any.</summary>
        public bool TryFindNearest(
            Vector3 point, [MaybeNullWhen(false)] out T nearest, float maxDistance = float.PositiveInfinity, int layerMask = SpatialQuery.AllLayers)
        {
            SpatialQuery query = SpatialQuery.Nearest(point, 1, maxDistance, layerMask);
            int id;
            uint found;
            Check(NativeMethods.gw_spatial_find(Handle, &query.Native, 1, &id, 1, &found));
            nearest = found == 1 ? ItemWith(id) : default;
            return found == 1;
        }

        /// <summary>Answers one query.</summary>
        public void Query(SpatialQuery query, List<T> results)
        {
            int end;
            Query(new ReadOnlySpan<SpatialQuery>(&query, 1), results, new Span<int>(&end, 1));
        }

        /// <summary>Answers many queries in one call.</summary>
        /// <param name="queries">Of any mix of kinds.</param>
        /// <param name="results">Gets what each query found, one query after another.</param>
        /// <param name="ends">Gets where each query's objects end in the results. At least as long as the queries.</param>
        public void Query(ReadOnlySpan<SpatialQuery> queries, List<T> results, Span<int> ends)
        {
            if (ends.Length < queries.Length)
            {
                throw new ArgumentException($"There is room for {ends.Length} ends, and there are {queries.Length} queries.", nameof(ends));
            }

            List<int> ids = IdListFor(results ?? throw new ArgumentNullException(nameof(results)));
            var buffer = ResultBuffer<int>.For(ids, nameof(results));
            fixed (SpatialQuery* first = queries)
            fixed (int* found = buffer.Items, endOf = ends)
            {
                int status = NativeMethods.gw_spatial_find(
                    Handle, (gw_spatial_query*)first, (nuint)queries.Length, found, buffer.Capacity, (uint*)endOf);
                GC.KeepAlive(this);
                buffer.Deliver(status, queries.IsEmpty ? 0 : (uint)endOf[queries.Length - 1], ids);
            }

            Translate(ids, results);
        }

        /// <summary>
        /// Gives each object the push that parts it from its neighbours, which need not be among the items. Objects on one spot get
        /// different pushes. It costs a pass over the whole index, so call it once for the whole crowd.
        /// </summary>
        /// <param name="items">Objects that the index holds.</param>
        /// <param name="radius">A neighbour at a distance d under this pushes straight away from itself by 1 - d / radius.</param>
        /// <param name="pushes">Gets one push for each item, along the plane.</param>
        /// <param name="maxNeighbours">Only this many of the nearest push: 1 to 1,024. Those that tie for the last places share them.</param>
        /// <param name="layerMask">An object on none of these layers neither pushes nor is pushed.</param>
        public void Separate(ReadOnlySpan<T> items, float radius, Span<Vector3> pushes, int maxNeighbours = 8, int layerMask = SpatialQuery.AllLayers)
        {
            if (items.Length != pushes.Length)
            {
                throw new ArgumentException($"There is room for {pushes.Length} pushes, and there are {items.Length} objects.", nameof(pushes));
            }

            fixed (int* ids = IdsOf(items))
            fixed (Vector3* first = pushes)
            {
                Check(NativeMethods.gw_spatial_separate(Handle, ids, (nuint)items.Length, radius, (uint)maxNeighbours, (uint)layerMask, (gw_position*)first));
            }
        }

        private protected abstract T ItemWith(int id);

        private protected abstract ReadOnlySpan<int> IdsOf(ReadOnlySpan<T> items);

        /// <summary>The list that takes a query's ids on their way to <paramref name="results"/>.</summary>
        private protected abstract List<int> IdListFor(List<T> results);

        private protected virtual void Translate(List<int> ids, List<T> results)
        {
        }

        private protected bool ContainsId(int id)
        {
            uint found;
            Check(NativeMethods.gw_spatial_contains(Handle, id, &found));
            return found == 1;
        }

        private protected void SetIds(ReadOnlySpan<int> ids, ReadOnlySpan<Vector3> positions, int layers)
        {
            if (ids.Length != positions.Length)
            {
                throw new ArgumentException($"There are {positions.Length} positions for {ids.Length} objects.", nameof(positions));
            }

            fixed (int* firstId = ids)
            fixed (Vector3* firstPosition = positions)
            {
                Check(NativeMethods.gw_spatial_set(Handle, firstId, (gw_position*)firstPosition, (nuint)ids.Length, (uint)layers));
            }
        }

        private protected int RemoveIds(ReadOnlySpan<int> ids)
        {
            uint removed;
            fixed (int* first = ids)
            {
                Check(NativeMethods.gw_spatial_remove(Handle, first, (nuint)ids.Length, &removed));
            }

            return (int)removed;
        }

        private protected sealed override void Destroy(ulong liveId) => _ = NativeMethods.gw_spatial_destroy(new gw_spatial { id = liveId });
    }
}
