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
    public class CutTests
    {
        [Test]
        public void CutCellsAndTrialsAgreeWithBlockingEachCell()
        {
            var cuts = new List<Vector3Int>();
            for (int seed = 0; seed < 40; seed++)
            {
                var map = Map.Random(seed);
                using NavGrid grid = GridOf(map.Open);
                Navigator walker = grid.SharedNavigator((Diagonals)(seed % 4));
                bool hasRoute = walker.IsReachable(map.Start, map.Goal);
                Assert.That(walker.FindCutCells(map.Start, map.Goal, cuts), Is.EqualTo(hasRoute ? 0 : 1));
                foreach (Vector3Int cell in map.Open)
                {
                    bool wouldCut = walker.WouldCut(map.Start, map.Goal, new[] { cell });
                    grid.SetBlocked(cell, true);
                    bool isCut = hasRoute && !walker.IsReachable(map.Start, map.Goal);
                    grid.SetBlocked(cell, false);
                    Assert.That((cuts.Contains(cell), wouldCut), Is.EqualTo((isCut, isCut)), $"seed {seed}, {cell}");
                }
            }
        }

        [Test]
        public void SeveralStartsAnd2DCells()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 1, 400));
            using var walker = new Navigator(grid);
            var cuts = new List<Vector2Int>();
            var goal = new Vector2Int(0, 5);
            List<Vector3Int> starts = Route((0, 3), (0, 350), (7, 7));
            Assert.That(walker.FindCutCells(starts, goal, cuts), Is.EqualTo(1));
            Assert.That(cuts.Select(cell => cell.y), Is.EqualTo(Enumerable.Range(3, 348)));
            Assert.That((walker.FindCutCells(Vector2Int.zero, goal, cuts), cuts.Count), Is.EqualTo((0, 6)));
            Assert.That((walker.WouldCut(starts, goal, Route((0, 9))), walker.WouldCut(Vector2Int.zero, goal, Route((0, 9)))), Is.EqualTo((true, false)));
        }

        [Test]
        public void ALargeAgentIsCutOffWhereASmallOneIsNot()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 3));
            using var giant = new Navigator(grid, new MovementRules { Size = new Vector2Int(2, 2) });
            var cuts = new List<Vector3Int>();
            Assert.That(giant.FindCutCells(At(0, 0), At(7, 0), cuts), Is.EqualTo(0));
            Assert.That(cuts, Is.EqualTo(Route((0, 0), (1, 0), (7, 0), (8, 0)).Concat(Within(Area(0, 1, 9, 1)))));
            Assert.That((giant.WouldCut(At(0, 0), At(7, 0), Route((4, 1))), giant.WouldCut(At(0, 0), At(7, 0), Route((4, 0)))), Is.EqualTo((true, false)));
        }

        [Test]
        public void WallsAndCellsAreTriedTogetherAndNotBuilt()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 2));
            using var walker = new Navigator(grid);
            var walls = new List<CellEdge> { new CellEdge(At(0, 0), At(1, 0)) };
            Assert.That(walker.WouldCut(At(0, 0), At(2, 0), walls), Is.False);
            Assert.That(walker.WouldCut(Route((0, 0)), At(2, 0), walls, Route((1, 1))), Is.True);
            Assert.That((grid.GetWall(At(0, 0), At(1, 0)), grid.BlockedCount), Is.EqualTo((WallKind.None, 0)));
            Assert.Throws<ArgumentException>(() => walker.WouldCut(At(0, 0), At(2, 0), walls: new[] { new CellEdge(At(0, 0), At(1, 1)) }));
        }
    }
}
