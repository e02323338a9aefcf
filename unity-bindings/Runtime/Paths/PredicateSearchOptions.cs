#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Options for one <see cref="PredicateSearch"/>. The default is 4-way on the XZ plane.</summary>
    public struct PredicateSearchOptions
    {
        /// <summary>The plane that the route lies on.</summary>
        public GridPlane Plane { get; set; }

        /// <summary>Allows diagonal steps, which cost 14 to a straight step's 10 and cut any corner.</summary>
        public bool AllowDiagonals { get; set; }

        /// <inheritdoc cref="PathOptions.ZFirst"/>
        public bool ZFirst { get; set; }

        /// <summary>The predicate is not asked about the start, unless it is also the goal.</summary>
        public bool AllowAnyStart { get; set; }

        /// <summary>How many cells the search may meet before it gives up. 0 means <see cref="PredicateSearch.DefaultCellLimit"/>.</summary>
        public int CellLimit { get; set; }

        internal readonly unsafe gw_probe_options ToNative() => new gw_probe_options
        {
            size = (uint)sizeof(gw_probe_options),
            plane = (uint)Plane,
            flags = (ZFirst ? NativeMethods.GW_PROBE_Z_FIRST : 0) | (AllowDiagonals ? NativeMethods.GW_PROBE_ALLOW_DIAGONALS : 0),
            cell_limit = (uint)(CellLimit == 0 ? PredicateSearch.DefaultCellLimit : CellLimit),
        };
    }
}
