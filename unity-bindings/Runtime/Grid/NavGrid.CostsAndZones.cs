#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // What cells cost to enter, and the zones that steps stay in.
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Sets what entering a cell multiplies a step's weight by: 1 (the default) to 65,535.</summary>
        /// <exception cref="ArgumentException">A cell is not registered, or the cost is out of range.</exception>
        public void SetCost(Vector3Int cell, int cost) => Set(&cell, 1, NativeMethods.GW_PROPERTY_COST, cost);

        /// <inheritdoc cref="SetCost(Vector3Int, int)"/>
        public void SetCost(ReadOnlySpan<Vector3Int> cells, int cost) => Set(cells, NativeMethods.GW_PROPERTY_COST, cost);

        /// <summary>Sets the cost of the registered cells of an area.</summary>
        public void SetCost(BoundsInt area, int cost) => Set(area, NativeMethods.GW_PROPERTY_COST, cost);

        /// <summary>Gives each cell its own cost. There must be exactly one for each, and an unregistered cell takes only the 0 that it reads as.</summary>
        public void LoadCosts(ReadOnlySpan<Vector3Int> cells, ReadOnlySpan<int> costs) => Load(cells, NativeMethods.GW_PROPERTY_COST, costs, nameof(costs));

        /// <summary>Gives each registered cell of an area its own cost, from one value for every cell, row by row with x fastest.</summary>
        public void LoadCosts(BoundsInt area, ReadOnlySpan<int> costs) => Load(area, NativeMethods.GW_PROPERTY_COST, costs);

        /// <summary>The cost of a cell, or 0 if it is not registered.</summary>
        public int GetCost(Vector3Int cell) => Get(cell, NativeMethods.GW_PROPERTY_COST);

        /// <summary>Reads <see cref="GetCost"/> for each cell, into exactly as many places.</summary>
        public void ReadCosts(ReadOnlySpan<Vector3Int> cells, Span<int> costs) => Get(cells, NativeMethods.GW_PROPERTY_COST, costs, nameof(costs));

        /// <summary>Reads <see cref="GetCost"/> for every cell of an area, row by row with x fastest, into exactly as many places.</summary>
        public void ReadCosts(BoundsInt area, Span<int> costs) => Get(area, NativeMethods.GW_PROPERTY_COST, costs);

        /// <summary>Sets the zone of cells. A step stays in one zone. The default is 1, and 0 or less cannot be entered.</summary>
        /// <exception cref="ArgumentException">A cell is not registered.</exception>
        public void SetZone(Vector3Int cell, int zone) => Set(&cell, 1, NativeMethods.GW_PROPERTY_ZONE, zone);

        /// <inheritdoc cref="SetZone(Vector3Int, int)"/>
        public void SetZone(ReadOnlySpan<Vector3Int> cells, int zone) => Set(cells, NativeMethods.GW_PROPERTY_ZONE, zone);

        /// <summary>Sets the zone of the registered cells of an area.</summary>
        public void SetZone(BoundsInt area, int zone) => Set(area, NativeMethods.GW_PROPERTY_ZONE, zone);

        /// <summary>Gives each cell its own zone. There must be exactly one for each, and an unregistered cell takes only the 0 that it reads as.</summary>
        public void LoadZones(ReadOnlySpan<Vector3Int> cells, ReadOnlySpan<int> zones) => Load(cells, NativeMethods.GW_PROPERTY_ZONE, zones, nameof(zones));

        /// <summary>Gives each registered cell of an area its own zone, from one value for every cell, row by row with x fastest.</summary>
        public void LoadZones(BoundsInt area, ReadOnlySpan<int> zones) => Load(area, NativeMethods.GW_PROPERTY_ZONE, zones);

        /// <summary>The zone of a cell, or 0 if it is not registered.</summary>
        public int GetZone(Vector3Int cell) => Get(cell, NativeMethods.GW_PROPERTY_ZONE);

        /// <summary>Reads <see cref="GetZone"/> for each cell, into exactly as many places.</summary>
        public void ReadZones(ReadOnlySpan<Vector3Int> cells, Span<int> zones) => Get(cells, NativeMethods.GW_PROPERTY_ZONE, zones, nameof(zones));

        /// <summary>Reads <see cref="GetZone"/> for every cell of an area, row by row with x fastest, into exactly as many places.</summary>
        public void ReadZones(BoundsInt area, Span<int> zones) => Get(area, NativeMethods.GW_PROPERTY_ZONE, zones);
    }
}
