#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Unity.Collections
{
    public enum Allocator
    {
        Temp = 2,
        TempJob = 3,
        Persistent = 4,
    }

    public readonly struct NativeArray<T> : IDisposable
        where T : struct
    {
        public NativeArray(int length, Allocator allocator)
            : this(new T[length], allocator)
        {
        }

        public NativeArray(T[] array, Allocator allocator) => Pin = GCHandle.Alloc(array.Clone(), GCHandleType.Pinned);

        public int Length => Items.Length;

        internal GCHandle Pin { get; }

        private T[] Items => (T[])Pin.Target;

        public T this[int index] => Items[index];

        public T[] ToArray() => (T[])Items.Clone();
        public void Dispose() => Pin.Free();
    }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    public static unsafe class NativeArrayUnsafeUtility
    {
        public static void* GetUnsafePtr<T>(this NativeArray<T> nativeArray)
            where T : struct => (void*)nativeArray.Pin.AddrOfPinnedObject();

        public static void* GetUnsafeReadOnlyPtr<T>(this NativeArray<T> nativeArray)
            where T : struct => nativeArray.GetUnsafePtr();
    }
}
