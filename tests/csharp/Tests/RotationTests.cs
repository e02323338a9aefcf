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
    public class RotationTests
    {
        [TestCase(1, 0, 0, 0)]
        [TestCase(1, 0, 1, -45)]
        [TestCase(0, 0, 1, -90)]
        [TestCase(-1, 0, 1, -135)]
        [TestCase(-1, 0, 0, 180)]
        [TestCase(-1, 0, -1, 135)]
        [TestCase(0, 0, -1, 90)]
        [TestCase(1, 0, -1, 45)]
        [TestCase(0, 0, 0, 0)]
        [TestCase(0, 1, 0, 90)]
        [TestCase(2, 1, 0, 27)]
        [TestCase(1, 1, 1, -55)]
        public void TheDropInGivesExactlyTheRotationOfTheYaw(int x, int y, int z, int yaw)
        {
            var start = new Vector3Int(-4, 2, 9);
            var points = new List<Vector3Int> { start, start + new Vector3Int(x, y, z) };
            Assert.That(GridSelectionHelper.CalculateRotation(points), Is.EqualTo(new[] { Quaternion.Euler(0, yaw, 0) }));
        }

        [Test]
        public void TheDropInGivesAFreshListWithOneRotationPerStep([Values(0, 1, 2, 5000)] int count)
        {
            List<Vector3Int> points = RandomPoints(count);
            List<Quaternion> rotations = GridSelectionHelper.CalculateRotation(points);
            Assert.That(rotations.Count, Is.EqualTo(Math.Max(count - 1, 0)));
            Assert.That(GridSelectionHelper.CalculateRotation(points), Is.Not.SameAs(rotations).And.EqualTo(rotations));
        }

        [Test]
        public void YawsAndQuaternionsMatchTheScriptOnAnyPoints()
        {
            List<Vector3Int> points = RandomPoints(3000);
            List<int> expected = points.Zip(points.Skip(1), (from, to) => GreedyScript.Yaw(to - from)).ToList();
            var yaws = new List<int> { 1, 2, 3 };
            var rotations = new List<Quaternion> { Quaternion.identity };

            Rotations.GetYaws(points, yaws);
            Rotations.GetQuaternions(points, rotations);

            Assert.That(yaws, Is.EqualTo(expected));
            AssertClose(rotations, expected.ConvertAll(yaw => Quaternion.Euler(0, yaw, 0)));
        }

        [Test]
        public void OnTheXYPlaneTheYawTurnsCounterClockwiseAboutZ()
        {
            Vector3Int[] points = { Vector3Int.zero, Vector3Int.up, Vector3Int.right, Vector3Int.zero };
            var yaws = new List<int>();
            var rotations = new List<Quaternion>();

            Rotations.GetYaws(points, yaws, GridPlane.XY);
            Rotations.GetQuaternions(points, rotations, GridPlane.XY);

            Assert.That(yaws, Is.EqualTo(new[] { 90, -45, 180 }));
            AssertClose(rotations, yaws.ConvertAll(yaw => Quaternion.Euler(0, 0, yaw)));
        }

        [Test]
        public void BadArgumentsThrow()
        {
            List<Vector3Int> points = Route((0, 0), (1, 0));
            Assert.Throws<ArgumentNullException>(() => GridSelectionHelper.CalculateRotation(null!));
            Assert.Throws<ArgumentNullException>(() => Rotations.GetYaws(points, null!));
            Assert.Throws<ArgumentException>(() => Rotations.GetYaws(points, new List<int>(), (GridPlane)9));
        }

        private static void AssertClose(List<Quaternion> actual, List<Quaternion> expected)
        {
            static float[] Parts(List<Quaternion> turns) => turns.SelectMany(q => new[] { q.x, q.y, q.z, q.w }).ToArray();
            Assert.That(Parts(actual), Is.EqualTo(Parts(expected)).Within(1e-6f));
        }

        private static List<Vector3Int> RandomPoints(int count)
        {
            var random = new System.Random(count);
            return Enumerable.Range(0, count)
                .Select(_ => new Vector3Int(random.Next(-9, 10), random.Next(-2, 3), random.Next(-9, 10)))
                .ToList();
        }
    }
}
