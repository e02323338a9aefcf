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
    public class SightTests
    {
        private readonly List<Vector3Int> cells = new List<Vector3Int>();

        [TestCase(WallKind.None, true)]
        [TestCase(WallKind.Solid, false)]
        [TestCase(WallKind.Door, false)]
        [TestCase(WallKind.Window, true)]
        public void SolidWallsAndDoorsStopSight(WallKind kind, bool seen)
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 1));
            grid.SetWall(At(0, 0), At(1, 0), kind);
            Assert.That(grid.HasLineOfSight(At(0, 0), At(1, 0)), Is.EqualTo(seen));
        }

        [Test]
        public void OpaqueCellsStopSightAndLowOnesDoNot()
        {
            using var grid = new NavGrid(GridPlane.XY);
            Vector2Int start = Vector2Int.zero, middle = new Vector2Int(1, 0), end = new Vector2Int(2, 0);
            grid.Register(new RectInt(0, 0, 3, 1));
            grid.SetBlocked(middle, true);
            Assert.That((grid.HasLineOfSight(start, middle), grid.HasLineOfSight(start, end), grid.IsOpaque(middle)), Is.EqualTo((true, false, false)));
            grid.SetLow(middle, true);
            Assert.That(grid.HasLineOfSight(start, end), Is.True);
            grid.SetOpaque(new[] { middle }, true);
            Assert.That((grid.HasLineOfSight(start, end), grid.IsOpaque(middle)), Is.EqualTo((false, true)));
            grid.SetOpaque(new RectInt(-9, -9, 99, 99), false);
            var view = new List<Vector2Int>();
            grid.GetFieldOfView(start, int.MaxValue, view);
            Assert.That(view, Is.EqualTo(new[] { start, middle, end }));
        }

        [Test]
        public void ARangeFromTheOtherPlaneIsRefusedAndAnEmptyOneAttacksNothing()
        {
            using NavGrid ground = OpenGrid(Area(0, 0, 4, 4));
            using var board = new NavGrid(GridPlane.XY);
            board.Register(new RectInt(0, 0, 4, 4));
            using var range = new MovementRange();
            Navigator archer = board.SharedNavigator(Diagonals.None);
            var bow = new AttackReach(1, 2);
            archer.FindAttackCells(range, bow, cells);
            Assert.That(cells, Is.Empty);

            ground.SharedNavigator(Diagonals.None).FindRange(At(1, 3), 10, range);
            Assert.That(Assert.Throws<ArgumentException>(() => archer.FindAttackCells(range, bow, cells)).Message, Contains.Substring("different planes"));
            Assert.Throws<ArgumentException>(() => archer.TryFindAttackPosition(range, bow, At(0, 0), out _));
        }

        [Test]
        public void AnOpaqueEditDoesNotRestartASearch()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 40, 40));
            grid.SetBlocked(Area(20, 0, 1, 39), true);
            using var navigator = new Navigator(grid);
            using PathSearch search = navigator.StartSearch(At(0, 0), At(39, 0));
            int slices = 0;
            while (!search.Advance(1, cells, out _) && slices++ < 9999)
            {
                grid.SetOpaque(At(5, 5), slices % 2 == 1);
            }

            Assert.That((slices > 1, search.Restarts), Is.EqualTo((true, 0L)));
        }

        [Test]
        public void AViewAddsToLinesOfSightOnlyCellsThatStopThem([Range(0, 20)] int seed)
        {
            using NavGrid grid = Cluttered(seed);
            Vector3Int[] all = Within(Area(-1, -1, 22, 22)).ToArray();
            Vector3Int viewer = At(seed, 9);
            bool[] seen = new bool[all.Length], back = new bool[all.Length];
            grid.ReadLinesOfSight(viewer, all, seen);
            grid.ReadLinesOfSight(all, all.Select(_ => viewer).ToArray(), back);
            Assert.That(seen, Is.EqualTo(back).And.EqualTo(all.Select(cell => grid.HasLineOfSight(viewer, cell))));
            grid.GetFieldOfView(viewer, 12, cells, DistanceMeasure.Manhattan);
            Vector3Int[] inSight = all.Where((cell, i) => seen[i] && Distances.Manhattan(viewer, cell) <= 12).ToArray();
            bool StopsSight(Vector3Int cell) => grid.IsOpaque(cell) || (grid.GetState(cell) == CellState.Blocked && !grid.IsLow(cell));
            Assert.That(cells.Where(cell => inSight.Contains(cell) || !StopsSight(cell)), Is.EquivalentTo(inSight));
        }

        [Test]
        public void AViewHoldsTheWholeRingOfARoom()
        {
            using NavGrid grid = OpenGrid(Area(-2, -2, 26, 16));
            grid.SetBlocked(grid.Bounds, true);
            grid.SetBlocked(Area(1, 1, 20, 10), false);
            grid.GetFieldOfView(At(3, 3), 99, cells);
            Assert.That(cells, Is.EquivalentTo(Within(Area(0, 0, 22, 12))));
        }

        [Test]
        public void AttacksAndThreatsAreWhatSomeStopHits([Range(0, 20)] int seed)
        {
            using NavGrid grid = Cluttered(seed);
            using var navigator = new Navigator(grid);
            using var range = new MovementRange();
            var reach = new AttackReach(2, 4, DistanceMeasure.Chebyshev, ignoreSight: seed % 3 == 0);
            var options = new RangeOptions { Allies = Route((9, 8)), Controlled = Route((8, 9)) };
            var stops = new List<Vector3Int>();
            navigator.FindRange(At(9, 9), 30, range, options);
            range.GetCells(stops);
            bool Hits(Vector3Int stop, Vector3Int cell) => Distances.Chebyshev(stop, cell) is >= 2 and <= 4 && (reach.IgnoreSight || grid.HasLineOfSight(stop, cell));

            navigator.FindAttackCells(range, reach, cells);
            Assert.That(cells, Is.EqualTo(Within(grid.Bounds).Where(cell => stops.Any(stop => Hits(stop, cell)))));
            foreach (Vector3Int target in Within(grid.Bounds))
            {
                long cost = navigator.TryFindAttackPosition(range, reach, target, out Vector3Int from) ? range.CostTo(from) : -1;
                Assert.That(cost, Is.EqualTo(stops.Where(stop => Hits(stop, target)).Select(range.CostTo).DefaultIfEmpty(-1).Min()));
            }

            int[] threats = new int[400];
            grid.CountThreats(new[] { new Attacker(navigator, At(9, 9), 30, reach), new Attacker(navigator, new Vector2Int(9, 9), 30, reach, 5) }, grid.Bounds, threats, options);
            Assert.That(threats, Is.EqualTo(Within(grid.Bounds).Select(cell => cells.Contains(cell) ? 6 : 0)));
        }

        [Test]
        public void BadArgumentsThrow()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 2));
            using var navigator = new Navigator(grid);
            using var range = new MovementRange();
            Assert.Catch<ArgumentException>(() => grid.GetFieldOfView(At(0, 0), -1, cells));
            Assert.Catch<ArgumentException>(() => grid.ReadLinesOfSight(At(0, 0), new Vector3Int[2], new bool[3]));
            Assert.Catch<ArgumentException>(() => navigator.FindAttackCells(range, new AttackReach(3, 2), cells));
            Assert.Throws<ArgumentNullException>(() => navigator.FindAttackCells(null!, default, cells));
            Assert.Catch<ArgumentException>(() => grid.CountThreats(new Attacker[1], grid.Bounds, new int[4]));
            Assert.Catch<ArgumentException>(() => grid.CountThreats(Array.Empty<Attacker>(), grid.Bounds, new int[3]));
        }

        private static NavGrid Cluttered(int seed)
        {
            var random = new System.Random(seed);
            NavGrid grid = OpenGrid(Area(0, 0, 20, 20));
            grid.SetBlocked(Within(grid.Bounds).Where(_ => random.Next(6) == 0).ToArray(), true);
            return grid;
        }
    }
}
