#nullable enable
using System;
using System.Threading;

namespace Gridwright
{
    /// <summary>
    /// The owner of one native object. Disposing twice is harmless, use after disposal throws
    /// <see cref="ObjectDisposedException"/>, and the garbage collector frees an object that was never disposed.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        // The library checks each id's generation, so a call that races with disposal is refused and needs no lock here.
        private long id;

        private protected NativeObject()
        {
            NativePlugin.RequireMatchingVersion();
        }

        /// <summary>Frees the native object if nobody disposed it.</summary>
        ~NativeObject()
        {
            LeakTracker.ReportCollected((ulong)id);
            Release();
        }

        /// <summary>Whether <see cref="Dispose"/> has been called.</summary>
        public bool IsDisposed => id == 0;

        private protected ulong Id
        {
            get => id is var live and not 0 ? (ulong)live : throw new ObjectDisposedException(GetType().Name);
            set
            {
                id = (long)value;
                LeakTracker.Add(value, this);
            }
        }

        /// <summary>Frees the native object now.</summary>
        public void Dispose()
        {
            Release();
            GC.SuppressFinalize(this);
        }

        /// <summary>
        /// Stops the editor from reporting this object, and from disposing it when Play mode ends.
        /// It is for an object that an editor tool or a static field keeps on purpose.
        /// </summary>
        public void StopTracking() => LeakTracker.Remove((ulong)id);

        /// <summary>Throws for a failed status, and holds off the finalizer until the call that gave it has returned.</summary>
        internal void Check(int status)
        {
            GC.KeepAlive(this);
            NativePlugin.Check(status);
        }

        /// <summary>May run on the finalizer's thread, so it must not throw.</summary>
        private protected abstract void Destroy(ulong liveId);

        private void Release()
        {
            long live = Interlocked.Exchange(ref id, 0);
            if (live != 0)
            {
                LeakTracker.Remove((ulong)live);
                Destroy((ulong)live);
            }
        }
    }
}
