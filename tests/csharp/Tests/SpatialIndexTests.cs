#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    [TestFixture]
    public class SpatialIndexTests
    {
        private static readonly Vector3 NotFinite = new Vector3(float.NaN, 0);

        private readonly List<int> ids = new List<int>();

        [Test]
        public void AMovedObjectIsFoundOnlyWhereItIsAndThenNowhere()
        {
            using var index = new SpatialIndex(GridPlane.XY, cellSize: 1f);
            index.Set(-5, Vector3.zero);
            index.Set(-5, new Vector3(9, 9, 4));
            index.QueryCircle(Vector3.zero, 1, ids);
            Assert.That(ids, Is.Empty);
            index.QueryCircle(new Vector2(9, 9), 1, ids);
            Assert.That(ids, Is.EqualTo(new[] { -5 }));
            Assert.That(new[] { index.Contains(-5), index.Remove(-5), index.Remove(-5), index.Contains(-5) }, Is.EqualTo(new[] { true, true, false, false }));
            Assert.That(index.TryFindNearest(Vector3.zero, out _), Is.False);
        }

        [Test]
        public void EachKindOfQueryFindsItsOwnObjects()
        {
            using SpatialIndex index = Row(10);
            index.QueryBox(new Vector3(4, 0, 1), new Vector3(2, 0, -1), ids);
            Assert.That(ids, Is.EqualTo(new[] { 2, 3, 4 }));
            index.QueryTouchedCells(new Vector3(3, 0, 0), 1, ids);
            Assert.That(ids, Is.EqualTo(new[] { 2, 3, 4, 5 }));
            index.QueryNearest(new Vector3(5, 0, 0), 4, ids);
            Assert.That(ids, Is.EqualTo(new[] { 5, 4, 6, 3 }));
            index.QueryNearest(new Vector3(11, 0, 0), 4, ids, maxDistance: 3);
            Assert.That(ids, Is.EqualTo(new[] { 9, 8 }));
        }

        [Test]
        public void AnObjectKeepsItsLayersAsItMoves()
        {
            using SpatialIndex index = Row(10);
            index.Set(7, Vector3.zero, layers: int.MinValue);
            index.Set(7, new Vector3(50, 0, 0));
            Assert.That(index.TryFindNearest(Vector3.zero, out int nearest, layerMask: int.MinValue), Is.True);
            Assert.That(nearest, Is.EqualTo(7));
            index.QueryCircle(Vector3.zero, 1e30f, ids, layerMask: 1);
            Assert.That(ids, Is.EqualTo(new[] { 0, 1, 2, 3, 4, 5, 6, 8, 9 }));
        }

        [Test]
        public void ABatchMayOutgrowTheBufferOrBeEmpty()
        {
            using SpatialIndex index = Row(100_000);
            int[] ends = new int[3];
            index.Query(new[] { SpatialQuery.Circle(Vector3.zero, 1e30f), default, SpatialQuery.Nearest(Vector3.zero, 1) }, ids, ends);
            Assert.That(ends, Is.EqualTo(new[] { 100_000, 100_000, 100_001 }));
            Assert.That(ids.SequenceEqual(Enumerable.Range(0, 100_000).Append(0)));
            index.Query(default, ids, ends);
            Assert.That(ids, Is.Empty);
        }

        [Test]
        public void BadArgumentsThrowAndChangeNothing()
        {
            using SpatialIndex index = Row(2);
            index.QueryCircle(Vector3.zero, 9, ids);
            Assert.Throws<ArgumentException>(() => new SpatialIndex(GridPlane.XY, 0).Dispose());
            Assert.Throws<ArgumentException>(() => index.Set(new[] { 5, 6 }, new[] { Vector3.zero, NotFinite }));
            Assert.Throws<ArgumentException>(() => index.Set(new[] { 5, 6 }, new Vector3[1]));
            Assert.Throws<ArgumentException>(() => index.QueryCircle(Vector3.zero, -1, ids));
            Assert.Throws<ArgumentException>(() => index.Query(new SpatialQuery[2], ids, new int[1]));
            Assert.Throws<ArgumentOutOfRangeException>(() => index.QueryNearest(Vector3.zero, -1, ids));
            Assert.Throws<ArgumentNullException>(() => index.QueryCircle(Vector3.zero, 1, null!));
            Assert.That(index.Count, Is.EqualTo(2));
            Assert.That(ids, Is.EqualTo(new[] { 0, 1 }));
            index.Dispose();
            Assert.Throws<ObjectDisposedException>(() => index.Set(1, Vector3.zero));
        }

        [Test]
        public void ObjectsCanBeDespawnedAndSpawnedWhileAResultIsWalked()
        {
            using var index = new SpatialIndex<string>(GridPlane.XY);
            index.Set(new[] { "a", "b", "c" }, new Vector3[3]);
            var found = new List<string>();
            index.QueryCircle(Vector3.zero, 1, found);
            foreach (string item in found)
            {
                Assert.That(index.Remove(item), Is.True);
                index.Set(item + item, Vector3.zero);
            }

            Assert.That(found, Is.EqualTo(new[] { "a", "b", "c" }));
            index.QueryCircle(Vector3.zero, 1, found);
            Assert.That(found, Is.EqualTo(new[] { "aa", "bb", "cc" }));
        }

        [Test]
        public void ARefusedEditLeavesNoTraceOfItsObjects()
        {
            using var index = new SpatialIndex<string>(GridPlane.XY);
            Assert.Throws<ArgumentException>(() => index.Set(new[] { "b", "a" }, new[] { Vector3.zero, NotFinite }));
            Assert.Throws<ArgumentNullException>(() => index.Set(new[] { "c", null! }, new Vector3[2]));
            index.Set(new[] { "a", "b", "c" }, new Vector3[3]);
            Assert.Throws<ArgumentNullException>(() => index.Remove(new[] { "a", null! }));
            var found = new List<string>();
            index.QueryCircle(Vector3.zero, 1, found);
            Assert.That(found, Is.EqualTo(new[] { "a", "b", "c" }));
        }

        [Test]
        public void EqualObjectsAreKeptApartUnderRandomEdits()
        {
            var random = new System.Random(1);
            Version[] all = Enumerable.Range(0, 40).Select(_ => new Version(1, 0)).ToArray();
            var xOf = new Dictionary<int, int>();
            var found = new List<Version>();
            using var index = new SpatialIndex<Version>(GridPlane.XY);
            for (int turn = 0; turn < 2000; turn++)
            {
                int[] chosen = Enumerable.Range(0, random.Next(6)).Select(_ => random.Next(all.Length)).ToArray();
                Version[] items = chosen.Select(i => all[i]).ToArray();
                if (turn % 500 == 499)
                {
                    index.Clear();
                    xOf.Clear();
                }
                else if (random.Next(3) == 0)
                {
                    Assert.That(index.Remove(items), Is.EqualTo(chosen.Count(xOf.Remove)));
                }
                else
                {
                    index.Set(items, chosen.Select(i => new Vector3(xOf[i] = random.Next(-9, 9), 0)).ToArray());
                }

                index.QueryCircle(Vector3.zero, 4, found);
                Assert.That(
                    found.Select(item => Array.FindIndex(all, other => ReferenceEquals(item, other))).ToArray(),
                    Is.EquivalentTo(xOf.Keys.Where(i => Math.Abs(xOf[i]) <= 4).ToArray()));
                Assert.That(index.Contains(all[0]), Is.EqualTo(xOf.ContainsKey(0)));
            }
        }

        /// <summary>Each id at its own x, on cells of 2.</summary>
        private static SpatialIndex Row(int count)
        {
            var index = new SpatialIndex(GridPlane.XZ, 2);
            int[] row = Enumerable.Range(0, count).Reverse().ToArray();
            index.Set(row, row.Select(x => new Vector3(x, 77, 0)).ToArray());
            return index;
        }
    }
}
