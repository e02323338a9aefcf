#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Options for one <see cref="Navigator.FindPath"/>. All are off by default.</summary>
    public struct PathOptions
    {
        /// <summary>On open ground, a 4-way route covers z (y on an XY grid) before x.</summary>
        public bool ZFirst { get; set; }

        /// <summary>Gives the route of the usual GridSelectionHelper script, cell for cell. It is often not the cheapest.</summary>
        public bool Greedy { get; set; }

        /// <summary>A route may start on a blocked or unregistered cell.</summary>
        public bool StartNeedNotBeOpen { get; set; }

        internal readonly unsafe gw_path_options ToNative() => new gw_path_options
        {
            size = (uint)sizeof(gw_path_options),
            flags = (ZFirst ? NativeMethods.GW_PATH_X_LAST : 0)
                | (Greedy ? NativeMethods.GW_PATH_GREEDY : 0)
                | (StartNeedNotBeOpen ? NativeMethods.GW_PATH_ANY_START : 0),
        };
    }
}
