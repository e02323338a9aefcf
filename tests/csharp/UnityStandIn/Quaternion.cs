#nullable enable
using System;

namespace UnityEngine
{
    public struct Quaternion : IEquatable<Quaternion>
    {
        public float x;
        public float y;
        public float z;
        public float w;

        public Quaternion(float x, float y, float z, float w)
        {
            this.x = x;
            this.y = y;
            this.z = z;
            this.w = w;
        }

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        // As in Unity, == forgives rounding and Equals does not.
        public static bool operator ==(Quaternion lhs, Quaternion rhs) => Dot(lhs, rhs) > 0.999999f;
        public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);

        public static float Dot(Quaternion a, Quaternion b) => (a.x * b.x) + (a.y * b.y) + (a.z * b.z) + (a.w * b.w);

        // System.Numerics turns in Unity's order: about z, then x, then y.
        public static Quaternion Euler(float x, float y, float z)
        {
            const float Radians = MathF.PI / 180;
            var turn = System.Numerics.Quaternion.CreateFromYawPitchRoll(y * Radians, x * Radians, z * Radians);
            return new Quaternion(turn.X, turn.Y, turn.Z, turn.W);
        }

        public bool Equals(Quaternion other) => (x, y, z, w).Equals((other.x, other.y, other.z, other.w));
        public override bool Equals(object? obj) => obj is Quaternion other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(x, y, z, w);
        public override string ToString() => FormattableString.Invariant($"({x:F5}, {y:F5}, {z:F5}, {w:F5})");
    }
}
