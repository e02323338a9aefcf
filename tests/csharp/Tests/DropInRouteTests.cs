#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    /// <summary>What games rely on, required of both overloads of <c>AStar</c>.</summary>
    [TestFixture(false)]
    [TestFixture(true)]
    public class DropInRouteTests
    {
        private static readonly Vector3Int[] Sides = { At(1, 0), At(-1, 0), At(0, 1), At(0, -1) };
        private static readonly Vector3Int[] Corners = { At(1, 1), At(1, -1), At(-1, 1), At(-1, -1) };
        private static readonly HashSet<Vector3Int> Square = new HashSet<Vector3Int>(Within(Area(-10, -10, 21, 21)));

        private readonly bool throughNavGrid;
        private readonly List<Vector3Int> shippedDirections = GridSelectionHelper.Directions;

        public DropInRouteTests(bool throughNavGrid) => this.throughNavGrid = throughNavGrid;

        [SetUp]
        public void CopyDirections() => GridSelectionHelper.Directions = shippedDirections.ToList();

        [TearDown]
        public void RestoreDirections() => GridSelectionHelper.Directions = shippedDirections;

        [Test]
        public void DirectionsStartAsTheFourSides() => Assert.That(shippedDirections, Is.EqualTo(Sides));

        [Test]
        public void OpenGroundGivesAllOfXThenAllOfZ()
        {
            Assert.That(AStar(At(0, 0), At(2, -2)), Is.EqualTo(Route((0, 0), (1, 0), (2, 0), (2, -1), (2, -2))));
            Assert.That(AStar(At(-10, -10), At(10, 10)).Count, Is.EqualTo(41));
        }

        [Test]
        public void OpenGroundMatchesTheGreedyScriptForEveryOrderOfTheSides()
        {
            foreach (IEnumerable<Vector3Int> order in Orders(Sides))
            {
                GridSelectionHelper.Directions = order.ToList();
                foreach (Vector3Int goal in Within(Area(-3, -1, 5, 5)))
                {
                    List<Vector3Int> expected = GreedyScript.FindRoute(At(-1, 1), goal, new PlacementGridData());
                    Assert.That(AStar(At(-1, 1), goal), Is.EqualTo(expected), string.Join(" ", order));
                }
            }
        }

        [Test]
        public void WithDiagonalsOpenGroundGoesDiagonallyFirst()
        {
            GridSelectionHelper.Directions.AddRange(Corners);
            foreach (Vector3Int goal in Within(Area(-4, -4, 9, 9)))
            {
                Assert.That(AStar(At(0, 0), goal), Is.EqualTo(GreedyScript.FindRoute(At(0, 0), goal, new PlacementGridData())));
            }
        }

        [Test]
        public void DiagonalsPassBetweenClosedCells()
        {
            GridSelectionHelper.Directions.AddRange(Corners);
            Assert.That(AStar(Map.Drawn("S#/#G")), Is.EqualTo(Route((0, 0), (1, 1))));
        }

        [Test]
        public void RepeatedDirectionsCountOnce()
        {
            GridSelectionHelper.Directions.AddRange(Enumerable.Reverse(Sides));
            Assert.That(AStar(At(0, 0), At(1, 1)), Is.EqualTo(Route((0, 0), (1, 0), (1, 1))));
        }

        [Test]
        public void OtherDirectionsThrow()
        {
            var extras = new[] { At(1, 1), At(2, 0), At(0, 0), Vector3Int.up, new Vector3Int(1, 1, 0), At(int.MinValue, 0) };
            var lists = extras.Select(extra => Sides.Append(extra).ToList())
                .Concat(new[] { Sides.Skip(1).ToList(), Corners.ToList(), new List<Vector3Int>(), null! });
            foreach (List<Vector3Int> directions in lists)
            {
                GridSelectionHelper.Directions = directions;
                var error = Assert.Throws<InvalidOperationException>(() => AStar(At(0, 0), At(1, 0)));
                StringAssert.Contains("Directions must hold", error.Message);
            }
        }

        [Test]
        public void StartEqualToGoalGivesThatCellOnlyIfItIsValid()
        {
            Assert.That(AStar(At(3, 4), At(3, 4)), Is.EqualTo(Route((3, 4))));
            Assert.That(AStar(At(11, 0), At(11, 0)), Is.Empty);
        }

        [Test]
        public void AGoalThatIsInvalidUnreachableOrAtAnotherHeightGivesAnEmptyList()
        {
            Assert.That(AStar(At(0, 0), At(11, 0)), Is.Empty);
            Assert.That(AStar(At(0, 0), At(int.MaxValue, int.MinValue)), Is.Empty);
            Assert.That(AStar(Map.Drawn("S#G")), Is.Empty);
            Assert.That(AStar(At(0, 0), new Vector3Int(1, 1, 0)), Is.Empty);
        }

        [Test]
        public void TheStartMayLieOffTheGround()
        {
            Assert.That(AStar(At(11, 0), At(9, 0)), Is.EqualTo(Route((11, 0), (10, 0), (9, 0))));
            Assert.That(AStar(At(0, -11), At(1, -10)), Is.EqualTo(Route((0, -11), (0, -10), (1, -10))));
            Assert.That(AStar(At(12, 0), At(9, 0)), Is.Empty);
            Assert.That(AStar(At(int.MinValue, int.MaxValue), At(9, 0)), Is.Empty);
        }

        [Test]
        public void EveryStartJustOffThePlotMatchesTheGreedyScript([Values(false, true)] bool zFirst, [Values(false, true)] bool diagonals)
        {
            GridSelectionHelper.Directions = (zFirst ? Enumerable.Reverse(Sides) : Sides).Concat(Corners.Where(_ => diagonals)).ToList();
            var plot = new HashSet<Vector3Int>(Within(Area(0, 0, 6, 5)));
            foreach (Vector3Int start in Within(Area(-1, -1, 8, 7)).Except(plot))
            {
                foreach (Vector3Int goal in plot)
                {
                    Assert.That(AStar(start, goal, plot), Is.EqualTo(GreedyScript.FindRoute(start, goal, new PlacementGridData(plot.Contains))), $"{start} to {goal}");
                }
            }
        }

        [Test]
        public void EveryPointCarriesTheHeightOfTheStart([Values("S.G", "S#G/...")] string picture)
        {
            var map = Map.Drawn(picture);
            Vector3Int lift = Vector3Int.up * -7;
            var lifted = new HashSet<Vector3Int>(map.Open.Select(cell => cell + lift));
            Assert.That(AStar(map.Start + lift, map.Goal + lift, lifted), Is.Not.Empty.And.EqualTo(AStar(map).ConvertAll(cell => cell + lift)));
        }

        [Test]
        public void ListsAreFreshAndTheCallersToChange([Values(2, 99)] int goalX)
        {
            List<Vector3Int> first = AStar(At(0, 0), At(goalX, 0));
            List<Vector3Int> expected = first.ToList();
            first.Add(At(5, 5));
            List<Vector3Int> second = AStar(At(0, 0), At(goalX, 0));
            first.Clear();
            Assert.That(second, Is.Not.SameAs(first).And.EqualTo(expected));
        }

        [Test]
        public void FindsTheShortRouteThatTheGreedyScriptMisses()
        {
            var map = Map.Drawn(".....G/...#.#/.#..../....../....S.");
            Assert.That(GreedyScript.FindRoute(map.Start, map.Goal, new PlacementGridData(map.Open.Contains)).Count - 1, Is.EqualTo(7));
            Assert.That(AStar(map).Count - 1, Is.EqualTo(5));
        }

        [Test]
        public void RoutesAreShortestOnRandomGround([Values(Diagonals.None, Diagonals.Always)] Diagonals diagonals)
        {
            var outcomes = new HashSet<bool>();
            for (int seed = 0; seed < 400; seed++)
            {
                var random = new System.Random(seed);
                GridSelectionHelper.Directions = Sides.Concat(Corners.Where(_ => diagonals == Diagonals.Always))
                    .OrderBy(_ => random.Next()).ToList();
                var map = Map.Random(seed);
                outcomes.Add(Oracle.CheckPath(map, diagonals, AStar(map), $"seed {seed}").HasValue);
            }

            Assert.That(outcomes, Is.EquivalentTo(new[] { true, false }));
        }

        [Test]
        public void TheFirstOpenLIsTakenOnRandomGround([Values(false, true)] bool zFirst, [Values(false, true)] bool diagonals)
        {
            GridSelectionHelper.Directions = (zFirst ? Enumerable.Reverse(Sides) : Sides).Concat(Corners.Where(_ => diagonals)).ToList();
            List<Vector3Int> L(Vector3Int from, Vector3Int to) => GridSelectionHelper.AStar(from, to, new PlacementGridData());
            var taken = new int[3];
            for (int seed = 0; seed < 1500; seed++)
            {
                var random = new System.Random(seed);
                var open = new HashSet<Vector3Int>(Within(Area(0, 0, 7, 7)).Where(_ => random.Next(6) > 0));
                Vector3Int start = At(random.Next(-1, 8), random.Next(-1, 8));
                Vector3Int goal = open.ElementAt(random.Next(open.Count));
                List<Vector3Int> first = L(start, goal);
                List<Vector3Int> other = Enumerable.Reverse(L(goal, start)).ToList();
                bool stepsAside = !diagonals && first.Count > 1 && !open.Contains(first[1]);
                var choices = new List<List<Vector3Int>> { first, stepsAside ? L(other[1], goal).Prepend(start).ToList() : first, other };
                int choice = choices.FindIndex(route => route.Skip(1).All(open.Contains));
                if (choice >= 0)
                {
                    taken[choice]++;
                    Assert.That(AStar(start, goal, open), Is.EqualTo(choices[choice]), $"seed {seed}");
                }
            }

            Assert.That(taken.Count(count => count > 50), Is.EqualTo(diagonals ? 2 : 3), string.Join(" ", taken));
        }

        private static IEnumerable<IEnumerable<Vector3Int>> Orders(Vector3Int[] steps) => steps.Length == 1
            ? new[] { steps }
            : steps.SelectMany(first => Orders(steps.Where(step => step != first).ToArray()).Select(rest => rest.Prepend(first)));

        private List<Vector3Int> AStar(Map map) => AStar(map.Start, map.Goal, map.Open);

        private List<Vector3Int> AStar(Vector3Int start, Vector3Int goal) => AStar(start, goal, Square);

        private List<Vector3Int> AStar(Vector3Int start, Vector3Int goal, HashSet<Vector3Int> open)
        {
            if (!throughNavGrid)
            {
                return GridSelectionHelper.AStar(start, goal, new PlacementGridData(open.Contains));
            }

            // None of these may make a difference.
            using NavGrid grid = GridOf(open);
            var random = new System.Random(open.Count);
            foreach (Vector3Int cell in open)
            {
                grid.SetCost(cell, random.Next(1, 9));
                grid.SetZone(cell, random.Next(3));
                grid.SetWall(cell, cell + Sides[random.Next(4)], random.Next(2) == 0 ? WallKind.Solid : WallKind.None);
            }

            return GridSelectionHelper.AStar(start, goal, grid);
        }
    }
}
