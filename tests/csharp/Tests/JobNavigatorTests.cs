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

        [Test]
        public void ManyGoalsAndAllThreeListsGiveTheAnswersOfTheNavigator()
        {
            int found = 0;
            for (int seed = 0; seed < 200; seed++)
            {
                var random = new System.Random(seed);
                Vector3Int[] Some(int most) => Enumerable.Range(0, random.Next(most + 1)).Select(_ => At(random.Next(6), random.Next(6))).ToArray();
                Vector3Int[] ends = Some(2).Append(At(5, 5)).ToArray();
                Vector3Int[][] lists = { Some(8), Some(12), Some(8) };
                using NavGrid grid = OpenGrid(Area(0, 0, 6, 6));
                Navigator navigator = grid.SharedNavigator(Diagonals.None);
                var options = new PathOptions { AllowPartial = seed % 2 == 0 };
                var job = new JobNavigator(navigator, options);
                (options.Occupied, options.Allies, options.Controlled) = (lists[0], lists[1], lists[2]);

                using NativeArray<Vector3Int> goals = ReadOnly(ends), occupied = ReadOnly(lists[0]), allies = ReadOnly(lists[1]), controlled = ReadOnly(lists[2]);
                using var path = new NativeArray<Vector3Int>(36, Allocator.TempJob);
                var units = new JobUnits { Occupied = occupied, Allies = allies, Controlled = controlled };
                var expected = new List<Vector3Int>();
                void Compare(JobPathResult result, PathResult managed)
                {
                    Assert.That((result.Status, result.Outcome, result.Cost), Is.EqualTo((JobStatus.Ok, managed.Outcome, managed.Cost)), $"seed {seed}");
                    Assert.That(path.ToArray().Take(result.Length), Is.EqualTo(expected), $"seed {seed}");
                    found += result.Found ? 1 : 0;
                }

                Compare(job.FindPath(At(0, 0), ends[0], path, units), navigator.FindPath(At(0, 0), ends[0], expected, options));
                Compare(job.FindNearest(At(0, 0), goals, path, out int index, units), navigator.FindNearest(At(0, 0), ends, expected, out int expectedIndex, options));
                Assert.That(index, Is.EqualTo(expectedIndex), $"seed {seed}");
            }

            Assert.That(found, Is.InRange(200, 380));
        }

        [Test]
        public void ADefaultArrayIsAnEmptyOne()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 1));
            var job = new JobNavigator(grid.SharedNavigator(Diagonals.None));
            using var path = new NativeArray<Vector3Int>(3, Allocator.TempJob);
            Assert.That(job.FindPath(At(0, 0), At(2, 0), path, default).Found, Is.True);

            JobPathResult noRoom = job.FindPath(At(0, 0), At(2, 0), default);
            Assert.That((noRoom.Status, noRoom.Length, noRoom.Cost), Is.EqualTo((JobStatus.BufferTooSmall, 3, 20L)));
            JobPathResult noGoal = job.FindNearest(At(0, 0), default, path, out int index);
            Assert.That((noGoal.Status, noGoal.Outcome, index), Is.EqualTo((JobStatus.Ok, PathOutcome.GoalNotOpen, -1)));
        }

        [Test]
        public void AnArrayThatUnityForbidsIsRefusedAndNotWritten()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3, 1));
            var job = new JobNavigator(grid.SharedNavigator(Diagonals.None));
            using var path = new NativeArray<Vector3Int>(3, Allocator.TempJob);
            using NativeArray<Vector3Int> goals = ReadOnly(new[] { At(2, 0) });
            NativeArray<Vector3Int> disposed = ReadOnly(new[] { At(9, 9) });
            disposed.Dispose();

            Assert.That(job.FindPath(At(0, 0), At(2, 0), path.SimulateReadOnlyField()).Status, Is.EqualTo(JobStatus.InvalidArgument));
            Assert.That(job.FindPath(At(0, 0), At(2, 0), path, new JobUnits { Allies = disposed }).Status, Is.EqualTo(JobStatus.InvalidArgument));
            Assert.That((job.FindNearest(At(0, 0), goals, path.SimulateReadOnlyField(), out int index).Status, index), Is.EqualTo((JobStatus.InvalidArgument, -1)));
            Assert.That(path.ToArray(), Is.EqualTo(new Vector3Int[3]));
        }

        private static NativeArray<Vector3Int> ReadOnly(Vector3Int[] cells) => new NativeArray<Vector3Int>(cells, Allocator.TempJob).SimulateReadOnlyField();

        private static bool IsPlainData(Type type) => type.IsPrimitive
            ? type != typeof(bool)
            : type.IsValueType && type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).All(field => IsPlainData(field.FieldType));
    }
}
