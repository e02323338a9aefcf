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
        public static long? CheckPath(Map map, Diagonals diagonals, List<Vector3Int> route, string label)
        {
            long? cheapest = map.Open.Contains(map.Goal) && Flood(map, diagonals).TryGetValue(map.Goal, out long cost) ? cost : null;
            if (cheapest == null)
            {
                Assert.That(route, Is.Empty, label);
                return null;
            }

            Assert.That(route, Is.Not.Empty, label);
            Assert.That((route[0], route[^1]), Is.EqualTo((map.Start, map.Goal)), label);
            Assert.That(Walk(map, diagonals, route), Is.EqualTo(cheapest), label);
            return cheapest;
        }

        /// <summary>The cheapest cost to each cell that the start reaches. With <paramref name="countSteps"/>, each step costs 1.</summary>
        public static Dictionary<Vector3Int, long> Flood(Map map, Diagonals diagonals, bool countSteps = false)
        {
            var settled = new Dictionary<Vector3Int, long>();
            var queue = new SortedSet<(long Cost, int X, int Z)> { (0, map.Start.x, map.Start.z) };
            while (queue.Count > 0)
            {
                var (cost, x, z) = queue.Min;
                queue.Remove(queue.Min);
                Vector3Int cell = Cells.At(x, z);
                if (!settled.TryAdd(cell, cost))
                {
                    continue;
                }

                foreach (Vector3Int next in Cells.Within(Cells.Area(x - 1, z - 1, 3, 3)))
                {
                    if (!settled.ContainsKey(next) && StepCost(map, diagonals, cell, next) is int step)
                    {
                        queue.Add((cost + (countSteps ? 1 : step), next.x, next.z));
                    }
                }
            }

            return settled;
        }

        /// <summary>The cost of a route from the start, or null if a step is illegal.</summary>
        public static long? Walk(Map map, Diagonals diagonals, List<Vector3Int> route) =>
            route.Zip(route.Skip(1), (from, to) => StepCost(map, diagonals, from, to)).Aggregate((long?)0, (sum, step) => sum + step);

        private static int? StepCost(Map map, Diagonals diagonals, Vector3Int from, Vector3Int to)
        {
            int dx = Math.Abs(to.x - from.x);
            int dz = Math.Abs(to.z - from.z);
            bool IsInZone(Vector3Int cell) => map.Open.Contains(cell) && map.ZoneOf(cell) == map.ZoneOf(from);
            if (!IsInZone(to) || map.Occupied.Contains(to) || Math.Max(dx, dz) != 1)
            {
                return null;
            }

            if (dx + dz == 1)
            {
                return 10 * map.CostOf(to);
            }

            int openCorners = new[] { Cells.At(from.x, to.z), Cells.At(to.x, from.z) }.Count(IsInZone);
            bool legal = diagonals switch
            {
                Diagonals.NoCornerCutting => openCorners == 2,
                Diagonals.PastOneCorner => openCorners >= 1,
                _ => diagonals == Diagonals.Always,
            };
            return legal ? 14 * map.CostOf(to) : (int?)null;
        }
    }
}
