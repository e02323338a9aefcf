#nullable enable
using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    /// <summary>Each kind of query reads the same options in the same way.</summary>
    [TestFixture]
    public class RequestTests
    {
        private readonly List<Vector3Int> path = new List<Vector3Int>();

        [Test]
        public void EveryWayOfAskingTakesManyGoalsTurnsAndAClosedStart()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 9));
            grid.SetBlocked(At(0, 0), true);
            using var walker = new Navigator(grid);
            List<Vector3Int> goals = Route((8, 8), (2, 0), (3, 3));
            var options = new PathOptions { AllowAnyStart = true, TurnCost = 5, Allies = Route((2, 0)), Occupied = Route((3, 0)) };
            var expected = (65L, 2, At(3, 3));

            PathResult result = walker.FindNearest(At(0, 0), goals, path, out int goal, options);
            Assert.That((result.Cost, goal, path[^1]), Is.EqualTo(expected));
            Assert.That(walker.CheckPath(path, options).Cost, Is.EqualTo(65));

            var batch = new PathBatch();
            walker.FindNearestPaths(Route((0, 0), (8, 7), (-4, 0)), goals, batch, options);
            Assert.That((batch[0].Cost, batch.GoalIndexOf(0), batch.CellsOf(0)[^1]), Is.EqualTo(expected));
            Assert.That((batch.GoalIndexOf(1), batch.GoalIndexOf(2)), Is.EqualTo((0, -1)));

            using PathSearch search = walker.StartSearch(At(0, 0), goals, options);
            Assert.That(search.Advance(int.MaxValue, path, out result), Is.True);
            Assert.That((result.Cost, search.GoalIndex, path[^1]), Is.EqualTo(expected));

            var awaited = walker.FindNearestAsync(At(0, 0), goals, options).Result;
            Assert.That((awaited.Result.Cost, awaited.GoalIndex, awaited.Path[^1]), Is.EqualTo(expected));
            var flat = walker.FindNearestAsync(Vector2Int.zero, goals, options).Result;
            Assert.That((flat.GoalIndex, flat.Path[^1]), Is.EqualTo((2, new Vector2Int(3, 3))));
        }

        [Test]
        public void ARouteWithoutItsStartIsReadFromTheUnitsCellOrRefused()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 1));
            using var walker = new Navigator(grid);
            var options = new PathOptions { OmitStart = true, CornersOnly = true };
            walker.FindPath(At(0, 0), At(8, 0), path, options);
            grid.SetBlocked(At(4, 0), true);

            Assert.That(walker.CheckPath(At(0, 0), path, options).FirstFailure, Is.EqualTo(0));
            Assert.That(() => walker.CheckPath(path, options), Throws.ArgumentException.With.Message.Contains("unit's cell"));
            Assert.That(walker.TrimPath(At(5, 0), path, 25, options), Is.EqualTo(20));
            Assert.That(path, Is.EqualTo(Route((7, 0))));
        }

        [Test]
        public void ALargeAgentIsSmoothedAmongItsOwnCells()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 6));
            using var giant = new Navigator(grid, new MovementRules { Size = new Vector2Int(2, 2) });
            var options = new PathOptions { OmitStart = true, Occupied = new List<Vector3Int>(Within(Area(0, 0, 2, 2))) };
            giant.FindPath(At(0, 0), At(7, 3), path, options);
            giant.SmoothPath(At(0, 0), path, path, options);
            Assert.That(path, Is.EqualTo(Route((7, 3))));
        }

        [Test]
        public void RangesLeaveAClosedStartAndFieldsHeedOtherUnits()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 7, 1));
            using var walker = new Navigator(grid);
            using var range = new MovementRange();
            using var field = new FlowField();
            walker.FindRange(At(-1, 0), 20, range, new RangeOptions { AllowAnyStart = true });
            Assert.That(range.CostTo(At(1, 0)), Is.EqualTo(20));

            walker.BuildFlowField(At(6, 0), field, new FlowFieldOptions { Within = 1, Occupied = Route((2, 0), (6, 0)) });
            Assert.That((field.CostFrom(At(5, 0)), field.CostFrom(At(2, 0)), field.CostFrom(At(1, 0))), Is.EqualTo((0L, 30L, -1L)));
            walker.BuildFlowField(At(6, 0), field, new FlowFieldOptions { AllowOccupiedGoal = true, Allies = Route((6, 0)), Controlled = Route((1, 0)) });
            Assert.That((field.CostFrom(At(1, 0)), field.CostFrom(At(0, 0))), Is.EqualTo((50L, -1L)));
        }

        [Test]
        public void A2DReadThatRacesARefillFromTheOtherPlaneIsRight()
        {
            using var ground = new NavGrid(GridPlane.XZ);
            using var wall = new NavGrid(GridPlane.XY);
            ground.Register(new RectInt(0, 0, 4, 4));
            wall.Register(new RectInt(0, 0, 4, 4));
            using var range = new MovementRange();
            using var field = new FlowField();
            Action<NavGrid> refill = grid =>
            {
                grid.SharedNavigator(Diagonals.None).FindRange(Vector2Int.zero, 100, range);
                grid.SharedNavigator(Diagonals.None).BuildFlowField(Vector3Int.zero, field);
            };
            refill(ground);
            Task refills = Task.Run(() =>
            {
                for (int turn = 0; turn < 20_000; turn++)
                {
                    refill(turn % 2 == 0 ? wall : ground);
                }
            });

            int wrong = 0;
            for (var cell = new Vector2Int(0, 3); !refills.IsCompleted;)
            {
                wrong += (range.CostTo(cell), field.CostFrom(cell), field.NextCell(cell)) == (30, 30, new Vector2Int(0, 2)) ? 0 : 1;
            }

            refills.Wait();
            Assert.That(wrong, Is.EqualTo(0));
        }
    }
}
