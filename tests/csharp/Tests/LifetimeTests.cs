#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class LifetimeTests
    {
        private static readonly BoundsInt Field = Area(0, 0, 8, 8);

        [Test]
        public void DisposingInEitherOrderAndTwiceFreesEverything([Values(true, false)] bool gridFirst)
        {
            long before = LiveHandles.AfterCollection();
            NavGrid grid = OpenGrid(Field);
            var navigator = new Navigator(grid);
            grid.SharedNavigator(Diagonals.Always);
            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(before + 3));

            IDisposable[] order = gridFirst ? new IDisposable[] { grid, navigator } : new IDisposable[] { navigator, grid };
            foreach (IDisposable owner in order.Concat(order))
            {
                owner.Dispose();
            }

            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(before));
        }

        [Test]
        public void ADisposedGridAndItsNavigatorsThrow()
        {
            NavGrid grid = OpenGrid(Field);
            using var navigator = new Navigator(grid);
            grid.Dispose();
            using NavGrid successor = OpenGrid(Field);

            Assert.Throws<ObjectDisposedException>(() => grid.Register(At(0, 0)));
            Assert.Throws<ObjectDisposedException>(() => grid.SetBlocked(Field, true));
            Assert.Throws<ObjectDisposedException>(() => grid.GetState(At(0, 0)));
            Assert.Throws<ObjectDisposedException>(() => _ = grid.Bounds);
            Assert.Throws<ObjectDisposedException>(() => grid.SharedNavigator(Diagonals.None));
            Assert.Throws<ObjectDisposedException>(() => new Navigator(grid).Dispose());
            Assert.Throws<ObjectDisposedException>(() => Cross(navigator));
            Assert.That(successor.BlockedCount, Is.EqualTo(0));
        }

        [Test]
        public void ADisposedNavigatorThrowsAndLeavesItsGridUsable()
        {
            using NavGrid grid = OpenGrid(Field);
            Navigator navigator = grid.SharedNavigator(Diagonals.None);
            navigator.Dispose();

            Assert.Throws<ObjectDisposedException>(() => Cross(navigator));
            Assert.Throws<ObjectDisposedException>(() => navigator.GetNeighbours(At(0, 0), new List<Vector3Int>()));
            Assert.That(Cross(grid.SharedNavigator(Diagonals.None)), Is.EqualTo(140));
        }

        [Test]
        public void ForgottenObjectsAreFreedByTheCollector()
        {
            long before = LiveHandles.AfterCollection();
            long during = 0;
            LiveHandles.OnAThreadThatEnds(() =>
            {
                var navigator = new Navigator(OpenGrid(Field));
                navigator.Grid.SharedNavigator(Diagonals.None);
                during = NativePlugin.LiveHandleCount;
                GC.KeepAlive(navigator);
            });

            Assert.That(during, Is.EqualTo(before + 3));
            Assert.That(LiveHandles.AfterCollection(), Is.EqualTo(before));
        }

        [Test]
        public void ANavigatorKeepsItsGridAlive()
        {
            Navigator? navigator = null;
            LiveHandles.OnAThreadThatEnds(() => navigator = new Navigator(OpenGrid(Field)));
            LiveHandles.AfterCollection();
            Assert.That(Cross(navigator!), Is.EqualTo(140));
            navigator!.Grid.Dispose();
            navigator.Dispose();
        }

        [Test]
        public void TheLastUseOfAForgottenNavigatorSurvivesARacingFinalizer()
        {
            Task<bool> queries = Task.Run(() => Enumerable.Range(0, 3000).All(_ => Cross(new Navigator(OpenGrid(Field))) == 140));
            while (!queries.Wait(1))
            {
                GC.Collect();
            }

            Assert.That(queries.Result, Is.True);
        }

        [Test]
        public void DisposingDuringQueriesGivesRightAnswersAndThenThrows()
        {
            for (int round = 0; round < 50; round++)
            {
                NavGrid grid = OpenGrid(Field);
                using var navigator = new Navigator(grid);
                using var started = new ManualResetEventSlim();
                Task queries = Task.Run(() =>
                {
                    started.Set();
                    while (true)
                    {
                        Assert.That(Cross(navigator), Is.EqualTo(140));
                    }
                });
                started.Wait();
                Parallel.Invoke(grid.Dispose, grid.Dispose);
                Assert.Throws<ObjectDisposedException>(() => queries.GetAwaiter().GetResult());
            }
        }

        private static long Cross(Navigator navigator) => navigator.FindPath(At(0, 0), At(7, 7), new List<Vector3Int>()).Cost;
    }
}
