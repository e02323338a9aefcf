#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>The two axes that a grid lies on. The third is ignored on input, and results carry the start's.</summary>
    public enum GridPlane
    {
        /// <summary>The ground of a 3D game.</summary>
        XZ = (int)NativeMethods.GW_PLANE_XZ,

        /// <summary>The screen of a 2D game.</summary>
        XY = (int)NativeMethods.GW_PLANE_XY,
    }
}
