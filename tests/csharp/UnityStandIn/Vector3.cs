#nullable enable
using System;

namespace UnityEngine
{
    public struct Vector3 : IEquatable<Vector3>
    {
        public float x;
        public float y;
        public float z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public Vector3(float x, float y)
            : this(x, y, 0)
        {
        }

        public static Vector3 zero => default;

        // Unity's own comparison allows a gap of 0.00001.
        public static bool operator ==(Vector3 lhs, Vector3 rhs) => Distance(lhs, rhs) < 1e-5f;
        public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);

        public static float Distance(Vector3 a, Vector3 b) => MathF.Sqrt(MathF.Pow(a.x - b.x, 2) + MathF.Pow(a.y - b.y, 2) + MathF.Pow(a.z - b.z, 2));

        public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta)
        {
            float share = maxDistanceDelta / Distance(current, target);
            float Along(float from, float to) => from + ((to - from) * share);
            return share < 1 ? new Vector3(Along(current.x, target.x), Along(current.y, target.y), Along(current.z, target.z)) : target;
        }

        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object? obj) => obj is Vector3 other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(x, y, z);
    }
}
