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
    public class SmoothingTests
    {
        private static readonly List<Vector3Int> Elbow = Route((0, 0), (1, 0), (2, 0), (2, 1), (2, 2));

        [Test]
        public void AShortcutAvoidsOtherUnitsAndMud()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 3));
            using var navigator = new Navigator(grid);
            var waypoints = new List<Vector3Int>();
            navigator.SmoothPath(Elbow, waypoints);
            Assert.That(waypoints, Is.EqualTo(Route((0, 0), (2, 2))));
            navigator.SmoothPath(Elbow, waypoints, new PathOptions { Occupied = Route((1, 1)) });
            Assert.That(waypoints, Is.EqualTo(Route((0, 0), (2, 0), (2, 2))));
            grid.SetCost(At(1, 1), 2);
            navigator.SmoothPath(Elbow, waypoints);
            Assert.That(waypoints, Is.EqualTo(Route((0, 0), (2, 0), (2, 2))));
        }

        [Test]
        public void ALongStaircaseIsKeptWholeInItsOwnList()
        {
            List<Vector3Int> stairs = Enumerable.Range(0, 3000).Select(i => At((i + 1) / 2, i / 2)).ToList();
            using NavGrid grid = GridOf(stairs);
            List<Vector3Int> path = stairs.ToList();
            grid.SharedNavigator(Diagonals.None).SmoothPath(path, path);
            Assert.That(path, Is.EqualTo(stairs));
        }

        [Test]
        public void AnUnwalkableRouteThrowsAndLeavesTheList()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 2));
            List<Vector3Int> path = Elbow.ToList();
            var error = Assert.Throws<ArgumentException>(() => grid.SharedNavigator(Diagonals.None).SmoothPath(path, path));
            Assert.That(error.Message, Is.StringContaining("cell 4"));
            Assert.That(path, Is.EqualTo(Elbow));
        }
    }
}
