#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class PathBatchTests
    {
        [TearDown]
        public void RestoreTheThreadCount() => BatchThreads.SetCount(0);

        [Test]
        public void ABatchEqualsSingleCalls([Values(0, 1, 2, 5)] int threads, [Values(false, true)] bool isPrepared)
        {
            using var field = new Serpentine(side: 31);
            if (isPrepared)
            {
                field.Walker.Prepare();
            }

            BatchThreads.SetCount(threads);
            var batch = new PathBatch();
            AssertBatch(field, 20, batch);
            AssertBatch(field, 200, batch, new PathOptions { Occupied = Route((5, 1), (9, 5)), OmitStart = true, AllowPartial = true, MaxCost = 900 });
            AssertBatch(field, 1, batch);
            AssertBatch(field, 0, batch);
        }

        [Test]
        public void TheThreadsStartAgainAfterTheyAreStopped()
        {
            using var field = new Serpentine(side: 31);
            BatchThreads.SetCount(3);
            AssertBatch(field, 100, new PathBatch());
            BatchThreads.Stop();
            BatchThreads.Stop();
            AssertBatch(field, 100, new PathBatch());
        }

        [Test]
        public void ManyThreadsShareOneNavigator()
        {
            using var field = new Serpentine(side: 31);
            field.Walker.Prepare();
            Task.WaitAll(Enumerable.Range(1, 6).Select(thread => Task.Factory.StartNew(() =>
            {
                BatchThreads.SetCount(thread);
                AssertBatch(field, 50 + thread, new PathBatch());
                BatchThreads.Stop();
                var (result, path) = field.Walker.FindPathAsync(At(thread, 0), field.Goal).Result;
                field.AssertRoute(At(thread, 0), field.Goal, result, path);
            }, TaskCreationOptions.LongRunning)).ToArray());
        }

        [Test]
        public void TwoDimensionalCellsGoInAndComeOut([Values(GridPlane.XZ, GridPlane.XY)] GridPlane plane)
        {
            using var grid = new NavGrid(plane);
            grid.Register(new RectInt(0, 0, 4, 4));
            Vector2Int[] starts = { new Vector2Int(0, 0), new Vector2Int(2, 1) }, goals = { new Vector2Int(3, 3), new Vector2Int(2, 2) };
            var batch = new PathBatch();
            var points = new List<Vector2Int>();
            grid.SharedNavigator(Diagonals.None).FindPaths(starts, goals, batch);
            Assert.That(batch.GetPath(1, points).Cost, Is.EqualTo(10));
            Assert.That(points, Is.EqualTo(new[] { starts[1], goals[1] }));
        }

        [Test]
        public void ARefusedCallLeavesTheBatchAsItWas()
        {
            using var field = new Serpentine(side: 7);
            var batch = new PathBatch();
            var (starts, goals) = field.Requests(9);
            field.Walker.FindPaths(Route((0, 0)), Route((1, 0)), batch);
            long cost = batch[0].Cost;
            Assert.Throws<ArgumentException>(() => field.Walker.FindPaths(starts, Route((1, 0)), batch));
            Assert.Throws<ArgumentException>(() => field.Walker.FindPaths(starts, goals, batch, new PathOptions { Greedy = true, AllowPartial = true }));
            Assert.Throws<ArgumentNullException>(() => field.Walker.FindPaths(starts, goals, null!));
            field.Grid.Dispose();
            Assert.Throws<ObjectDisposedException>(() => field.Walker.FindPaths(starts, goals, batch));
            Assert.That((batch.Count, batch[0].Cost), Is.EqualTo((1, cost)));
            Assert.That(batch.CellsOf(0).ToArray(), Is.EqualTo(Route((0, 0), (1, 0))));
            Assert.Throws<ArgumentOutOfRangeException>(() => batch.CellsOf(1));
            Assert.Throws<ArgumentOutOfRangeException>(() => _ = batch[-1]);
        }

        [Test]
        public void ABadThreadCountIsRefused([Values(-1, 257)] int count) => Assert.Throws<ArgumentException>(() => BatchThreads.SetCount(count));

        private static void AssertBatch(Serpentine field, int count, PathBatch batch, PathOptions options = default)
        {
            var (starts, goals) = field.Requests(count);
            field.Walker.FindPaths(starts, goals, batch, options);
            Assert.That(batch.Count, Is.EqualTo(count));
            List<Vector3Int> path = new List<Vector3Int>(), all = new List<Vector3Int>();
            for (int i = 0; i < count; i++)
            {
                field.AssertRoute(starts[i], goals[i], batch.GetPath(i, path), path, options);
                all.AddRange(path);
            }

            Assert.That(all.SequenceEqual(batch.Cells.ToArray()), "The flat cells are not the routes in order.");
        }
    }
}
