#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // The kinds of terrain, which each navigator prices for itself.
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Sets the kind of terrain of cells: 0 (the default) to 255. <see cref="MovementRules.TerrainCosts"/> prices each.</summary>
        /// <exception cref="ArgumentException">A cell is not registered, or the kind is out of range.</exception>
        public void SetTerrain(Vector3Int cell, int terrain) => Set(&cell, 1, NativeMethods.GW_PROPERTY_TERRAIN, terrain);

        /// <inheritdoc cref="SetTerrain(Vector3Int, int)"/>
        public void SetTerrain(ReadOnlySpan<Vector3Int> cells, int terrain) => Set(cells, NativeMethods.GW_PROPERTY_TERRAIN, terrain);

        /// <summary>Sets the terrain of the registered cells of an area.</summary>
        public void SetTerrain(BoundsInt area, int terrain) => Set(area, NativeMethods.GW_PROPERTY_TERRAIN, terrain);

        /// <summary>Gives each cell its own terrain. There must be exactly one for each, and an unregistered cell takes only the 0 that it reads as.</summary>
        public void LoadTerrains(ReadOnlySpan<Vector3Int> cells, ReadOnlySpan<int> terrains) => Load(cells, NativeMethods.GW_PROPERTY_TERRAIN, terrains, nameof(terrains));

        /// <summary>Gives each registered cell of an area its own terrain, from one value for every cell, row by row with x fastest.</summary>
        public void LoadTerrains(BoundsInt area, ReadOnlySpan<int> terrains) => Load(area, NativeMethods.GW_PROPERTY_TERRAIN, terrains);

        /// <summary>The terrain of a cell, or 0 if it is not registered.</summary>
        public int GetTerrain(Vector3Int cell) => Get(cell, NativeMethods.GW_PROPERTY_TERRAIN);

        /// <summary>Reads <see cref="GetTerrain"/> for each cell, into exactly as many places.</summary>
        public void ReadTerrains(ReadOnlySpan<Vector3Int> cells, Span<int> terrains) => Get(cells, NativeMethods.GW_PROPERTY_TERRAIN, terrains, nameof(terrains));

        /// <summary>Reads <see cref="GetTerrain"/> for every cell of an area, row by row with x fastest, into exactly as many places.</summary>
        public void ReadTerrains(BoundsInt area, Span<int> terrains) => Get(area, NativeMethods.GW_PROPERTY_TERRAIN, terrains);
    }
}
