#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Lays walls along a drag on the XZ plane, as games do with GridSelectionHelper.</summary>
    public sealed class WallPlanner : IDisposable
    {
        /// <summary>Creates a plot with a pond in it.</summary>
        public WallPlanner()
        {
            Plot.Register(new BoundsInt(-10, 0, -10, 21, 1, 21));
            Plot.SetBlocked(new BoundsInt(3, 0, -2, 4, 1, 5), true);
        }

        /// <summary>The points that a wall may pass through.</summary>
        public NavGrid Plot { get; } = new NavGrid(GridPlane.XZ);

        /// <summary>The points of the wall being dragged.</summary>
        public List<Vector3Int> Points { get; } = new List<Vector3Int>();

        /// <summary>The yaw of the piece that leaves each point but the last.</summary>
        public List<int> Yaws { get; } = new List<int>();

        /// <summary>The pieces that stand.</summary>
        public HashSet<(Vector3Int Point, int Yaw)> Built { get; } = new HashSet<(Vector3Int, int)>();

        /// <summary>Plans a wall: an L on open ground, and a shortest way round otherwise.</summary>
        public void Drag(Vector3Int from, Vector3Int to)
        {
            Plot.SharedNavigator(Diagonals.None).FindPath(from, to, Points);
            Rotations.GetYaws(Points, Yaws);
        }

        /// <summary>Builds the planned wall, or removes the pieces that the same drag built.</summary>
        public void Release(bool build)
        {
            for (int i = 0; i < Yaws.Count; i++)
            {
                _ = build ? Built.Add((Points[i], Yaws[i])) : Built.Remove((Points[i], Yaws[i]));
            }

            Points.Clear();
            Yaws.Clear();
        }

        /// <inheritdoc/>
        public void Dispose() => Plot.Dispose();
    }
}
