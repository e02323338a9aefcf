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
        /// <param name="z">The layer to read. With none, each cell takes its one tile at whatever z it lies, and heights are ignored.</param>
        /// <exception cref="ArgumentException">The cells are hexagons, or no layer is named and two tiles lie one above the other.</exception>
        public static NavGrid ToNavGrid(this Tilemap tilemap, Func<TileBase?, int> costOf, int? z = null)
        {
            _ = costOf ?? throw new ArgumentNullException(nameof(costOf));
            BoundsInt all = tilemap != null ? tilemap.cellBounds : throw new ArgumentNullException(nameof(tilemap));
            if (tilemap.cellLayout == GridLayout.CellLayout.Hexagon)
            {
                throw new ArgumentException("The tilemap's cells are hexagons, and a NavGrid's have four sides. Use a rectangular or isometric Grid.", nameof(tilemap));
            }

            BoundsInt layer = LayerOf(all, z ?? 0);
            TileBase?[] tiles = z.HasValue ? tilemap.GetTilesBlock(layer) : Flatten(tilemap, all);
            int next = 0;
            return NavGridBuilder.FromCosts(GridPlane.XY, layer, _ => costOf(tiles[next++]));
        }

        private static BoundsInt LayerOf(BoundsInt all, int z) => new BoundsInt(all.xMin, all.yMin, z, all.size.x, all.size.y, 1);

        private static TileBase?[] Flatten(Tilemap tilemap, BoundsInt all)
        {
            var flat = new TileBase?[checked(all.size.x * all.size.y)];
            for (int z = all.zMin; z < all.zMax; z++)
            {
                BoundsInt layer = LayerOf(all, z);
                TileBase?[] tiles = tilemap.GetTilesBlock(layer);
                for (int i = 0; i < flat.Length; i++)
                {
                    if (tiles[i] != null)
                    {
                        // The upper one could be a cliff's top, a roof or a flower.
                        flat[i] = flat[i] == null ? tiles[i] : throw new ArgumentException(
                            $"The tile at {NavGridBuilder.CellAt(GridPlane.XY, layer, i)} lies above another. Pass z to say which layer to read.", nameof(tilemap));
                    }
                }
            }

            return flat;
        }
    }
}
#endif
