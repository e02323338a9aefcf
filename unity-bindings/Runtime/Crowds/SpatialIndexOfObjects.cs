#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Finds GameObjects, or objects of any class, by position. It tells them apart by reference, so a destroyed GameObject can
    /// still be removed, and it holds each until then. The same edits give results in the same order. One thread may use it at a time.
    /// </summary>
    /// <typeparam name="T">The class of the objects.</typeparam>
    public sealed class SpatialIndex<T> : SpatialIndexBase<T>
        where T : class
    {
        private const int NoId = -1;

        private readonly Dictionary<T, int> idOf = new Dictionary<T, int>(new ByReference());
        private readonly Stack<int> freeIds = new Stack<int>();
        private readonly List<int> newIds = new List<int>();
        private readonly List<int> foundIds = new List<int>();
        private T?[] itemWith = Array.Empty<T>();

        // Apart, so that removals do not spoil the guesses for the next frame's move.
        private int[] lastSetIds = Array.Empty<int>();
        private int[] removedIds = Array.Empty<int>();

        /// <inheritdoc cref="SpatialIndex(GridPlane, float)"/>
        public SpatialIndex(GridPlane plane, float cellSize = 1f)
            : base(plane, cellSize)
        {
        }

        /// <inheritdoc/>
        public override bool Contains(T item) => ContainsId(IdOf(item));

        /// <inheritdoc/>
        public override void Set(ReadOnlySpan<T> items, ReadOnlySpan<Vector3> positions, int layers = 0)
        {
            Reserve(ref lastSetIds, items.Length);
            int[] ids = lastSetIds;
            newIds.Clear();
            try
            {
                for (int i = 0; i < items.Length; i++)
                {
                    T item = items[i];
                    if (!HasId(item, ids[i]))
                    {
                        ids[i] = IdOf(item) is var id and not NoId ? id : Admit(item!);
                    }
                }

                SetIds(ids.AsSpan(0, items.Length), positions, layers);
            }
            catch
            {
                // In reverse, so that later objects get the ids that they would have had.
                for (int i = newIds.Count - 1; i >= 0; i--)
                {
                    Forget(newIds[i]);
                }

                throw;
            }
        }

        /// <inheritdoc/>
        public override int Remove(ReadOnlySpan<T> items)
        {
            Reserve(ref removedIds, items.Length);
            for (int i = 0; i < items.Length; i++)
            {
                removedIds[i] = IdOf(items[i]);
            }

            ReadOnlySpan<int> ids = removedIds.AsSpan(0, items.Length);
            int removed = RemoveIds(ids);
            foreach (int id in ids)
            {
                Forget(id);
            }

            return removed;
        }

        /// <inheritdoc/>
        public override void Clear()
        {
            base.Clear();
            idOf.Clear();
            freeIds.Clear();
            Array.Clear(itemWith, 0, itemWith.Length);
        }

        private protected override T ItemWith(int id) => itemWith[id]!;

        private protected override ReadOnlySpan<int> IdsOf(ReadOnlySpan<T> items)
        {
            Reserve(ref lastSetIds, items.Length);
            int[] ids = lastSetIds;
            for (int i = 0; i < items.Length; i++)
            {
                if (!HasId(items[i], ids[i]))
                {
                    ids[i] = IdOf(items[i]) is var id and not NoId ? id : throw new ArgumentException($"Object {i} is not in the index; add it first.", nameof(items));
                }
            }

            return ids.AsSpan(0, items.Length);
        }

        private protected override List<int> IdListFor(List<T> results) => foundIds;

        private protected override void Translate(List<int> ids, List<T> results)
        {
            results.Clear();
            for (int i = 0; i < ids.Count; i++)
            {
                results.Add(itemWith[ids[i]]!);
            }
        }

        private static void Reserve<TItem>(ref TItem[] array, int length)
        {
            if (length > array.Length)
            {
                Array.Resize(ref array, Math.Max(length, 2 * array.Length));
            }
        }

        /// <summary>An object is usually where it was in the last call, and testing that saves the hashing.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private bool HasId(T? item, int guess) => item is not null && guess < itemWith.Length && ReferenceEquals(itemWith[guess], item);

        private int IdOf(T? item) => idOf.TryGetValue(item ?? throw new ArgumentNullException(nameof(item)), out int id) ? id : NoId;

        private int Admit(T item)
        {
            int id = freeIds.Count > 0 ? freeIds.Pop() : idOf.Count;
            Reserve(ref itemWith, id + 1);
            itemWith[id] = item;
            idOf.Add(item, id);
            newIds.Add(id);
            return id;
        }

        private void Forget(int id)
        {
            if (id != NoId && itemWith[id] is T item)
            {
                idOf.Remove(item);
                itemWith[id] = null;
                freeIds.Push(id);
            }
        }

        private sealed class ByReference : IEqualityComparer<T>
        {
            public bool Equals(T x, T y) => ReferenceEquals(x, y);

            public int GetHashCode(T obj) => RuntimeHelpers.GetHashCode(obj);
        }
    }
}
