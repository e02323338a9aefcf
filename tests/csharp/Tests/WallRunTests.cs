#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class WallRunTests
    {
        private readonly List<WallPiece> pieces = new List<WallPiece>();
        private readonly List<PieceShape> shapes = new List<PieceShape>();
        private readonly List<Vector3Int> cells = new List<Vector3Int>();

        [Test]
        public void APieceStartsAtItsCornerAndRunsAlongItsYaw()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 4, 4));
            Assert.That(grid.CheckWallRun(At(1, 1), At(0, 2), pieces, new WallRunOptions { Style = WallRunStyle.ZFirst }), Is.EqualTo(WallRunOutcome.Clear));
            Assert.That(pieces.Select(piece => (piece.Corner, piece.Yaw, piece.Edge.Cell, piece.Edge.Neighbour)),
                Is.EqualTo(new[] { (At(1, 1), -90, At(0, 1), At(1, 1)), (At(1, 2), 180, At(0, 1), At(0, 2)) }));
        }

        [Test]
        public void ARunLongerThanTheBufferIsPlacedAndRemoved()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 5000, 2));
            Assert.That(grid.PlaceWallRun(At(0, 1), At(5000, 1), WallKind.Window, pieces), Is.EqualTo(WallRunOutcome.Clear));
            Assert.That(pieces.Count(piece => piece.Existing == WallKind.None), Is.EqualTo(5000));
            grid.RemoveWallRun(new Vector2Int(5000, 1), new Vector2Int(0, 1), pieces);
            Assert.That(pieces.Count(piece => piece.Existing == WallKind.Window), Is.EqualTo(5000));
            Assert.That(grid.GetWall(At(7, 0), At(7, 1)), Is.EqualTo(WallKind.None));
        }

        [Test]
        public void AnObstructedRunNamesItsObstaclesAndPlacesNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 2));
            grid.SetBlocked(Area(1, 0, 1, 2), true);
            Assert.That(grid.PlaceWallRun(At(0, 1), At(3, 1), WallKind.Solid, pieces), Is.EqualTo(WallRunOutcome.Obstructed));
            Assert.That(pieces.Select(piece => piece.Obstacle), Is.EqualTo(new List<WallObstacle> { WallObstacle.None, WallObstacle.Blocked, WallObstacle.Outside }));
            Assert.That(grid.GetWall(At(0, 0), At(0, 1)), Is.EqualTo(WallKind.None));
            Assert.That(grid.CheckWallRun(At(0, 1), At(2, 1), options: new WallRunOptions { Style = WallRunStyle.Avoiding }), Is.EqualTo(WallRunOutcome.NoPath));
            Assert.That(grid.CheckWallRun(At(0, 1), At(2, 1), options: new WallRunOptions { ThroughBlocked = true }), Is.EqualTo(WallRunOutcome.Clear));
            Assert.Throws<ArgumentException>(() => grid.CheckWallRun(At(0, 0), At(40_000, 0)));
        }

        [Test]
        public void WallsAndRoadsHaveShapes()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 4, 4));
            List<Vector3Int> bend = Route((1, 1), (2, 1), (2, 2));
            grid.PlaceWallRun(bend[0], bend[2], WallKind.Door);
            grid.SetCost(bend, 2);
            const Joining Road = Joining.SameCost | Joining.AcrossDoors;
            foreach (Action fill in new Action[] { () => grid.GetWallShapes(bend, shapes), () => grid.GetCellShapes(bend, shapes, Road), () => PieceShapes.Among(bend, shapes) })
            {
                shapes.Clear();
                fill();
                Assert.That(shapes.Select(shape => (shape.Kind, shape.Yaw)), Is.EqualTo(new[] { (ShapeKind.End, 0), (ShapeKind.Corner, -90), (ShapeKind.End, 90) }));
            }

            Assert.That(grid.GetWallShape(bend[1]).Connections, Is.EqualTo(Connections.North | Connections.West));
            Assert.That(grid.GetCellShape(bend[0], Road).Connections, Is.EqualTo(Connections.East));
        }

        [Test]
        public void SelectionsFollowTheDrag()
        {
            Selections.Select(DragShape.Rectangle, At(2, 3), At(0, 0), cells, step: 2);
            Assert.That(cells, Is.EqualTo(Route((2, 3), (0, 3), (2, 1), (0, 1))));
            Assert.Throws<ArgumentException>(() => Selections.Select(DragShape.Line, At(0, 0), At(1, 1), cells, step: -1));

            using NavGrid grid = OpenGrid(Area(0, 0, 9, 1));
            grid.SetWall(At(4, 0), At(5, 0), WallKind.Door);
            grid.FloodFill(At(0, 0), cells, step: 2);
            Assert.That(cells, Is.EqualTo(Route((0, 0), (2, 0), (4, 0))));
        }
    }
}
