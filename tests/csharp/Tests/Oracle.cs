#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    /// <summary>A plain Dijkstra with its own step rule, which shares nothing with the library.</summary>
    internal static class Oracle
    {
        /// <summary>Requires a cheapest legal route, or an empty one where there is none. The start need not be open.</summary>
        public static long? CheckRoute(Map map, Diagonals diagonals, List<Vector3Int> route, string label)
        {
            long? cheapest = CheapestCost(map, diagonals);
            if (cheapest == null)
            {
                Assert.That(route, Is.Empty, label);
                return null;
            }

            Assert.That(route, Is.Not.Empty, label);
            Assert.That((route[0], route[^1]), Is.EqualTo((map.Start, map.Goal)), label);
            List<int?> steps = route.Zip(route.Skip(1), (from, to) => StepCost(map, diagonals, from, to)).ToList();
            Assert.That(steps.Contains(null), Is.False, $"{label}: illegal step");
            Assert.That(steps.Sum(), Is.EqualTo(cheapest), label);
            return cheapest;
        }

        private static long? CheapestCost(Map map, Diagonals diagonals)
        {
            var settled = new HashSet<Vector3Int>();
            var queue = new SortedSet<(long Cost, int X, int Z)> { (0, map.Start.x, map.Start.z) };
            while (queue.Count > 0 && map.Open.Contains(map.Goal))
            {
                var (cost, x, z) = queue.Min;
                queue.Remove(queue.Min);
                Vector3Int cell = Cells.At(x, z);
                if (cell == map.Goal)
                {
                    return cost;
                }

                if (!settled.Add(cell))
                {
                    continue;
                }

                foreach (Vector3Int next in Cells.Within(Cells.Area(x - 1, z - 1, 3, 3)))
                {
                    if (StepCost(map, diagonals, cell, next) is int step)
                    {
                        queue.Add((cost + step, next.x, next.z));
                    }
                }
            }

            return null;
        }

        private static int? StepCost(Map map, Diagonals diagonals, Vector3Int from, Vector3Int to)
        {
            int dx = Math.Abs(to.x - from.x);
            int dz = Math.Abs(to.z - from.z);
            if (!map.Open.Contains(to) || Math.Max(dx, dz) != 1)
            {
                return null;
            }

            if (dx + dz == 1)
            {
                return 10;
            }

            int openCorners = new[] { Cells.At(from.x, to.z), Cells.At(to.x, from.z) }.Count(map.Open.Contains);
            bool legal = diagonals switch
            {
                Diagonals.NoCornerCutting => openCorners == 2,
                Diagonals.PastOneCorner => openCorners >= 1,
                _ => diagonals == Diagonals.Always,
            };
            return legal ? 14 : (int?)null;
        }
    }
}
