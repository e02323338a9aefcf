#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Threading;
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>The native library as a whole.</summary>
    public static unsafe class NativePlugin
    {
        private const int MillisecondsToUnwind = 50;

        private static bool versionChecked;

        /// <summary>How many native objects exist, for finding leaks.</summary>
        public static long LiveHandleCount
        {
            get
            {
                RequireMatchingVersion();
                return (long)NativeMethods.gw_live_handles();
            }
        }

        /// <summary>
        /// How many bytes the library has allocated, with the scratch that each thread keeps.
        /// It is -1 for a library built without the <c>count-bytes</c> feature, which every plugin has.
        /// </summary>
        public static long LiveBytes
        {
            get
            {
                RequireMatchingVersion();
                return NativeMethods.gw_live_bytes();
            }
        }

        /// <summary>The hash of the source that the library was built from, for bug reports.</summary>
        public static string SourceHash
        {
            get
            {
                RequireMatchingVersion();
                return Marshal.PtrToStringUTF8((IntPtr)NativeMethods.gw_source_hash());
            }
        }

        /// <summary>Comes before each call that can be the first. A static constructor would bury the message.</summary>
        internal static void RequireMatchingVersion()
        {
            if (!versionChecked)
            {
                PluginLoader.Load();
                versionChecked = true;
            }
        }

        /// <summary>Frees all that the library holds for these scripts. The editor calls it as it unloads them.</summary>
        internal static void ShutDown()
        {
            // Without this, a project that never used the library would load it now.
            if (versionChecked)
            {
                bool hadObjects = LeakTracker.DisposeAll();
                Check(NativeMethods.gw_threads_stop());

                // A thread that was using one now throws, and Mono can crash if it aborts a thread in the middle of a throw.
                Thread.Sleep(hadObjects ? MillisecondsToUnwind : 0);
            }
        }

        /// <summary>Throws the exception that matches a failed status, with the native message.</summary>
        internal static void Check(int status)
        {
            if (status != NativeMethods.GW_OK)
            {
                throw ExceptionFor(status, Marshal.PtrToStringUTF8((IntPtr)NativeMethods.gw_last_error()));
            }
        }

        private static Exception ExceptionFor(int status, string message) => status switch
        {
            NativeMethods.GW_ERROR_INVALID_HANDLE => new ObjectDisposedException(null, message),
            NativeMethods.GW_ERROR_OUT_OF_MEMORY => new InsufficientMemoryException(message),
            NativeMethods.GW_ERROR_INTERNAL => new InvalidOperationException(message),
            _ => new ArgumentException(message),
        };
    }
}
