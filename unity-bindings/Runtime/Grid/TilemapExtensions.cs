#if GRIDWRIGHT_TILEMAP
#nullable enable
using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Gridwright
{
    /// <summary>Builds grids from tilemaps. It exists only in projects with the Tilemap module.</summary>
    public static class TilemapExtensions
    {
        /// <summary>Builds an XY grid over the tilemap's <c>cellBounds</c>, in the tilemap's own cell coordinates. The caller disposes it.</summary>
        /// <param name="tilemap">A tilemap of rectangular or isometric cells.</param>
        /// <param name="costOf">The cost of entering a tile, which is null for an empty cell. 0 or less blocks the cell.</param>
        /// <param name="z">The layer of the tilemap to read.</param>
        public static NavGrid ToNavGrid(this Tilemap tilemap, Func<TileBase?, int> costOf, int z = 0)
        {
            _ = costOf ?? throw new ArgumentNullException(nameof(costOf));
            BoundsInt all = tilemap != null ? tilemap.cellBounds : throw new ArgumentNullException(nameof(tilemap));
            var layer = new BoundsInt(all.xMin, all.yMin, z, all.size.x, all.size.y, 1);
            TileBase?[] tiles = tilemap.GetTilesBlock(layer);
            int next = 0;
            return NavGridBuilder.FromCosts(GridPlane.XY, layer, _ => costOf(tiles[next++]));
        }
    }
}
#endif
