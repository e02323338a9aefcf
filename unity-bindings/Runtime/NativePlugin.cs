#nullable enable
using System;
using System.Runtime.InteropServices;
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>The native library as a whole.</summary>
    public static unsafe class NativePlugin
    {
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

        /// <summary>Comes before each call that can be the first. A static constructor would bury the message.</summary>
        internal static void RequireMatchingVersion()
        {
            if (!versionChecked)
            {
                CompareVersions(NativeMethods.gw_abi_version());
                versionChecked = true;
            }
        }

        internal static void CompareVersions(uint nativeVersion)
        {
            if (nativeVersion != NativeMethods.GW_ABI_VERSION)
            {
                throw new InvalidOperationException(
                    $"Gridwright's native library has ABI version {nativeVersion}, and its scripts need {NativeMethods.GW_ABI_VERSION}. " +
                    "Take both from the same release, and restart the Unity editor, which never unloads a library.");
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
