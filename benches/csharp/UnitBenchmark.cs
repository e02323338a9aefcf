#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>A tactics turn's queries for each kind of unit, among allies and zones of control.</summary>
    internal static class UnitBenchmark
    {
        private const int Budget = 80;

        private static readonly int[] TerrainCosts = { 1, 3 };

        public static void Run()
        {
            Harness.Header("On open 64×64", "Range of 8, µs", "Among 10 allies and 20 controlled cells, µs", "A route of 40, µs", "That, trimmed, µs");
            using var grid = new NavGrid(GridPlane.XZ);
            grid.Register(new BoundsInt(-32, 0, -32, 64, 1, 64));
            grid.SetTerrain(new BoundsInt(5, 0, -10, 4, 1, 20), 1);
            Measure("One cell", grid, default);
            Measure("3×3", grid, new MovementRules { Size = new Vector2Int(3, 3) });
            Measure("With terrain costs", grid, new MovementRules { TerrainCosts = TerrainCosts });
        }

        private static void Measure(string name, NavGrid grid, MovementRules rules)
        {
            using var navigator = new Navigator(grid, rules);
            using var range = new MovementRange();
            var cells = new List<Vector3Int>();
            var among = new RangeOptions
            {
                Allies = Enumerable.Range(-5, 10).Select(z => new Vector3Int(-3, 0, z)).ToList(),
                Controlled = Enumerable.Range(-10, 20).Select(x => new Vector3Int(x, 0, 6)).ToList(),
            };

            int Flood(RangeOptions options)
            {
                navigator.FindRange(Vector3Int.zero, Budget, range, options);
                range.GetCells(cells);
                return cells.Count;
            }

            long Route(bool isTrimmed)
            {
                long cost = navigator.FindPath(Vector3Int.zero, new Vector3Int(20, 0, 20), cells).Cost;
                return isTrimmed ? navigator.TrimPath(cells, Budget) : cost;
            }

            Harness.Require(Flood(among) < Flood(default), "fewer stops among other units");
            Harness.Require(Route(false) == 400 && Route(true) == Budget, "a route of 400, trimmed to the budget");
            double[] times = Harness.Microseconds(() => Flood(default), () => Flood(among), () => Route(false), () => Route(true));
            Harness.Row(times.Select(time => $"{time:N1}").Prepend(name).ToArray());
        }
    }
}
