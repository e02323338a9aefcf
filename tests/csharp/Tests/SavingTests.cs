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
    public class SavingTests
    {
        private const int Sofa = 7, Rug = 3;

        private static readonly RectInt East = new RectInt(20, 0, 20, 10);

        [Test]
        public void ASaveHoldsAllContentAndThePlane([Values(GridPlane.XY, GridPlane.XZ)] GridPlane plane)
        {
            using NavGrid house = House(plane);
            using NavGrid copy = NavGrid.FromSave(house.Save());
            var cell = new Vector2Int(25, 5);
            Assert.That((copy.Plane, copy.Bounds, copy.BlockedCount), Is.EqualTo((plane, house.Bounds, 2)));
            Assert.That((copy.GetCost(cell), copy.GetZone(cell), copy.GetTerrain(cell)), Is.EqualTo((4, 2, 3)));
            Assert.That(copy.GetWall(cell, new Vector2Int(26, 5)), Is.EqualTo(WallKind.Door));
            Assert.That(copy.TryGetPlacement(Sofa, out Placement sofa) && sofa.Blocks);
            Assert.That(copy.Save(), Is.EqualTo(house.Save()));
        }

        [Test]
        public void AnEmptyGridIsSavedToo()
        {
            using var empty = new NavGrid(GridPlane.XZ);
            using NavGrid copy = NavGrid.FromSave(empty.Save());
            Assert.That((copy.Plane, copy.RegisteredCount), Is.EqualTo((GridPlane.XZ, 0)));
        }

        [Test]
        public void AnAreaStreamsOutAndBackIn([Values(GridPlane.XY, GridPlane.XZ)] GridPlane plane)
        {
            using NavGrid house = House(plane);
            using var walker = new Navigator(house);
            byte[] whole = house.Save(), east = house.Save(East);
            house.UnregisterWithObjects(East);
            Assert.That((house.RegisteredCount, house.TryGetPlacement(Sofa, out _), house.TryGetPlacement(Rug, out _)), Is.EqualTo((200, false, true)));
            Assert.That(walker.IsReachable(Vector2Int.zero, new Vector2Int(39, 9)), Is.False);
            house.Paste(east);
            Assert.That(house.Save(), Is.EqualTo(whole));
            Assert.That(walker.IsReachable(Vector2Int.zero, new Vector2Int(39, 9)), Is.True);
        }

        [Test]
        public void BadSavesAreRefusedAndChangeNothing()
        {
            using NavGrid house = House(GridPlane.XZ), upright = House(GridPlane.XY);
            byte[] good = house.Save(), corrupt = house.Save();
            corrupt[corrupt.Length / 2] ^= 1;
            long live = LiveHandles.AfterCollection();
            foreach (byte[]? bad in new[] { null, Array.Empty<byte>(), good[..^1], corrupt, new byte[100] })
            {
                Assert.That(Assert.Throws<ArgumentException>(() => NavGrid.FromSave(bad).Dispose()).Message.Contains("save"));
                Assert.That(Assert.Throws<ArgumentException>(() => house.Paste(bad)).Message.Contains("save"));
            }

            Assert.Throws<ArgumentException>(() => house.Paste(upright.Save()));
            Assert.Throws<ArgumentException>(() => house.Save(Area(0, 0, -1, 1)));
            Assert.That(house.Save(), Is.EqualTo(good));
            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(live));
        }

        [Test]
        public void WallsAndObjectsAreListedByArea([Values(GridPlane.XY, GridPlane.XZ)] GridPlane plane)
        {
            using NavGrid house = House(plane);
            (var walls, var ids) = (new List<PlacedWall> { default }, new List<int> { -1 });
            house.GetWallsIn(East, walls);
            var door = new CellEdge(plane.ToVector3Int(new Vector2Int(25, 5)), plane.ToVector3Int(new Vector2Int(26, 5)));
            Assert.That(walls, Is.EqualTo(new[] { new PlacedWall(door, WallKind.Door) }));
            house.GetObjectsIn(East, ids);
            Assert.That(ids.Single(), Is.EqualTo(Sofa));
            house.GetObjectsIn(house.Bounds, ids);
            Assert.That(ids, Is.EqualTo(new List<int> { Rug, Sofa }));
            Assert.Throws<ArgumentNullException>(() => house.GetWallsIn(East, null!));
            Assert.Throws<ArgumentNullException>(() => house.GetObjectsIn(East, null!));
        }

        [Test]
        public void LongListsArriveWhole() => LiveHandles.OnAThreadThatEnds(() =>
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 1000, 2));
            CellEdge[] edges = Enumerable.Range(0, 1000).Select(x => new CellEdge(At(x, 0), At(x, 1))).ToArray();
            grid.SetWalls(edges, WallKind.Solid);
            grid.Place(Enumerable.Range(0, 1000).Select(x => new Placement(x, new Footprint(1, 1), At(x, 0))).ToArray());
            (var walls, var ids) = (new List<PlacedWall>(), new List<int>());
            grid.GetWallsIn(grid.Bounds, walls);
            grid.GetObjectsIn(grid.Bounds, ids);
            Assert.That(walls.Select(wall => wall.Edge), Is.EqualTo(edges));
            Assert.That(ids, Is.EqualTo(Enumerable.Range(0, 1000)));
        });

        [Test]
        public void RestoringUndoesEditsAnyNumberOfTimesAndNavigatorsFollow()
        {
            using NavGrid house = House(GridPlane.XZ);
            using var walker = new Navigator(house);
            using GridSnapshot before = house.Snapshot();
            byte[] saved = house.Save();
            for (int x = 10; x < 12; x++)
            {
                house.SetBlocked(Area(x, 0, 1, 10), true);
                house.RemoveObject(Sofa);
                Assert.That(walker.IsReachable(At(0, 0), At(39, 9)), Is.False);
                house.Restore(before);
                Assert.That(walker.IsReachable(At(0, 0), At(39, 9)), Is.True);
                Assert.That(house.Save(), Is.EqualTo(saved));
            }
        }

        [Test]
        public void ASnapshotOutlivesItsGridAndOpensAsAGridOfItsOwn([Values(GridPlane.XY, GridPlane.XZ)] GridPlane plane)
        {
            long live = LiveHandles.AfterCollection();
            NavGrid house = House(plane);
            byte[] saved = house.Save();
            GridSnapshot snapshot = house.Snapshot();
            house.Dispose();
            using (NavGrid trial = NavGrid.FromSnapshot(snapshot), other = NavGrid.FromSnapshot(snapshot))
            {
                snapshot.Dispose();
                trial.UnregisterWithObjects(East);
                Assert.That((trial.Plane, trial.RegisteredCount), Is.EqualTo((plane, 200)));
                Assert.That(other.Save(), Is.EqualTo(saved));
            }

            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(live));
        }

        [Test]
        public void MissingForeignAndDisposedObjectsAreRefused()
        {
            using NavGrid house = House(GridPlane.XZ), upright = House(GridPlane.XY);
            GridSnapshot snapshot = upright.Snapshot();
            Assert.Throws<ArgumentNullException>(() => house.Restore(null!));
            Assert.Throws<ArgumentNullException>(() => NavGrid.FromSnapshot(null!));
            Assert.Throws<ArgumentException>(() => house.Restore(snapshot));
            snapshot.Dispose();
            Assert.Throws<ObjectDisposedException>(() => upright.Restore(snapshot));
            Assert.Throws<ObjectDisposedException>(() => NavGrid.FromSnapshot(snapshot));
            house.Dispose();
            Assert.Throws<ObjectDisposedException>(() => house.Snapshot());
            Assert.Throws<ObjectDisposedException>(() => house.Save());
        }

        [Test]
        public void IslandsAtTheEndsOfIntSpaceAreSavedAndTheirBoundsSaturate()
        {
            Vector3Int[] ends = { At(int.MinValue, int.MinValue), At(int.MaxValue, int.MaxValue) };
            using NavGrid grid = GridOf(ends);
            using NavGrid copy = NavGrid.FromSave(grid.Save());
            Assert.That(copy.Bounds, Is.EqualTo(Area(int.MinValue, int.MinValue, int.MaxValue, int.MaxValue)));
            Assert.That(ends.All(copy.IsOpen) && copy.RegisteredCount == 2);
        }

        private static NavGrid House(GridPlane plane)
        {
            var grid = new NavGrid(plane);
            var cell = new Vector2Int(25, 5);
            grid.Register(new RectInt(0, 0, 40, 10));
            grid.SetCost(cell, 4);
            grid.SetZone(cell, 2);
            grid.SetTerrain(cell, 3);
            grid.SetWall(cell, new Vector2Int(26, 5), WallKind.Door);
            grid.Place(new Placement(Sofa, new Footprint(2, 1), plane.ToVector3Int(new Vector2Int(31, 2)), blocks: true));
            grid.Place(new Placement(Rug, new Footprint(2, 2), plane.ToVector3Int(new Vector2Int(1, 1))));
            return grid;
        }
    }
}
