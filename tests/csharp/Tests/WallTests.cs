#nullable enable
using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class WallTests
    {
        [TestCase(WallKind.None, 10)]
        [TestCase(WallKind.Solid, 30)]
        [TestCase(WallKind.Door, 10)]
        [TestCase(WallKind.Window, 30)]
        public void AWallReadsBackFromEitherSideAndShapesRoutes(WallKind kind, long cost)
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 2));
            grid.SetWall(At(0, 0), At(1, 0), kind);
            Assert.That(grid.GetWall(new Vector2Int(1, 0), Vector2Int.zero), Is.EqualTo(kind));
            Assert.That(grid.SharedNavigator(Diagonals.None).FindPath(At(0, 0), At(1, 0), new List<Vector3Int>()).Cost, Is.EqualTo(cost));
        }

        [Test]
        public void ManyWallsAreSetAndReadInOneCall()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 2));
            CellEdge[] edges = { new CellEdge(At(0, 0), At(-1, 0)), new CellEdge(At(1, 1), At(1, 0)), new CellEdge(At(8, 8), At(8, 9)) };
            grid.SetWalls(new List<CellEdge> { edges[0], edges[1] }, WallKind.Window);
            var kinds = new WallKind[3];
            grid.ReadWalls(edges, kinds);
            Assert.That(kinds, Is.EqualTo(new List<WallKind> { WallKind.Window, WallKind.Window, WallKind.None }));
            Assert.Throws<ArgumentException>(() => grid.ReadWalls(edges, new WallKind[2]));
        }

        [Test]
        public void ARefusedEdgeChangesNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 2));
            CellEdge[] edges = { new CellEdge(At(0, 0), At(1, 0)), new CellEdge(At(0, 0), At(1, 1)) };
            Assert.That(Assert.Throws<ArgumentException>(() => grid.SetWalls(edges, WallKind.Solid)).Message, Contains.Substring("not side by side"));
            Assert.Throws<ArgumentException>(() => grid.SetWall(At(0, 0), At(1, 0), (WallKind)4));
            Assert.That(grid.GetWall(At(0, 0), At(1, 0)), Is.EqualTo(WallKind.None));
        }

        [Test]
        public void AnEdgeIsTheSameFromEitherSide()
        {
            var edges = new HashSet<CellEdge> { new CellEdge(At(0, 0), At(1, 0)), new CellEdge(At(1, 0), At(0, 0)), new CellEdge(At(0, 0), At(0, 1)) };
            Assert.That(edges.Count, Is.EqualTo(2));
        }
    }
}
