#nullable enable

#pragma warning disable CS0649 // The library writes the fields.

namespace Gridwright
{
    /// <summary>How a road cell or a wall corner connects: which prefab it needs, and how to turn it.</summary>
    public readonly struct PieceShape
    {
        private readonly uint connections;
        private readonly uint kind;
        private readonly int yaw;

        /// <summary>Where it connects.</summary>
        public Connections Connections => (Connections)connections;

        /// <summary>The pattern of those connections.</summary>
        public ShapeKind Kind => (ShapeKind)kind;

        /// <summary>What turns the pattern onto the connections, in degrees as <see cref="Rotations"/> gives them.</summary>
        public int Yaw => yaw;
    }
}
