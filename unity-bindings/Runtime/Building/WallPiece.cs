#nullable enable
using UnityEngine;

#pragma warning disable CS0649 // The library writes the fields.

namespace Gridwright
{
    /// <summary>One edge's worth of a run of wall. It starts at <see cref="Corner"/> and runs along <see cref="Yaw"/>.</summary>
    public readonly struct WallPiece
    {
        private readonly Vector3Int corner;
        private readonly int yaw;
        private readonly CellEdge edge;
        private readonly uint existing;
        private readonly uint obstacle;
        private readonly int id;

        /// <summary>The grid corner where it starts.</summary>
        public Vector3Int Corner => corner;

        /// <summary>The direction in which it runs, in degrees as <see cref="Rotations"/> gives them.</summary>
        public int Yaw => yaw;

        /// <summary>The edge that it stands on, with the cell on its left first.</summary>
        public CellEdge Edge => edge;

        /// <summary>What stood on the edge before the call.</summary>
        public WallKind Existing => (WallKind)existing;

        /// <summary>What is in its way.</summary>
        public WallObstacle Obstacle => (WallObstacle)obstacle;

        /// <summary>The id of the object for <see cref="WallObstacle.PlacedObject"/>, and otherwise 0.</summary>
        public int ObjectId => id;
    }
}
