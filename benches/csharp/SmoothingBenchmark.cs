#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>Smoothing, against string-pulling in C# over a flat array, which knows only blocked cells.</summary>
    internal static class SmoothingBenchmark
    {
        private const int Routes = 64;

        public static void Run()
        {
            Harness.Header("Map", "Mean cells", "Waypoints", "Waypoints in C#", "µs", "× string-pulling in C#");
            foreach (var (side, blocks) in new[] { (32, 12), (512, 3000), (512, 100) })
            {
                Compare(side, blocks);
            }
        }

        private static void Compare(int side, int blocks)
        {
            var random = new System.Random(1);
            var area = new BoundsInt(0, 0, 0, side, 1, side);
            using var grid = new NavGrid(GridPlane.XZ);
            grid.Register(area);
            for (int i = 0; i < blocks; i++)
            {
                grid.SetBlocked(new BoundsInt(random.Next(side), 0, random.Next(side), random.Next(1, 7), 1, random.Next(1, 7)), true);
            }

            bool[] open = Enumerable.Range(0, side * side).Select(i => grid.IsOpen(new Vector3Int(i % side, 0, i / side))).ToArray();
            var puller = new StringPuller(open, side);
            Navigator navigator = grid.SharedNavigator(Diagonals.NoCornerCutting);
            List<Vector3Int> ours = new List<Vector3Int>(), theirs = new List<Vector3Int>();
            var routes = new List<List<Vector3Int>>();
            double ourCount = 0, theirCount = 0;
            while (routes.Count < Routes)
            {
                Vector3Int Pick() => new Vector3Int(random.Next(side), 0, random.Next(side));
                var route = new List<Vector3Int>();
                if (navigator.FindPath(Pick(), Pick(), route).Outcome == PathOutcome.Found)
                {
                    routes.Add(route);
                    navigator.SmoothPath(route, ours);
                    puller.Pull(route, theirs);
                    Harness.Require(ours[0] == route[0] && ours[^1] == route[^1] && ours.Zip(ours.Skip(1), puller.IsClear).All(clear => clear), "clear lines");
                    (ourCount, theirCount) = (ourCount + ours.Count, theirCount + theirs.Count);
                }
            }

            double[] times = Harness.Microseconds(
                () => routes.ForEach(route => navigator.SmoothPath(route, ours)),
                () => routes.ForEach(route => puller.Pull(route, theirs)));
            Harness.Row(
                $"{side}×{side}, {blocks:N0} blocks", $"{routes.Average(route => route.Count):N0}", $"{ourCount / Routes:N1}", $"{theirCount / Routes:N1}",
                $"{times[0] / Routes:N2}", $"{times[1] / times[0]:N1}");
        }

        private sealed class StringPuller
        {
            private readonly bool[] open;
            private readonly int side;

            public StringPuller(bool[] open, int side) => (this.open, this.side) = (open, side);

            /// <summary>Keeps each cell whose next cannot be seen from the last one kept.</summary>
            public void Pull(List<Vector3Int> route, List<Vector3Int> waypoints)
            {
                Vector3Int anchor = route[0];
                waypoints.Clear();
                waypoints.Add(anchor);
                for (int i = 1; i < route.Count; i++)
                {
                    if (i + 1 == route.Count || !IsClear(anchor, route[i + 1]))
                    {
                        waypoints.Add(anchor = route[i]);
                    }
                }
            }

            /// <summary>Whether a one-cell square slides between two cells over open ones only.</summary>
            public bool IsClear(Vector3Int from, Vector3Int to)
            {
                int length = Math.Abs(to.x - from.x), width = Math.Abs(to.z - from.z);
                int along = Math.Sign(to.x - from.x), across = Math.Sign(to.z - from.z) * side;
                if (width > length)
                {
                    (length, width, along, across) = (width, length, across, along);
                }

                int start = (from.z * side) + from.x, reach = length + width;
                for (int u = 0, low = 0; u <= length; u++)
                {
                    low += (u * width) - (low * length) >= reach ? 1 : 0;
                    for (int v = low; v <= width && (v * length) - (u * width) < reach; v++)
                    {
                        if (!open[start + (u * along) + (v * across)])
                        {
                            return false;
                        }
                    }
                }

                return true;
            }
        }
    }
}
