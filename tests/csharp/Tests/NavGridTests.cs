#nullable enable
using System;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class NavGridTests
    {
        private const CellState None = CellState.Unregistered;
        private const CellState Open = CellState.Open;
        private const CellState Blocked = CellState.Blocked;

        private static readonly BoundsInt Strip = Area(-2, 5, 5, 1);

        [Test]
        public void ANewGridIsEmpty()
        {
            using var grid = new NavGrid(GridPlane.XY);
            Assert.That((grid.Plane, grid.RegisteredCount, grid.Bounds.size.x), Is.EqualTo((GridPlane.XY, 0, 0)));
            Assert.That(grid.GetState(Vector3Int.zero), Is.EqualTo(None));
        }

        [Test]
        public void EveryEditTakesACellASpanOrARectangle()
        {
            Vector3Int[] cells = Within(Strip).ToArray();
            using var grid = new NavGrid(GridPlane.XZ);
            grid.Register(cells[0]);
            grid.Register(cells.AsSpan(1, 2));
            grid.Register(Area(1, 5, 2, 1));
            Assert.That(Read(grid, Strip), Is.EqualTo(new[] { Open, Open, Open, Open, Open }));

            grid.SetBlocked(Strip, true);
            grid.SetBlocked(cells[0], false);
            grid.SetBlocked(cells.AsSpan(3), false);
            Assert.That(Read(grid, Strip), Is.EqualTo(new[] { Open, Blocked, Blocked, Open, Open }));

            grid.Unregister(cells[0]);
            grid.Unregister(cells.AsSpan(2, 1));
            grid.Unregister(Area(2, 5, 9, 9));
            Assert.That(Read(grid, Strip), Is.EqualTo(new[] { None, Blocked, None, Open, None }));
            Assert.That((grid.RegisteredCount, grid.OpenCount, grid.BlockedCount), Is.EqualTo((2, 1, 1)));
            Assert.That(grid.Bounds, Is.EqualTo(Area(-1, 5, 3, 1)));
        }

        [Test]
        public void RegisteringAgainAndEmptySpansChangeNothing()
        {
            using NavGrid grid = OpenGrid(Strip);
            grid.SetBlocked(At(0, 5), true);
            grid.Register(Strip);
            grid.Unregister(ReadOnlySpan<Vector3Int>.Empty);
            Assert.That(Read(grid, Strip), Is.EqualTo(new[] { Open, Open, Blocked, Open, Open }));
        }

        [Test]
        public void ABoxMayBeFlatOrOneCellThick([Values(0, 1)] int thickness)
        {
            using var ground = new NavGrid(GridPlane.XZ);
            using var screen = new NavGrid(GridPlane.XY);
            ground.Register(new BoundsInt(1, 9, 2, 3, thickness, 4));
            screen.Register(new BoundsInt(1, 2, 9, 3, 4, thickness));
            Assert.That(ground.Bounds, Is.EqualTo(new BoundsInt(1, 0, 2, 3, 1, 4)));
            Assert.That(screen.Bounds, Is.EqualTo(new BoundsInt(1, 2, 0, 3, 4, 1)));
        }

        [Test]
        public void ARectangleLoadsRowByRowWithXFastest()
        {
            CellState[] states = { Open, Blocked, None, None, Open, Open };
            BoundsInt area = Area(-1, -1, 3, 2);
            using var grid = new NavGrid(GridPlane.XZ);
            grid.Load(area, states);

            var byName = new CellState[states.Length];
            grid.Read(Within(area).ToArray(), byName);
            Assert.That(byName, Is.EqualTo(states));
            Assert.That(Read(grid, area), Is.EqualTo(states));
            Assert.That(Within(area).Where(grid.IsOpen).ToArray(), Is.EqualTo(Route((-1, -1), (0, 0), (1, 0))));
        }

        [Test]
        public void AnIntegerBufferLoadsLikeStates()
        {
            using var grid = new NavGrid(GridPlane.XZ);
            grid.Load(Strip, new[] { 0, 1, 2, 1, 0 });
            Assert.That(Read(grid, Strip), Is.EqualTo(new[] { None, Open, Blocked, Open, None }));
        }

        [Test]
        public void ARefusedEditGivesTheNativeMessageAndChangesNothing()
        {
            using NavGrid grid = OpenGrid(Strip);
            void AssertRefused(TestDelegate edit, string words)
            {
                StringAssert.Contains(words, Assert.Catch<ArgumentException>(edit).Message);
                Assert.That((grid.OpenCount, grid.Bounds), Is.EqualTo((5, Strip)));
            }

            AssertRefused(() => grid.SetBlocked(new[] { At(0, 5), At(8, 8) }, true), "(8, 0, 8) is not registered");
            AssertRefused(() => grid.Register(new BoundsInt(3, 0, 3, -2, 1, 3)), "size of the box is -2");
            AssertRefused(() => grid.Register(new BoundsInt(0, 0, 0, 20, 20, 0)), "XZ plane");
            AssertRefused(() => NavGridBuilder.FromPredicate(GridPlane.XY, Area(0, 0, 4, 4), _ => true).Dispose(), "XY plane");
            AssertRefused(() => grid.Register(Area(0, 0, 8193, 8192)), "67108864");
            AssertRefused(() => grid.Load(Strip, new[] { 2, 2, 2, 2, 3 }), "state is 3");
            AssertRefused(() => grid.Load(Strip, new[] { 2, 2 }), "2 values for 5 cells");
            AssertRefused(() => grid.Read(Strip, new CellState[2]), "2 values for 5 cells");
        }

        [Test]
        public void CostsThatWereReadOverAHoleLoadAgain()
        {
            using NavGrid grid = GridOf(Route((0, 0), (2, 0)));
            grid.Unregister(At(1, 0));
            var costs = new int[3];
            grid.ReadCosts(grid.Bounds, costs);
            grid.SetCost(grid.Bounds, 9);
            grid.LoadCosts(grid.Bounds, costs);
            Assert.That((grid.GetCost(At(0, 0)), grid.GetCost(At(1, 0)), grid.GetCost(At(2, 0))), Is.EqualTo((1, 0, 1)));
        }

        [Test]
        public void AnUnknownPlaneThrows() => Assert.Throws<ArgumentException>(() => new NavGrid((GridPlane)9).Dispose());

        private static CellState[] Read(NavGrid grid, BoundsInt area)
        {
            var states = new CellState[area.size.x * area.size.z];
            grid.Read(area, states);
            return states;
        }
    }
}
