#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;
using NUnit.Framework;
using Unity.Collections;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class JobNavigatorTests
    {
        [Test]
        public void ItsStructsHoldNoReferencePointerOrBool([Values(typeof(JobNavigator), typeof(JobPathResult))] Type type) =>
            Assert.That(IsPlainData(type), Is.True);

        [Test]
        public void ParallelJobsGetTheAnswersOfTheNavigator() => Parallel.For(0, 100, seed =>
        {
            Map map = Map.Random(seed);
            using NavGrid grid = GridOf(map.Open);
            Navigator navigator = grid.SharedNavigator(Diagonals.NoCornerCutting);
            var options = new PathOptions { AllowPartial = seed % 2 == 0, CornersOnly = seed % 3 == 0 };
            var expected = new List<Vector3Int>();
            PathResult managed = navigator.FindPath(map.Start, map.Goal, expected, options);

            var job = new JobNavigator(navigator, options);
            using var path = new NativeArray<Vector3Int>(900, Allocator.TempJob);
            JobPathResult result = job.FindPath(map.Start, map.Goal, path);
            Assert.That((result.Status, result.Outcome, result.Cost), Is.EqualTo((JobStatus.Ok, managed.Outcome, managed.Cost)));
            Assert.That(path.ToArray().Take(result.Length), Is.EqualTo(expected));
            Assert.That((job.IsReachable(map.Start, map.Goal, out bool reachable), reachable), Is.EqualTo((JobStatus.Ok, managed.Found)));
            Assert.That((job.AreaAt(map.Start, out int area), area), Is.EqualTo((JobStatus.Ok, navigator.AreaAt(map.Start))));
        });

        [Test]
        public void OccupiedCellsComeWithTheRequest()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 2));
            Navigator navigator = grid.SharedNavigator(Diagonals.None);
            using var path = new NativeArray<Vector3Int>(6, Allocator.TempJob);
            using var occupied = new NativeArray<Vector3Int>(new[] { At(1, 0) }, Allocator.TempJob);
            var job = new JobNavigator(navigator);

            Assert.That(job.FindPath(At(0, 0), At(2, 0), path, occupied).Cost, Is.EqualTo(40));
            Assert.That(job.FindPath(At(0, 0), At(2, 0), path).Cost, Is.EqualTo(20));
            Assert.Throws<ArgumentException>(() => _ = new JobNavigator(navigator, new PathOptions { Occupied = occupied.ToArray() }));
        }

        [Test]
        public void FailuresAreStatusesAndNeverLookFound()
        {
            NavGrid grid = OpenGrid(Area(0, 0, 9, 1));
            var job = new JobNavigator(grid.SharedNavigator(Diagonals.None));
            using var path = new NativeArray<Vector3Int>(4, Allocator.TempJob);
            JobPathResult tooLong = job.FindPath(At(0, 0), At(8, 0), path);
            Assert.That((tooLong.Status, tooLong.Length, tooLong.Found), Is.EqualTo((JobStatus.BufferTooSmall, 9, false)));

            grid.Dispose();
            JobPathResult stale = job.FindPath(At(0, 0), At(1, 0), path);
            Assert.That((stale.Status, stale.Outcome), Is.EqualTo((JobStatus.Disposed, PathOutcome.Unreachable)));
            Assert.That(default(JobNavigator).AreaAt(At(0, 0), out _), Is.EqualTo(JobStatus.Disposed));
        }

        private static bool IsPlainData(Type type) => type.IsPrimitive
            ? type != typeof(bool)
            : type.IsValueType && type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).All(field => IsPlainData(field.FieldType));
    }
}
