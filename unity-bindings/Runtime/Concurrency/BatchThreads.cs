#nullable enable
using System;
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>The native threads that all <see cref="Navigator.FindPaths"/> calls share. WebGL has none, and uses the caller's.</summary>
    public static class BatchThreads
    {
        /// <summary>
        /// Sets how many threads a batch uses, for the whole process: 0 (the default) for one on each core, and 1 for only the caller's.
        /// Results do not depend on it. A change waits for the batches in flight.
        /// </summary>
        /// <exception cref="ArgumentException">The count is negative, or more than 256.</exception>
        public static void SetCount(int count)
        {
            NativePlugin.RequireMatchingVersion();
            NativePlugin.Check(NativeMethods.gw_threads_set_count(Lengths.AtLeast(0, count, nameof(count))));
        }

        /// <summary>Waits for the batches in flight and ends the threads. The next batch starts them again.</summary>
        public static void Stop()
        {
            NativePlugin.RequireMatchingVersion();
            NativePlugin.Check(NativeMethods.gw_threads_stop());
        }
    }
}
