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
    public class FootprintTests
    {
        private static readonly Footprint Sofa = new Footprint(2, 1);
        private static readonly Footprint Desk = new Footprint(new[] { new Vector2Int(0, 0), new Vector2Int(1, 0), new Vector2Int(0, 1) });

        [Test]
        public void ADragGivesAReasonForEachFailureAndIsAllOrNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 2));
            grid.Place(new Placement(-7, Desk, At(0, 0)));
            grid.SetWall(At(3, 0), At(4, 0), WallKind.Door);
            List<Placement> drag = new[] { 1, 3, 5, 6, 8 }.Select(x => new Placement(x, Sofa, At(x, 0))).ToList();
            var checks = new List<PlacementCheck>();
            var expected = new[]
            {
                (Fit.Taken, -7, At(1, 0)), (Fit.CrossesWall, 0, At(3, 0)), (Fit.Fits, 0, At(0, 0)), (Fit.Overlaps, 5, At(6, 0)), (Fit.Outside, 0, At(9, 0)),
            };

            Assert.That(grid.CheckPlacements(drag, checks), Is.False);
            Assert.That(checks.Select(check => (check.Fit, check.ObjectId, check.Cell)), Is.EqualTo(expected));
            Assert.That(grid.TryPlace(drag.ToArray(), checks), Is.False);
            Assert.That(grid.CheckPlacement(drag[2]).Fit, Is.EqualTo(Fit.Fits));
            Assert.That(grid.TryPlace(drag[2], out _), Is.True);
            Assert.That((grid.TryGetObjectAt(new Vector2Int(6, 0), 0, out int id), id), Is.EqualTo((true, 5)));
        }

        [Test]
        public void RemovingAnObjectRestoresTheCellsOwnState()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 1));
            grid.Place(new[] { new Placement(1, Sofa, At(0, 0), layer: 3, blocks: true), new Placement(2, Sofa, At(1, 0), yaw: 180) });
            grid.SetBlocked(At(1, 0), true);
            var ids = new List<int>();
            int[] flags = new int[2];
            grid.GetObjectsAt(At(0, 0), ids);
            grid.ReadBlockedItself(Area(0, 0, 2, 1), flags);
            Assert.That(ids, Is.EqualTo(new[] { 2, 1 }));
            Assert.That(flags, Is.EqualTo(new[] { 0, 1 }));
            Assert.That((grid.OpenCount, grid.IsBlockedItself(At(0, 0))), Is.EqualTo((0, false)));

            Assert.That((grid.RemoveObjects(ids), grid.RemoveObject(1), grid.TryGetPlacement(1, out _)), Is.EqualTo((2, false, false)));
            Assert.That((grid.IsOpen(At(0, 0)), grid.IsOpen(At(1, 0))), Is.EqualTo((true, false)));
        }

        [TestCase(GridPlane.XZ, -1)]
        [TestCase(GridPlane.XY, 1)]
        public void AYawTurnsAFootprintAsItTurnsAPrefab(GridPlane plane, int side)
        {
            using var grid = new NavGrid(plane);
            var cells = new List<Vector2Int>();
            grid.GetCoveredCells(new Placement(1, Desk, Vector3Int.zero, yaw: 90), cells);
            Assert.That(cells, Is.EqualTo(new[] { Vector2Int.zero, new Vector2Int(0, side), new Vector2Int(-side, 0) }));
        }

        [Test]
        public void ListedPlacementsRebuildTheGrid()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 900, 4)), rebuilt = OpenGrid(Area(0, 0, 900, 4));
            var fence = new Footprint(Enumerable.Range(0, 400).Select(x => new Vector2Int(2 * x, 0)).ToArray());
            List<Placement> given = Enumerable.Range(0, 300)
                .Select(n => new Placement(n, n % 3 == 0 ? Sofa : Desk, At((3 * n) + 1, 1), 90 * n, n % 16, n % 2 == 0))
                .Append(new Placement(999, fence, At(0, 3), blocks: true))
                .ToList();
            var saved = new List<Placement>();
            grid.Place(given);
            grid.GetPlacements(saved);
            rebuilt.Place(saved);
            Assert.That(saved.Select(Describe), Is.EqualTo(given.Select(Describe)));
            Assert.That(Within(grid.Bounds).Select(rebuilt.GetState), Is.EqualTo(Within(grid.Bounds).Select(grid.GetState)));
        }

        [Test]
        public void RefusalsNameTheCauseAndChangeNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 4, 4));
            grid.Place(new Placement(1, Sofa, At(0, 0), blocks: true));
            foreach (var (call, cause) in new (TestDelegate, string)[]
            {
                (() => grid.Place(new Placement(2, Sofa, At(1, 2), yaw: 45)), "multiple of 90"),
                (() => grid.Place(new Placement(2, default, At(1, 2))), "no cells"),
                (() => grid.Place(new Placement(2, Sofa, At(1, 2), layer: -1)), "layer is -1"),
                (() => grid.Place(new Placement(1, Sofa, At(1, 2))), "already in use"),
                (() => grid.Place(new Placement(2, Sofa, At(1, 0))), "taken by object 1"),
                (() => grid.TryGetObjectAt(At(0, 0), Placement.LayerCount, out _), "layer is 16"),
                (() => grid.SetWall(At(0, 0), At(1, 0), WallKind.Solid), "cross object 1"),
                (() => grid.Unregister(At(1, 0)), "object 1 is on it"),
            })
            {
                StringAssert.Contains(cause, Assert.Throws<ArgumentException>(call).Message);
            }

            Assert.Throws<ArgumentNullException>(() => grid.TryPlace(new[] { new Placement(2, Sofa, At(1, 2), blocks: true) }, null!));
            Assert.That((grid.OpenCount, grid.BlockedCount), Is.EqualTo((14, 2)));
        }

        private static string Describe(Placement placement) =>
            $"{placement.Id} {placement.Anchor} {placement.Yaw} {placement.Layer} {placement.Blocks} "
            + $"{placement.Footprint.Area.position} {placement.Footprint.Area.size} {string.Concat(placement.Footprint.Offsets.ToArray())}";
    }
}
