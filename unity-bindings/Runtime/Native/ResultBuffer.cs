#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>
    /// A reusable array that carries values between native code and a <see cref="List{T}"/>, whose own array cannot be pinned.
    /// It is a collection because <see cref="List{T}.AddRange"/> then copies it as one block, with no garbage.
    /// </summary>
    internal sealed unsafe class ResultBuffer<T> : ICollection<T>
        where T : unmanaged
    {
        [ThreadStatic]
        private static ResultBuffer<T>? forThisThread;

        /// <summary>This thread's buffer, for a result that goes to no list.</summary>
        public static ResultBuffer<T> Shared => forThisThread ??= new ResultBuffer<T>();

        public T[] Items { get; private set; } = new T[256];

        public nuint Capacity => (nuint)Items.Length;

        public int Count { get; private set; }

        public bool IsReadOnly => true;

        /// <summary>The buffer for the caller's list. All calls on a thread share it, so no user code may run while it is in use.</summary>
        public static ResultBuffer<T> For(List<T> list, string parameterName) =>
            list != null ? Shared : throw new ArgumentNullException(parameterName);

        /// <summary>As <see cref="For"/>, for a call that writes exactly <paramref name="length"/> values.</summary>
        public static ResultBuffer<T> WithRoom(int length, List<T> list, string parameterName)
        {
            ResultBuffer<T> buffer = For(list, parameterName);
            buffer.Reserve(length);
            return buffer;
        }

        /// <summary>Finishes a call that wrote to <see cref="Items"/>, and replaces the contents of <paramref name="list"/>.</summary>
        public void Deliver(int status, uint length, List<T> list)
        {
            Receive(status, length);
            Refill(list);
        }

        /// <summary>Replaces the contents of <paramref name="list"/> with values that lie elsewhere.</summary>
        public void Deliver(ReadOnlySpan<T> values, List<T> list)
        {
            Reserve(values.Length);
            values.CopyTo(Items);
            Count = values.Length;
            Refill(list);
        }

        /// <summary>Finishes a call that wrote to <see cref="Items"/>, which then holds the whole result.</summary>
        public void Receive(int status, ulong length)
        {
            if (status == NativeMethods.GW_ERROR_BUFFER_TOO_SMALL)
            {
                Reserve(checked((int)length));
                fixed (T* items = Items)
                {
                    status = NativeMethods.gw_result_take(items, Capacity * (nuint)sizeof(T));
                }
            }

            NativePlugin.Check(status);
            Count = (int)length;
        }

        /// <summary>Replaces the contents of <paramref name="list"/> with the result that was received.</summary>
        public void Refill(List<T> list)
        {
            list.Clear();
            list.AddRange(this);
        }

        /// <summary>Copies a list in, for a call to read.</summary>
        public ReadOnlySpan<T> Hold(List<T> list)
        {
            Reserve(list.Count);
            list.CopyTo(Items);
            return new ReadOnlySpan<T>(Items, 0, list.Count);
        }

        // Under Mono this measures faster than Array.Copy, by enough to show in a cheap query.
        public void CopyTo(T[] array, int arrayIndex)
        {
            fixed (T* from = Items, to = array)
            {
                Buffer.MemoryCopy(from, to + arrayIndex, (long)(array.Length - arrayIndex) * sizeof(T), (long)Count * sizeof(T));
            }
        }

        public bool Contains(T item) => Array.IndexOf(Items, item, 0, Count) >= 0;

        public IEnumerator<T> GetEnumerator() => Items.Take(Count).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        void ICollection<T>.Add(T item) => throw new NotSupportedException();

        void ICollection<T>.Clear() => throw new NotSupportedException();

        bool ICollection<T>.Remove(T item) => throw new NotSupportedException();

        private void Reserve(int length)
        {
            if (length > Items.Length)
            {
                Items = new T[Math.Max(length, 2 * Items.Length)];
            }
        }
    }
}
