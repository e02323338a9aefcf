#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Gridwright.Samples;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    /// <summary>Plays each sample with the mouse, through the messages that Unity would send.</summary>
    [TestFixture]
    public class DemoTests
    {
        private const int Left = 0, Right = 1;

        [Test]
        public void AWallIsAnLAndTheSameDragRemovesIt() => Play<WallDragDemo, WallPlanner>(demo =>
        {
            Drag(demo, Left, (-2, 0), (0, 1));
            Assert.That(demo.Game.Built, Is.EquivalentTo(new[] { (Cells.At(-2, 0), 0), (Cells.At(-1, 0), 0), (Cells.At(0, 0), -90) }));
            Drag(demo, Right, (-2, 0), (0, 1));
            Assert.That(demo.Game.Built, Is.Empty);
        });

        [Test]
        public void AUnitWalksRoundATileThatIsBlockedOnItsWay() => Play<ClickToMoveDemo, TileWalk>(demo =>
        {
            demo.Game.WalkTo(new Vector2Int(-4, 0));
            demo.Game.Toggle(new Vector2Int(-2, 0));
            Assert.That(demo.Game.Result.Cost, Is.EqualTo(48));
            Click(demo, Right, (6, 0));
            Assert.That(demo.Game.Unit.Cell, Is.EqualTo(new Vector2Int(-4, 0)));
            Click(demo, Right, (99, 0));
            Click(demo, Left, (6, 0));
            long gap = Distances.Manhattan(GridPlane.XZ.ToVector3Int(demo.Game.Unit.Cell), Cells.At(6, 0));
            Assert.That((demo.Game.Result.Outcome, gap), Is.EqualTo((PathOutcome.Partial, 1L)));
        });

        [Test]
        public void AHeroMovesOnlyToATileOnOffer() => Play<TacticsDemo, TacticsTurn>(demo =>
        {
            // A friend, water, forest at the last step, and what lies past a zone of control.
            foreach (var (x, y) in new[] { (-1, 0), (-2, 1), (0, -3), (3, 0) })
            {
                Click(demo, Left, (x, y));
                Assert.That((demo.Game.Hero.Cell, demo.Game.Offered.Contains(new Vector2Int(x, y))), Is.EqualTo((Vector2Int.zero, false)));
            }

            Click(demo, Left, (-3, 0));
            Assert.That((demo.Game.Hero.Cell, demo.Game.Offered.Contains(new Vector2Int(-6, 0))), Is.EqualTo((new Vector2Int(-3, 0), true)));
        });

        [Test]
        public void AHeroShootsOnlyWhatItCanGetInSightOf() => Play<TacticsDemo, TacticsTurn>(demo =>
        {
            TacticsTurn game = demo.Game;
            Vector2Int hidden = new Vector2Int(0, -7), between = new Vector2Int(3, 2);
            Assert.That((game.Visible.Contains(hidden), game.Targets.Contains(hidden), game.ThreatAt(between)), Is.EqualTo((false, false, 2)));
            Click(demo, Left, (0, -7));
            Click(demo, Left, (2, 0));
            Assert.That((game.Hero.Cell, game.Monsters.Count, game.ThreatAt(between)), Is.EqualTo((Vector2Int.zero, 2, 1)));
            Click(demo, Left, (5, 3));
            Assert.That((game.Hero.Cell, game.Monsters.Single()), Is.EqualTo((new Vector2Int(2, 2), hidden)));
        });

        [Test]
        public void ARouteTakesTheRoadAndStaysInItsZone() => Play<WeightedZonesDemo, Countryside>(demo =>
        {
            Click(demo, Left, (8, 1));
            Assert.That(demo.Game.Route.Count(cell => demo.Game.Map.GetCost(cell) == Countryside.Road), Is.EqualTo(17));
            Assert.That(demo.Game.Plan(new Vector2Int(0, 5), new Vector2Int(2, 5)), Is.EqualTo("Cost 4: (1,5) -> (2,5)"));
            Assert.That(demo.Game.Plan(Vector2Int.zero, Vector2Int.zero), Is.EqualTo("Already there"));
            Assert.That(demo.Game.Plan(Vector2Int.zero, new Vector2Int(8, -6)), Is.EqualTo("No route: Unreachable"));
        });

        [Test]
        public void ThePlayerCollectsExactlyTheGemsWithinTheMagnet() => Play<GemFieldDemo, GemField>(demo =>
        {
            var gems = new List<GemField.Gem>();
            demo.Game.GetGems(new Vector2(-99, -99), new Vector2(99, 99), gems);
            int near = gems.Count(gem => Math.Sqrt(Math.Pow(gem.Position.x + 7, 2) + Math.Pow(gem.Position.y - 4, 2)) <= GemField.MagnetRadius);
            Click(demo, Left, (-7, 4));
            demo.Game.GetGems(new Vector2(-99, -99), new Vector2(99, 99), gems);
            Assert.That(near, Is.GreaterThan(0));
            Assert.That((demo.Game.Collected, gems.Count), Is.EqualTo((near, 500 - near)));
        });

        [Test]
        public void TheSwarmGoesRoundTheWallsAndSurroundsThePlayer() => Play<GemFieldDemo, GemField>(demo =>
        {
            Swarm swarm = demo.Game.Swarm;
            var layout = new CellLayout(GridPlane.XY, 1f, new Vector3(-0.5f, -0.5f));

            // Just behind a wall, so that the crowd presses against it.
            demo.Game.Player = new Vector2(-5, -7);
            for (int step = 0; step < 400; step++)
            {
                Vector3[] before = swarm.Positions.ToArray();
                demo.Game.Step();
                Assert.That(swarm.Positions.All(enemy => swarm.Arena.IsOpen(layout.WorldToCell(enemy))));
                Assert.That(before.Zip(swarm.Positions, (from, to) => from.y < 0 && (from.x < -4) != (to.x < -4)), Has.None.True);
            }

            double[] distances = swarm.Positions.Select(enemy => Math.Sqrt(Math.Pow(enemy.x + 5, 2) + Math.Pow(enemy.y + 7, 2))).ToArray();
            Assert.That(swarm.Positions.All(enemy => enemy.x < -4));
            Assert.That(distances.Max(), Is.LessThan(8));
            Assert.That(distances.Average(), Is.GreaterThan(2));
        });

        [Test]
        public void AHouseIsBuiltFurnishedEnteredAndDemolished() => Play<HouseBuilderDemo, HouseBuilder>(demo =>
        {
            (int, int) wallTool = (0, 10), doorTool = (1, 10), sofaTool = (2, 10), walkTool = (3, 10);
            HouseBuilder game = demo.Game;
            (int Area, bool IsOutdoors) Inside() => (game.Plot.GetRoom(Cells.At(1, 1)).Area, game.Plot.GetRoom(Cells.At(1, 1)).IsOutdoors);

            Drag(demo, Left, (0, 0), (4, 3));
            Assert.That(Inside().IsOutdoors, Is.True);
            Drag(demo, Left, (4, 3), (0, 0));
            Assert.That((Inside(), game.Walls.Count), Is.EqualTo(((12, false), 14)));

            Click(demo, Left, sofaTool);
            Drag(demo, Left, (3, 0), (4, 0));
            Assert.That(game.Report, Is.EqualTo("Sofa: CrossesWall"));
            Drag(demo, Left, (0, 0), (0, 1));
            Assert.That((Inside(), game.Plot.GetState(Cells.At(0, 1))), Is.EqualTo(((12, false), CellState.Blocked)));
            Click(demo, Left, wallTool);
            Drag(demo, Left, (0, 1), (4, 1));
            Assert.That((game.Report, game.Walls.Count), Is.EqualTo(("Wall: Obstructed", 14)));

            Click(demo, Left, walkTool);
            Click(demo, Left, (0, 0));
            Assert.That(game.Report, Is.EqualTo("Walk: Unreachable"));
            Click(demo, Left, doorTool);
            Drag(demo, Left, (2, 0), (3, 0));
            Click(demo, Left, walkTool);
            Click(demo, Left, (0, 0));
            Assert.That((Inside(), game.Resident.Cell), Is.EqualTo(((12, false), new Vector2Int(1, 0))));

            Click(demo, Right, (0, 1));
            Drag(demo, Right, (0, 0), (4, 3));
            Drag(demo, Right, (4, 3), (0, 0));
            Assert.That((Inside(), game.Walls.Count, game.Plot.BlockedCount), Is.EqualTo(((17 * 17, true), 0, 0)));
        });

        private static void Play<TDemo, TGame>(Action<TDemo> script)
            where TDemo : Demo<TGame>
            where TGame : class, IDisposable, new()
        {
            long handles = LiveHandles.AfterCollection();
            TDemo demo = new GameObject("Demo").AddComponent<TDemo>();
            demo.Awake();
            script(demo);
            demo.OnDestroy();
            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(handles));
        }

        private static void Click<TGame>(Demo<TGame> demo, int button, (int X, int Y) cell)
            where TGame : class, IDisposable, new() => Drag(demo, button, cell, cell);

        // Then lets enough frames pass for anything that moves to arrive.
        private static void Drag<TGame>(Demo<TGame> demo, int button, (int X, int Y) from, (int X, int Y) to)
            where TGame : class, IDisposable, new()
        {
            const float PixelsPerCell = 25;
            foreach (var (type, (x, y)) in new[] { (EventType.MouseDown, from), (EventType.MouseDrag, to), (EventType.MouseUp, to) })
            {
                var position = new Vector2((Screen.width / 2) + (x * PixelsPerCell), (Screen.height / 2) - (y * PixelsPerCell));
                Event.current = new Event { type = type, button = button, mousePosition = position };
                demo.OnGUI();
                demo.Update();
            }

            for (int frame = 0; frame < 80; frame++)
            {
                demo.Update();
            }
        }
    }
}
