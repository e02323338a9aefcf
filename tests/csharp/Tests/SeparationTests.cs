#nullable enable
using System;
using System.Linq;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    [TestFixture]
    public class SeparationTests
    {
        [Test]
        public void PushesLineUpWithTheItemsAndMatchBruteForce()
        {
            var random = new System.Random(1);
            Vector3[] positions = Enumerable.Range(0, 300).Select(_ => new Vector3((float)random.NextDouble() * 12, 0, (float)random.NextDouble() * 12)).ToArray();
            object[] items = positions.Select(_ => new object()).ToArray();
            using var index = new SpatialIndex<object>(GridPlane.XZ);
            index.Set(items, positions);
            Array.Reverse(items);
            Array.Reverse(positions);
            var pushes = new Vector3[items.Length];
            index.Separate(items, 1f, pushes, maxNeighbours: 5);

            foreach (var (at, push) in positions.Zip(pushes, (at, push) => (at, push)))
            {
                var parts = positions
                    .Select(other => (X: at.x - other.x, Z: at.z - other.z))
                    .Select(away => (away.X, away.Z, Length: Math.Sqrt((away.X * away.X) + (away.Z * away.Z))))
                    .Where(away => away.Length is > 0 and < 1).OrderBy(away => away.Length).Take(5).ToArray();
                double[] expected = { parts.Sum(away => (away.X / away.Length) - away.X), 0, parts.Sum(away => (away.Z / away.Length) - away.Z) };
                Assert.That(new double[] { push.x, push.y, push.z }, Is.EqualTo(expected).Within(1e-5));
            }
        }

        [Test]
        public void BadArgumentsThrowAndWriteNothing()
        {
            using var index = new SpatialIndex(GridPlane.XY);
            using var objects = new SpatialIndex<object>(GridPlane.XY);
            int[] ids = { 1, 2 };
            var pushes = new Vector3[2];
            index.Set(ids, pushes);
            Assert.Throws<ArgumentException>(() => index.Separate(ids, float.NaN, pushes));
            Assert.Throws<ArgumentException>(() => index.Separate(ids, 1, pushes, maxNeighbours: -1));
            Assert.Throws<ArgumentException>(() => index.Separate(ids, 1, new Vector3[3]));
            Assert.Throws<ArgumentException>(() => index.Separate(new[] { 1, 3 }, 1, pushes));
            Assert.Throws<ArgumentException>(() => objects.Separate(new[] { new object(), new object() }, 1, pushes));
            Assert.That(pushes, Is.EqualTo(new Vector3[2]));
        }
    }
}
