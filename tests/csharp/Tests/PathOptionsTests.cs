#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class PathOptionsTests
    {
        private readonly List<Vector3Int> path = new List<Vector3Int>();

        [Test]
        public void ADearCentreIsWalkedRound()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 3));
            grid.SetCost(At(1, 1), 100);
            Assert.That(grid.SharedNavigator(Diagonals.None).FindPath(At(0, 1), At(2, 1), path).Cost, Is.EqualTo(40));
        }

        [Test]
        public void AWalledInGoalNeedsNoSearch()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 512, 512));
            grid.SetBlocked(Area(299, 299, 4, 3), true);
            grid.SetBlocked(Area(300, 300, 2, 1), false);
            PathResult result = grid.SharedNavigator(Diagonals.None).FindPath(At(0, 0), At(300, 300), path);
            Assert.That((result.Outcome, result.Expanded), Is.EqualTo((PathOutcome.Unreachable, 0L)));
        }

        [Test]
        public void APartialRouteStopsBeforeABlockedGoal()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 4, 1));
            grid.SetBlocked(At(3, 0), true);
            PathResult result = grid.SharedNavigator(Diagonals.None).FindPath(At(0, 0), At(3, 0), path, new PathOptions { AllowPartial = true });
            Assert.That((result.Outcome, result.Cost, path[^1]), Is.EqualTo((PathOutcome.Partial, 20L, At(2, 0))));
        }

        [TestCase(true, "Found, cost 20")]
        [TestCase(false, "GoalNotOpen, cost 0")]
        public void OccupiedEndsBarOnlyAGoalThatIsNotAllowed(bool allowed, string expected) =>
            Assert.That(Find("S.G", new PathOptions { Occupied = new[] { At(0, 0), At(2, 0) }, AllowOccupiedGoal = allowed }).ToString(), Is.EqualTo(expected));

        [Test]
        public void TheShapeOptionsChooseTheCells()
        {
            Find("S../.../..G", new PathOptions { OmitStart = true, CornersOnly = true, ZFirst = true });
            Assert.That(path, Is.EqualTo(Route((0, 2), (2, 2))));
        }

        [TestCase(1, 3)]
        [TestCase(2, 2)]
        [TestCase(int.MaxValue, 0)]
        public void WithinEndsShortOfTheGoal(int within, int x) =>
            Assert.That((Find("S...G", new PathOptions { Within = within }).Found, path[^1]), Is.EqualTo((true, At(x, 0))));

        [Test]
        public void LimitsAreOutcomes()
        {
            const string Winding = "S#...#./.#.#.#./...#..G";
            Assert.That(Find(Winding, new PathOptions { MaxCost = 0 }).Outcome, Is.EqualTo(PathOutcome.LimitReached));
            Assert.That(Find(Winding, new PathOptions { MaxExpanded = 1 }).Outcome, Is.EqualTo(PathOutcome.LimitReached));
            Assert.That(Find(Winding, new PathOptions { MaxCost = 120, MaxExpanded = 100 }).Expanded, Is.InRange(2L, 100L));
        }

        [Test]
        public void BadOptionsAreRefusedAndLeaveTheListAlone()
        {
            Find("SG", default);
            PathOptions[] bad =
            {
                new PathOptions { MaxCost = -1 },
                new PathOptions { MaxExpanded = -1 },
                new PathOptions { Within = -1 },
                new PathOptions { Greedy = true, AllowPartial = true },
            };
            foreach (PathOptions options in bad)
            {
                Assert.Throws<ArgumentException>(() => Find("S.G", options));
                Assert.That(path, Has.Count.EqualTo(2));
            }
        }

        [Test]
        public void ACheckNamesTheFirstCellThatFails()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 5, 1));
            Navigator navigator = grid.SharedNavigator(Diagonals.None);
            navigator.FindPath(At(0, 0), At(4, 0), path);
            grid.SetBlocked(At(3, 0), true);
            PathCheck check = navigator.CheckPath(path);
            Assert.That((check.IsWalkable, check.FirstFailure, check.Cost), Is.EqualTo((false, 3, 20L)));
            Assert.That(navigator.CheckPath(path, new PathOptions { Occupied = Route((1, 0)) }).FirstFailure, Is.EqualTo(1));
        }

        [Test]
        public void NoGoalsAndNoOpenCellsAreHarmlessButNullIsRefused()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 1, 1));
            Navigator navigator = grid.SharedNavigator(Diagonals.None);
            Assert.That((navigator.FindNearest(At(0, 0), Route(), path, out int index).Outcome, index), Is.EqualTo((PathOutcome.GoalNotOpen, -1)));
            Assert.Throws<ArgumentNullException>(() => navigator.FindNearest(At(0, 0), (List<Vector3Int>?)null, path, out _));
            Assert.Throws<ArgumentNullException>(() => navigator.FindPath(Vector2Int.zero, Vector2Int.zero, null!));
            grid.SetBlocked(At(0, 0), true);
            Assert.That((navigator.TryFindNearestOpen(At(0, 0), out _), navigator.AreaAt(At(0, 0))), Is.EqualTo((false, 0)));
        }

        [Test]
        public void EveryKindOfCollectionGivesTheSameOccupiedCells()
        {
            List<Vector3Int> cells = Route((1, 0), (1, 1));
            List<Vector2Int> points = cells.Select(cell => new Vector2Int(cell.x, cell.z)).ToList();
            foreach (CellList occupied in new CellList[] { cells, cells.ToArray(), cells.ToHashSet(), points, points.ToArray(), points.ToHashSet() })
            {
                Assert.That(Find("S.G/.../...", new PathOptions { Occupied = occupied }).Cost, Is.EqualTo(60));
            }

            var options = new PathOptions { Occupied = cells };
            cells.Clear();
            Assert.That(Find("S.G/.../...", options).Cost, Is.EqualTo(20));
        }

        private PathResult Find(string picture, PathOptions options)
        {
            var map = Map.Drawn(picture);
            using NavGrid grid = GridOf(map.Open);
            return grid.SharedNavigator(Diagonals.None).FindPath(map.Start, map.Goal, path, options);
        }
    }
}
