#nullable enable
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    [TestFixture(GridPlane.XZ)]
    [TestFixture(GridPlane.XY)]
    public class TwoDimensionalTests
    {
        private readonly List<Vector2Int> cells = new List<Vector2Int>();
        private readonly GridPlane plane;

        public TwoDimensionalTests(GridPlane plane) => this.plane = plane;

        [Test]
        public void EditsLandOnThePlane()
        {
            using var grid = new NavGrid(plane);
            grid.Register(new RectInt(-1, 5, 2, 3));
            grid.Unregister(At(0, 7));
            grid.SetBlocked(new[] { At(-1, 7) }, true);
            grid.SetCost(At(0, 6), 4);
            grid.SetZone(new RectInt(-1, 5, 2, 1), 3);
            Assert.That(grid.GetCost(plane == GridPlane.XZ ? new Vector3Int(0, 99, 6) : new Vector3Int(0, 6, 99)), Is.EqualTo(4));
            Assert.That((grid.GetState(At(0, 7)), grid.GetState(At(-1, 7))), Is.EqualTo((CellState.Unregistered, CellState.Blocked)));
            int[] zones = new int[6];
            grid.ReadZones(plane.ToRectInt(grid.Bounds), zones);
            Assert.That(zones, Is.EqualTo(new[] { 3, 3, 1, 1, 1, 0 }));
        }

        [Test]
        public void QueriesTakeAndGive2DCells()
        {
            using var grid = new NavGrid(plane);
            grid.Register(new RectInt(2, -2, 1, 5));
            Navigator navigator = grid.SharedNavigator(Diagonals.None);
            navigator.FindPath(At(2, -1), At(2, 1), cells, new PathOptions { OmitStart = true });
            Assert.That(cells, Is.EqualTo(new[] { At(2, 0), At(2, 1) }));
            navigator.FindNearest(At(2, -1), new[] { At(2, -2), At(2, 0) }, cells, out int index, new PathOptions { Occupied = new[] { At(2, -2) } });
            Assert.That((index, cells[1], navigator.CheckPath(cells).Cost), Is.EqualTo((1, At(2, 0), 10L)));
            navigator.GetNeighbours(At(2, 2), cells);
            Assert.That(cells, Is.EqualTo(new[] { At(2, 1) }));
            Assert.That((navigator.TryFindNearestOpen(At(0, 9), out Vector2Int open), open), Is.EqualTo((true, At(2, 2))));
            Assert.That((navigator.IsReachable(open, At(2, 0)), navigator.IsReachable(open, At(2, 3)), navigator.AreaAt(At(2, 3))), Is.EqualTo((true, false, 0)));

            using var range = new MovementRange();
            navigator.FindRange(open, 10, range);
            range.GetCells(cells);
            Assert.That(cells, Is.EqualTo(new[] { open, At(2, 1) }));
            Assert.That((range.Contains(At(2, 0)), range.CostTo(At(2, 1))), Is.EqualTo((false, 10L)));
            Assert.That((range.PathTo(open, cells).Found, cells.Count), Is.EqualTo((true, 1)));
        }

        private static Vector2Int At(int x, int y) => new Vector2Int(x, y);
    }
}
