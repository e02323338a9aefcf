#nullable enable
using System;

namespace UnityEngine
{
    public struct Vector3Int : IEquatable<Vector3Int>
    {
        public Vector3Int(int x, int y, int z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public static Vector3Int zero => default;
        public static Vector3Int one => new Vector3Int(1, 1, 1);
        public static Vector3Int right => new Vector3Int(1, 0, 0);
        public static Vector3Int left => new Vector3Int(-1, 0, 0);
        public static Vector3Int up => new Vector3Int(0, 1, 0);
        public static Vector3Int down => new Vector3Int(0, -1, 0);
        public static Vector3Int forward => new Vector3Int(0, 0, 1);
        public static Vector3Int back => new Vector3Int(0, 0, -1);

        public int x { get; set; }
        public int y { get; set; }
        public int z { get; set; }

        public static Vector3Int operator +(Vector3Int a, Vector3Int b) => new Vector3Int(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3Int operator -(Vector3Int a, Vector3Int b) => new Vector3Int(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3Int operator *(Vector3Int a, int b) => new Vector3Int(a.x * b, a.y * b, a.z * b);
        public static bool operator ==(Vector3Int lhs, Vector3Int rhs) => lhs.Equals(rhs);
        public static bool operator !=(Vector3Int lhs, Vector3Int rhs) => !lhs.Equals(rhs);

        public bool Equals(Vector3Int other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object? obj) => obj is Vector3Int other && Equals(other);

        // Cheap and well spread, so that the benchmark's baseline loses nothing in its hash tables.
        public override int GetHashCode() => unchecked((((y * 8191) + z) * 8191) + x);

        public override string ToString() => FormattableString.Invariant($"({x}, {y}, {z})");
    }
}
