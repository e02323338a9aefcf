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
    public class AwaitedSearchTests
    {
        // Large enough to need several slices.
        private const int Side = 319;

        [Test]
        public void AnAwaitedRouteEqualsASingleCallAndHasItsOwnOccupiedCells()
        {
            using var field = new Serpentine(Side);
            Vector3Int[] occupied = { At(5, 0), At(5, 1) };
            var task = field.Walker.FindPathAsync(Serpentine.Start, field.Goal, new PathOptions { Occupied = occupied });
            occupied[0] = field.Goal;
            field.AssertRoute(Serpentine.Start, field.Goal, task.Result.Result, task.Result.Path, new PathOptions { Occupied = Route((5, 0), (5, 1)) });
        }

        [Test]
        public void TwoDimensionalCellsGoInAndComeOut()
        {
            using var field = new Serpentine(Side);
            var (result, points) = field.Walker.FindPathAsync(Vector2Int.zero, GridPlane.XZ.ToVector2Int(field.Goal)).Result;
            field.AssertRoute(Serpentine.Start, field.Goal, result, points.Select(point => At(point.x, point.y)));
        }

        [Test]
        public void ATokenThatIsAlreadyCancelledLeaksNothing()
        {
            using var field = new Serpentine(side: 7);
            long live = LiveHandles.AfterCollection();
            Task task = field.Walker.FindPathAsync(Serpentine.Start, field.Goal, cancellation: new CancellationToken(canceled: true));
            Assert.Catch<OperationCanceledException>(task.GetAwaiter().GetResult);
            Assert.That((task.IsCanceled, NativePlugin.LiveHandleCount), Is.EqualTo((true, live)));
        }

        [Test]
        public void CancellingEndsItAtTheNextSlice()
        {
            using var field = new Serpentine(Side);
            using var source = new CancellationTokenSource();
            var (task, budgets) = RunWith(field, source.Cancel, source.Token);
            Assert.That((task.IsCanceled, budgets.Count), Is.EqualTo((true, 1)));
        }

        [Test]
        public void DisposalMidwayFailsTheTask([Values(false, true)] bool disposesGrid)
        {
            using var field = new Serpentine(Side);
            Task task = RunWith(field, disposesGrid ? field.Grid.Dispose : (Action)field.Walker.Dispose, CancellationToken.None).Task;
            Assert.Throws<ObjectDisposedException>(task.GetAwaiter().GetResult);
        }

        [Test]
        public void EditsThatLeaveTheRouteOpenCostNoSlices()
        {
            using var field = new Serpentine(Side);
            int undisturbed = RunWith(field, () => { }, CancellationToken.None).Budgets.Count;
            var (task, budgets) = RunWith(field, field.ToggleShortcut, CancellationToken.None);
            Assert.That(budgets, Has.Count.EqualTo(undisturbed));
            Assert.That(task.Result.Path, Has.Member(field.Goal).And.No.Member(Serpentine.Shortcut));
        }

        [Test]
        public void EditsThatBarEveryRouteFoundCannotStarveIt()
        {
            using var field = new Serpentine(Side);
            PathSearch search = field.Walker.StartSearch(Serpentine.Start, field.Goal);
            long barred = -1;

            // The first wall has one gap, which moves once after each search has begun.
            field.Grid.SetBlocked(Area(0, 3, Side, 1), true);
            field.Grid.SetBlocked(At(Side - 2, 3), false);
            bool Advance(int budget, List<Vector3Int> path, out PathResult result)
            {
                long restarts = search.Restarts;
                bool isDone = search.Advance(budget, path, out result);
                if (!isDone && restarts == search.Restarts && barred != restarts)
                {
                    barred = restarts;
                    field.Grid.SetBlocked(At(Side - 2, 3), restarts % 2 == 0);
                    field.Grid.SetBlocked(At(Side - 1, 3), restarts % 2 != 0);
                }

                Assert.That(restarts, Is.LessThan(10_000), "The search is starved.");
                return isDone;
            }

            var (found, route) = AwaitedSearch.Start<Vector3Int>(search, Advance, CancellationToken.None).Result;
            field.AssertRoute(Serpentine.Start, field.Goal, found, route);
            Assert.That(search.Restarts, Is.GreaterThan(1));
        }

        [Test]
        public void WithNoEditsTheSlicesStaySmall()
        {
            using var field = new Serpentine(side: 1023);
            List<int> budgets = RunWith(field, () => { }, CancellationToken.None).Budgets;
            Assert.That(budgets, Has.Count.GreaterThan(2).And.All.EqualTo(budgets[0]));
        }

        /// <summary>Runs a search on the thread pool to its end, with an action after each slice that does not finish it.</summary>
        private static (Task<(PathResult Result, List<Vector3Int> Path)> Task, List<int> Budgets) RunWith(
            Serpentine field, Action betweenSlices, CancellationToken cancellation)
        {
            PathSearch search = field.Walker.StartSearch(Serpentine.Start, field.Goal);
            var budgets = new List<int>();
            bool Advance(int budget, List<Vector3Int> path, out PathResult result)
            {
                budgets.Add(budget);
                Assert.That(budgets, Has.Count.LessThan(1000), "The search is starved.");
                bool isDone = search.Advance(budget, path, out result);
                if (!isDone)
                {
                    betweenSlices();
                }

                return isDone;
            }

            var task = AwaitedSearch.Start<Vector3Int>(search, Advance, cancellation);
            Task.WaitAny(new Task[] { task }, CancellationToken.None);
            Assert.That(search.IsDisposed, Is.True);
            return (task, budgets);
        }
    }
}
