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
    public class FlowFieldTests
    {
        [Test]
        public void CostsAndNextCellsAgreeWithRoutes([Values(Diagonals.None, Diagonals.NoCornerCutting, Diagonals.Always)] Diagonals diagonals)
        {
            using var field = new FlowField();
            var path = new List<Vector3Int>();
            for (int seed = 0; seed < 20; seed++)
            {
                Map map = Map.Random(seed);
                Vector3Int[] cells = map.Open.ToArray();
                using NavGrid grid = GridOf(cells);
                grid.SetCost(cells.Where(cell => cell.x % 3 == 0).ToArray(), 4);
                using var walker = new Navigator(grid, new MovementRules { Diagonals = diagonals });
                walker.BuildFlowField(map.Goal, field);
                var (costs, next) = (new long[cells.Length], new Vector3Int[cells.Length]);
                field.ReadCosts(cells, costs);
                field.ReadNextCells(cells, next);
                for (int i = 0; i < cells.Length; i++)
                {
                    PathResult route = walker.FindPath(cells[i], map.Goal, path);
                    Assert.That(costs[i], Is.EqualTo(route.Outcome == PathOutcome.Found ? route.Cost : -1));
                    Assert.That(walker.CheckPath(new[] { cells[i], next[i] }).Cost + field.CostFrom(next[i]), Is.EqualTo(costs[i]));
                }
            }
        }

        [Test]
        public void ABadRequestKeepsTheFieldAndAClosedGoalEmptiesIt()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 7, 1));
            using var walker = new Navigator(grid);
            using var field = new FlowField();
            Assert.That((field.IsOutdated, field.Contains(At(0, 0))), Is.EqualTo((true, false)));
            Assert.That(walker.BuildFlowField(Route((0, 0), (6, 0)), field, new FlowFieldOptions { MaxCost = 20 }), Is.EqualTo(PathOutcome.Found));
            Assert.Throws<ArgumentException>(() => walker.BuildFlowField(At(3, 0), field, new FlowFieldOptions { MaxCost = -1 }));
            Assert.That(Within(Area(0, 0, 7, 1)).Select(field.CostFrom), Is.EqualTo(new[] { 0, 10, 20, -1, 20, 10, 0 }));
            Assert.That((field.IsOutdated, field.NextCell(new Vector3Int(4, 9, 0))), Is.EqualTo((false, new Vector3Int(5, 9, 0))));
            Assert.That(walker.BuildFlowField(At(9, 0), field), Is.EqualTo(PathOutcome.GoalNotOpen));
            Assert.That(field.Contains(At(0, 0)), Is.False);
        }

        [Test]
        public void TwoDimensionalReadsAreRightWhileBuildsChangeThePlane()
        {
            using NavGrid flat = OpenGrid(Area(0, 0, 1, 9)), upright = new NavGrid(GridPlane.XY);
            upright.Register(new RectInt(0, 0, 1, 9));
            using var field = new FlowField();
            void Build(int turn) => (turn % 2 == 0 ? flat : upright).SharedNavigator(Diagonals.None).BuildFlowField(Vector2Int.zero, field);
            Build(0);
            var builds = Task.Run(() => Enumerable.Range(0, 5000).ToList().ForEach(Build));
            do
            {
                Assert.That((field.CostFrom(new Vector2Int(0, 5)), field.NextCell(new Vector2Int(0, 5))), Is.EqualTo((50L, new Vector2Int(0, 4))));
            }
            while (!builds.Wait(0));
        }

        [TestCase(GridPlane.XZ)]
        [TestCase(GridPlane.XY)]
        public void SteeringLiesOnTheGridsPlane(GridPlane plane)
        {
            using var grid = new NavGrid(plane);
            grid.Register(new RectInt(0, 0, 1, 3));
            using var walker = new Navigator(grid);
            using var field = new FlowField();
            walker.BuildFlowField(new Vector2Int(0, 2), field);
            Assert.That(field.NextCell(Vector2Int.zero), Is.EqualTo(new Vector2Int(0, 1)));

            var layout = new CellLayout(plane, 2f);
            var directions = new Vector3[300];
            field.Steer(layout, Enumerable.Repeat(new Vector3(1, 1, 1), 300).ToArray(), directions);
            Assert.That(directions, Is.All.EqualTo(plane == GridPlane.XZ ? new Vector3(0, 0, 1) : new Vector3(0, 1, 0)));
            Assert.Throws<ArgumentException>(() => field.Steer(layout, directions, directions));
            Assert.Throws<ArgumentException>(() => field.Steer(layout, new Vector3[1], directions));
        }
    }
}
