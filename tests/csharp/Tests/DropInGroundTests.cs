#nullable enable
using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    /// <summary>How the drop-in treats the game's ground: unknown, changing and perhaps endless.</summary>
    [TestFixture]
    public class DropInGroundTests
    {
        [Test]
        public void NeverTestsTheStart()
        {
            for (int seed = 0; seed < 200; seed++)
            {
                var map = Map.Random(seed);
                var tested = new HashSet<Vector3Int>();
                GridSelectionHelper.AStar(map.Start, map.Goal, new PlacementGridData(cell =>
                {
                    tested.Add(cell);
                    return map.Open.Contains(cell);
                }));
                Assert.That(tested.Contains(map.Start), Is.EqualTo(map.Start == map.Goal), $"seed {seed}");
            }
        }

        [Test]
        public void RemembersNothingBetweenCalls()
        {
            var holes = new HashSet<Vector3Int>();
            var ground = new PlacementGridData(cell => !holes.Contains(cell));
            int Steps() => GridSelectionHelper.AStar(At(0, 0), At(4, 0), ground).Count - 1;

            Assert.That(Steps(), Is.EqualTo(4));
            holes.UnionWith(Within(Area(2, -1, 1, 3)));
            Assert.That(Steps(), Is.EqualTo(8));
            holes.Remove(At(2, 1));
            Assert.That(Steps(), Is.EqualTo(6));
            holes.Clear();
            Assert.That(Steps(), Is.EqualTo(4));
        }

        [Test]
        public void AnEnclosureOnEndlessGroundGivesAnEmptyListFromEitherSide([Values(1, 3, 60)] int radius)
        {
            var ground = new PlacementGridData(cell => Math.Max(Math.Abs(cell.x), Math.Abs(cell.z)) != radius);
            Assert.That(GridSelectionHelper.AStar(At(100, 7), At(0, 0), ground), Is.Empty);
            Assert.That(GridSelectionHelper.AStar(At(0, 0), At(100, 7), ground), Is.Empty);
        }

        [Test]
        public void FindsADistantGap()
        {
            var ground = new PlacementGridData(cell => cell.x != 1 || cell.z == 150);
            Assert.That(GridSelectionHelper.AStar(At(0, 0), At(2, 0), ground).Count - 1, Is.EqualTo(302));
        }

        [Test]
        public void RoutesDoNotWrapAtTheEndsOfInt()
        {
            const int Max = int.MaxValue;
            var ground = new PlacementGridData(cell => cell != At(Max, 1));
            Assert.That(
                GridSelectionHelper.AStar(At(Max, 0), At(Max, 2), ground),
                Is.EqualTo(Route((Max, 0), (Max - 1, 0), (Max - 1, 1), (Max - 1, 2), (Max, 2))));
        }

        [TestCase(2, TestName = "AnEndlessWallThrowsWithTheLimit")]
        [TestCase(int.MinValue, TestName = "AGoalBeyondTheLimitThrowsWithTheLimit")]
        public void PassingTheLimitThrows(int goalX)
        {
            var ground = new PlacementGridData(cell => cell.x != 1);
            var error = Assert.Throws<InvalidOperationException>(() => GridSelectionHelper.AStar(At(0, 0), At(goalX, 0), ground));
            StringAssert.Contains($"limit of {PredicateSearch.DefaultCellLimit} cells", error.Message);
        }

        [Test]
        public void TheGridOverloadSeesEditsAndKeepsItsNavigator()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 2));
            Assert.That(GridSelectionHelper.AStar(At(0, 0), At(2, 0), grid).Count, Is.EqualTo(3));
            long handles = LiveHandles.AfterCollection();
            grid.SetBlocked(At(1, 0), true);
            Assert.That(GridSelectionHelper.AStar(At(0, 0), At(2, 0), grid).Count, Is.EqualTo(5));
            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(handles));
        }

        [Test]
        public void TheGridOverloadReachesAWallThatStands()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 11, 11));
            grid.PlaceWallRun(At(5, 0), At(5, 6), WallKind.Solid);
            Assert.That(grid.SharedNavigator(Diagonals.None).FindPath(At(2, 2), At(5, 2), new List<Vector3Int>()).Cost, Is.GreaterThan(30));
            Assert.That(GridSelectionHelper.AStar(At(2, 2), At(5, 2), grid), Is.EqualTo(Route((2, 2), (3, 2), (4, 2), (5, 2))));
        }

        [Test]
        public void TheGridOverloadLeavesABlockedStartWhateverItsZone()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 1));
            grid.SetZone(At(0, 0), 2);
            grid.SetBlocked(At(0, 0), true);
            Assert.That(GridSelectionHelper.AStar(At(0, 0), At(2, 0), grid), Is.EqualTo(Route((0, 0), (1, 0), (2, 0))));
        }

        [Test]
        public void MissingOrUnsuitableGroundThrows()
        {
            using var upright = new NavGrid(GridPlane.XY);
            Assert.Throws<ArgumentException>(() => GridSelectionHelper.AStar(At(0, 0), At(1, 0), upright));
            Assert.Throws<ArgumentNullException>(() => GridSelectionHelper.AStar(At(0, 0), At(1, 0), (NavGrid)null!));
            Assert.Throws<ArgumentNullException>(() => GridSelectionHelper.AStar(At(0, 0), At(1, 0), (PlacementGridData)null!));
        }
    }
}
