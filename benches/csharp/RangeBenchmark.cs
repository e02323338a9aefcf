#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>A movement range delivered to a list, beside a flood in C#, on a small and a large map.</summary>
    internal static class RangeBenchmark
    {
        public static void Run()
        {
            Harness.Header("4-way range", "Cells", "C# flood, µs", "Budget of steps, µs", "Speed-up", "Budget of cost, µs", "Speed-up");
            foreach (int side in new[] { 64, 2048 })
            {
                var map = new ScatteredMap(side);
                using NavGrid grid = map.ToGrid();
                using var navigator = new Navigator(grid);
                foreach (int steps in new[] { 8, 30 })
                {
                    Compare($"{steps} steps on {side}×{side}", map, navigator, steps);
                }
            }
        }

        private static void Compare(string name, ScatteredMap map, Navigator navigator, int steps)
        {
            using var range = new MovementRange();
            var cells = new List<Vector3Int>();
            var flood = new DictionaryFlood();
            flood.Run(map, Vector3Int.zero, steps);

            void Find(bool inSteps)
            {
                navigator.FindRange(Vector3Int.zero, inSteps ? steps : 10 * steps, range, new RangeOptions { BudgetInSteps = inSteps });
                range.GetCells(cells);
            }

            foreach (bool inSteps in new[] { true, false })
            {
                Find(inSteps);
                Harness.Require(
                    cells.ToHashSet().SetEquals(flood.Cells) && cells.All(cell => range.CostTo(cell) == 10 * flood.Reached[cell].Steps),
                    "the flood's cells and costs");
            }

            double[] times = Harness.Microseconds(() => flood.Run(map, Vector3Int.zero, steps), () => Find(true), () => Find(false));
            Harness.Row(name, $"{cells.Count:N0}", $"{times[0]:N1}", $"{times[1]:N1}", $"{times[0] / times[1]:N1}×", $"{times[2]:N1}", $"{times[0] / times[2]:N1}×");
        }
    }
}
