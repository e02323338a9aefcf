#nullable enable
namespace UnityEngine
{
    public struct RectInt
    {
        public RectInt(Vector2Int position, Vector2Int size)
        {
            this.position = position;
            this.size = size;
        }

        public RectInt(int xMin, int yMin, int width, int height)
            : this(new Vector2Int(xMin, yMin), new Vector2Int(width, height))
        {
        }

        public Vector2Int position { get; set; }
        public Vector2Int size { get; set; }
    }
}
