#nullable enable
using System;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>A full flow field beside a breadth-first flood over arrays in C#, and steering by it.</summary>
    internal static class FieldBenchmark
    {
        private const int Units = 10_000;

        public static void Run()
        {
            Harness.Header("4-way field", "C# flood, µs", "Gridwright, µs", "Speed-up", "Steering 10,000 units, µs");
            foreach (int side in new[] { 64, 512 })
            {
                var map = new ScatteredMap(side);
                using NavGrid grid = map.ToGrid();
                using var navigator = new Navigator(grid);
                using var field = new FlowField();
                var flood = new ArrayFlood(map, side);
                flood.Run();
                navigator.BuildFlowField(Vector3Int.zero, field);
                Vector3Int[] cells = Enumerable.Range(0, flood.Costs.Length).Select(flood.CellAt).ToArray();
                Harness.Require(cells.Select(field.CostFrom).SequenceEqual(flood.Costs.Select(cost => (long)Math.Max(cost, -1))), "the flood's costs");

                var (layout, random) = (new CellLayout(GridPlane.XZ), new System.Random(1));
                Vector3Int[] away = cells.Where(cell => field.CostFrom(cell) > 0).ToArray();
                Vector3[] positions = Enumerable.Range(0, Units).Select(_ => layout.CellToWorld(away[random.Next(away.Length)])).ToArray();
                var directions = new Vector3[Units];
                double[] times = Harness.Microseconds(
                    flood.Run, () => navigator.BuildFlowField(Vector3Int.zero, field), () => field.Steer(layout, positions, directions));
                Harness.Require(directions.All(direction => direction.x != 0 || direction.z != 0), "a direction for each unit");
                Harness.Row($"{side}×{side}", $"{times[0]:N1}", $"{times[1]:N1}", $"{times[0] / times[1]:N1}×", $"{times[2]:N1}");
            }
        }

        /// <summary>Finds costs alone, from the origin, on a copy of the map with a blocked border.</summary>
        private sealed class ArrayFlood
        {
            private const int Unreached = -1;
            private const int Blocked = -2;
            private readonly int[] blank;
            private readonly int[] queue;
            private readonly int[] offsets;
            private readonly int stride;

            public ArrayFlood(ScatteredMap map, int side)
            {
                stride = side + 2;
                blank = Enumerable.Range(0, stride * stride).Select(index => map.IsOpen(CellAt(index)) ? Unreached : Blocked).ToArray();
                (Costs, queue, offsets) = (new int[blank.Length], new int[blank.Length], new[] { 1, -1, stride, -stride });
            }

            public int[] Costs { get; }

            public Vector3Int CellAt(int index) => new Vector3Int((index % stride) - (stride / 2), 0, (index / stride) - (stride / 2));

            public void Run()
            {
                int[] costs = Costs, cells = queue;
                blank.CopyTo(costs, 0);
                cells[0] = stride / 2 * (stride + 1);
                costs[cells[0]] = 0;
                for (int head = 0, tail = 1; head < tail; head++)
                {
                    int cell = cells[head], cost = costs[cell] + 10;
                    foreach (int offset in offsets)
                    {
                        if (costs[cell + offset] == Unreached)
                        {
                            costs[cell + offset] = cost;
                            cells[tail++] = cell + offset;
                        }
                    }
                }
            }
        }
    }
}
