#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>Routes delivered to a list, from the middle of a small and a large map to goals at every distance.</summary>
    internal static class RouteBenchmark
    {
        private const int Goals = 32;

        public static void Run()
        {
            Harness.Header("Routes, a fifth of cells blocked", "Mean cells", "`Vector3Int`, µs", "`Vector2Int`, µs");
            foreach (int side in new[] { 32, 512 })
            {
                var map = new ScatteredMap(side);
                var flood = new DictionaryFlood();
                flood.Run(map, Vector3Int.zero, int.MaxValue);
                Vector3Int[] goals = Enumerable.Range(1, Goals).Select(i => flood.Cells[(flood.Cells.Count - 1) * i / Goals]).ToArray();
                using NavGrid grid = map.ToGrid();
                Measure($"4-way, {side}×{side}", grid.SharedNavigator(Diagonals.None), goals, flood, leastPerStep: 10);

                // A diagonal that cuts no corner stands for two straight steps.
                Measure($"8-way, {side}×{side}", grid.SharedNavigator(Diagonals.NoCornerCutting), goals, flood, leastPerStep: 7);
            }
        }

        private static void Measure(string name, Navigator navigator, Vector3Int[] goals, DictionaryFlood flood, int leastPerStep)
        {
            var cells = new List<Vector3Int>();
            var points = new List<Vector2Int>();
            double length = goals.Average(goal =>
            {
                long cost = navigator.FindPath(Vector3Int.zero, goal, cells).Cost;
                int steps = flood.Reached[goal].Steps;
                Harness.Require(cost >= leastPerStep * steps && cost <= 10 * steps && cells[^1] == goal, "a cost within the flood's bounds");
                return cells.Count;
            });

            double[] times = Harness.Microseconds(
                () => Array.ForEach(goals, goal => navigator.FindPath(Vector3Int.zero, goal, cells)),
                () => Array.ForEach(goals, goal => navigator.FindPath(Vector2Int.zero, GridPlane.XZ.ToVector2Int(goal), points)));
            Harness.Row(name, $"{length:N0}", $"{times[0] / Goals:N1}", $"{times[1] / Goals:N1}");
        }
    }
}
