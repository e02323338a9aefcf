#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Unity.Collections
{
    public enum Allocator
    {
        Temp = 2,
        TempJob = 3,
        Persistent = 4,
    }

    // With the editor's safety checks: a default or disposed array cannot be used, nor a read-only one written.
    public readonly struct NativeArray<T> : IDisposable
        where T : struct
    {
        // Shared by every copy of the struct, so that all see a Dispose.
        private readonly StrongBox<GCHandle>? pin;
        private readonly bool isReadOnly;

        public NativeArray(int length, Allocator allocator)
            : this(new T[length], allocator)
        {
        }

        public NativeArray(T[] array, Allocator allocator)
            : this(new StrongBox<GCHandle>(GCHandle.Alloc(array.Clone(), GCHandleType.Pinned)), array.Length, false)
        {
        }

        private NativeArray(StrongBox<GCHandle>? pin, int length, bool isReadOnly) => (this.pin, Length, this.isReadOnly) = (pin, length, isReadOnly);

        public int Length { get; }

        public bool IsCreated => pin != null;

        private T[] Items => (T[])Pin(toWrite: false).Target;

        public T this[int index] => Items[index];

        public T[] ToArray() => (T[])Items.Clone();
        public void Dispose() => pin?.Value.Free();

        // Not Unity's: the array as a job sees it in a [ReadOnly] field.
        public NativeArray<T> SimulateReadOnlyField() => new NativeArray<T>(pin, Length, true);

        internal GCHandle Pin(bool toWrite) =>
            pin == null || !pin.Value.IsAllocated ? throw new ObjectDisposedException(null, "The array is not allocated.")
            : toWrite && isReadOnly ? throw new InvalidOperationException("The array is [ReadOnly] in this job.")
            : pin.Value;
    }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    public static unsafe class NativeArrayUnsafeUtility
    {
        public static void* GetUnsafePtr<T>(this NativeArray<T> nativeArray)
            where T : struct => (void*)nativeArray.Pin(toWrite: true).AddrOfPinnedObject();

        public static void* GetUnsafeReadOnlyPtr<T>(this NativeArray<T> nativeArray)
            where T : struct => (void*)nativeArray.Pin(toWrite: false).AddrOfPinnedObject();
    }
}
