#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>What the C# layer's calls cost, beside the cheapest call into the library.</summary>
    internal static class WrapperBenchmark
    {
        public static void Run()
        {
            using var grid = new NavGrid(GridPlane.XZ);
            grid.Register(new BoundsInt(0, 0, 0, 256, 1, 256));
            using var navigator = new Navigator(grid);
            var cells = new List<Vector3Int>();
            var yaws = new List<int>();
            var rotations = new List<Quaternion>();
            List<Vector3Int> points = Enumerable.Range(0, 41).Select(x => new Vector3Int(x, 0, 0)).ToList();

            bool FindsRoute(int x, int z) =>
                navigator.FindPath(Vector3Int.zero, new Vector3Int(x, 0, z), cells).Found && cells.Count == x + z + 1;

            var calls = new (string Name, Func<bool> IsRight)[]
            {
                ("`Distances.Manhattan`: no handle, no list", () => Distances.Manhattan(Vector3Int.zero, Vector3Int.right) == 1),
                ("`NavGrid.IsOpen`", () => grid.IsOpen(Vector3Int.one)),
                ("`Navigator.GetNeighbours`", () => { navigator.GetNeighbours(Vector3Int.one, cells); return cells.Count == 4; }),
                ("`Navigator.FindPath`, 1 step", () => FindsRoute(1, 0)),
                ("`Navigator.FindPath`, 40 steps", () => FindsRoute(20, 20)),
                ("`Navigator.FindPath`, 400 steps", () => FindsRoute(200, 200)),
                ("`Rotations.GetYaws`, 40 steps", () => { Rotations.GetYaws(points, yaws); return yaws[39] == 0; }),
                ("`Rotations.GetQuaternions`, 40 steps", () => { Rotations.GetQuaternions(points, rotations); return rotations[39].w == 1; }),
            };

            double[] times = Harness.Microseconds(calls.Select(call => (Action)(() => Harness.Require(call.IsRight(), call.Name))).ToArray());
            Harness.Header("Call", "ns", "× the first");
            for (int i = 0; i < calls.Length; i++)
            {
                Harness.Row(calls[i].Name, $"{times[i] * 1000:N0}", $"{times[i] / times[0]:N1}");
            }
        }
    }
}
