#nullable enable
using System;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class DistanceTests
    {
        [TestCase(GridPlane.XZ, new long[] { 7, 4, 52, 25 })]
        [TestCase(GridPlane.XY, new long[] { 15, 12, 132, 153 })]
        public void DistancesIgnoreTheThirdAxis(GridPlane plane, long[] expected)
        {
            var a = new Vector3Int(1, 2, 3);
            var b = new Vector3Int(-2, 14, 7);
            long[] distances =
            {
                Distances.Manhattan(a, b, plane), Distances.Chebyshev(a, b, plane), Distances.Octile(a, b, plane), Distances.Squared(a, b, plane),
            };
            Assert.That(distances, Is.EqualTo(expected));
        }

        [Test]
        public void OctileTakesOtherWeights()
        {
            Assert.That(Distances.Octile(At(0, 0), At(2, 1), straightWeight: 408, diagonalWeight: 577), Is.EqualTo(985));
            Assert.Throws<ArgumentException>(() => Distances.Octile(At(0, 0), At(2, 1), straightWeight: 10, diagonalWeight: 9));
        }

        [Test]
        public void FarCellsDoNotWrap()
        {
            Vector3Int least = At(int.MinValue, int.MinValue);
            Vector3Int most = At(int.MaxValue, int.MaxValue);
            Assert.That(Distances.Manhattan(least, most), Is.EqualTo(2L * uint.MaxValue));
            Assert.That(Distances.Squared(least, most), Is.EqualTo(long.MaxValue));
        }
    }
}
