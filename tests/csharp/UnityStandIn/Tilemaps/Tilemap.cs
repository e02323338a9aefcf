#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.Tilemaps
{
    public abstract class TileBase
    {
    }

    public sealed class Tilemap : GridLayout
    {
        private readonly Dictionary<Vector3Int, TileBase> tiles = new Dictionary<Vector3Int, TileBase>();

        public Vector3Int origin { get; set; }
        public Vector3Int size { get; set; }
        public BoundsInt cellBounds => new BoundsInt(origin, size);

        public void SetTile(Vector3Int position, TileBase tile) => tiles[position] = tile;

        public TileBase?[] GetTilesBlock(BoundsInt bounds) => (
            from z in Enumerable.Range(bounds.zMin, bounds.size.z)
            from y in Enumerable.Range(bounds.yMin, bounds.size.y)
            from x in Enumerable.Range(bounds.xMin, bounds.size.x)
            select tiles.GetValueOrDefault(new Vector3Int(x, y, z))).ToArray();
    }
}
