#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>A pattern of <see cref="Connections"/>, each described at a yaw of 0.</summary>
    public enum ShapeKind
    {
        /// <summary>None.</summary>
        Isolated = (int)NativeMethods.GW_SHAPE_KIND_ISOLATED,

        /// <summary>East.</summary>
        End = (int)NativeMethods.GW_SHAPE_KIND_END,

        /// <summary>East and west.</summary>
        Straight = (int)NativeMethods.GW_SHAPE_KIND_STRAIGHT,

        /// <summary>East and north.</summary>
        Corner = (int)NativeMethods.GW_SHAPE_KIND_CORNER,

        /// <summary>East, north and west.</summary>
        Tee = (int)NativeMethods.GW_SHAPE_KIND_TEE,

        /// <summary>All four.</summary>
        Cross = (int)NativeMethods.GW_SHAPE_KIND_CROSS,
    }
}
