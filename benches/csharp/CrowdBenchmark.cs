#nullable enable
using System;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>A frame of a swarm among scattered blocks: every agent moves in the index, is steered and is separated.</summary>
    internal static class CrowdBenchmark
    {
        private const int Frames = 8, Cap = 8;
        private const float Radius = 1f;

        private static readonly CellLayout Layout = new CellLayout(GridPlane.XY);

        public static void Run()
        {
            Harness.Header("Agents to a cell", "10,000, µs", "Of that, steering", "× arrays in C#", "100,000, µs", "× arrays in C#", "100,000 ÷ 10,000");
            foreach (int density in new[] { 1, 2, 4 })
            {
                using Arena few = new Arena(10_000, density), many = new Arena(100_000, density);
                double[] times = Harness.Microseconds(few.Ours, few.Theirs, many.Ours, many.Theirs, few.OurSteering);
                Harness.Row(
                    $"{density}", $"{times[0]:N0}", $"{times[4]:N0}", $"{times[1] / times[0]:N1}",
                    $"{times[2]:N0}", $"{times[3] / times[2]:N1}", $"{times[2] / times[0]:N1}");
            }
        }

        private sealed class Arena : IDisposable
        {
            private readonly NavGrid grid = new NavGrid(GridPlane.XY);
            private readonly FlowField field = new FlowField();
            private readonly SpatialIndex index = new SpatialIndex(GridPlane.XY);
            private readonly ArrayCrowd arrays;
            private readonly int[] ids;
            private readonly Vector3[][] frames;
            private readonly Vector3[] directions, pushes;
            private int turn;

            public Arena(int count, int density)
            {
                var random = new System.Random(1);
                int side = (int)Math.Round(Math.Sqrt(count / density));
                grid.Register(new BoundsInt(0, 0, 0, side, side, 1));
                for (int i = 0; i < side * side / 100; i++)
                {
                    grid.SetBlocked(new BoundsInt(random.Next(side), random.Next(side), 0, random.Next(1, 5), random.Next(1, 5), 1), true);
                }

                Navigator navigator = grid.SharedNavigator(Diagonals.NoCornerCutting);
                navigator.TryFindNearestOpen(new Vector3Int(side / 2, side / 2, 0), out Vector3Int goal);
                navigator.BuildFlowField(new[] { goal }, field);
                arrays = new ArrayCrowd(ReadHeadings(side, goal), side, count, Radius, Cap);

                // Agents are scattered in no order, and each drifts its own way from frame to frame.
                float Within(double span) => (float)(random.NextDouble() * span);
                Vector3[] positions = Enumerable.Range(0, int.MaxValue).Select(_ => new Vector3(Within(side), Within(side)))
                    .Where(position => grid.IsOpen(Layout.WorldToCell(position))).Take(count).ToArray();
                Vector3[] steps = positions.Select(_ => new Vector3(Within(0.2) - 0.1f, Within(0.2) - 0.1f)).ToArray();
                frames = Enumerable.Range(0, Frames).Select(frame => positions.Zip(steps, (start, step) =>
                {
                    var moved = new Vector3(start.x + (frame * step.x), start.y + (frame * step.y));
                    return grid.IsOpen(Layout.WorldToCell(moved)) ? moved : start;
                }).ToArray()).ToArray();
                (ids, directions, pushes) = (Enumerable.Range(0, count).ToArray(), new Vector3[count], new Vector3[count]);
                RequireSameAnswers();
            }

            public void Ours()
            {
                Vector3[] positions = NextFrame();
                index.Set(ids, positions);
                field.Steer(Layout, positions, directions);
                index.Separate(ids, Radius, pushes, Cap);
            }

            public void OurSteering() => field.Steer(Layout, NextFrame(), directions);

            public void Theirs()
            {
                Vector3[] positions = NextFrame();
                arrays.Steer(positions, directions);
                arrays.Separate(positions, pushes);
            }

            public void Dispose()
            {
                index.Dispose();
                field.Dispose();
                grid.Dispose();
            }

            private static bool Agree(Vector3 one, Vector3 other, float tolerance) => Math.Abs(one.x - other.x) + Math.Abs(one.y - other.y) < tolerance;

            private Vector3[] NextFrame() => frames[Math.Abs((turn++ % (2 * (Frames - 1))) - (Frames - 1))];

            private void RequireSameAnswers()
            {
                Ours();
                Vector3[] ours = directions.Concat(pushes).ToArray();
                turn--;
                Theirs();

                // The arrays ignore ties for the last place, which a few agents in 100,000 have.
                int differences = directions.Concat(pushes).Zip(ours, (one, other) => Agree(one, other, 1e-4f)).Count(agree => !agree);
                Harness.Require(differences <= ids.Length / 10_000, $"the same directions and pushes, but {differences} differ");
                long before = GC.GetAllocatedBytesForCurrentThread();
                Ours();
                Harness.Require(GC.GetAllocatedBytesForCurrentThread() == before, "no garbage");
            }

            /// <summary>Works out, from one place in each cell, whether the field aims at the goal, at a neighbour or along a line.</summary>
            private ArrayCrowd.Heading[] ReadHeadings(int side, Vector3Int goal)
            {
                Vector3[] probes = Enumerable.Range(0, side * side).Select(i => new Vector3((i % side) + 0.1372f, (i / side) + 0.7919f)).ToArray();
                var ways = new Vector3[probes.Length];
                field.Steer(Layout, probes, ways);
                return probes.Zip(ways, (probe, way) =>
                {
                    int x = (int)probe.x, y = (int)probe.y;
                    foreach (var (aimX, aimY) in new[] { (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1), (goal.x, goal.y) })
                    {
                        float dx = aimX + 0.5f - probe.x, dy = aimY + 0.5f - probe.y, length = MathF.Sqrt((dx * dx) + (dy * dy));
                        if (Agree(way, new Vector3(dx / length, dy / length), 1e-6f))
                        {
                            return new ArrayCrowd.Heading { X = aimX + 0.5f, Y = aimY + 0.5f, IsPoint = true };
                        }
                    }

                    return new ArrayCrowd.Heading { X = way.x, Y = way.y };
                }).ToArray();
            }
        }
    }
}
