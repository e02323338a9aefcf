#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    /// <summary>Compares each query with the oracle, on random maps under random edits of costs, zones and occupied cells.</summary>
    [TestFixture(Diagonals.None)]
    [TestFixture(Diagonals.NoCornerCutting)]
    [TestFixture(Diagonals.PastOneCorner)]
    [TestFixture(Diagonals.Always)]
    public class BruteForceTests
    {
        private readonly List<Vector3Int> path = new List<Vector3Int>();
        private readonly Diagonals diagonals;

        public BruteForceTests(Diagonals diagonals) => this.diagonals = diagonals;

        [Test]
        public void RoutesAreCheapestAndPassTheirCheck() => ForEachScene((map, navigator, random, label) =>
        {
            var options = new PathOptions { Occupied = map.Occupied };
            PathResult result = navigator.FindPath(map.Start, map.Goal, path, options);
            long? cheapest = Oracle.CheckPath(map, diagonals, path, label);
            Assert.That((result.Found, result.Cost), Is.EqualTo((cheapest.HasValue, cheapest ?? 0)), label);

            options.CornersOnly = true;
            navigator.FindPath(map.Start, map.Goal, path, options);
            PathCheck check = navigator.CheckPath(path, options);
            Assert.That((check.IsWalkable, check.Cost), Is.EqualTo((true, result.Cost)), label);

            options.MaxCost = random.Next(600);
            Assert.That(navigator.FindPath(map.Start, map.Goal, path, options).Found, Is.EqualTo(cheapest <= options.MaxCost), label);
        });

        [Test]
        public void TheNearestGoalIsTheCheapest() => ForEachScene((map, navigator, random, label) =>
        {
            List<Vector3Int> goals = Pick(map, random, 4);
            var costs = Oracle.Flood(map, diagonals);
            long? cheapest = goals.Where(costs.ContainsKey).Min(goal => (long?)costs[goal]);
            PathResult result = navigator.FindNearest(map.Start, goals, path, out int index, new PathOptions { Occupied = map.Occupied });
            Assert.That((result.Found, result.Cost, Oracle.Walk(map, diagonals, path)), Is.EqualTo((cheapest.HasValue, cheapest ?? 0, (long?)(cheapest ?? 0))), label);
            Assert.That(index, Is.EqualTo(result.Found ? goals.IndexOf(path[^1]) : -1), label);
        });

        [Test]
        public void APartialRouteEndsAtTheNearestAndThenCheapestCell() => ForEachScene((map, navigator, _, label) =>
        {
            var best = Oracle.Flood(map, diagonals).Min(entry => (Gap(entry.Key, map.Goal), entry.Value));
            PathResult result = navigator.FindPath(map.Start, map.Goal, path, new PathOptions { AllowPartial = true, Occupied = map.Occupied });
            Assert.That((Gap(path[^1], map.Goal), result.Cost), Is.EqualTo(best), label);
            Assert.That(result.Outcome, Is.EqualTo(path[^1] == map.Goal ? PathOutcome.Found : PathOutcome.Partial), label);
        });

        [Test]
        public void AreasAndTheNearestOpenCellAreExact() => ForEachScene((map, navigator, random, label) =>
        {
            map.Occupied.Clear();
            var reached = Oracle.Flood(map, diagonals);
            List<Vector3Int> cells = map.Open.ToList();
            int[] areas = new int[cells.Count];
            navigator.ReadAreas(cells, areas);
            Assert.That(areas.Select(area => area == navigator.AreaAt(map.Start)), Is.EqualTo(cells.Select(reached.ContainsKey)), label);
            Assert.That(navigator.IsReachable(map.Start, map.Goal), Is.EqualTo(reached.ContainsKey(map.Goal)), label);

            Vector3Int anywhere = Cells.At(random.Next(-50, 50), random.Next(-50, 50));
            Assert.That(navigator.TryFindNearestOpen(anywhere, out Vector3Int nearest), label);
            Assert.That(nearest, Is.EqualTo(cells.OrderBy(cell => (Gap(cell, anywhere), cell.z, cell.x)).First()), label);
        });

        [Test]
        public void ARangeHoldsEveryCellWithinItsBudget([Values(false, true)] bool inSteps) => ForEachScene((map, navigator, random, label) =>
        {
            using var range = new MovementRange();
            int budget = random.Next(inSteps ? 9 : 300);
            var expected = Oracle.Flood(map, diagonals, inSteps).Where(entry => entry.Value <= budget).ToDictionary(entry => entry.Key, entry => entry.Value);
            navigator.FindRange(map.Start, budget, range, new RangeOptions { BudgetInSteps = inSteps, Occupied = map.Occupied });
            var cells = new List<Vector3Int>();
            range.GetCells(cells);
            Assert.That((range.Count, cells.Count), Is.EqualTo((expected.Count, expected.Count)), label);
            Assert.That(cells[0] == map.Start && cells.ToHashSet().SetEquals(expected.Keys), label);
            Assert.That(map.Open.Select(range.Contains), Is.EqualTo(map.Open.Select(expected.ContainsKey)), label);
            foreach (Vector3Int cell in cells)
            {
                long cost = range.PathTo(cell, path).Cost;
                Assert.That((path[0], path[^1], inSteps ? path.Count - 1 : cost), Is.EqualTo((map.Start, cell, expected[cell])), label);
                Assert.That((range.CostTo(cell), Oracle.Walk(map, diagonals, path)), Is.EqualTo((cost, (long?)cost)), label);
            }
        });

        private static List<Vector3Int> Pick(Map map, System.Random random, int count) => map.Open.OrderBy(_ => random.Next()).Take(count).ToList();

        private long Gap(Vector3Int from, Vector3Int to) => diagonals == Diagonals.None ? Distances.Manhattan(from, to) : Distances.Octile(from, to);

        private void ForEachScene(Action<Map, Navigator, System.Random, string> check)
        {
            for (int seed = 0; seed < 20; seed++)
            {
                var random = new System.Random(seed);
                var map = Map.Random(seed);
                map.Open.Add(map.Start);
                using NavGrid grid = Cells.GridOf(map.Open);
                for (int round = 0; round < 3; round++)
                {
                    List<Vector3Int> edited = Pick(map, random, 60);
                    grid.LoadCosts(edited, edited.Select(cell => map.Costs[cell] = random.Next(1, 9)).ToArray());
                    edited = Pick(map, random, 10);
                    grid.LoadZones(edited, edited.Select(cell => map.Zones[cell] = random.Next(1, 3)).ToArray());
                    map.Occupied.Clear();
                    map.Occupied.AddRange(Pick(map, random, 6 * round));
                    check(map, grid.SharedNavigator(diagonals), random, $"seed {seed}, round {round}");
                }
            }
        }
    }
}
