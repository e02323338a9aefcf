#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>One drag from the origin over its own square of ground, as a predicate and as a grid.</summary>
    internal sealed class Drag : IDisposable
    {
        private const int Margin = 10;

        private readonly bool[] open;
        private readonly int xMin;
        private readonly int zMin;
        private readonly int width;
        private readonly int depth;

        /// <summary>The goal lies <paramref name="steps"/> away, counting as if there were no holes.</summary>
        public Drag(int steps, double holeShare, bool holeOnTheL, System.Random random)
        {
            int alongX = random.Next(steps + 1);
            Goal = new Vector3Int(alongX * RandomSign(random), 0, (steps - alongX) * RandomSign(random));
            (xMin, zMin) = (Math.Min(Goal.x, 0) - Margin, Math.Min(Goal.z, 0) - Margin);
            (width, depth) = (Math.Abs(Goal.x) + (2 * Margin) + 1, Math.Abs(Goal.z) + (2 * Margin) + 1);
            var area = new BoundsInt(xMin, 0, zMin, width, 1, depth);
            open = Enumerable.Range(0, width * depth).Select(_ => random.NextDouble() >= holeShare).ToArray();
            if (holeOnTheL)
            {
                open[IndexOf(GreedyScript.FindRoute(Start, Goal, new PlacementGridData(_ => true))[random.Next(1, steps)])] = false;
            }

            open[IndexOf(Start)] = open[IndexOf(Goal)] = true;
            Ground = new PlacementGridData(IsOpen);
            Grid.Load(area, Array.ConvertAll(open, isOpen => isOpen ? CellState.Open : CellState.Blocked));
        }

        public static Vector3Int Start => Vector3Int.zero;
        public Vector3Int Goal { get; }
        public PlacementGridData Ground { get; }
        public NavGrid Grid { get; } = new NavGrid(GridPlane.XZ);

        public bool IsWalkable(List<Vector3Int> route) =>
            route.Count > 0 && route[0] == Start && route[^1] == Goal && route.TrueForAll(IsOpen) &&
            route.Zip(route.Skip(1), (from, to) => to - from).All(GridSelectionHelper.Directions.Contains);

        public void Dispose() => Grid.Dispose();

        private static int RandomSign(System.Random random) => (2 * random.Next(2)) - 1;

        private bool IsOpen(Vector3Int cell) =>
            (uint)(cell.x - xMin) < width && (uint)(cell.z - zMin) < depth && open[IndexOf(cell)];

        private int IndexOf(Vector3Int cell) => ((cell.z - zMin) * width) + cell.x - xMin;
    }
}
