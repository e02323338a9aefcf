#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class NavigatorTests
    {
        private readonly List<Vector3Int> path = new List<Vector3Int>();

        [TestCase("...#/G#../...S", Diagonals.Always, 34)]
        [TestCase("S#/.G", Diagonals.NoCornerCutting, 20)]
        [TestCase("S#/.G", Diagonals.PastOneCorner, 14)]
        [TestCase("S#/#G", Diagonals.Always, 14)]
        public void DiagonalRulesGiveTheKnownCosts(string picture, Diagonals diagonals, long cost) =>
            Assert.That(Find(Map.Drawn(picture), new MovementRules { Diagonals = diagonals }).Cost, Is.EqualTo(cost));

        [Test]
        public void RoutesAreCheapestOnRandomMaps(
            [Values(Diagonals.None, Diagonals.NoCornerCutting, Diagonals.PastOneCorner, Diagonals.Always)] Diagonals diagonals)
        {
            for (int seed = 0; seed < 150; seed++)
            {
                var map = Map.Random(seed);
                map.Open.Add(map.Start);
                PathResult result = Find(map, new MovementRules { Diagonals = diagonals });
                long? cheapest = Oracle.CheckPath(map, diagonals, path, $"seed {seed}");
                Assert.That((result.Found, result.Cost), Is.EqualTo((cheapest.HasValue, cheapest ?? 0)), $"seed {seed}");
            }
        }

        [Test]
        public void GreedyGivesTheScriptsRouteCellForCell([Values(true, false)] bool startIsOpen)
        {
            for (int seed = 0; seed < 300; seed++)
            {
                var map = Map.Random(seed);
                _ = startIsOpen ? map.Open.Add(map.Start) : map.Open.Remove(map.Start);
                Find(map, default, new PathOptions { Greedy = true, AllowAnyStart = true });
                Assert.That(path, Is.EqualTo(GreedyScript.FindRoute(map.Start, map.Goal, new PlacementGridData(map.Open.Contains))), $"seed {seed}");
            }
        }

        [TestCase(0, 0, PathOutcome.Found, 1)]
        [TestCase(0, 2, PathOutcome.Unreachable, 0)]
        [TestCase(1, 2, PathOutcome.StartNotOpen, 0)]
        [TestCase(0, 1, PathOutcome.GoalNotOpen, 0)]
        [TestCase(0, 99, PathOutcome.GoalNotOpen, 0)]
        public void EachOutcomeReplacesWhatThePathHeld(int fromX, int toX, PathOutcome outcome, int cells)
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 1));
            grid.SetBlocked(At(1, 0), true);
            using var navigator = new Navigator(grid);
            path.AddRange(Route((7, 7), (8, 8)));
            PathResult result = navigator.FindPath(At(fromX, 0), At(toX, 0), path);
            Assert.That((result.Outcome, result.Cost, path.Count), Is.EqualTo((outcome, 0L, cells)));
        }

        [Test]
        public void ZFirstTurnsTheL()
        {
            Find(Map.Drawn("S./.G"), default, new PathOptions { ZFirst = true });
            Assert.That(path, Is.EqualTo(Route((0, 0), (0, 1), (1, 1))));
        }

        [Test]
        public void StepWeightsSetTheCost()
        {
            var rules = new MovementRules { Diagonals = Diagonals.Always, StraightWeight = 408, DiagonalWeight = 577 };
            Assert.That(Find(Map.Drawn("S../..G"), rules).Cost, Is.EqualTo(985));
        }

        [Test]
        public void OnTheXYPlaneRoutesCarryTheStartsZ()
        {
            using var grid = new NavGrid(GridPlane.XY);
            grid.Register(new BoundsInt(0, 0, 0, 2, 2, 0));
            using var navigator = new Navigator(grid);
            navigator.FindPath(new Vector3Int(0, 0, 5), new Vector3Int(1, 1, -3), path);
            Assert.That(path, Is.EqualTo(new[] { new Vector3Int(0, 0, 5), new Vector3Int(1, 0, 5), new Vector3Int(1, 1, 5) }));
        }

        [Test]
        public void RoutesOfEveryLengthArriveWholeOnManyThreads()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 1100, 4));
            using var navigator = new Navigator(grid);

            // A new thread starts with a small buffer, so its routes outgrow it again and again.
            Task<bool>[] rows = Enumerable.Range(0, 4).Select(z => Task.Factory.StartNew(
                () =>
                {
                    var route = new List<Vector3Int>();
                    return Enumerable.Range(1, 1100).All(length =>
                        navigator.FindPath(At(0, z), At(length - 1, z), route).Cost == 10 * (length - 1) &&
                        route.SequenceEqual(Within(Area(0, z, length, 1))));
                },
                TaskCreationOptions.LongRunning)).ToArray();
            Assert.That(Task.WhenAll(rows).Result, Is.All.True);
        }

        [Test]
        public void NeighboursFollowTheRules()
        {
            using NavGrid grid = GridOf(Map.Drawn("S#./..G").Open);
            grid.SharedNavigator(Diagonals.NoCornerCutting).GetNeighbours(At(0, 0), path);
            Assert.That(path, Is.EqualTo(Route((0, 1))));
            grid.SharedNavigator(Diagonals.PastOneCorner).GetNeighbours(At(0, 0), path);
            Assert.That(path, Is.EquivalentTo(Route((0, 1), (1, 1))));
        }

        [TestCase(Diagonals.Always, 10, 9)]
        [TestCase(Diagonals.Always, 10, 21)]
        [TestCase(Diagonals.None, -10, -14)]
        [TestCase((Diagonals)9, 0, 0)]
        public void RulesThatMakeNoSenseThrow(Diagonals diagonals, int straight, int diagonal)
        {
            using var grid = new NavGrid(GridPlane.XZ);
            var rules = new MovementRules { Diagonals = diagonals, StraightWeight = straight, DiagonalWeight = diagonal };
            Assert.Catch<ArgumentException>(() => new Navigator(grid, rules).Dispose());
        }

        [Test]
        public void MissingArgumentsThrow()
        {
            using var grid = new NavGrid(GridPlane.XZ);
            Assert.Throws<ArgumentNullException>(() => new Navigator(null!).Dispose());
            Assert.Throws<ArgumentNullException>(() => grid.SharedNavigator(Diagonals.None).FindPath(At(0, 0), At(0, 0), null!));
            Assert.Catch<ArgumentException>(() => grid.SharedNavigator((Diagonals)9));
        }

        private PathResult Find(Map map, MovementRules rules, PathOptions options = default)
        {
            using NavGrid grid = GridOf(map.Open);
            using var navigator = new Navigator(grid, rules);
            return navigator.FindPath(map.Start, map.Goal, path, options);
        }
    }
}
