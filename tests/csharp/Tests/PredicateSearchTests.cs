#nullable enable
using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class PredicateSearchTests
    {
        private readonly List<Vector3Int> path = new List<Vector3Int>();

        [Test]
        public void CostsAreCheapestOnRandomMaps([Values(Diagonals.None, Diagonals.Always)] Diagonals diagonals)
        {
            var options = new PredicateSearchOptions { AllowDiagonals = diagonals == Diagonals.Always, AllowAnyStart = true };
            for (int seed = 1000; seed < 1200; seed++)
            {
                var map = Map.Random(seed);
                PathResult result = PredicateSearch.FindPath(map.Start, map.Goal, map.Open.Contains, path, options);
                Assert.That(result.Cost, Is.EqualTo(Oracle.CheckPath(map, diagonals, path, $"seed {seed}") ?? 0), $"seed {seed}");
            }
        }

        [TestCase(1, 2, PathOutcome.StartNotOpen)]
        [TestCase(0, 1, PathOutcome.GoalNotOpen)]
        [TestCase(0, 2, PathOutcome.Unreachable)]
        public void AFailedSearchSaysWhyAndLeavesThePathEmpty(int fromX, int toX, PathOutcome outcome)
        {
            path.Add(At(7, 7));
            PathResult result = PredicateSearch.FindPath(At(fromX, 0), At(toX, 0), Map.Drawn("S#G").Open.Contains, path);
            Assert.That((result.Outcome, path.Count), Is.EqualTo((outcome, 0)));
        }

        [Test]
        public void TheLimitCanBeSet([Values(50, 5000)] int goalX)
        {
            static bool IsOpen(Vector3Int cell) => cell.x != 1000 || cell.z == 3;
            Vector3Int start = At(1000 - goalX, 0), goal = At(1001, 0);
            Assert.That(PredicateSearch.FindPath(start, goal, IsOpen, path).Outcome, Is.EqualTo(PathOutcome.Found));
            PathResult limited = PredicateSearch.FindPath(start, goal, IsOpen, path, new PredicateSearchOptions { CellLimit = 40 });
            Assert.That((limited.Outcome, path.Count), Is.EqualTo((PathOutcome.LimitReached, 0)));
        }

        [Test]
        public void AHoleOnTheLGivesTheOtherL()
        {
            PredicateSearch.FindPath(At(0, 0), At(2, 2), cell => cell != At(2, 1), path);
            Assert.That(path, Is.EqualTo(Route((0, 0), (0, 1), (0, 2), (1, 2), (2, 2))));
        }

        [Test]
        public void WorksOnTheXYPlane()
        {
            HashSet<Vector3Int> open = Map.Drawn("S#G/...").Open;
            var options = new PredicateSearchOptions { Plane = GridPlane.XY };
            PredicateSearch.FindPath(new Vector3Int(0, 0, 4), new Vector3Int(2, 0, 9), cell => cell.z == 4 && open.Contains(At(cell.x, cell.y)), path, options);
            Assert.That(path, Is.EqualTo(Route((0, 0), (0, 1), (1, 1), (2, 1), (2, 0)).ConvertAll(cell => new Vector3Int(cell.x, cell.z, 4))));
        }

        [Test]
        public void ThePredicateMayRunAnotherSearch()
        {
            var inner = new List<Vector3Int>();
            bool IsOpen(Vector3Int cell) =>
                PredicateSearch.FindPath(At(0, 9), At(0, 30), other => other != At(0, 20), inner).Cost == 230 && HasGround(cell);

            Assert.That(Detour(IsOpen), Is.EqualTo(80));
            Assert.That(path, Has.Count.EqualTo(9).And.All.Matches<Vector3Int>(HasGround));
        }

        [Test]
        public void ThePredicateMayUseTheListForTheResult([Values(0, 1, 3)] int goalZ, [Values(1, 4)] int goalX)
        {
            bool IsOpen(Vector3Int cell) => PredicateSearch.FindPath(At(0, 9), At(1, 9), _ => true, path).Found && HasGround(cell);
            var expected = new List<Vector3Int>();
            PredicateSearch.FindPath(At(0, 0), At(goalX, goalZ), HasGround, expected);
            PredicateSearch.FindPath(At(0, 0), At(goalX, goalZ), IsOpen, path);
            Assert.That(path, Is.Not.Empty.And.EqualTo(expected));
        }

        [Test]
        public void APredicateThatThrowsAtAnyPointLeaksNothing()
        {
            int calls = 0;
            Detour(cell => ++calls > 0 && HasGround(cell));
            long handles = LiveHandles.AfterCollection();

            for (int failAt = 1; failAt <= calls; failAt++)
            {
                int left = failAt;
                Assert.Throws<TimeoutException>(() => Detour(cell => --left > 0 ? HasGround(cell) : throw new TimeoutException()));
                Assert.That(path, Is.Empty);
                Assert.That(Detour(HasGround), Is.EqualTo(80));
            }

            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(handles));
        }

        [Test]
        public void BadArgumentsThrow()
        {
            Assert.Throws<ArgumentNullException>(() => Detour(null!));
            Assert.Throws<ArgumentNullException>(() => PredicateSearch.FindPath(At(0, 0), At(1, 0), HasGround, null!));
            Assert.Catch<ArgumentException>(() => PredicateSearch.FindPath(At(0, 0), At(1, 0), HasGround, path, new PredicateSearchOptions { CellLimit = -1 }));
            Assert.Catch<ArgumentException>(() => PredicateSearch.FindPath(At(0, 0), At(1, 0), HasGround, path, new PredicateSearchOptions { Plane = (GridPlane)9 }));
        }

        private static bool HasGround(Vector3Int cell) => cell.x != 2 || Math.Abs(cell.z) > 1;

        private long Detour(Func<Vector3Int, bool> isOpen) => PredicateSearch.FindPath(At(0, 0), At(4, 0), isOpen, path).Cost;
    }
}
