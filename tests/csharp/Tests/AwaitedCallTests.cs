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
    public class AwaitedCallTests
    {
        [Test]
        public void WithNoThreadsAllCallsTakeTurnsInOneShareOfTheFrame() => Frames.Play(frames =>
        {
            using var field = new Serpentine(side: 7);
            var turns = new List<int>();
            Task<int> Sleeper(int name) => new AwaitedCall<int>(
                field.Walker,
                (int _, out int result) =>
                {
                    Thread.Sleep(3);
                    turns.Add(result = name);
                    return turns.Count > 3;
                },
                1024,
                null,
                default).Start(hasThreads: false);

            Task<int>[] tasks = { Sleeper(0), Sleeper(1), Sleeper(2) };
            Assert.That((turns.Count, frames.PostedCount), Is.EqualTo((0, 1)));
            Assert.That(tasks.Sum(task => frames.RunUntil(task)), Is.EqualTo(6));
            Assert.That(turns, Is.EqualTo(tasks.Concat(tasks).Select(task => task.Result)));
            Assert.That(frames.PostedCount, Is.EqualTo(0));
        });

        [Test]
        public void WithNoThreadsAFrameHoldsManyShortSlices() => Frames.Play(frames =>
        {
            using var field = new Serpentine(side: 7);
            int slices = 0;
            var call = new AwaitedCall<int>(field.Walker, (int _, out int result) => (result = ++slices) == 200, 1024, null, default);
            Assert.That(frames.RunUntil(call.Start(hasThreads: false)), Is.LessThan(50));
        });

        [Test]
        public void WithNoThreadsALargeEditIsCaughtUpWithOverManyFrames() => Frames.Play(frames =>
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 1, 1));
            using var walker = new Navigator(grid);
            grid.Register(Area(0, 0, 2048, 2048));
            var call = new AwaitedCall<bool>(walker, (int _, out bool isCaughtUp) => isCaughtUp = walker.CatchUp(1), 1024, null, default);
            Assert.That(frames.RunUntil(call.Start(hasThreads: false)), Is.GreaterThan(2));
        });

        [Test]
        public void ACallThatHasBegunIsNotHeldUpByLargeEdits() => Frames.Play(frames =>
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 256, 256));
            using var walker = new Navigator(grid);
            int slices = 0;
            bool EditAll(int budget, out bool isBehind)
            {
                isBehind = slices > 0 && !walker.CatchUp(1);
                grid.SetCost(Area(0, 0, 256, 256), 1 + ++slices);
                return slices == 5;
            }

            Task<bool> task = new AwaitedCall<bool>(walker, EditAll, 1024, null, default).Start(hasThreads: false);
            frames.RunUntil(task);
            Assert.That(task.Result, Is.True);
        });

        [Test]
        public void WithNoThreadsAnAwaiterCanMakeTheNextCall() => Frames.Play(frames =>
        {
            using var field = new Serpentine(side: 31);
            async Task<Readiness> Twice()
            {
                await field.Walker.AwaitedPreparation(default).Start(hasThreads: false);
                return await field.Walker.AwaitedPreparation(default).Start(hasThreads: false);
            }

            Task<Readiness> task = Twice();
            frames.RunUntil(task);
            Assert.That(task.Result, Is.EqualTo(Readiness.Prepared));
        });

        [Test]
        public void PreparingEndsPreparedAndKeepsRoutesCheapest()
        {
            using var field = new Serpentine(side: 159);
            var path = new List<Vector3Int>();
            long cost = field.Walker.FindPath(Serpentine.Start, field.Goal, path).Cost;
            Assert.That((field.Walker.PrepareAsync().Result, field.Walker.Readiness), Is.EqualTo((Readiness.Prepared, Readiness.Prepared)));
            Assert.That(field.Walker.FindPath(Serpentine.Start, field.Goal, path).Cost, Is.EqualTo(cost));
        }

        [Test]
        public void PreparingEndsOnAMapThatIsEditedEveryFrame([Values("shortcut", "costs", "growth")] string edit) => Frames.Play(frames =>
        {
            using var field = new Serpentine(side: 319);
            int frame = 0;
            var edits = new Dictionary<string, Action>
            {
                ["shortcut"] = field.ToggleShortcut,
                ["costs"] = () => field.Grid.SetCost(Area(0, 0, 319, 319), ++frame % 2 == 0 ? 1 : 900),
                ["growth"] = () => field.Grid.Register(Area(319 + frame++, 0, 1, 319)),
            };
            Task<Readiness> task = field.Walker.AwaitedPreparation(default).Start(hasThreads: false);
            Assert.That(frames.RunUntil(task, edits[edit]), Is.GreaterThan(0));
            Assert.That(task.Result, Is.EqualTo(Readiness.Prepared));
        });

        [Test]
        public void AnAwaitedFieldEqualsASingleCallAndHasItsOwnGoalsAndUnits()
        {
            using var map = new Serpentine(side: 159);
            using FlowField awaited = new FlowField(), single = new FlowField();
            Vector3Int[] goals = { map.Goal }, occupied = { At(5, 0) };
            var options = new FlowFieldOptions { Occupied = occupied, Within = 1 };
            map.Walker.BuildFlowField(goals, single, options);
            Task<PathOutcome> task = map.Walker.BuildFlowFieldAsync(goals, awaited, options);
            (goals[0], occupied[0]) = (Serpentine.Start, map.Goal);
            Assert.That(task.Result, Is.EqualTo(PathOutcome.Found));
            Assert.That(Within(map.Grid.Bounds).All(cell => awaited.CostFrom(cell) == single.CostFrom(cell) && awaited.NextCell(cell) == single.NextCell(cell)));
            Assert.That(map.Walker.BuildFlowFieldAsync(new Vector2Int(-1, 0), awaited).Result, Is.EqualTo(PathOutcome.GoalNotOpen));
            Assert.That(map.Walker.BuildFlowFieldAsync(Route((1, 0)), awaited).Result, Is.EqualTo(PathOutcome.Found));
            Assert.That(awaited.CostFrom(At(1, 0)), Is.EqualTo(0));
        }

        [Test]
        public void AFieldStaysAsItWasUntilItsSuccessorIsDone([Values(false, true)] bool cancels) => Frames.Play(frames =>
        {
            using var map = new Serpentine(side: 1023);
            using var field = new FlowField();
            using var source = new CancellationTokenSource();
            map.Walker.BuildFlowField(Serpentine.Start, field);
            Task task = map.Walker.AwaitedField(new[] { map.Goal }, field, default, source.Token).Start(hasThreads: false);
            frames.RunOne();
            if (cancels)
            {
                source.Cancel();
            }

            Assert.That(frames.RunUntil(task, () => Assert.That(field.CostFrom(Vector2Int.zero), Is.EqualTo(0))), Is.GreaterThan(0));
            Assert.That((task.IsCanceled, field.CostFrom(cancels ? Serpentine.Start : map.Goal)), Is.EqualTo((cancels, 0L)));
        });

        [Test]
        public void ASlowBuildDoesNotReplaceOneThatWasAskedForLater() => Frames.Play(frames =>
        {
            using var map = new Serpentine(side: 7);
            using var upright = new NavGrid(GridPlane.XY);
            upright.Register(new RectInt(0, 0, 1, 3));
            using var field = new FlowField();
            Task slow = map.Walker.AwaitedField(new[] { Serpentine.Start }, field, default, default).Start(hasThreads: false);
            upright.SharedNavigator(Diagonals.None).BuildFlowField(new Vector2Int(0, 2), field);
            frames.RunUntil(slow);
            var next = new Vector3Int[2];
            field.ReadNextCells(new[] { new Vector2Int(0, 1), new Vector2Int(5, 6) }, next);
            Assert.That(next, Is.EqualTo(new[] { new Vector3Int(0, 2, 0), new Vector3Int(5, 6, 0) }));
        });

        [Test]
        public void CancelledAndFailedCallsLeakNothing() => Frames.Play(frames =>
        {
            using var map = new Serpentine(side: 7);
            var field = new FlowField();
            long live = LiveHandles.AfterCollection();
            var cancelled = new CancellationToken(canceled: true);
            foreach (Task task in new Task[] { map.Walker.PrepareAsync(cancelled), map.Walker.BuildFlowFieldAsync(map.Goal, field, default, cancelled) })
            {
                Assert.That(Assert.Catch<OperationCanceledException>(task.GetAwaiter().GetResult).CancellationToken, Is.EqualTo(cancelled));
            }

            Task orphan = map.Walker.AwaitedField(new[] { map.Goal }, field, default, default).Start(hasThreads: false);
            field.Dispose();
            frames.RunUntil(orphan);
            Assert.Throws<ObjectDisposedException>(orphan.GetAwaiter().GetResult);
            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(live - 1));
        });

        [Test]
        public void BadArgumentsThrowAtTheCall()
        {
            using var map = new Serpentine(side: 7);
            using var field = new FlowField();
            Assert.Throws<ArgumentNullException>(() => map.Walker.BuildFlowFieldAsync(map.Goal, null!));
            Assert.Throws<ArgumentException>(() => map.Walker.BuildFlowFieldAsync(map.Goal, field, new FlowFieldOptions { MaxCost = -1 }));
            map.Walker.Dispose();
            Assert.Throws<ObjectDisposedException>(() => map.Walker.BuildFlowFieldAsync(map.Goal, field));
            Assert.Throws<ObjectDisposedException>(() => map.Walker.PrepareAsync());
        }
    }
}
