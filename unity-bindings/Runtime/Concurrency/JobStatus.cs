#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>How a call of <see cref="JobNavigator"/> went. Burst cannot catch exceptions.</summary>
    public enum JobStatus
    {
        /// <summary>The call did its work.</summary>
        Ok = NativeMethods.GW_OK,

        /// <summary>The options make no sense, or do not go together; or Unity forbids this use of an array.</summary>
        InvalidArgument = NativeMethods.GW_ERROR_INVALID_ARGUMENT,

        /// <summary>The navigator or its grid has been disposed, or the struct did not come from a navigator.</summary>
        Disposed = NativeMethods.GW_ERROR_INVALID_HANDLE,

        /// <summary>The route is longer than the array, which is left as it was. The result has the length.</summary>
        BufferTooSmall = NativeMethods.GW_ERROR_BUFFER_TOO_SMALL,

        /// <summary>An allocation failed.</summary>
        OutOfMemory = NativeMethods.GW_ERROR_OUT_OF_MEMORY,

        /// <summary>A fault in the library was caught.</summary>
        InternalError = NativeMethods.GW_ERROR_INTERNAL,
    }
}
