#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Options for one request for a route. All are off by default.</summary>
    public struct PathOptions
    {
        /// <summary>On open ground, a 4-way route covers z (y on an XY grid) before x.</summary>
        public bool ZFirst { get; set; }

        /// <summary>
        /// Gives the route of the usual GridSelectionHelper script, cell for cell. It is often not the cheapest.
        /// It takes one goal, and no limit, distance, turns, other units or partial route.
        /// </summary>
        public bool Greedy { get; set; }

        /// <summary>A route may start on a blocked or unregistered cell, and leaves it by the steps that it would have if it were open.</summary>
        public bool AllowAnyStart { get; set; }

        /// <summary>Leaves out the start, so that a unit that has arrived gets an empty list.</summary>
        public bool OmitStart { get; set; }

        /// <summary>Gives only the two ends and the cells where the route turns.</summary>
        public bool CornersOnly { get; set; }

        /// <summary>
        /// Where no goal can be reached within the limits, the route ends at the reachable cell nearest one by open-ground
        /// distance; of those, at the cheapest.
        /// </summary>
        public bool AllowPartial { get; set; }

        /// <summary>The most that the route may cost. Null is no limit.</summary>
        public long? MaxCost { get; set; }

        /// <summary>
        /// The most cells that the search may expand. 0 is no limit. A partial route that this cuts short may end on a goal,
        /// by a way that was not yet shown to be the cheapest.
        /// </summary>
        public int MaxExpanded { get; set; }

        /// <summary>Ends the route this many open-ground steps from the goal, which then need not be open: 1 ends beside it.</summary>
        /// <remarks>At 1, no wall that stops walking lies in between, nor a corner that the rules shut. A large agent counts from the nearest cell that it covers.</remarks>
        public int Within { get; set; }

        /// <summary>Cells that this route may not enter, such as those of other units. They never bar the start, and are not corners.</summary>
        public CellList Occupied { get; set; }

        /// <summary>Cells that can be passed but not stopped on, such as those of allies. They never bar the start.</summary>
        public CellList Allies { get; set; }

        /// <summary>Cells that end the move of a unit that enters them, such as an enemy's zone of control. The start can always be left.</summary>
        public CellList Controlled { get; set; }

        /// <summary>The route may end on a goal that is occupied, or an ally's. The occupied cells that the agent would cover there can be passed.</summary>
        public bool AllowOccupiedGoal { get; set; }

        /// <summary>Paid at each change of direction, so that roads and fences come out straight. The first step pays none.</summary>
        public int TurnCost { get; set; }

        /// <summary>Of the cheapest routes, takes one with the fewest turns.</summary>
        public bool FewestTurns { get; set; }

        /// <summary>The options that shape a route that has already been found.</summary>
        internal readonly uint ShapeFlags =>
            (ZFirst ? NativeMethods.GW_PATH_Z_FIRST : 0)
            | (OmitStart ? NativeMethods.GW_PATH_OMIT_START : 0)
            | (CornersOnly ? NativeMethods.GW_PATH_CORNERS_ONLY : 0);

        /// <summary>Whether any option bears on which route is found.</summary>
        internal readonly bool AffectsSearch =>
            Greedy || AllowAnyStart || AllowPartial || AllowOccupiedGoal || FewestTurns || MaxCost.HasValue
            || (MaxExpanded | Within | TurnCost | Occupied.Count | Allies.Count | Controlled.Count) != 0;

        internal readonly Units ReadUnits(GridPlane plane) => new Units(plane, Occupied, Allies, Controlled);

        /// <summary>All but the other units.</summary>
        internal readonly unsafe gw_path_options ToNative() => new gw_path_options
        {
            size = (uint)sizeof(gw_path_options),
            flags = ShapeFlags
                | (Greedy ? NativeMethods.GW_PATH_GREEDY : 0)
                | (AllowAnyStart ? NativeMethods.GW_PATH_ALLOW_ANY_START : 0)
                | (AllowPartial ? NativeMethods.GW_PATH_ALLOW_PARTIAL : 0)
                | (AllowOccupiedGoal ? NativeMethods.GW_PATH_ALLOW_OCCUPIED_GOAL : 0)
                | (FewestTurns ? NativeMethods.GW_PATH_FEWEST_TURNS : 0)
                | (MaxCost.HasValue ? NativeMethods.GW_PATH_LIMIT_COST : 0),
            max_cost = MaxCost.GetValueOrDefault(),
            max_expanded = Lengths.AtLeast(0, MaxExpanded, nameof(MaxExpanded)),
            within = Lengths.AtLeast(0, Within, nameof(Within)),
            turn_cost = TurnCost,
        };
    }
}
