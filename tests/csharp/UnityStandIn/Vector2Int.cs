#nullable enable
using System;

namespace UnityEngine
{
    public struct Vector2Int : IEquatable<Vector2Int>
    {
        public Vector2Int(int x, int y)
        {
            this.x = x;
            this.y = y;
        }

        public static Vector2Int zero => default;

        public int x { get; set; }
        public int y { get; set; }

        public static implicit operator Vector2(Vector2Int v) => new Vector2(v.x, v.y);
        public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new Vector2Int(a.x + b.x, a.y + b.y);
        public static bool operator ==(Vector2Int lhs, Vector2Int rhs) => lhs.Equals(rhs);
        public static bool operator !=(Vector2Int lhs, Vector2Int rhs) => !lhs.Equals(rhs);

        public static Vector2Int RoundToInt(Vector2 v) => new Vector2Int((int)Math.Round(v.x), (int)Math.Round(v.y));

        public bool Equals(Vector2Int other) => x == other.x && y == other.y;
        public override bool Equals(object? obj) => obj is Vector2Int other && Equals(other);
        public override int GetHashCode() => unchecked((y * 8191) + x);
        public override string ToString() => FormattableString.Invariant($"({x}, {y})");
    }
}
