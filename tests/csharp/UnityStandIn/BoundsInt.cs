#nullable enable
using System;

namespace UnityEngine
{
    public struct BoundsInt : IEquatable<BoundsInt>
    {
        public BoundsInt(Vector3Int position, Vector3Int size)
        {
            this.position = position;
            this.size = size;
        }

        public BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ)
            : this(new Vector3Int(xMin, yMin, zMin), new Vector3Int(sizeX, sizeY, sizeZ))
        {
        }

        public Vector3Int position { get; set; }
        public Vector3Int size { get; set; }

        // A negative size reaches back from the position.
        public int xMin => position.x + Math.Min(size.x, 0);
        public int yMin => position.y + Math.Min(size.y, 0);
        public int zMin => position.z + Math.Min(size.z, 0);
        public int xMax => position.x + Math.Max(size.x, 0);
        public int yMax => position.y + Math.Max(size.y, 0);
        public int zMax => position.z + Math.Max(size.z, 0);
        public Vector3Int min => new Vector3Int(xMin, yMin, zMin);
        public Vector3Int max => new Vector3Int(xMax, yMax, zMax);

        public static bool operator ==(BoundsInt lhs, BoundsInt rhs) => lhs.Equals(rhs);
        public static bool operator !=(BoundsInt lhs, BoundsInt rhs) => !lhs.Equals(rhs);

        public bool Contains(Vector3Int position) =>
            Within(position.x, xMin, xMax) && Within(position.y, yMin, yMax) && Within(position.z, zMin, zMax);

        public bool Equals(BoundsInt other) => position == other.position && size == other.size;
        public override bool Equals(object? obj) => obj is BoundsInt other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(position, size);
        public override string ToString() => $"Position: {position}, Size: {size}";

        private static bool Within(int value, int start, int end) => start <= value && value < end;
    }
}
